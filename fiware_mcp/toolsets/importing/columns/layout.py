"""Where each column of a file goes and how it is read, and a record as the fields of `flat.py`."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from fiware_mcp.ngsi.writing import forms
from fiware_mcp.results import Failure, Hint, Json, invalid, shorten
from fiware_mcp.toolsets.importing.columns import headings, positions, targets
from fiware_mcp.toolsets.importing.columns.parser_choice import ParserChooser
from fiware_mcp.toolsets.importing.columns.parsers import Parser
from fiware_mcp.toolsets.importing.columns.survey import Survey
from fiware_mcp.toolsets.importing.columns.targets import ColumnTarget
from fiware_mcp.toolsets.importing.literals import coordinates, dates
from fiware_mcp.toolsets.importing.literals.numbers import Share
from fiware_mcp.toolsets.importing.literals.projection import Projection, projection
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.importing.sources.records import Record
from fiware_mcp.toolsets.workdir import flat

_SHOWN = 100


@dataclass(frozen=True)
class Layout:
    """How a whole file is read: each column's target and parser, the coordinate system, and the hints on them."""

    targets: dict[str, ColumnTarget]
    parsers: dict[str, Parser]
    hints: list[Hint]
    options: ImportOptions
    is_table: bool
    has_coordinates: bool
    system: Projection | None

    def fields(self, record: Record, only: Collection[str] | None = None) -> Json:
        """Parse a record, or `only` some of its columns, and return the values by field. A bad row raises."""
        if record.problem:
            raise invalid(record.problem)
        fields: Json = {}
        units: Json = {}
        for name, given in record.values.items():
            if (target := self.targets.get(name)) is None or (only is not None and name not in only):
                continue
            try:
                value = self.parsers[name].read(given)
            except Failure as failure:
                raise invalid(f"{shorten(name)}: {failure.message}") from None
            if value is None:
                continue
            if target.path and isinstance(value, Share):  # `rows.members_of` does not look inside values.
                value = value.in_unit(target.unit)
            field = "location" if target.field in targets.PAIRS else target.field
            if not _put(fields, (field, *target.path), value):
                rivals = (each for each in record.values if each in self.targets and self.targets[each].field == field)
                raise _both_read_as(next(rivals, name), name, field, self.targets, self.options)
            if target.unit and not (forms.is_instance(value) and "unitCode" in value):
                units.setdefault(f"{target.attribute}.unitCode", target.unit)
        fields |= {field: unit for field, unit in units.items() if field not in fields}  # A row's own unit comes first.
        return self._located(fields) if self.has_coordinates else fields

    def understood(self) -> Json:
        """Return each column's target and what its values were taken for, as text for a preview."""
        shown = {shorten(name): f"{target}: {self.parsers[name].note}" for name, target in self.targets.items()}
        shown |= {shorten(name): "left out" for name, field in self.options.columns.items() if not field}
        more = {"…": f"{len(shown) - _SHOWN:,} more"} if len(shown) > _SHOWN else {}
        return dict(list(shown.items())[:_SHOWN]) | more

    def _located(self, fields: Json) -> Json:
        """Return the fields with a bare latitude and longitude as the location, unless there is one already."""
        if any(name in fields for name in ("location", "location.value", "location.instances")):
            return fields
        bare = [name for name, value in fields.items() if not isinstance(value, dict | list)]
        if pair := headings.coordinate_fields(bare):
            point = coordinates.point(*(fields.pop(name) for name in pair))
            return fields | {"location": self.system.to_wgs84(point) if self.system else point}
        if self.is_table and not {name.lower() for name in bare}.isdisjoint(flat.COORDINATES):
            missing = "longitude" if any(name.lower() in flat.LATITUDES for name in bare) else "latitude"
            raise invalid(f"Its {missing} is empty. A location needs both coordinates.")
        return fields


def _put(holder: Any, path: tuple[str, ...], value: Any) -> bool:
    """Set the value at this path, and return False if another value is there."""
    for member in path[:-1]:
        if not isinstance(holder := holder.setdefault(member, {}), dict):
            return False
    return (held := holder.setdefault(path[-1], value)) is value or held == value


def lay_out(survey: Survey, options: ImportOptions, reserved: Collection[str] = ()) -> Layout:
    """Decide where each column of a surveyed file goes and how it is parsed, and return that layout.

    `reserved` are fields that the caller will take out, and that need not be legal names of attributes.

    Raises:
        Failure: with retries, where the file cannot be read without more arguments.
    """
    dates.zone_of(options.timezone)
    hints = [*survey.source.hints, *_check_named(survey, options)]
    system = projection(options.crs or survey.source.crs, checks_area=options.crs is not None)
    found, unused = positions.find_position(survey, options, system)
    named = replace(options, columns={**found, **options.columns})
    fields = {name: field for name in survey.columns if (field := survey.field_of(name, named))}
    chosen = {name: targets.of_column(name, field, named) for name, field in fields.items()}
    _check_targets(survey, chosen, options, reserved)
    position = _coordinate_fields(survey, chosen)
    _check_system(survey, chosen, position, system, options, unused)
    parsers, doubts = ParserChooser(survey, options, chosen, position, system).parsers()
    return Layout(chosen, parsers, [*hints, *unused, *doubts], options, survey.is_table, bool(position), system)


def _check_named(survey: Survey, options: ImportOptions) -> list[Hint]:
    """Refuse options that name a column which a table lacks. Objects may just lack a member, so they get a hint."""
    known = survey.names
    if not (unknown := [name for name in (*options.columns, *options.text_columns) if name not in known]):
        return []
    message = f"No column is called {shorten(unknown[0])!r}. The file has: {headings.listing(known)}."
    if survey.is_table:
        raise invalid(message)
    return [Hint("unknown_column", message)]


def _check_targets(
    survey: Survey, chosen: dict[str, ColumnTarget], options: ImportOptions, reserved: Collection[str]
) -> None:
    fields = {name: target.field for name, target in chosen.items()}
    if illegal := [
        name for name, field in fields.items() if not (field in (*reserved, *targets.PAIRS) or headings.is_legal(field))
    ]:
        raise illegal_names(illegal, chosen, options)
    first: dict[tuple[object, ...], str] = {}
    for name, target in chosen.items() if survey.is_table else ():
        if (other := first.setdefault((target.field, target.path, target.key), name)) != name:
            raise _both_read_as(other, name, target.field, chosen, options)


def illegal_names(illegal: list[str], chosen: dict[str, ColumnTarget], options: ImportOptions) -> Failure:
    """Return the failure for columns whose names no attribute can have, with a retry that gives them legal ones."""
    rule = "A name starts with a letter, has only letters, digits, _ and -, and is not reserved."
    taken, renamed = {target.field for target in chosen.values()}, {}
    for name in illegal:
        if name in options.columns:
            return invalid(f"columns gives {shorten(name)!r} the name {shorten(chosen[name].field)!r}. {rule}")
        taken.add((proposed := targets.legal_target(name, taken)).field)
        renamed[name] = str(proposed)
    return invalid(
        f'No attribute can be called {shorten(", ".join(map(repr, illegal)), 400)}. {rule} columns renames; "" drops.',
        options.rename_hint("These names are legal.", renamed),
    )


def _both_read_as(one: str, other: str, field: str, columns: Collection[str], options: ImportOptions) -> Failure:
    is_meant = (
        other in options.columns or headings.same_name(other, options.id_column or "") or other == headings.GEOMETRY
    )
    moved = one if is_meant else other
    better = {"id": "sourceId", "location": "place"}.get(field, moved)
    return invalid(
        f"The columns {shorten(one)!r} and {shorten(other)!r} are both read as {shorten(field)}. Rename or drop one "
        "with columns.",
        options.rename_hint("This keeps both.", {moved: headings.legal_name(better, columns)}),
    )


def _coordinate_fields(survey: Survey, chosen: dict[str, ColumnTarget]) -> tuple[str, ...]:
    """Return the fields that are a longitude or a latitude, if the file has both."""
    fields = [target.field for target in chosen.values() if not target.path]
    if survey.is_table:
        return headings.coordinate_fields(fields) or ()
    east, north = headings.by_axis(fields)
    has_own = sum(survey.columns[name].count() for name in chosen if chosen[name].field == "location")
    return (*east, *north) if east and north and has_own < len(survey.records) else ()


def _check_system(
    survey: Survey,
    chosen: dict[str, ColumnTarget],
    position: tuple[str, ...],
    system: Projection | None,
    options: ImportOptions,
    unused: list[Hint],
) -> None:
    whole = [name for name, target in chosen.items() if target.field in ("location", *targets.PAIRS)]
    used = whole or [name for name, target in chosen.items() if target.field in position]
    if options.crs and not used:
        message = "crs is given, but no column was found to be a position. Name them in columns: longitude for east, "
        raise invalid(
            f"{message}latitude for north, or location. The file has: {headings.listing(survey.columns)}.", *unused
        )
    for name in used:
        seen = survey.columns[name]
        if not system and seen.mostly("projected") and (example := seen.first("projected")):
            raise invalid(
                f"The column {shorten(name)!r} is not in degrees: {survey.place(example.number)} has "
                f"{shorten(str(example.value), 60)}. Name its coordinate system in crs, such as EPSG:25832."
            )
        if system and system.is_projected and options.crs and not seen.first("projected"):
            raise invalid(f"The column {shorten(name)!r} looks like degrees, but {system.name} has none. Check crs.")
