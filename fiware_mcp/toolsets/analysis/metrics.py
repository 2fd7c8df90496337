"""The metrics of a row of totals: reading their names, and what one path holds in one row."""

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from fiware_mcp.broker.history.quantities import angles_message, direction, full_turn, vector
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.core.columns import PathColumn
from fiware_mcp.core.statistics import Times, by_count, identity, items, unit_of, value_type
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.numbers import Numbers, int_if_whole
from fiware_mcp.ngsi.q.compare import moment_of
from fiware_mcp.ngsi.times import format_time, parse_datetime
from fiware_mcp.ngsi.wording import counted
from fiware_mcp.results import Json, shorten

ARITHMETIC = frozenset({"sum", "avg", "min", "max", "median"})
FUNCTIONS = ("count", "sum", "avg", "min", "max", "median", "distinct")
_OTHER_WORDS = {"mean": "avg", "average": "avg", "total": "sum", "minimum": "min", "maximum": "max"}

# An item, its unit and the datasetId of its instance.
Value = tuple[Any, str | None, Any]


@dataclass(frozen=True)
class Metric:
    """A function of a path, such as `avg:weight`."""

    function: str
    path: str

    @classmethod
    def parse(cls, text: str) -> "Metric | None":
        """Return the metric that a text such as `avg:weight` names, or None."""
        function, _, path = text.partition(":")
        return cls(function, path) if function in FUNCTIONS and path.strip() else None

    def __str__(self) -> str:
        return f"{self.function}:{self.path}"


def corrected(text: str) -> str | None:
    """Return the metric that was meant by `AVG(weight)`, `mean:weight`, `weight:avg` or `count(*)`, or None."""
    parts = [part.strip() for part in text.strip().removesuffix(")").replace("(", ":", 1).partition(":")[::2]]
    for word, path in (parts, parts[::-1]):
        function = _OTHER_WORDS.get(word.lower(), word.lower())
        if function == "count" and path in ("", "*"):
            return "count"
        if function in FUNCTIONS and path:
            return f"{function}:{path}"
    return None


def canonical(item: Any) -> Any:
    """Return a value in one spelling where brokers have several: 2 for 2.0, and date-times in UTC."""
    if type(item) is str:
        return format_time(moment) if item[10:11] == "T" and (moment := parse_datetime(item)) else item
    return int_if_whole(item) if type(item) is float else item


class Measure:
    """A path that metrics are taken of, and what it held over all the entities."""

    def __init__(self, column: PathColumn, functions: set[str], kinds: Mapping[str, str]) -> None:
        """Make the measure. `kinds` has those that the operator has defined for the attributes of the selection."""
        self.column, self.functions, path = column, functions, column.path
        self._name = local_name((*path.names, *path.members)[-1])
        self._kind = None if path.links else kinds.get(self._name)
        self.arithmetic = not ARITHMETIC.isdisjoint(functions)
        self.dated = not functions.isdisjoint(("min", "max"))
        self.median, self.distinct = "median" in functions, "distinct" in functions
        self.units: Counter[str | None] = Counter()
        self.others: Counter[str] = Counter()
        self.several = 0
        self.clock_times = False

    def read(self, entity: Json) -> list[Value]:
        """Return the entity's values at this path, array items one by one, and note their units and types."""
        values: list[Value] = []
        for value, instance in self.column.read(entity):
            unit, dataset = unit_of(instance), instance.get("datasetId")
            for item in items(value) if type(value) is list or value is None else (value,):
                values.append((item, unit, dataset))
                if type(item) is int or type(item) is float:
                    self.units[unit] += 1
                elif self.dated and type(item) is str and moment_of(item):
                    self.others["date"] += 1
                    self.clock_times |= "T" in item
                else:
                    self.others[value_type(item)] += 1
        self.several += len(values) > 1
        return values

    @property
    def codes(self) -> dict[str, int]:
        """Return how many of the numbers have each unit."""
        return {unit: count for unit, count in self.units.items() if unit}

    def turn_in(self, unit: str | None) -> float | None:
        """Return the full turn if the path's numbers in this unit are angles."""
        return full_turn(self._name, unit, self._kind)

    def units_of(self, values: list[Value]) -> list[str | None]:
        """Return the units of the rows that an entity with these values belongs in."""
        if not self.arithmetic:
            return [None]
        return list({unit: None for item, unit, _ in values if type(item) in (int, float)}) or [None]

    def warn(self, broker: BrokerSession, matched: int) -> None:
        """Add hints if the path's values were several to an entity, not numbers, in mixed units, or missing."""
        name, holders = shorten(self.column.text), self.column.holders
        if self.several:
            message = f"{counted(self.several, 'entity has', 'entities have')} several values of {name}"
            advice = f"Each instance and array item counts; group by {name}.datasetId to keep instances apart."
            broker.hint("several_values", f"{message}. {advice}")
        if not self.arithmetic:
            return
        dates_used = not self.units and not self.functions & {"sum", "avg", "median"}
        if skipped := [(kind, count) for kind, count in by_count(self.others) if kind != "date" or not dates_used]:
            listed = ", ".join(f"{count:,} {kind}" for kind, count in skipped)
            total = sum(count for _, count in skipped)
            message = f"Skipped {counted(total, 'value', 'values')} of {name} ({listed}): only numbers are used."
            broker.hint("skipped_values", message)
        if len(self.units) > 1:
            units = ", ".join(sorted(shorten(unit or "no unit") for unit in self.units)[:8])
            message = f"{name} is stored in different units ({units}). Each has its own rows, in that unit."
            broker.hint("mixed_units", message)
        if self.functions & {"avg", "median"} and any(map(self.turn_in, self.units)):
            broker.hint("angles", angles_message(name, self.functions & {"median"}))
        if 0 < holders < matched:
            message = (
                f"{matched - holders:,} of {matched:,} entities {'has' if matched - holders == 1 else 'have'} no {name}"
            )
            broker.hint("missing_values", f"{message}. Such entities are in count, and not in its metrics.")


class Totals:
    """What one measure holds in one row. There may be many rows, so each part is made only when it is needed."""

    __slots__ = ("distinct", "holders", "numbers", "pointing", "times", "turn")

    def __init__(self, measure: Measure, unit: str | None) -> None:
        self.holders = 0
        # For the mean of angles, the full turn and the sum of their vectors.
        self.turn, self.pointing = measure.turn_in(unit) if "avg" in measure.functions else None, 0j
        self.numbers = Numbers(keep=measure.median) if measure.arithmetic else None
        self.times = Times() if measure.dated else None
        self.distinct: set[Hashable] | None = set() if measure.distinct else None

    def add(self, values: list[Value], row_unit: str | None) -> None:
        """Count one entity's values. Numbers in another unit than the row's are left out."""
        self.holders += bool(values)
        for item, unit, _ in values:
            number = type(item) is int or type(item) is float
            if number and self.numbers:
                if unit != row_unit:
                    continue
                self.numbers.add(item)
                self.pointing += vector(item, self.turn) if self.turn else 0
            elif self.times and type(item) is str and (moment := moment_of(item)):
                self.times.add(moment)
            if self.distinct is not None:
                self.distinct.add((item, unit) if number and unit else identity(canonical(item)))

    def merge(self, other: "Totals") -> None:
        """Take into account all that was added to `other`."""
        self.holders += other.holders
        if self.numbers and other.numbers:
            self.turn, self.pointing = self.turn if self.numbers.count else other.turn, self.pointing + other.pointing
            self.numbers.merge(other.numbers)
        if self.times and other.times:
            self.times.merge(other.times)
        if self.distinct is not None:
            self.distinct |= other.distinct or set()

    def value(self, function: str, measure: Measure) -> Any:
        """Return the row's figure for a function such as `avg`, or None if there is no number to take it of.

        `min` and `max` are of dates if the path holds no number at all.
        """
        if function == "count":
            return self.holders
        if function == "distinct":
            return len(self.distinct or ())
        if self.numbers and self.numbers.count:
            if function == "avg" and self.turn:
                return direction(self.pointing / self.numbers.count, self.turn, self.numbers.min)
            return canonical(getattr(self.numbers, function))
        if measure.units or not self.times:
            return None
        moment = {"min": self.times.earliest, "max": self.times.latest}.get(function)
        return moment and (format_time(moment) if measure.clock_times else moment.date().isoformat())
