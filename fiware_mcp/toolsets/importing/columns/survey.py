"""The first pass over a file. It keeps the records on disk, and notes what each column holds."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from fiware_mcp.ngsi.attributes import is_uri
from fiware_mcp.ngsi.validate import check_types
from fiware_mcp.results import Json, invalid, shorten
from fiware_mcp.toolsets.importing.columns import headings
from fiware_mcp.toolsets.importing.columns.traits import ColumnTraits, Sighting, traits_of
from fiware_mcp.toolsets.importing.literals import dates, numbers
from fiware_mcp.toolsets.importing.options import ROW_NUMBER, ImportOptions
from fiware_mcp.toolsets.importing.sources import open_source
from fiware_mcp.toolsets.importing.sources.records import FileRecords, Record, check_count
from fiware_mcp.toolsets.workdir import cells
from fiware_mcp.writing.spool import Spool

# A table's limit is lower. Objects of many types may have more names between them.
MAX_NAMES = 20_000

# Called with the number of records so far. It may raise, to stop the work.
OnRow = Callable[[int], None]


def unreported(done: int) -> None:
    """Do nothing, as the `OnRow` of reading that nobody waits on."""


@dataclass(frozen=True)
class Survey:
    """A file's records, and the traits of each column that has values.

    A file `is_verbatim` if it is NGSI-LD already, as an export is.
    """

    source: FileRecords
    records: Spool[Record]
    columns: dict[str, ColumnTraits]
    is_verbatim: bool
    # The names met in objects that have an id and a type.
    in_entities: set[str]

    @property
    def is_table(self) -> bool:
        """Return whether the file is a CSV file or a sheet, whose values are cells under headings."""
        return self.source.header is not None

    @property
    def names(self) -> list[str]:
        """Return the name of every column, whether or not it has values."""
        return list(dict.fromkeys([*(self.source.header or ()), *self.columns]))

    def field_of(self, name: str, options: ImportOptions) -> str:
        """Return what a column is read as. In an entity, `ID` beside `id` is an attribute of its own."""
        field = headings.field_of(name, options)
        is_named = name in options.columns or headings.same_name(name, options.id_column or "")
        return name if name in self.in_entities and not is_named and headings.same_name(name, field) else field

    def place(self, number: int) -> str:
        """Return the words for a record's place in the file, such as "line 4"."""
        return f"{self.source.noun} {number}"

    def example(self, sighting: Sighting) -> str:
        """Return a value and its place for a message, such as "'1,5' on line 4"."""
        return f"{shorten(str(sighting.value).strip(), 40)!r} on {self.place(sighting.number)}"

    def at(self, name: str, sighting: Sighting) -> str:
        """Return the beginning of a message about one value, such as "Line 4: '1,5' in the column 'area'"."""
        shown = shorten(str(sighting.value).strip(), 40)
        return f"{self.place(sighting.number).capitalize()}: {shown!r} in the column {shorten(name)!r}"

    def has_dates(self, name: str, options: ImportOptions) -> bool:
        """Return whether a column is converted as dates: at least half of its values have to be dates.

        What is NGSI-LD already stays as it is written, unless the caller says how its dates are meant.
        """
        is_converted = bool(options.date_format or options.timezone or not self.is_verbatim)
        return is_converted and self.columns[name].mostly("date")

    def has_quoted_numbers(self, name: str) -> bool:
        """Return whether the strings of a JSON member are all numbers, and not codes."""
        seen = self.columns[name]
        return 0 < seen.count("quoted") == seen.count("text", without="marker") and not headings.is_code(name)


def number_of(place: str) -> int:
    """Return the record's number from a place that `Survey.place` has named, such as 4 from "line 4"."""
    return int(place.split()[-1])


def survey_file(path: Path, options: ImportOptions, on_row: OnRow = unreported) -> Survey:
    """Read a file once, and return its records, kept on disk, with the traits of each column's values."""
    if options.type is not None:
        check_types(options.type)
    pattern = dates.DateFormat.of(options.date_format).pattern
    absent, skipped = {numbers.without_zero_fraction(each.strip()) for each in options.absent}, set(options.skip_rows)
    records, columns, all_entities = Spool[Record](), dict[str, ColumnTraits](), True
    in_entities = set[str]()
    with open_source(path, options) as source:
        is_cell = source.header is not None
        for count, record in enumerate(source.records, 1):
            check_count(count, options)
            on_row(count)
            if record.number in skipped:
                continue
            values = _keyed(record.values, count, options)
            if is_cell and not source.is_export:
                values = {name: numbers.with_ascii_digits(value) for name, value in values.items()}
            if absent:
                values = {name: value for name, value in values.items() if not _is_absent(value, absent)}
            for name, value in () if record.problem else values.items():
                if (seen := columns.get(name)) is None:
                    seen = columns[name] = ColumnTraits()
                seen.add(traits_of(value, is_cell, pattern), record.number, value)
            in_entities.update(() if record.is_flat else values)
            if len(columns) > MAX_NAMES:
                raise invalid(f"The file has more than {MAX_NAMES:,} different names of attributes.")
            all_entities = all_entities and (bool(record.problem) or _is_entity(values))
            try:
                records.append(record._replace(values=values))
            except RecursionError:
                records.append(Record(record.number, {}, "It is nested too deeply."))
    if not len(records):
        raise invalid("The file has no entities.")
    ordered = {name: columns[name] for name in source.header or () if name in columns} | columns
    is_verbatim = all_entities and (source.is_export or not is_cell)
    return Survey(replace(source, records=()), records, ordered, is_verbatim, in_entities)


def _is_absent(value: Any, markers: set[str]) -> bool:
    return type(value) in (str, int, float) and numbers.without_zero_fraction(str(value).strip()) in markers


def _is_entity(values: Json) -> bool:
    key = values.get("id") or values.get("@id") or values.get(headings.FEATURE_ID)
    return ("type" in values or "@type" in values) and is_uri(key)


def _keyed(values: Json, count: int, options: ImportOptions) -> Json:
    """Return the values with the keys that the caller has asked for: a row's number, or several columns joined."""
    if options.id_column == ROW_NUMBER:
        values = {ROW_NUMBER: count} | values
    for key, joint in ((options.id_column, "-"), (options.time_column, " ")):
        wanted = headings.joined_columns(key) if key not in values else []
        found = [name for part in wanted for name in values if headings.same_name(name, part)]
        if key and wanted and len(found) == len(wanted):
            rest = {name: value for name, value in values.items() if name not in found or key == options.id_column}
            values = {key: joint.join(cells.text(str(values[name])) for name in found)} | rest
    return values
