"""The tools that draw, and the page in which a host shows what they draw."""

from base64 import b64encode
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import anyio.to_thread
from mcp.server import MCPServer
from mcp.server.apps import APP_MIME_TYPE, Apps
from mcp.types import ImageContent
from pydantic import Field

from fiware_mcp.config import Settings, SettingsError
from fiware_mcp.core.at import At, as_of
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.registry.tool import Call, Effect, Runtime, tool
from fiware_mcp.results import Json, Result, invalid
from fiware_mcp.toolsets.history.request import HistoryRequest
from fiware_mcp.toolsets.sql.statement import OptionalStatement, Sql, Statement
from fiware_mcp.toolsets.views import APP_URI, META_KEY

_SHOWN_IN_APP = {"ui": {"resourceUri": APP_URI}}
_SQL_SELECTS = "sql takes the place of a selection, so put that in its WHERE"


@dataclass(frozen=True)
class Tiles:
    """The operator's base map, which the viewer's browser loads. The server never does."""

    url: str
    credit: str
    origin: str

    @classmethod
    def of(cls, settings: Settings) -> "Tiles | None":
        """Return the configured base map, or None if there is none. A malformed URL raises `SettingsError`."""
        if settings.tile_url is None:
            return None
        # One subdomain is enough, and keeps the content security policy to one origin.
        url = settings.tile_url.replace("{s}", "a").replace("{r}", "")
        parts = urlsplit(url)
        if any(url.count(name) != 1 for name in ("{z}", "{x}", "{y}")) or set(parts.netloc) & set("{@*;,'"):
            raise SettingsError("NGSI_LD_TILE_URL: must have a plain host, and then {z}, {x} and {y} once each")
        return cls(url, settings.tile_attribution or f"Base map: {parts.hostname}", f"{parts.scheme}://{parts.netloc}")


@tool(Effect.READ, meta=_SHOWN_IN_APP)
async def show_map(
    call: Call,
    selection: Selection,
    statement: OptionalStatement,
    color_by: Annotated[str | None, Field(description="Attribute path or sql column; default type")] = None,
    label_by: Annotated[str | None, Field(description="Attribute path or sql column; default name")] = None,
    title: str | None = None,
    at: At = None,
) -> Result:
    """Show the user a map of the matching entities, or of sql's geometry column, such as districts shaded by a total.
    You get a summary. For exact values use query_entities.
    """
    from fiware_mcp.toolsets.history.question import parse_zone
    from fiware_mcp.toolsets.views.labels import cell
    from fiware_mcp.toolsets.views.maps.entities import map_entities

    if given := statement.given():
        _refuse_unused(_SQL_SELECTS, selection)
        result, view = await _draw_statement(call, given, "map", at, title=title, color_by=color_by, label_by=label_by)
    else:
        _refuse_unused("A map of a selection shows one moment, which at chooses; only sql reads history", statement)
        result, view = await map_entities(as_of(call.broker, at), selection, title, color_by, label_by)
    if at is not None and result.as_of:
        zone = parse_zone(statement.timezone)
        moment = datetime.fromisoformat(result.as_of).astimezone(zone)
        view["notes"].insert(0, f"As it was at {cell(moment.replace(microsecond=0))}")
    if tiles := Tiles.of(call.settings):
        view["tiles"] = {"url": tiles.url, "credit": tiles.credit}
    return await _with_view(call, result, view)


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
    """Show the user a chart: of the selection's past readings, or of sql, whose first column runs across, while
    numbers are values and text splits them into series. For readings, the arguments are get_history's. You get a
    summary. For exact values use get_history or query_sql.
    """
    from fiware_mcp.toolsets.views.charts.history import chart_history

    if sql is None:
        if kind not in (None, "line"):
            raise invalid(f"A {kind} chart needs sql, such as SELECT status, count(*) FROM Vehicle GROUP BY 1.")
        return await _with_view(call, *await chart_history(call.broker, selection, request, title))
    statement = Statement(sql, request.start, request.end, request.attrs, request.timezone, request.period)
    statement = replace(statement, threshold=request.threshold, max_gap=request.max_gap)
    _refuse_unused(_SQL_SELECTS, selection)
    _refuse_unused("sql does its own grouping, ordering and limiting", request, but=asdict(statement))
    return await _with_view(call, *await _draw_statement(call, statement, kind, None, title=title))


def _refuse_unused(reason: str, arguments: Any, but: Json | None = None) -> None:
    """Fail if an argument is given, other than those in `but`, that would have no effect.

    It would leave the caller believing in a picture of something else.
    """
    defaults = asdict(Selection() if isinstance(arguments, Selection) else type(arguments)())
    given = [name for name, value in defaults.items() if getattr(arguments, name) != value and name not in (but or ())]
    if given:
        raise invalid(f"{reason}. Leave out {', '.join(given)}.")


async def _draw_statement(
    call: Call,
    statement: Statement,
    show: Literal["bar", "line", "scatter", "map"] | None,
    at: str | None,
    **options: str | None,
) -> tuple[Result, Json]:
    from fiware_mcp.toolsets.sql.tools import database
    from fiware_mcp.toolsets.views.tables import draw_table

    table = await database(call).run(statement, at=at)
    drawing = await anyio.to_thread.run_sync(lambda: draw_table(table, show, **options))
    result = Result(drawing.summary, hints=table.hints + drawing.hints, coverage=table.coverage, as_of=table.as_of)
    return result, drawing.view


async def _with_view(call: Call, result: Result, view: Json) -> Result:
    """Return the result with the view in `_meta`, and its PNG as a block unless pictures are turned off."""
    from fiware_mcp.toolsets.views import caveats, render

    view["caveats"] += caveats.on_restriction(call.settings, [call.broker.connection.name])
    if call.settings.pictures:
        picture = await anyio.to_thread.run_sync(render.small_png, view)
        result.blocks.append(ImageContent(type="image", data=b64encode(picture).decode(), mime_type="image/png"))
    result.meta = {META_KEY: view}
    return result


def install(server: MCPServer[Any], runtime: Runtime) -> None:
    """Add the resource that holds the page in which a host shows maps and charts."""
    tiles = Tiles.of(runtime.settings)
    ui = {"prefersBorder": True, **({"csp": {"resourceDomains": [tiles.origin]}} if tiles else {})}

    @server.resource(APP_URI, mime_type=APP_MIME_TYPE, meta={"ui": ui})
    def view() -> str:
        """The page that draws the results of show_map and show_chart."""
        from fiware_mcp.toolsets.views import render

        return render.page()


def extensions() -> list[Apps]:
    """Return the extension by which a host shows maps and charts as pages."""
    return [Apps()]
