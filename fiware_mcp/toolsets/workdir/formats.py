"""The formats that can be imported, which a name's extension chooses."""

from pathlib import PurePath

from fiware_mcp.results import invalid, shorten

_READ_AS = {
    "csv": ("csv", "tsv", "txt"),
    "json": ("json", "jsonld", "geojson"),
    "ndjson": ("ndjson", "jsonl"),
    "workbook": ("xlsx", "xlsm", "xls", "ods"),
    "kml": ("kml", "kmz"),
    "layer": ("gpkg", "zip"),
}
_READ = {extension: kind for kind, extensions in _READ_AS.items() for extension in extensions}


def format_to_read(path: PurePath) -> str:
    """Return the format for a file's extension, such as "csv" or "workbook". Other extensions are refused."""
    extension = path.suffix[1:].lower()
    if extension not in _READ:
        advice = " Zip a Shapefile with its .shx, .dbf and .prj." if extension == "shp" else ""
        raise invalid(f"{shorten(path.name)!r} has to end in one of .{', .'.join(_READ)}.{advice}")
    return _READ[extension]
