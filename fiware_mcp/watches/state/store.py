"""Watches in the state database: creating and deleting them, leasing them, and recording their evaluations."""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, replace
from typing import Any, TypeVar

import sqlalchemy as sa

from fiware_mcp.access import Caller
from fiware_mcp.changes.state.database import Database
from fiware_mcp.config import Settings
from fiware_mcp.results import Failure, Hint, Json, Retry
from fiware_mcp.watches.state.tables import channels, counter, events, watches
from fiware_mcp.watches.watch import Matches, Outcome, Watch, clock, next_due

T = TypeVar("T")

LEASE_SECONDS = 15.0
_JSON_COLUMNS = ("caller", "arguments", "connections", "schemas")
_WATCHES = sa.select(*(watches.c[each.name] for each in fields(Watch))).order_by(watches.c.name, watches.c.owner)


class Store:
    """Every method is one transaction, off the event loop, and raises a `journal` failure if it cannot run."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self.read, self.settings = database.run, settings
        # Servers for different brokers may share one database, and each runs only the watches on its own.
        self.sources = {
            name: _digest([name, connection.broker_url, connection.tenant])
            for name, connection in settings.connections.items()
        }
        # A process without sign-in could not tell whether another owner may still read.
        owners = sa.true() if settings.signs_in else watches.c.owner == Caller().name
        self._runnable = watches.c.source.in_(self.sources.values()) & owners

    def serves(self, watch: Watch) -> bool:
        return watch.source in self.sources.values()

    def view(self, connections: Iterable[str]) -> str:
        """A digest of what can be seen through these connections. Data that was read under another is not shown."""
        known = self.settings.connections
        return _digest([[self.sources[name], known[name].view_key] for name in connections if name in known])

    async def write(self, work: Callable[[sa.Connection], T]) -> T:
        """Writers take turns. So events are committed in the order of their numbers, and a reader skips none."""

        def in_turn(db: sa.Connection) -> T:
            if db.dialect.name == "postgresql":  # A process that freezes in its turn must not stop the others.
                db.exec_driver_sql(f"SET LOCAL idle_in_transaction_session_timeout = '{LEASE_SECONDS:.0f}s'")
            db.execute(counter.update().values(newest=counter.c.newest))
            return work(db)

        return await self.read(in_turn)

    async def find(self, owner: str | None = None) -> list[Watch]:
        """That owner's watches, or everyone's."""
        return await self.read(lambda db: load(db, sa.true() if owner is None else watches.c.owner == owner))

    async def runnable(self) -> list[Watch]:
        """Those that this process can evaluate."""
        return await self.read(lambda db: load(db, self._runnable))

    async def matches(self, ids: Sequence[str]) -> dict[str, Matches]:
        chosen = sa.select(watches.c.id, watches.c.matches).where(watches.c.id.in_(ids))
        return await self.read(lambda db: {row.id: json.loads(row.matches) for row in db.execute(chosen)})

    async def create(self, watch: Watch, matches: Matches, *, replacing: bool) -> None:
        """A watch that is replaced keeps its events."""

        def insert(db: sa.Connection) -> None:
            owned = load(db, watches.c.owner == watch.owner)
            check_room(owned, watch.name, self.settings.max_watches, replacing=replacing)
            if old := next((each for each in owned if each.name == watch.name), None):
                kept: Json = {name: getattr(old, name) for name in ("id", "dropped_number", "dropped_time")}
                row = _row(replace(watch, revision=old.revision + 1, **kept)) | _counted(matches)
                db.execute(watches.update().where(watches.c.id == old.id).values(row))
                if old.channel != watch.channel or old.view != watch.view:
                    _cancel_delivery(db, old)
            else:
                db.execute(watches.insert().values(_row(watch) | _counted(matches)))
            if watch.channel and not db.scalar(sa.select(channels.c.name).where(channels.c.name == watch.channel)):
                db.execute(channels.insert().values(name=watch.channel, next_try=0, failures=0))

        await self.write(insert)

    async def delete(self, watch: Watch) -> int:
        """Returns the number of events that went with it."""

        def remove(db: sa.Connection) -> int:
            db.execute(watches.delete().where(watches.c.id == watch.id))
            return db.execute(events.delete().where(events.c.watch_id == watch.id)).rowcount

        return await self.write(remove)

    async def claim(self, holder: str) -> list[Watch]:
        """Take the watches that nobody holds, renew the leases that are running down, and return those now due.

        A process keeps its watches for as long as it lives, so that its held copies stay in use.
        """
        now = clock()
        here, mine = self._runnable, watches.c.holder == holder
        free = watches.c.holder.is_(None) | (watches.c.lease_until < now)
        ageing = mine & (watches.c.lease_until < now + LEASE_SECONDS * 2 / 3)
        if await self.read(lambda db: db.scalar(sa.select(sa.exists().where(here, free | ageing)))):
            take = watches.update().where(here, free | mine).values(holder=holder, lease_until=now + LEASE_SECONDS)
            await self.write(lambda db: db.execute(take))
        # A clock that was set back would otherwise leave a watch waiting for its old time.
        is_due = (watches.c.due <= now) | (watches.c.due > now + watches.c.every + LEASE_SECONDS)
        return await self.read(lambda db: load(db, mine & is_due))

    async def release(self, holder: str) -> None:
        give_up = watches.update().where(watches.c.holder == holder).values(holder=None, lease_until=clock())
        await self.write(lambda db: db.execute(give_up))

    async def record(self, outcomes: Sequence[Outcome], holder: str, now: float) -> set[str]:
        """Store evaluations that began at `now`, and return the ids of the watches for which that was done.

        Matches and events are committed together, and only if this process still holds the watch as it read it.
        That reports a crossing exactly once, whenever a process dies and however long it stalls.
        """
        return await self.write(lambda db: {each.watch.id for each in outcomes if _record(db, each, holder, now)})


def load(db: sa.Connection, where: sa.ColumnElement[bool]) -> list[Watch]:
    rows = db.execute(_WATCHES.where(where)).mappings()
    return [Watch(**{**row, **{name: json.loads(row[name]) for name in _JSON_COLUMNS}}) for row in rows]


def check_room(owned: Sequence[Watch], name: str, most: int, *, replacing: bool) -> None:
    """Refuse a new watch if its name is taken, or its owner has as many as are allowed."""
    if any(each.name == name for each in owned):
        if not replacing:
            hint = Hint("watch_exists", "To change that watch, pass replace.", Retry({"replace": True}))
            raise Failure("conflict", f'You already have a watch called "{name}".', "already_exists", hints=[hint])
    elif len(owned) >= most:
        message = f"You have reached the limit of watches, {most:,} (NGSI_LD_MAX_WATCHES). Delete one first."
        raise Failure("limit", message)


def _record(db: sa.Connection, outcome: Outcome, holder: str, now: float) -> bool:
    watch = outcome.watch
    row: Json = {"last_run": now, "due": next_due(now, watch.every)}
    if outcome.changes_watch:
        row |= {"revision": watch.revision + 1, "error": outcome.error}
    if outcome.matches is not None:
        row |= {"view": outcome.view, **_counted(outcome.matches)}
    as_read = (watches.c.id == watch.id, watches.c.holder == holder, watches.c.revision == watch.revision)
    if not db.execute(watches.update().where(*as_read).values(row)).rowcount:
        return False
    if outcome.matches is not None and outcome.view != watch.view:
        _cancel_delivery(db, watch)
    if outcome.events:
        newest = db.execute(sa.select(counter.c.newest)).scalar_one()
        shared = {"watch_id": watch.id, "time": now, "view": outcome.view, "channel": watch.channel}
        rows = [
            shared
            | {"number": number, "kind": event.kind, "body": json.dumps({"id": event.id, "values": event.values})}
            for number, event in enumerate(outcome.events, newest + 1)
        ]
        db.execute(events.insert(), rows)
        db.execute(counter.update().values(newest=newest + len(rows)))
    return True


def _cancel_delivery(db: sa.Connection, watch: Watch) -> None:
    db.execute(events.update().where(events.c.watch_id == watch.id, events.c.channel.is_not(None)).values(channel=None))


def _row(watch: Watch) -> Json:
    return vars(watch) | {name: json.dumps(getattr(watch, name)) for name in _JSON_COLUMNS}


def _counted(matches: Matches) -> Json:
    holding = sum(since is not None for since in matches.values())
    return {"matches": json.dumps(matches), "matching": len(matches), "holding": holding}


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:24]
