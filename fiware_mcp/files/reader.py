"""A file as normalized entities. Every row is checked before any is returned."""

import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any
from urllib.parse import quote

from fiware_mcp import faithful
from fiware_mcp.files import documents, flat, names, numbers, table
from fiware_mcp.files.formats import format_to_read
from fiware_mcp.files.source import MAX_BYTES, Options, Record
from fiware_mcp.ngsi.attributes import as_list, types_of
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.validate import is_uri
from fiware_mcp.ngsi.writing.normalize import normalize_entity
from fiware_mcp.results import Failure, Hint, Json, invalid, shorten

__all__ = ["Contents", "Options", "read_entities"]

_REPORTED = 20
# A faulty URI is an error, not a code to be put behind a prefix.
_MEANT_AS_URI = re.compile(r"urn:|[a-z][a-z0-9+.-]*://", re.IGNORECASE)


@dataclass
class Contents:
    """`places` tells where each id stands in the file, and `fields` are the columns or members that had values."""

    format: str
    entities: list[Json] = field(default_factory=list)
    places: dict[str, str] = field(default_factory=dict)
    fields: set[str] = field(default_factory=set)
    hints: list[Hint] = field(default_factory=list)


def read_entities(path: Path, options: Options | None = None) -> Contents:
    """Raises a failure that names the cause, with the bad rows in its `data.failures`."""
    options = options or Options()
    contents = Contents(format_to_read(path))
    records = list(islice(_records(_text(_bytes(path)), options, contents), options.most + 1))
    if len(records) > options.most:
        raise Failure("limit", f"The file has more than {options.most:,} entities, the limit of one import. Split it.")
    if not records:
        raise invalid("The file has no entities.")
    failures = []
    for record in records:
        try:
            entity = _entity(record, options)
            if earlier := contents.places.get(entity["id"]):
                raise invalid(f"The id {shorten(entity['id'])} is also at {earlier}. Give each entity once.")
        except Failure as failure:
            failures.append({"label": record.place, "message": failure.message})
        else:
            contents.entities.append(entity)
            contents.fields.update(record.fields)
            contents.places[entity["id"]] = record.place
    if failures:
        first = failures[0]
        message = f"{first['label'].capitalize()}: {first['message']} Bad rows: {len(failures):,} of {len(records):,}."
        data = {"failed": len(failures), "failures": failures[:_REPORTED]}
        raise Failure("validation", f"{message} Nothing was written.", "bad_request", data=data)
    contents.hints += islice(_similar_types(contents), 5)
    return contents


def _similar_types(contents: Contents) -> Iterator[Hint]:
    """Only a hint, because a broker may really have both, and its export has to import back."""
    places: dict[str, str] = {}
    for entity in contents.entities:
        for name in types_of(entity):
            places.setdefault(name, contents.places[entity["id"]])
    first: dict[str, str] = {}
    for name, place in places.items():
        if (other := first.setdefault(unicodedata.normalize("NFKC", name).casefold(), name)) != name:
            pair = f"{shorten(other)!r} at {places[other]} and {shorten(name)!r} at {place}"
            yield Hint("similar_types", f"{pair} are two types. If they are meant as one, spell them alike.")


def _bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > MAX_BYTES
            content = b"" if too_large else file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Failure("file_error", f"{path.name!r} cannot be read: {error.strerror}.") from error
    if too_large or len(content) > MAX_BYTES:
        raise Failure("limit", f"The file is larger than {MAX_BYTES:,} bytes, the limit of one import. Split it.")
    return content


def _text(content: bytes) -> str:
    advice = 'Save it with the encoding UTF-8 (in Excel, as "CSV UTF-8").'
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise invalid(f"The file is not UTF-8 text: see line {line}. {advice}") from None
    if "\0" in text:
        raise invalid(f"The file is not UTF-8 text: it has NUL characters. {advice}")
    if not text.strip():
        raise invalid("The file is empty.")
    return text


def _records(text: str, options: Options, contents: Contents) -> Iterator[Record]:
    if contents.format == "csv":
        return table.read_table(text, options, contents.hints)
    return (documents.read_lines if contents.format == "ndjson" else documents.read_document)(text, options)


def _entity(record: Record, options: Options) -> Json:
    if record.problem:
        raise invalid(record.problem)
    fields = _located(record.fields)
    entity = flat.unflatten(fields) if record.is_flat else dict(fields)
    entity_type = entity.setdefault("type", options.type)
    if entity_type is None:
        raise invalid("It has no type. Add one, or give the argument type.")
    if options.type and options.type not in as_list(entity_type):
        raise invalid(
            f"Its type is {shorten(repr(entity_type))}, not {shorten(options.type)}. Leave the argument type out, or "
            'if this is an attribute, rename it: columns {"type": "category"}.'
        )
    entity["id"] = _id(entity.get("id"), entity_type)
    normalized = normalize_entity(entity)
    try:
        faithful.dumps(normalized)
    except ValueError as error:
        raise invalid(f"It cannot be sent: {error}.") from None
    return normalized


def _id(given: Any, entity_type: Any) -> Any:
    if given is None or given == "":
        raise invalid("It has no id. Add one, or name the column or member that has it in id_column.")
    if type(given) not in (str, int):
        return given
    text = str(given)
    if _MEANT_AS_URI.match(text) or is_uri(text):
        return text
    first = local_name(str(next(iter(as_list(entity_type)), "")))
    return f"urn:ngsi-ld:{quote(first)}:{quote(text, safe=':', errors='replace')}"


def _located(fields: Json) -> Json:
    """With a bare latitude and longitude as the location, unless there is one already."""
    if any(name in fields for name in ("location.value", "location.instances")):
        return fields
    if isinstance(fields.get("location"), dict | list):
        return fields
    pair = names.coordinates([name for name, value in fields.items() if not isinstance(value, dict | list)])
    if pair is None:
        return fields
    if "location" in fields:
        raise invalid('Its location is no geometry. Rename that column, as in columns {"location": "place"}.')
    position = [numbers.parse(value, ".") if isinstance(value, str) else value for value in map(fields.get, pair)]
    if None in position:
        given = " and ".join(f"{name} {shorten(repr(fields[name]), 40)}" for name in pair)
        raise invalid(f"{given} have to be decimal degrees, such as 13.405 and 52.52.")
    rest = {name: value for name, value in fields.items() if name not in pair}
    return rest | {"location": {"type": "Point", "coordinates": position}}
