"""The statement with which PostgreSQL sums up runs of readings, as `Summary.of` does, and the reading of its rows."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

from fiware_mcp.broker.history.periods import MONDAY, TABLES_BEGIN, Period, clock_changes
from fiware_mcp.broker.history.quantities import Moves
from fiware_mcp.broker.history.stores.postgres import Row
from fiware_mcp.broker.history.summaries import (
    OF_COUNTERS,
    OF_HOLDS,
    CounterSteps,
    FigureRequest,
    Holds,
    Point,
    Summary,
)
from fiware_mcp.broker.snapshots.blocks import EPOCH
from fiware_mcp.broker.temporal.readings import TimeRange
from fiware_mcp.ngsi.numbers import Numbers
from fiware_mcp.results import Json

SERIES = "entity, attribute, dataset, unit, observed"
# In another collation than the groups', the order cannot make the planner sort every reading.
BY_ENTITY = 'ORDER BY entity COLLATE "C"'

_SECONDS = "date_part('epoch', time)"
# An array is compared item by item, so the least or greatest one is a whole reading, found without sorting.
_NUMBER = "{}(ARRAY[{}]) FILTER (WHERE number IS NOT NULL)"
_OTHER = """{}(ARRAY[time::text, other] COLLATE "C") FILTER (WHERE number IS NULL)"""
_WITNESSES = {
    "first": {"first": _NUMBER.format("min", f"{_SECONDS}, number"), "first_other": _OTHER.format("min")},
    "last": {"last": _NUMBER.format("max", f"{_SECONDS}, number"), "last_other": _OTHER.format("max")},
    "at": {
        "lowest": _NUMBER.format("min", f"number, {_SECONDS}"),
        "highest": _NUMBER.format("max", f"number, -{_SECONDS}"),
    },
}
_HELD = "least(gap, %(max_gap)s::float8)"
_HOLDS = {
    "seconds": f"sum({_HELD}) FILTER (WHERE number IS NOT NULL)",
    "area": f"sum({_HELD} * number)",
    "above": f"sum({_HELD}) FILTER (WHERE number > %(threshold)s::float8)",
    "below": f"sum({_HELD}) FILTER (WHERE number < %(threshold)s::float8)",
    "longest_gap": "max(gap)",
}
_IS_RESET = "number < prior AND following < prior"
# Of equal readings, the first has a following one and the last a prior one. An array's NULL is its greatest value.
_STEPS = {
    "head": _NUMBER.format("min", f"{_SECONDS}, number, following_at, following"),
    "tail": _NUMBER.format("min", f"-{_SECONDS}, -number, -prior_at, -prior"),
    "rises": "count(*) FILTER (WHERE number > prior)",
    "falls": "count(*) FILTER (WHERE number < prior)",
    "dips": "count(*) FILTER (WHERE number < prior AND number > prior / 2)",
    "resets": f"count(*) FILTER (WHERE {_IS_RESET})",
    "lost": f"sum(prior::numeric) FILTER (WHERE {_IS_RESET})",
}


class SummaryStatement:
    """The SELECT for some figures of a relation of readings. Only figures over time make the database sort them."""

    def __init__(
        self, relation: str, window: TimeRange, request: FigureRequest, total: str, value: Callable[[Any], Any]
    ) -> None:
        """Make the statement. `total` sums `number` as a decimal, and `value` reads a `number` or an `other`."""
        self._value, names = value, request.names
        keys, self.values = _period_keys(request.period, window)
        self.values |= {"max_gap": request.max_gap, "threshold": request.threshold}
        columns = {"oldest": "min(time)", "newest": "max(time)", "count": "count(*)", "numbers": "count(number)"}
        # The lowest also tells a counter from a level, and which way to give an angle.
        columns |= {"min": "min(number)"} if request.needs({"min", "angles", *OF_COUNTERS}) else {}
        columns |= {"max": "max(number)"} if "max" in names else {}
        columns |= {"sum": total} if request.needs({"sum", "avg", "time_avg"}) else {}
        for name in names | ({"last"} if request.needs(OF_HOLDS) else set()):
            columns |= _WITNESSES.get(name, {})
        # Sorting by the hash first spares comparing long ids that begin alike.
        run, beside = ", ".join(["hashtext(entity)", SERIES, *keys]), []
        if request.needs(OF_HOLDS):
            columns |= _HOLDS
            following = f"lead(time, 1, time) OVER (PARTITION BY {run} ORDER BY time, number)"
            beside.append(f"date_part('epoch', {following} - time) AS gap")
        if request.needs(OF_COUNTERS):
            columns |= _STEPS
            numbers = f"OVER (PARTITION BY {run}, number IS NULL ORDER BY time, number)"
            for name, function in (("prior", "lag"), ("following", "lead")):
                beside += [f"{function}(number) {numbers} AS {name}", f"{function}({_SECONDS}) {numbers} AS {name}_at"]
        if "angles" in names:
            columns |= {"east": "sum(sind(number))", "north": "sum(cosd(number))"}
        if "angles" in names and request.needs(OF_HOLDS):
            columns |= {"held_east": f"sum({_HELD} * sind(number))", "held_north": f"sum({_HELD} * cosd(number))"}
        source = f"(SELECT *, {', '.join(beside)} FROM ({relation}) r)" if beside else f"({relation})"
        groups = ", ".join([SERIES, *keys])
        self.sql = f"SELECT {SERIES}, {', '.join(columns.values())} FROM {source} r GROUP BY {groups} {BY_ENTITY}"
        self._names = list(columns)

    def summary(self, dataset: str | None, unit: str | None, row: Row) -> Summary:
        """Return the summary in one of the statement's rows."""
        cells = {name: cell for name, cell in zip(self._names, row[5:], strict=True) if cell is not None}
        low, high = (self._value(cells.get(name, 0.0)) for name in ("min", "max"))
        numbers = Numbers.summed_up(cells["numbers"], low, high, cells.get("sum", 0))
        pairs = [cells[name] for name in ("first", "first_other", "last", "last_other") if name in cells]
        if "lowest" in cells:
            pairs += [cells["lowest"][::-1], (-cells["highest"][1], cells["highest"][0])]
        times = cells["oldest"].replace(tzinfo=UTC), cells["newest"].replace(tzinfo=UTC)
        found = Summary(dataset, unit, row[4], *times, cells["count"], numbers, [self._point(*each) for each in pairs])
        if "east" in self._names:
            found.turn, found.pointing = 360.0, complex(cells.get("north", 0), cells.get("east", 0))
        if "longest_gap" in cells:
            pointing = complex(cells.get("held_north", 0), cells.get("held_east", 0))
            found.holds = Holds(**{name: cells.get(name, 0) for name in _HOLDS}, pointing=pointing)
        if "head" in cells:
            head, tail = self._points(cells["head"], 1), self._points(cells["tail"], -1)[::-1]
            moves = Moves(cells["rises"], cells["falls"], cells["dips"])
            found.steps = CounterSteps(head, tail, moves, cells["resets"], cells.get("lost", Decimal()))
        return found

    def _points(self, items: list[float | None], sign: int) -> list[Point]:
        signed = [sign * each for each in items if each is not None]
        return [self._point(*pair) for pair in zip(signed[::2], signed[1::2], strict=True)]

    def _point(self, moment: float | str, value: float | str) -> Point:
        at = datetime.fromisoformat(moment) if isinstance(moment, str) else EPOCH + timedelta(seconds=moment)
        return at.replace(tzinfo=UTC), self._value(value)


def _period_keys(period: Period | None, window: TimeRange) -> tuple[list[str], Json]:
    """Return what to group by so that no group spans two periods. `Period` names each group's period afterwards."""
    if period is None:
        return [], {}
    if isinstance(period.length, int):
        # Months are few, and looking one up is quicker than working it out. A time before them all stands alone.
        months = period.cut(max(window.start or TABLES_BEGIN, TABLES_BEGIN), window.end)
        start = "(%(starts)s::timestamp[])[width_bucket(time, %(starts)s::timestamp[])]"
        return [f"coalesce({start}, time)"], {"starts": [each.replace(tzinfo=None) for each, _, _ in months]}
    changes, offsets = clock_changes(period.zone)
    # A table of offsets is quicker than the database's time zones, and cannot differ from ours.
    stretch = "width_bucket(time, %(changes)s::timestamp[])"
    local = f"time + (%(offsets)s::interval[])[{stretch} + 1]" if changes else "time + (%(offsets)s::interval[])[1]"
    zone = {"changes": [each.replace(tzinfo=None) for each in changes], "offsets": offsets}
    keys = [f"floor((date_part('epoch', {local}) + %(shift)s) / %(length)s)"]
    if period.length <= timedelta(hours=1) and changes:  # The hour that repeats is two periods.
        keys.append(stretch)
    shift = (EPOCH.replace(tzinfo=None) - MONDAY) % period.length
    return keys, zone | {"shift": shift.total_seconds(), "length": period.length.total_seconds()}
