"""Every format as a stream of records, whose names and values are still the file's own."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fiware_mcp.files.formats import MAX_BYTES, format_to_read
from fiware_mcp.files.options import Options
from fiware_mcp.files.sources import delimited, documents, layers, workbooks
from fiware_mcp.files.sources.source import Source, too_large
from fiware_mcp.results import Failure

_READERS = {
    "csv": delimited.read,
    "json": documents.read_document,
    "geojson": documents.read_document,
    "ndjson": documents.read_lines,
    "workbook": workbooks.read,
    "layer": layers.read,
}


@contextmanager
def open_source(path: Path, options: Options) -> Iterator[Source]:
    read = _READERS[format_to_read(path)]
    try:
        if os.path.getsize(path) > MAX_BYTES:
            raise too_large()
        with read(path, options) as source:
            yield source
    except OSError as error:
        raise Failure("file_error", f"{path.name!r} cannot be read: {error.strerror}.") from error
