"""The file formats, which a name's extension chooses."""

from pathlib import PurePath

from fiware_mcp.results import invalid, shorten

MEDIA_TYPES = {
    "csv": "text/csv",
    "geojson": "application/geo+json",
    "json": "application/json",
    "ndjson": "application/x-ndjson",
}
# The most that one import reads, once it is unpacked.
MAX_BYTES = 1_000_000_000
_READ_AS = {
    "csv": ("csv", "tsv", "txt"),
    "json": ("json", "jsonld"),
    "ndjson": ("ndjson", "jsonl"),
    "geojson": ("geojson",),
    "workbook": ("xlsx", "xlsm", "xls", "ods"),
    "layer": ("gpkg", "zip"),
}
_READ = {extension: kind for kind, extensions in _READ_AS.items() for extension in extensions}


def format_to_write(path: str) -> str:
    extension = PurePath(path).suffix[1:]
    if extension not in MEDIA_TYPES:
        raise invalid(f"{shorten(path)!r} has to end in .csv, .geojson, .json or .ndjson, which chooses the format.")
    return extension


def format_to_read(path: PurePath) -> str:
    extension = path.suffix[1:].lower()
    if extension not in _READ:
        advice = " Zip a Shapefile with its .shx, .dbf and .prj." if extension == "shp" else ""
        raise invalid(f"{shorten(path.name)!r} has to end in one of .{', .'.join(_READ)}.{advice}")
    return _READ[extension]
