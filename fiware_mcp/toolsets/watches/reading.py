"""Finding what a condition matches now: on a snapshot, by a query, or by a statement.

A reading is whole or it is a `Failure`, since every entity missing from a partial one would seem to have left.
"""

from collections.abc import Callable, Collection, Sequence, Set
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from anyio.to_thread import run_sync

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names import picked
from fiware_mcp.broker.query.projection import paths_in, read_by
from fiware_mcp.broker.snapshots.slots import current_entities, slot_of
from fiware_mcp.broker.snapshots.snapshot import Snapshot
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import SYSTEM_TIMES, attributes, is_uri
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.q.syntax import Node, Path
from fiware_mcp.ngsi.representations import key_values
from fiware_mcp.ngsi.wording import listed
from fiware_mcp.results import Coverage, Failure, Hint, Json, is_complete, json_size, shorten
from fiware_mcp.toolsets.sql.table import Schemas
from fiware_mcp.toolsets.watches.rows import name_rows
from fiware_mcp.toolsets.watches.tracking import Tracker, catch_up
from fiware_mcp.toolsets.watches.watch import Alarms, WatchCondition

if TYPE_CHECKING:
    from fiware_mcp.toolsets.sql.database import SqlDatabase

MAX_MATCHES = 20_000
MAX_VALUE_BYTES = 2_000


@dataclass(frozen=True)
class WatchResult:
    """What a watch's condition matches at one time."""

    # The names of the alarms that match, which for entities are their ids.
    names: Set[str]
    # What an event shows of an alarm, whether it matches or has just left. None if the entity or the row is gone.
    values: Callable[[str], Json | None]
    # Open alarms that no longer match, but do not meet `clear_q` yet.
    uncleared: Set[str] = frozenset()
    # Earlier alarms that this server's access rules may hide, and those of them that the channel must not hear of.
    hidden: Set[str] = frozenset()
    untold: Set[str] = frozenset()
    # Of a statement: the tables that it has read, its columns, and the `Alarms.labels` of its rows.
    schemas: Schemas = field(default_factory=dict)
    columns: Sequence[str] = ()
    labels: dict[str, str] = field(default_factory=dict)
    hints: Sequence[Hint] = ()
    # Every entity of the type, where those were at hand.
    candidates: Snapshot | None = None


class TooLargeToHold(Exception):
    """The type has more entities than a snapshot holds. A narrow selection of them can still be queried."""


def snapshot_type(condition: WatchCondition) -> str | None:
    """Return the one type whose snapshot can answer the condition, or None if it needs a query or a statement.

    A list of ids is cheaper to ask for than a whole type, and what terms mean depends on the connection.
    """
    wanted = Filter() if condition.statement or condition.selection.terms else condition.selection.parse()
    follows_links = any(path.links for path in paths_read(wanted, condition))
    if wanted.ids or follows_links or [len(names) for names in wanted.types] != [1]:
        return None
    return wanted.types[0][0]


def paths_read(wanted: Filter, condition: WatchCondition) -> list[Path]:
    """Return the paths in the `q` of the condition's filter, and then those in its `clear_q`."""
    return [*paths_in(wanted), *paths_in(Filter(q=condition.clear))]


async def read_snapshot(
    broker: BrokerSession, type_name: str, trackers: Sequence[Tracker], max_age: float
) -> list[WatchResult | Failure]:
    """Bring each tracker up to date with the type's snapshot, and return its matches or its failure.

    An entity is decoded once for all of them. A type that no snapshot can hold raises `TooLargeToHold`.
    """
    snapshot = await current_entities(broker, type_name, max_age=max_age)
    if not snapshot.coverage.complete and slot_of(broker, type_name).is_too_large:
        raise TooLargeToHold
    _require_whole(snapshot.coverage, snapshot.hints)
    await catch_up(broker, snapshot, trackers)
    readings: list[WatchResult | Failure] = []
    for tracker in trackers:
        values = _values_of(snapshot.get, tracker.wanted, await picked(broker, tracker.condition.attrs))
        fits = len(tracker.ids) <= MAX_MATCHES
        readings.append(WatchResult(tracker.ids, values, candidates=snapshot) if fits else _too_many())
    return readings


async def read_query(broker: BrokerSession, condition: WatchCondition, before: Collection[str] = ()) -> WatchResult:
    """Return what the condition matches now, by querying the broker.

    Those of `before` that no longer match are read too, for the values with which they left.
    """
    wanted = condition.filter_on(broker)
    found = await query.collect(broker, wanted, sys_attrs=True, most=MAX_MATCHES + 1)
    if len(found.data) > MAX_MATCHES:
        raise _too_many()
    _require_whole(found.coverage, broker.hints)
    matching = {entity["id"]: entity for entity in found.data}
    gone = sorted(each for each in before if each not in matching and is_uri(each))
    departed = await query.by_id(broker, gone, sys_attrs=True) if gone else {}
    return WatchResult(
        matching.keys(), _values_of((departed | matching).get, wanted, await picked(broker, condition.attrs))
    )


async def with_uncleared(
    broker: BrokerSession, condition: WatchCondition, found: WatchResult, before: Alarms
) -> WatchResult:
    """Return the reading with the open alarms that `clear_q` keeps. One whose entity is gone does not wait for it."""
    if not (clear := condition.clear):
        return found
    wanted = condition.filter_on(broker)
    unmatched = set(filter(is_uri, before.open - found.names))
    ids = tuple(sorted(unmatched if wanted.ids is None else unmatched.intersection(wanted.ids)))

    async def meeting(q: Node | None) -> set[str]:
        narrowed = Filter(types=wanted.types, ids=ids, id_pattern=wanted.id_pattern, q=q)
        if found.candidates is not None:
            matches = replace(await query.resolve(broker, narrowed), types=()).compile()
            return {each["id"] for each in found.candidates.entities(ids) if matches(each)}
        result = await query.collect(broker, narrowed, sys_attrs=True)
        _require_whole(result.coverage, broker.hints)
        return {each["id"] for each in result.data}

    return replace(found, uncleared=await meeting(None) - await meeting(clear)) if ids else found


async def read_statement(
    database: "SqlDatabase", condition: WatchCondition, before: Alarms, max_age: float = 0
) -> WatchResult:
    """Run the condition's statement and return its rows as matches, each under an alarm of its own."""
    assert condition.statement
    table = await database.run(condition.statement, max_rows=MAX_MATCHES, max_age=max_age)
    _require_whole(table.coverage, table.hints)
    if table.cut:
        raise _too_many()
    rows, hints = await run_sync(name_rows, table, condition.key, before), list(table.hints)
    if rows.sharing:
        message = (
            f"{rows.sharing:,} rows share their {listed(rows.key)} with another. Each is an alarm of its own, told "
            "apart by its other text, so it leaves and enters again when that changes. To avoid this, set key."
        )
        hints.append(Hint("shared_key", message))

    def values(name: str) -> Json | None:
        return _fit_in_event(rows.values[name]) if name in rows.values else None

    columns = [column.name for column in table.columns]
    return WatchResult(
        rows.values.keys(), values, schemas=table.schemas, columns=columns, labels=rows.labels, hints=hints
    )


def _require_whole(coverage: Coverage | None, hints: Sequence[Hint]) -> None:
    if not is_complete(coverage):
        reasons = "".join(f" {hint.message}" for hint in hints[:2])
        raise Failure("limit", f"Only a part of the entities could be read.{reasons}")


def _too_many() -> Failure:
    return Failure(
        "limit", f"A watch follows at most {MAX_MATCHES:,} matches. Narrow its condition.", "too_many_results"
    )


def _values_of(
    entity_of: Callable[[str], Json | None], wanted: Filter, attrs: list[str] | None
) -> Callable[[str], Json | None]:
    """Return the function that gives the values of an entity's event.

    The values that the condition reads come first, so that a message which is cut still has them.
    """

    def values(entity_id: str) -> Json | None:
        if not (entity := entity_of(entity_id)):
            return None
        paths, plain = paths_in(wanted), key_values(entity)
        shown = {path.attribute: plain.get(path.attribute) for path in paths if path.attribute in SYSTEM_TIMES}
        if (wanted.observed_before or wanted.observed_after) and (newest := times.newest_observation(entity)):
            shown["observedAt"] = times.format_time(newest)
        read = read_by(Filter(q=wanted.q, geo=wanted.geo)) or []
        names = [*read, *(sorted(name for name, _ in attributes(entity)) if attrs is None else attrs)]
        return _fit_in_event(shown | {name: plain[name] for name in names if name in plain})

    return values


def _fit_in_event(values: Json) -> Json:
    """Return the values that fit in an event. One more member, `…`, names those that do not."""
    kept: Json = {}
    room = MAX_VALUE_BYTES
    for name, value in values.items():
        if (size := json_size({name: value})) <= room:
            kept[name] = value
            room -= size
    if left_out := [name for name in values if name not in kept]:
        kept["…"] = shorten(f"too large to keep: {', '.join(left_out)}", 200)
    return kept
