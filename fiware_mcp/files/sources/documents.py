"""Reading JSON and NDJSON: entities, plain objects and features, alone or in an envelope."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from fiware_mcp.files.columns import names
from fiware_mcp.files.options import Options
from fiware_mcp.files.sources import esri, ngsi_v2
from fiware_mcp.files.sources.json_stream import DECODER, JsonStream
from fiware_mcp.files.sources.source import Record, Source, feature_values, lines, open_text, too_many, wrong_encoding
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.results import Hint, Json, invalid, shorten

# An envelope's arrays keep only so many items in memory: more than `fields` or `@context` ever has.
_KEPT = 2_000
# The entities of a plain envelope, such as {"data": {"stations": […]}}, lie at most this deep.
_DEEPEST = 2
_MOST_MEMBERS = 20_000


@contextmanager
def read_lines(path: Path, options: Options) -> Iterator[Source]:
    with open_text(path, options) as file:
        numbered = ((number, line) for number, line in enumerate(lines(file), 1) if line.strip())
        yield Source((_line(number, line, options) for number, line in numbered), "line")


def _line(number: int, line: str, options: Options) -> Record:
    if "\0" in line:
        raise wrong_encoding(None, options)
    try:
        return _record(number, DECODER.decode(line), {}, options)
    except (ValueError, RecursionError) as error:
        reason = f"{error.msg} at column {error.colno}" if isinstance(error, json.JSONDecodeError) else error
        return Record(number, {}, f"It is not valid JSON: {reason}. NDJSON has one entity on each line.")


@contextmanager
def read_document(path: Path, options: Options) -> Iterator[Source]:
    with open_text(path, options) as file:
        if "\0" in file.read(4):
            raise wrong_encoding(None, options)
        stream = JsonStream(file)
        if not stream.peek():
            raise invalid("The file is empty.")
        # What follows the entities can say how to read them, so an object is read twice.
        envelope = _outline(stream, options) if stream.peek() == "{" else {}
        members = _where(envelope, options) if envelope else ()
        items = _items(JsonStream(file), members)
        if members == ("features",) and esri.is_feature_set(envelope):
            yield esri.source(envelope, items, options)
            return
        shared = envelope if members else {}
        records = (_record(number, item, shared, options) for number, item in enumerate(items, 1))
        noun = "feature" if members == ("features",) else "entity"
        yield Source(records, noun, crs=_crs(shared), hints=_envelope_hints(shared, members))


def _outline(stream: JsonStream, options: Options, depth: int = 1) -> Json:
    """The object that comes next, with its arrays of objects cut to their first item."""
    outline: Json = {}
    for name in stream.names():
        if len(outline) > _MOST_MEMBERS:
            raise invalid(
                f"The file is one object with more than {_MOST_MEMBERS:,} members. Make it an array of entities."
            )
        if stream.peek() == "{" and depth < _DEEPEST:
            outline[name] = _outline(stream, options, depth + 1)
        elif stream.peek() == "[":
            outline[name], kept = [], _KEPT if name in ("fields", "@context") else 1
            for count, item in enumerate(stream.items(), 1):
                if count > options.most and isinstance(item, dict):
                    raise too_many(options)
                outline[name] += [item] if count <= kept else []
        else:
            outline[name] = stream.value()
    return outline


def _where(envelope: Json, options: Options) -> tuple[str, ...]:
    """The members that lead to the entities; none if the object is an entity itself."""
    if "@graph" in envelope:
        return ("@graph",)
    if (_is_a(envelope, "FeatureCollection") and "features" in envelope) or esri.is_feature_set(envelope):
        return ("features",)
    if "actionType" in envelope and "entities" in envelope:
        return ("entities",)
    if _is_a(envelope, "Feature") or any(names.field_of(name, options) == "id" for name in envelope):
        return ()
    found = list(_arrays_of_objects(envelope))
    if options.sheet is not None:
        return found[(named := [".".join(each) for each in found]).index(names.choose(options.sheet, named, "array"))]
    if len(found) > 1:
        listed = shorten(", ".join(map(".".join, found)), 300)
        raise invalid(f"The file is an object without an id. Name the array that has the entities in sheet: {listed}.")
    return found[0] if found else ()


def _arrays_of_objects(outline: Json) -> Iterator[tuple[str, ...]]:
    for name, value in outline.items():
        if isinstance(value, dict):
            yield from ((name, *inner) for inner in _arrays_of_objects(value))
        elif isinstance(value, list) and value and isinstance(value[0], dict) and name != "@context":
            yield (name,)


def _items(stream: JsonStream, members: tuple[str, ...], *, is_whole_file: bool = True) -> Iterator[Any]:
    """The items of the array that these members lead to, or the one value there."""
    if members and stream.peek() == "{":
        for name in stream.names():
            if name == members[0]:
                yield from _items(stream, members[1:], is_whole_file=False)
            else:
                _skip(stream.items() if stream.peek() == "[" else [stream.value()])
    else:
        yield from stream.items() if stream.peek() == "[" else as_list(stream.value())
    if is_whole_file:
        stream.finish()


def _skip(items: Iterable[Any]) -> None:
    for _ in items:
        pass


def _crs(collection: Json) -> str | None:
    """GeoJSON of 2008 names its coordinate system, and GIS programs still write that."""
    if not (crs := collection.get("crs")):
        return None
    named = crs.get("properties", crs) if isinstance(crs, dict) else None
    return str(named.get("name") or named.get("code") or crs) if isinstance(named, dict) else str(crs)


def _envelope_hints(envelope: Json, members: tuple[str, ...]) -> list[Hint]:
    if members == ("entities",) and "actionType" in envelope:
        return ngsi_v2.check_action(envelope["actionType"])
    if members in ((), ("@graph",), ("features",)):
        return esri.page_hints(envelope.get("properties")) or esri.page_hints(envelope)
    return [Hint("envelope", f"The entities were read from {shorten('.'.join(members))}, and the rest was left out.")]


def _is_a(item: Json, geojson_type: str) -> bool:
    return names.same(str(item.get("type")), geojson_type)


def _record(number: int, item: Any, envelope: Json, options: Options) -> Record:
    if not isinstance(item, dict):
        return Record(number, {}, f"An entity is a JSON object, not {shorten(repr(item))}.")
    is_feature = _is_a(item, "Feature") and "geometry" in item and "properties" in item
    members = (item["properties"] or {}) if is_feature else item
    if not isinstance(members, dict):
        return Record(number, {}, "A feature's properties are a JSON object.")
    if "actionType" in envelope or ngsi_v2.is_entity(members):
        members = ngsi_v2.as_ngsi_ld(members)
    values = {name: value for name, value in members.items() if value is not None}
    if is_feature:
        # Brokers and export_entities repeat the location among the properties, with all that belongs to it.
        is_repeated = "location.instances" in values or isinstance(values.get("location"), dict | list)
        geometry = None if is_repeated and "location" not in options.columns else item["geometry"]
        own_context = {"@context": item["@context"]} if item.get("@context") is not None else {}
        values = own_context | feature_values(values, item.get("id"), geometry, options)
    if (outer := envelope.get("@context")) is not None:  # JSON-LD applies the outer context first.
        values["@context"] = as_list(outer) + as_list(values["@context"]) if "@context" in values else outer
    return Record(number, values, is_flat=is_feature or not members.keys() >= {"id", "type"})
