"""The journal's database: where it lives, which versions open, and what it keeps."""

import sqlite3
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from fiware_mcp.changes import database
from fiware_mcp.ngsi import times
from tests.changes.support import Town, room
from tests.serving.postgres import postgres
from tests.support import hint, prop

VERSION_1 = Path(__file__).parent / "journal-v1.sql"


@pytest.fixture(params=["sqlite", "postgresql"])
def state_url(request, tmp_path):
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'journal.db'}"
    else:
        with postgres() as url:
            yield url


async def test_processes_may_start_at_once_and_finish_each_others_changes(state_url):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(database.prepare, [database.engine(state_url) for _ in range(6)]))
    town, settings = Town(room(1, note=prop("nul \0 and 🐄"))), {"state_url": state_url, "confirm_writes": "bulk"}
    before = town.entities
    async with town.tools(**settings) as one, town.tools(**settings) as other:
        deleted = await other.retry(hint(await one.call("delete_entities", id=[room(1)["id"]]), "confirm"))
        assert town.entities == []
        await one.retry(hint(await other.call("undo_change", change_id=deleted["change_id"]), "confirm"))
        assert [change["status"] for change in await other.data("list_changes")] == ["applied", "undone"]
        assert (await one.data("list_changes", change_id=deleted["change_id"]))[0]["steps"][0]["action"] == "delete"
    assert town.entities == before


async def test_a_journal_of_version_1_opens_lists_and_undoes(tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(VERSION_1.read_text())
    monkeypatch.setattr(times, "now", lambda: datetime(2026, 6, 16, tzinfo=UTC))
    town = Town(room(1, temperature=prop(30)), room(3), room(4, temperature=prop(5)))
    async with town.tools(state_url=f"sqlite:///{tmp_path / 'old.db'}") as tools:
        listed = await tools.data("list_changes")
        assert [(change["tool"], change["status"]) for change in listed] == [
            ("update_entity", "unknown"),
            ("delete_entities", "applied"),
            ("upsert_entities", "applied"),
        ]
        for change in listed:
            await tools.data("undo_change", change_id=change["change_id"])
    assert town.entities == [room(1), room(2), room(4)]


async def test_a_newer_schema_is_refused_and_nothing_is_sent(tmp_path):
    with closing(sqlite3.connect(tmp_path / "new.db")) as newer:
        newer.executescript("CREATE TABLE journal_schema (version INTEGER); INSERT INTO journal_schema VALUES (2);")
    town = Town()
    async with town.tools(state_url=f"sqlite:///{tmp_path / 'new.db'}") as tools:
        result = await tools.call("create_entity", entity=room(1))
    assert ("schema version 2" in result["error"]["message"], town.writes) == (True, [])


@pytest.mark.parametrize("url", ["sqlite:///{file}/journal.db", "sqlite:///{file}", "nothing://me:hunter2@/db"])
async def test_without_a_journal_nothing_is_written_and_no_secret_is_shown(tmp_path, url):
    (tmp_path / "file").write_text("This is neither a folder nor a database. " * 9)
    town = Town()
    async with town.tools(state_url=url.format(file=tmp_path / "file")) as tools:
        result = await tools.call("create_entity", entity=room(1))
        assert (await tools.call("create_entity", entity=room(1), dry_run=True))["ok"]
    assert (result["error"]["kind"], "hunter2" in str(result), town.writes) == ("journal", False, [])


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_STATE_HOME moves the state directory only on Linux")
async def test_the_default_journal_is_created_on_first_use_for_its_owner_alone(tmp_path, monkeypatch):
    monkeypatch.delenv("NGSI_LD_STATE_URL")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    path = tmp_path / "fiware-mcp" / "journal.db"
    async with Town().tools() as tools:
        await tools.data("create_entity", entity=room(1), dry_run=True)
        assert not path.parent.exists()
        await tools.data("create_entity", entity=room(1))
    assert [stat.S_IMODE(each.stat().st_mode) for each in (path.parent, path)] == [0o700, 0o600]


async def test_a_journal_in_memory_works():
    town = Town()
    async with town.tools(state_url="sqlite://") as tools:
        created = await tools.call("create_entity", entity=room(1))
        await tools.data("undo_change", change_id=created["change_id"])
    assert town.entities == []


async def test_changes_are_forgotten_after_the_retention_period(tmp_path, monkeypatch):
    async with Town().tools(state_url=f"sqlite:///{tmp_path / 'j.db'}", journal_days=2) as tools:
        await tools.data("create_entity", entity=room(1))
        later = times.now() + timedelta(days=3)
        monkeypatch.setattr(times, "now", lambda: later)
        assert await tools.data("list_changes") == []
        await tools.data("create_entity", entity=room(2))
    with closing(sqlite3.connect(tmp_path / "j.db")) as kept:
        assert kept.execute("SELECT target FROM steps").fetchall() == [(room(2)["id"],)]
