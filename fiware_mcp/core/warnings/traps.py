"""Warnings on a result that has data. They come from the entities in hand and from memory, and cost no request."""

import logging
from collections.abc import Sequence

from fiware_mcp.broker.discovery import last_type_names
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.core.warnings.memory import ProfileDigest, recall
from fiware_mcp.core.warnings.namesakes import selected_types
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, attributes, types_of
from fiware_mcp.ngsi.filters.alternatives import render_alternatives
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import expanded, is_absolute, is_iri, local_name
from fiware_mcp.ngsi.near_names import meant, nearest
from fiware_mcp.ngsi.wording import listed, quoted
from fiware_mcp.results import Json, Retry

_MAX_NAMES = 10

logger = logging.getLogger(__name__)


def warn_of_traps(
    broker: BrokerSession,
    wanted: Filter,
    entities: list[Json],
    attrs: Sequence[str] | None = None,
    read: Sequence[Json] = (),
) -> None:
    """Add hints for what may mislead in an answer that has data: unknown types, slips in q, absent attrs, full IRIs.

    `entities` are the normalized ones that the call returns, if it returns any; `attrs` is what it picked.
    `read` are the candidates that a scan had in hand, if there was one.
    """
    try:
        names = selected_types(wanted)
        profiles = {name: known for name in names if (known := recall(broker, name))}
        page_types = {name for entity in entities for name in types_of(entity)}
        page_names = {name for entity in entities for name, _ in attributes(entity)}
        _warn_of_unknown_types(broker, wanted, page_types)
        if wanted.q:
            from fiware_mcp.core.warnings.q_traps import warn_of_q

            warn_of_q(broker, wanted.q, read or entities, profiles, all_known=0 < len(names) == len(profiles))
        if entities:
            _warn_of_absent_attrs(broker, attrs or (), page_names, profiles)
            _warn_of_full_iris(broker, wanted, page_types, page_names)
    except Exception:  # The call's own answer is valid, and must not be lost to a fault in a warning.
        logger.exception("A check for traps failed")


def _warn_of_unknown_types(broker: BrokerSession, wanted: Filter, page_types: set[str]) -> None:
    if not (stored := last_type_names(broker)):
        return
    names = selected_types(wanted)
    for name in names[:_MAX_NAMES]:
        if len(names) > 1 and not is_iri(name) and name not in page_types and name not in map(local_name, stored):
            near, right = nearest(name, stored), meant(name, stored)
            message = f"{quoted(name)} was not among the stored types when they were last listed."
            types = tuple(tuple(right if right and each == name else each for each in group) for group in wanted.types)
            retry = Retry({"type": render_alternatives(types), "offset": None}) if right else None
            broker.hint("unknown_type", message + (f" Nearest: {listed(near)}." if near else ""), retry)


def _warn_of_absent_attrs(
    broker: BrokerSession, attrs: Sequence[str], page_names: set[str], profiles: dict[str, ProfileDigest]
) -> None:
    returned = page_names | set(map(expanded, page_names)) | ENTITY_MEMBERS
    absent = [name for name in attrs if name not in returned and local_name(name) not in returned]
    if page_names - {*attrs, *map(local_name, attrs)}:  # A context may give an IRI any short name.
        absent = [name for name in absent if not is_iri(name)]
    if not absent:
        return
    known = {path.attribute for profile in profiles.values() for path in profile.paths}
    right = {name: near for name in absent[:_MAX_NAMES] if name not in known and (near := meant(name, known))}
    message = f"No returned entity has {listed(absent, 5)}."
    retry = Retry({"attrs": list(dict.fromkeys(right.get(name, name) for name in attrs))}) if right else None
    broker.hint("absent_attribute", message + (f" Nearest: {listed(right.values())}." if right else ""), retry)


def _warn_of_full_iris(broker: BrokerSession, wanted: Filter, page_types: set[str], page_names: set[str]) -> None:
    if not (iris := sorted(expanded(name) for name in page_types | page_names if is_iri(name))):
        return
    message = f"This call's @context has no short name for {listed(iris, 3)}, and q takes short names only."
    others = [url for url in broker.settings.contexts if url != broker.context_url]
    if others:
        message += f" Another allowed context_url may have one: {', '.join(others[:5])}."
    else:
        message += " The operator can add the data's context to NGSI_LD_CONTEXT_URLS."
    # Another context may change what a short name in the call selects, so a retry needs a call without any.
    names = [*selected_types(wanted), *wanted.required_attributes]
    portable = not wanted.q and not wanted.geo and all(map(is_absolute, names))
    short = {local_name(name) for name in page_types if is_iri(name)}
    mapping = [url for url in others if short and short <= set(last_type_names(broker.with_context(url)) or ())]
    broker.hint("full_iris", message, Retry({"context_url": mapping[0]}) if portable and mapping else None)
