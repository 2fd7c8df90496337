"""Pages as they are sent on: on a phone and on paper all text can be read, and nothing is cut off."""

import re

import pdfplumber
import pytest
from mcp import Client

from fiware_mcp.demo import demo_settings, demo_transport
from fiware_mcp.server import create_server
from fiware_mcp.toolsets.views import META_KEY
from tests.toolsets.views.browser import launched

SMALLEST_PIXELS, SMALLEST_POINTS = 10, 7
PAPER_MARGIN = 36  # Points that printers may leave blank.
FILL = "FROM WasteContainer w JOIN District d ON w.inDistrict = d.id"
WIDE = ", ".join(f'2400 + i * {10**n} AS "Consumption in period {n}"' for n in (*range(9), *range(10, 14)))
MEASURES = ", ".join(
    f'(i + 1) * {30**n} AS "Measure {n} of the water that was pumped in the old harbour"' for n in range(6)
)
PANEL_TITLE = r"Measure \d of the water that was pumped in the old harbour(?!,)"
DAYS = "SELECT DATE '2026-03-01' + i::INT AS day"
PICTURES = {
    "districts": ("map", f"SELECT d.name, avg(fillLevel) AS fill, any_value(d.location) {FILL} GROUP BY 1"),
    "dots": ("map", "SELECT name, freeSpaces, location FROM CarPark"),
    "thirty": ("bar", "SELECT 'School ' || i AS name, 2400 + 310 * i AS cost FROM range(30) t(i)"),
    "hundred": (
        "bar",
        "SELECT 'The quarter around the old harbour, part ' || i AS name, i - 20 AS n FROM range(100) t(i)",
    ),
    "grouped": ("bar", "SELECT vehicleType, fuel, count(*) FROM Vehicle GROUP BY ALL"),
    "upright": ("bar", f"{DAYS}, {MEASURES} FROM range(9) t(i)"),
    "panels": ("line", f"{DAYS}, {MEASURES} FROM range(40) t(i)"),
    "series": (
        "line",
        f"{DAYS}, 'Station at the crossing, number ' || j AS at, i * j AS n FROM range(9) t(i), range(24) u(j)",
    ),
}
TABLES = [
    'SELECT 1234567890.5 AS "Budget (€)", 2400 AS lamps, count(*) * 1000 AS spaces FROM WasteContainer',
    "SELECT name, totalSpaces, freeSpaces FROM CarPark",
    'SELECT name, inDistrict, totalSpaces * 10 AS spaces, freeSpaces, "freeSpaces.observedAt" AS counted FROM CarPark',
    f"SELECT 'Municipal swimming pool ' || i AS building, {WIDE} FROM range(3) t(i)",
    "SELECT 'Pool ' || n AS pool, n::DECIMAL(9, 1) AS cost FROM unnest([900, NULL, -3.5, 12000, 80]) t(n)",
    "SELECT repeat('W', 150) AS code, repeat('Lange Wörter ', 40) AS remark, 28001 AS postcode",
]
# Each text that can be seen, with its size in pixels and whether it is whole: in HTML, on Vega's canvases, and in SVG.
TEXTS = """(async () => {
    const found = [];
    const within = (box, left, top, right, bottom) =>
        box.left >= left - 1 && box.right <= right + 1 && box.top >= top - 1 && box.bottom <= bottom + 1;
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        if (!node.data.trim() || !node.parentElement.checkVisibility()) continue;
        const range = new Range();
        range.selectNode(node);
        const holder = node.parentElement.closest('#rows, td, dd, body');
        const edge = Math.min(innerWidth, holder.getBoundingClientRect().right);
        const isSplit = /^[\\d,.]+$/.test(node.data) && range.getClientRects().length > 1;
        const whole = within(range.getBoundingClientRect(), 0, -1e9, edge, 1e9) && !isSplit;
        found.push([node.data, parseFloat(getComputedStyle(node.parentElement).fontSize), whole]);
    }
    const pictures = [];
    for (const canvas of document.querySelectorAll('canvas')) {
        pictures.push([await canvas.parentNode.vega.toSVG(), canvas]);
    }
    for (const image of [...document.images].filter((each) => each.checkVisibility())) {
        const bytes = Uint8Array.from(atob(image.src.split(',')[1]), (each) => each.charCodeAt(0));
        pictures.push([new TextDecoder().decode(bytes), image]);
    }
    for (const [source, shown] of pictures) {
        const svg = document.body.appendChild(new DOMParser().parseFromString(source, 'image/svg+xml').documentElement);
        const [box, at] = [svg.getBoundingClientRect(), shown.getBoundingClientRect()];
        for (const text of svg.querySelectorAll('text:not([opacity="0"])')) {
            const whole = within(text.getBoundingClientRect(), box.left, box.top, box.right, box.bottom);
            const size = parseFloat(text.getAttribute('font-size')) * at.width / box.width;
            const words = text.textContent;
            if (words) found.push([words, size, whole && at.right <= innerWidth && !words.endsWith('…')]);
        }
        svg.remove();
    }
    return found;
})()"""


@pytest.fixture(scope="module")
def browser():
    with launched() as browser:
        yield browser


@pytest.fixture(scope="module")
async def made(tmp_path_factory):
    """The view of each picture, and a report with them all."""
    folder = tmp_path_factory.mktemp("reports")
    settings = demo_settings().model_copy(update={"workdir": folder, "pictures": False})
    sections = [{"heading": name, "sql": sql, "show": show} for name, (show, sql) in PICTURES.items()]
    async with Client(create_server(settings, transport=demo_transport())) as client:
        calls = {
            name: ("show_map", {"sql": sql}) if show == "map" else ("show_chart", {"sql": sql, "kind": show})
            for name, (show, sql) in PICTURES.items()
        }
        views = {name: (await client.call_tool(*call)).meta[META_KEY] for name, call in calls.items()}
        arguments = {"path": "all.html", "title": "Everything", "sections": [{"sql": sql} for sql in TABLES] + sections}
        assert (await client.call_tool("create_report", arguments)).structured_content["ok"]
    return views, next(folder.rglob("all.html")).read_text("utf-8")


def on_screen(browser):
    """All the text, once none of it is found too small or cut."""
    texts = browser("inApp", TEXTS)
    assert [(text, size, whole) for text, size, whole in texts if size < SMALLEST_PIXELS or not whole] == []
    assert browser("inApp", "document.documentElement.scrollWidth <= innerWidth")
    return " ".join(text for text, *_ in texts)


def on_paper(browser, path, paper, **reading):
    """The text of each printed page, once nothing on them is found too small, dark or beyond the margins."""
    browser("print", str(path), paper)
    with pdfplumber.open(path) as printed:
        for page in printed.pages:
            letters = [each for each in page.chars if each["upright"] and each["text"].strip()]
            assert min(each["size"] for each in letters) >= SMALLEST_POINTS
            assert all(PAPER_MARGIN <= each["x0"] <= each["x1"] <= page.width - PAPER_MARGIN for each in letters)
            shades = page.to_image(resolution=12, antialias=True).original.convert("L").histogram()
            assert sum(shades[:60]) < sum(shades) / 20
        return [page.extract_text(**reading) for page in printed.pages]


@pytest.mark.parametrize("width", [320, 390, 680])
async def test_a_report_can_be_read_on_a_phone(browser, made, width):
    browser("openFile", {"html": made[1], "width": width})
    browser("inApp", "document.querySelectorAll('details').forEach((each) => (each.open = true))")
    text = on_screen(browser)
    parts = ("1,234,567,890.50", "20000000002400", " 28001 ", "Foundry", "number 23")
    assert [part for part in parts if part not in text] == []


@pytest.mark.parametrize(("paper", "width"), [("A4", 390), ("Letter", 1_280)])
async def test_a_report_prints_whole_and_no_table_shrinks_it(browser, made, tmp_path, paper, width):
    browser("openFile", {"html": made[1], "width": width, "dark": True})
    pages = on_paper(browser, tmp_path / "report.pdf", paper)
    text = "\n".join(pages)
    assert all(str(2400 + 2 * 10**n) in text for n in (*range(9), *range(10, 14)))
    assert any(len(re.findall(r"School \d+ [\d,]+", page)) == 30 for page in pages)
    # A picture that the printer had sliced would have its text on both pages.
    assert sorted(map(int, re.findall(r"harbour, part (\d+)", text))) == list(range(100))
    with pdfplumber.open(tmp_path / "report.pdf") as printed:
        assert max(each["size"] for each in printed.pages[0].chars) == pytest.approx(19, abs=0.1)  # The title.


@pytest.mark.parametrize("width", [390, 1_280])
async def test_a_reports_tables_sort_with_their_strips_in_step_and_print_so(browser, made, tmp_path, width):
    def cells(section, column):
        found = f"document.querySelectorAll('#section-{section} td:nth-child({column})')"
        return browser("inApp", f"[...{found}].map((each) => each.textContent)")

    browser("openFile", {"html": made[1], "width": width})
    rising = ["-3.5", "80.0", "900.0", "12,000.0"]
    for expected in (rising, rising[::-1]):
        browser("click", "#section-5 th:nth-child(2) button")
        assert cells(5, 2) == [*expected, "–"]
    for _ in range(2):
        browser("click", "#section-4 .listing:last-of-type th:last-child button")
    pools = [f"Municipal swimming pool {n}" for n in (2, 1, 0)]
    assert (cells(4, 1)[:6], cells(4, 2)[:3]) == (pools * 2, ["2402", "2401", "2400"])
    assert browser("seen") == {"requests": [], "errors": []}
    text = "\n".join(on_paper(browser, tmp_path / "report.pdf", "A4"))
    assert (re.findall(r"Pool \S+ (-?[\d,.]+)\n", text), "↕" in text) == (rising[::-1], False)


async def test_where_no_script_runs_a_report_is_whole_and_offers_no_sorting(browser, made):
    browser("openFile", {"html": re.sub("<script>.*</script>", "", made[1], flags=re.S), "width": 390})
    assert "12,000.0" in on_screen(browser)
    assert browser("inApp", "document.querySelectorAll('button').length") == 0


@pytest.mark.parametrize("name", PICTURES)
async def test_a_view_and_its_table_can_be_read_on_a_phone(browser, made, name):
    browser.show(made[0][name], width=390, touch=True)
    browser("click", "summary")
    assert made[0][name]["table"]["texts"][0] in on_screen(browser)


async def test_an_open_table_is_printed_whole_with_its_headings_on_each_page(browser, made, tmp_path):
    browser.show(made[0]["thirty"], width=390)
    browser("click", "summary")
    browser("click", "thead th:nth-child(2) button")
    pages = [page for page in on_paper(browser, tmp_path / "view.pdf", "A4") if re.search(r"School \d+ \d{4,}", page)]
    assert ["name cost" in page for page in pages] == [True, True]
    assert re.findall(r"School (\d+) \d{4,}", "".join(pages)) == [str(n) for n in range(30)]


@pytest.mark.parametrize(
    ("name", "paper", "width", "pattern", "count"),
    [
        ("districts", "A4", 1_280, r"Foundry|leave out 2 entities|500 m", 3),
        ("dots", "Letter", 390, r"Foundry Yard|Pool Car Park", 2),
        ("hundred", "A4", 1_280, r"harbour, part \d+", 100),
        ("upright", "Letter", 1_280, PANEL_TITLE, 6),
        ("panels", "Letter", 1_280, PANEL_TITLE, 6),
    ],
)
async def test_a_view_prints_whole_and_light_from_a_dark_screen(
    browser, made, tmp_path, name, paper, width, pattern, count
):
    browser.show(made[0][name], width=width, dark=True)
    pages = on_paper(browser, tmp_path / "view.pdf", paper, use_text_flow=True)
    found = re.findall(pattern, "\n".join(pages))
    assert len(set(found)) == count
    assert (browser.signal("dark"), browser.signal("outer")) == (True, min(width, 1_200))
    assert browser("seen")["errors"] == []
