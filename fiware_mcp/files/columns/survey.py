"""The first pass over a file. It keeps the records on disk, and notes what each column holds."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from fiware_mcp.changes.state.spool import Spool
from fiware_mcp.files.columns import names
from fiware_mcp.files.columns.traits import Seen, Sighting, traits_of
from fiware_mcp.files.literals import dates, numbers
from fiware_mcp.files.options import ROW_NUMBER, Options
from fiware_mcp.files.sources import open_source
from fiware_mcp.files.sources.source import Record, Source, too_many
from fiware_mcp.ngsi.validate import is_uri
from fiware_mcp.results import Json, invalid, shorten

# A table's limit is lower. Objects of many types may have more names between them.
MAX_NAMES = 20_000

# Called with the number of records so far. It may raise, to stop the work.
OnRow = Callable[[int], None]


def unreported(done: int) -> None:
    """For reading that nobody waits on."""


@dataclass(frozen=True)
class Survey:
    """`columns` are those that have values. A file `is_verbatim` if it is NGSI-LD already, as an export is."""

    source: Source
    records: Spool[Record]
    columns: dict[str, Seen]
    is_verbatim: bool
    # The names met in objects that have an id and a type.
    in_entities: set[str]

    @property
    def is_table(self) -> bool:
        return self.source.header is not None

    def field_of(self, name: str, options: Options) -> str:
        """As `names.field_of`, but in an entity `ID` beside `id` is an attribute of its own."""
        field = names.field_of(name, options)
        is_named = name in options.columns or names.same(name, options.id_column or "")
        return name if name in self.in_entities and not is_named and names.same(name, field) else field

    def place(self, number: int) -> str:
        return f"{self.source.noun} {number}"

    def example(self, sighting: Sighting) -> str:
        return f"{shorten(str(sighting.value).strip(), 40)!r} on {self.place(sighting.number)}"

    def at(self, name: str, sighting: Sighting) -> str:
        """The beginning of a message about one value of a column."""
        shown = shorten(str(sighting.value).strip(), 40)
        return f"{self.place(sighting.number).capitalize()}: {shown!r} in the column {shorten(name)!r}"

    def has_dates(self, name: str, options: Options) -> bool:
        """What is NGSI-LD already stays as it is written, unless the caller says how its dates are meant."""
        return self.columns[name].mostly("date") and bool(
            options.date_format or options.timezone or not self.is_verbatim
        )

    def has_quoted_numbers(self, name: str) -> bool:
        """Whether the strings of a JSON member are all numbers, and not codes."""
        seen = self.columns[name]
        return 0 < seen.count("quoted") == seen.count("text", without="marker") and not names.is_code(name)


def number_of(place: str) -> int:
    """The record that `Survey.place` has named."""
    return int(place.split()[-1])


def survey_file(path: Path, options: Options, on_row: OnRow = unreported) -> Survey:
    pattern = dates.Format.of(options.date_format).pattern
    absent, skipped = {marker.strip() for marker in options.absent}, set(options.skip_rows)
    records, columns, all_entities = Spool[Record](), dict[str, Seen](), True
    in_entities = set[str]()
    with open_source(path, options) as source:
        is_cell = source.header is not None
        for count, record in enumerate(source.records, 1):
            if count > options.most:
                raise too_many(options)
            on_row(count)
            if record.number in skipped:
                continue
            values = _keyed(record.values, count, options)
            if is_cell and not source.is_export:
                values = {name: numbers.narrowed(value) for name, value in values.items()}
            if absent:
                values = {name: value for name, value in values.items() if not _is_absent(value, absent)}
            for name, value in () if record.problem else values.items():
                if (seen := columns.get(name)) is None:
                    seen = columns[name] = Seen()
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
    return (value.strip() if isinstance(value, str) else str(value) if type(value) in (int, float) else None) in markers


def _is_entity(values: Json) -> bool:
    key = values.get("id") or values.get("@id") or values.get(names.FEATURE_ID)
    return ("type" in values or "@type" in values) and is_uri(key)


def _keyed(values: Json, count: int, options: Options) -> Json:
    """With the keys that the caller has asked to be made: a row's number, or several columns joined."""
    if options.id_column == ROW_NUMBER:
        values = {ROW_NUMBER: count} | values
    for key, joint in ((options.id_column, "-"), (options.time_column, " ")):
        wanted = names.parts(key) if key not in values else []
        found = [name for part in wanted for name in values if names.same(name, part)]
        if key and wanted and len(found) == len(wanted):
            rest = {name: value for name, value in values.items() if name not in found or key == options.id_column}
            values = {key: joint.join(str(values[name]).strip() for name in found)} | rest
    return values
