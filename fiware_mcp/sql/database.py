"""Running a statement for a caller: find the tables that it names, bring them up to date, and hand it to a worker."""

import time
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, tzinfo
from typing import Any

from fiware_mcp.analysis.diagnosis.memory import recall_types, remember_types
from fiware_mcp.analysis.history.question import Question
from fiware_mcp.analysis.history.request import HistoryRequest
from fiware_mcp.analysis.wording import listed, quoted
from fiware_mcp.broker import concurrently, discovery
from fiware_mcp.broker.link.session import Broker, Progress
from fiware_mcp.config import Settings
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.results import Coverage, Failure, Hint, Json, Retry, invalid
from fiware_mcp.sql import mistakes
from fiware_mcp.sql.copies import Copy, Held
from fiware_mcp.sql.engine import Engine
from fiware_mcp.sql.history import read_history
from fiware_mcp.sql.messages import HISTORY, Bound, Parse, Run, TableName
from fiware_mcp.sql.refresh import refresh
from fiware_mcp.sql.statement import Statement
from fiware_mcp.sql.table import MAX_ROWS, Column, Schemas, Source, Table
from fiware_mcp.sql.workers import Limits

MAX_TABLES = 20
_MAX_RESULT_BYTES = 100 << 20


@dataclass(frozen=True)
class _Freshness:
    oldest: float  # By time.monotonic().
    anew: bool = False


@dataclass(frozen=True)
class _Read:
    """A table that is ready for the statement."""

    connection: str
    type: str
    copy: Copy
    held: Held
    hints: list[Hint]


@dataclass(frozen=True)
class Database:
    """One caller's view. `broker` has the tables without a connection's name, and `broker_on` gives the others."""

    engine: Engine
    settings: Settings
    caller: str
    broker: Broker
    broker_on: Callable[[str], Broker]
    parameters: Mapping[str, Any] = field(default_factory=dict)
    # Tables that an earlier process has seen. They and their columns are no mistake, even if nothing is left of them.
    known: Schemas = field(default_factory=dict)

    async def run(
        self,
        statement: Statement,
        *,
        max_rows: int = MAX_ROWS,
        offset: int = 0,
        max_age: float = 0,
        fresh: bool = False,
        parameters: Mapping[str, Any] | None = None,
    ) -> Table:
        """`max_age` accepts copies that are this many seconds old. `fresh` reads all anew, and accepts no part.

        Raises:
            Failure: for a statement that cannot run, and for a broker that fails.
        """
        freshness, values = _Freshness(time.monotonic() - max_age, fresh), {**self.parameters, **(parameters or {})}
        question = Question.parse(
            HistoryRequest(statement.attrs, statement.start, statement.end, timezone=statement.timezone)
        )
        limits = Limits.of(self.settings)
        async with self.engine.pool.worker(None, limits) as worker:
            parsed = await worker.ask(Parse(statement.sql))
        _check(statement, parsed, values)
        if parsed["lists_tables"]:
            return await self._list_tables(offset, max_rows)
        reads = await self._read_all(statement, question, parsed, freshness)
        hints = _distinct([hint for read in reads.values() for hint in read.hints])
        if fresh and not all(read.held.coverage.complete for read in reads.values()):
            message = "The statement's tables could not be read whole, so its rows may be wrong."
            raise Failure("limit", message, hints=[replace(hint, retry=None) for hint in hints])
        tables = {
            name: Bound(read.copy.number, read.connection, read.type, read.copy.former) for name, read in reads.items()
        }
        request = Run(
            statement.sql, tables, values, str(question.zone), times.now(), offset, max_rows, _MAX_RESULT_BYTES
        )
        async with self.engine.pool.worker(self.caller, limits) as worker:
            await worker.load(self.caller, [(read.copy, read.held) for read in reads.values()])
            reply = await worker.ask(request, timed=True)
        if "failed" in reply:
            failure = mistakes.failed(statement.sql, parsed, reply)
            failure.result.hints += hints
            raise failure
        for table in reply["tables"]:
            reads[TableName(*table["name"])].copy.former |= {name: type for name, type, _ in table["columns"]}
        return _table(reply, list(reads.values()), hints, question.zone)

    async def held(self, type: str, *, max_age: float = 0) -> Held:
        """The caller's copy of a type on the default connection, which may be `max_age` seconds old."""
        return (await self._entities(self.broker, type, _Freshness(time.monotonic() - max_age))).held

    async def _list_tables(self, offset: int, max_rows: int) -> Table:
        broker = replace(self.broker, hints=[])
        names = await _stored_types(broker)
        coverage, rows = Coverage(0, 0, not broker.hints), [(name,) for name in names[offset:][:max_rows]]
        return Table([Column("name", "text")], rows, len(names), coverage, times.format_time(times.now()), broker.hints)

    async def _read_all(
        self, statement: Statement, question: Question, parsed: Json, freshness: _Freshness
    ) -> dict[TableName, _Read]:
        """All tables at once, so that a call takes no longer than its slowest."""
        names = list(dict.fromkeys(TableName(*each["name"]) for each in parsed["tables"]))
        progress = _SharedProgress(self.broker.progress)

        async def read(name: TableName) -> _Read:
            broker = replace(self._broker_of(name), progress=progress.of(name))
            return await self._read(broker, name, statement, question, parsed, freshness)

        return dict(zip(names, await concurrently.each(read, names, MAX_TABLES), strict=True))

    def _broker_of(self, name: TableName) -> Broker:
        if name.connection in (None, self.broker.connection.name):
            return self.broker
        try:
            return self.broker_on(str(name.connection))
        except Failure as failure:
            if failure.kind != "validation":
                raise
            raise invalid(f"In {quoted(str(name))}, the part before the dot names a connection. {failure}") from None

    async def _read(
        self,
        broker: Broker,
        name: TableName,
        statement: Statement,
        question: Question,
        parsed: Json,
        freshness: _Freshness,
    ) -> _Read:
        is_history = name.name.lower().endswith(HISTORY) and len(name.name) > len(HISTORY)
        type = name.name[: -len(HISTORY)] if is_history else name.name
        found = await self._entities(broker, type, freshness)
        if not _exists(found):
            # A type's own name may end in _history, and SQL ignores the case of names.
            meant = {type.lower(), name.name.lower()}
            stored = list(self.known.get(broker.connection.name) or recall_types(broker) or ())
            if not any(each.lower() in meant for each in stored if each != type):
                stored = await _stored_types(broker.aside())
            fitting = [each for each in stored if each.lower() in meant and each != type]
            if len(fitting) != 1 or not _exists(found := await self._entities(broker, fitting[0], freshness)):
                raise mistakes.unknown_type(statement.sql, parsed, name, type, stored)
            is_history &= found.type.lower() == type.lower()
        found = replace(found, hints=found.hints + _look_alikes(broker, found.type, parsed))
        if not is_history:
            return found
        attrs = statement.attrs or _attributes_asked_for(parsed, name)
        period = (statement.start, statement.end, statement.timezone, *(attrs or ()))
        copy = self._copy(broker, found.type, period)
        async with copy.lock:
            if freshness.anew or not copy.is_fresh_since(freshness.oldest):
                await read_history(copy, broker, found.type, found.held, question.window, attrs, anew=freshness.anew)
        self.engine.shelf.trim(copy.budget)
        return replace(found, copy=copy, held=copy.held, hints=found.hints + copy.held.hints)

    async def _entities(self, broker: Broker, type: str, freshness: _Freshness) -> _Read:
        copy = self._copy(broker, type)
        copy.former = self.known.get(broker.connection.name, {}).get(type, {}) | copy.former
        async with copy.lock:
            if freshness.anew or not copy.is_fresh_since(freshness.oldest):
                await refresh(copy, broker, type, anew=freshness.anew)
        self.engine.shelf.trim(copy.budget)
        return _Read(broker.connection.name, type, copy, copy.held, copy.held.hints)

    def _copy(self, broker: Broker, type: str, period: Hashable = None) -> Copy:
        key = (self.caller, broker.connection.name, broker.context_url, type, period)
        return self.engine.shelf.take(key, self.settings.sql_cache_mb << 20, is_history=period is not None)


class _SharedProgress:
    """Adds up the progress of several reads, because a client expects one number that only grows."""

    def __init__(self, report: Progress) -> None:
        self._report, self._parts = report, dict[Hashable, tuple[float, float | None]]()
        self._reported = 0.0

    def of(self, table: TableName) -> Progress:
        async def report(done: float, total: float | None, message: str | None) -> None:
            self._parts[table, message] = done, total
            totals = [each for _, each in self._parts.values() if each is not None]
            if (overall := sum(each for each, _ in self._parts.values())) > self._reported:
                self._reported = overall
                await self._report(overall, sum(totals) if len(totals) == len(self._parts) else None, message)

        return report


def _check(statement: Statement, parsed: Json, values: Mapping[str, Any]) -> None:
    if "failed" in parsed:
        raise invalid(parsed["failed"])
    names = {TableName(*each["name"]) for each in parsed["tables"]}
    if len(names) > MAX_TABLES:
        raise invalid(f"A statement reads at most {MAX_TABLES} tables, and this one names {len(names)}.")
    if odd := [name for name in names if not name.name.strip() or set(name.name) & set(",;|()*")]:
        raise invalid(
            f"{quoted(odd[0].name)} is not the name of one type. UNION ALL BY NAME puts several in one table."
        )
    if unbound := [name for name in parsed["parameters"] if name not in values]:
        raise invalid(f"The parameter ${unbound[0]} has no value. Only a saved query has parameters: write the value.")
    given = [name for name in ("start", "end", "attrs") if getattr(statement, name)]
    if given and given != ["attrs"] and not any(name.name.lower().endswith(HISTORY) for name in names):
        advice = Hint("no_history_table", "Leave them out, and filter with WHERE.", Retry(dict.fromkeys(given)))
        raise invalid("start and end choose the rows of a TYPE_history table, and the statement reads none.", advice)


def _exists(read: _Read) -> bool:
    """A type whose last entity has gone since an earlier statement is an empty table, and no mistake."""
    return bool(read.held.entities or read.copy.former) or not read.held.coverage.complete


async def _stored_types(broker: Broker) -> list[str]:
    names = await discovery.type_names(broker)
    if not broker.hints:
        remember_types(broker, names)
    return names


def _look_alikes(broker: Broker, type: str, parsed: Json) -> list[Hint]:
    """From the types that were last listed, since listing them again may cost more than the statement."""
    named = {each["name"][1].removesuffix(HISTORY) for each in parsed["tables"]} | {type}
    short = local_name(type).lower()
    others = [each for each in recall_types(broker) or () if local_name(each).lower() == short and each not in named]
    message = f"{quoted(type)} leaves out the entities of {listed(others, 3)}. Each is a table, in double quotes."
    return [Hint("same_short_name", message)] if others else []


def _attributes_asked_for(parsed: Json, name: TableName) -> list[str] | None:
    """The attributes of a history table, if every use of it has a WHERE that names some."""
    uses = [each["attrs"] for each in parsed["tables"] if TableName(*each["name"]) == name]
    named = sorted({attribute for attrs in uses for attribute in attrs}) if all(uses) else []
    return named if named and all(each.isidentifier() and each not in ENTITY_MEMBERS for each in named) else None


def _distinct(hints: list[Hint]) -> list[Hint]:
    return [hint for index, hint in enumerate(hints) if hint not in hints[:index]]


def _table(reply: Json, reads: list[_Read], hints: list[Hint], zone: tzinfo) -> Table:
    columns = [Column(**each | {"source": each["source"] and Source(*each["source"])}) for each in reply["columns"]]
    for index, column in enumerate(columns):
        for row in reply["rows"] if column.kind in ("date", "time") else ():
            if text := row[index]:
                row[index] = date.fromisoformat(text) if column.kind == "date" else _moment(text, zone)
    copies = {read.copy.number: read.held for read in reads}.values()
    totals = [held.coverage.total for held in copies if held.coverage.total is not None]
    coverage = Coverage(
        sum(held.coverage.scanned for held in copies),
        sum(totals) if len(totals) == len(copies) else None,
        all(held.coverage.complete for held in copies),
    )
    as_of = min((held.as_of for held in copies), key=datetime.fromisoformat, default=times.format_time(times.now()))
    hints = _distinct(hints + [Hint(kind, message) for kind, message in reply["hints"]])
    types = list(dict.fromkeys((read.connection, read.type) for read in reads))
    schemas: Schemas = {}
    for read in reads:
        schema = schemas.setdefault(read.connection, {}).setdefault(read.type, {"id": "VARCHAR"})
        schema |= {} if read.copy.is_history else read.copy.former
    rows = list(map(tuple, reply["rows"]))
    return Table(columns, rows, reply["total"], coverage, as_of, hints, types, reply["ordered"], schemas)


def _moment(text: str, zone: tzinfo) -> datetime:
    """DuckDB gives an instant in the statement's zone already, and a time without a zone is meant in that one."""
    moment = datetime.fromisoformat(text)
    return moment.replace(tzinfo=zone) if moment.tzinfo is None or zone is UTC else moment.astimezone(zone)
