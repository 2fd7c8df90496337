"""FIWARE's Orion-LD."""

import re
from dataclasses import replace
from typing import Any

from fiware_mcp.broker.dialects import orion_ld_q, terms
from fiware_mcp.broker.dialects.base import Dialect
from fiware_mcp.broker.dialects.history import HistoryRules
from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.dialects.subscriptions import TIMES_AS_TEXT, SubscriptionRules
from fiware_mcp.broker.dialects.writes import WriteRules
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
        writes = replace(dialect.writes, refused_kinds=("ListProperty", "ListRelationship"), several_types=False)
        return replace(dialect, writes=writes)
    if release and release >= (1, 12):
        return replace(dialect, writes=replace(dialect.writes, vocab_kind="VocabProperty"))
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
    writes=WriteRules(
        batch_set="update",
        batch_datasets=False,
        needs_default_instance=True,
        instances="default_only",
        kind_needs_batch=True,
        integer_bits=32,
        unwraps=True,
        scope_crashes=True,
        ignores_imports=True,
        # The releases that renamed VocabularyProperty still accept the older name, so that is the safe one in doubt.
        vocab_kind=OLD_VOCAB_KIND,
    ),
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
    # `sysAttrs` makes Mintaka look up each attribute's creation, and it gives the `timeproperty` anyway.
    separate_history=HistoryRules(shows_cuts=True, limit_spans_datasets=True, needs_sys_attrs=False),
    for_release=_for_release,
)
