"""Reading recorded events, and dropping old ones."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from fiware_mcp.results import Json
from fiware_mcp.watches.state.store import Store
from fiware_mcp.watches.state.tables import counter, events, watches
from fiware_mcp.watches.watch import Watch, clock, iso

MAX_EVENTS = 100_000  # For each watch.


@dataclass(frozen=True)
class Period:
    """The events after a number and from a time on."""

    after: int = 0
    since: float = 0

    def lost_events_of(self, watch: Watch) -> bool:
        return (watch.dropped_number or 0) > self.after and (watch.dropped_time or 0) >= self.since


@dataclass(frozen=True)
class Page:
    events: list[Json]
    total: int
    # Those in the period that were recorded under other access rules.
    withheld: int


async def page(store: Store, chosen: Sequence[Watch], period: Period, limit: int, offset: int = 0) -> Page:
    """Oldest first. A negative `offset` counts from the end."""
    within = (events.c.number > period.after) & (events.c.time >= period.since)
    theirs, shown = events.c.watch_id.in_([watch.id for watch in chosen]), visible(store, chosen)

    def read(db: sa.Connection) -> Page:
        counts = sa.select(sa.func.count(), sa.func.count().filter(shown)).select_from(events).where(theirs, within)
        recorded, total = db.execute(counts).one()
        start = max(0, total + offset) if offset < 0 else offset
        # An event that is committed between the two statements is left for the next call.
        found = load(db, shown & within, min(limit, total - start), start) if total > start else []
        return Page(found, total, recorded - total)

    return await store.read(read)


def visible(store: Store, chosen: Iterable[Watch]) -> sa.ColumnElement[bool]:
    """The events of these watches that were recorded under today's access rules."""
    by_view = defaultdict(list)
    for watch in chosen:
        by_view[store.view(watch.connections)].append(watch.id)
    return sa.or_(sa.false(), *((events.c.view == view) & events.c.watch_id.in_(ids) for view, ids in by_view.items()))


def load(db: sa.Connection, where: sa.ColumnElement[bool], limit: int, offset: int = 0) -> list[Json]:
    named = sa.select(events, watches.c.name).join(watches, watches.c.id == events.c.watch_id)
    rows = db.execute(named.where(where).order_by(events.c.number).limit(limit).offset(offset))
    return [
        {"number": row.number, "watch": row.name, "time": iso(row.time), "kind": row.kind, **json.loads(row.body)}
        for row in rows
    ]


async def newest_number(store: Store) -> int:
    number: int = await store.read(lambda db: db.execute(sa.select(counter.c.newest)).scalar_one())
    return number


async def watches_with_news(store: Store, after: int, through: int) -> list[tuple[str, str]]:
    """The owner and the name of each watch with an event between those numbers."""
    news = sa.select(events.c.watch_id).where(events.c.number > after, events.c.number <= through)
    chosen = sa.select(watches.c.owner, watches.c.name).where(watches.c.id.in_(news))
    return await store.read(lambda db: [(row.owner, row.name) for row in db.execute(chosen)])


async def drop_old(store: Store) -> None:
    """Drop the events that are too old or too many. Each watch remembers the newest that it has lost."""
    oldest_kept = clock() - store.settings.event_days * 86_400
    served = sa.select(watches.c.id).where(watches.c.source.in_(store.sources.values()))
    overfull = (sa.func.min(events.c.time) < oldest_kept) | (sa.func.count() > MAX_EVENTS)
    due = sa.select(events.c.watch_id).where(events.c.watch_id.in_(served)).group_by(events.c.watch_id).having(overfull)

    def drop(db: sa.Connection) -> None:
        for watch_id in watch_ids:
            its = events.c.watch_id == watch_id
            newest_first = (
                sa.select(events.c.number, events.c.time).where(its).order_by(events.c.number.desc()).limit(1)
            )
            too_old, too_many = newest_first.where(events.c.time < oldest_kept), newest_first.offset(MAX_EVENTS)
            number, time = max([*db.execute(too_old), *db.execute(too_many)], default=(None, None))
            if number:
                db.execute(events.delete().where(its, events.c.number <= number))
                lost = {"dropped_number": number, "dropped_time": time}
                db.execute(watches.update().where(watches.c.id == watch_id).values(lost))

    if watch_ids := await store.read(lambda db: db.scalars(due).all()):
        await store.write(drop)
