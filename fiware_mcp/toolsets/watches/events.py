"""Reading recorded events, and dropping old ones."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from fiware_mcp.results import Json
from fiware_mcp.state.tables import counter, events, watches
from fiware_mcp.toolsets.watches.outbox import UNSENT
from fiware_mcp.toolsets.watches.store import WatchStore
from fiware_mcp.toolsets.watches.watch import Watch, clock, iso

MAX_EVENTS = 100_000  # For each watch.
NAMED = (
    sa.select(*(column for column in events.c if column.name != "attachment"), watches.c.name)
    .join(watches, watches.c.id == events.c.watch_id)
    .order_by(events.c.number)
)


@dataclass(frozen=True)
class EventRange:
    """The events after a number and from a time on."""

    after: int = 0
    since: float = 0

    def lost_events_of(self, watch: Watch) -> bool:
        """Return whether the watch had events in this range that have since been dropped."""
        return (watch.dropped_number or 0) > self.after and (watch.dropped_time or 0) >= self.since


@dataclass(frozen=True)
class EventPage:
    """A page of events, with the number of all that can be shown."""

    events: list[Json]
    total: int
    # Those in the period that were recorded under other access rules.
    withheld: int


async def page(
    store: WatchStore, chosen: Sequence[Watch], period: EventRange, limit: int, offset: int = 0
) -> EventPage:
    """Return a page of these watches' events in the range, oldest first. A negative `offset` counts from the end."""
    within = (events.c.number > period.after) & (events.c.time >= period.since)
    theirs, shown = events.c.watch_id.in_([watch.id for watch in chosen]), _visible(store, chosen)

    def read(db: sa.Connection) -> EventPage:
        counts = sa.select(sa.func.count(), sa.func.count().filter(shown)).select_from(events).where(theirs, within)
        recorded, total = db.execute(counts).one()
        start = max(0, total + offset) if offset < 0 else offset
        # An event that is committed between the two statements is left for the next call.
        rows = db.execute(NAMED.where(shown & within).limit(max(0, min(limit, total - start))).offset(start))
        return EventPage(list(map(as_json, rows)), total, recorded - total)

    return await store.read(read)


def _visible(store: WatchStore, chosen: Iterable[Watch]) -> sa.ColumnElement[bool]:
    """Return the SQL condition that selects these watches' events, where this server's access rules allow it."""
    by_views = defaultdict(list)
    for watch in chosen:
        by_views[store.rules.shown_views(watch)].append(watch.id)
    return sa.or_(sa.false(), *(events.c.view.in_(each) & events.c.watch_id.in_(ids) for each, ids in by_views.items()))


def as_json(row: Any) -> Json:
    """Return a row of `NAMED` as the event that callers and channels are given."""
    return {"number": row.number, "watch": row.name, "time": iso(row.time), "kind": row.kind, **json.loads(row.body)}


async def newest_number(store: WatchStore) -> int:
    """Return the number of the newest event of any watch, or 0 if none was ever recorded."""
    number: int = await store.read(lambda db: db.execute(sa.select(counter.c.newest)).scalar_one())
    return number


async def watches_with_news(store: WatchStore, after: int, through: int) -> list[tuple[str, str]]:
    """Return the owner and the name of each watch that has an event numbered above `after`, up to `through`."""
    news = sa.select(events.c.watch_id).where(events.c.number > after, events.c.number <= through)
    chosen = sa.select(watches.c.owner, watches.c.name).where(watches.c.id.in_(news))
    return await store.read(lambda db: [(row.owner, row.name) for row in db.execute(chosen)])


async def drop_old(store: WatchStore) -> None:
    """Drop the events that are too old or too many. Each watch remembers the newest that it has lost.

    No event is too old while it, or one before it, is still to be sent.
    """
    oldest_kept = clock() - store.settings.event_days * 86_400
    served = sa.select(watches.c.id).where(watches.c.source.in_(store.rules.sources.values()))
    overfull = (sa.func.min(events.c.time) < oldest_kept) | (sa.func.count() > MAX_EVENTS)
    due = sa.select(events.c.watch_id).where(events.c.watch_id.in_(served)).group_by(events.c.watch_id).having(overfull)

    def drop(db: sa.Connection) -> None:
        for watch_id in watch_ids:
            its = events.c.watch_id == watch_id
            newest_first = (
                sa.select(events.c.number, events.c.time).where(its).order_by(events.c.number.desc()).limit(1)
            )
            too_old, too_many = newest_first.where(events.c.time < oldest_kept), newest_first.offset(MAX_EVENTS)
            if unsent := db.scalar(sa.select(sa.func.min(events.c.number)).where(its, UNSENT)):
                too_old = too_old.where(events.c.number < unsent)
            number, time = max([*db.execute(too_old), *db.execute(too_many)], default=(None, None))
            if number:
                db.execute(events.delete().where(its, events.c.number <= number))
                lost = {"dropped_number": number, "dropped_time": time}
                db.execute(watches.update().where(watches.c.id == watch_id).values(lost))

    if watch_ids := await store.read(lambda db: db.scalars(due).all()):
        await store.write(drop)
