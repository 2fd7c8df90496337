"""Going on with alarms that were read under other settings. What this server cannot see may still be there."""

from collections.abc import Iterator
from dataclasses import replace

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.query.projection import paths_in
from fiware_mcp.ngsi.attributes import is_uri
from fiware_mcp.ngsi.filters.alternatives import render_alternatives
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.q.syntax import Path, Term, terms
from fiware_mcp.ngsi.wording import counted, quoted
from fiware_mcp.results import Failure
from fiware_mcp.toolsets.watches import outbox
from fiware_mcp.toolsets.watches.reading import WatchResult
from fiware_mcp.toolsets.watches.rows import key_columns
from fiware_mcp.toolsets.watches.rules import Rank
from fiware_mcp.toolsets.watches.store import WatchStore
from fiware_mcp.toolsets.watches.watch import Alarms, Watch, WatchCondition, identity


async def checked(
    store: WatchStore, broker: BrokerSession, watch: Watch, before: Alarms, found: WatchResult
) -> WatchResult:
    """Return the reading, with the earlier alarms that this server must not name marked as hidden.

    Raises:
        Failure: if this server may be blind to the watch, and its settings are not those that the watch was made with.
    """
    rank, hidden = store.rules.rank(watch), set[str]()
    if store.rules.restricts(watch.connections) and not store.rules.shows_alarms(watch):
        earlier = {*before.open, *await store.read(lambda db: outbox.unsent_alarms(db, watch))} - found.names
        ids = {name: identity(name)["id"] for name in earlier}
        entities = await query.by_id(broker, sorted(filter(is_uri, {*ids.values()}))) if ids else {}
        # Whether any other key is hidden cannot be looked up. It is not if the same statement still runs.
        unseen = {name for name, id in ids.items() if (not entities.get(id) if is_uri(id) else rank is Rank.HOME)}
        hidden = unseen | {name for name in earlier if not key_columns(name) <= {*found.columns}}
    if rank is Rank.OTHER:
        if lost := hidden & before.open:
            raise _blind(f"what {counted(len(lost), 'open alarm is', 'open alarms are')} about")
        if store.rules.lacks_rows(watch) and await _may_select_ruled_rows(broker, watch.condition):
            raise _blind("every entity that it may match")
        for subject, wanted in _needs(broker, watch.condition):
            most = len(wanted.ids) if wanted.ids and not wanted.q else 1
            if len((await query.collect(broker.without_hints(), wanted, most=most)).data) < most:
                raise _blind(subject)
    return replace(found, hidden=hidden)


async def _may_select_ruled_rows(broker: BrokerSession, condition: WatchCondition) -> bool:
    """Return whether a rule for rows may hide a match. Ids are not in doubt, since each one is looked for."""
    if condition.statement or not (rows := broker.view.rows):
        return True
    wanted = condition.filter_on(broker)
    follows_links = any(path.links for each in (wanted, Filter(q=condition.clear)) for path in paths_in(each))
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
    paths = [term.path for q in (wanted.q, condition.clear) if q for term in terms(q)]
    for path in dict.fromkeys([*paths, *([Path((wanted.geo.geoproperty,))] if wanted.geo else [])]):
        yield f"the attribute {quoted(str(path))}", replace(scope, q=Term(path))


def _blind(subject: str) -> Failure:
    message = (
        f"This server has other access rules or another context than the one that made the watch, and cannot see "
        f"{subject}. The alarms stay as they were. Run a server with those settings, or replace the watch here."
    )
    return Failure("forbidden", message, "unauthorized")
