"""A table as series of readings. It may have a column for each attribute or entity, or a row for each reading."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from fiware_mcp import strict_json
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import as_list, attributes
from fiware_mcp.ngsi.writing.normalize import normalize_entity
from fiware_mcp.results import Failure, Hint, Json, invalid, shorten
from fiware_mcp.toolsets.importing import rows
from fiware_mcp.toolsets.importing.columns import headings, targets
from fiware_mcp.toolsets.importing.columns.layout import Layout, illegal_names, lay_out
from fiware_mcp.toolsets.importing.columns.reading_roles import KEYS, LONG, with_roles
from fiware_mcp.toolsets.importing.columns.survey import OnRow, Survey
from fiware_mcp.toolsets.importing.columns.targets import ColumnTarget
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.importing.sources.records import Record

MAX_READINGS = 500_000


@dataclass
class ImportedSeries:
    """One attribute's readings, by time and `datasetId`. Each is JSON text, which takes a third of the memory."""

    readings: dict[tuple[datetime, str | None], bytes] = field(default_factory=dict)
    last: datetime | None = None
    runs_backwards: bool = False

    def add(self, moments: list[datetime], instance: Json) -> bool:
        """Keep a reading, and return False if it is a repetition. Another value for its time raises ValueError.

        Where clocks went back, a time's second row is its other moment.
        """
        dataset, text = instance.get("datasetId"), strict_json.dumps(instance)
        if len(moments) == 1:
            self.runs_backwards, self.last = bool(self.last and moments[0] < self.last), moments[0]
        for moment in reversed(moments) if self.runs_backwards else moments:
            # Not every broker keeps more than milliseconds.
            key = (moment.replace(microsecond=moment.microsecond // 1000 * 1000), dataset)
            if key not in self.readings:
                self.readings[key] = text
                return True
        if self.readings[key] != text:
            raise ValueError(f"an earlier row has another value for {times.format_time(moment)}")
        return False

    def instances(self) -> list[Json]:
        """Return the readings as attribute instances with `observedAt`, from the oldest to the newest."""
        ordered = sorted(self.readings.items(), key=lambda item: item[0][0])
        return [json.loads(text) | {"observedAt": times.format_time(moment)} for (moment, _), text in ordered]


@dataclass
class EntityReadings:
    """One entity's readings, by attribute. `label` is the place of its first row."""

    id: str
    type: Any
    label: str
    series: dict[str, ImportedSeries] = field(default_factory=dict)


@dataclass(frozen=True)
class FileReadings:
    """The readings of a file. `targets` has what each heading, or name in the column of attributes, is read as."""

    entities: list[EntityReadings]
    repeated: int
    layout: Layout
    targets: dict[str, ColumnTarget]
    hints: list[Hint]


def read_readings(survey: Survey, options: ImportOptions, entity_id: str | None, on_row: OnRow) -> FileReadings:
    """Return the readings of a surveyed file by entity and attribute, or raise a failure if any row is bad."""
    options = with_roles(survey, options)
    table = _ReadingsTable(survey, options, entity_id)
    entities, bad, count, repeated, twofold = dict[str, EntityReadings](), rows.BadRows(survey, options), 0, 0, 0
    for done, record in enumerate(survey.records, 1):
        on_row(done)
        try:
            for entity, moments in table.entities(record):
                first = EntityReadings(entity["id"], entity["type"], survey.place(record.number))
                past = entities.setdefault(entity["id"], first)
                added, given = _add(past, entity, moments)
                count, repeated, twofold = count + added, repeated + given - added, twofold + added * (len(moments) - 1)
        except Failure as failure:
            bad.add(record, failure)
        if count > MAX_READINGS:
            raise Failure(
                "limit", f"The file has more than {MAX_READINGS:,} readings, the limit of one import. Split it."
            )
    table.check_names()
    if bad.count:
        raise bad.refusal()
    if not count:
        raise invalid(f"The file has no readings. It has: {headings.listing(survey.columns)}.")
    found = [past for past in entities.values() if past.series]
    hints = [*table.layout.hints, *_time_hints(survey, options, twofold)]
    return FileReadings(found, repeated, table.layout, table.targets, hints)


def _add(past: EntityReadings, entity: Json, moments: list[datetime]) -> tuple[int, int]:
    """Add a row's readings to an entity's, and return how many of them are new and how many it has."""
    if entity["type"] != past.type:
        raise invalid(f"Its type is {shorten(repr(entity['type']))}, but at {past.label} it is {past.type!r}.")
    added = []
    for name, attribute in attributes(entity):
        for instance in as_list(attribute):
            own = times.parse_datetime(instance.pop("observedAt", None))
            try:
                added.append(past.series.setdefault(name, ImportedSeries()).add([own] if own else moments, instance))
            except ValueError as error:
                advice = 'If a column tells them apart, add it to time_column or id_column, as in "Date+Hour".'
                raise rows.clash(f"Its {shorten(name)} cannot be added: {error}. {advice}") from None
    return sum(added), len(added)


def _time_hints(survey: Survey, options: ImportOptions, twofold: int) -> Iterator[Hint]:
    name = next(name for name in survey.columns if headings.field_of(name, options) == headings.TIME)
    seen = survey.columns[name]
    if not headings.zone_name(name, options) and (local := seen.first("local") or seen.first("serial")):
        message = f"Times such as {shorten(str(local.value))!r} have no zone, and are taken as UTC."
        yield Hint("local_times", f"{message} If they are local, give timezone.")
    if twofold:
        message = f"{twofold:,} readings have a time that {options.timezone} had twice, when clocks went back."
        yield Hint("repeated_hour", f"{message} They are placed in the order of their rows.")


class _ReadingsTable:
    """Turns a row into entities whose attributes are its readings."""

    def __init__(self, survey: Survey, options: ImportOptions, entity_id: str | None) -> None:
        self._survey, self._options = survey, options
        fields = {name: headings.field_of(name, options) for name in survey.columns}
        roles = {name: LONG.get(each.lower(), "") for name, each in fields.items() if each not in KEYS}
        self._is_long = "attribute" in roles.values() and not {"value", "text"}.isdisjoint(roles.values())
        self._check_owner(fields, entity_id)
        self.layout = self._long_layout(roles) if self._is_long else lay_out(survey, options, [headings.TIME])
        read = {name: target for name, target in self.layout.targets.items() if target.field not in KEYS}
        self.targets, shared = {} if self._is_long else read, self.layout.targets.keys() - read.keys()
        self._groups: dict[str | None, set[str]] = {}
        for name, target in read.items():
            self._groups.setdefault(target.key or entity_id, set(shared)).add(name)

    def _check_owner(self, fields: dict[str, str], entity_id: str | None) -> None:
        has_ids = "id" in fields.values()
        if entity_id and has_ids:
            raise invalid("The file has an id column, so leave entity_id out, or drop that column with columns.")
        unowned = [name for name, each in fields.items() if each and each not in KEYS and " @ " not in each]
        if unowned and not (has_ids or entity_id):
            raise invalid(
                f"Whose readings are in {headings.listing(unowned)}? Name the column of keys in id_column, or give "
                "entity_id for a file of one entity. With a column for each entity, give columns such as "
                '{"North": "level @ w1"}, and drop the others.',
                *rows.id_column_hints(self._survey, self._options, unique=False),
            )

    def _long_layout(self, roles: dict[str, str]) -> Layout:
        """Return the layout of a table with a row for each reading. Columns that only describe it are left out."""
        given = self._options
        own = {name: each for name, each in given.columns.items() if name in self._survey.names}
        text = [name for name, role in roles.items() if role not in ("value", "")]
        options = replace(given, columns=own | roles, text_columns=[*given.text_columns, *text])
        return lay_out(self._survey, options, [headings.TIME, *LONG.values()])

    def entities(self, record: Record) -> Iterator[tuple[Json, list[datetime]]]:
        """Yield each entity that a row has readings of, normalized, with the moments that the row's time may be."""
        for key, columns in self._groups.items():
            fields = self.layout.fields(record, columns)
            moments, given_id = fields.pop(headings.TIME, None), fields.pop("id", None)
            entity_type = rows.type_of(fields.pop("type", None), self._survey, self._options)
            members = rows.members_of(self._reading(fields) if self._is_long else fields)
            if not (members := rows.without_placeholders(members)):
                continue
            if not isinstance(moments, list):
                raise invalid(f"It has no time in {shorten(self._options.time_column or '')!r}.")
            entity_id = rows.id_of(key or given_id, entity_type)
            yield normalize_entity({"id": entity_id, "type": entity_type, **members}), moments

    def _reading(self, fields: Json) -> Json:
        """Return the row of a long table as the fields that a wide one would have."""
        if (value := fields.get("value", fields.get("text"))) is None:
            return {}
        if not isinstance(name := fields.get("attribute"), str):
            raise invalid("It has a value, but no name of an attribute.")
        if (target := self.targets.get(name)) is None:
            given = self._options.columns.get(name, self._options.attribute)
            target = self.targets[name] = ColumnTarget(name) if given is None else targets.parse(given)
        if not headings.is_legal(target.field):
            return {}  # It is dropped, or `check_names` refuses it.
        unit = targets.unit_code(fields.get("unit", "")) or target.unit
        if "unit" in fields and not unit:
            advice = f'Give its UN/CEFACT code in columns, as {{"{shorten(name)}": "{target.field} (GQ)"}}.'
            raise invalid(f"The unit {shorten(fields['unit'])!r} is not known. {advice}")
        found = {target.field: targets.entity_id(str(value), target.links_to) if target.links_to else value}
        members = {"unitCode": unit, "members": "datasetId" in fields and {"datasetId": fields["datasetId"]}}
        return found | {f"{target.attribute}.{member}": each for member, each in members.items() if each}

    def check_names(self) -> None:
        """Refuse unknown names in `columns` and illegal attributes in a long table, whose cells name attributes."""
        if not self._is_long:
            return
        known = {*self._survey.names, *self.targets}
        if unknown := [name for name in self._options.columns if name not in known]:
            listed = headings.listing(sorted(known))
            raise invalid(f"No column or attribute is called {shorten(unknown[0])!r}. The file has: {listed}.")
        if illegal := [name for name, each in self.targets.items() if each.field and not headings.is_legal(each.field)]:
            raise illegal_names(illegal, self.targets, self._options)
