"""Every format as a stream of records, whose names and values are still the file's own."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fiware_mcp.results import Failure
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.importing.sources import delimited, json_files, kml, layers, time_columns, workbooks
from fiware_mcp.toolsets.importing.sources.records import FileRecords, check_size
from fiware_mcp.toolsets.workdir.formats import format_to_read

_READERS = {
    "csv": delimited.read,
    "json": json_files.read_document,
    "ndjson": json_files.read_lines,
    "workbook": workbooks.read,
    "kml": kml.read,
    "layer": layers.read,
}


@contextmanager
def open_source(path: Path, options: ImportOptions) -> Iterator[FileRecords]:
    """Open a file with the reader for its extension, and yield its records. A file that is too large is refused."""
    read = _READERS[format_to_read(path)]
    try:
        check_size(os.path.getsize(path))
        with read(path, options) as source:
            yield time_columns.as_rows(source, options) if options.attribute else source
    except OSError as error:
        raise Failure("file_error", f"{path.name!r} cannot be read: {error.strerror}.") from error
