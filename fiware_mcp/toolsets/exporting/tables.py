"""Every row of a statement in one file, which appears whole or not at all."""

import csv
import io
from collections.abc import Callable
from pathlib import PurePath
from typing import BinaryIO

import anyio.to_thread

from fiware_mcp.ngsi.wording import listed
from fiware_mcp.results import Failure, Hint, Json, Result, compact, invalid
from fiware_mcp.toolsets.exporting.columns import with_positions
from fiware_mcp.toolsets.exporting.saving import extension_of, sync_to_disk
from fiware_mcp.toolsets.exporting.writers import CsvWriter, GeoJsonWriter
from fiware_mcp.toolsets.sql.database import SqlDatabase
from fiware_mcp.toolsets.sql.statement import Statement
from fiware_mcp.toolsets.sql.table import MAX_ROWS, Table, as_json
from fiware_mcp.toolsets.views.tables import scale_hints
from fiware_mcp.toolsets.workdir import cells
from fiware_mcp.toolsets.workdir.folder import Folder


async def export_table(
    database: SqlDatabase, statement: Statement, folder: Folder, path: str, overwrite: bool
) -> Result:
    """Run the statement, write all its rows to `path` in its extension's format, and return the count and size."""
    extension = extension_of(path, list(_WRITERS))
    with folder.create_binary(path, overwrite=overwrite) as file:
        table = await database.run(statement, max_rows=MAX_ROWS)
        _refuse_partial(table)
        units = {column.name: column.unit for column in table.columns if column.unit}
        about = {name: value for name, value in vars(statement).items() if value}
        about |= {"title": PurePath(path).stem, "as_of": table.as_of, "units": units}
        await anyio.to_thread.run_sync(_WRITERS[extension], file, table, about)
        size = await sync_to_disk(file)
    hints = table.hints + scale_hints(table)
    if not table.rows and not any(hint.kind == "no_rows" for hint in hints):
        hints = [*hints, Hint("no_rows", "The statement gives no rows, so the file has none.")]
    data = {"path": path, "count": len(table.rows), "format": extension, "bytes": size, "units": units}
    return Result(data, hints=hints, coverage=table.coverage, as_of=table.as_of)


def _refuse_partial(table: Table) -> None:
    """Fail if the table lacks data or rows, because a file is passed on without the hints that came with it."""
    if not table.coverage.complete:
        message = "Not all the data could be read, so no file was written: it would have looked complete."
    elif table.cut:
        message = (
            f"The statement gives {table.total:,} rows and a file takes {MAX_ROWS:,}, so none was written. "
            "Group the rows, or export them in parts with WHERE."
        )
    else:
        return
    raise Failure("limit", message, hints=table.hints, coverage=table.coverage, as_of=table.as_of)


def _write_csv(file: BinaryIO, table: Table, about: Json) -> None:
    table, text = with_positions(table), io.TextIOWrapper(file, "utf-8", newline="")
    text.write(CsvWriter.opening)
    lines = csv.writer(text)
    lines.writerow(cells.write(column.name) for column in table.columns)
    lines.writerows(["" if each is None else cells.write(as_json(each)) for each in row] for row in table.rows)
    text.detach()


def _write_geojson(file: BinaryIO, table: Table, about: Json) -> None:
    """Write the rows as features, whose shapes are in the first geometry column. Any other is a property."""
    names = [column.name for column in table.columns]
    shape = next((column.name for column in table.columns if column.kind == "geometry"), None)
    if shape is None:
        raise invalid(f"GeoJSON needs a column of geometries, such as location. The statement has {listed(names)}.")
    file.write(GeoJsonWriter.opening.encode())
    for number, row in enumerate(table.rows):
        properties = dict(zip(names, map(as_json, row), strict=True))
        feature = {"type": "Feature", "geometry": properties.pop(shape), "properties": properties}
        file.write(f"{GeoJsonWriter.separator * bool(number)}\n{compact(feature)}".encode())
    file.write(GeoJsonWriter.closing.encode())


def _write_xlsx(file: BinaryIO, table: Table, about: Json) -> None:
    from fiware_mcp.toolsets.exporting import sheets

    with sheets.workbook(file, about["title"], f"Read at {about['as_of']} with {about['sql']}") as book:
        sheets.write_table(book, sheets.add_sheet(book, about["title"]), with_positions(table))


def _write_parquet(file: BinaryIO, table: Table, about: Json) -> None:
    from fiware_mcp.toolsets.exporting.parquet import write_parquet

    write_parquet(file, table, about)


_WRITERS: dict[str, Callable[[BinaryIO, Table, Json], None]] = {
    "csv": _write_csv,
    "xlsx": _write_xlsx,
    "parquet": _write_parquet,
    "geojson": _write_geojson,
}
