"""The file formats, which a name's extension chooses."""

from pathlib import PurePath

from fiware_mcp.results import invalid, shorten

MEDIA_TYPES = {
    "csv": "text/csv",
    "geojson": "application/geo+json",
    "json": "application/json",
    "ndjson": "application/x-ndjson",
}
_ALSO_READ = {"tsv": "csv", "jsonld": "json", "jsonl": "ndjson"}


def format_to_write(path: str) -> str:
    extension = PurePath(path).suffix[1:]
    if extension not in MEDIA_TYPES:
        raise invalid(f"{shorten(path)!r} has to end in .csv, .geojson, .json or .ndjson, which chooses the format.")
    return extension


def format_to_read(path: PurePath) -> str:
    extension = path.suffix[1:].lower()
    if extension not in MEDIA_TYPES | _ALSO_READ:
        raise invalid(
            f"{shorten(path.name)!r} has to end in one of .{', .'.join(MEDIA_TYPES | _ALSO_READ)}. "
            "From a spreadsheet, save it as CSV UTF-8."
        )
    return _ALSO_READ.get(extension, extension)
