"""Servers with different settings that share one database."""

import json

import pytest

from tests.support import hint, prop
from tests.toolsets.watches.support import FULL, bin_id, crossings

pytestmark = pytest.mark.anyio

IDS = {"name": "full", "id": [bin_id(1), bin_id(3)], "q": "level>0.9"}
SQL = {"name": "full", "sql": "SELECT id FROM Bin WHERE level > 0.9"}


@pytest.mark.parametrize("watch", [FULL, IDS, SQL], ids=["type", "ids", "sql"])
@pytest.mark.parametrize("rules", [{"readable_types": ["Road"]}, {"hidden_attributes": ["level"]}], ids=str)
async def test_a_server_that_is_blind_to_a_watch_says_so_and_gives_it_back(street, watch, rules):
    async with street.stepped() as wide, street.stepped(**rules) as narrow:
        await wide.data("create_watch", **watch)
        street.set(1, 0.99)
        assert await street.after(30, narrow) == [("failed", None)]
        assert (await narrow.listed())["state"] == (await wide.listed())["state"] == "failing"
        street.wait(30)
        await narrow.step()  # It renews its lease, which does not keep the better server out.
        assert await street.after(0, wide) == [("recovered", None), ("entered", "1")]
        street.set(1, 0)
        for _ in range(3):
            assert await street.after(10, narrow) == []
            await wide.step()
        assert crossings(await wide.data("get_events", after=3)) == [("left", "1")]


@pytest.mark.parametrize("watch", [FULL, SQL], ids=["type", "sql"])
async def test_a_server_that_sees_only_some_rows_does_not_stand_in(street, watch):
    async with street.stepped() as wide, street.stepped(readable_rows={"Bin": f'id!="{bin_id(1)}"'}) as narrow:
        await wide.data("create_watch", **watch)
        street.set(1, 0.99)
        assert await street.after(30, narrow) == [("failed", None)]


async def test_a_watch_on_some_rows_tells_nothing_of_the_others(street):
    async with street.stepped(readable_rows={"Bin": "!owner"}) as narrow:
        await narrow.data("create_watch", **FULL)
        for number in (1, 3):
            street.store.update(bin_id(number), {"owner": prop("them"), "level": prop(0.987)})
        street.set(2, 0.99)
        assert await street.after(30, narrow) == [("left", "3"), ("entered", "2")]
        assert "0.987" not in json.dumps(await narrow.data("get_events"))


async def test_a_blind_server_fails_although_no_alarm_is_open(street):
    street.set(3, 0)
    async with street.stepped() as wide, street.stepped(readable_types=["Road"]) as narrow:
        await wide.data("create_watch", **FULL)
        await street.after(30, narrow)
        assert (await narrow.listed())["state"] == "failing"


async def test_a_server_that_sees_enough_stands_in_and_a_wider_one_shows_its_events(street):
    async with (
        street.stepped(readable_types=["Bin", "Road"]) as wide,
        street.stepped(readable_types=["Bin"], hidden_attributes=["owner"]) as narrow,
    ):
        await wide.data("create_watch", **FULL)
        street.set(1, 0.99)
        street.set(3, 0)
        assert await street.after(30, narrow) == [("left", "3"), ("entered", "1")]
        street.set(1, 0)
        await street.after(30, wide)
        assert crossings(await wide.data("get_events")) == [("left", "3"), ("entered", "1"), ("left", "1")]


async def test_replacing_a_watch_under_new_rules_names_nothing_that_they_hide(street, hook):
    street.store.create({"id": "urn:ngsi-ld:Road:1", "type": "Road", "level": prop(0)})
    async with street.stepped(config=hook.config) as wide:
        await wide.data("create_watch", **FULL, notify="ops")
        street.set(1, 0.99)
        street.wait(30)
        await wide.evaluate()
    async with street.stepped(config=hook.config, readable_types=["Road"]) as narrow:
        replaced = await narrow.call("create_watch", **FULL | {"type": "Road"}, notify="ops", replace=True)
        assert "2 open alarms" in hint(replaced, "events_withheld")["message"]
        assert await street.after(30, narrow) == []
        assert "Bin:" not in json.dumps([await narrow.listed(), hook.taken])


OURS = {"readable_rows": {"Bin": "!owner"}}


@pytest.mark.parametrize("watch", [FULL, SQL], ids=["type", "sql"])
@pytest.mark.parametrize("is_sent", [True, False], ids=["sent", "unsent"])
async def test_every_alarm_of_a_wider_stand_in_is_closed_and_none_is_named_anew(street, hook, watch, is_sent):
    """Bin 2 enters at home and is deleted. Bin 3 is open from the start and is deleted. Bin 4 is hidden at home."""
    street.add(4, 0, owner=prop("them"))
    async with street.stepped(config=hook.config, **OURS) as home, street.stepped(config=hook.config) as wide:
        await home.data("create_watch", **watch, notify="ops")
        street.set(2, 0.99)
        await street.after(30, home)
        street.set(4, 0.99)
        hook.status = 200 if is_sent else 503
        assert await street.after(30, wide) == [("entered", "4")]
        for number in (2, 3):
            del street.store.entities[bin_id(number)]
        hook.status = 200
        assert await street.after(30, home) == [("left", "2"), ("left", "3")]
        assert bin_id(4) not in json.dumps([await home.call("get_events"), await home.listed()])
        assert [kind for kind, id in crossings(await wide.data("get_events")) if id == "4"] == ["entered", "left"]
    theirs = [("entered", "4"), ("left", "4")] if is_sent else []
    assert crossings(hook.events()) == [("entered", "2"), *theirs, ("left", "2"), ("left", "3")]


async def test_a_narrower_stand_in_gives_up_no_unsent_event(street, hook):
    async with (
        street.stepped(config=hook.config) as home,
        street.stepped(config=hook.config, hidden_attributes=["owner"]) as narrow,
    ):
        await home.data("create_watch", **FULL, notify="ops")
        del street.store.entities[bin_id(3)]
        street.wait(30)
        await home.evaluate()
        await street.after(30, narrow)
        await street.after(30, home)
    assert crossings(hook.events()) == [("left", "3")]
