"""The journal's database: where it lives, which versions open, and what it keeps."""

import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from fiware_mcp.ngsi import times
from fiware_mcp.state import database, tables
from tests.support import ROOT, hint, prop
from tests.writing.support import Town, room

VERSION_1 = Path(__file__).parent / "journal-v1.sql"


def write_version_1(state_url):
    """The dump is SQLite's, where an integer key numbers itself."""
    statements = VERSION_1.read_text().split(";\n")[1:-2]
    with database.create_engine(state_url).begin() as db:
        for statement in statements:
            serial = "number SERIAL" if db.dialect.name == "postgresql" else "number INTEGER"
            db.exec_driver_sql(statement.replace("number INTEGER", serial))
        if db.dialect.name == "postgresql":
            db.exec_driver_sql("SELECT setval('changes_number_seq', 3)")


def test_replicas_that_start_at_once_migrate_once_to_the_declared_tables(state_url):
    write_version_1(state_url)
    start = (
        "import sys, alembic.command; from fiware_mcp.state import database as d;"
        "print(flush=True); input(); d.upgrade_schema(d.create_engine(sys.argv[1]))"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": {"PYTHONPATH": f"{ROOT}/generated"}}
    command = [sys.executable, "-c", start, state_url]
    with subprocess.Popen(command, cwd=ROOT, **pipes) as one, subprocess.Popen(command, cwd=ROOT, **pipes) as other:
        assert [one.stdout.readline(), other.stdout.readline()] == [b"\n", b"\n"]
        for replica in (one, other):
            replica.stdin.write(b"\n")
            replica.stdin.flush()
        assert [one.wait(), other.wait()] == [0, 0]
    with database.create_engine(state_url).connect() as db:
        declared = {"include_name": lambda name, kind, _: kind != "table" or name in tables.metadata.tables}
        assert compare_metadata(MigrationContext.configure(db, opts=declared), tables.metadata) == []
        assert db.scalar(sa.text("SELECT count(*) FROM steps")) == 4


async def test_replicas_finish_each_others_changes(state_url):
    town, settings = Town(room(1, note=prop("nul \0 and 🐄"))), {"state_url": state_url, "confirm_writes": "bulk"}
    before = town.entities
    async with town.tools(**settings) as one, town.tools(**settings) as other:
        deleted = await other.retry(hint(await one.call("delete_entities", id=[room(1)["id"]]), "confirm"))
        assert town.entities == []
        await one.retry(hint(await other.call("undo_change", change_id=deleted["change_id"]), "confirm"))
        assert [change["status"] for change in await other.data("list_changes")] == ["applied", "undone"]
        assert (await one.data("list_changes", change_id=deleted["change_id"]))[0]["steps"][0]["action"] == "delete"
    assert town.entities == before


async def test_a_journal_of_version_1_opens_lists_and_undoes(state_url, monkeypatch):
    write_version_1(state_url)
    monkeypatch.setattr(times, "now", lambda: datetime(2026, 6, 16, tzinfo=UTC))
    town = Town(room(1, temperature=prop(30)), room(3), room(4, temperature=prop(5)))
    async with town.tools(state_url=state_url) as tools:
        listed = await tools.data("list_changes")
        assert [(change["tool"], change["status"]) for change in listed] == [
            ("update_entity", "unknown"),
            ("delete_entities", "applied"),
            ("upsert_entities", "applied"),
        ]
        for change in listed:
            await tools.data("undo_change", change_id=change["change_id"])
    assert town.entities == [room(1), room(2), room(4)]


async def test_a_deletion_that_version_1_recorded_as_not_applied_is_undone_once_it_has_landed(tmp_path, monkeypatch):
    write_version_1(state_url := f"sqlite:///{tmp_path / 'old.db'}")
    with database.create_engine(state_url).begin() as db:
        stale = "outcome = 'not_applied', body = json_set(body, '$.after', json_extract(body, '$.before'))"
        db.exec_driver_sql(f"UPDATE steps SET {stale} WHERE action = 'delete'")
    monkeypatch.setattr(times, "now", lambda: datetime(2026, 6, 16, tzinfo=UTC))
    town = Town()
    async with town.tools(state_url=state_url) as tools:
        await tools.data("undo_change", change_id="820b12de5341d1da400a538918fe2be8")
    assert town.entities == [room(2)]


@pytest.mark.parametrize(("table", "column"), [("journal_schema", "version"), ("alembic_version", "version_num")])
async def test_a_newer_schema_is_refused_and_nothing_is_sent(tmp_path, table, column):
    with closing(sqlite3.connect(tmp_path / "new.db")) as newer:
        newer.executescript(f"CREATE TABLE {table} ({column}); INSERT INTO {table} VALUES ('9999');")
    town = Town()
    async with town.tools(state_url=f"sqlite:///{tmp_path / 'new.db'}") as tools:
        result = await tools.call("create_entity", entity=room(1))
    assert ("schema version 9999" in result["error"]["message"], town.writes) == (True, [])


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
