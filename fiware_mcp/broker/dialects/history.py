"""How servers of the temporal API differ.

Bounds, order and `Content-Range` differ too, but the reader relies on none of them: it asks for a little more
than it needs, and judges a reply by the times in it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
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
    # Set where a request to add past readings may never be answered.
    hangs_on_readings: bool = False
    # Set where a reply for many entities shows every cut, as one for a single entity does.
    reads_many: bool = False
    # Set where a query that asks for a count fails if nothing matches.
    fails_to_count_none: bool = False
    # Unset where `timeproperty=deletedAt` is not served.
    dates_deletions: bool = True
    # Why a query does not find the entities that were deleted, if it does not.
    hides_deleted: str | None = None


STANDARD = HistoryRules()
# Orion-LD's own API, in the releases that have one, has no limit but `lastN`, which counts each `datasetId` apart.
ORION_LD = HistoryRules(shows_cuts=True, hangs_on_readings=True, reads_many=True, dates_deletions=False)
# `sysAttrs` makes Mintaka look up each attribute's creation, and it gives the `timeproperty` anyway. It shares 1,000
# readings among the attributes of all the entities in a reply, and silently drops an entity whose share is none.
MINTAKA = HistoryRules(
    shows_cuts=True,
    limit_spans_datasets=True,
    needs_sys_attrs=False,
    dates_deletions=False,
    hides_deleted="Mintaka drops entities from its lists. NGSI_LD_HISTORY_URL reads its database instead",
)
_WHOLE = HistoryRules(shows_cuts=True, limit_spans_datasets=True, edits_readings=True, reads_many=True)
SCORPIO = replace(_WHOLE, fails_to_count_none=True)
ANTARES = replace(_WHOLE, reverses_ties=True, hides_deleted="Antares erases an entity's history with it")
STELLIO = HistoryRules(shows_cuts=True, first_by_creation=True, edits_readings=True, reads_many=True)

# The broker coraine cuts a reply with a 200, and names the rest in a `Link` of one of these relations.
_PAGING_RELATIONS = ("intervalafter", "intervalbefore")

NO_HISTORY = (
    "This broker has no history API, so it can only tell the current state. Set NGSI_LD_HISTORY_URL to the PostgreSQL "
    "database that Orion-LD fills when it runs with -troe, or to QuantumLeap's. For a separate history API such as "
    "Mintaka, set NGSI_LD_TEMPORAL_URL instead."
)


def announces_more(status: int, headers: Mapping[str, str]) -> bool:
    """Return whether a reply says that it leaves readings out."""
    return status == 206 or any(relation in headers.get("link", "") for relation in _PAGING_RELATIONS)


def is_missing_route(problem: Any) -> bool:
    """Return whether a 404 is about the temporal API itself, and not about the entity that was asked for."""
    if not isinstance(problem, dict) or local_name(str(problem.get("type"))) != "ResourceNotFound":
        return True
    return str(problem.get("title")).lower() == "service not found"
