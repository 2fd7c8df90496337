"""Reading JSON and NDJSON: entities, plain objects and features, alone or in an envelope."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.near_names import misspelt
from fiware_mcp.results import Hint, Json, invalid, shorten
from fiware_mcp.toolsets.importing.columns import headings
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.importing.sources import esri, ngsi_v2
from fiware_mcp.toolsets.importing.sources.json_stream import DECODER, JsonStream
from fiware_mcp.toolsets.importing.sources.records import (
    FileRecords,
    Record,
    check_count,
    feature_values,
    lines,
    open_text,
)

# An envelope's arrays keep only so many items in memory: more than `fields` or `@context` ever has.
_KEPT = 2_000
# The entities of a plain envelope, such as {"data": {"stations": […]}}, lie at most this deep.
_DEEPEST = 2
_MOST_MEMBERS = 20_000


@contextmanager
def read_lines(path: Path, options: ImportOptions) -> Iterator[FileRecords]:
    """Open an NDJSON file and yield its records, one for each line that is not blank."""
    with open_text(path, options) as file:
        numbered = ((number, line) for number, line in enumerate(lines(file), 1) if line.strip())
        yield FileRecords((_line_record(number, line, options) for number, line in numbered), "line")


def _line_record(number: int, line: str, options: ImportOptions) -> Record:
    try:
        return _record(number, DECODER.decode(line), {}, options)
    except (ValueError, RecursionError) as error:
        reason = f"{error.msg} at column {error.colno}" if isinstance(error, json.JSONDecodeError) else error
        return Record(number, {}, f"It is not valid JSON: {reason}. NDJSON has one entity on each line.")


@contextmanager
def read_document(path: Path, options: ImportOptions) -> Iterator[FileRecords]:
    """Open a JSON, GeoJSON or Esri JSON file and yield its records, which are parsed one at a time."""
    with open_text(path, options) as file:
        stream = JsonStream(file)
        if not stream.peek():
            raise invalid("The file is empty.")
        # What follows the entities can say how to read them, so an object is read twice.
        envelope = _outline(stream, options) if stream.peek() == "{" else {}
        members = _path_to_entities(envelope, options) if envelope else ()
        items = _items(JsonStream(file), members)
        if members == ("features",) and esri.is_feature_set(envelope):
            yield replace(esri.read_features(envelope, items, options), hints=_page_hints(envelope))
            return
        shared = envelope if members else {}
        records = (_record(number, item, shared, options) for number, item in enumerate(items, 1))
        noun = "feature" if members == ("features",) else "entity"
        yield FileRecords(records, noun, crs=_crs(shared), hints=_envelope_hints(shared, members))


def _outline(stream: JsonStream, options: ImportOptions, depth: int = 1) -> Json:
    """Return the object that starts here, with its arrays of objects cut to their first item."""
    outline: Json = {}
    for name in stream.names():
        if len(outline) > _MOST_MEMBERS:
            raise invalid(
                f"The file is one object with more than {_MOST_MEMBERS:,} members. Make it an array of entities."
            )
        if stream.peek() == "{" and depth < _DEEPEST:
            outline[name] = _outline(stream, options, depth + 1)
        elif stream.peek() == "[":
            outline[name], kept = [], _KEPT if name in ("fields", "@context", "scale", "translate") else 1
            for count, item in enumerate(stream.items(), 1):
                if isinstance(item, dict):
                    check_count(count, options)
                outline[name] += [item] if count <= kept else []
        else:
            outline[name] = stream.value()
    return outline


def _path_to_entities(envelope: Json, options: ImportOptions) -> tuple[str, ...]:
    """Return the names of the members that lead to the entities, or none if the object is an entity itself."""
    if "@graph" in envelope:
        return ("@graph",)
    if (_is_a(envelope, "FeatureCollection") and "features" in envelope) or esri.is_feature_set(envelope):
        return ("features",)
    if "actionType" in envelope and "entities" in envelope:
        return ("entities",)
    if _is_a(envelope, "Feature") or any(headings.field_of(name, options) == "id" for name in envelope):
        return ()
    found = {".".join(path): path for path in _arrays_of_objects(envelope)}
    if options.sheet is not None:
        return found[headings.choose(options.sheet, list(found), "array")]
    if len(found) > 1:
        listed = headings.listing(found)
        raise invalid(f"The file is an object without an id. Name the array that has the entities in sheet: {listed}.")
    return next(iter(found.values()), ())


def _arrays_of_objects(outline: Json) -> Iterator[tuple[str, ...]]:
    for name, value in outline.items():
        if isinstance(value, dict):
            yield from ((name, *inner) for inner in _arrays_of_objects(value))
        elif isinstance(value, list) and value and isinstance(value[0], dict) and name != "@context":
            yield (name,)


def _items(stream: JsonStream, members: tuple[str, ...], *, is_whole_file: bool = True) -> Iterator[Any]:
    """Yield the items of the array that these members lead to, or the one value there."""
    if members and stream.peek() == "{":
        for name in stream.names():
            if name == members[0]:
                yield from _items(stream, members[1:], is_whole_file=False)
            else:
                stream.skip()
    else:
        yield from stream.items() if stream.peek() == "[" else as_list(stream.value())
    if is_whole_file:
        stream.finish()


def _crs(collection: Json) -> str | None:
    """Return the coordinate system that a collection names, as GeoJSON of 2008 did and GIS programs still do."""
    if not (crs := collection.get("crs")):
        return None
    named = crs.get("properties", crs) if isinstance(crs, dict) else None
    return str(named.get("name") or named.get("code") or crs) if isinstance(named, dict) else str(crs)


def _envelope_hints(envelope: Json, members: tuple[str, ...]) -> list[Hint]:
    if members == ("entities",) and "actionType" in envelope:
        return ngsi_v2.check_action(envelope["actionType"])
    if members in ((), ("@graph",), ("features",)):
        return _page_hints(envelope.get("properties")) or _page_hints(envelope)
    return [Hint("envelope", f"The entities were read from {shorten('.'.join(members))}, and the rest was left out.")]


def _page_hints(members: Any) -> list[Hint]:
    """Return a hint if these members say that the file is only one page of a layer, as ArcGIS and WFS servers do."""
    if not isinstance(members, dict):
        return []
    matched, returned = members.get("numberMatched"), members.get("numberReturned")
    is_cut = isinstance(matched, int) and isinstance(returned, int) and returned < matched
    sign = "exceededTransferLimit" if members.get("exceededTransferLimit") else is_cut and f"numberMatched {matched:,}"
    return [Hint("partial_file", f"The file says {sign}: it is one page of a layer that has more.")] if sign else []


def _is_a(item: Json, geojson_type: str) -> bool:
    return headings.same_name(str(item.get("type")), geojson_type)


def _record(number: int, item: Any, envelope: Json, options: ImportOptions) -> Record:
    if not isinstance(item, dict):
        return Record(number, {}, f"An entity is a JSON object, not {shorten(repr(item))}.")
    is_collected = _is_a(envelope, "FeatureCollection")
    is_shaped = item.keys() >= {"type", "geometry", "properties"} or (is_collected and _is_a(item, "Feature"))
    is_feature, kind = is_shaped and _is_a(item, "Feature"), str(item.get("type"))
    if is_shaped and not is_feature and (is_collected or misspelt(kind.lower(), ["feature"])):
        return Record(number, {}, f"A GeoJSON feature has the type 'Feature', not {shorten(kind)!r}.")
    members = (item.get("properties") or {}) if is_feature else item
    if not isinstance(members, dict):
        return Record(number, {}, "A feature's properties are a JSON object.")
    if "actionType" in envelope or ngsi_v2.is_entity(members):
        members = ngsi_v2.as_ngsi_ld(members)
    values = {name: value for name, value in members.items() if value is not None}
    if is_feature:
        # Brokers and export_entities repeat the location among the properties, with all that belongs to it.
        is_repeated = "location.instances" in values or isinstance(values.get("location"), dict | list)
        geometry = None if is_repeated and "location" not in options.columns else item.get("geometry")
        own_context = {"@context": item["@context"]} if item.get("@context") is not None else {}
        values = own_context | feature_values(values, item.get("id"), geometry, options)
    if (outer := envelope.get("@context")) is not None:  # JSON-LD applies the outer context first.
        values["@context"] = as_list(outer) + as_list(values["@context"]) if "@context" in values else outer
    return Record(number, values, is_flat=is_feature or not members.keys() >= {"id", "type"})
