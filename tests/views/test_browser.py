"""The MCP App in Chromium, behind the official host bridge and under the default content security policy."""

import pytest
from pyproj import Geod

from fiware_mcp.views.save import save
from tests.support import prop
from tests.views.browser import launched
from tests.views.drawing import MARKUP, crowd, readings, serving, shape, thing

PAIR = [thing(1, 10, 60, name=prop("West"), speed=prop(5, unitCode="KMH")), thing(2, 10.02, 60, name=prop(MARKUP))]
QUIET = {"requests": [], "errors": []}


@pytest.fixture(scope="module")
def browser():
    with launched() as browser:
        yield browser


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


async def test_a_large_map_moves_as_a_picture_to_where_it_is_then_drawn(browser):
    await browser.map(crowd(600))
    browser("drag", 300, 200, 340, 220)
    browser("press", "+")
    before, metres = browser.drawn("symbol")[300], browser.signal("barMetres")
    moving = browser(
        "inApp",
        """new Promise((resolve) => {
            const [picture, labels] = document.querySelector('.layers').children;
            const box = () => picture.getBoundingClientRect().toJSON(), from = box();
            const look = () => [from, box(), picture.vega.signal('zoom'), labels.vega.signal('barMetres')];
            new MutationObserver(() => resolve(look())).observe(picture, {attributeFilter: ['style']});
            for (const key of ['ArrowLeft', '+', 'ArrowDown']) view.dispatchEvent(new KeyboardEvent('keydown', {key}));
        })""",
    )
    start, moved, drawn_zoom, moving_metres = moving
    assert (drawn_zoom, moved["width"]) == (2, 2 * start["width"])
    assert moving_metres == browser.signal("barMetres") < metres
    expected = [moved[axis] + 2 * (at - start[axis]) for axis, at in zip("xy", before, strict=True)]
    assert browser.drawn("symbol")[300] == pytest.approx(expected, abs=0.5)
    browser("inHost", "bridge.setHostContext({theme: 'dark'})")
    themes = "[...document.querySelectorAll('canvas')].map((each) => each.parentNode.vega.signal('dark'))"
    assert (browser("inApp", themes), browser("seen")) == ([True] * 3, QUIET)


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


async def test_a_reading_too_crowded_for_a_dot_still_answers_a_hover_beside_it(browser):
    by_hour = {hour: 9 if hour == 100 else 1 for hour in range(200)}
    async with serving(history={"urn:a:1": {"heat": readings(by_hour)}}) as client:
        await browser.open(client, "show_chart", {"type": "Thing"})
    x, y = browser.drawn("symbol")[100]
    assert browser.tip_at(x + 6, y)[-1] == "9 °C"


async def test_entities_in_the_same_state_do_not_hide_each_other(browser):
    async with serving(history={f"urn:a:{n}": {"state": readings({0: "on"})} for n in range(3)}) as client:
        await browser.open(client, "show_chart", {"type": "Thing"})
    heights = [y for _, y in browser.drawn("symbol")]
    assert [y - heights[0] for y in heights] == pytest.approx([0, 8, 16])


async def test_a_failure_is_shown_in_words(browser):
    await browser.map(PAIR, georel="near")
    assert "needs all three" in browser("inApp", "document.body.innerText")


async def test_a_saved_page_needs_no_host_and_keeps_text_as_text(browser, tmp_path):
    async with serving(PAIR) as client:
        save(await client.call_tool("show_map", {"type": "Thing", "color_by": "name"}), tmp_path / "map.html")
    browser("openFile", {"html": (tmp_path / "map.html").read_text("utf-8")})
    assert browser.tip_at(*browser.drawn("symbol")[1])[0] == MARKUP.replace("\x01", " ")
    assert (browser("inApp", "document.images.length"), browser("seen")) == (0, QUIET)
