"""The rows of an SQL statement as a map."""

from dataclasses import replace
from typing import Any

from fiware_mcp.ngsi.wording import listed, quoted
from fiware_mcp.results import Hint, invalid
from fiware_mcp.toolsets.sql.table import Column, Table
from fiware_mcp.toolsets.views.frame import PALETTE, Drawing
from fiware_mcp.toolsets.views.labels import ID_PREFIX, category, cell, heading, label
from fiware_mcp.toolsets.views.maps.drawing import MapRequest, draw_places
from fiware_mcp.toolsets.views.maps.places import Place, Places

_MAX_DETAILS = 6


def map_rows(table: Table, title: str | None, notes: list[str], color_by: str | None, label_by: str | None) -> Drawing:
    """Draw the table's first geometry column as a map, coloured and labelled by other columns.

    Without such a column, or if `color_by` or `label_by` is unknown, it raises a `validation` failure.
    """
    columns = table.columns
    geometry = next((at for at, column in enumerate(columns) if column.kind == "geometry"), None)
    if geometry is None:
        raise invalid(f"A map needs a column of geometries, such as location. {_list_columns(table)}")
    table = _without_echoes(table, geometry)
    titled = _default_label(table)
    labelled = _value_column(table, "label_by", label_by) if label_by else titled
    coloured = _value_column(table, "color_by", color_by) if color_by else _default_colour(table, {titled, labelled})
    named = next((at for at in (titled, table.index("id"), labelled) if at is not None), None)
    units = None if coloured is None else table.index(f"{columns[coloured].name}.unitCode")
    others = [at for at, column in enumerate(columns) if column.kind != "geometry"]
    details = [at for at in others if at not in (named, coloured, units)][:_MAX_DETAILS]
    first = "row" if named is None else heading(columns[named].name)
    places = Places([first, *(heading(columns[at].name) for at in details)], ("place", "places"))
    for number, row in enumerate(table.rows, 1):
        name = f"Row {number:,}" if named is None or row[named] is None else label(category(row[named]), 200)
        value = None if coloured is None else row[coloured]
        unit = None if coloured is None else columns[coloured].unit if units is None else row[units]
        stated = None if labelled is None else row[labelled]
        text = None if labelled is None else _cell(stated, columns[labelled]).removeprefix(ID_PREFIX)
        area_name = None if titled is None or row[titled] is None else name
        cells = [_cell(row[at], columns[at]) for at in details]
        places.add(Place(name, value, unit, cells, text, stated, area_name), row[geometry])
    places.decimals = None if coloured is None else columns[coloured].places
    by = None if coloured is None else heading(columns[coloured].name)
    source = columns[geometry].source
    subject = source.type if source else ", ".join(dict.fromkeys(kind for _, kind in table.snapshots)) or "Places"
    places.unread = table.total - len(table.rows) if table.coverage.complete else None
    title = title or subject + f" by {by}" * bool(by)
    label_by = heading(columns[labelled].name) if label_by and labelled is not None else None
    drawing = draw_places(places, MapRequest(title, notes, by, label_by, table.hints, table.coverage))
    missing = places.unlocated + places.invalid
    message = f"{missing:,} of {places.matched:,} rows have no valid {label(columns[geometry].name)} and are not drawn."
    if coloured is not None:
        drawing.summary["color"]["by"] = columns[coloured].name
    return replace(drawing, hints=[Hint("not_located", message)] * bool(missing) + drawing.hints)


def _without_echoes(table: Table, geometry: int) -> Table:
    """Return the table without the rows that repeat another of the same id without its geometry.

    A history table has such a row for each other attribute that was read together with a position.
    """
    if table.index("id") is None or all(row[geometry] for row in table.rows):
        return table
    rests = [repr(row[:geometry] + row[geometry + 1 :]) for row in table.rows]
    located = {rest for rest, row in zip(rests, table.rows, strict=True) if row[geometry]}
    rows = [row for rest, row in zip(rests, table.rows, strict=True) if row[geometry] or rest not in located]
    return replace(table, rows=rows, total=table.total - len(table.rows) + len(rows))


def _cell(value: Any, column: Column) -> str:
    return cell(value, column.unit, places=column.places)


def _list_columns(table: Table) -> str:
    return f"The statement's columns are {listed((column.name for column in table.columns), 30)}."


def _value_column(table: Table, argument: str, name: str) -> int:
    at = table.index(name)
    if at is None or table.columns[at].kind == "geometry":
        raise invalid(f"{argument}: {quoted(name)} is no column of values. {_list_columns(table)}")
    return at


def _default_label(table: Table) -> int | None:
    """Return the position of the column `name`, or else of the first text but an id that differs in every row."""
    texts = [at for at, column in enumerate(table.columns) if column.kind == "text" and column.name != "id"]
    unique = [at for at in texts if len({row[at] for row in table.rows}) == len(table.rows)]
    return table.index("name") if table.index("name") in texts else next(iter(unique), None)


def _default_colour(table: Table, taken: set[int | None]) -> int | None:
    """Return the position of the first column of numbers, or else of the first with few enough values for a key.

    Ids are such values only if they repeat, as those of the positions on a track do.
    """
    free = [(at, column) for at, column in enumerate(table.columns) if at not in taken]
    numbers = [at for at, column in free if column.kind == "number" and column.name != "id"]
    texts = [
        at
        for at, column in sorted(free, key=lambda each: each[1].name == "id")
        if column.kind in ("text", "boolean")
        and len({row[at] for row in table.rows}) <= min(len(PALETTE), len(table.rows) - (column.name == "id"))
    ]
    return next(iter(numbers + texts), None)
