"""Sending recorded events to their channels: in batches, no faster than the throttle, and again after a failure.

An event is marked as sent after its message has gone. So a process that dies in between repeats that message.
A message that the service refuses is made smaller until it passes, so that it cannot hold up those behind it.
"""

import logging
from contextlib import suppress
from functools import partial

import anyio
import anyio.to_thread
import sqlalchemy as sa

from fiware_mcp.config.channels import Channel
from fiware_mcp.config.network import NetworkSettings
from fiware_mcp.results import Failure, Json
from fiware_mcp.state import tables
from fiware_mcp.state.tables import channels, watches
from fiware_mcp.toolsets.watches import events, messages, outbox, services, store
from fiware_mcp.toolsets.watches.messages import Batch, Unlisted
from fiware_mcp.toolsets.watches.services import Undelivered
from fiware_mcp.toolsets.watches.store import WatchStore
from fiware_mcp.toolsets.watches.watch import Watch, clock, iso

logger = logging.getLogger(__name__)

POLL_SECONDS = 1.0
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 5, 900
_LEASE_SECONDS = 2 * services.SEND_SECONDS
_TRIES_WITH_ATTACHMENT = 3
_events = tables.events


class ChannelSender:
    """The sender for one channel. Any process with the channel may send, and the first to find a message due does."""

    def __init__(self, store: WatchStore, name: str, channel: Channel, network: NetworkSettings) -> None:
        self._store, self._name, self._channel, self._network = store, name, channel, network
        self._its_row = channels.c.name == name

    async def run(self) -> None:
        """Send the channel's unsent events whenever a message is due, until cancelled."""
        while True:
            await anyio.sleep(POLL_SECONDS)
            with suppress(Failure):  # The runner logs a database that is down.
                await self.send_due()

    async def send_due(self) -> None:
        """Send the next message if one is due, in smaller ones if the service refuses it."""
        if await self._store.read(self._waiting) is None:
            return
        # A server that is stopping finishes its message, which would otherwise be sent twice.
        with anyio.CancelScope(shield=True):
            pending = await self._store.write(self._take)
            while pending:
                pending = await self._send(*pending)

    def _waiting(self, db: sa.Connection) -> tuple[sa.ColumnElement[bool], list[Watch]] | None:
        """Return the condition that selects the events to send now and their watches, or None if there are none."""
        ready, rules = (_events.c.channel == self._name) & outbox.READY, self._store.rules
        is_open = sa.exists().where(self._its_row, channels.c.next_try <= clock())
        if not db.scalar(sa.select(is_open & sa.exists().where(ready))):
            return None
        found = store.load(db, watches.c.id.in_(sa.select(_events.c.watch_id).where(ready)))
        allowed = [watch for watch in found if rules.serves(watch) and self._channel.admits(watch.owner)]
        # A server that may show a watch's alarms hides none of the ids in its unsent events. Any other sends only how
        # the watch is doing: if it sent just the crossings that it may see, they would arrive out of order.
        shown = _events.c.watch_id.in_([watch.id for watch in allowed if rules.shows_alarms(watch)])
        is_health = _events.c.kind.in_(("failed", "recovered", "lapsing"))
        waiting = ready & _events.c.watch_id.in_([watch.id for watch in allowed]) & (shown | is_health)
        return (waiting, allowed) if db.scalar(sa.select(sa.exists().where(waiting))) else None

    def _take(self, db: sa.Connection) -> list[Batch]:
        """Lease the channel, and return its next message. A report is a message of its own."""
        if (found := self._waiting(db)) is None:
            return []
        waiting, views = found[0], {watch.id: self._store.rules.shown_views(watch) for watch in found[1]}
        rows = db.execute(events.NAMED.where(waiting).limit(1)).all()
        attachment, unlisted = None, []
        if rows[0].kind != "report":
            waiting &= _events.c.kind != "report"
            rows = db.execute(events.NAMED.where(waiting).limit(messages.LISTED[self._channel.format])).all()
            # A text counts the events that it does not list. A program gets them all, in as many messages as it takes.
            if self._channel.format == "text":
                rest = events.NAMED.with_only_columns(_events.c.number, watches.c.name, _events.c.kind)
                unlisted = [Unlisted(*row) for row in db.execute(rest.where(waiting).offset(len(rows)))]
        elif rows[0].view in views[rows[0].watch_id]:
            attachment = db.scalar(sa.select(_events.c.attachment).where(_events.c.number == rows[0].number))
        listed = []
        for row in rows:
            event = events.as_json(row) | ({"still_open": True} if row.delivery == "reminder" else {})
            listed.append(event if row.view in views[row.watch_id] else messages.without_values(event))
        self._update(db, next_try=clock() + _LEASE_SECONDS)
        return [Batch(listed, unlisted, attachment)]

    async def _send(self, batch: Batch, *later: Batch) -> list[Batch]:
        """Try to send the batch, store how that went, and return what is to be sent next in this turn."""

        def sent(db: sa.Connection) -> list[Batch]:
            outbox.change(db, batch.numbers, outbox.DONE)
            pause = _LEASE_SECONDS if later else self._channel.throttle
            self._update(db, next_try=clock() + pause, last_sent=clock(), failures=0, error=None)
            return list(later)

        def failed(db: sa.Connection, error: Undelivered) -> list[Batch]:
            failures = db.execute(sa.select(channels.c.failures).where(self._its_row)).scalar_one()
            # A mail server gives no status for a file that it will not take.
            is_to_blame = error.blames_message or (batch.attachment and failures >= _TRIES_WITH_ATTACHMENT)
            if is_to_blame and (smaller := batch.smaller()):
                self._update(db, next_try=clock() + _LEASE_SECONDS)
                return [*smaller, *later]
            logger.warning("Nothing was delivered to the channel %s: %s.", self._name, error)
            pause = min(_FIRST_RETRY_SECONDS * 2 ** min(failures, 16), _LONGEST_RETRY_SECONDS)
            self._update(db, next_try=clock() + pause, failures=failures + 1, error=str(error))
            return []

        try:
            await anyio.to_thread.run_sync(services.send, self._channel, batch, self._network)
        except Undelivered as error:
            return await self._store.write(partial(failed, error=error))
        return await self._store.write(sent)

    def _update(self, db: sa.Connection, **columns: object) -> None:
        db.execute(channels.update().where(self._its_row).values(columns))


async def states(store: WatchStore) -> tuple[dict[str, Json], dict[str, int]]:
    """Return how delivery stands for each channel, and the number of events waiting for it by watch's id."""

    def read(db: sa.Connection) -> tuple[dict[str, Json], dict[str, int]]:
        by_channel = {}
        for row in db.execute(sa.select(channels)):
            trouble = {"error": row.error, "failures": row.failures, "next_try": iso(row.next_try)} if row.error else {}
            by_channel[row.name] = {"last_sent": row.last_sent and iso(row.last_sent), **trouble}
        unsent = sa.select(_events.c.watch_id, sa.func.count()).where(outbox.UNSENT, outbox.READY)
        return by_channel, dict(db.execute(unsent.group_by(_events.c.watch_id)).all())

    return await store.read(read)
