"""How brokers differ from the standard and from each other.

A file for each broker fills in the rules that queries.py, writes.py, history.py and subscriptions.py define.
"""

from typing import Any

from fiware_mcp.broker.dialects import antares, orion_ld, scorpio, stellio
from fiware_mcp.broker.dialects.base import STANDARD, Dialect
from fiware_mcp.ngsi.attributes import as_list, attributes, instances, sub_attributes
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.results import Json

__all__ = ["DIALECTS", "STANDARD", "Dialect", "problem_cause", "standard_kind", "standardise"]

DIALECTS = {
    dialect.name: dialect for dialect in (orion_ld.DIALECT, scorpio.DIALECT, antares.DIALECT, stellio.DIALECT, STANDARD)
}
_PROBLEMS = {name: cause for dialect in DIALECTS.values() for name, cause in dialect.problems.items()}


def problem_cause(problem: Json) -> str | None:
    """The `cause` that an error body names, whichever broker wrote it."""
    return _PROBLEMS.get(local_name(str(problem.get("type")).strip()))  # One of Mintaka's ends in a space.


def standard_kind(kind: Any) -> str:
    return "VocabProperty" if kind == orion_ld.OLD_VOCAB_KIND else str(kind)


def standardise(data: Any, body: bytes) -> None:
    """Rename in place what a broker calls by an older name. It needs no dialect, and so no probe."""
    if orion_ld.OLD_VOCAB_KIND.encode() not in body:
        return
    pending = [member for entity in as_list(data) if isinstance(entity, dict) for _, member in attributes(entity)]
    while pending:
        for instance in instances(pending.pop()):
            if instance.get("type") == orion_ld.OLD_VOCAB_KIND:
                instance["type"] = "VocabProperty"
            pending.extend(member for _, member in sub_attributes(instance))
