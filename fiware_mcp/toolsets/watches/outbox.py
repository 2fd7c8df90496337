"""Storing events, and deciding which of them go to the watch's channel. Every function runs in a writer's transaction.

An event is unsent while its `channel` is set. Its `delivery` is then null if it goes with the next message, or else:

held      It came during a mute, or is a failure that may pass. It is sent later, if it still matters.
paused    It was about to be sent when a mute began. It is sent when that ends.
reminder  Its alarm was still open when a mute ended. It goes with the next message, and says so.
          If another mute begins first, it becomes a `paused reminder`.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from fiware_mcp.results import Json
from fiware_mcp.state.tables import counter, events
from fiware_mcp.toolsets.watches.watch import EVERY_ID, Event, Watch, alarm_name, identity

# A failure is sent once it has lasted this long.
LASTING_SECONDS = 120
MAX_UNSENT_REPORTS = 10
UNSENT = events.c.channel.is_not(None)
READY = events.c.delivery.is_(None) | (events.c.delivery == "reminder")
DONE: Json = {"channel": None, "delivery": None, "attachment": None}
_CROSSINGS, _HEALTH = ("entered", "left"), ("failed", "recovered")
_PAUSED = {None: "paused", "reminder": "paused reminder"}
_NUMBERS_AT_ONCE = 5_000


class Row(NamedTuple):
    """What this module reads of a stored event."""

    number: int
    kind: str
    delivery: str | None
    id: str | None
    alarm: str
    view: str
    channel: str | None

    @property
    def may_be_told(self) -> bool:
        """Return whether the channel may have had this event: it no longer waits, or waits as a reminder."""
        return self.channel is None or "reminder" in (self.delivery or "")


def add(db: sa.Connection, watch: Watch, new: Sequence[Event], view: str, now: float) -> None:
    """Store these events of a watch under the next numbers, and queue or hold each for its channel."""
    if not new:
        return
    newest, rows = db.execute(sa.select(counter.c.newest)).scalar_one(), []
    for number, event in enumerate(new, newest + 1):
        body: Json = ({"id": None} if event.alarm is None else identity(event.alarm)) | {"values": event.values}
        is_held = event.kind in _HEALTH or (event.kind in _CROSSINGS and _covers(watch.mutes, body["id"]))
        rows.append(
            {"number": number, "watch_id": watch.id, "time": now, "kind": event.kind, "body": json.dumps(body)}
            | {"view": event.view or view, "channel": watch.channel, "attachment": event.attachment}
            | {"delivery": "held" if is_held and watch.channel and not watch.is_schedule else None}
        )
    db.execute(events.insert(), rows)
    db.execute(counter.update().values(newest=newest + len(rows)))
    if watch.is_schedule:
        change(db, [row.number for row in _rows(db, watch, ("report",), UNSENT)][:-MAX_UNSENT_REPORTS], DONE)


def pause(db: sa.Connection, watch: Watch) -> None:
    """Keep back the unsent events that the watch's mutes cover."""
    covered = [row for row in _rows(db, watch, _CROSSINGS + _HEALTH, UNSENT & READY) if _covers(watch.mutes, row.id)]
    for ready, paused in _PAUSED.items():
        change(db, [row.number for row in covered if row.delivery == ready], {"delivery": paused})


def release_crossings(db: sa.Connection, watch: Watch, ended: Collection[str], still_open: Collection[str]) -> None:
    """Queue what the channel lacks after these mutes have ended, apart from what the watch's other mutes cover."""
    by_alarm = defaultdict(list)
    for row in _rows(db, watch, _CROSSINGS, sa.true()):
        if _covers(ended, row.id) and not _covers(watch.mutes, row.id):
            by_alarm[row.alarm].append(row)
    _release(db, by_alarm.values())
    reminders = [
        rows[-1].number for name, rows in by_alarm.items() if name in still_open and rows[-1].kind == "entered"
    ]
    if watch.channel:
        change(db, reminders, {"channel": watch.channel, "delivery": "reminder"})


def release_health(db: sa.Connection, watch: Watch, now: float) -> None:
    """Queue a failure that has lasted, or the recovery from one that was sent. A failure that passed is dropped."""
    may_pass = watch.failing_since is not None and now - watch.failing_since < LASTING_SECONDS
    if EVERY_ID not in watch.mutes and not may_pass:
        _release(db, [list(_rows(db, watch, _HEALTH, UNSENT))])


def _release(db: sa.Connection, subjects: Iterable[Sequence[Row]]) -> None:
    """Queue each subject's paused events, and the last of its held ones unless those both began and ended something."""
    queued, dropped = defaultdict[str | None, list[int]](list), []
    for rows in subjects:
        for ready, paused in _PAUSED.items():
            queued[ready] += [row.number for row in rows if row.delivery == paused]
        held = [row for row in rows if row.delivery == "held"]
        if held and not (held[0].kind in ("entered", "failed") and held[-1].kind in ("left", "recovered")):
            queued[None].append(held.pop().number)
        dropped += [row.number for row in held]
    for ready, numbers in queued.items():
        change(db, numbers, {"delivery": ready})
    change(db, dropped, DONE)


def reroute(db: sa.Connection, watch: Watch) -> None:
    """Send the watch's unsent events to the channel that it has now, or nowhere if it has none."""
    moved = {"channel": watch.channel} if watch.channel else DONE
    db.execute(events.update().where(events.c.watch_id == watch.id, UNSENT).values(moved))


def unsent_alarms(db: sa.Connection, watch: Watch) -> set[str]:
    """Return the names of the alarms of which the watch has an unsent event."""
    return {row.alarm for row in _rows(db, watch, _CROSSINGS, UNSENT)}


def entries(db: sa.Connection, watch: Watch) -> dict[str, list[Row]]:
    """Return the watch's stored `entered` events, by the name of their alarm."""
    found = defaultdict(list)
    for row in _rows(db, watch, ("entered",), sa.true()):
        found[row.alarm].append(row)
    return dict(found)


def withdraw(db: sa.Connection, watch: Watch, alarms: Collection[str]) -> None:
    """Give up sending the events of these alarms."""
    change(db, [row.number for row in _rows(db, watch, _CROSSINGS, UNSENT) if row.alarm in alarms], DONE)


def change(db: sa.Connection, numbers: Sequence[int], columns: Json) -> None:
    """Set these columns of the events with these numbers."""
    for start in range(0, len(numbers), _NUMBERS_AT_ONCE):
        db.execute(
            events.update().where(events.c.number.in_(numbers[start : start + _NUMBERS_AT_ONCE])).values(columns)
        )


def _covers(mutes: Collection[str], id: str | None) -> bool:
    return EVERY_ID in mutes or id in mutes


def _rows(db: sa.Connection, watch: Watch, kinds: Sequence[str], where: sa.ColumnElement[bool]) -> Iterator[Row]:
    chosen = sa.select(*events.c["number", "kind", "delivery", "body", "view", "channel"]).order_by(events.c.number)
    for row in db.execute(chosen.where(events.c.watch_id == watch.id, events.c.kind.in_(kinds), where)):
        id = (body := json.loads(row.body))["id"]
        yield Row(row.number, row.kind, row.delivery, id, alarm_name(id or "", body.get("key")), row.view, row.channel)
