"""The town changes by itself only when it is asked to."""

from datetime import UTC, datetime, timedelta

import pytest
from mcp import Client

from fiware_mcp import create_server
from fiware_mcp.cli.commands.watch import DEMO_WATCH
from fiware_mcp.demo import demo_settings, demo_transport
from fiware_mcp.ngsi import times
from tests.support import Tools
from tests.toolsets.watches.support import hurry

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("live", [False, True])
async def test_a_watch_fires_within_a_quarter_of_a_minute_in_the_live_town_only(monkeypatch, live):
    start = datetime(2026, 6, 15, 12, tzinfo=UTC)
    monkeypatch.setattr(times, "now", lambda: start)
    hurry(monkeypatch.setattr)
    async with Client(create_server(demo_settings(live=True), transport=demo_transport(live=live))) as client:
        tools = Tools(client)
        await tools.data("create_watch", **DEMO_WATCH)
        monkeypatch.setattr(times, "now", lambda: start + timedelta(seconds=15))
        events = await tools.data("get_events", wait=60 if live else 0.5)
    assert {event["kind"] for event in events} == ({"entered", "left"} if live else set())
    assert all((event["values"]["fillLevel"] > 90) == (event["kind"] == "entered") for event in events)
