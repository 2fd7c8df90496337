"""A table as Parquet, which is GeoParquet if it has a geometry. Only our own SQL runs in this DuckDB."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

import duckdb
from shapely.geometry import shape

from fiware_mcp.ngsi.wording import listed, quoted
from fiware_mcp.results import Failure, compact, invalid
from fiware_mcp.toolsets.sql.messages import identifier
from fiware_mcp.toolsets.sql.table import Kind, Table, as_json

_TYPES = {"text": "VARCHAR", "date": "DATE", "time": "TIMESTAMPTZ", "boolean": "BOOLEAN", "json": "JSON"}
_SETTINGS: dict[str, Any] = {"threads": 1, "autoinstall_known_extensions": False, "autoload_known_extensions": False}
_SHORTEST_LINE_LIMIT = 1 << 24


def write_parquet(file: BinaryIO, table: Table, about: dict[str, Any]) -> None:
    """Write the table to the file as Parquet, with `about` in its metadata under the key fiware-mcp."""
    folded = [column.name.lower() for column in table.columns]
    if twins := [column.name for column in table.columns if folded.count(column.name.lower()) > 1]:
        raise invalid(f"In Parquet, the columns {listed(twins)} need names that differ in more than case.")
    selected = ", ".join(
        f"{_expression(f'cells[{at + 1}]', column.kind, [row[at] for row in table.rows])} AS {identifier(column.name)}"
        for at, column in enumerate(table.columns)
    )
    with TemporaryDirectory() as scratch, duckdb.connect(config=_SETTINGS | {"temp_directory": scratch}) as database:
        rows, written, longest = Path(scratch, "rows.ndjson"), Path(scratch, "table.parquet"), _SHORTEST_LINE_LIMIT
        with rows.open("wb") as spool:
            for row in table.rows:
                cells = [_text(value, column.kind) for value, column in zip(row, table.columns, strict=True)]
                longest = max(longest, spool.write(compact({"cells": cells}).encode() + b"\n"))
        try:
            database.execute(
                f"COPY (SELECT {selected} FROM read_ndjson($rows, columns = {{cells: 'VARCHAR[]'}}, "
                f"maximum_object_size = {longest})) TO $file (FORMAT parquet, KV_METADATA {{'fiware-mcp': $about}})",
                {"rows": str(rows), "file": str(written), "about": compact(about)},
            )
        except duckdb.Error as error:
            raise Failure("file_error", f"The rows cannot be written as Parquet: {quoted(str(error))}") from error
        with written.open("rb") as source:
            shutil.copyfileobj(source, file)


def _text(value: Any, kind: Kind) -> str | None:
    if value is None:
        return None
    if kind == "geometry":
        return str(shape(value).wkb_hex)
    return compact(value) if kind in ("json", "number", "boolean") else str(as_json(value))


def _expression(cell: str, kind: Kind, values: list[Any]) -> str:
    if kind == "geometry":
        return f"ST_GeomFromWKB(unhex({cell}))"
    return f"{cell}::{_TYPES.get(kind) or _number_type([value for value in values if value is not None])}"


def _number_type(numbers: list[float]) -> str:
    if not numbers or any(isinstance(number, float) for number in numbers):
        return "DOUBLE"
    largest = max(map(abs, numbers))
    return "BIGINT" if largest < 2**63 else "DECIMAL(38, 0)" if largest < 10**38 else "VARCHAR"
