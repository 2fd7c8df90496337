"""The tools that draw, and the page in which a host shows what they draw."""

from base64 import b64encode
from typing import Annotated, Any

import anyio.to_thread
from mcp.server import MCPServer
from mcp.server.apps import APP_MIME_TYPE
from mcp.types import ImageContent
from pydantic import Field

from fiware_mcp.analysis.history.request import HistoryRequest
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Json, Result
from fiware_mcp.tools.registry import Call, Effect, Runtime, tool
from fiware_mcp.views import APP_URI, META_KEY
from fiware_mcp.views.tiles import Tiles

_SHOWN_IN_APP = {"ui": {"resourceUri": APP_URI}}


@tool(Effect.READ, meta=_SHOWN_IN_APP)
async def show_map(
    call: Call,
    selection: Selection,
    color_by: Annotated[str | None, Field(description="Attribute path, such as speed; default: the type")] = None,
) -> Result:
    """Show the user a map of the matching entities' points, lines and polygons, with a legend and a scale. You get
    the picture and a summary, with how many matches have no location. For exact values use query_entities.
    """
    from fiware_mcp.views.maps import draw_map

    result, view = await draw_map(call.broker, selection, color_by)
    if tiles := Tiles.of(call.settings):
        view["tiles"] = {"url": tiles.url, "credit": tiles.credit}
    return await _with_view(result, view)


@tool(Effect.READ, meta=_SHOWN_IN_APP)
async def show_chart(call: Call, selection: Selection, request: HistoryRequest) -> Result:
    """Show the user a chart of past readings over time, with a panel for each attribute and unit; lines break where
    readings are missing. The arguments are get_history's. You get the picture and each series' summary and gaps.
    """
    from fiware_mcp.views.charts import draw_chart

    return await _with_view(*await draw_chart(call.broker, selection, request))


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
