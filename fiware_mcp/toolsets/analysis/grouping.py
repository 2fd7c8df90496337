"""Sorting entities into groups, and each group into a row for every unit that its numbers have."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import product
from math import prod
from typing import Any

from fiware_mcp.core.columns import PathColumn, PathColumns
from fiware_mcp.core.statistics import identity, items, unit_of
from fiware_mcp.ngsi.attributes import instances
from fiware_mcp.results import Failure, Json, shorten
from fiware_mcp.toolsets.analysis.metrics import Measure, Metric, Totals, Value, canonical

MAX_GROUPS = 50_000
MAX_GROUPS_OF_ENTITY = 1_000

Units = tuple[str | None, ...]
# A group's value for one path, and the unit if that is a number.
Label = tuple[Any, str | None]
_NO_VALUE: dict[Hashable, Label] = {None: (None, None)}


class _Cell:
    """The entities of one group whose numbers have one combination of units."""

    __slots__ = ("count", "labels", "totals")

    def __init__(self, labels: tuple[Label, ...], measures: Sequence[Measure], units: Units) -> None:
        self.count, self.labels = 0, labels
        self.totals = tuple(map(Totals, measures, units))

    def merge(self, other: "_Cell") -> None:
        """Add another cell's count and totals to this one's."""
        self.count += other.count
        for mine, theirs in zip(self.totals, other.totals, strict=True):
            mine.merge(theirs)


class Grouping:
    """The groups of one call, with their totals. `overlapping` counts the entities that are in several."""

    def __init__(
        self, columns: PathColumns, group_by: Sequence[str], metrics: Sequence[Metric], kinds: Mapping[str, str]
    ) -> None:
        self.matched = self.overlapping = 0
        self.groups = [columns.add(text) for text in group_by]
        self.metrics = metrics
        self.measures = [
            Measure(columns.add(path), {metric.function for metric in metrics if metric.path == path}, kinds)
            for path in dict.fromkeys(metric.path for metric in metrics)
        ]
        self._places = {measure.column.text: index for index, measure in enumerate(self.measures)}
        # Grouped by `speed.datasetId`, a row has the values of that instance of `speed` alone.
        self._by_dataset = [
            (group_index, index)
            for group_index, group in enumerate(self.groups)
            for index, measure in enumerate(self.measures)
            if _is_dataset(group) and measure.column.path.attribute == group.path.attribute
        ]
        self._cells: dict[tuple[tuple[Hashable, ...], Units], _Cell] = {}

    def add(self, entity: Json) -> None:
        """Count an entity in each group that it belongs to. Raise a `Failure` if there are too many groups."""
        self.matched += 1
        labels = [labels_of(column, entity) for column in self.groups]
        values = [measure.read(entity) for measure in self.measures]
        if (groups := prod(map(len, labels))) > 1:
            self.overlapping += 1
            if groups > MAX_GROUPS_OF_ENTITY:
                raise _too_many(f"{shorten(entity['id'])} alone is in more than {MAX_GROUPS_OF_ENTITY:,} groups")
        for key in product(*labels):
            held = self._of_dataset(values, key) if self._by_dataset else values
            for units in product(*map(Measure.units_of, self.measures, held)):
                cell = self._cells.get((key, units)) or self._new_cell(key, units, labels)
                cell.count += 1
                for totals, some, unit in zip(cell.totals, held, units, strict=True):
                    totals.add(some, unit)

    def _of_dataset(self, values: list[list[Value]], key: tuple[Hashable, ...]) -> list[list[Value]]:
        held = list(values)
        for group_index, index in self._by_dataset:
            held[index] = [value for value in values[index] if identity(value[2]) == key[group_index]]
        return held

    def _new_cell(self, key: tuple[Hashable, ...], units: Units, labels: list[dict[Hashable, Label]]) -> _Cell:
        if len(self._cells) >= MAX_GROUPS:
            raise _too_many(f"There are more than {MAX_GROUPS:,} groups")
        chosen = tuple(options[part] for options, part in zip(labels, key, strict=True))
        cell = self._cells[key, units] = _Cell(chosen, self.measures, units)
        return cell

    def rows(self) -> Iterator[Json]:
        """Yield a row of totals for each group and unit, in no order. It uses the groups up, so call it once."""
        if not self.groups and not self._cells:
            self._new_cell((), (None,) * len(self.measures), [])
        groups: dict[Hashable, list[tuple[Units, _Cell]]] = {}
        while self._cells:
            (key, units), cell = self._cells.popitem()
            groups.setdefault(key, []).append((units, cell))
        while groups:
            for units, cell in _merged(groups.popitem()[1]).items():
                yield self._row(units, cell)

    def _row(self, units: Units, cell: _Cell) -> Json:
        labels = {column.text: label for column, label in zip(self.groups, cell.labels, strict=True)}
        row: Json = {"group": {text: value for text, (value, _) in labels.items()}, "count": cell.count}
        for metric in self.metrics:
            index = self._places[metric.path]
            row[str(metric)] = cell.totals[index].value(metric.function, self.measures[index])
        shown: Json = {text: unit for text, (_, unit) in labels.items() if unit}
        for measure, unit in zip(self.measures, units, strict=True):
            if measure.arithmetic and any(measure.units):
                shown[measure.column.text] = unit
        return row | ({"units": shown} if shown else {})


def _merged(cells: list[tuple[Units, _Cell]]) -> dict[Units, _Cell]:
    """Return a group's cells, those without a number joined to the rest unless that is split by unit."""
    used = [
        {units[index] for units, cell in cells if (numbers := cell.totals[index].numbers) and numbers.count}
        for index in range(len(cells[0][0]))
    ]
    merged: dict[Units, _Cell] = {}
    for units, cell in cells:
        key = tuple(next(iter(some)) if len(some) == 1 else unit for unit, some in zip(units, used, strict=True))
        if merged.setdefault(key, cell) is not cell:
            merged[key].merge(cell)
    return merged


def labels_of(column: PathColumn, entity: Json) -> dict[Hashable, Label]:
    """Return the groups that an entity is in by one path: one for each different value, or that of the missing."""
    labels: dict[Hashable, Label] = {}
    for value, instance in column.read(entity):
        for item in items(value) if type(value) is list or value is None else (value,):
            item = canonical(item)
            unit = unit_of(instance) if type(item) in (int, float) else None
            labels[(item, unit) if unit else identity(item)] = (item, unit)
    if _is_dataset(column) and any("datasetId" not in each for each in instances(entity.get(column.path.attribute))):
        labels |= _NO_VALUE
    return labels or _NO_VALUE


def _is_dataset(column: PathColumn) -> bool:
    return column.path.names[1:] == ("datasetId",) and not column.path.links


def _too_many(reason: str) -> Failure:
    advice = "Group by an attribute with fewer values, or rank entities with order_by in query_entities."
    return Failure("limit", f"{reason}. {advice}", "too_many_results")
