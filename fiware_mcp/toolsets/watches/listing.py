"""What a caller is told of their watches: how each stands, and what has happened."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import anyio

from fiware_mcp import access
from fiware_mcp.broker.http.session import Progress
from fiware_mcp.ngsi.wording import counted, listed, past_the_end, quoted
from fiware_mcp.results import Failure, Hint, Json, Pagination, Result, Retry
from fiware_mcp.toolsets.watches import delivery, events, muting, owners
from fiware_mcp.toolsets.watches.events import EventRange
from fiware_mcp.toolsets.watches.store import WatchStore
from fiware_mcp.toolsets.watches.watch import Watch, clock, identity, iso, uri_of

POLL_SECONDS = 0.5
_SHOWN_MATCHES, _SHOWN_EVENTS = 100, 10
# An evaluation that is this late is stuck, or queued behind others that are.
_LATE_SECONDS = 120


@dataclass(frozen=True)
class OwnWatches:
    """One caller's view of the store. A `connection` narrows it to the watches that were created there."""

    store: WatchStore
    caller: access.Caller
    connection: str | None = None

    async def watches(self, name: str | None = None, owner: str | None = None) -> list[Watch]:
        """Return the caller's watches, or only the one called `name`.

        An administrator may name another `owner`, or `*` for all, and gets those that they oversee.

        Raises:
            Failure: if no such watch has that `name`.
        """
        found = await self.store.find(None if owner == "*" else owner or self.caller.name)
        if owner not in (None, self.caller.name):
            if not any(self.caller.may(access.ADMIN, each) for each in self.store.rules.sources):
                raise Failure("forbidden", f"Other callers' watches need the scope {access.ADMIN}.", "unauthorized")
            found = [each for each in found if each.owner == self.caller.name or self._may(access.ADMIN, each)]
        found = [each for each in found if self.connection in (None, each.connections[0])]
        chosen = [each for each in found if name in (None, each.name)]
        if name and not chosen:
            others = f"There are: {listed(each.name for each in found)}." if found else "create_watch makes one."
            raise Failure("validation", f"No watch is called {quoted(name)}. {others}", "not_found")
        return chosen

    async def listing(self, name: str | None, owner: str | None, limit: int, offset: int) -> Result:
        """Return a page of the watches and how each stands. With a `name`, add its first matches and last events."""
        found = await self.watches(name, owner)
        shown, (by_channel, unsent) = found[offset : offset + limit], await delivery.states(self.store)
        data = []
        for watch in shown:
            entry = self._described(watch, in_full=bool(name)) | ({"owner": watch.owner} if owner else {})
            if watch.channel:
                entry["delivery"] = {"unsent": unsent.get(watch.id, 0), **by_channel[watch.channel]}
            if name and self.may_see_data(watch):
                entry |= await self._details(watch)
            data.append(entry)
        hints = [*self._warnings(found), *self._undelivered(found, by_channel)]
        if not found:
            hints.append(Hint("no_watches", "There are no watches. create_watch makes one."))
        elif not shown:
            hints.append(past_the_end(offset, len(found), "watch", "watches"))
        return Result(data, pagination=Pagination.of(limit, offset, len(data), len(found)), hints=hints)

    async def events(
        self, name: str | None, period: EventRange, wait: float, limit: int, offset: int, progress: Progress
    ) -> Result:
        """Return a page of the events of one watch or of all, waiting up to `wait` seconds if there is none yet."""
        began = anyio.current_time()
        while True:
            newest, found = await events.newest_number(self.store), await self.watches(name)
            page = await events.page(self.store, [w for w in found if self.may_see_data(w)], period, limit, offset)
            if page.events or not found or not await self._wait_for_event(newest, began, wait, progress):
                break
        hints = list(self._warnings(await self.watches(name)))
        if lost := [watch.name for watch in found if period.lost_events_of(watch)]:
            kept = f"{self.store.settings.event_days:,} days, and at most {events.MAX_EVENTS:,} for a watch"
            hints.append(Hint("events_dropped", f"Older events of {listed(lost)} are gone: they are kept for {kept}."))
        if page.withheld:
            message = f"The access rules have changed, so {counted(page.withheld, 'event is', 'events are')} not shown."
            hints.append(Hint("events_withheld", message))
        pagination = Pagination.of(limit, offset, len(page.events), page.total)
        if not found:
            hints.append(Hint("no_watches", "There are no watches, so nothing is recorded. create_watch makes one."))
        elif offset and not page.events:
            hints.append(past_the_end(offset, page.total, "event", "events"))
        elif period.after > newest:
            message = f"No event has the number {period.after:,} yet, so those before it are passed over."
            hints.append(Hint("unknown_event", message, Retry({"after": None})))
        elif not page.events:
            message = "No event was recorded. A crossing that is undone between two evaluations is missed."
            hints.append(Hint("no_events", message, Retry({"wait": wait or 30})))
        return Result(page.events, pagination=pagination, hints=hints)

    async def _wait_for_event(self, newest: int, began: float, wait: float, progress: Progress) -> bool:
        """Wait for any process to record another event, and return whether one did in time."""
        while (waited := anyio.current_time() - began) < wait:
            await progress(waited, wait, "Waiting for an event")
            await anyio.sleep(min(POLL_SECONDS, wait - waited))
            if await events.newest_number(self.store) > newest:
                return True
        return False

    def _may(self, scope: str, watch: Watch) -> bool:
        return all(self.caller.may(scope, connection) for connection in watch.connections)

    def may_see_data(self, watch: Watch) -> bool:
        """Return whether the caller may read the watch's connections through this server."""
        return self.store.rules.serves(watch) and self._may(access.READ, watch)

    def _described(self, watch: Watch, *, in_full: bool) -> Json:
        entry = {"name": watch.name, **watch.arguments, "state": self._state(watch)}
        entry["last_run"] = iso(watch.last_run) if watch.last_run else None
        if len(self.store.rules.sources) > 1:
            entry["connection"] = watch.connections[0]
        if watch.is_schedule:
            entry["next_run"] = iso(watch.due)
            if not in_full:
                del entry["sections"]
        elif self.may_see_data(watch) and self.store.rules.shows_alarms(watch):
            entry |= {"matching_now": watch.matching} | ({"holding": watch.holding} if watch.hold else {})
        if mutes := muting.described(watch.mutes):
            entry["mutes"] = mutes
        if lapses := owners.lapses_at(watch, self.store.settings):
            entry["lapses"] = iso(round(lapses))
        return entry | ({"error": watch.error} if watch.error else {}) | {"uri": uri_of(watch.name)}

    async def _details(self, watch: Watch) -> Json:
        latest = await events.page(self.store, [watch], EventRange(), _SHOWN_EVENTS, -_SHOWN_EVENTS)
        if watch.is_schedule:
            return {"latest_events": latest.events}
        alarms = (await self.store.alarms([watch.id])).get(watch.id) if self.store.rules.shows_alarms(watch) else None
        first = [identity(each) for each in sorted(alarms.names if alarms else ())[:_SHOWN_MATCHES]]
        return {
            "first_matches": [each if "key" in each else each["id"] for each in first],
            "latest_events": latest.events,
        }

    def _warnings(self, found: Sequence[Watch]) -> Iterator[Hint]:
        """Yield the reasons why a lack of events may not mean that nothing has happened."""
        if stalled := [watch for watch in found if self._state(watch) == "not_running"]:
            since = [watch.last_run for watch in stalled if not watch.is_schedule]
            missed = f"crossings since {iso(min(since))} are not recorded" if since else "no report is sent"
            message = (
                f"Nothing is running {listed(watch.name for watch in stalled)}, so {missed}. "
                "Keep a server with the toolset watches, or `fiware-mcp watch`, running."
            )
            yield Hint("not_running", message)
        if lapsing := {each.name: said for each in found if (said := owners.warning(each, self.store.settings))}:
            yield Hint("lapsing", f"{listed(lapsing)} will lapse. {next(iter(lapsing.values()))}")
        if failing := [watch for watch in found if watch.error]:
            names = listed(watch.name for watch in failing)
            yield Hint("watch_failing", f"The last evaluation of {names} failed. {failing[0].error}")
        if out_of_reach := [watch.name for watch in found if not self.may_see_data(watch)]:
            message = (
                f"The matches and events of {listed(out_of_reach)} are not shown: they come from a broker or "
                "a tenant that you cannot read through this server."
            )
            yield Hint("other_broker", message)

    def _undelivered(self, found: Sequence[Watch], by_channel: dict[str, Json]) -> Iterator[Hint]:
        for name, owner in sorted({(each.channel, each.owner) for each in found if each.channel}):
            channel, error = self.store.settings.channels.get(name), by_channel[name].get("error")
            if not channel or not channel.admits(owner):
                yield Hint("unknown_channel", f"This server has no channel {quoted(name)} for {owner} to send to.")
            elif error:
                yield Hint("not_delivered", f"Sending to {quoted(name)} failed: {error}. It will be tried again.")

    def _state(self, watch: Watch) -> str:
        now = clock()
        if owners.has_lapsed(watch, self.store.settings):
            return "lapsed"
        if watch.lease_until <= now or watch.due + _LATE_SECONDS < now:
            return "not_running"
        return "failing" if watch.error else "running"
