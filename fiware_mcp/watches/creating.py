"""Creating a watch: checking it, reading what matches now, and saying if its condition looks mistaken."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from itertools import islice
from typing import TYPE_CHECKING

import anyio.to_thread

from fiware_mcp.access import Caller
from fiware_mcp.analysis import diagnosis
from fiware_mcp.analysis.diagnosis.sample import statistics_of
from fiware_mcp.analysis.wording import clause, counted, held, listed, quoted
from fiware_mcp.broker import query
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.config import Settings
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.q.syntax import Literal, Node, Term, map_terms, render, render_literal, terms
from fiware_mcp.ngsi.selection import Filter, Selection
from fiware_mcp.results import Failure, Hint, Json, Result, Retry, invalid
from fiware_mcp.watches import crossings, messages, reading
from fiware_mcp.watches.reading import Reading
from fiware_mcp.watches.state.store import LEASE_SECONDS, Store, check_room
from fiware_mcp.watches.tracking import Tracker
from fiware_mcp.watches.watch import Condition, Watch, clock, next_due, uri_of

if TYPE_CHECKING:
    from fiware_mcp.sql.database import Database

LONGEST_SPAN = timedelta(days=30)
_SHOWN = 10
_SAMPLE = 1_000
# To a query these mean that a condition is in the way. A watch waits for just that condition, and must keep it.
_NOT_YET = ("no_match", "excluding_clause")


async def create(
    store: Store, broker: Broker, database: "Database", caller: Caller, name: str, arguments: Json, *, replacing: bool
) -> Result:
    condition, settings = Condition(arguments), store.settings
    every = _seconds(arguments["every"], "every")
    hold = _seconds(arguments["hold"], "hold") if "hold" in arguments else 0
    if every < settings.min_watch_seconds:
        least = f"{settings.min_watch_seconds:g}s"
        hint = Hint("too_frequent", f"Evaluate it every {least}.", Retry({"every": least}))
        raise invalid(f"every must be at least {least} (NGSI_LD_MIN_WATCH_SECONDS).", hint)
    if "notify" in arguments:
        await _check_channel(settings, caller, arguments["notify"])
    check_room(await store.find(caller.name), name, settings.max_watches, replacing=replacing)

    now, found = clock(), await _first_reading(broker, database, condition)
    connections = list(dict.fromkeys([broker.connection.name, *sorted(found.schemas)]))
    watch = Watch(
        id=secrets.token_hex(16),
        owner=caller.name,
        name=name,
        caller=caller.as_json(),
        arguments=arguments,
        connections=connections,
        schemas=found.schemas,
        source=store.sources[connections[0]],
        view=store.view(connections),
        every=every,
        hold=hold,
        last_run=now,
        due=next_due(now, every),
        holder=None,
        lease_until=now + LEASE_SECONDS,  # It counts as abandoned only if no process has taken it by then.
    )
    advice = [] if condition.statement else await _advice(broker.aside(), condition.selection, found)
    await store.create(watch, crossings.first_matches(found.ids, hold, now), replacing=replacing)
    first = [{"id": each, "values": found.values(each)} for each in sorted(found.ids)[:_SHOWN]]
    data = {"name": name, "matching_now": len(found.ids), "first_matches": first, "uri": uri_of(name)}
    return Result(data, hints=[*map(_replacing, [*found.hints, *advice]), _what_follows(watch, len(found.ids))])


def _seconds(text: str, argument: str) -> float:
    span = times.parse_period(text, argument)
    if not isinstance(span, timedelta) or span > LONGEST_SPAN:
        raise invalid(f"{argument} must be at most {LONGEST_SPAN.days}d.")
    return span.total_seconds()


async def _check_channel(settings: Settings, caller: Caller, name: str) -> None:
    """A channel that the caller may not use does not exist."""
    usable = {each: channel for each, channel in settings.channels.items() if channel.admits(caller.name)}
    if name not in usable:
        others = f"There are: {listed(usable)}." if usable else "The operator adds one as [channels.NAME] in --config."
        raise invalid(f"notify names a channel, and you have none of that name. {others}")
    try:
        await anyio.to_thread.run_sync(messages.check, usable[name])
    except messages.Undelivered as error:
        raise invalid(f"The operator must mend the channel {quoted(name)}: {error}.") from None


async def _first_reading(broker: Broker, database: "Database", condition: Condition) -> Reading:
    """It is read as it will be later, so that the first evaluation differs from this only by what has changed."""
    if condition.statement:
        return await reading.read_statement(database, condition.statement)
    if type_name := reading.held_type(condition):
        with suppress(reading.TooLargeToHold):
            [found] = await reading.read_held(broker, database, type_name, [Tracker(condition)], 0)
            if isinstance(found, Failure):
                raise found
            return found
    return await reading.read_query(broker, condition)


async def _advice(broker: Broker, selection: Selection, found: Reading) -> list[Hint]:
    wanted, scales = selection.parse(), []
    if wanted.q and (wanted.types or wanted.ids):
        with suppress(Failure):
            sample = await _sample(broker.aside(), wanted, found)
            scales = list(_other_scales(wanted.q, sample))
            if found.ids:
                diagnosis.warn_of_traps(broker, wanted, [], None, sample)
    if not found.ids:
        await diagnosis.explain_empty(broker, selection)
    return [*scales, *(replace(hint, retry=None) if hint.kind in _NOT_YET else hint for hint in broker.hints)]


async def _sample(broker: Broker, wanted: Filter, found: Reading) -> list[Json]:
    if found.candidates is not None:
        return list(islice(found.candidates.values(), _SAMPLE))
    return list((await query.collect(broker, Filter(types=wanted.types, ids=wanted.ids), most=_SAMPLE)).data)


def _other_scales(q: Node, sample: list[Json]) -> Iterator[Hint]:
    """A percentage that is compared with fractions never changes its answer, so the watch would never fire."""
    for term in terms(q):
        asked = [float(each.value) for each in term.literals if each.kind == "number"]
        if not asked or len(asked) < len(term.literals) or not 1 < max(asked) <= 100:
            continue
        statistics = statistics_of(sample, term.path)
        stored = statistics.numbers
        in_range = stored.keys() <= {None, "C62", "P1"} and all(0 <= n.min <= n.max <= 1 for n in stored.values())
        # Values that are only 0 or 1 may be counts, which can grow.
        if in_range and any(0 < edge < 1 for n in stored.values() for edge in (n.min, n.max, n.sum % 1)):
            scaled = term.with_literals([Literal.of(round(number / 100, 12)) for number in asked])
            message = (
                f"In {counted(len(sample))}, {term.path} {held(statistics)}. If that is a scale from 0 to 1, "
                f"nothing can ever cross {clause(term)}, and the condition should be {clause(scaled)}."
            )
            yield Hint("other_scale", message, Retry({"q": _with_term(q, term, scaled)}))


def _with_term(q: Node, old: Term, new: Term) -> str:
    return render(map_terms(q, lambda each: new if each == old else each), lambda v: v.span or render_literal(v))


def _replacing(hint: Hint) -> Hint:
    """The watch exists by now, so a call that mends it has to replace it."""
    if hint.retry and hint.retry.tool is None:
        return replace(hint, retry=Retry({**hint.retry.arguments, "replace": True}))
    return hint


def _what_follows(watch: Watch, matching: int) -> Hint:
    message = (
        f"It is evaluated every {watch.arguments['every']} while a server or `fiware-mcp watch` is running. "
        "A crossing that is undone between two evaluations is missed."
    )
    if matching and watch.hold:
        message += f" What matches now is reported as entered once it has lasted {watch.arguments['hold']}."
    elif matching:
        message += " What matches now gives no event until it leaves."
    return Hint("watch_started", message, Retry({"watch": watch.name, "wait": 30}, "get_events"))
