"""FIWARE's Orion-LD."""

import re
from dataclasses import replace
from typing import Any

from fiware_mcp.broker.dialects import history, orion_ld_q, terms, writes
from fiware_mcp.broker.dialects.base import Dialect
from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.dialects.subscriptions import TIMES_AS_TEXT, SubscriptionRules
from fiware_mcp.ngsi.attributes import attributes, instances, sub_attributes

OLD_VOCAB_KIND = "VocabularyProperty"


def modernise(entity: Any) -> None:
    """Give a VocabProperty its standard name, which older releases do not know."""
    pending = [member for _, member in attributes(entity)]
    while pending:
        for instance in instances(pending.pop()):
            if instance.get("type") == OLD_VOCAB_KIND:
                instance["type"] = "VocabProperty"
            pending.extend(member for _, member in sub_attributes(instance))


def _for_release(dialect: Dialect) -> Dialect:
    found = re.search(r"(\d+)\.(\d+)", dialect.version or "")
    release = (int(found[1]), int(found[2])) if found else None
    if release and release <= (1, 7):
        return replace(dialect, writes=writes.ORION_LD_UNTIL_1_7)
    if release and release >= (1, 12):
        return replace(dialect, writes=writes.ORION_LD_FROM_1_12)
    return dialect


DIALECT = Dialect(
    "orion-ld",
    "Orion-LD",
    version_path="/version",
    read_version=lambda info: info.get("orionld version"),
    problems={"NonExistingTenant": "unknown_tenant"},
    types_window=1_000,
    queries=QueryRules(
        measured=True,
        # No form of `q` reaches, or even detects, an instance with a datasetId. `attrs` does.
        translator=lambda _: terms.nothing,
        q_misses="instances with a datasetId, and a VocabProperty that is not given by its full IRI",
        scopes=False,
        # MongoDB measures on a sphere, `near` has no count, and half the relations are missing or approximate.
        exact_geo=lambda _: False,
    ),
    writes=writes.ORION_LD,
    history=history.ORION_LD,
    subscriptions=SubscriptionRules(
        term=orion_ld_q.in_subscription,
        fits=orion_ld_q.fits,
        # It stores a Point filter and then ignores it, and refuses other geometries.
        geo=lambda _: False,
        read_q=orion_ld_q.as_listed,
        garbles_q=True,
        registrations=("bare",),
        caveat=f"Its q misses array items, VocabProperties and instances with a datasetId, and {TIMES_AS_TEXT}.",
    ),
    separate_history=history.MINTAKA,
    for_release=_for_release,
)
