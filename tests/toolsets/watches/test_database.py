"""A database that an earlier release has filled, and one that another program has locked."""

import os
from pathlib import Path

import anyio
import pytest

from fiware_mcp.state import database
from tests.support import prop
from tests.toolsets.watches.support import bin_id, crossings
from tests.writing.support import Town, room

pytestmark = pytest.mark.anyio

# A dump of what the release with migration 0004 stored, at 12:01 on the street's clock, while its channel was down.
RELEASED = Path(__file__).parent / "watches-0004.sql"


async def test_watches_and_events_of_the_last_release_go_on(street, hook, any_database):
    with database.create_engine(os.environ["NGSI_LD_STATE_URL"]).begin() as db:
        for statement in RELEASED.read_text().split(";\n")[1:-2]:
            is_sqlite = db.dialect.name == "sqlite"
            db.exec_driver_sql(statement if is_sqlite else statement.replace(" DOUBLE", " FLOAT8"))
    for number, level, zone in ((1, 0.99, "north"), (2, 0.92, "west"), (3, 0.95, "south")):
        street.set(number, level, zone=prop(zone))
    street.wait(60)

    def named(events):
        return sorted((event["watch"], *crossings([event])[0]) for event in events)

    async with street.stepped(config=hook.config) as server:
        stored = await server.data("get_events")
        assert named(stored) == [
            ("full", "entered", "1"),
            ("full", "entered", "2"),
            ("zones", "entered", "north"),
            ("zones", "entered", "west"),
        ]
        assert await street.after(30, server) == []
        assert hook.events() == [event for event in stored if event["watch"] == "full"]
        assert {each["state"] for each in await server.data("list_watches")} == {"running"}

        street.set(1, 0)
        street.add(4, 1, zone=prop("west"))
        street.wait(270)  # The holds that began at 12:00 and 12:01 are over.
        assert named(await server.step()) == [
            ("full", "entered", "4"),
            ("full", "left", "1"),
            ("lasting", "entered", "2"),
            ("lasting", "entered", "3"),
            ("zones", "entered", "west"),
            ("zones", "left", "north"),
        ]
        assert (await server.data("get_events", watch="zones"))[-1]["key"] == {"id": bin_id(4)}


async def test_a_write_that_finds_the_journal_locked_fails_and_is_never_applied(any_database, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.5)
    town, results = Town(room(1, note=prop("old"))), []
    before = town.entities

    async def write():
        results.append(await tools.call("update_entity", entity_id=room(1)["id"], attributes={"note": "new"}))

    async with town.tools() as tools:
        await tools.data("list_changes")
        with database.create_engine(os.environ["NGSI_LD_STATE_URL"]).begin() as other:
            database.exclude_others(other)
            # If each waited for the one before it, these would take 100 s.
            with anyio.fail_after(50):
                async with anyio.create_task_group() as tasks:
                    for _ in range(100):
                        tasks.start_soon(write)
        assert {result["error"]["message"][:45] for result in results} == {
            "The journal's database stayed locked for 0.5 "
        }
        assert (await tools.data("list_changes"), town.entities) == ([], before)
        await write()
        assert results[-1]["ok"]
