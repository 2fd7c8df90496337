"""Finding what a condition matches now: on a held copy, by a query, or by a statement.

A reading is whole or it is a `Failure`, since every entity missing from a partial one would seem to have left.
"""

from collections.abc import Callable, Collection, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from fiware_mcp.broker import query
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.names import picked
from fiware_mcp.broker.query.projection import read_by
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import SYSTEM_TIMES, attributes
from fiware_mcp.ngsi.q.syntax import terms
from fiware_mcp.ngsi.representations import key_values
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Coverage, Failure, Hint, Json, compact, is_complete, shorten
from fiware_mcp.sql.statement import Statement
from fiware_mcp.sql.table import Schemas, as_json
from fiware_mcp.watches.tracking import Tracker, catch_up
from fiware_mcp.watches.watch import Condition

if TYPE_CHECKING:
    from fiware_mcp.sql.database import Database

MAX_MATCHES = 20_000
MAX_VALUE_BYTES = 2_000


@dataclass(frozen=True)
class Reading:
    ids: Set[str]
    # What an event shows of an id, whether it matches or has just left. None if the entity or the row is gone.
    values: Callable[[str], Json | None]
    # The tables that a statement has read.
    schemas: Schemas = field(default_factory=dict)
    hints: Sequence[Hint] = ()
    # Every entity of the type, where those were at hand.
    candidates: Mapping[str, Json] | None = None


class TooLargeToHold(Exception):
    """The type has more entities than a scan reads. A narrow selection of them can still be queried."""


def held_type(condition: Condition) -> str | None:
    """The type whose held copy can answer the condition. A list of ids is cheaper to ask for than a whole type."""
    wanted = Filter() if condition.statement else condition.selection.parse()
    follows_links = wanted.q is not None and any(term.path.links for term in terms(wanted.q))
    if wanted.ids or follows_links or [len(names) for names in wanted.types] != [1]:
        return None
    return wanted.types[0][0]


async def read_held(
    broker: Broker, database: "Database", type_name: str, trackers: Sequence[Tracker], max_age: float
) -> list[Reading | Failure]:
    """A reading for each tracker, which is brought up to date. An entity is decoded once for all of them."""
    held = await database.held(type_name, max_age=max_age)
    if not held.coverage.complete and max(held.coverage.total or 0, held.coverage.scanned) >= broker.settings.max_scan:
        raise TooLargeToHold
    _require_whole(held.coverage, held.hints)
    await catch_up(broker, held, trackers)
    readings: list[Reading | Failure] = []
    for tracker in trackers:
        values = _values_of(held.entities, tracker.wanted, await picked(broker, tracker.condition.attrs))
        fits = len(tracker.ids) <= MAX_MATCHES
        readings.append(Reading(tracker.ids, values, candidates=held.entities) if fits else _too_many())
    return readings


async def read_query(broker: Broker, condition: Condition, before: Collection[str] = ()) -> Reading:
    """Those of `before` that no longer match are read too, for the values with which they left."""
    wanted = replace(condition.selection.parse(), exact=True)
    found = await query.collect(broker, wanted, sys_attrs=True, most=MAX_MATCHES + 1)
    if len(found.data) > MAX_MATCHES:
        raise _too_many()
    _require_whole(found.coverage, broker.hints)
    matching = {entity["id"]: entity for entity in found.data}
    gone = sorted(each for each in before if each not in matching)
    departed = await query.by_id(broker, gone, sys_attrs=True) if gone else {}
    return Reading(matching.keys(), _values_of(departed | matching, wanted, await picked(broker, condition.attrs)))


async def read_statement(database: "Database", statement: Statement, max_age: float = 0) -> Reading:
    table = await database.run(statement, max_rows=MAX_MATCHES, max_age=max_age)
    _require_whole(table.coverage, table.hints)
    if table.cut:
        raise _too_many()
    first, *others = [column.name for column in table.columns]
    rows = {_key(row[0]): row[1:] for row in reversed(table.rows)}
    hints = list(table.hints)
    if len(rows) < len(table.rows):
        message = (
            f"{len(table.rows):,} rows have only {len(rows):,} different values in the first column, {compact(first)}. "
            "Rows that share one count as one match. Put a column first that tells them apart."
        )
        hints.append(Hint("shared_key", message))

    def values(key: str) -> Json | None:
        return _bounded(dict(zip(others, map(as_json, rows[key]), strict=True))) if key in rows else None

    return Reading(rows.keys(), values, table.schemas, hints)


def _require_whole(coverage: Coverage | None, hints: Sequence[Hint]) -> None:
    if not is_complete(coverage):
        reasons = "".join(f" {hint.message}" for hint in hints[:2])
        raise Failure("limit", f"Only a part of the entities could be read.{reasons}")


def _too_many() -> Failure:
    return Failure(
        "limit", f"A watch follows at most {MAX_MATCHES:,} matches. Narrow its condition.", "too_many_results"
    )


def _key(value: Any) -> str:
    value = as_json(value)
    return value if isinstance(value, str) else compact(value)


def _values_of(
    entities: Mapping[str, Json | None], wanted: Filter, attrs: list[str] | None
) -> Callable[[str], Json | None]:
    """The values that the condition reads come first, so that a message which is cut still has them."""

    def values(entity_id: str) -> Json | None:
        if not (entity := entities.get(entity_id)):
            return None
        paths = [term.path for term in terms(wanted.q)] if wanted.q else []
        plain = key_values(entity)
        shown = {path.attribute: plain.get(path.attribute) for path in paths if path.attribute in SYSTEM_TIMES}
        if (wanted.observed_before or wanted.observed_after) and (newest := times.newest_observation(entity)):
            shown["observedAt"] = times.format_time(newest)
        read = read_by(Filter(q=wanted.q, geo=wanted.geo)) or []
        names = [*read, *(sorted(name for name, _ in attributes(entity)) if attrs is None else attrs)]
        return _bounded(shown | {name: plain[name] for name in names if name in plain})

    return values


def _bounded(values: Json) -> Json:
    """The values that fit in an event. One more member, `…`, names those that do not."""
    kept: Json = {}
    room = MAX_VALUE_BYTES
    for name, value in values.items():
        if (size := len(compact({name: value}).encode())) <= room:
            kept[name] = value
            room -= size
    if left_out := [name for name in values if name not in kept]:
        kept["…"] = shorten(f"too large to keep: {', '.join(left_out)}", 200)
    return kept
