"""One write at a time on an entity, among all the servers that share the state database.

A lock is a lease that its holder keeps renewing, so those of a server that has died end by themselves.
"""

import secrets
import threading
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

import anyio
import sqlalchemy as sa

from fiware_mcp.results import Failure
from fiware_mcp.state.database import StateDatabase, exclude_others
from fiware_mcp.state.tables import locks
from fiware_mcp.writing.plan import WriteCall, digest

LEASE_SECONDS = 8.0
WAIT_SECONDS = 60.0


@asynccontextmanager
async def locked(request: WriteCall, ids: Iterable[str]) -> AsyncIterator[None]:
    """Hold the locks on these ids for the block, waiting up to `WAIT_SECONDS` for other writes to release them.

    They are taken together or not at all, so two writes cannot wait for each other.
    """
    settings, database = request.broker.settings, request.database
    keys = sorted({digest([settings.broker_url, settings.tenant or "", each]) for each in ids})
    if not keys:
        yield
        return
    holder, released = secrets.token_hex(16), threading.Event()
    deadline, pause = time.monotonic() + WAIT_SECONDS, 0.005
    try:
        while not await database.run(lambda db: _take(db, keys, holder)):
            if time.monotonic() > deadline:
                message = f"Another change has been writing to the same entities for {WAIT_SECONDS:g} s. Try again."
                raise Failure("conflict", message, "unavailable")
            await anyio.sleep(pause := min(pause * 1.5, 0.1))
        # A thread goes on renewing while the event loop is busy.
        threading.Thread(target=_renew, args=(database, holder, released), daemon=True).start()
        yield
    finally:
        released.set()
        with anyio.CancelScope(shield=True), suppress(Failure):
            await database.run(lambda db: _release(db, holder))


def _take(db: sa.Connection, keys: list[str], holder: str) -> bool:
    now = _begin(db)
    db.execute(locks.delete().where(locks.c.expires < now))
    if db.scalar(sa.select(locks.c.key).where(locks.c.key.in_(keys)).limit(1)):
        return False
    db.execute(locks.insert(), [{"key": key, "holder": holder, "expires": now + LEASE_SECONDS} for key in keys])
    return True


def _renew(database: StateDatabase, holder: str, released: threading.Event) -> None:
    def extend(db: sa.Connection) -> None:
        db.execute(locks.update().where(locks.c.holder == holder).values(expires=_begin(db) + LEASE_SECONDS))

    while not released.wait(LEASE_SECONDS / 4):
        with suppress(sa.exc.SQLAlchemyError):  # The write itself reports a database that has gone.
            database.transact(extend)


def _release(db: sa.Connection, holder: str) -> None:
    exclude_others(db)
    db.execute(locks.delete().where(locks.c.holder == holder))


def _begin(db: sa.Connection) -> float:
    """Start work on the locks, and return the time by the database's clock, since those of replicas may differ."""
    exclude_others(db)
    if db.dialect.name == "sqlite":
        return time.time()
    return float(db.execute(sa.select(sa.extract("epoch", sa.func.clock_timestamp()))).scalar_one())
