"""Running a statement for a caller: check it, have its tables read, hand it to a worker, and make its result."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timezone, tzinfo
from typing import Any

from fiware_mcp.broker import discovery
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.config import Settings
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.wording import quoted
from fiware_mcp.results import Coverage, Failure, Hint, Json, Retry, invalid
from fiware_mcp.toolsets.history.question import Question
from fiware_mcp.toolsets.history.request import HistoryRequest
from fiware_mcp.toolsets.sql import mistakes, terms
from fiware_mcp.toolsets.sql.messages import SUMMARY, BoundTable, Parse, Run, TableName, identifier
from fiware_mcp.toolsets.sql.reading import ReadyTable, TableReader
from fiware_mcp.toolsets.sql.statement import Statement
from fiware_mcp.toolsets.sql.table import MAX_ROWS, Column, ColumnSource, Schemas, Table
from fiware_mcp.toolsets.sql.workers import Engine

MAX_TABLES = 20
_MAX_RESULT_BYTES = 100 << 20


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
        call = replace(self.broker, began=self.broker.start)  # `max_age` counts from here, not from after the parse.
        values = {**self.parameters, **(parameters or {})}
        shared = {name: value for name, value in vars(statement).items() if name != "sql"}
        question = Question.parse(HistoryRequest(**shared, aggregate="avg"))
        clock = times.parse_moment(at, "at", question.zone) if at else times.now()
        async with self.engine.pool.worker(None, self.settings) as worker:
            parsed = await worker.ask(Parse(statement.sql))
        _check(statement, parsed, values)
        parsed["texts"] += [each for each in values.values() if isinstance(each, str)]
        if parsed["lists_tables"]:
            return await self._list_tables(offset, max_rows)
        brokers = {name: self._broker_of(name) for name in (TableName(*each["name"]) for each in parsed["tables"])}
        past = at and times.format_time(clock)
        reader = TableReader(statement.sql, parsed, question, self.engine.former, self.known, max_age, fresh, past)
        reads = dict(zip(brokers, await reader.read_all(call, brokers), strict=True))
        hints = _distinct([hint for read in reads.values() for hint in read.hints])
        if fresh and not all(read.contents.snapshot.coverage.complete for read in reads.values()):
            message = "The statement's tables could not be read whole, so its rows may be wrong."
            raise Failure("limit", message, hints=[replace(hint, retry=None) for hint in hints])
        tables = {name: _bound(read, statement) for name, read in reads.items()}
        run = Run(statement.sql, tables, values, str(question.zone), clock, offset, max_rows, _MAX_RESULT_BYTES)
        async with self.engine.pool.worker(self.caller, self.settings) as worker:
            await worker.load(self.caller, [read.contents for read in reads.values()])
            reply = await worker.ask(run, timed=True)
        if "failed" in reply or any(kind == "no_rows" for kind, _ in reply["hints"]):
            named = {column.lower() for read in reads.values() for column in read.truths}
            hints += terms.offers(self.broker, {*parsed["spelt"], *parsed["texts"]} - named)
        if "failed" in reply:
            parts = [read.entities.coverage for read in reads.values() if read.reads_on]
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

    def _broker_of(self, name: TableName) -> BrokerSession:
        if name.connection in (None, self.broker.connection.name):
            return self.broker
        try:
            return self.broker_on(str(name.connection))
        except Failure as failure:
            if failure.kind != "validation":
                raise
            raise invalid(f"In {quoted(str(name))}, the part before the dot names a connection. {failure}") from None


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


def _bound(read: ReadyTable, statement: Statement) -> BoundTable:
    """Return what a worker has to know of a table beside its rows."""
    connection = read.broker.connection
    meanings = read.former, read.truths, connection.definitions.kinds([read.type])
    return BoundTable(read.contents.staging_id, connection.name, read.type, *meanings, bool(statement.period))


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


def _distinct(hints: list[Hint]) -> list[Hint]:
    """Return the hints without repeats, in the order in which they first occur."""
    # A retry holds a dictionary, so a hint cannot be a key itself.
    return list({(hint.kind, hint.message, repr(hint.retry)): hint for hint in hints}.values())


def _result_table(reply: Json, reads: list[ReadyTable], hints: list[Hint], zone: tzinfo) -> Table:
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
    seen = {(read.broker.connection.name, read.type): read.entities for read in reads}
    schemas: Schemas = {}
    for read in reads:
        schema = schemas.setdefault(read.broker.connection.name, {}).setdefault(read.type, {"id": "VARCHAR"})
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
