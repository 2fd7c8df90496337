"""Other spellings of an inline @context that mean the same."""

from typing import Any

from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.names import CORE_PREFIX, CORE_TERMS, CORE_VOCABULARY, expanded
from fiware_mcp.results import Json

_CORE_ENTRIES = {name: CORE_VOCABULARY + name for name in CORE_TERMS if name[0] != "@"}
_CORE_ENTRIES |= {"id": "@id", "type": "@type", CORE_PREFIX: CORE_VOCABULARY}


def without_core_entries(context: Any) -> list[Any]:
    """Generated contexts repeat entries of the core context, which every request has anyway (clause 4.4)."""
    return [_own_entries(part) if isinstance(part, dict) else part for part in as_list(context)]


def without_imports(context: Any) -> Any:
    """Each @import as a remote context of its own, ahead of the entries that stood beside it."""
    parts = []
    for part in as_list(context):
        if isinstance(part, dict) and "@import" in part:
            own = {name: entry for name, entry in part.items() if name not in ("@import", "@version")}
            parts += [part["@import"], own] if own else [part["@import"]]
        else:
            parts.append(part)
    return context if parts == as_list(context) else parts


def _own_entries(entries: Json) -> Json:
    def meaning(entry: Any) -> Any:
        iri = entry.get("@id") if isinstance(entry, dict) and entry.keys() <= {"@id", "@type"} else entry
        return expanded(iri) if isinstance(iri, str) and entries.get(CORE_PREFIX) == CORE_VOCABULARY else iri

    repeated = {name for name, iri in _CORE_ENTRIES.items() if meaning(entries.get(name)) == iri}
    return {name: entry for name, entry in entries.items() if name not in repeated}
