"""Running a statement for a caller: find the tables that it names, bring them up to date, and hand it to a worker."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timezone, tzinfo
from typing import Any

from fiware_mcp.broker import concurrently, discovery
from fiware_mcp.broker.history.past import session_at
from fiware_mcp.broker.history.summaries import FIGURES
from fiware_mcp.broker.http.session import BrokerSession, Progress
from fiware_mcp.broker.snapshots.cache import Slot
from fiware_mcp.broker.snapshots.slots import current_entities, slot_of
from fiware_mcp.broker.snapshots.snapshot import Snapshot
from fiware_mcp.broker.temporal.readings import TimeRange
from fiware_mcp.config import Settings
from fiware_mcp.core.diagnosis.causes.definitions import term_for
from fiware_mcp.core.warnings.namesakes import Namesakes
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.ngsi.conversion import code_of
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import expanded
from fiware_mcp.ngsi.units import SYMBOLS
from fiware_mcp.ngsi.wording import listed, quoted
from fiware_mcp.results import Coverage, Failure, Hint, Json, Retry, invalid
from fiware_mcp.toolsets.history.question import Question
from fiware_mcp.toolsets.history.request import HistoryRequest
from fiware_mcp.toolsets.sql import mistakes, terms
from fiware_mcp.toolsets.sql.history import HistorySlot, HistoryTable, has_history
from fiware_mcp.toolsets.sql.messages import HISTORY, SUMMARY, BoundTable, Parse, Run, TableName, identifier
from fiware_mcp.toolsets.sql.statement import Statement
from fiware_mcp.toolsets.sql.table import MAX_ROWS, Column, ColumnSource, Schemas, Table
from fiware_mcp.toolsets.sql.workers import Engine, Limits, TableContents

MAX_TABLES = 20
_MAX_RESULT_BYTES = 100 << 20


@dataclass(frozen=True)
class _Freshness:
    """How old the snapshots that a statement reads may be."""

    # When the call began, by time.monotonic().
    began: float
    max_age: float
    afresh: bool = False
    # The past time whose entities are wanted.
    at: str | None = None


@dataclass(frozen=True)
class _ReadyTable:
    """A table that is ready for the statement."""

    connection: str
    type: str
    entities: Snapshot
    contents: TableContents
    former: dict[str, str]
    hints: list[Hint]
    kinds: dict[str, str]
    truths: dict[str, list[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class SqlDatabase:
    """The entity types of one caller's connections, as SQL tables.

    `broker` has the tables without a connection's name, and `broker_on` gives the others.
    """

    engine: Engine
    settings: Settings
    caller: str
    broker: BrokerSession
    broker_on: Callable[[str], BrokerSession]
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
        at: str | None = None,
    ) -> Table:
        """Bring the tables that a statement names up to date, run it in a worker, and return a page of its rows.

        `max_age` accepts snapshots that are this many seconds old. `fresh` is for a write: it reads all anew, and
        accepts no part. With `at`, the entities and the clock are those of that time.

        Raises:
            Failure: for a statement that cannot run, and for a broker that fails.
        """
        freshness, values = _Freshness(self.broker.start, max_age, fresh), {**self.parameters, **(parameters or {})}
        request = HistoryRequest(statement.attrs, statement.start, statement.end, timezone=statement.timezone)
        request = replace(request, threshold=statement.threshold, max_gap=statement.max_gap)
        question = Question.parse(replace(request, aggregate="avg", period=statement.period))
        clock = times.parse_moment(at, "at", question.zone) if at else times.now()
        freshness = replace(freshness, at=times.format_time(clock) if at else None)
        limits = Limits.of(self.settings)
        async with self.engine.pool.worker(None, limits) as worker:
            parsed = await worker.ask(Parse(statement.sql))
        _check(statement, parsed, values)
        parsed["texts"] += [each for each in values.values() if isinstance(each, str)]
        if parsed["lists_tables"]:
            return await self._list_tables(offset, max_rows)
        reads = await self._read_all(statement, question, parsed, freshness)
        hints = _distinct([hint for read in reads.values() for hint in read.hints])
        if fresh and not all(read.contents.snapshot.coverage.complete for read in reads.values()):
            message = "The statement's tables could not be read whole, so its rows may be wrong."
            raise Failure("limit", message, hints=[replace(hint, retry=None) for hint in hints])
        tables = {
            name: BoundTable(
                read.contents.staging_id,
                read.connection,
                read.type,
                read.former,
                read.truths,
                read.kinds,
                bool(statement.period),
            )
            for name, read in reads.items()
        }
        run = Run(statement.sql, tables, values, str(question.zone), clock, offset, max_rows, _MAX_RESULT_BYTES)
        async with self.engine.pool.worker(self.caller, limits) as worker:
            await worker.load(self.caller, [read.contents for read in reads.values()])
            reply = await worker.ask(run, timed=True)
        if "failed" in reply or any(kind == "no_rows" for kind, _ in reply["hints"]):
            named = {column.lower() for read in reads.values() for column in read.truths}
            hints += terms.offers(self.broker, {*parsed["spelt"], *parsed["texts"]} - named)
        if "failed" in reply:
            parts = [read.entities.coverage for read in reads.values() if _reads_on(read)]
            unfinished = Coverage(sum(each.scanned for each in parts)) if parts else None
            failure = mistakes.failed_statement(statement.sql, parsed, reply, unfinished)
            failure.result.hints += hints
            raise failure
        if fresh:
            _check_not_converted(reply)
        for table in reply["tables"]:
            read = reads[TableName(*table["name"])]
            read.former.update({name: type for name, type, _ in table["columns"] if name not in read.truths})
        return _result_table(reply, list(reads.values()), hints, question.zone)

    async def _list_tables(self, offset: int, max_rows: int) -> Table:
        broker = replace(self.broker, hints=[])
        names = await discovery.type_names(broker)
        coverage, rows = Coverage(0, 0, not broker.hints), [(name,) for name in names[offset:][:max_rows]]
        return Table([Column("name", "text")], rows, len(names), coverage, times.format_time(times.now()), broker.hints)

    async def _read_all(
        self, statement: Statement, question: Question, parsed: Json, freshness: _Freshness
    ) -> dict[TableName, _ReadyTable]:
        """Read all of a statement's tables at once, so that a call takes no longer than its slowest."""
        names = list(dict.fromkeys(TableName(*each["name"]) for each in parsed["tables"]))
        progress = _SharedProgress(self.broker.progress)

        async def read(name: TableName) -> _ReadyTable:
            broker = replace(self._broker_of(name), progress=progress.of(name), began=freshness.began)
            return await self._read(broker, name, statement, question, parsed, freshness)

        return dict(zip(names, await concurrently.each(read, names, MAX_TABLES), strict=True))

    def _broker_of(self, name: TableName) -> BrokerSession:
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
        broker: BrokerSession,
        name: TableName,
        statement: Statement,
        question: Question,
        parsed: Json,
        freshness: _Freshness,
    ) -> _ReadyTable:
        suffix, type = name.suffix, name.type
        check = replace(broker, hints=[])
        namesakes = Namesakes(check, Filter.of_type(type), any_case=True)
        found = await namesakes.beside(self._read_entities(broker, type, freshness))
        if not _exists(found):
            # A type's own name may end in _history, and SQL ignores the case of names.
            meant = {type.lower(), name.name.lower()}
            stored = list(self.known.get(broker.connection.name) or discovery.last_type_names(broker) or ())
            if not any(each.lower() in meant for each in stored if each != type):
                stored = await discovery.type_names(broker.without_hints())
            fitting = [each for each in stored if each.lower() in meant and each != type]
            if len(fitting) == 1 and _exists(other := await self._read_entities(broker, fitting[0], freshness)):
                found, suffix = other, suffix if other.type.lower() == type.lower() else ""
                namesakes = Namesakes(check, Filter.of_type(found.type), any_case=True)
                await namesakes.find_types()
            elif not ((suffix or freshness.at) and await has_history(broker, type)):
                failure = mistakes.unknown_type(statement.sql, parsed, name, type, stored)
                if term := term_for(broker.connection.definitions, type):
                    failure.result.hints.insert(0, replace(term.hint(), kind="defined_term"))
                raise failure
        found = replace(found, hints=[*found.hints, *check.hints, *_namesake_hints(namesakes, found.type, parsed)])
        if not (suffix or freshness.at):
            return await _with_terms(broker, found, found.entities.names, parsed)
        cache, key = broker.connection.snapshots, (broker.connection.name, broker.context_url, found.type, suffix)
        if suffix in (HISTORY, SUMMARY):
            attrs = statement.attrs or _attributes_asked_for(parsed, name)
            table = _history_table(found.type, suffix, attrs, question, parsed)
            # A span such as -7d moves with the clock, and is still the same table.
            when = (statement.start, statement.end, statement.timezone, replace(table, window=TimeRange()))
            slot: Slot = (held := cache.slot((*key, *when), HistorySlot))
            reader = HistorySlot() if freshness.afresh else held
            rows = await reader.current(broker, table, found.entities, freshness.max_age)
            cache.trim()
        elif suffix:
            from fiware_mcp.toolsets.sql.findings import findings_of

            slot, rows = cache.slot(key, Slot), await findings_of(broker, found.type, found.entities, question.window)
        else:
            past = session_at(broker, str(freshness.at))
            slot, rows = cache.slot(key, Slot), await past.entities(past, Filter.of_type(found.type))
            # An attribute that no entity had yet is NULL, and no mistake.
            former = dict.fromkeys(found.entities.names - ENTITY_MEMBERS, '"NULL"') | found.former
            contents = TableContents(slot.number, "", rows)
            then = replace(found, entities=rows, contents=contents, former=former, hints=[*found.hints, *rows.hints])
            return await _with_terms(past, then, found.entities.names | rows.names, parsed)
        contents, former = TableContents(slot.number, suffix, rows), self.engine.former.setdefault(slot, {})
        return replace(found, contents=contents, former=former, hints=[*found.hints, *rows.hints])

    async def _read_entities(self, broker: BrokerSession, type: str, freshness: _Freshness) -> _ReadyTable:
        slot = slot_of(broker, type)
        former = self.engine.former.setdefault(slot, {})
        former |= self.known.get(broker.connection.name, {}).get(type, {}) | former
        snapshot = await current_entities(broker, type, max_age=freshness.max_age, afresh=freshness.afresh)
        contents, kinds = TableContents(slot.number, "", snapshot), broker.connection.definitions.kinds([type])
        return _ReadyTable(broker.connection.name, type, snapshot, contents, former, list(snapshot.hints), kinds)


class _SharedProgress:
    """The summed progress of several reads, because a client expects one number that only grows."""

    def __init__(self, report: Progress) -> None:
        self._report, self._parts = report, dict[Hashable, tuple[float, float | None]]()
        self._reported = 0.0

    def of(self, table: TableName) -> Progress:
        """Return the callback through which the read of one table reports its share of the progress."""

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
    if given and given != ["attrs"] and not any(name.suffix for name in names):
        advice = Hint("no_history_table", "Leave them out, and filter with WHERE.", Retry(dict.fromkeys(given)))
        raise invalid("start and end choose the rows of a TYPE_history table, and the statement reads none.", advice)
    if statement.period and not any(name.suffix == SUMMARY for name in names):
        advice = Hint("no_history_table", "Leave it out, and group by date_trunc.", Retry({"period": None}))
        raise invalid("period cuts the rows of a TYPE_summary table, and the statement reads none.", advice)


async def _with_terms(broker: BrokerSession, read: _ReadyTable, names: set[str], parsed: Json) -> _ReadyTable:
    """Return a type's table with a column for each term that the statement names, and hints on what those mean."""
    spelt = None if parsed["describes"] else parsed["spelt"]
    named = terms.terms_named(broker, read.type, {*names, *read.former}, spelt)
    truths = {terms.PREFIX + each.name: await terms.ids_of(broker, each, read.entities) for each in named}
    used = broker.connection.definitions.used_by(each.name for each in named)
    return replace(read, truths=truths, hints=[*read.hints, *(each.hint() for each in used)])


def _history_table(type: str, suffix: str, attrs: list[str] | None, question: Question, parsed: Json) -> HistoryTable:
    """Return what a table of readings or summaries must hold for the statement. Each figure costs time."""
    spelt, figures = {*parsed["spelt"]}, None
    if suffix == SUMMARY:
        starred = {*FIGURES} - {"hours_above", "hours_below"} if parsed["named"] is None else set()
        figures = question.figures(names := starred | spelt.intersection(FIGURES))
        question.check_threshold(names)
    elif spelt & {"until", "previous"}:
        figures = question.figures({"in_force"})
    converts = "unit" not in spelt or not any(code_of(text) in SYMBOLS for text in parsed["texts"])
    chosen = tuple(attrs) if attrs else None
    return HistoryTable(type, suffix, question.window, chosen, figures, converts, "increase" in spelt)


def _check_not_converted(reply: Json) -> None:
    """Refuse to write numbers that were converted into attributes that keep their own units."""
    columns = {each["name"].lower().removesuffix(".value") for each in reply["columns"]}
    for name in reply.get("converted", ()):
        if name.lower() in columns and f"{name}.unitcode".lower() not in columns:
            unit = identifier(f"{name}.unitCode")
            raise invalid(
                f"{quoted(name)} is stored in several units, and the statement has it in one. Select {unit} too, which "
                f"writes that unit, or change one unit at a time: WHERE {unit} = 'CEL'. Nothing was written."
            )


def _exists(read: _ReadyTable) -> bool:
    """Return whether a table's type is known. One whose last entity has gone since a statement is an empty table."""
    return bool(read.entities.index or read.former) or not read.entities.coverage.complete


def _reads_on(read: _ReadyTable) -> bool:
    """Return whether a table takes its columns from entities that are still being read."""
    return not read.contents.suffix and any(hint.kind == "incomplete" and hint.retry for hint in read.entities.hints)


def _namesake_hints(namesakes: Namesakes, type: str, parsed: Json) -> list[Hint]:
    """Return a hint for the namesakes of a table's type that the statement does not read."""
    named = {expanded(TableName(*each["name"]).type) for each in parsed["tables"]}
    others = [each for each in namesakes.types.get(type, ()) if each not in named]
    message = f"{quoted(type)} leaves out the entities of {listed(others, 3)}. Each is a table, in double quotes."
    return [Hint("same_short_name", message)] if others else []


def _attributes_asked_for(parsed: Json, name: TableName) -> list[str] | None:
    """Return the attributes to read for a history table, if every use of it has a WHERE that names some."""
    uses = [each["attrs"] for each in parsed["tables"] if TableName(*each["name"]) == name]
    named = sorted({attribute for attrs in uses for attribute in attrs}) if all(uses) else []
    return named if named and all(each.isidentifier() and each not in ENTITY_MEMBERS for each in named) else None


def _distinct(hints: list[Hint]) -> list[Hint]:
    """Return the hints without repeats, in the order in which they first occur."""
    # A retry holds a dictionary, so a hint cannot be a key itself.
    return list({(hint.kind, hint.message, repr(hint.retry)): hint for hint in hints}.values())


def _result_table(reply: Json, reads: list[_ReadyTable], hints: list[Hint], zone: tzinfo) -> Table:
    columns = [
        Column(**each | {"source": each["source"] and ColumnSource(*each["source"])}) for each in reply["columns"]
    ]
    for index, column in enumerate(columns):
        for row in reply["rows"] if column.kind in ("date", "time") else ():
            if text := row[index]:
                row[index] = date.fromisoformat(text) if column.kind == "date" else _time_in_zone(text, zone)
    snapshots = {read.contents.staging_id: read.contents.snapshot for read in reads}.values()
    totals = [each.coverage.total for each in snapshots if each.coverage.total is not None]
    coverage = Coverage(
        sum(each.coverage.scanned for each in snapshots),
        sum(totals) if len(totals) == len(snapshots) else None,
        all(each.coverage.complete for each in snapshots),
    )
    as_of = times.format_time(min((each.as_of.clock for each in snapshots), default=times.now()))
    hints = _distinct(hints + [Hint(kind, message) for kind, message in reply["hints"]])
    seen = {(read.connection, read.type): read.entities for read in reads}
    schemas: Schemas = {}
    for read in reads:
        schema = schemas.setdefault(read.connection, {}).setdefault(read.type, {"id": "VARCHAR"})
        schema |= {} if read.contents.suffix else read.former
    rows = list(map(tuple, reply["rows"]))
    return Table(columns, rows, reply["total"], coverage, as_of, hints, seen, reply["ordered"], schemas)


def _time_in_zone(text: str, zone: tzinfo) -> datetime:
    """Return an ISO time from the worker as a datetime in the statement's zone.

    A time without a zone is meant in that one. An instant keeps DuckDB's offset even where Python's zone data has
    another, or a day that DuckDB has cut would not start at midnight.
    """
    moment = datetime.fromisoformat(text)
    local, offset = moment.replace(tzinfo=zone), moment.utcoffset()
    if offset is None or offset == local.utcoffset():
        return local
    repeated = local.replace(fold=1)
    return repeated if offset == repeated.utcoffset() else moment.replace(tzinfo=timezone(offset, str(zone)))
