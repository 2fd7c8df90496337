"""Finding the allowed context under which a short name means the stored IRI.

This server never downloads a context, so it asks the broker for the same entities under each one.
"""

from collections.abc import Callable

import anyio
from rapidfuzz import fuzz

from fiware_mcp.core.diagnosis.sample import Sample
from fiware_mcp.core.diagnosis.state import Diagnosis
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY, core_context, expanded, is_core_context
from fiware_mcp.results import Failure

# Naming it sets the operator's default context aside. Every broker has this version built in.
CORE_CONTEXT = core_context("1.6")
_SECONDS_EACH = 3
_ADD = "the operator must add a context that does to NGSI_LD_CONTEXT_URLS, or set it as NGSI_LD_CONTEXT_URL."


async def switch(diagnosis: Diagnosis, iri: str, fits: Callable[[Sample], bool]) -> tuple[bool, str]:
    """Switch to the first allowed context whose sample `fits`. Return whether there is one, and a sentence on it."""
    if diagnosis.broker.context_url != diagnosis.asked_context:
        return False, f"The context that maps the other names does not map this one: {_ADD}"
    unchecked = []
    for url in _candidates(diagnosis, expanded(iri)):
        if diagnosis.budget.left <= 1:  # The last request checks the retry with the full IRI.
            unchecked.append(url)
            continue
        broker = diagnosis.broker.with_context(url)
        try:
            with anyio.fail_after(_SECONDS_EACH):
                sample = await diagnosis.read(diagnosis.scope, broker)
        except (Failure, TimeoutError):
            unchecked.append(url)
            continue
        if fits(sample):
            diagnosis.broker, diagnosis.sample, diagnosis.stored_types = broker, sample, None
            return True, f"The context {url} maps it."
    if unchecked:
        return (
            False,
            f"These allowed contexts could not be checked: {', '.join(unchecked[:5])}. If none maps it, {_ADD}",
        )
    return False, f"No allowed context maps it for these entities: {_ADD}"


def _candidates(diagnosis: Diagnosis, iri: str) -> list[str]:
    """Return the contexts to try, the likeliest first, since the requests may not reach to all.

    A context is often published near its terms.
    """
    current = diagnosis.broker.context_url
    others = [url for url in diagnosis.broker.settings.contexts if url != current]
    others.sort(key=lambda url: -fuzz.ratio(url, iri))
    if iri.startswith(DEFAULT_VOCABULARY) and current and not is_core_context(current):
        return [CORE_CONTEXT, *others]
    return others
