"""Reading JSON, NDJSON and GeoJSON files."""

import io
import json
from collections.abc import Iterator
from typing import Any

from fiware_mcp.files import names
from fiware_mcp.files.source import Options, Record
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.results import Json, invalid, shorten

_WGS84 = ("CRS84", ":4326", "/4326")


def read_lines(text: str, options: Options) -> Iterator[Record]:
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if not line.strip():
            continue
        try:
            yield _record(f"line {number}", _parse(line), {}, options)
        except ValueError as error:
            reason = f"{error.msg} at column {error.colno}" if isinstance(error, json.JSONDecodeError) else error
            yield Record(f"line {number}", {}, f"It is not valid JSON: {reason}. NDJSON has one entity on each line.")


def read_document(text: str, options: Options) -> Iterator[Record]:
    """An entity, a feature, an array of them, a FeatureCollection or a JSON-LD graph."""
    try:
        document = _parse(text)
    except ValueError as error:
        lines = " A file with one entity on each line has to end in .ndjson." if "Extra data" in str(error) else ""
        raise invalid(f"The file is not valid JSON: {error}.{lines}") from None
    items, noun, shared = as_list(document), "entity", {}
    if isinstance(document, dict) and (_is_a(document, "FeatureCollection") or "@graph" in document):
        if (crs := document.get("crs")) and not any(name in json.dumps(crs) for name in _WGS84):
            raise invalid(f"The file's crs is {shorten(json.dumps(crs), 120)}. Save it in WGS 84 (EPSG:4326).")
        noun = "entity" if "@graph" in document else "feature"
        items = as_list(document.get("@graph", document.get("features")))
        shared = {"@context": document["@context"]} if "@context" in document else {}
    for number, item in enumerate(items, 1):
        yield _record(f"{noun} {number}", item, shared, options)


def _is_a(item: Json, geojson_type: str) -> bool:
    return names.same(str(item.get("type")), geojson_type)


def _parse(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    found: Json = {}
    for name, value in pairs:
        if name in found and found[name] != value:
            raise ValueError(f"an object has two members called {shorten(name)!r}")
        found[name] = value
    return found


def _record(place: str, item: Any, shared: Json, options: Options) -> Record:
    if not isinstance(item, dict):
        return Record(place, {}, f"An entity is a JSON object, not {shorten(repr(item))}.")
    is_feature = _is_a(item, "Feature") and "geometry" in item and "properties" in item
    members = (item["properties"] or {}) if is_feature else item
    if not isinstance(members, dict):
        return Record(place, {}, "A feature's properties are a JSON object.")
    # In a normalized entity, "ID" beside "id" is an attribute of its own.
    is_flat = is_feature or not members.keys() >= {"id", "type"}
    fields: Json = {}
    for name, value in members.items():
        kept = not is_flat and name not in options.columns and not names.same(name, options.id_column or "")
        field = name if kept else names.field_of(name, options)
        if not field or value is None:
            continue
        if field in fields and fields[field] != value:
            return Record(place, {}, f"Two members are read as {shorten(field)}. Rename or drop one with columns.")
        fields[field] = value
    if is_feature:
        fields = _with_feature(fields, item, options)
    if "@context" in fields and shared:  # JSON-LD applies the outer context first.
        fields["@context"] = as_list(shared["@context"]) + as_list(fields["@context"])
    return Record(place, shared | fields, is_flat=is_flat)


def _with_feature(fields: Json, feature: Json, options: Options) -> Json:
    """GIS programs number their features, so an id among the properties comes first."""
    outer = {name: feature[name] for name in ("id", "@context") if feature.get(name) is not None}
    if options.id_column:
        outer.pop("id", None)
    if feature["geometry"] is not None and not any(name in fields for name in ("location", "location.instances")):
        fields = fields | {"location": feature["geometry"]}
    return outer | fields
