"""What create_watch refuses, and what it explains."""

import pytest

from tests.serving.support import tool_names
from tests.support import hint, prop
from tests.toolsets.watches.support import FULL, crossings

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("q", "mended"),
    [("level>90", "level>0.9"), ("level<30", "level<0.3"), ("level>90;modifiedAt>-1h", "level>0.9;modifiedAt>-1h")],
)
async def test_a_percentage_against_fractions_is_explained_and_mended(street, q, mended):
    async with street.tools() as tools:
        advice = hint(await tools.call("create_watch", **FULL | {"q": q}), "other_scale")
        assert "level ranges from 0.2 to 0.95" in advice["message"]
        assert (await tools.retry(advice))["data"]["matching_now"] == 1
        assert [watch["q"] for watch in await tools.data("list_watches")] == [mended]


async def test_a_condition_that_is_only_not_met_yet_is_kept(street):
    for number in (1, 2, 3):
        street.set(number, 0.5, faults=prop(number % 2), wind=prop(0.4, unitCode="MTS"))
    async with street.tools() as tools:
        for q in ("level>0.9", "faults>5", "wind>20", "level>0.9;faults==1"):
            *explained, _ = (await tools.call("create_watch", **FULL | {"q": q}, replace=True))["hints"]
            assert explained, q
            assert all(each["kind"] in ("no_match", "excluding_clause") and "retry" not in each for each in explained)


@pytest.mark.parametrize("mistake", [{"type": "Bins"}, {"q": "levl>0.9"}, {"q": 'level>"0.9"'}])
async def test_a_misspelt_condition_comes_with_the_call_that_mends_it(street, mistake):
    async with street.tools() as tools:
        created = await tools.call("create_watch", **FULL | mistake)
        assert created["data"]["matching_now"] == 0
        assert (await tools.retry(created["hints"][0]))["data"]["matching_now"] == 1


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"name": "x"}, "either sql, or filters"),
        (FULL | {"sql": "SELECT 1"}, "not both"),
        (FULL | {"start": "-1h"}, "belong to sql"),
        (FULL | {"every": "1s"}, "at least 5s"),
        (FULL | {"every": "often"}, "not a positive period"),
        (FULL | {"hold": "P1M"}, "at most 30d"),
        (FULL | {"clear_hold": "long"}, "clear_hold 'long' is not a positive period"),
        (FULL | {"clear_q": "level<"}, "clear_q: "),
        (FULL | {"key": ["id"]}, "belong to sql"),
        ({"name": "x", "sql": "SELECT 1", "clear_q": "level<1"}, "With sql, use clear_hold"),
        (FULL | {"name": "<b>"}, "must be letters"),
        (FULL | {"q": "level>"}, "q"),
        (FULL | {"notify": "json://127.0.0.1/hook"}, "notify names a channel"),
    ],
)
async def test_a_bad_watch_is_refused_and_not_stored(street, arguments, said):
    async with street.tools() as tools:
        assert said in (await tools.call("create_watch", **arguments))["error"]["message"]
        assert await tools.data("list_watches") == []


async def test_a_statement_and_its_key_are_checked(street):
    async with street.tools() as tools:
        assert not (await tools.call("create_watch", name="x", sql="SELECT nothing FROM Bin"))["ok"]
        refused = await tools.call("create_watch", name="x", sql="SELECT id, level FROM Bin", key=["zone"])
        assert 'no such column. It has "id", "level"' in refused["error"]["message"]


async def test_a_mistake_in_clear_q_is_explained(street):
    async with street.tools() as tools:
        misspelt = await tools.call("create_watch", **FULL, clear_q="levl<0.5")
        assert "may never leave" in hint(misspelt, "unknown_attribute")["message"]
        for clear_q, kind in (("level<50", "other_scale"), ("level<0.5 and level>0", "q_syntax")):
            await tools.retry(hint(await tools.call("create_watch", **FULL, clear_q=clear_q, replace=True), kind))
            [listed] = await tools.data("list_watches")
            assert (listed["q"], listed["clear_q"][:9]) == ("level>0.9", "level<0.5")


async def test_replacing_keeps_the_events_and_needs_no_room(street):
    async with street.watching(max_watches=1) as tools:
        street.set(1, 0.92)
        await street.evaluate(tools)
        assert "NGSI_LD_MAX_WATCHES" in (await tools.call("create_watch", name="b", type="Bin"))["error"]["message"]
        taken = await tools.call("create_watch", **FULL | {"q": "level>0.94"})
        assert (await tools.retry(hint(taken, "watch_exists")))["data"]["matching_now"] == 1
        assert await street.evaluate(tools) == []
        street.set(2, 0.92)
        street.set(1, 0.99)
        await street.evaluate(tools)
        assert crossings(await tools.data("get_events")) == [("entered", "1"), ("left", "1"), ("entered", "1")]


async def test_the_suggested_call_passes_over_the_events_of_a_replaced_watch(street):
    async with street.watching() as tools:
        street.set(1, 0.92)
        await street.evaluate(tools)
        started = hint(await tools.call("create_watch", **FULL, replace=True), "watch_started")
        street.set(2, 0.92)
        await street.evaluate(tools)
        assert crossings((await tools.retry(started))["data"]) == [("entered", "2")]


async def test_an_unknown_name_lists_the_known_ones(street):
    async with street.watching() as tools:
        for tool, argument in (("get_events", "watch"), ("list_watches", "name"), ("delete_watch", "name")):
            error = (await tools.call(tool, **{argument: "ful"}))["error"]
            assert (error["cause"], error["message"]) == ("not_found", 'No watch is called "ful". There are: "full".')


async def test_the_tools_are_listed_when_named_or_once_there_is_a_channel(street, tmp_path):
    config = street.channel(tmp_path, "json://127.0.0.1/hook")
    for settings, expected in (({}, False), ({"toolsets": ["+watches"]}, True), ({"config": config}, True)):
        async with street.tools(**{"toolsets": None} | settings) as tools:
            names = await tool_names(tools)
            assert ("create_watch" in names, "query_entities" in names) == (expected, True)
