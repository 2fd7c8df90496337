"""Watches in the state database: creating and deleting them, leasing them, and recording their evaluations."""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from typing import TypeVar

import sqlalchemy as sa

from fiware_mcp.access import Caller
from fiware_mcp.config import Settings
from fiware_mcp.results import Failure, Hint, Json, Retry
from fiware_mcp.state.database import StateDatabase
from fiware_mcp.state.tables import channels, counter, events, watches
from fiware_mcp.toolsets.watches import outbox
from fiware_mcp.toolsets.watches.rules import AccessRules, Rank
from fiware_mcp.toolsets.watches.watch import Alarms, Outcome, Watch, clock, next_due

T = TypeVar("T")

LEASE_SECONDS = 15.0
_JSON_COLUMNS = ("caller", "arguments", "connections", "schemas", "views", "mutes")
_WATCHES = sa.select(*(watches.c[each.name] for each in fields(Watch))).order_by(watches.c.name, watches.c.owner)
# What a watch keeps when it is replaced, until an evaluation of its new condition is recorded.
_KEPT = ("id", "view", "context", "mutes", "matching", "holding", "error", "failing_since", "last_run")


class WatchStore:
    """The stored watches. Every method runs off the event loop, and raises a `journal` failure if it cannot."""

    def __init__(self, database: StateDatabase, settings: Settings) -> None:
        self.read, self.settings, self.rules = database.run, settings, AccessRules(settings)
        # A process without sign-in could not tell whether another owner may still read.
        owners = sa.true() if settings.signs_in else watches.c.owner == Caller().name
        # Servers for different brokers may share one database, and each runs only the watches on its own.
        self._runnable = watches.c.source.in_(self.rules.sources.values()) & owners

    async def write(self, work: Callable[[sa.Connection], T]) -> T:
        """Run `work` in a transaction that excludes other writers, and return its result.

        So events are committed in the order of their numbers, and a reader skips none.
        """

        def in_turn(db: sa.Connection) -> T:
            if db.dialect.name == "postgresql":  # A process that freezes in its turn must not stop the others.
                db.exec_driver_sql(f"SET LOCAL idle_in_transaction_session_timeout = '{LEASE_SECONDS:.0f}s'")
            db.execute(counter.update().values(newest=counter.c.newest))
            return work(db)

        return await self.read(in_turn)

    async def find(self, owner: str | None = None) -> list[Watch]:
        """Return that owner's watches, or everyone's, by name."""
        return await self.read(lambda db: load(db, sa.true() if owner is None else watches.c.owner == owner))

    async def runnable(self) -> list[Watch]:
        """Return the watches that this process can evaluate, whoever holds their leases."""
        return await self.read(lambda db: load(db, self._runnable))

    async def alarms(self, ids: Sequence[str]) -> dict[str, Alarms]:
        """Return the stored alarms of the watches with these ids, by id."""
        return await self.read(lambda db: _alarms(db, ids))

    async def create(self, watch: Watch, alarms: Alarms) -> None:
        """Store a new watch and its first alarms, if its name is free and its owner has room."""

        def insert(db: sa.Connection) -> None:
            check_room(load(db, watches.c.owner == watch.owner), watch.name, self.settings.max_watches, replacing=False)
            db.execute(watches.insert().values(_columns(vars(watch)) | _alarm_columns(alarms)))
            _add_channel(db, watch)

        await self.write(insert)

    async def replace(self, old: Watch, new: Watch, outcome: Outcome | None) -> None:
        """Give a watch a new definition. It keeps its alarms, its mutes and its events, whether sent or not.

        `outcome` is what the new condition found. If `old` has changed since, it is evaluated again at once instead.
        """

        def update(db: sa.Connection) -> None:
            if not (found := load(db, watches.c.id == old.id)):
                raise Failure("conflict", f'The watch "{old.name}" has just been deleted. Call again.', "not_found")
            [stored] = found
            kept = {name: getattr(stored, name) for name in (*_KEPT, "dropped_number", "dropped_time")}
            due = stored.due if stored.error or stored.due <= clock() else new.due  # What is owed stays due.
            watch = replace(
                new,
                **kept,
                views=stored.views | new.views,
                revision=stored.revision + 1,
                due=min(due, new.due) if new.is_schedule else clock(),
            )
            update_watch(db, watch, vars(watch))
            _add_channel(db, watch)
            outbox.reroute(db, watch)
            if outcome and stored.revision == old.revision:
                self._record(db, watch, outcome, new.last_run)

        await self.write(update)

    async def delete(self, watch: Watch) -> int:
        """Delete a watch with its events, and return the number of those events."""

        def remove(db: sa.Connection) -> int:
            db.execute(watches.delete().where(watches.c.id == watch.id))
            return db.execute(events.delete().where(events.c.watch_id == watch.id)).rowcount

        return await self.write(remove)

    async def claim(self, holder: str) -> list[Watch]:
        """Take the watches that nobody holds, renew the leases that are running down, and return those now due.

        A process keeps its watches for as long as it lives, so that its snapshots stay in use. Only one whose
        settings suit a watch better takes it away.
        """
        now, mine = clock(), watches.c.holder == holder
        ageing = mine & (watches.c.lease_until < now + LEASE_SECONDS * 2 / 3)
        free = watches.c.holder.is_(None) | (watches.c.lease_until < now)

        def to_take(db: sa.Connection) -> dict[Rank, list[str]]:
            by_rank = defaultdict(list)
            for watch in load(db, self._runnable & (free | (~mine & (watches.c.holder_rank < int(Rank.HOME))))):
                rank = self.rules.rank(watch)
                if watch.holder is None or watch.lease_until < now or rank > watch.holder_rank:
                    by_rank[rank].append(watch.id)
            return by_rank

        def take(db: sa.Connection) -> None:
            for rank, ids in to_take(db).items():
                may_mend = watches.c.error.is_not(None) & (watches.c.holder_rank < int(rank))
                db.execute(watches.update().where(watches.c.id.in_(ids), may_mend).values(due=now))
                db.execute(watches.update().where(watches.c.id.in_(ids)).values(holder=holder, holder_rank=int(rank)))
            db.execute(watches.update().where(mine).values(lease_until=now + LEASE_SECONDS))

        if await self.read(lambda db: db.scalar(sa.select(sa.exists().where(ageing))) or to_take(db)):
            await self.write(take)
        # A clock that was set back would otherwise leave a watch waiting for its old time.
        is_early = (watches.c.every > 0) & (watches.c.due > now + watches.c.every + LEASE_SECONDS)
        return await self.read(lambda db: load(db, mine & ((watches.c.due <= now) | is_early)))

    async def release(self, holder: str) -> None:
        """Give up all of this holder's leases, so that another process can take its watches at once."""
        give_up = watches.update().where(watches.c.holder == holder).values(holder=None, lease_until=clock())
        await self.write(lambda db: db.execute(give_up))

    async def record(self, outcomes: Sequence[Outcome], holder: str, now: float) -> set[str]:
        """Store evaluations that began at `now`, and return the ids of the watches for which that was done.

        Alarms and events are committed together, and only if this process still holds the watch as it read it.
        That reports a crossing exactly once, whenever a process dies and however long it stalls.
        """
        by_id = {each.watch.id: each for each in outcomes}

        def record(db: sa.Connection) -> set[str]:
            held = load(db, watches.c.id.in_(by_id) & (watches.c.holder == holder))
            as_read = [watch for watch in held if watch.revision == by_id[watch.id].watch.revision]
            for watch in as_read:
                self._record(db, watch, by_id[watch.id], now)
            return {watch.id for watch in as_read}

        return await self.write(record)

    def _record(self, db: sa.Connection, watch: Watch, outcome: Outcome, now: float) -> None:
        view, mutes = self.rules.view(watch.connections), {id: end for id, end in watch.mutes.items() if end > now}
        changes: Json = {
            "last_run": now,
            "due": min([outcome.due or next_due(now, watch.every), *mutes.values()]),
            "revision": watch.revision + outcome.changes_watch,
            "error": outcome.error,
            "failing_since": (watch.failing_since or now) if outcome.error else None,
            "is_slow": outcome.is_slow,
            "mutes": mutes,
            "views": watch.views | self.rules.described(watch.connections),
        }
        if not outcome.error:
            changes |= {"view": view, "context": self.rules.context(watch.connections)}
        after = replace(watch, **changes)
        update_watch(db, watch, changes | ({} if outcome.alarms is None else _alarm_columns(outcome.alarms)))
        # A mute that has just ended still holds these, so that they are weighed together with the earlier ones.
        outbox.add(db, watch, outcome.events, view, now)
        if outcome.untold:
            outbox.withdraw(db, watch, outcome.untold)
        if ended := watch.mutes.keys() - mutes.keys():
            outbox.release_crossings(db, after, ended, _alarms(db, [watch.id])[watch.id].open)
        if ended or watch.error or outcome.error:
            outbox.release_health(db, after, now)


def load(db: sa.Connection, where: sa.ColumnElement[bool]) -> list[Watch]:
    """Return the watches that meet the condition, by name and then by owner."""
    rows = db.execute(_WATCHES.where(where)).mappings()
    return [Watch(**{**row, **{name: json.loads(row[name]) for name in _JSON_COLUMNS}}) for row in rows]


def update_watch(db: sa.Connection, watch: Watch, changes: Json) -> None:
    """Store new values for these fields of a watch."""
    db.execute(watches.update().where(watches.c.id == watch.id), _columns(changes))


def check_room(owned: Sequence[Watch], name: str, most: int, *, replacing: bool) -> None:
    """Refuse a new watch if its name is taken, or its owner has as many as are allowed."""
    if any(each.name == name for each in owned):
        if not replacing:
            hint = Hint("watch_exists", "To change that watch, pass replace.", Retry({"replace": True}))
            raise Failure("conflict", f'You already have a watch called "{name}".', "already_exists", hints=[hint])
    elif len(owned) >= most:
        message = f"You have reached the limit of watches, {most:,} (NGSI_LD_MAX_WATCHES). Delete one first."
        raise Failure("limit", message)


def _add_channel(db: sa.Connection, watch: Watch) -> None:
    if watch.channel and not db.scalar(sa.select(channels.c.name).where(channels.c.name == watch.channel)):
        db.execute(channels.insert().values(name=watch.channel, next_try=0, failures=0))


def _columns(members: Json) -> Json:
    return {name: json.dumps(value) if name in _JSON_COLUMNS else value for name, value in members.items()}


def _alarm_columns(alarms: Alarms) -> Json:
    """Return the columns that store alarms. `matches` has null for an open one, and else the start of its hold."""
    matches = dict.fromkeys(alarms.open) | alarms.holding
    stored = {"matches": matches, "clearing": alarms.clearing, "labels": alarms.labels}
    counts = {"matching": len(matches), "holding": len(alarms.holding)}
    return {name: json.dumps(each) for name, each in stored.items()} | counts


def _alarms(db: sa.Connection, ids: Sequence[str]) -> dict[str, Alarms]:
    chosen = sa.select(watches.c.id, watches.c.matches, watches.c.clearing, watches.c.labels)
    found = {}
    for watch_id, *stored in db.execute(chosen.where(watches.c.id.in_(ids))):
        matches, clearing, labels = map(json.loads, stored)
        holding = {name: since for name, since in matches.items() if since is not None}
        found[watch_id] = Alarms(matches.keys() - holding.keys(), holding, clearing, labels)
    return found
