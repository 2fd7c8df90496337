"""Letting the watches of a person who has left lapse.

A key's scopes are read from the settings for each evaluation. A person's come only with their token, so their watches
rest on the scopes of their last visit, and for no longer than NGSI_LD_WATCH_OWNER_DAYS.
"""

import sqlalchemy as sa

from fiware_mcp import access
from fiware_mcp.config import Settings
from fiware_mcp.results import Failure
from fiware_mcp.state.tables import watches
from fiware_mcp.toolsets.watches import outbox
from fiware_mcp.toolsets.watches.store import WatchStore, load, update_watch
from fiware_mcp.toolsets.watches.watch import Event, Watch, clock, iso

_DAY = 86_400
_LONGEST_NOTICE_DAYS = 7


def lapses_at(watch: Watch, settings: Settings) -> float | None:
    """Return when the watch lapses unless its owner is seen, or None if its owner is no person."""
    return watch.owner_seen + settings.watch_owner_days * _DAY if watch.owner.startswith("oidc:") else None


def has_lapsed(watch: Watch, settings: Settings) -> bool:
    """Return whether the watch's owner has been away for too long."""
    return (end := lapses_at(watch, settings)) is not None and end <= clock()


def warning(watch: Watch, settings: Settings) -> str | None:
    """Return what to say of a watch that is about to lapse, or None for any other."""
    end, notice = lapses_at(watch, settings), min(_LONGEST_NOTICE_DAYS, settings.watch_owner_days / 2) * _DAY
    if end is None or not end - notice <= clock() < end:
        return None
    return f"It stops at {iso(round(end))}, unless {_person(watch)} uses this server before then."


def check(watch: Watch, settings: Settings) -> None:
    """Raise a `Failure` if the watch has lapsed."""
    if has_lapsed(watch, settings):
        message = (
            f"It has lapsed, because {_person(watch)} has not used this server since {iso(round(watch.owner_seen))} "
            "(NGSI_LD_WATCH_OWNER_DAYS). It goes on when they do."
        )
        raise Failure("forbidden", message, "unauthorized")


async def warn(store: WatchStore) -> None:
    """Record one `lapsing` event for each watch that is about to lapse."""

    def record(db: sa.Connection) -> None:
        for watch in load(db, watches.c.id.in_(ids) & ~watches.c.is_warned):
            if reason := warning(watch, store.settings):
                event = Event("lapsing", values={"reason": reason})
                outbox.add(db, watch, [event], store.rules.view(watch.connections), clock())
                update_watch(db, watch, {"is_warned": True})

    if ids := [each.id for each in await store.runnable() if not each.is_warned and warning(each, store.settings)]:
        await store.write(record)


async def renew(store: WatchStore, caller: access.Caller) -> None:
    """Note the caller's visit on those of their watches whose connections they may still read."""

    def update(db: sa.Connection) -> None:
        for watch in readable:
            revived = {"due": clock()} if watch.error and has_lapsed(watch, store.settings) else {}
            update_watch(db, watch, {"owner_seen": clock(), "is_warned": False, **revived})

    owned = [each for each in await store.find(caller.name) if store.rules.serves(each)]
    if readable := [each for each in owned if all(caller.may(access.READ, name) for name in each.connections)]:
        await store.write(update)


def _person(watch: Watch) -> str:
    return f"its owner {watch.caller['username'] or watch.owner}"
