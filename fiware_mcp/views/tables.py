"""The rows of an SQL statement as a chart or a map."""

from dataclasses import replace
from typing import Literal

from fiware_mcp.ngsi.units import SYMBOLS
from fiware_mcp.results import Hint
from fiware_mcp.sql.table import Column, Table
from fiware_mcp.views import frame
from fiware_mcp.views.charts.rows import chart_rows
from fiware_mcp.views.frame import Drawing
from fiware_mcp.views.maps.rows import map_rows


def draw_table(
    table: Table,
    show: Literal["bar", "line", "scatter", "map"] | None,
    title: str | None = None,
    color_by: str | None = None,
    label_by: str | None = None,
) -> Drawing:
    """Without `show` it is the chart that suits the first column. The table's own hints are not passed on.

    Raises:
        Failure: if the columns cannot make that picture.
    """
    if not table.rows:
        hints = [] if table.hints else [Hint("no_rows", "The statement gives no rows, so there is nothing to draw.")]
        empty = frame.view("map" if show == "map" else "chart", title or "No rows", [], None, table.hints + hints)
        return Drawing(empty, {"rows": 0, "drawn": 0}, hints)
    table = replace(table, columns=list(map(_with_stated_unit, table.columns)))
    cut = f"Cut: only the first {len(table.rows):,} of {table.total:,} rows were read"
    notes = [cut] * table.cut + ["Incomplete: not all the data could be read"] * (not table.coverage.complete)
    if show == "map":
        drawing = map_rows(table, title, notes, color_by, label_by)
    else:
        drawing = chart_rows(table, show, title, notes)
    hints = [Hint("view_cut", f"{cut}. Narrow the statement, or group its rows.")] * table.cut
    return replace(drawing, hints=hints + drawing.hints)


def _with_stated_unit(column: Column) -> Column:
    """SQL cannot know the unit of a share or of a converted value, but a name such as `faulty (%)` tells it."""
    stated = (code for code, symbol in SYMBOLS.items() if column.name.endswith(f" ({symbol})"))
    return replace(column, unit=next(stated, column.unit))
