"""Opening the state database, bringing its schema up to date, and running transactions in it."""

import os
import threading
import time
import weakref
from collections.abc import Callable
from contextlib import ExitStack, suppress
from importlib import import_module
from pathlib import Path
from typing import TypeVar

import anyio.to_thread
import platformdirs
import sqlalchemy as sa

from fiware_mcp.results import Failure

T = TypeVar("T")

# A transaction waits this long for others. Then it fails, while its caller is still there to be told.
WAIT_SECONDS = 10.0
_MIGRATIONS = Path(__file__).parent / "migrations"
_ADVISORY_LOCK = 0x6677_6D63  # Any number, the same in every process.
# Alembic keeps the running migration in a module, so only one thread of a process may migrate.
_MIGRATING = threading.Lock()


class StateDatabase:
    """The database at NGSI_LD_STATE_URL. It is opened, and migrated, by its first transaction."""

    def __init__(self, state_url: str | None, *, migrates: bool = True) -> None:
        self._url, self._migrates = state_url, migrates
        self._engine: sa.Engine | None = None
        self._lock = threading.Lock()

    async def run(self, work: Callable[[sa.Connection], T]) -> T:
        """Run `work` in one transaction, off the event loop, and return its result.

        Raises:
            Failure: of the kind `journal`, if the database cannot be used.
        """
        try:
            return await anyio.to_thread.run_sync(self.transact, work, time.monotonic())
        except (sa.exc.SQLAlchemyError, OSError, ImportError, ValueError) as error:
            if _is_locked(error):
                message = (
                    f"The journal's database stayed locked for {WAIT_SECONDS:g} s, and no write is sent without it. "
                    "Try again. If this lasts, the operator should look for a program that holds NGSI_LD_STATE_URL."
                )
                raise Failure("journal", message, "unavailable") from error
            # The error's own text may quote the URL, with its password, or stored data.
            needs = " PostgreSQL needs the extra fiware-mcp[postgres]." if isinstance(error, ImportError) else ""
            message = (
                f"The journal's database cannot be used ({type(error).__name__}), and no write is sent without it. "
                f"The operator should check NGSI_LD_STATE_URL.{needs}"
            )
            raise Failure("journal", message, "unavailable") from error

    def transact(self, work: Callable[[sa.Connection], T], asked: float | None = None) -> T:
        """Run `work` in one transaction on this thread, and return its result. It blocks, and wraps no error.

        Its wait for other threads and for other processes ends `WAIT_SECONDS` after `asked`, by time.monotonic().
        """
        deadline = (asked or time.monotonic()) + WAIT_SECONDS
        with ExitStack() as turn:
            if not self._lock.acquire(timeout=max(0, deadline - time.monotonic())):
                raise sa.exc.TimeoutError
            turn.callback(self._lock.release)
            if self._engine is None:
                opened = create_engine(self._url)
                if self._migrates:
                    upgrade_schema(opened)
                self._engine = opened
            # SQLite has one writer anyway, and in memory all threads share one connection.
            if self._engine.dialect.name != "sqlite":
                turn.close()
            with self._engine.begin() as db:
                _limit_waits(db, deadline - time.monotonic())
                return work(db)


def _limit_waits(db: sa.Connection, seconds: float) -> None:
    setting = "PRAGMA busy_timeout" if db.dialect.name == "sqlite" else "SET LOCAL lock_timeout"
    db.exec_driver_sql(f"{setting} = {max(WAIT_SECONDS / 10, seconds) * 1000:.0f}")


def _is_locked(error: Exception) -> bool:
    cause = getattr(error, "orig", None)
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None)
    return isinstance(error, sa.exc.TimeoutError) or code in ("SQLITE_BUSY", "55P03")  # 55P03 is lock_not_available.


async def check(state_url: str | None) -> None:
    """Raise a `journal` failure if the database exists and cannot be used. It is neither created nor migrated."""
    with suppress(sa.exc.ArgumentError, ValueError):  # Opening it reports a URL that is none.
        if (file := file_of(state_url)) and not file.exists():
            return
    await StateDatabase(state_url, migrates=False).run(_is_current)


def file_of(state_url: str | None) -> Path | None:
    """Return the SQLite file that NGSI_LD_STATE_URL means, or None for a database in memory or on a server."""
    url = _parsed(state_url)
    is_file = url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:")
    return Path(url.database or "") if is_file else None


def _parsed(state_url: str | None) -> sa.URL:
    if state_url is None:
        return sa.URL.create("sqlite", database=str(platformdirs.user_state_path("fiware-mcp") / "journal.db"))
    url = sa.make_url(state_url)
    return url.set(drivername="postgresql+psycopg") if url.drivername in ("postgres", "postgresql") else url


def create_engine(state_url: str | None) -> sa.Engine:
    """Return an engine for NGSI_LD_STATE_URL. A SQLite file and its folder are created for their owner alone."""
    url = _parsed(state_url)
    if url.get_backend_name() != "sqlite":
        options = {} if "connect_timeout" in url.query else {"connect_timeout": 10}
        engine = sa.create_engine(
            url, pool_pre_ping=True, pool_timeout=WAIT_SECONDS, hide_parameters=True, connect_args=options
        )
    elif (path := file_of(state_url)) is None:
        engine = sa.create_engine(url, poolclass=sa.StaticPool, connect_args={"check_same_thread": False})
    else:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():  # Closing any descriptor of the file would drop this process's SQLite locks on it.
            os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
        engine = sa.create_engine(url, hide_parameters=True, connect_args={"timeout": WAIT_SECONDS})
    weakref.finalize(engine, engine.pool.dispose)
    return engine


def upgrade_schema(database: sa.Engine) -> None:
    """Run the migrations that the database lacks, all or none. Several processes may do so at once."""
    with database.begin() as db:
        _limit_waits(db, WAIT_SECONDS)
        if _is_current(db):
            return
    import_module("alembic.command")  # It is slow to load, and others need not wait for that.
    with database.begin() as db:
        _limit_waits(db, WAIT_SECONDS)
        exclude_others(db)
        if not _is_current(db):
            _migrate(db)


def _is_current(db: sa.Connection) -> bool:
    known = sorted(path.name.partition("_")[0] for path in _MIGRATIONS.glob("versions/[0-9]*.py"))
    migrated = sa.inspect(db).has_table("alembic_version")
    revision = db.scalar(sa.text("SELECT version_num FROM alembic_version")) if migrated else None
    if revision and revision not in known:
        raise too_new(revision)
    return revision == known[-1]


def exclude_others(db: sa.Connection) -> None:
    """Wait until no other transaction that began with this call is open. It must be the first statement."""
    if db.dialect.name == "sqlite":
        db.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        db.execute(sa.select(sa.func.pg_advisory_xact_lock(_ADVISORY_LOCK)))


def too_new(version: str) -> Failure:
    """Return the failure for a database whose schema only a later release knows."""
    message = (
        f"The journal has schema version {version}, which only a later release knows. "
        "Upgrade fiware-mcp, or set NGSI_LD_STATE_URL to another database."
    )
    return Failure("journal", message, "unsupported")


def _migrate(db: sa.Connection) -> None:
    with _MIGRATING:
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": db})
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")
