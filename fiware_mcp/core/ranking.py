"""A page of entities in the order of `order_by`, ranked over all matches. Only ids and sort keys are held."""

from collections import Counter
from collections.abc import Sequence

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.core.columns import PathColumn, PathColumns
from fiware_mcp.core.diagnosis.unknown_paths import explain_unknown_paths
from fiware_mcp.core.ordering import MISSING, RANKS, Key, SortTerm, TopRows, parse_order, sorter
from fiware_mcp.core.statistics import items, unit_of
from fiware_mcp.ngsi.conversion import commonest, conversion, converted_message
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.geo.geometry import GeoFilter
from fiware_mcp.ngsi.q.parser import parse_path
from fiware_mcp.ngsi.wording import counted, listed
from fiware_mcp.results import Json, Pagination, invalid, is_complete, shorten

DISTANCE = "@distance"


class _ByPath:
    """A term's key for each entity, and what the reader must know about the values compared."""

    def __init__(self, term: SortTerm, column: PathColumn) -> None:
        self.term, self.column, self.several = term, column, 0
        # The unit in which numbers are ranked, once they are known to have several.
        self.target: str | None = None
        self.ranks: Counter[int] = Counter()
        self.units: Counter[str | None] = Counter()

    def key(self, entity: Json) -> Key:
        """Return the entity's sort key, and note the types and units of its values."""
        values = []
        for value, instance in self.column.read(entity):
            for item in items(value):
                if type(item) in (int, float):
                    self.units[unit := unit_of(instance)] += 1
                    if self.target and unit:
                        if not (way := conversion(unit, self.target)):
                            continue
                        item = way.of(item)
                values.append(item)
        key = self.term.key(values)
        self.several += len(values) > 1
        self.ranks[key[0]] += bool(values)
        return key

    def choose_unit(self) -> bool:
        """Take the commonest unit for another ranking, and return whether there were several."""
        codes = {unit: count for unit, count in self.units.items() if unit}
        self.target = commonest(codes) if len(codes) > 1 else None
        return self.target is not None

    def restart(self) -> None:
        """Forget the values that were compared."""
        self.several, self.ranks, self.units, self.column.holders = 0, Counter(), Counter(), 0

    def warn(self, broker: BrokerSession) -> None:
        """Add hints if the ranked values had mixed units or types, were objects, or were several to an entity."""
        name, target = shorten(self.term.name), self.target
        others = {unit: conversion(unit, target) for unit in self.units if unit and target and unit != target}
        if target and (converted := [unit for unit, way in others.items() if way]):
            message = f"{converted_message(name, converted, target)} That is for the order: entities are as stored."
            broker.hint("converted_units", message)
        if target and (apart := [unit for unit, way in others.items() if not way]):
            message = f"Values of {name} in {listed(apart, 8, 20)} cannot be converted to {target[:20]}, and come last."
            broker.hint("unconverted_units", message)
        if len(self.units) > 1 and None in self.units:
            message = f"{name} has no unit in {counted(self.units[None], 'value', 'values')}, which rank as they are."
            broker.hint("mixed_units", message)
        types = [f"{self.ranks[rank]:,} {kind}" for rank, kind in enumerate(RANKS) if self.ranks[rank]]
        if len(types) > 1:
            message = f"{name} has values of different types ({', '.join(types)}), ranked apart in that order."
            broker.hint("mixed_types", message)
        if objects := self.ranks[MISSING[0]]:
            message = f"In {counted(objects)}, {name} is an object, and objects come last."
            broker.hint("skipped_values", f"{message} Order by a member: {name}[member].")
        if self.several:
            which = "highest" if self.term.descending else "lowest"
            message = f"{counted(self.several, 'entity has', 'entities have')} several values of {name}"
            broker.hint("several_values", f"{message}; each is ranked by its {which}.")


class _ByDistance:
    def __init__(self, geo: GeoFilter | None) -> None:
        if geo is None:
            raise invalid(
                f"{DISTANCE} needs a place to measure from: add geometry Point, coordinates [longitude, latitude] "
                "and a georel such as near;maxDistance==5000."
            )
        self.geo = geo

    def key(self, entity: Json) -> Key:
        """Return the entity's distance from the filter's geometry as a sort key."""
        metres = self.geo.distance(entity)
        return MISSING if metres is None else (0, metres)


async def page(
    broker: BrokerSession,
    wanted: Filter,
    order_by: str,
    *,
    limit: int,
    offset: int,
    attrs: Sequence[str] | None,
    sys_attrs: bool,
) -> query.Matches:
    """Return one page of all the matches, sorted by `order_by`. Ties go by id, and those without a value come last."""
    terms, columns = parse_order(order_by), PathColumns()
    wanted = await query.resolve(broker, wanted)
    keys = [_ByDistance(wanted.geo) if t.name == DISTANCE else _ByPath(t, columns.add(t.name)) for t in terms]
    measured = next((index for index, term in enumerate(terms) if term.name == DISTANCE), None)
    first = TopRows(offset + limit, sorter(terms))

    def take(entity: Json) -> None:
        first.add((*[each.key(entity) for each in keys], entity["id"]))

    also = [wanted.geo.geoproperty] if wanted.geo and measured is not None else []
    result = await columns.scan(broker, wanted, take, also)
    paths = [each for each in keys if isinstance(each, _ByPath)]
    if [each for each in paths if each.choose_unit()]:  # Which unit is the commonest was not known until now.
        first = TopRows(offset + limit, sorter(terms))
        for each in paths:
            each.restart()
        result = await columns.scan(broker, wanted, take, also)
    rows = {row[-1]: row for row in first.items()[offset:]}
    result.data = await _read_in_order(broker, list(rows), attrs, sys_attrs)
    result.pagination = Pagination.of_scan(limit, offset, len(result.data), first.count, is_complete(result.coverage))
    if measured is not None:
        shown = {entity["id"]: rows[entity["id"]][measured] for entity in result.data}
        result.distances = {name: round(key[1], 1) for name, key in shown.items() if key != MISSING}
    if not is_complete(result.coverage):
        message = f"This ranks only the {counted(first.count, 'match that was', 'matches that were')} read."
        broker.hint("partial_ranking", f"{message} Others may come first.")
    for each in paths:
        each.warn(broker)

    def rename(better: dict[str, str]) -> Json:
        return {"order_by": ",".join(str(SortTerm(better.get(t.name, t.name), t.descending)) for t in terms)}

    if first.count:
        unmarked = [each.text for each in columns.all if each.text.lower() == DISTANCE[1:] and not each.holders]
        await explain_unknown_paths(
            broker, wanted, columns.all, rename, dict.fromkeys(unmarked if wanted.geo else (), DISTANCE)
        )
    return result


def attributes_in(order_by: str) -> list[str]:
    """Return the attributes that an order reads."""
    return [parse_path(term.name).attribute for term in parse_order(order_by) if term.name != DISTANCE]


async def _read_in_order(
    broker: BrokerSession, ids: list[str], attrs: Sequence[str] | None, sys_attrs: bool
) -> list[Json]:
    found = await query.by_id(broker.without_hints(), ids, attrs=attrs, sys_attrs=sys_attrs) if ids else {}
    if gone := [name for name in ids if not found.get(name)]:
        message = f"This page leaves out {counted(len(gone), 'ranked entity', 'ranked entities')}"
        broker.hint("changed_meanwhile", f"{message}, deleted meanwhile or unreadable: {listed(gone, 3)}.")
    return [entity for name in ids if (entity := found.get(name))]
