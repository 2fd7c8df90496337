"""How brokers differ from the standard and from each other.

brokers.py names each broker with its rules for queries. Its other rules are in writes.py, subscriptions.py and
history.py.
"""

from typing import Any

from fiware_mcp.broker.dialects.base import STANDARD, Dialect
from fiware_mcp.broker.dialects.brokers import ANTARES, ORION_LD, SCORPIO, STELLIO
from fiware_mcp.ngsi.attributes import as_list, attributes, instances, sub_attributes
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.results import Json

__all__ = ["DIALECTS", "STANDARD", "Dialect", "problem_cause", "standard_kind", "standardise"]

DIALECTS = {dialect.name: dialect for dialect in (ORION_LD, SCORPIO, ANTARES, STELLIO, STANDARD)}
# Orion-LD's older name for a VocabProperty.
_OLD_VOCAB_KIND = "VocabularyProperty"
_PROBLEMS = {name: cause for dialect in DIALECTS.values() for name, cause in dialect.problems.items()}


def problem_cause(problem: Json) -> str | None:
    """Return the `cause` that an error body names, whichever broker wrote it."""
    return _PROBLEMS.get(local_name(str(problem.get("type")).strip()))  # One of Mintaka's ends in a space.


def standard_kind(kind: Any) -> str:
    """Return the standard's name for a kind of attribute, which a broker may call by an older one."""
    return "VocabProperty" if kind == _OLD_VOCAB_KIND else str(kind)


def standardise(data: Any, body: bytes) -> None:
    """Rename in place the attribute kinds that a broker calls by an older name. It needs no dialect, so no probe."""
    if _OLD_VOCAB_KIND.encode() not in body:
        return
    pending = [member for entity in as_list(data) if isinstance(entity, dict) for _, member in attributes(entity)]
    while pending:
        for instance in instances(pending.pop()):
            if instance.get("type") == _OLD_VOCAB_KIND:
                instance["type"] = "VocabProperty"
            pending.extend(member for _, member in sub_attributes(instance))
