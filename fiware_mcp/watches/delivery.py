"""Sending recorded events to their channels: in batches, no faster than the throttle, and again after a failure.

An event is marked as sent after its message has gone. So a process that dies in between repeats that message.
"""

import logging
from collections import Counter
from contextlib import suppress

import anyio
import anyio.to_thread
import sqlalchemy as sa

from fiware_mcp.config.channels import Channel
from fiware_mcp.results import Failure, Json
from fiware_mcp.watches import messages
from fiware_mcp.watches.messages import Batch, Undelivered
from fiware_mcp.watches.state import events, store, tables
from fiware_mcp.watches.state.store import Store
from fiware_mcp.watches.state.tables import channels, watches
from fiware_mcp.watches.watch import clock, iso

logger = logging.getLogger(__name__)

POLL_SECONDS = 1.0
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 5, 900
_events = tables.events


class Courier:
    """Serves one channel. Any process that has the channel may, and the first to find a message due sends it."""

    def __init__(self, store: Store, name: str, channel: Channel) -> None:
        self._store, self._name, self._channel = store, name, channel
        self._its_row = channels.c.name == name

    async def run(self) -> None:
        while True:
            await anyio.sleep(POLL_SECONDS)
            # A server that is stopping finishes its message, which would otherwise be sent twice.
            with suppress(Failure), anyio.CancelScope(shield=True):  # The runner logs a database that is down.
                if await self._store.read(self._waiting) is not None and (taken := await self._store.write(self._take)):
                    await self._send(*taken)

    def _waiting(self, db: sa.Connection) -> sa.ColumnElement[bool] | None:
        """What selects the events to send now. None if there are none, or the channel has to wait."""
        unsent = _events.c.channel == self._name
        is_open = sa.exists().where(self._its_row, channels.c.next_try <= clock())
        if not db.scalar(sa.select(is_open & sa.exists().where(unsent))):
            return None
        found = store.load(db, watches.c.id.in_(sa.select(_events.c.watch_id).where(unsent)))
        allowed = [watch for watch in found if self._store.serves(watch) and self._channel.admits(watch.owner)]
        waiting = unsent & events.visible(self._store, allowed)
        return waiting if db.scalar(sa.select(sa.exists().where(waiting))) else None

    def _take(self, db: sa.Connection) -> tuple[Batch, sa.ColumnElement[bool]] | None:
        """The next message, and what selects its events. Other processes leave the channel alone meanwhile."""
        if (waiting := self._waiting(db)) is None:
            return None
        listed = events.load(db, waiting, messages.LISTED[self._channel.format])
        # A text counts the events that it does not list. A program is sent them all, in as many messages as it takes.
        newest = db.scalar(sa.select(sa.func.max(_events.c.number)).where(waiting))
        taken = waiting & (_events.c.number <= (listed[-1]["number"] if self._channel.format == "json" else newest))
        kinds = sa.select(watches.c.name, _events.c.kind, sa.func.count()).where(watches.c.id == _events.c.watch_id)
        counted = kinds.where(taken).group_by(watches.c.name, _events.c.kind).order_by(sa.func.min(_events.c.number))
        counts = Counter({(watch, kind): count for watch, kind, count in db.execute(counted)})
        db.execute(channels.update().where(self._its_row).values(next_try=clock() + 2 * messages.SEND_SECONDS))
        return Batch(listed, counts), taken

    async def _send(self, batch: Batch, taken: sa.ColumnElement[bool]) -> None:
        def sent(db: sa.Connection) -> None:
            db.execute(_events.update().where(taken).values(channel=None))
            state = {"next_try": clock() + self._channel.throttle, "last_sent": clock(), "failures": 0, "error": None}
            db.execute(channels.update().where(self._its_row).values(state))

        def failed(db: sa.Connection) -> None:
            failures = db.execute(sa.select(channels.c.failures).where(self._its_row)).scalar_one()
            pause = min(_FIRST_RETRY_SECONDS * 2 ** min(failures, 16), _LONGEST_RETRY_SECONDS)
            state = {"next_try": clock() + pause, "failures": failures + 1, "error": reason}
            db.execute(channels.update().where(self._its_row).values(state))

        try:
            await anyio.to_thread.run_sync(messages.send, self._channel, batch)
        except Undelivered as error:
            reason = str(error)
            logger.warning("Nothing was delivered to the channel %s: %s.", self._name, reason)
            await self._store.write(failed)
        else:
            await self._store.write(sent)


async def states(store: Store) -> tuple[dict[str, Json], dict[str, int]]:
    """How delivery stands for each channel, and how many events wait for it for each watch's id."""

    def read(db: sa.Connection) -> tuple[dict[str, Json], dict[str, int]]:
        by_channel = {}
        for row in db.execute(sa.select(channels)):
            trouble = {"error": row.error, "failures": row.failures, "next_try": iso(row.next_try)} if row.error else {}
            by_channel[row.name] = {"last_sent": row.last_sent and iso(row.last_sent), **trouble}
        unsent = sa.select(_events.c.watch_id, sa.func.count()).where(_events.c.channel.is_not(None))
        return by_channel, dict(db.execute(unsent.group_by(_events.c.watch_id)).all())

    return await store.read(read)
