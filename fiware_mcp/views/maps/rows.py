"""The rows of an SQL statement as a map."""

from dataclasses import replace

from fiware_mcp.analysis.wording import listed, quoted
from fiware_mcp.results import Hint, invalid
from fiware_mcp.sql.table import Table
from fiware_mcp.views.frame import PALETTE, Drawing
from fiware_mcp.views.labels import category, cell, heading, label
from fiware_mcp.views.maps.drawing import Request, draw_places
from fiware_mcp.views.maps.places import Place, Places

_MAX_DETAILS = 6


def map_rows(table: Table, title: str | None, notes: list[str], color_by: str | None, label_by: str | None) -> Drawing:
    """The first geometry column is drawn. Raises a `validation` failure without one, or for an unknown column."""
    columns = table.columns
    geometry = next((at for at, column in enumerate(columns) if column.kind == "geometry"), None)
    if geometry is None:
        raise invalid(f"A map needs a column of geometries, such as location. {_listing(table)}")
    labelled = _named(table, "label_by", label_by) if label_by else _default_label(table)
    coloured = _named(table, "color_by", color_by) if color_by else _default_colour(table, labelled)
    named = table.index("id") if labelled is None else labelled
    units = None if coloured is None else table.index(f"{columns[coloured].name}.unitCode")
    others = [at for at, column in enumerate(columns) if column.kind != "geometry"]
    details = [at for at in others if at not in (named, coloured, units)][:_MAX_DETAILS]
    first = "row" if named is None else heading(columns[named].name)
    places = Places([first, *(heading(columns[at].name) for at in details)], ("place", "places"))
    for number, row in enumerate(table.rows, 1):
        name = f"Row {number:,}" if named is None or row[named] is None else label(category(row[named]), 200)
        value = None if coloured is None else row[coloured]
        unit = None if coloured is None else columns[coloured].unit if units is None else row[units]
        text = None if labelled is None or row[labelled] is None else name
        cells = [cell(row[at], columns[at].unit) for at in details]
        places.add(Place(name, value, unit, cells, text), row[geometry])
    by = None if coloured is None else heading(columns[coloured].name)
    source = columns[geometry].source
    subject = source.type if source else ", ".join(dict.fromkeys(kind for _, kind in table.types)) or "Places"
    drawing = draw_places(places, Request(title or subject + f" by {by}" * bool(by), notes, by, bool(label_by)))
    missing = places.unlocated + places.invalid
    message = f"{missing:,} of {places.matched:,} rows have no valid {label(columns[geometry].name)} and are not drawn."
    if coloured is not None:
        drawing.summary["color"]["by"] = columns[coloured].name
    return replace(drawing, hints=[Hint("not_located", message)] * bool(missing) + drawing.hints)


def _listing(table: Table) -> str:
    return f"The statement's columns are {listed((column.name for column in table.columns), 30)}."


def _named(table: Table, argument: str, name: str) -> int:
    at = table.index(name)
    if at is None or table.columns[at].kind == "geometry":
        raise invalid(f"{argument}: {quoted(name)} is no column of values. {_listing(table)}")
    return at


def _default_label(table: Table) -> int | None:
    """The column `name`, or else the first text but an id that differs in every row."""
    texts = [at for at, column in enumerate(table.columns) if column.kind == "text" and column.name != "id"]
    unique = [at for at in texts if len({row[at] for row in table.rows}) == len(table.rows)]
    return table.index("name") if table.index("name") in texts else next(iter(unique), None)


def _default_colour(table: Table, labelled: int | None) -> int | None:
    """The first column of numbers, or else the first that has few enough values for a key."""
    free = [(at, column) for at, column in enumerate(table.columns) if at != labelled and column.name != "id"]
    numbers = [at for at, column in free if column.kind == "number"]
    texts = [at for at, column in free if column.kind in ("text", "boolean")]
    return next(iter(numbers + [at for at in texts if len({row[at] for row in table.rows}) <= len(PALETTE)]), None)
