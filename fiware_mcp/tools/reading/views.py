"""The tools that draw, and the page in which a host shows what they draw."""

from base64 import b64encode
from dataclasses import asdict
from typing import Annotated, Any, Literal

import anyio.to_thread
from mcp.server import MCPServer
from mcp.server.apps import APP_MIME_TYPE
from mcp.types import ImageContent
from pydantic import Field

from fiware_mcp.analysis.history.request import HistoryRequest
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Json, Result, invalid
from fiware_mcp.sql.statement import OptionalStatement, Sql, Statement
from fiware_mcp.tools.registry import Call, Effect, Runtime, tool
from fiware_mcp.views import APP_URI, META_KEY
from fiware_mcp.views.tiles import Tiles

_SHOWN_IN_APP = {"ui": {"resourceUri": APP_URI}}


@tool(Effect.READ, meta=_SHOWN_IN_APP)
async def show_map(
    call: Call,
    selection: Selection,
    statement: OptionalStatement,
    color_by: Annotated[str | None, Field(description="Attribute path or sql column; default type")] = None,
    label_by: Annotated[str | None, Field(description="Attribute path or sql column; default name")] = None,
    title: str | None = None,
) -> Result:
    """Show the user a map of the matching entities, or of sql's geometry column, such as districts shaded by a total.
    You get the picture and a summary. For exact values use query_entities.
    """
    from fiware_mcp.views.maps.entities import map_entities

    if given := statement.given():
        _refuse("sql takes the place of a selection, so put that in its WHERE", selection)
        result, view = await _draw_statement(call, given, "map", title=title, color_by=color_by, label_by=label_by)
    else:
        _refuse("A map of a selection shows the present; only sql reads history", statement)
        result, view = await map_entities(call.broker, selection, title, color_by, label_by)
    if tiles := Tiles.of(call.settings):
        view["tiles"] = {"url": tiles.url, "credit": tiles.credit}
    return await _with_view(result, view)


@tool(Effect.READ, meta=_SHOWN_IN_APP)
async def show_chart(
    call: Call,
    selection: Selection,
    request: HistoryRequest,
    sql: Sql | None = None,
    kind: Annotated[
        Literal["bar", "line", "scatter"] | None, Field(description="With sql; default line over times, else bar")
    ] = None,
    title: str | None = None,
) -> Result:
    """Show the user a chart: of past readings, with get_history's arguments, or of sql, whose first column runs
    across, while numbers are values and text splits them into series. You get the picture and a summary. For exact
    values use get_history or query_sql.
    """
    from fiware_mcp.views.charts.history import chart_history

    if sql is None:
        if kind not in (None, "line"):
            raise invalid(f"A {kind} chart needs sql, such as SELECT status, count(*) FROM Vehicle GROUP BY 1.")
        return await _with_view(*await chart_history(call.broker, selection, request, title))
    statement = Statement(sql, request.start, request.end, request.attrs, request.timezone)
    _refuse("sql takes the place of a selection, so put that in its WHERE", selection)
    _refuse("sql does its own grouping, ordering and limiting", request, but=asdict(statement))
    return await _with_view(*await _draw_statement(call, statement, kind, title=title))


def _refuse(reason: str, arguments: Any, but: Json | None = None) -> None:
    """An argument that has no effect would leave the caller believing in a picture of something else."""
    defaults = asdict(type(arguments)())
    given = [name for name, value in asdict(arguments).items() if value != defaults[name] and name not in (but or ())]
    if given:
        raise invalid(f"{reason}. Leave out {', '.join(given)}.")


async def _draw_statement(
    call: Call, statement: Statement, show: Literal["bar", "line", "scatter", "map"] | None, **options: str | None
) -> tuple[Result, Json]:
    from fiware_mcp.tools.reading.sql import database
    from fiware_mcp.views.tables import draw_table

    table = await database(call).run(statement)
    drawing = await anyio.to_thread.run_sync(lambda: draw_table(table, show, **options))
    result = Result(drawing.summary, hints=table.hints + drawing.hints, coverage=table.coverage, as_of=table.as_of)
    return result, drawing.view


async def _with_view(result: Result, view: Json) -> Result:
    from fiware_mcp.views import render

    picture = await anyio.to_thread.run_sync(render.png, view)
    result.blocks.append(ImageContent(type="image", data=b64encode(picture).decode(), mime_type="image/png"))
    result.meta = {META_KEY: view}
    return result


def install(server: MCPServer[Any], runtime: Runtime) -> None:
    tiles = Tiles.of(runtime.settings)
    ui = {"prefersBorder": True, **({"csp": {"resourceDomains": [tiles.origin]}} if tiles else {})}

    @server.resource(APP_URI, mime_type=APP_MIME_TYPE, meta={"ui": ui})
    def view() -> str:
        """The page that draws the results of show_map and show_chart."""
        from fiware_mcp.views import render

        return render.page()
