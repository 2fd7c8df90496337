"""A file as normalized entities. Every row is checked before any is returned."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from fiware_mcp import faithful
from fiware_mcp.changes.state.spool import Spool
from fiware_mcp.files import flat
from fiware_mcp.files.columns.layout import Layout, lay_out
from fiware_mcp.files.columns.survey import OnRow, Survey, unreported
from fiware_mcp.files.importing import rows
from fiware_mcp.files.options import Options
from fiware_mcp.files.sources.source import Record
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, types_of
from fiware_mcp.ngsi.names import is_iri
from fiware_mcp.ngsi.writing.normalize import normalize_entity
from fiware_mcp.results import Failure, Hint, Json, invalid, shorten


@dataclass(frozen=True)
class Contents:
    """`entities` has each with its place in the file, such as "line 4", and `types` the first place of each type."""

    entities: Spool[tuple[str, Json]]
    types: dict[str, str]
    layout: Layout
    hints: list[Hint]


def read_entities(survey: Survey, options: Options, on_row: OnRow = unreported) -> Contents:
    """Raises a failure that names the cause, with the bad rows in its `data.failures`."""
    rows.check_key(survey, options)
    layout = lay_out(survey, options)
    if keyed := [name for name, column in layout.columns.items() if column.target.key]:
        raise invalid(f"columns names an entity for {shorten(keyed[0])!r}, which only import_history can use.")
    entities, bad = Spool[tuple[str, Json]](), rows.BadRows(survey, options)
    numbers, types, located = dict[str, int](), dict[str, str](), 0
    for count, record in enumerate(survey.records, 1):
        on_row(count)
        try:
            entity = _entity(record, survey, layout)
            if (earlier := numbers.setdefault(entity["id"], record.number)) != record.number:
                repeated = f"The id {shorten(entity['id'])} is also at {survey.place(earlier)}."
                raise rows.bad_id(f"{repeated} Give each entity once.")
        except Failure as failure:
            bad.add(record.number, failure)
        else:
            entities.append((survey.place(record.number), entity))
            located += "location" in entity
            for name in types_of(entity):
                types.setdefault(name, survey.place(record.number))
    if bad.count:
        raise bad.refusal(*_ways_out(bad, survey, options))
    unplaced = [] if survey.is_verbatim else _unplaced(located, len(entities))
    return Contents(entities, types, layout, [*layout.hints, *unplaced, *islice(_similar_types(types), 5)])


def _entity(record: Record, survey: Survey, layout: Layout) -> Json:
    fields = {name: _whole(name, value) for name, value in layout.fields(record).items()}
    # An IRI may end as a field's name does, but in an entity it is only ever an attribute.
    own = {} if record.is_flat else {name: fields.pop(name) for name in list(fields) if is_iri(name)}
    entity = flat.unflatten(fields) | own
    entity["type"] = rows.type_of(entity.get("type"), survey, layout.options)
    entity["id"] = rows.id_of(entity.get("id"), entity["type"])
    normalized = normalize_entity(entity)
    try:
        faithful.dumps(normalized)
    except ValueError as error:
        raise invalid(f"It cannot be sent: {error}.") from None
    return normalized


def _whole(field: str, value: Any) -> Any:
    """In key-values form, an empty array is a value and not an attribute without instances."""
    return {"value": []} if value == [] and field not in ENTITY_MEMBERS and not flat.split(field)[1] else value


def _ways_out(bad: rows.BadRows, survey: Survey, options: Options) -> list[Hint]:
    if next(iter(bad.first.values())).cause != rows.BAD_ID or survey.is_verbatim:
        return []
    hints = rows.other_keys(survey, options)
    if timed := [name for name, seen in survey.columns.items() if seen.mostly("date")]:
        message = f"If the rows are readings, import_history adds them, with {shorten(timed[0])!r} as time_column."
        hints.insert(0, Hint("readings", message))
    return hints


def _unplaced(located: int, total: int) -> list[Hint]:
    message = f"{total - located:,} of the {total:,} rows have no position, and give no location."
    return [Hint("rows_without_position", message)] if 0 < located < total else []


def _similar_types(places: dict[str, str]) -> Iterator[Hint]:
    """Only a hint, because a broker may really have both, and its export has to import back."""
    first: dict[str, str] = {}
    for name, place in places.items():
        if (other := first.setdefault(unicodedata.normalize("NFKC", name).casefold(), name)) != name:
            pair = f"{shorten(other)!r} at {places[other]} and {shorten(name)!r} at {place}"
            yield Hint("similar_types", f"{pair} are two types. If they are meant as one, spell them alike.")
