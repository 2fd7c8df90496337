"""Reading the placemarks of a KML or KMZ file, from all its folders. Nothing that the file links to is opened."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any
from xml.etree.ElementTree import Element, ParseError, iterparse

from fiware_mcp.results import Hint, Json, invalid, shorten
from fiware_mcp.toolsets.importing.literals import numbers
from fiware_mcp.toolsets.importing.literals.coordinates import as_geojson
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.importing.sources.records import (
    FileRecords,
    Record,
    check_size,
    feature_values,
    without_blanks,
)
from fiware_mcp.toolsets.workdir import cells

_FIELDS = ("name", "description", "address", "phoneNumber", "TimeStamp/{*}when", "TimeSpan/{*}begin", "TimeSpan/{*}end")


@contextmanager
def read(path: Path, options: ImportOptions) -> Iterator[FileRecords]:
    """Open a KML or KMZ file, and yield its placemarks as records."""
    try:
        with _unpacked(path) if path.suffix.lower() == ".kmz" else path.open("rb") as file:
            hints: list[Hint] = []
            yield FileRecords(_records(file, options, hints), "placemark", hints=hints)
    except (ParseError, LookupError, ValueError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise invalid(f"The file cannot be read as KML: {shorten(str(error), 200)}.") from None


def _unpacked(path: Path) -> IO[bytes]:
    with zipfile.ZipFile(path) as archive:  # An open member keeps the file open.
        if not (found := [each for each in archive.infolist() if each.filename.lower().endswith(".kml")]):
            raise invalid("The archive has no .kml file.")
        check_size(found[0].file_size)
        return archive.open(found[0])


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _records(file: IO[bytes], options: ImportOptions, hints: list[Hint]) -> Iterator[Record]:
    folders, types, number = list[Element](), dict[str, str](), 0
    for event, element in iterparse(file, ("start", "end")):
        match event, _tag(element):
            case "start", "Folder":
                folders.append(element)
            case "end", "Folder":
                folders.pop()
            case "end", "SimpleField":
                types[element.get("name", "")] = element.get("type", "string")
            case "end", "NetworkLink" if not hints:
                hints.append(Hint("partial_file", "The file links to other KML files, which were not read."))
            case "end", "Placemark":
                folder = {"folder": folders[-1].findtext("{*}name")} if folders else {}
                members = without_blanks(folder) | _members(element, types)
                yield _record(number := number + 1, element, members, options)
                element.clear()


def _members(placemark: Element, types: dict[str, str]) -> Json:
    own = {path.rpartition("}")[2]: placemark.findtext("{*}" + path) for path in _FIELDS}
    untyped = {each.get("name", ""): each.findtext("{*}value", "") for each in placemark.iterfind(".//{*}Data")}
    data: Json = {name: cells.BOOLEANS.get(text.strip().lower(), text) for name, text in untyped.items()}
    for each in placemark.iterfind(".//{*}SimpleData"):
        data[each.get("name", "")] = _typed((each.text or "").strip(), types.get(each.get("name", ""), "string"))
    own, data = without_blanks(own), without_blanks(data)
    return own | {f"{name}2" if own.get(name, value) != value else name: value for name, value in data.items()}


def _typed(text: str, kind: str) -> Any:
    if kind == "bool":
        return (cells.BOOLEANS | {"1": True, "0": False}).get(text.lower(), text)
    number = numbers.parse(text, ".") if re.search("int|short|float|double", kind) else None
    return text if number is None else number


def _record(number: int, placemark: Element, members: Json, options: ImportOptions) -> Record:
    import shapely

    try:
        parts = list(_shapes(placemark))
        if len({type(part) for part in parts}) > 1:
            return Record(number, {}, "It has several kinds of geometry, and a location has one. Split it.")
        whole = getattr(shapely, f"Multi{parts[0].geom_type}")(parts) if len(parts) > 1 else next(iter(parts), None)
    except (ValueError, TypeError, IndexError, RecursionError, shapely.errors.ShapelyError) as error:
        return Record(number, {}, f"Its geometry cannot be read: {str(error).strip().rstrip('.')}.")
    return Record(number, feature_values(members, placemark.get("id"), as_geojson(whole), options))


def _shapes(parent: Element) -> Iterator[Any]:
    import shapely

    for element in parent:
        match _tag(element):
            case "MultiGeometry":
                yield from _shapes(element)
            case "Point":
                yield shapely.Point(*_positions(element))
            case "LineString" | "LinearRing":
                yield shapely.LineString(_positions(element))
            case "Polygon":
                outer, inner = (element.findall(f"{{*}}{side}BoundaryIs/*") for side in ("outer", "inner"))
                yield shapely.Polygon(_positions(outer[0]), [_positions(ring) for ring in inner])
            case "Track" | "MultiTrack" | "Model" as other:
                raise ValueError(f"a {other} is no point, line or polygon")


def _positions(element: Element) -> list[list[float]]:
    text = re.sub(r"\s*,\s*", ",", element.findtext("{*}coordinates", ""))
    return [[float(each) for each in position.split(",")] for position in text.split()]
