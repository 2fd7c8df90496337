"""How servers of the temporal API differ.

Bounds, order and `Content-Range` differ too, but the reader relies on none of them: it asks for a little more
than it needs, and judges a reply by the times in it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fiware_mcp.ngsi.names import local_name


@dataclass(frozen=True)
class HistoryRules:
    # Set where a reply that is cut always shows it: by 206, by a paging link, or by holding `lastN` instances.
    shows_cuts: bool = False
    # Set where the limit is known to count an attribute's instances together, whatever their `datasetId`.
    limit_spans_datasets: bool = False
    # Set where `lastN` lists the instances of one instant in the reverse of their usual order.
    reverses_ties: bool = False
    # Without it, most servers leave `modifiedAt` out even when it is the `timeproperty`.
    needs_sys_attrs: bool = True
    # Set where an attribute's first value has only `createdAt`, so that reading by `modifiedAt` alone would miss it.
    first_by_creation: bool = False
    # Set where it is known to take past readings, and to delete one by its `instanceId`. Others are asked.
    edits_readings: bool = False


STANDARD = HistoryRules()
# Orion-LD's own API, in the releases that have one, has no limit but `lastN`, which counts each `datasetId` apart.
ORION_LD = HistoryRules(shows_cuts=True)
# `sysAttrs` makes Mintaka look up each attribute's creation, and it gives the `timeproperty` anyway.
MINTAKA = HistoryRules(shows_cuts=True, limit_spans_datasets=True, needs_sys_attrs=False)
SCORPIO = HistoryRules(shows_cuts=True, limit_spans_datasets=True, edits_readings=True)
ANTARES = HistoryRules(shows_cuts=True, limit_spans_datasets=True, reverses_ties=True, edits_readings=True)
STELLIO = HistoryRules(shows_cuts=True, first_by_creation=True, edits_readings=True)

# The broker coraine cuts a reply with a 200, and names the rest in a `Link` of one of these relations.
_PAGING_RELATIONS = ("intervalafter", "intervalbefore")

NO_HISTORY = (
    "This broker has no history API, so it can only tell the current state. Orion-LD keeps history when it runs "
    "with -troe. Its newest releases serve it themselves; for others, set NGSI_LD_TEMPORAL_URL to Mintaka's address."
)


def announces_more(status: int, headers: Mapping[str, str]) -> bool:
    return status == 206 or any(relation in headers.get("link", "") for relation in _PAGING_RELATIONS)


def is_missing_route(problem: Any) -> bool:
    """Whether a 404 is about the temporal API itself, and not about the entity that was asked for."""
    if not isinstance(problem, dict) or local_name(str(problem.get("type"))) != "ResourceNotFound":
        return True
    return str(problem.get("title")).lower() == "service not found"
