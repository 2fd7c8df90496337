"""The journal's database: its tables, its schema version, and opening it."""

import os
import weakref
from pathlib import Path

import platformdirs
import sqlalchemy as sa

from fiware_mcp.results import Failure

SCHEMA_VERSION = 1
_SCHEMA_LOCK = 0x6677_6D63  # Any number, the same in every process.

metadata = sa.MetaData()
schema = sa.Table("journal_schema", metadata, sa.Column("version", sa.Integer, nullable=False))
changes = sa.Table(
    "changes",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("id", sa.Text, nullable=False, unique=True),
    sa.Column("created_at", sa.Text, nullable=False, index=True),
    sa.Column("expires_at", sa.Text, index=True),
    *(
        sa.Column(name, sa.Text, nullable=False)
        for name in ("state", "caller", "connection", "broker_url", "tenant", "tool", "subject", "digest")
    ),
    *(sa.Column(name, sa.Text) for name in ("username", "route", "fingerprint", "undoes", "undone_by")),
)
steps = sa.Table(
    "steps",
    metadata,
    sa.Column("change_id", sa.Text, primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
    *(sa.Column(name, sa.Text, nullable=False) for name in ("target", "action", "outcome", "body")),
)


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
    """Create the tables unless they exist. Several processes may do so at once."""
    with database.begin() as connection:
        if database.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_SCHEMA_LOCK)))
        schema.create(connection, checkfirst=True)
        version = connection.scalar(sa.select(schema.c.version))
        if version is None:
            metadata.create_all(connection)
            connection.execute(schema.insert().values(version=SCHEMA_VERSION))
        elif version != SCHEMA_VERSION:
            message = (
                f"The journal has schema version {version}, and this release knows version {SCHEMA_VERSION}. "
                "Upgrade fiware-mcp, or set NGSI_LD_STATE_URL to another database."
            )
            raise Failure("journal", message, "unsupported")
