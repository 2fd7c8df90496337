"""The rows of an SQL statement as a chart or a map."""

from dataclasses import replace
from typing import Literal

from fiware_mcp.ngsi.units import SYMBOLS
from fiware_mcp.registry import percentages
from fiware_mcp.registry.percentages import PERCENT
from fiware_mcp.results import Hint
from fiware_mcp.toolsets.sql.table import Column, Table
from fiware_mcp.toolsets.views import frame
from fiware_mcp.toolsets.views.charts.roles import unit_columns
from fiware_mcp.toolsets.views.charts.rows import chart_rows
from fiware_mcp.toolsets.views.frame import Drawing
from fiware_mcp.toolsets.views.labels import fixed_places
from fiware_mcp.toolsets.views.maps.rows import map_rows


def draw_table(
    table: Table,
    show: Literal["bar", "line", "scatter", "map"] | None,
    title: str | None = None,
    color_by: str | None = None,
    label_by: str | None = None,
) -> Drawing:
    """Draw the table as the chart or map that `show` names, or else as the chart that suits its first column.

    The table's own hints become the view's caveats, and are not among the drawing's hints.

    Raises:
        Failure: if the columns cannot make that picture.
    """
    if not table.rows:
        hints = [] if table.hints else [Hint("no_rows", "The statement gives no rows, so there is nothing to draw.")]
        empty = frame.view(
            "map" if show == "map" else "chart", title or "No rows", [], None, table.hints + hints, table.coverage
        )
        return Drawing(empty, {"rows": 0, "drawn": 0}, hints)
    hints = scale_hints(table)
    columns = [
        replace(_with_stated_unit(column), places=fixed_places(column, (row[at] for row in table.rows)))
        for at, column in enumerate(table.columns)
    ]
    table = replace(table, columns=columns, hints=table.hints + hints)
    cut = f"Cut: only the first {len(table.rows):,} of {table.total:,} rows were read"
    notes = [cut] * table.cut
    if show == "map":
        drawing = map_rows(table, title, notes, color_by, label_by)
    else:
        drawing = chart_rows(table, show, title, notes)
    hints += [Hint("view_cut", f"{cut}. Narrow the statement, or group its rows.")] * table.cut
    return replace(drawing, hints=hints + drawing.hints)


def scale_hints(table: Table) -> list[Hint]:
    """Return a hint if the percentages of a column, or of one attribute in a table of readings, may be shares of 1."""
    numbers = [at for at, column in enumerate(table.columns) if column.kind == "number"]
    units, attribute = unit_columns(table, numbers), table.index("attribute")
    instances = [
        {table.columns[at].name if attribute is None else str(row[attribute]): {"unitCode": PERCENT, "value": row[at]}}
        for at in numbers
        for row in table.rows
        if (row[units[at]] if at in units else table.columns[at].unit) == PERCENT
    ]
    return percentages.scale_hints(instances)


def _with_stated_unit(column: Column) -> Column:
    """Return the column with the unit that its name states, as `faulty (%)` does.

    SQL cannot know the unit of a share or of a converted value.
    """
    stated = (code for code, symbol in SYMBOLS.items() if column.name.endswith(f" ({symbol})"))
    return replace(column, unit=next(stated, column.unit))
