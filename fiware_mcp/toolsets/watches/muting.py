"""Silencing a watch, or one of its ids, until a time."""

from contextlib import suppress
from dataclasses import replace

import sqlalchemy as sa

from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import is_uri
from fiware_mcp.ngsi.wording import quoted
from fiware_mcp.results import Failure, Hint, Result, invalid
from fiware_mcp.state.tables import watches
from fiware_mcp.toolsets.watches import outbox
from fiware_mcp.toolsets.watches.store import WatchStore, load, update_watch
from fiware_mcp.toolsets.watches.watch import EVERY_ID, Watch, clock, identity, iso

MAX_MUTES = 1_000


async def mute(store: WatchStore, watch: Watch, until: str, id: str | None, *, may_see_alarms: bool) -> Result:
    """Set when the mute of a watch, or of one id, ends. Return that time with the watch's other mutes."""
    if watch.is_schedule:
        raise invalid(f"{quoted(watch.name)} is a scheduled report, which cannot be muted. delete_watch stops it.")
    if id is not None and not watch.condition.statement and not is_uri(id):
        raise invalid(f"id {quoted(id)} is not an entity's full id, such as urn:ngsi-ld:Room:1.")
    now, muted = clock(), id or EVERY_ID
    if (end := _end(until)) < now:
        raise invalid(f"until is in the past, at {iso(end)}. Give a later time, a span such as +2h, or now to unmute.")

    def update(db: sa.Connection) -> dict[str, float]:
        for stored in load(db, watches.c.id == watch.id):
            if muted not in stored.mutes and end <= clock():
                return stored.mutes
            if len(mutes := stored.mutes | {muted: end}) > MAX_MUTES:
                raise Failure("limit", f"At most {MAX_MUTES:,} ids of a watch can be muted. Mute the whole watch.")
            # The evaluation at a mute's end finds out what is still open.
            update_watch(db, stored, {"mutes": mutes, "due": min(stored.due, end)})
            outbox.pause(db, replace(stored, mutes=mutes))
            return mutes
        raise Failure("validation", f"No watch is called {quoted(watch.name)}.", "not_found")

    mutes, hints = await store.write(update), []
    if not watch.channel:
        hints.append(Hint("nothing_muted", "The watch notifies no channel, so there is no message to keep back."))
    if id and may_see_alarms and end > clock():
        alarms = (await store.alarms([watch.id])).get(watch.id)
        if alarms and not any(identity(name)["id"] == id for name in alarms.names):
            message = f"{quoted(id)} does not match now. It is muted in case it does; list_watches names the matches."
            hints.append(Hint("nothing_muted", message))
    return Result({"name": watch.name, "mutes": described(mutes)}, hints=hints)


def described(mutes: dict[str, float]) -> list[dict[str, str | None]]:
    """Return the mutes that have not ended, for a result. The id of a whole watch's is None."""
    return [{"id": id or None, "until": iso(end)} for id, end in sorted(mutes.items()) if end > clock()]


def _end(until: str) -> float:
    """Return the time that `until` means. A span without a sign can only be meant from now on."""
    with suppress(Failure):
        return times.parse_moment(f"+{until.strip()}", "until").timestamp()
    try:
        return times.parse_moment(until, "until").timestamp()
    except Failure:  # Its advice is about times in the past.
        advice = "Give a date-time such as 2025-03-01T08:00:00+01:00, a span such as +2h, or now to unmute."
        raise invalid(f"until {quoted(until)} is not a time. {advice}") from None
