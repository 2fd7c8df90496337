"""Finding the types that a statement's tables stand for, and bringing their snapshots up to date."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from weakref import WeakKeyDictionary

from fiware_mcp.broker import concurrently, discovery
from fiware_mcp.broker.history.past import session_at
from fiware_mcp.broker.history.summaries import FIGURES
from fiware_mcp.broker.http.session import BrokerSession, Progress
from fiware_mcp.broker.snapshots.cache import Slot
from fiware_mcp.broker.snapshots.slots import current_entities, slot_of
from fiware_mcp.broker.snapshots.snapshot import Snapshot
from fiware_mcp.broker.temporal.readings import TimeRange
from fiware_mcp.core.diagnosis.causes.definitions import term_for
from fiware_mcp.core.warnings.namesakes import Namesakes
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.ngsi.conversion import code_of
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import expanded
from fiware_mcp.ngsi.units import SYMBOLS
from fiware_mcp.ngsi.wording import listed, quoted
from fiware_mcp.results import Hint, Json
from fiware_mcp.toolsets.history.question import Question
from fiware_mcp.toolsets.sql import mistakes, terms
from fiware_mcp.toolsets.sql.history import HistorySlot, HistoryTable, has_history
from fiware_mcp.toolsets.sql.messages import FINDINGS, SUMMARY, TableName
from fiware_mcp.toolsets.sql.table import Schemas
from fiware_mcp.toolsets.sql.workers import TableContents


@dataclass(frozen=True)
class ReadyTable:
    """A table that is ready for the statement. `entities` are its type's, and `contents` its own rows."""

    broker: BrokerSession
    type: str
    entities: Snapshot
    contents: TableContents
    former: dict[str, str]
    hints: list[Hint]
    truths: dict[str, list[str]] = field(default_factory=dict)

    @property
    def exists(self) -> bool:
        """Return whether the type is known. One whose last entity has gone since a statement is an empty table."""
        return bool(self.entities.index or self.former) or not self.entities.coverage.complete

    @property
    def reads_on(self) -> bool:
        """Return whether the table takes its columns from entities that are still being read."""
        return not self.contents.suffix and any(h.kind == "incomplete" and h.retry for h in self.entities.hints)


@dataclass(frozen=True)
class TableReader:
    """The reading of one statement's tables. `former` is the engine's, and `known` is as in `SqlDatabase`."""

    sql: str
    parsed: Json
    question: Question
    former: WeakKeyDictionary[Slot, dict[str, str]]
    known: Schemas
    max_age: float
    afresh: bool
    # The past time whose entities are wanted.
    at: str | None

    async def read_all(self, call: BrokerSession, brokers: dict[TableName, BrokerSession]) -> list[ReadyTable]:
        """Return each table from its broker. All are read at once, so that a call takes no longer than its slowest."""
        progress = _SharedProgress(call.progress)

        async def read(name: TableName) -> ReadyTable:
            return await self._read(replace(brokers[name], progress=progress.of(name), began=call.start), name)

        return await concurrently.each(read, list(brokers), len(brokers))

    async def _read(self, broker: BrokerSession, name: TableName) -> ReadyTable:
        found, suffix = await self._find(broker, name)
        if not (suffix or self.at):
            return await self._with_terms(broker, found, found.entities.names)
        cache, key = broker.connection.snapshots, (broker.connection.name, broker.context_url, found.type, suffix)
        if not suffix:
            past = session_at(broker, str(self.at))
            rows = await past.entities(past, Filter.of_type(found.type))
            # An attribute that no entity had yet is NULL, and no mistake.
            former = dict.fromkeys(found.entities.names - ENTITY_MEMBERS, '"NULL"') | found.former
            contents = TableContents(cache.slot(key, Slot).number, "", rows)
            then = ReadyTable(broker, found.type, rows, contents, former, [*found.hints, *rows.hints])
            return await self._with_terms(past, then, found.entities.names | rows.names)
        if suffix == FINDINGS:
            from fiware_mcp.toolsets.sql.findings import findings_of

            slot = cache.slot(key, Slot)
            rows = await findings_of(broker, found.type, found.entities, self.question.window)
        else:
            table, request = self._history_table(name, found.type, suffix), self.question.request
            # A span such as -7d moves with the clock, and is still the same table.
            when = (request.start, request.end, request.timezone, replace(table, window=TimeRange()))
            slot = held = cache.slot((*key, *when), HistorySlot)
            rows = await (HistorySlot() if self.afresh else held).current(broker, table, found.entities, self.max_age)
            cache.trim()
        contents, former = TableContents(slot.number, suffix, rows), self.former.setdefault(slot, {})
        return replace(found, contents=contents, former=former, hints=[*found.hints, *rows.hints])

    async def _find(self, broker: BrokerSession, name: TableName) -> tuple[ReadyTable, str]:
        """Return the current entities of the type that a name stands for, and the suffix that follows that type."""
        suffix, type, check = name.suffix, name.type, replace(broker, hints=[])
        namesakes = Namesakes(check, Filter.of_type(type), any_case=True)
        found = await namesakes.beside(self._entities(broker, type))
        if not found.exists:
            # A type's own name may end in _history, and SQL ignores the case of names.
            meant = {type.lower(), name.name.lower()}
            stored = list(self.known.get(broker.connection.name) or discovery.last_type_names(broker) or ())
            if not any(each.lower() in meant for each in stored if each != type):
                stored = await discovery.type_names(broker.without_hints())
            fitting = [each for each in stored if each.lower() in meant and each != type]
            if len(fitting) == 1 and (other := await self._entities(broker, fitting[0])).exists:
                found, suffix = other, suffix if other.type.lower() == type.lower() else ""
                namesakes = Namesakes(check, Filter.of_type(found.type), any_case=True)
                await namesakes.find_types()
            elif not ((suffix or self.at) and await has_history(broker, type)):
                failure = mistakes.unknown_type(self.sql, self.parsed, name, type, stored)
                if term := term_for(broker.connection.definitions, type):
                    failure.result.hints.insert(0, replace(term.hint(), kind="defined_term"))
                raise failure
        named = {expanded(TableName(*each["name"]).type) for each in self.parsed["tables"]}
        if others := [each for each in namesakes.types.get(found.type, ()) if each not in named]:
            message = f"{quoted(found.type)} leaves out the entities of {listed(others, 3)}."
            check.hint("same_short_name", f"{message} Each is a table, in double quotes.")
        return replace(found, hints=[*found.hints, *check.hints]), suffix

    async def _entities(self, broker: BrokerSession, type: str) -> ReadyTable:
        slot = slot_of(broker, type)
        former = self.former.setdefault(slot, {})
        former |= self.known.get(broker.connection.name, {}).get(type, {}) | former
        snapshot = await current_entities(broker, type, max_age=self.max_age, afresh=self.afresh)
        contents = TableContents(slot.number, "", snapshot)
        return ReadyTable(broker, type, snapshot, contents, former, list(snapshot.hints))

    async def _with_terms(self, broker: BrokerSession, read: ReadyTable, names: set[str]) -> ReadyTable:
        """Return a type's table with a column for each term that the statement names, and hints on what those mean."""
        spelt = None if self.parsed["describes"] else self.parsed["spelt"]
        named = terms.terms_named(broker, read.type, {*names, *read.former}, spelt)
        truths = {terms.PREFIX + each.name: await terms.ids_of(broker, each, read.entities) for each in named}
        used = broker.connection.definitions.used_by(each.name for each in named)
        return replace(read, truths=truths, hints=[*read.hints, *(each.hint() for each in used)])

    def _history_table(self, name: TableName, type: str, suffix: str) -> HistoryTable:
        """Return what a table of readings or summaries must hold for the statement. Each figure costs time."""
        question, spelt, figures = self.question, {*self.parsed["spelt"]}, None
        if suffix == SUMMARY:
            starred = {*FIGURES} - {"hours_above", "hours_below"} if self.parsed["named"] is None else set()
            figures = question.figures(names := starred | spelt.intersection(FIGURES))
            question.check_threshold(names)
        elif spelt & {"until", "previous"}:
            figures = question.figures({"in_force"})
        converts = "unit" not in spelt or not any(code_of(text) in SYMBOLS for text in self.parsed["texts"])
        attrs = tuple(question.request.attrs or self._attributes_asked_for(name)) or None
        return HistoryTable(type, suffix, question.window, attrs, figures, converts, "increase" in spelt)

    def _attributes_asked_for(self, name: TableName) -> list[str]:
        """Return the attributes to read for a history table, if every use of it has a WHERE that names some."""
        uses = [each["attrs"] for each in self.parsed["tables"] if TableName(*each["name"]) == name]
        named = sorted({attribute for attrs in uses for attribute in attrs}) if all(uses) else []
        return named if all(each.isidentifier() and each not in ENTITY_MEMBERS for each in named) else []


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
