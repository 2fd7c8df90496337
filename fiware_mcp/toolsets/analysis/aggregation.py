"""Totals over all matches: the rows of `aggregate_entities`, ordered and paged."""

from collections.abc import Iterable, Sequence

from anyio.to_thread import run_sync

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.core.columns import PathColumns
from fiware_mcp.core.diagnosis import explain_empty
from fiware_mcp.core.diagnosis.unknown_paths import explain_unknown_paths
from fiware_mcp.core.ordering import SortTerm, TopRows, parse_order, sorter
from fiware_mcp.core.warnings.namesakes import Namesakes
from fiware_mcp.core.warnings.traps import warn_of_traps
from fiware_mcp.ngsi import units
from fiware_mcp.ngsi.conversion import Conversion, commonest, conversion
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.ngsi.wording import counted, past_the_end
from fiware_mcp.results import Hint, Json, Pagination, Result, Retry, compact, invalid, is_complete, shorten
from fiware_mcp.toolsets.analysis.grouping import Grouping
from fiware_mcp.toolsets.analysis.metrics import ARITHMETIC, FUNCTIONS, Metric, corrected

COUNT = "count"


async def aggregate(
    broker: BrokerSession,
    selection: Selection,
    group_by: Sequence[str],
    metrics: Sequence[str],
    order_by: str | None,
    limit: int,
    offset: int,
    *,
    as_table: bool,
) -> Result:
    """Return one page of rows, each with the `count` and the metrics of one group of the matches.

    Rows come largest first unless `order_by` says otherwise, and ties go by group.
    """
    wanted, columns = selection.parse(), PathColumns()
    asked = parse_order(order_by) if order_by else []
    kinds = broker.connection.definitions.kinds(name for names in wanted.types for name in names)
    grouping = Grouping(columns, group_by, _metrics(metrics, asked, group_by), kinds)
    namesakes = Namesakes(broker, wanted)
    if columns.all:
        result = await namesakes.beside(columns.scan(broker, wanted, grouping.add))
        rows, matched = grouping.rows(), grouping.matched
    else:
        result = await namesakes.beside(query.count(broker, wanted, candidates=True))
        rows, matched = iter([{"group": {}, COUNT: result.data}]), result.data

    order = asked or [SortTerm(COUNT, descending=True)]
    scales = {each.column.text: commonest(each.codes) for each in grouping.measures if len(each.codes) > 1}
    first = await run_sync(_ranked, rows, order, group_by, offset + limit, scales)
    complete = is_complete(result.coverage)
    result.data = [row[-1] | ({} if complete else {"partial": True}) for row in first.items()[offset:]]
    result.pagination = Pagination.of_scan(limit, offset, len(result.data), first.count, complete)

    def rename(better: dict[str, str]) -> Json:
        def renamed(text: str) -> str:
            metric = Metric.parse(text)
            return f"{metric.function}:{better.get(metric.path, metric.path)}" if metric else better.get(text, text)

        terms = ",".join(str(SortTerm(renamed(term.name), term.descending)) for term in asked)
        changed = {"group_by": list(map(renamed, group_by)), "metrics": list(map(renamed, metrics)), "order_by": terms}
        return {name: value for name, value in changed.items() if value}

    if not complete:
        read = counted(matched, "match that was", "matches that were")
        broker.hint("partial_totals", f"These are not totals: they cover only the {read} read. Select fewer entities.")
    if matched:
        _warn(broker, grouping)
        warn_of_traps(broker, wanted, [], read=result.candidates)
        await explain_unknown_paths(broker, wanted, columns.all, rename)
    elif complete:
        await explain_empty(broker, selection, total=0)
    await namesakes.warn(columns.attributes, result.names)
    if matched and not result.data:
        broker.hints.append(past_the_end(offset, first.count, "row", "rows"))
    result.unit_symbols = units.explained(unit for row in result.data for unit in row.get("units", {}).values())
    if as_table:
        result.data = _table(result.data, group_by, grouping.metrics) | ({} if complete else {"partial": True})
    return result


def _table(rows: list[Json], group_by: Sequence[str], metrics: Sequence[Metric]) -> Json:
    """Return the rows as a table. A unit that all share is in `units`, and one that differs gets a column."""
    figures = [COUNT, *map(str, metrics)]
    paths = dict.fromkeys(path for row in rows for path in row.get("units", ()))
    used = {path: [row.get("units", {}).get(path) for row in rows] for path in paths}
    varying = {path: codes for path, codes in used.items() if len(set(codes)) > 1}
    measured = {**{path: path for path in group_by}, **{str(m): m.path for m in metrics if m.function in ARITHMETIC}}
    shared = {column: used[path][0] for column, path in measured.items() if path in used and path not in varying}
    return {
        "columns": [*group_by, *figures, *(f"{path}.unitCode" for path in varying)],
        "units": {column: unit for column, unit in shared.items() if unit},
        "rows": [
            [*row["group"].values(), *(row[name] for name in figures), *(codes[index] for codes in varying.values())]
            for index, row in enumerate(rows)
        ],
    }


def _ranked(
    rows: Iterable[Json], order: Sequence[SortTerm], group_by: Sequence[str], most: int, scales: dict[str, str]
) -> TopRows:
    """Return the first `most` rows. In `order`, `count` is the metric even if a path to group by has that name.

    `scales` has the unit in which the figures of a path are compared, where its rows have several.
    """
    ties = list(map(SortTerm, group_by))
    first = TopRows(most, sorter([*order, *ties]))

    def figure(row: Json, name: str) -> object:
        metric = Metric.parse(name)
        if name in row["group"] or not (metric and metric.function in ARITHMETIC and metric.path in scales):
            return row["group"].get(name, row.get(name))
        way = conversion(unit, scales[metric.path]) if (unit := row["units"][metric.path]) else Conversion(0, 1)
        return way and way.of(row[name])

    for row in rows:
        group = row["group"]
        keys = [term.key([row[COUNT] if term.name == COUNT else figure(row, term.name)]) for term in order]
        keys += [term.key([group[term.name]]) for term in ties]
        first.add((*keys, compact([group, row.get("units")]), row))
    return first


def _metrics(given: Sequence[str], order: Sequence[SortTerm], group_by: Sequence[str]) -> list[Metric]:
    """Return the metrics that were asked for, and any more that `order_by` names."""
    if bad := [text for text in given if text != COUNT and not Metric.parse(text)]:
        message = (
            f"{shorten(bad[0])!r} is not a metric. Write count, or a function and a path such as avg:weight. "
            f"The functions are {', '.join(FUNCTIONS)}."
        )
        meant = [corrected(text) if text in bad else text for text in given]
        hint = Hint("metric_syntax", f"Write metrics as {shorten(compact(meant), 200)}.", Retry({"metrics": meant}))
        raise invalid(message, *([hint] if all(meant) else []))
    ordered = [term.name for term in order if term.name not in group_by]
    if bad := [name for name in ordered if name != COUNT and not Metric.parse(name)]:
        choices = ", ".join(map(shorten, dict.fromkeys([COUNT, *given, *group_by])))
        raise invalid(f"order_by: {shorten(bad[0])!r} is neither a metric nor in group_by. Use one of: {choices}.")
    return [metric for text in dict.fromkeys([*given, *ordered]) if (metric := Metric.parse(text))]


def _warn(broker: BrokerSession, grouping: Grouping) -> None:
    if grouping.overlapping:
        broker.hint(
            "overlapping_groups",
            f"{counted(grouping.overlapping, 'entity has', 'entities have')} several values to group by. Each counts "
            f"in every one of its groups, so the counts add up to more than the {counted(grouping.matched)}.",
        )
    for measure in grouping.measures:
        measure.warn(broker, grouping.matched)
