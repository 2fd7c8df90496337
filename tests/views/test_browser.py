"""The MCP App in Chromium, behind the official host bridge and under the default content security policy."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from pyproj import Geod

from fiware_mcp.views.save import save
from tests.support import needs, prop
from tests.views.drawing import MARKUP, crowd, readings, serving, shape, thing

HOST = Path(__file__).parent / "host"
PAIR = [thing(1, 10, 60, name=prop("West"), speed=prop(5, unitCode="KMH")), thing(2, 10.02, 60, name=prop(MARKUP))]
VIEW = "document.getElementById('view').vega"
QUIET = {"requests": [], "errors": []}


class Browser:
    def __init__(self, process):
        self.process = process

    def __call__(self, *command):
        print(json.dumps(command), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        assert "error" not in answer, answer["error"]
        return answer["value"]

    async def open(self, client, tool, arguments, theme="light", **options):
        """As a host does: find the tool's page, read it, and hand it the result."""
        declared = next(each for each in (await client.list_tools()).tools if each.name == tool)
        (page,) = (await client.read_resource(declared.meta["ui"]["resourceUri"])).contents
        result = (await client.call_tool(tool, arguments)).model_dump(mode="json", by_alias=True, exclude_none=True)
        given = {"html": page.text, "csp": page.meta["ui"].get("csp"), "input": arguments, "result": result}
        self("open", given | {"theme": theme, **options})

    async def map(self, entities, settings=None, **arguments):
        async with serving(entities, **settings or {}) as client:
            await self.open(client, "show_map", {"type": "Thing", **arguments})

    def signal(self, name):
        return self("inApp", f"{VIEW}.signal('{name}')")

    def drawn(self, kind):
        """The centre, on the page, of each of the data's marks of that kind."""
        return self(
            "inApp",
            f"""(() => {{
                const view = {VIEW}, [x, y] = view.origin(), found = [];
                const visit = (mark, x, y) => mark.items.forEach((item) => {{
                    const {{x1, x2, y1, y2}} = item.bounds;
                    const centre = mark.marktype === 'shape' ? [(x1 + x2) / 2, (y1 + y2) / 2] : [item.x, item.y];
                    if (mark.marktype === '{kind}' && mark.role === 'mark') found.push([x + centre[0], y + centre[1]]);
                    item.items?.forEach((inner) => visit(inner, x + (item.x || 0), y + (item.y || 0)));
                }});
                visit(view.scenegraph().root, x + view.padding().left, y + view.padding().top);
                return found;
            }})()""",
        )

    def tip_at(self, x, y):
        self("hover", x, y)
        return self("inApp", "tip.hidden ? null : [...tip.children].map((each) => each.textContent)")

    def pixel(self, x, y):
        read = f"document.querySelector('canvas').getContext('2d').getImageData({x}, {y}, 1, 1).data"
        return self("inApp", f"[...{read}].slice(0, 3)")


@pytest.fixture(scope="module")
def browser():
    chromium = needs(shutil.which("chromium") or shutil.which("google-chrome"), "Chromium")
    needs(shutil.which("node") and (HOST / "node_modules").is_dir(), "Node, and npm install in tests/views/host")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "encoding": "utf-8"}
    with subprocess.Popen(["node", "drive.js", chromium], cwd=HOST, **pipes) as process:
        yield Browser(process)
        process.stdin.close()


async def test_hover_shows_stored_text_as_text_and_nothing_is_fetched(browser):
    await browser.map(PAIR, color_by="speed")
    west, east = browser.drawn("symbol")
    assert browser.tip_at(*west) == ["West", "id", "urn:ngsi-ld:Thing:1", "type", "Thing", "speed", "5 km/h"]
    assert browser.tip_at(*east)[0] == MARKUP.replace("\x01", " ")
    assert browser.tip_at(east[0], east[1] + 50) is None
    assert browser("seen") == QUIET


async def test_a_map_follows_the_pointer_and_zooms_around_it(browser):
    await browser.map(PAIR)
    start = (x, y), _ = browser.drawn("symbol")
    browser("hover", x, y)
    browser("wheel", -250)
    assert browser.signal("zoom") == 1  # Until the view is clicked, the wheel scrolls the chat.
    browser("drag", 300, 200, 380, 240)
    assert browser.drawn("symbol")[0] == pytest.approx([x + 80, y + 40], abs=1)
    browser("hover", x + 80, y + 40)
    browser("wheel", -250)
    assert browser.signal("zoom") == pytest.approx(2)
    assert browser.drawn("symbol")[0] == pytest.approx([x + 80, y + 40], abs=1.5)
    browser("press", "-")
    assert browser.signal("zoom") == pytest.approx(1)
    browser("click", "#reset")
    assert browser.drawn("symbol") == start


@pytest.mark.parametrize("latitude", [0, 60, -78])
async def test_the_scale_bar_is_true_at_every_zoom(browser, latitude):
    await browser.map([thing(1, 10, latitude), thing(2, 10.02, latitude)])
    metres = Geod(ellps="WGS84").inv(10, latitude, 10.02, latitude)[2]
    for _ in range(2):
        (west, _), (east, _) = browser.drawn("symbol")
        measured = (east - west) / browser.signal("barPixels") * browser.signal("barMetres")
        assert measured == pytest.approx(metres, rel=0.001)
        browser("click", "#in")


@pytest.mark.parametrize("outer", [1, -1])
@pytest.mark.parametrize("inner", [1, -1])
async def test_a_polygon_and_its_hole_show_whichever_way_they_wind(browser, outer, inner):
    def square(half):
        return [[-half, -half], [half, -half], [half, half], [-half, half], [-half, -half]]

    await browser.map([shape(1, "Polygon", [square(1)[::outer], square(0.4)[::inner]])])
    ((x, y),) = browser.drawn("shape")
    hole, ring, outside = (browser.pixel(x + offset, y + 25) for offset in (25, 140, 290))
    assert hole == outside != ring


async def test_the_hosts_theme_and_width_are_followed(browser):
    async with serving(PAIR) as client:
        await browser.open(client, "show_map", {"type": "Thing"}, theme="dark")
    assert max(browser.pixel(2, 2)) < 50
    browser("inHost", "bridge.setHostContext({theme: 'light'})")
    assert browser.pixel(2, 2) == [255, 255, 255]
    browser("resize", 360)
    assert browser("inApp", "document.querySelector('canvas').width") == 360
    assert browser("inHost", "document.querySelector('iframe').offsetHeight") > browser.signal("height")
    assert browser("inHost", "bridge.teardownResource({})") == {}


async def test_5000_entities_pan_and_answer_a_hover(browser):
    await browser.map(crowd(5_000), color_by="speed")
    before = browser.drawn("symbol")
    browser("drag", 300, 200, 320, 200)
    after = browser.drawn("symbol")
    assert (len(after), after[-1][0]) == (5_000, pytest.approx(before[-1][0] + 20))
    assert browser.tip_at(*after[2_500])[0].startswith("Thing ")
    assert browser("seen") == QUIET


async def test_a_base_map_is_loaded_from_the_operators_address_alone(browser):
    await browser.map([thing(1, 13.405, 52.52)], {"tile_url": "https://{s}.tiles.test/{z}/{x}/{y}.png?key=k"})
    seen = browser("seen")
    assert "https://a.tiles.test/18/140833/85971.png?key=k" in seen["requests"]
    assert all(url.startswith("https://a.tiles.test/18/") for url in seen["requests"])
    assert seen["errors"] == []
    ((x, y),), side = browser.drawn("symbol"), browser.signal("tile") * browser.signal("k")
    corner = [x - 0.2231 * side, y - 0.4777 * side]  # By the tile formula, the point is at 140833.2231, 85971.4777.
    assert pytest.approx(corner, abs=0.5) in browser.drawn("image")
    assert browser.tip_at(x, y)
    with pytest.raises(AssertionError, match="tainted"):  # So a tile was really painted.
        browser.pixel(x, y)


async def test_a_chart_shows_values_and_zooms_in_time(browser):
    async with serving(history={"urn:a:1": {"heat": readings({0: 1, 1: 4.5, 2: 2, 3: 3})}}) as client:
        await browser.open(client, "show_chart", {"type": "Thing", "timezone": "Europe/Berlin"})
    first, second, *_ = browser.drawn("symbol")
    assert browser.tip_at(*second) == ["urn:a:1", "time", "2025-03-01T02:00:00+01:00", "value", "4.5 °C"]
    browser("click", "#in")
    wider = browser.drawn("symbol")
    assert (wider[1][0] - wider[0][0], wider[1][1]) == pytest.approx((2 * (second[0] - first[0]), second[1]), abs=1)
    assert browser("seen") == QUIET


async def test_a_failure_is_shown_in_words(browser):
    await browser.map(PAIR, georel="near")
    assert "needs all three" in browser("inApp", "document.body.innerText")


async def test_a_saved_page_needs_no_host_and_keeps_text_as_text(browser, tmp_path):
    async with serving(PAIR) as client:
        save(await client.call_tool("show_map", {"type": "Thing", "color_by": "name"}), tmp_path / "map.html")
    browser("openFile", {"html": (tmp_path / "map.html").read_text("utf-8")})
    assert browser.tip_at(*browser.drawn("symbol")[1])[0] == MARKUP.replace("\x01", " ")
    assert (browser("inApp", "document.images.length"), browser("seen")) == (0, QUIET)
