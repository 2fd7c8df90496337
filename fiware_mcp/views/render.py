"""A view as a picture and as a page. These block, so a server calls them in a thread."""

import json
from functools import cache
from importlib.resources import files

import vl_convert

from fiware_mcp import __version__
from fiware_mcp.results import Json, compact

_PNG_SCALE = 1.5
_SCRIPTS = ("gestures.js", "tiles.js", "layers.js", "values.js", "view.js", "host.js")


def png(view: Json) -> bytes:
    """The specification holds all its data and no base map, and the renderer may fetch nothing."""
    return vl_convert.vega_to_png(compact(view["spec"]), scale=_PNG_SCALE, allowed_base_urls=[])


def svg(view: Json) -> str:
    """The picture without its title and notes, for a document that sets those as text."""
    spec = {name: member for name, member in view["spec"].items() if name != "title"}
    return vl_convert.vega_to_svg(compact(spec), allowed_base_urls=[])


def page(view: Json | None = None) -> str:
    """One self-contained document. Without a view it is the MCP App, which is sent one by its host."""
    given = json.dumps({"view": view, "version": __version__}, separators=(",", ":"))
    before, after = _template()
    # Stored text must not be able to close the script element.
    return before + given.replace("<", "\\u003c") + after


@cache
def _template() -> tuple[str, str]:
    own = files(__package__) / "page"
    before, after = own.joinpath("page.html").read_text("utf-8").split("/*given*/")
    scripts = [own.joinpath(name).read_text("utf-8") for name in _SCRIPTS]
    bundle = vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;")
    return before, after.replace("/*scripts*/", "".join(scripts)).replace("/*vega*/", bundle)
