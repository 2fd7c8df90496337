"""A page of entities in the order of `order_by`, ranked over all matches. Only ids and sort keys are held."""

from collections import Counter
from collections.abc import Sequence

from fiware_mcp.analysis.ordering import MISSING, RANKS, First, Key, Term, parse_order, sorter
from fiware_mcp.analysis.statistics import by_count, items, unit_of
from fiware_mcp.analysis.totals.columns import Column, Columns
from fiware_mcp.analysis.totals.unknown_paths import explain_unknown
from fiware_mcp.analysis.wording import counted, listed
from fiware_mcp.broker import query
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.geo.geometry import GeoFilter
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Json, Pagination, invalid, is_complete, shorten

DISTANCE = "@distance"


class _ByPath:
    """A term's key for each entity, and what the reader must know about the values compared."""

    def __init__(self, term: Term, column: Column) -> None:
        self.term, self.column, self.several = term, column, 0
        self.ranks: Counter[int] = Counter()
        self.units: Counter[str | None] = Counter()

    def key(self, entity: Json) -> Key:
        values = []
        for value, instance in self.column.read(entity):
            for item in items(value):
                values.append(item)
                if type(item) in (int, float):
                    self.units[unit_of(instance)] += 1
        key = self.term.key(values)
        self.several += len(values) > 1
        self.ranks[key[0]] += bool(values)
        return key

    def warn(self, broker: Broker) -> None:
        name = shorten(self.term.name)
        if len(self.units) > 1:
            units = ", ".join(f"{count:,} in {shorten(unit or 'no unit')}" for unit, count in by_count(self.units)[:8])
            advice = f"Numbers were ranked as stored, not converted: add {name}.unitCode==… to q to rank one unit."
            broker.hint("mixed_units", f"{name} has values in different units ({units}). {advice}")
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
        metres = self.geo.distance(entity)
        return MISSING if metres is None else (0, metres)


async def page(
    broker: Broker,
    wanted: Filter,
    *,
    order_by: str,
    limit: int,
    offset: int = 0,
    attrs: Sequence[str] | None = None,
    sys_attrs: bool = False,
) -> query.Matches:
    """As `query.page`, in order. Ties go by id, and entities without a value come last."""
    terms, columns = parse_order(order_by), Columns()
    wanted = await query.resolve(broker, wanted)
    keys = [_ByDistance(wanted.geo) if t.name == DISTANCE else _ByPath(t, columns.add(t.name)) for t in terms]
    measured = next((index for index, term in enumerate(terms) if term.name == DISTANCE), None)
    first = First(offset + limit, sorter(terms))

    def take(entity: Json) -> None:
        first.add((*[each.key(entity) for each in keys], entity["id"]))

    also = [wanted.geo.geoproperty] if wanted.geo and measured is not None else []
    result = await columns.scan(broker, wanted, take, also)
    rows = {row[-1]: row for row in first.items()[offset:]}
    result.data = await _read(broker, list(rows), attrs, sys_attrs)
    result.pagination = Pagination.of_scan(limit, offset, len(result.data), first.count, is_complete(result.coverage))
    if measured is not None:
        shown = {entity["id"]: rows[entity["id"]][measured] for entity in result.data}
        result.distances = {name: round(key[1], 1) for name, key in shown.items() if key != MISSING}
    if not is_complete(result.coverage):
        message = f"This ranks only the {counted(first.count, 'match that was', 'matches that were')} read."
        broker.hint("partial_ranking", f"{message} Others may come first.")
    for each in keys:
        if isinstance(each, _ByPath):
            each.warn(broker)

    def rename(better: dict[str, str]) -> Json:
        return {"order_by": ",".join(str(Term(better.get(t.name, t.name), t.descending)) for t in terms)}

    if first.count:
        unmarked = [each.text for each in columns.all if each.text.lower() == DISTANCE[1:] and not each.holders]
        await explain_unknown(
            broker, wanted, columns.all, rename, dict.fromkeys(unmarked if wanted.geo else (), DISTANCE)
        )
    return result


async def _read(broker: Broker, ids: list[str], attrs: Sequence[str] | None, sys_attrs: bool) -> list[Json]:
    found = await query.by_id(broker.aside(), ids, attrs=attrs, sys_attrs=sys_attrs) if ids else {}
    if gone := [name for name in ids if not found.get(name)]:
        message = f"This page leaves out {counted(len(gone), 'ranked entity', 'ranked entities')}"
        broker.hint("changed_meanwhile", f"{message}, deleted meanwhile or unreadable: {listed(gone, 3)}.")
    return [entity for name in ids if (entity := found.get(name))]
