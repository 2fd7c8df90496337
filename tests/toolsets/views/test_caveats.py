"""What may make a picture wrong is said on it, in a reader's words and without the advice for its author."""

import re

import pytest

from fiware_mcp.results import Hint
from fiware_mcp.toolsets.views import META_KEY, caveats, render
from scripts.hint_reference import kinds
from tests.support import hint, prop
from tests.toolsets.sql.conftest import shared_workers
from tests.toolsets.views.drawing import crowd, draw, readings, serving, thing

__all__ = ["shared_workers"]
pytestmark = pytest.mark.usefixtures("shared_workers")

OTHER_FILL = "https://bins.example/ns/fill"
BINS = [
    thing(1, 7, 50, fill=prop(90), level=prop(0.9, unitCode="P1"), size=prop(1), load=prop(2, unitCode="KGM")),
    thing(2, 7, 51, fill=prop(70), level=prop(0.2, unitCode="P1"), size=prop(2), load=prop(3, unitCode="MTR")),
    thing(3, 7, 52, size=prop("big"), tilt=[prop(1), prop(2, datasetId="urn:b")], **{OTHER_FILL: prop(5)}),
    thing(5, 7, 54, heat=prop(20, unitCode="CEL"), load=prop(1, unitCode="KGM")),
    thing(6, 7, 55, heat=prop(21, unitCode="CEL")),
    thing(4, 7, 53, heat=prop(68, unitCode="FAH"), box=prop({"n": 9}), **{OTHER_FILL: prop(9)}),
]
JARGON = re.compile(r"NULL|IRI|coalesce|datasetId|observedAt|NGSI_LD|try_cast|\.json|unitCode|retry|column|\bsql\b")
SHARES = 'Values of "level" are marked as percent but lie between 0 and 1, so 0.5 % may mean 50 %.'


@pytest.mark.parametrize("tool", ["show_map", "show_chart"])
@pytest.mark.parametrize(
    ("value", "caveat"),
    [
        ("fill", "The figures leave out 2 entities whose fill is stored under another name, and so may be wrong."),
        ("size", "Only the commonest kind is used."),
        ("load", "1 value of load is left out, since m cannot be converted to kg."),
        ("heat", "Values of heat in °F were converted to °C."),
        ("tilt", "tilt is stored by source in 1 entity."),
        ("length(box->>'n')", "Some numbers were treated as text"),
        ("level", SHARES),
    ],
)
async def test_a_picture_from_sql_says_what_may_make_it_wrong(tool, value, caveat):
    _, view = await draw(tool, BINS, type=None, sql=f"SELECT id, {value}, location FROM Thing")
    (said,) = view["caveats"]
    assert caveat in said
    assert not JARGON.search(said)


async def test_a_caveat_names_its_table_among_several_and_is_in_the_picture(monkeypatch):
    town = [*BINS, thing(9, 7, 50, type="District")]
    _, view = await draw("show_map", town, type=None, sql="SELECT t.fill, d.location FROM Thing t, District d")
    monkeypatch.setattr("vl_convert.vega_to_png", lambda spec, **_: spec)
    assert "Note: Thing: The figures leave out 2 entities" in render.png(view)


@pytest.mark.parametrize(
    ("arguments", "caveat"),
    [
        ({"color_by": "fill"}, "Some values of fill are stored under another name, and are left out."),
        ({"color_by": "tilt"}, "Entities with several values (1) show only one of them."),
        ({"color_by": "level"}, SHARES),
        ({"label_by": "level"}, SHARES),
    ],
)
async def test_a_map_of_a_selection_says_what_may_make_it_wrong(arguments, caveat):
    _, view = await draw("show_map", BINS, **arguments)
    assert view["caveats"] == [caveat]


@pytest.mark.parametrize(
    "arguments", [{}, {"type": None, "sql": "SELECT time, attribute, value, unit FROM Thing_history"}]
)
async def test_shares_among_true_percentages_are_named_to_the_reader_and_the_caller(arguments):
    past = {"level": readings({0: 0, 1: 1}, "P1"), "charge": readings({0: 0.5, 1: 80}, "P1")}
    result, view = await draw("show_chart", history={"urn:a:1": past | {"idle": readings({0: 0}, "P1")}}, **arguments)
    assert view["caveats"] == [SHARES]
    assert hint(result, "other_scale")["message"].startswith('These values of "level" are marked as percent')


@pytest.mark.parametrize(
    ("values", "aggregate", "caveat"),
    [
        ([100, 110, 120, 130, 140, 150], "sum", "so their sum is not what was used."),
        ([100, 110, 120, 130, 140, 2, 12, 22], "increase", "taken as a new start from zero."),
        ([5, 4, 6, 5, 7, 6], "increase", "so its use may be wrong."),
    ],
)
async def test_a_doubtful_figure_over_time_is_explained(values, aggregate, caveat):
    history = {"urn:a:1": {"energy": readings(dict(enumerate(values)), "KWH")}}
    _, view = await draw("show_chart", history=history, aggregate=aggregate, period="1d")
    assert [each for each in view["caveats"] if each.endswith(caveat)]


async def test_a_chart_of_history_says_what_it_leaves_out():
    history = {"urn:a:1": {"heat": readings({0: 1, 1: "fault", 2: 3})}, "urn:a:2": {"heat": readings({0: 1, 2: -5})}}
    _, view = await draw("show_chart", history=history, attrs=["heat"], q="heat>0")
    assert view["caveats"] == [
        "Entities were chosen by their present values, so others may have met the condition earlier.",
        '1 reading of "heat" is not a number, and so left out of the figures.',
    ]


@pytest.mark.parametrize(
    ("arguments", "count"),
    [
        ({"type": "Thing"}, "19 of 50 entities · 30 not read · 1 without a location"),
        ({"type": "Thing", "q": "speed>=0"}, "19 of at least 19 entities"),
        ({"sql": "SELECT location FROM Thing"}, "19 of at least 20 places · 1 without a location"),
    ],
)
async def test_a_partly_read_map_does_not_pass_what_it_read_for_the_whole(arguments, count):
    async with serving([{"id": "urn:a:0", "type": "Thing"}, *crowd(49)], max_scan=20) as client:
        view = (await client.call_tool("show_map", arguments)).meta[META_KEY]
    assert re.fullmatch(count.replace("19", r"\d+") if "q" in arguments else count, view["notes"][0])
    assert view["caveats"][0].startswith("Incomplete: " + "only 20 of 50 entities" * ("q" not in arguments))


async def test_a_source_that_hides_data_says_so():
    async with serving(BINS, hidden_attributes=["size"]) as client:
        view = (await client.call_tool("show_map", {"type": "Thing"})).meta[META_KEY]
    assert "shows only some types" in view["caveats"][-1]


@pytest.mark.parametrize("kind", ["never_seen", "mixed_types"])
def test_a_new_kind_or_a_new_wording_reaches_the_reader_without_its_advice(kind):
    message = 'Values of "St. Anne" above 1.5 are doubtful (NGSI_LD_LIMIT). Write coalesce(a, b).'
    assert caveats.for_reader([Hint(kind, message)]) == ['Values of "St. Anne" above 1.5 are doubtful.']


def test_caveats_beyond_a_dozen_are_counted_and_missing_data_comes_first():
    said = caveats.for_reader([*(Hint("new", f"Fault {n}.") for n in range(20)), Hint("lower_bound", "")])
    assert (len(said), said[0][:10], said[-1]) == (12, "Incomplete", "There are 10 more caveats on this data.")


def test_every_kind_that_has_words_exists():
    assert {*caveats._WORDS, *caveats._ADVICE, *caveats._NOTED} - kinds() == set()
