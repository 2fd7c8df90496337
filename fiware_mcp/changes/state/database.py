"""Opening the state database, bringing its schema up to date, and running transactions in it."""

import os
import threading
import weakref
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import TypeVar

import anyio.to_thread
import platformdirs
import sqlalchemy as sa

from fiware_mcp.broker.link.connection import Connection
from fiware_mcp.config import Settings
from fiware_mcp.results import Failure

T = TypeVar("T")

_MIGRATIONS = Path(__file__).parent / "migrations"
_ADVISORY_LOCK = 0x6677_6D63  # Any number, the same in every process.
# Alembic keeps the running migration in a module, so only one thread of a process may migrate.
_MIGRATING = threading.Lock()


class Database:
    """The database at NGSI_LD_STATE_URL. It is opened, and migrated, by its first transaction."""

    def __init__(self, state_url: str | None) -> None:
        self._url = state_url
        self._engine: sa.Engine | None = None
        self._lock = threading.Lock()

    @classmethod
    def of(cls, connection: Connection, settings: Settings) -> "Database":
        database: Database = connection.memory.setdefault("state", cls(settings.state_url))
        return database

    async def run(self, work: Callable[[sa.Connection], T]) -> T:
        """Run `work` in one transaction, off the event loop.

        Raises:
            Failure: of the kind `journal`, if the database cannot be used.
        """
        try:
            return await anyio.to_thread.run_sync(self.transact, work)
        except (sa.exc.SQLAlchemyError, OSError, ImportError, ValueError) as error:
            # The error's own text may quote the URL, with its password, or stored data.
            needs = " PostgreSQL needs the extra fiware-mcp[postgres]." if isinstance(error, ImportError) else ""
            message = (
                f"The journal's database cannot be used ({type(error).__name__}), and no write is sent without it. "
                f"The operator should check NGSI_LD_STATE_URL.{needs}"
            )
            raise Failure("journal", message, "unavailable") from error

    def transact(self, work: Callable[[sa.Connection], T]) -> T:
        """What `run` does, for a thread that may block."""
        with self._lock:
            if self._engine is None:
                opened = engine(self._url)
                prepare(opened)
                self._engine = opened
        # SQLite has one writer anyway, and in memory all threads share one connection.
        with self._lock if self._engine.dialect.name == "sqlite" else nullcontext(), self._engine.begin() as db:
            return work(db)


def engine(state_url: str | None) -> sa.Engine:
    """An engine for NGSI_LD_STATE_URL. A SQLite file and its folder are created for their owner alone."""
    if state_url is None:
        url = sa.URL.create("sqlite", database=str(platformdirs.user_state_path("fiware-mcp") / "journal.db"))
    else:
        url = sa.make_url(state_url)
    if url.drivername in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        options = {} if "connect_timeout" in url.query else {"connect_timeout": 10}
        made = sa.create_engine(url, pool_pre_ping=True, hide_parameters=True, connect_args=options)
    elif url.database in (None, "", ":memory:"):
        made = sa.create_engine(url, poolclass=sa.StaticPool, connect_args={"check_same_thread": False})
    else:
        path = Path(url.database or "")
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():  # Closing any descriptor of the file would drop this process's SQLite locks on it.
            os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
        made = sa.create_engine(url, hide_parameters=True, connect_args={"timeout": 30})
    weakref.finalize(made, made.pool.dispose)
    return made


def prepare(database: sa.Engine) -> None:
    """Run the migrations that the database lacks, all or none. Several processes may do so at once."""
    known = sorted(path.name.partition("_")[0] for path in _MIGRATIONS.glob("versions/[0-9]*.py"))
    with database.begin() as db:
        exclude_others(db)
        migrated = sa.inspect(db).has_table("alembic_version")
        revision = db.scalar(sa.text("SELECT version_num FROM alembic_version")) if migrated else None
        if revision and revision not in known:
            raise too_new(revision)
        if revision != known[-1]:
            _migrate(db)


def exclude_others(db: sa.Connection) -> None:
    """As a transaction's first statement, wait until no other that began with this is open."""
    if db.dialect.name == "sqlite":
        db.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        db.execute(sa.select(sa.func.pg_advisory_xact_lock(_ADVISORY_LOCK)))


def too_new(version: str) -> Failure:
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
