"""Faults of sensors as the findings of `check_data`, with what the faulty entities share."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import product

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.temporal.readings import TimeRange
from fiware_mcp.core.columns import PathColumns
from fiware_mcp.core.diagnosis.unknown_paths import explain_unknown_paths
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.ngsi.wording import counted
from fiware_mcp.results import Json, compact
from fiware_mcp.toolsets.analysis.findings import Finding
from fiware_mcp.toolsets.analysis.grouping import labels_of
from fiware_mcp.toolsets.analysis.health.fleet import Fleet
from fiware_mcp.toolsets.analysis.health.signals import SensorFault, moment

_SUMMARISED = 10
KINDS = {
    "silent": "stopped reporting",
    "gap": "paused for longer than usual, and came back",
    "stuck": "repeated one value for too long",
    "spike": "had single readings far from the rest",
    "out_of_range": "had impossible values",
}

# The groups that each entity is in.
Groups = dict[str, list[Json]]


class SensorHealth:
    """One call's judgement of its sensors, which the checks of all kinds share."""

    def __init__(self, window: TimeRange, group_by: Sequence[str]) -> None:
        self._window, self._group_by = window, group_by
        self.fleet, self.faults, self.groups = Fleet(), list[SensorFault](), Groups()

    async def judge(self, broker: BrokerSession, wanted: Filter) -> bool:
        """Find the faults of the entities that were added, and return whether all could be checked."""
        self.faults = await self.fleet.faults(broker, wanted.types, self._window)
        if self._group_by:
            self.groups = await _groups_of(broker, wanted, self._group_by)
        return self.fleet.is_complete


class HealthCheck:
    """The check for one kind of fault in sensors."""

    def __init__(self, kind: str, most: int, health: SensorHealth) -> None:
        self._kind, self._most, self.health = kind, most, health

    def add(self, entity: Json) -> None:
        """Add the entity to the fleet, unless another kind's check has."""
        if entity["id"] not in self.health.fleet.entities:
            self.health.fleet.add(entity)

    def finding(self) -> Finding:
        """Return the faults of this kind, by id and attribute. Call it once the health has been judged."""
        own, groups = [each for each in self.health.faults if each.kind == self._kind], self.health.groups
        ids = {each.key[0] for each in own}
        message = f"{counted(len(own), 'attribute', 'attributes')} of {counted(len(ids))} {KINDS[self._kind]}."
        details = {"groups": _shared(ids, groups)} if groups else {}
        return Finding(len(own), list(map(_case, own[: self._most])), message, details)


def _case(fault: SensorFault) -> Json:
    """Return a fault as a case of its finding. `since` is null for a current value without a time."""
    entity_id, attribute, dataset = fault.key
    since, until = (None if each is None else format_time(moment(each)) for each in (fault.since, fault.until))
    case: Json = {"id": entity_id, "attribute": attribute, **({"datasetId": dataset} if dataset else {})}
    return case | {"since": since, **({"until": until} if until else {}), "detail": fault.detail}


async def _groups_of(broker: BrokerSession, wanted: Filter, group_by: Sequence[str]) -> Groups:
    """Return the groups of each match by these paths."""
    columns, groups = PathColumns(), dict[str, list[Json]]()
    paths = [columns.add(text) for text in group_by]

    def take(entity: Json) -> None:
        values = ([value for value, _ in labels_of(path, entity).values()][:_SUMMARISED] for path in paths)
        groups[entity["id"]] = [dict(zip(group_by, each, strict=True)) for each in product(*values)]

    await columns.scan(broker, wanted, take)
    if groups:
        await explain_unknown_paths(broker, wanted, paths, lambda new: {"group_by": [new.get(p, p) for p in group_by]})
    return groups


def _shared(faulty: set[str], groups: Groups) -> list[Json]:
    """Return the groups with the most faulty entities, and how many entities each has in all."""
    sizes, found = Counter[Hashable](), defaultdict[str, list[Json]](list)
    for entity_id, own in groups.items():
        for group in own:
            sizes[key := compact(group)] += 1
            if entity_id in faulty:
                found[key].append(group)
    order = sorted(found, key=lambda key: (-len(found[key]), sizes[key], key))[:_SUMMARISED]
    return [{"group": found[key][0], "faulty": len(found[key]), "of": sizes[key]} for key in order]
