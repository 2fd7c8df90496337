"""The MCP App in Chromium, behind the official host bridge and under the default content security policy."""

from datetime import UTC, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pdfplumber
import pytest
from pyproj import Geod

from fiware_mcp.toolsets.views.save import save
from fiware_mcp.toolsets.views.tables import draw_table
from tests.support import prop
from tests.toolsets.views.browser import VIEW, launched, tile_server
from tests.toolsets.views.drawing import MARKUP, crowd, readings, serving, shape, square, table, thing

PAIR = [thing(1, 10, 60, name=prop("West"), speed=prop(5, unitCode="KMH")), thing(2, 10.02, 60, name=prop(MARKUP))]
QUIET = {"requests": [], "errors": []}
PHONE = {"width": 360, "touch": True}
CUT_OFF = """[...document.querySelectorAll('h1, p, button, canvas, #tip')]
    .filter((each) => each.getBoundingClientRect().right > innerWidth || each.scrollWidth > each.clientWidth)
    .map((each) => each.outerHTML)"""


@pytest.fixture(scope="module")
def browser():
    with launched() as browser:
        yield browser


@pytest.fixture(scope="module")
def tiles():
    with tile_server() as url:
        yield url


async def test_hover_shows_stored_text_as_text_and_nothing_is_fetched(browser):
    await browser.map(PAIR, color_by="speed")
    west, east = sorted(browser.drawn("symbol"))
    assert browser.tip_at(*west) == ["West", "speed", "5 km/h", "id", "urn:ngsi-ld:Thing:1", "type", "Thing"]
    assert browser.tip_at(*east)[0] == MARKUP.removesuffix("\x01")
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


@pytest.mark.parametrize("latitude", [0, -78])
async def test_the_scale_bar_is_true_at_every_zoom(browser, latitude):
    await browser.map([thing(1, 10, latitude), thing(2, 10.02, latitude)])
    metres = Geod(ellps="WGS84").inv(10, latitude, 10.02, latitude)[2]
    for _ in range(2):
        (west, _), (east, _) = browser.drawn("symbol")
        measured = (east - west) / browser.signal("barPixels") * browser.signal("barMetres")
        assert measured == pytest.approx(metres, rel=0.001)
        browser("click", "#in")


@pytest.mark.parametrize(("outer", "inner"), [(1, 1), (-1, -1)])
async def test_a_polygon_and_its_hole_show_whichever_way_they_wind(browser, outer, inner):
    def ring(half):
        return [[-half, -half], [half, -half], [half, half], [-half, half], [-half, -half]]

    await browser.map([shape(1, "Polygon", [ring(1)[::outer], ring(0.4)[::inner]])])
    ((x, y),) = browser.drawn("shape")
    hole, area, outside = (browser.pixel(x + offset, y + 25) for offset in (25, 140, 290))
    assert hole == outside != area


async def test_the_hosts_theme_and_width_are_followed(browser):
    async with serving(PAIR) as client:
        await browser.open(client, "show_map", {"type": "Thing"}, theme="dark")
    assert max(browser.pixel(2, 200)) < 50
    browser("inHost", "bridge.setHostContext({theme: 'light'})")
    assert browser.pixel(2, 200) == [255, 255, 255]
    browser("resize", 360)
    assert browser("inApp", "document.querySelector('canvas').width") == 360
    assert browser("inHost", "document.querySelector('iframe').offsetHeight") > browser.signal("height")
    assert browser("inHost", "bridge.teardownResource({})") == {}


async def test_thousands_of_entities_pan_and_answer_a_hover(browser):
    await browser.map(crowd(2_000), color_by="speed")
    before = browser.drawn("symbol")
    browser("drag", 300, 200, 320, 200)
    after = browser.drawn("symbol")
    assert (len(after), after[-1][0]) == (2_000, pytest.approx(before[-1][0] + 20))
    assert browser.tip_at(*after[1_000])[0].startswith("Thing ")
    assert browser("seen") == QUIET


async def test_a_large_map_moves_as_a_picture_to_where_it_is_then_drawn(browser):
    await browser.map(crowd(600))
    browser("drag", 300, 200, 340, 220)
    browser("press", "+")
    before, metres = browser.drawn("symbol")[300], browser.signal("barMetres")
    moving = browser(
        "inApp",
        """new Promise((resolve) => {
            const picture = document.querySelector('.data');
            const box = () => picture.getBoundingClientRect().toJSON(), from = box();
            const look = () => [from, box(), picture.vega.signal('zoom'), view.vega.signal('barMetres')];
            new MutationObserver(() => resolve(look())).observe(picture, {attributeFilter: ['style']});
            const press = (key) => controls.dispatchEvent(new KeyboardEvent('keydown', {key}));
            ['ArrowLeft', '+', 'ArrowDown'].forEach(press);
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


async def test_a_base_map_is_loaded_from_the_operators_address_alone(browser, tiles):
    await browser.map([thing(1, 13.405, 52.52)], {"tile_url": tiles + "/good/{z}/{x}/{y}.png?key=k"})
    browser("until", "[...document.images].every((image) => image.naturalWidth)")
    seen = browser("seen")
    assert all(url.startswith(f"{tiles}/good/18/") for url in seen["requests"])
    ((x, y),) = browser.drawn("symbol")
    box = browser("inApp", "document.querySelector('img[src$=\"/140833/85971.png?key=k\"]').getBoundingClientRect()")
    side = box["width"] - 0.5
    # By the tile formula, the point is at 140833.2231, 85971.4777.
    assert [box["x"] + 0.2231 * side, box["y"] + 0.4777 * side] == pytest.approx([x, y], abs=0.5)
    assert browser("inApp", "credit.innerText") == "Base map: 127.0.0.1"
    assert [error for error in seen["errors"] if not error.startswith("Mixed Content")] == []  # The mock has no TLS.


@pytest.mark.parametrize("server", ["failing", "hanging"])
async def test_a_map_works_without_its_tiles(browser, tiles, server):
    await browser.map(PAIR, {"tile_url": f"{tiles}/{server}/{{z}}/{{x}}/{{y}}.png"}, color_by="speed")
    if server == "failing":
        browser("until", "credit.innerText.includes('could not be loaded')")
    browser("drag", 300, 200, 320, 210)
    x, y = min(browser.drawn("symbol"))
    assert (browser.pixel(x, y), browser.tip_at(x, y)[0]) == ([0x3B, 0x6F, 0xD4], "West")
    text = browser("inApp", "document.body.innerText")
    assert all(part in text for part in ("Thing by speed", "2 entities", "5 (1)"))
    assert browser("seen")["requests"]


async def test_entities_at_one_position_each_show_and_close_ones_return_to_their_place(browser):
    stack = [thing(n, 7, 50, fill=prop(level)) for n, level in enumerate((99, 40, 10))]
    await browser.map(
        [*stack, thing(3, 7.00003, 50, fill=prop(1)), square(4, 6.99, 49.99, 0.02, type="District")],
        type="Thing,District",
        color_by="fill",
    )
    assert sorted(browser.tip_at(*dot)[2] for dot in browser.drawn("symbol")) == ["1", "10", "40", "99"]
    assert browser.tip_at(300, 200)[0] == "Thing:4"
    for _ in range(7):
        browser("click", "#in")
    xs = sorted(x for x, _ in browser.drawn("symbol"))
    assert xs[-1] - 380 == pytest.approx(3.34 * browser.signal("k"), abs=1)  # 0.00003° are 3.34 projected metres.


async def test_pointing_at_a_chart_names_the_nearest_reading_and_its_ties(browser):
    lines = {f"urn:a:{n}": {"heat": readings({hour: 50 + n + hour % 2 / 3 for hour in range(168)})} for n in range(3)}
    lines["urn:a:3"] = {"heat": readings({0: 0, 1: 52 + 1 / 3})}
    await browser.chart(lines, {"touch": True}, timezone="Europe/Berlin")
    points = browser.drawn("line")
    for n, hour in [(0, 40), (1, 41), (2, 42)]:
        when = f"2025-03-02 {hour - 23}:00 CET"
        assert browser.tip_at(*points[168 * n + hour])[:3] == [f"urn:a:{n}", "time", when]
    assert browser.tip()[-1] == "52 °C"
    tied = browser.tip_at(*points[-1])
    assert (tied[0], tied[7], tied[-1]) == ("urn:a:2", "urn:a:3", "52.33 °C")
    browser("tap", points[-2][0] + 10, points[-2][1] - 10)
    assert browser.tip()[-1] == "0 °C"
    assert browser("seen") == QUIET


async def test_the_value_axis_fits_the_picked_series_and_the_zoomed_time(browser):
    peak = readings({hour: 900 if hour == 5 else 20 + hour % 2 for hour in range(600)})
    await browser.chart({"urn:a:1": {"heat": peak}, "urn:a:2": {"heat": readings(dict.fromkeys(range(600), 300))}})
    top = f"{VIEW}.scale('y0').domain()[1]"
    browser("click", "#in")
    assert browser("inApp", top) == 300
    browser("press", "+")  # The button has the focus.
    browser("click", "#key button")
    assert (browser.signal("zoom"), browser("inApp", top), len(browser.drawn("line")) < 170) == (4, 21, True)
    browser("click", "#reset")
    assert (browser("inApp", top), len(browser.drawn("line"))) == (900, 600)
    browser("click", "#key button")
    assert (len(browser.drawn("line")), browser("seen")) == (1_200, QUIET)


def test_time_runs_on_when_clocks_go_back_and_each_label_has_its_date(browser):
    start = datetime(2025, 10, 25, 22, tzinfo=UTC)
    rows = [((start + timedelta(hours=hour)).astimezone(ZoneInfo("Europe/Berlin")), hour) for hour in range(9)]
    browser.show(draw_table(table(["time:time", "n:number"], rows), "line").view)
    xs = [x for x, _ in browser.drawn("line")]
    assert [later - earlier for earlier, later in pairwise(xs)] == pytest.approx([xs[1] - xs[0]] * 8)
    labels = [text for text in browser.texts("axis-label") if ":" in text]
    assert labels[1:5] == ["01:00 26 Oct", "02:00 26 Oct", "02:00 26 Oct", "03:00 26 Oct"]
    assert [browser.tip_at(*at)[0][11:] for at in browser.drawn("line")[2:4]] == ["02:00 CEST", "02:00 CET"]


async def test_on_a_phone_a_tap_shows_a_value_nothing_is_cut_and_turning_keeps_the_place(browser):
    named = [entity | {"kind": prop(f"A rather long name of a kind, number {at}")} for at, entity in enumerate(PAIR)]
    await browser.map(named, options=PHONE, color_by="kind", title="The things of the town, " * 4, q="kind;location")
    x, y = min(browser.drawn("symbol"))
    browser("tap", x + 15, y)
    assert browser.tip()[0] == "West"
    assert browser("inApp", CUT_OFF) == []
    browser("swipe", [150, y + 50, 100, y + 50], [200, y + 50, 250, y + 50])
    browser("swipe", [100, y + 50, 220, y + 90])
    assert (browser.tip(), browser.signal("zoom")) == (None, pytest.approx(3, rel=0.1))
    middle = f"[{VIEW}.scale('x').invert({VIEW}.width() / 2), {VIEW}.scale('y').invert({VIEW}.height() / 2)]"
    before = browser("inApp", middle)
    browser("resize", 740)
    assert (browser("inApp", middle), browser.signal("panX") < 0) == (pytest.approx(before, abs=0.1), True)


def test_on_a_phone_bars_keep_their_names_and_answer_a_tap(browser):
    rows = [(f"The quarters around the old harbour, part {n}", n / 3) for n in (1, 2)]
    browser.show(draw_table(table(["name:text", "share:number:P1"], rows), "bar").view, **PHONE)
    assert (browser.texts("axis-label"), browser.texts()) == ([rows[1][0], rows[0][0]], ["0.667", "0.333"])
    x, y = browser.drawn("rect")[1]
    browser("tap", x + 150, y + 5)
    assert (browser.tip(), browser("inApp", CUT_OFF)) == ([rows[0][0], "share", "0.3333 %"], [])


async def test_the_keyboard_and_a_screen_reader_reach_the_key_and_every_value(browser):
    await browser.map([each | {"odd": prop(at % 2 == 1)} for at, each in enumerate(crowd(150))], color_by="odd")
    for key in ["Tab"] * 5 + ["Enter"]:  # Three buttons, the view, and the first entry of the key.
        browser("press", key)
    assert len(browser.drawn("symbol")) == 75
    for key in ("Tab", "Tab", "Enter", "Tab"):
        browser("press", key)
    browser("click", "#more")
    assert browser("inApp", "document.querySelectorAll('tbody tr').length") == 150
    browser("click", "#find")
    browser("type", "thing 149")
    spoken = browser("spoken")
    assert 'row "Thing 149 true urn:ngsi-ld:Thing:149 Thing"' in spoken
    assert all(part in spoken for part in ('heading "Thing by odd"', 'button "false (75)" [pressed]', 'img "Thing by'))


async def test_the_table_sorts_amounts_by_value_and_keeps_the_missing_last(browser):
    speeds = [prop(each, unitCode="KMH") for each in (900, -3.5, 12_000, 80)]
    await browser.map(
        [thing(9, 8, 50), *(thing(10 + n, 7, 50 + n, speed=each) for n, each in enumerate(speeds))], color_by="speed"
    )
    browser("click", "summary")
    rising = ["-3.5 km/h", "80 km/h", "900 km/h", "12,000 km/h"]
    for column, expected in [
        (2, [*rising, "no value"]),
        (2, [*rising[::-1], "no value"]),
        (1, [f"Thing:{n}" for n in range(9, 14)]),
    ]:
        browser("click", f"thead th:nth-child({column}) button")
        assert (
            browser(
                "inApp",
                f"[...rows.querySelectorAll('tbody :nth-child({column}):is(th, td)')].map((each) => each.textContent)",
            )
            == expected
        )
    assert browser("inApp", "[...rows.querySelectorAll('thead th')].map((each) => each.ariaSort)") == [
        "ascending",
        None,
        None,
        None,
    ]


async def test_a_merged_dot_names_its_entities_and_lists_them_all_when_picked(browser):
    heap = [thing(n, 7, 50, speed=prop(n)) for n in range(30)]
    await browser.map([*heap, thing(30, 7.1, 50, speed=prop(1_000))], color_by="speed")
    dot = min(browser.drawn("symbol"))
    tip = browser.tip_at(*dot)
    assert (tip[:5], tip[-1][:11]) == (["30 in this dot", "Thing:29", "29", "Thing:28", "28"], "and 22 more")
    browser("drag", *dot, *dot)
    listed = "[...rows.querySelectorAll('tbody th')].map((each) => each.checkVisibility() && each.textContent)"
    assert browser("inApp", listed) == [f"Thing:{n}" for n in reversed(range(30))]
    browser("click", "#all")
    assert len(browser("inApp", listed)) == 31


async def test_the_scale_bar_hides_no_dot_and_a_label_at_the_edge_is_whole(browser):
    corners = [thing(n, 7 + n / 100, 50 + n / 155, name=prop("The container at the far corner")) for n in range(2)]
    await browser.map(corners, options=PHONE)
    for dot in browser.drawn("symbol"):
        assert browser.pixel(*dot) == [0x2F, 0x7E, 0xD8]
    bounds = "document.querySelector('.data').vega.scenegraph().root.items[0].items[0].items[0].items[3].bounds"
    assert browser("inApp", f"{bounds}.x1 >= 0 && {bounds}.x2 <= {VIEW}.width() && {bounds}.width() > 200")


async def test_a_base_map_is_printed_too(browser, tiles, tmp_path):
    await browser.map(PAIR, {"tile_url": tiles + "/good/{z}/{x}/{y}.png"})
    browser("until", "document.images.length && [...document.images].every((image) => image.naturalWidth)")
    browser("print", str(tmp_path / "map.pdf"), "A4")
    with pdfplumber.open(tmp_path / "map.pdf") as printed:
        assert printed.pages[0].images
        assert all(part in printed.pages[0].extract_text() for part in ("200 m", "Base map"))


async def test_the_old_tiles_are_printed_until_those_of_a_new_scale_have_loaded(browser, tiles, tmp_path):
    """A host that is laid out for paper may resize the app, and so change its scale, just before it is printed."""
    await browser.map([thing(1, 13.405, 52.52)], {"tile_url": tiles + "/slow/{z}/{x}/{y}.png"})
    browser("until", "document.images.length && [...document.images].every((image) => image.naturalWidth)")
    browser("click", "#out")
    browser("print", str(tmp_path / "map.pdf"), "A4")
    with pdfplumber.open(tmp_path / "map.pdf") as printed:
        assert printed.pages[0].images


async def test_old_tiles_go_once_the_new_ones_have_loaded(browser, tiles):
    await browser.map([thing(1, 13.405, 52.52)], {"tile_url": tiles + "/good/{z}/{x}/{y}.png"})
    browser("until", "document.images.length && [...document.images].every((image) => image.naturalWidth)")
    browser("click", "#out")
    browser("until", "document.images.length && [...document.images].every((image) => image.src.includes('/17/'))")


async def test_printing_does_not_wait_for_a_frame_that_is_still_to_come(browser, tmp_path):
    await browser.map(PAIR)
    browser(
        "inApp",
        """(async () => {
            const real = requestAnimationFrame;
            requestAnimationFrame = () => {};
            reset.click();
            await new Promise((done) => setTimeout(done));
            requestAnimationFrame = real;
        })()""",
    )
    browser("print", str(tmp_path / "map.pdf"), "A4")
    with pdfplumber.open(tmp_path / "map.pdf") as printed:
        assert "200 m" in printed.pages[0].extract_text()


async def test_entities_in_the_same_state_do_not_hide_each_other(browser):
    await browser.chart({f"urn:a:{n}": {"state": readings({0: "on"})} for n in range(3)})
    heights = [y for _, y in browser.drawn("symbol")]
    assert [y - heights[0] for y in heights] == pytest.approx([0, 8, 16])


async def test_a_failure_and_the_reason_for_an_empty_view_are_shown_in_words(browser):
    await browser.map(PAIR, georel="near")
    assert "needs all three" in browser("inApp", "document.body.innerText")
    await browser.map(PAIR, type="Thnig")
    assert '"Thnig"' in browser("inApp", "document.body.innerText")


async def test_a_saved_page_needs_no_host_and_keeps_text_as_text(browser, tmp_path):
    async with serving(PAIR) as client:
        save(await client.call_tool("show_map", {"type": "Thing", "color_by": "name"}), tmp_path / "map.html")
    browser("openFile", {"html": (tmp_path / "map.html").read_text("utf-8")})
    assert browser.tip_at(*max(browser.drawn("symbol")))[0] == MARKUP.removesuffix("\x01")
    assert (browser("inApp", "document.images.length"), browser("seen")) == (0, QUIET)
