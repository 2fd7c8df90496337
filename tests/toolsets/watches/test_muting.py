"""What a channel hears during a mute, and when it ends."""

import pytest

from tests.support import hint
from tests.toolsets.watches.support import FULL, NOTIFYING, bin_id, crossings, down

pytestmark = pytest.mark.anyio


async def test_the_end_of_a_mute_sends_what_is_still_open_and_closes_what_was_sent(street, hook, any_database):
    async with street.stepped(config=hook.config) as server:
        await server.data("create_watch", **NOTIFYING)
        street.add(4, 1)
        street.add(5, 1)
        await street.after(30, server)
        hook.taken.clear()
        muted = await server.data("mute_watch", name="full", until="1h")
        assert muted["mutes"] == (await server.listed())["mutes"] == [{"id": None, "until": "2026-06-15T13:00:30Z"}]
        for number, level in ((1, 1), (2, 1), (2, 0), (4, 0)):
            street.set(number, level)
            assert len(await street.after(30, server)) == 1
        assert hook.taken == []
    async with street.stepped(config=hook.config) as restarted:
        await street.after(3_600, restarted)
        await street.after(30, restarted)
        assert "mutes" not in await restarted.listed()
    assert crossings(hook.events()) == [("entered", "5"), ("entered", "1"), ("left", "4")]
    assert "(event 2), and is still open: level=1" in hook.taken[0]["message"]


async def test_a_muted_entity_silences_no_other_and_ends_on_time(street, hook):
    async with street.stepped(config=hook.config) as server:
        await server.data("create_watch", **NOTIFYING, every="1h")
        muted = await server.call("mute_watch", name="full", id=bin_id(1), until="2026-06-15T15:10:00+02:00")
        assert "does not match now" in hint(muted, "nothing_muted")["message"]
        street.set(1, 1)
        street.set(2, 1)
        await street.after(3_600, server)
        assert crossings(hook.events()) == [("entered", "2")]
        await street.after(600, server)
    assert crossings(hook.events()) == [("entered", "2"), ("entered", "1")]


async def test_a_mute_keeps_back_what_was_waiting_and_a_failure_and_outlasts_an_edit(street, hook):
    async with street.stepped(config=hook.config) as server:
        await server.data("create_watch", **NOTIFYING)
        street.set(1, 1)
        street.wait(30)
        await server.evaluate()
        await server.data("mute_watch", name="full", until="+1d")
        await server.data("create_watch", **NOTIFYING, hold="1m", replace=True)
        street.fault = down
        await street.after(30, server)
        await street.after(600, server)
        assert hook.taken == []
        assert (await server.data("mute_watch", name="full", until="now"))["mutes"] == []
        await server.step()
    assert crossings(hook.events()) == [("entered", "1"), ("failed", None)]


async def test_a_bad_mute_is_refused(street):
    async with street.stepped() as server:
        await server.data("create_watch", **FULL)
        for arguments, said in (
            ({"until": "-2h"}, "in the past"),
            ({"until": "Monday"}, "a span such as +2h"),
            ({"id": "3"}, "full id"),
            ({"id": ""}, "leave it out"),
            ({"name": "ful"}, "No watch is called"),
        ):
            refused = await server.call("mute_watch", **{"name": "full", "until": "+1h"} | arguments)
            assert said in refused["error"]["message"]
        assert "mutes" not in await server.listed()
