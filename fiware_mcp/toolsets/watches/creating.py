"""Creating a watch or a schedule: checking it, evaluating it once, and storing it."""

import secrets
from contextlib import nullcontext, suppress
from dataclasses import replace
from itertools import islice

import anyio.to_thread

from fiware_mcp.access import Caller
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.config import Settings
from fiware_mcp.ngsi.wording import counted, listed, quoted
from fiware_mcp.registry.tool import Call
from fiware_mcp.results import Failure, Hint, Json, Result, Retry, invalid
from fiware_mcp.toolsets.sql import tools as sql
from fiware_mcp.toolsets.sql.database import SqlDatabase
from fiware_mcp.toolsets.sql.table import Schemas
from fiware_mcp.toolsets.sql.workers import Lane
from fiware_mcp.toolsets.watches import crossings, events, reading, runner, schedules, services, takeover
from fiware_mcp.toolsets.watches.advice import about_clear_q, advise
from fiware_mcp.toolsets.watches.reading import WatchResult
from fiware_mcp.toolsets.watches.store import LEASE_SECONDS, WatchStore, check_room
from fiware_mcp.toolsets.watches.tracking import Tracker
from fiware_mcp.toolsets.watches.watch import (
    Alarms,
    Watch,
    WatchCondition,
    clock,
    identity,
    next_due,
    seconds_of,
    uri_of,
)

_SHOWN, _SHOWN_RUNS = 10, 3


async def create_watch(call: Call, name: str, arguments: Json, *, replacing: bool) -> Result:
    """Check and store a watch for the caller, and return what matches now, with hints if its condition looks wrong."""
    store, broker, database = WatchStore(call.runtime.database, call.settings), call.broker, sql.database(call)
    condition, settings = WatchCondition(arguments), call.settings
    every = seconds_of(arguments["every"], "every")
    hold = seconds_of(arguments["hold"], "hold") if "hold" in arguments else 0
    if every < settings.min_watch_seconds:
        least = f"{settings.min_watch_seconds:g}s"
        hint = Hint("too_frequent", f"Evaluate it every {least}.", Retry({"every": least}))
        raise invalid(f"every must be at least {least} (NGSI_LD_MIN_WATCH_SECONDS).", hint)
    _check_clearing(condition)
    old = await _admit(store, call.caller, name, arguments, replacing=replacing)
    before = (await store.alarms([old.id])).get(old.id, Alarms()) if old else Alarms()

    lane = Lane(database.engine.pool, nullcontext())
    # A replaced statement may read tables whose last entity has gone.
    timed = runner.in_lane(database, lane, store.rules, old)
    now, found = clock(), await _first_reading(broker, timed, condition, before)
    watch = _new(store, call, name, arguments, found.schemas, next_due(now, every))
    watch = replace(watch, every=every, hold=hold, last_run=now, is_slow=lane.seconds > runner.SLOW_SECONDS)
    advice = [] if condition.statement else await advise(broker.without_hints(), condition, found)
    newest = await events.newest_number(store)  # A watch that is replaced keeps its old events.
    if old:
        watch = replace(watch, id=old.id, error=old.error, view=old.view, views=old.views)
        watch = replace(watch, dropped_number=old.dropped_number)
        is_other = (old.home, old.channel) != (watch.home, watch.channel)
        outcome = await takeover.outcome(store, broker, watch, before, found, now, has_new_readers=is_other)
        await store.replace(old, watch, replace(outcome, is_slow=watch.is_slow))
        if dropped := outcome.untold & before.open:
            message = f"{counted(len(dropped), 'open alarm', 'open alarms')} that this server cannot see ended unsent."
            advice.append(Hint("events_withheld", message))
    else:
        await store.create(watch, crossings.first_alarms(found, hold, now))
    first = [identity(each) | {"values": found.values(each)} for each in sorted(found.names)[:_SHOWN]]
    data = {"name": name, "matching_now": len(found.names), "first_matches": first, "uri": uri_of(name)}
    started = _started_hint(watch, len(found.names), newest, is_new=old is None)
    return Result(data, hints=[*map(_retry_with_replace, [*found.hints, *advice]), started])


async def schedule_report(call: Call, name: str, arguments: Json, *, replacing: bool) -> Result:
    """Make the report once to check it, store its schedule for the caller, and return when it will be sent."""
    store, calendar = WatchStore(call.runtime.database, call.settings), schedules.Calendar.of(arguments)
    old = await _admit(store, call.caller, name, arguments, replacing=replacing)
    report = await schedules.build(sql.database(call), name, arguments)
    coming = list(islice(calendar.after(clock()), _SHOWN_RUNS))
    schedule = _new(store, call, name, arguments, report.schemas, coming[0].timestamp())
    await (store.replace(old, schedule, None) if old else store.create(schedule, Alarms()))
    data = {"name": name, "when": calendar.in_words(), "next_runs": [each.isoformat() for each in coming]}
    message = (
        "The report was made once to check it, and not sent. It is sent at those times while a server or "
        "`fiware-mcp watch` is running. After downtime it is made up once."
    )
    hints = [*(replace(hint, retry=None) for hint in report.hints), Hint("watch_started", message)]
    return Result(data | report.summary | {"uri": uri_of(name)}, hints=hints)


async def _admit(store: WatchStore, caller: Caller, name: str, arguments: Json, *, replacing: bool) -> Watch | None:
    """Check the channel and the caller's room, and return the watch that this one replaces, if there is one."""
    is_schedule = "cron" in arguments
    if "notify" in arguments:
        await _check_channel(store.settings, caller, arguments["notify"], attaches=is_schedule)
    owned = await store.find(caller.name)
    old = next((each for each in owned if each.name == name), None)
    if old and old.is_schedule != is_schedule:
        message = f"{quoted(name)} is your {'watch' if is_schedule else 'scheduled report'}. Choose another name."
        raise Failure("conflict", message, "already_exists")
    check_room(owned, name, store.settings.max_watches, replacing=replacing)
    return old


def _new(store: WatchStore, call: Call, name: str, arguments: Json, schemas: Schemas, due: float) -> Watch:
    """Return a watch as a scheduled report starts: it has no interval, and has never run."""
    connections, rules = list(dict.fromkeys([call.broker.connection.name, *sorted(schemas)])), store.rules
    return Watch(
        id=secrets.token_hex(16),
        owner=call.caller.name,
        name=name,
        caller=call.caller.as_json(),
        arguments=arguments,
        connections=connections,
        schemas=schemas,
        source=rules.sources[connections[0]],
        view=rules.view(connections),
        context=rules.context(connections),
        home=rules.view(connections) + rules.context(connections),
        views=rules.described(connections),
        every=0,
        hold=0,
        last_run=0,
        due=due,
        holder=None,
        lease_until=clock() + LEASE_SECONDS,  # It counts as abandoned only if no process has taken it by then.
        owner_seen=clock(),
        is_slow=True,
    )


def _check_clearing(condition: WatchCondition) -> None:
    try:
        _ = condition.clear
    except Failure as failure:
        raise invalid(f"clear_q: {failure.message}", *map(about_clear_q, failure.result.hints)) from None
    _ = condition.clear_hold


async def _check_channel(settings: Settings, caller: Caller, name: str, *, attaches: bool) -> None:
    """Refuse a channel that is unknown or broken. One that the caller may not use counts as unknown."""
    usable = {each: channel for each, channel in settings.channels.items() if channel.admits(caller.name)}
    if name not in usable:
        others = f"There are: {listed(usable)}." if usable else "The operator adds one as [channels.NAME] in --config."
        raise invalid(f"notify names a channel, and you have none of that name. {others}")
    try:
        takes_files = await anyio.to_thread.run_sync(services.check, usable[name])
    except services.Undelivered as error:
        raise invalid(f"The operator must mend the channel {quoted(name)}: {error}.") from None
    if attaches and not takes_files:
        raise invalid(f"The channel {quoted(name)} takes no attachment, so it cannot get a report. Email does.")


async def _first_reading(
    broker: BrokerSession, database: SqlDatabase, condition: WatchCondition, before: Alarms
) -> WatchResult:
    """Read what matches in the way that the runner will, so that its first evaluation finds only real changes."""
    if condition.statement:
        return await reading.read_statement(database, condition, before)
    if type_name := reading.snapshot_type(condition):
        with suppress(reading.TooLargeToHold):
            [found] = await reading.read_snapshot(broker, type_name, [Tracker(condition)], 0)
            if isinstance(found, Failure):
                raise found
            return found
    return await reading.read_query(broker, condition, before.names)


def _retry_with_replace(hint: Hint) -> Hint:
    """Return the hint with `replace` added to its retry, since the watch that it mends exists by now."""
    if hint.retry and hint.retry.tool is None:
        return replace(hint, retry=Retry({**hint.retry.arguments, "replace": True}))
    return hint


def _started_hint(watch: Watch, matching: int, after: int, *, is_new: bool) -> Hint:
    message = (
        f"It is evaluated every {watch.arguments['every']} while a server or `fiware-mcp watch` is running. "
        "A crossing that is undone between two evaluations is missed."
    )
    if not is_new:
        message += " Its open alarms go on. What the change itself makes enter or leave is reported too."
    elif matching and watch.hold:
        message += f" What matches now is reported as entered once it has lasted {watch.arguments['hold']}."
    elif matching:
        message += " What matches now gives no event until it leaves."
    return Hint("watch_started", message, Retry({"watch": watch.name, "after": after, "wait": 30}, "get_events"))
