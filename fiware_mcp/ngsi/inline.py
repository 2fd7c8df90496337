"""Other spellings of an inline @context that mean the same."""

from typing import Any

from fiware_mcp.ngsi.attributes import SYSTEM_TIMES, as_list
from fiware_mcp.results import Json

_CORE = "https://uri.etsi.org/ngsi-ld/"
_CORE_NAMES = SYSTEM_TIMES | {"location", "observationSpace", "operationSpace", "observedAt", "unitCode", "datasetId"}
_CORE_ENTRIES = {"id": "@id", "type": "@type", "ngsi-ld": _CORE} | {name: _CORE + name for name in _CORE_NAMES}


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
        prefixed = isinstance(iri, str) and iri.startswith("ngsi-ld:") and entries.get("ngsi-ld") == _CORE
        return _CORE + str(iri).removeprefix("ngsi-ld:") if prefixed else iri

    repeated = {name for name, iri in _CORE_ENTRIES.items() if meaning(entries.get(name)) == iri}
    return {name: entry for name, entry in entries.items() if name not in repeated}
