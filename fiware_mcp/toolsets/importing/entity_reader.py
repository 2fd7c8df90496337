"""A file as normalized entities. Every row is checked before any is returned."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from fiware_mcp import strict_json
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, types_of
from fiware_mcp.ngsi.names import is_iri
from fiware_mcp.ngsi.writing.normalize import normalize_entity
from fiware_mcp.results import Failure, Hint, Json, invalid, shorten
from fiware_mcp.toolsets.importing import rows
from fiware_mcp.toolsets.importing.columns.layout import Layout, lay_out
from fiware_mcp.toolsets.importing.columns.survey import OnRow, Survey, unreported
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.importing.sources.records import Record
from fiware_mcp.toolsets.workdir import flat
from fiware_mcp.writing.spool import Spool


@dataclass(frozen=True)
class FileEntities:
    """The entities of a file, each with its place such as "line 4". `types` has the first place of each type."""

    entities: Spool[tuple[str, Json]]
    types: dict[str, str]
    layout: Layout
    hints: list[Hint]


def read_entities(survey: Survey, options: ImportOptions, on_row: OnRow = unreported) -> FileEntities:
    """Return the records of a surveyed file as normalized entities, or raise a failure if any row is bad.

    The failure names the cause, and has the bad rows in its `data.failures`.
    """
    rows.check_id_column(survey, options)
    layout = lay_out(survey, options)
    if keyed := [name for name, target in layout.targets.items() if target.key]:
        raise invalid(f"columns names an entity for {shorten(keyed[0])!r}, which only import_history can use.")
    entities, bad = Spool[tuple[str, Json]](), rows.BadRows(survey, options)
    numbers, types, located, placeholders = dict[str, int](), dict[str, str](), 0, 0
    for count, record in enumerate(survey.records, 1):
        on_row(count)
        try:
            entity, left_out = _entity(record, survey, layout)
            if (earlier := numbers.setdefault(entity["id"], record.number)) != record.number:
                repeated = f"The id {shorten(entity['id'])} is also at {survey.place(earlier)}."
                raise rows.clash(f"{repeated} Give each entity once, or name another id_column.")
        except Failure as failure:
            bad.add(record, failure)
        else:
            entities.append((survey.place(record.number), entity))
            placeholders += left_out
            located += "location" in entity
            for name in types_of(entity):
                types.setdefault(name, survey.place(record.number))
    if bad.count:
        raise bad.refusal(*_bad_id_hints(bad, survey, options))
    notes = [] if survey.is_verbatim else _no_position_hints(located, len(entities))
    if placeholders:
        message = f"{placeholders:,} attributes are an IoT Agent's placeholder or its position 0, 0, and are left out."
        notes.append(Hint("placeholder_skipped", message))
    return FileEntities(entities, types, layout, [*layout.hints, *notes, *islice(_similar_types(types), 5)])


def _entity(record: Record, survey: Survey, layout: Layout) -> tuple[Json, int]:
    """Return a record as a normalized entity, and how many placeholders it had."""
    fields = {name: _wrap_empty_array(name, value) for name, value in layout.fields(record).items()}
    # An IRI may end as a field's name does, but in an entity it is only ever an attribute.
    own = {} if record.is_flat else {name: fields.pop(name) for name in list(fields) if is_iri(name)}
    entity = rows.without_placeholders(members := rows.members_of(fields) | own)
    placeholders = len(members) - len(entity)
    entity["type"] = rows.type_of(entity.get("type"), survey, layout.options)
    entity["id"] = rows.id_of(entity.get("id"), entity["type"])
    normalized = normalize_entity(entity)
    try:
        strict_json.dumps(normalized)
    except ValueError as error:
        raise invalid(f"It cannot be sent: {error}.") from None
    return normalized, placeholders


def _wrap_empty_array(field: str, value: Any) -> Any:
    """Wrap an empty array, which in key-values form is a value and not an attribute without instances."""
    return {"value": []} if value == [] and field not in ENTITY_MEMBERS and not flat.split(field)[1] else value


def _bad_id_hints(bad: rows.BadRows, survey: Survey, options: ImportOptions) -> list[Hint]:
    if next(iter(bad.first.values())).cause not in (rows.BAD_ID, rows.CLASH) or survey.is_verbatim:
        return []
    hints = rows.id_column_hints(survey, options)
    if timed := [name for name, seen in survey.columns.items() if seen.mostly("date")]:
        message = f"If the rows are readings, import_history adds them, with {shorten(timed[0])!r} as time_column."
        hints.insert(0, Hint("readings", message))
    return hints


def _no_position_hints(located: int, total: int) -> list[Hint]:
    message = f"{total - located:,} of the {total:,} rows have no position, and give no location."
    return [Hint("rows_without_position", message)] if 0 < located < total else []


def _similar_types(places: dict[str, str]) -> Iterator[Hint]:
    """Yield hints on types spelled almost alike. A broker may really have both, and its export has to import back."""
    first: dict[str, str] = {}
    for name, place in places.items():
        if (other := first.setdefault(unicodedata.normalize("NFKC", name).casefold(), name)) != name:
            pair = f"{shorten(other)!r} at {places[other]} and {shorten(name)!r} at {place}"
            yield Hint("similar_types", f"{pair} are two types. If they are meant as one, spell them alike.")
