"""A view as a picture and as a page. These block, so a server calls them in a thread."""

import json
import textwrap
from base64 import b64encode
from functools import cache
from importlib.resources import files
from io import BytesIO

import vl_convert
from PIL import Image

from fiware_mcp import __version__
from fiware_mcp.results import Json, compact
from fiware_mcp.toolsets.views.frame import PAPER_WIDTH

_PNG_SCALE = 1.5
# A picture in a result gives up some of its shades if it is larger than this.
_SMALL_BYTES = 30_000
# A drawing of many thousands of marks is smaller, and prints faster, as pixels.
_MAX_SVG_BYTES = 1_000_000
_SCRIPTS = ("gestures.js", "tiles.js", "layers.js", "values.js", "sorting.js", "table.js", "view.js", "host.js")


def png(view: Json) -> bytes:
    """Return the view's picture as a PNG for a file. It has no base map, and the renderer may fetch nothing."""
    return _pixels(_titled(view), _PNG_SCALE)


def small_png(view: Json) -> bytes:
    """Return the view's picture as a PNG for a result, with fewer pixels and a palette.

    Some hosts pass it to the model as text, where it costs about a token for each byte.
    """
    picture = _pixels(_titled(view), 1)
    rich = _with_palette(picture, 256)
    return rich if len(rich) <= _SMALL_BYTES else _with_palette(picture, 64)


def svg(view: Json) -> str:
    """Return the view's picture as SVG, without its title and notes."""
    return vl_convert.vega_to_svg(compact(view["spec"]), allowed_base_urls=[])


def data_urls(view: Json, width: int) -> list[str]:
    """Return the picture, laid out for that width, as a `data:` URL for each sheet of paper that it takes.

    Each is SVG or, if that is large, a PNG. It has no title, notes or key, which a document sets as text.
    """
    urls = []
    for sheet in view["sheets"] or [view["spec"]]:
        signals = [each | {"value": width} if each["name"] == "outer" else each for each in sheet["signals"]]
        legends = [each for each in sheet["legends"] if each.get("name") != "key"]
        spec = sheet | {"width": width, "signals": signals, "legends": legends}
        content, kind = svg({"spec": spec}).encode(), "svg+xml"
        if len(content) > _MAX_SVG_BYTES:
            content, kind = _with_palette(_pixels(spec, 2.5), 256), "png"
        urls.append(f"data:image/{kind};base64,{b64encode(content).decode()}")
    return urls


def _with_palette(picture: bytes, colours: int) -> bytes:
    file = BytesIO()
    Image.open(BytesIO(picture)).convert("RGB").quantize(colours, Image.Quantize.FASTOCTREE).save(
        file, "PNG", optimize=True
    )
    return file.getvalue()


def _pixels(spec: Json, scale: float) -> bytes:
    return vl_convert.vega_to_png(compact(spec), scale=scale, allowed_base_urls=[])


def _titled(view: Json) -> Json:
    """Return the view's specification with its title, notes and caveats, which a page would set as text."""
    notes = [*view["notes"], *(f"Note: {caveat}" for caveat in view["caveats"])]
    lines = [line for each in notes for line in textwrap.wrap(each, 116)]
    title = {"text": textwrap.wrap(view["title"], 78), "subtitle": lines or None, "anchor": "start", "fontSize": 16}
    return {**view["spec"], "title": title | {"offset": 12}}


def page(view: Json | None = None) -> str:
    """Return a self-contained, interactive HTML page that shows the view.

    Without a view it is the MCP App, which is sent one by its host.
    """
    given = json.dumps({"view": view, "version": __version__, "paper": PAPER_WIDTH}, separators=(",", ":"))
    before, after = _template()
    # Stored text must not be able to close the script element.
    return before + given.replace("<", "\\u003c") + after


@cache
def _template() -> tuple[str, str]:
    """Return the page's HTML, with its scripts, as the parts before and after the view."""
    own = files(__package__) / "page"
    before, after = own.joinpath("page.html").read_text("utf-8").split("/*given*/")
    scripts = [own.joinpath(name).read_text("utf-8") for name in _SCRIPTS]
    bundle = vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;")
    return before, after.replace("/*scripts*/", "".join(scripts)).replace("/*vega*/", bundle)
