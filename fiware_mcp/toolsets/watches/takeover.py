"""Going on with alarms that were read under other settings. What this server cannot see may still be there."""

from collections.abc import Iterator
from dataclasses import replace

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.attributes import is_uri
from fiware_mcp.ngsi.filters.alternatives import render_alternatives
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.q.syntax import Path, Term
from fiware_mcp.ngsi.wording import counted, quoted
from fiware_mcp.results import Failure
from fiware_mcp.toolsets.watches import crossings, outbox
from fiware_mcp.toolsets.watches.reading import WatchResult, paths_read, with_uncleared
from fiware_mcp.toolsets.watches.rows import key_columns
from fiware_mcp.toolsets.watches.rules import Rank
from fiware_mcp.toolsets.watches.store import WatchStore
from fiware_mcp.toolsets.watches.watch import Alarms, Outcome, Watch, WatchCondition, identity


async def outcome(
    store: WatchStore,
    broker: BrokerSession,
    watch: Watch,
    before: Alarms,
    found: WatchResult,
    now: float,
    *,
    has_new_readers: bool = False,
) -> Outcome:
    """Return the outcome of a reading. An earlier alarm that this server cannot see leaves, without being named here.

    `has_new_readers` says that the watch is being replaced under other settings, or with another channel.

    Raises:
        Failure: if this server may be blind to the watch, and its settings are not those that the watch was made with.
    """
    found = await with_uncleared(broker, watch.condition, found, before)
    unseen = await _unseen(store, broker, watch, before, found)
    if store.rules.rank(watch) is Rank.OTHER:
        if unseen:
            raise _blind(f"what {counted(len(unseen), 'open or unsent alarm is', 'open or unsent alarms are')} about")
        await _check_sight(store, broker, watch)
    hidden, untold = (unseen, unseen) if has_new_readers or not unseen else await _of_stand_in(store, watch, unseen)
    return crossings.succeeded(watch, before, replace(found, hidden=hidden, untold=untold), now)


async def _unseen(
    store: WatchStore, broker: BrokerSession, watch: Watch, before: Alarms, found: WatchResult
) -> set[str]:
    """Return the open and unsent alarms that were read under wider rules, and that are hidden here or gone."""
    if not store.rules.restricts(watch.connections) or store.rules.shows_alarms(watch):
        return set()
    earlier = {*before.open, *await store.read(lambda db: outbox.unsent_alarms(db, watch))} - found.names
    ids, is_home = {name: identity(name)["id"] for name in earlier}, store.rules.rank(watch) is Rank.HOME
    entities = await query.by_id(broker, sorted(filter(is_uri, {*ids.values()}))) if ids else {}
    # Whether any other key is hidden cannot be looked up. It is not if the same statement still runs.
    unseen = {name for name, id in ids.items() if (not entities.get(id) if is_uri(id) else is_home)}
    return unseen | {name for name in earlier if not key_columns(name) <= {*found.columns}}


async def _of_stand_in(store: WatchStore, watch: Watch, unseen: set[str]) -> tuple[set[str], set[str]]:
    """Return the alarms that only a wider stand-in is known to have seen, and those of them that it has not sent.

    Any other was open from the start, or has entered under this server's own rules, so its name is no secret here.
    """
    entries, shown = await store.read(lambda db: outbox.entries(db, watch)), store.rules.shown_views(watch)
    hidden = {name for name in unseen & entries.keys() if not any(row.view in shown for row in entries[name])}
    untold = {name for name in hidden if not any(row.may_be_told for row in entries[name])}
    return hidden | (unseen - entries.keys() if watch.dropped_number else set()), untold


async def _check_sight(store: WatchStore, broker: BrokerSession, watch: Watch) -> None:
    """Raise unless this server can see the rows, types, ids and attributes that the watch asks about."""
    if store.rules.lacks_rows(watch) and await _may_select_ruled_rows(broker, watch.condition):
        raise _blind("every entity that it may match")
    for subject, wanted in _needs(broker, watch.condition):
        most = len(wanted.ids) if wanted.ids and not wanted.q else 1
        if len((await query.collect(broker.without_hints(), wanted, most=most)).data) < most:
            raise _blind(subject)


async def _may_select_ruled_rows(broker: BrokerSession, condition: WatchCondition) -> bool:
    """Return whether a rule for rows may hide a match. Ids are not in doubt, since each one is looked for."""
    if condition.statement or not (rows := broker.view.rows):
        return True
    wanted = condition.filter_on(broker)
    follows_links = any(path.links for path in paths_read(wanted, condition))
    return follows_links or (not wanted.ids and await rows.affects(render_alternatives(wanted.types) or "*"))


def _needs(broker: BrokerSession, condition: WatchCondition) -> Iterator[tuple[str, Filter]]:
    """Yield each thing that a selection names, with the filter that finds it. A statement fails without its own."""
    if condition.statement:
        return
    wanted = condition.filter_on(broker)
    scope = Filter(types=wanted.types, ids=wanted.ids, id_pattern=wanted.id_pattern)
    if wanted.ids:
        yield "all of its ids", Filter(ids=wanted.ids)
    for names in wanted.types:
        yield f"the type {quoted(';'.join(names))}", Filter(types=(names,))
    paths = paths_read(wanted, condition)
    for path in dict.fromkeys([*paths, *([Path((wanted.geo.geoproperty,))] if wanted.geo else [])]):
        yield f"the attribute {quoted(str(path))}", replace(scope, q=Term(path))


def _blind(subject: str) -> Failure:
    message = (
        f"This server has other access rules or another context than the one that made the watch, and cannot see "
        f"{subject}. The alarms stay as they were. Run a server with those settings, or replace the watch here."
    )
    return Failure("forbidden", message, "unauthorized")
