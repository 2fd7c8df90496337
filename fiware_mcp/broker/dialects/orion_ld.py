"""FIWARE's Orion-LD."""

from typing import Any

from fiware_mcp.broker.dialects.base import Dialect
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


DIALECT = Dialect(
    "orion-ld",
    "Orion-LD",
    version_path="/version",
    read_version=lambda info: info.get("orionld version"),
    problems={"NonExistingTenant": "unknown_tenant"},
    types_window=1_000,
)
