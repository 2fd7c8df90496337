"""Some lamps, and reading back the files that are made of them."""

import zipfile
from html.parser import HTMLParser
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook

from tests.support import point, prop
from tests.toolsets.sql.support import thing

LAMPS = [
    thing(
        "Lamp",
        1,
        name="Plaza Añil",
        power=prop(-2.5, unitCode="WTT", observedAt="2026-06-14T10:30:00Z"),
        installed="2021-03-01",
        lit=True,
        fitting={"height": 6},
        location=point(7.5, 50.25),
    ),
    thing("Lamp", 2, name="007", power=prop(12_000, unitCode="WTT"), lit=False, location=point(7.51, 50.26)),
    thing("Lamp", 3, name="Quay"),
]
EVERY_KIND = 'SELECT name, power, installed, "power.observedAt" AS seen, lit, fitting, location FROM Lamp'
AWKWARD_TEXT = [
    "=1+1",
    "+49 30 123",
    "@SUM(A1)",
    "{=1+1}",
    "https://lamps.example/1",
    "<r><t>a</t></r></is></c><c><f>1+1</f></c><c><is><r><t>b</t></r>",
    "<script>alert(1)</script> & {{ 1 + 1 }}",
    "two\nlines",
]


def sheets(path):
    book = CalamineWorkbook.from_path(path)
    return {name: book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names}


def elements(path, tag, sheet=1):
    """The attributes of each element of that name in a sheet's XML."""
    with zipfile.ZipFile(path) as archive:
        root = ElementTree.fromstring(archive.read(f"xl/worksheets/sheet{sheet}.xml"))
    return [each.attrib for each in root.iterfind(f".//{{*}}{tag}")]


class Page(HTMLParser):
    """`texts[tag]` has the text that stands directly in each such element, and `tags` each start tag."""

    def __init__(self, path):
        super().__init__()
        self.tags, self.texts, self.text = [], {}, ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        if data.strip() and self.tags[-1][0] not in ("style", "script"):
            self.texts.setdefault(self.tags[-1][0], []).append(data)
            self.text += data
