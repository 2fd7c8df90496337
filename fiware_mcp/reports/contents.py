"""What a report says: each section's rows and picture, when they were read, and what they lack."""

import time
from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo

import anyio.to_thread

from fiware_mcp.analysis.history.question import Question
from fiware_mcp.analysis.history.request import HistoryRequest
from fiware_mcp.broker.history.readings import FOREVER, Window
from fiware_mcp.reports.columns import is_key_figures, with_positions, without
from fiware_mcp.reports.sections import Section, called
from fiware_mcp.results import Coverage, Failure, Hint, Json, Retry
from fiware_mcp.sql.database import Database
from fiware_mcp.sql.statement import Statement
from fiware_mcp.sql.table import MAX_ROWS, Table
from fiware_mcp.views import labels

# A page is for reading. Longer tables belong in a workbook.
PAGE_ROWS = 1_000
# All of a workbook's rows are in memory at once.
_WORKBOOK_ROWS = 500_000
_RESTRICTED = "This source shows only some types or attributes, so the broker may hold more."


@dataclass(frozen=True)
class Part:
    """One section, with what its statement gave. `table` has the rows and columns that are listed."""

    number: int
    section: Section
    # The heading, or else the nearest thing to one.
    name: str
    table: Table | None = None
    view: Json | None = None
    # Where the rows come from, and which period they cover.
    source: str = ""
    # Why the section is not whole, and what else a reader should know.
    gaps: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    hints: list[Hint] = field(default_factory=list)


@dataclass(frozen=True)
class Report:
    title: str
    parts: list[Part]
    zone: tzinfo

    @property
    def tables(self) -> list[Table]:
        return [part.table for part in self.parts if part.table]

    @property
    def partial(self) -> list[Part]:
        return [part for part in self.parts if part.gaps]

    @property
    def as_of(self) -> str | None:
        """The time of the oldest data. None if the report has only text."""
        return min((table.as_of for table in self.tables), key=datetime.fromisoformat, default=None)

    @property
    def dateline(self) -> str:
        return f"Data read on {spoken(datetime.fromisoformat(self.as_of), self.zone)}" if self.as_of else ""

    @property
    def coverage(self) -> Coverage:
        """Summed over the statements, so a type counts once for each that reads it."""
        each = [table.coverage for table in self.tables]
        totals = [one.total for one in each if one.total is not None]
        total = sum(totals) if len(totals) == len(each) else None
        return Coverage(sum(one.scanned for one in each), total, all(one.complete for one in each))


def spoken(moment: datetime, zone: tzinfo) -> str:
    local = moment.astimezone(zone)
    return f"{local.day} {local:%B %Y at %H:%M %Z}"


async def gather(
    database: Database, title: str, sections: list[Section], timezone: str | None, *, for_page: bool
) -> Report:
    """Each type is read once, so that the figures of all sections agree.

    Raises:
        Failure: that names the first section which cannot be made.
    """
    zone, began = Question.parse(HistoryRequest(timezone=timezone)).zone, time.monotonic()
    parts: list[Part] = []
    for number, section in enumerate(sections, 1):
        if section.sql is None:
            parts.append(Part(number, section, section.heading or f"Section {number}"))
            continue
        statement = Statement(section.sql, section.start, section.end, section.attrs, timezone)
        held = sum(len(part.table.rows) for part in parts if part.table)
        most = PAGE_ROWS if for_page else min(MAX_ROWS, max(PAGE_ROWS, _WORKBOOK_ROWS - held))
        try:
            window = Question.parse(HistoryRequest(start=section.start, end=section.end, timezone=timezone)).window
            table = await database.run(
                statement, max_rows=most if section.show == "table" else MAX_ROWS, max_age=time.monotonic() - began
            )
            part = await anyio.to_thread.run_sync(_part, number, section, table, most, for_page)
        except Failure as failure:
            message = f"{called(number, section.heading)}: {failure.message} No file was written."
            hints = [_about(number, section, hint) for hint in failure.result.hints]
            raise Failure(failure.kind, message, failure.cause, status=failure.result.status, hints=hints) from failure
        # A section without a heading continues a section of text.
        if not section.heading and parts and not parts[-1].table and parts[-1].section.heading:
            part = replace(part, name=parts[-1].name)
        restricted = any(database.settings.connections[name].restricted for name, _ in table.types)
        notes = [*part.notes, _RESTRICTED] if restricted else part.notes
        source = _source(table, window, zone, names_connections=len(database.settings.connections) > 1)
        parts.append(replace(part, source=source, notes=notes))
    return Report(title, parts, zone)


def _part(number: int, section: Section, table: Table, most: int, for_page: bool) -> Part:
    gaps, hints, view = [], list(table.hints), None
    notes = [hint.message for hint in table.hints]
    if not table.coverage.complete:
        gaps.append("Not all the data could be read, so rows may be missing and totals may be wrong.")
    if section.show != "table" and table.rows:
        from fiware_mcp.views.tables import draw_table

        drawing = draw_table(table, section.show, section.heading, section.color_by, section.label_by)
        view, hints, notes = drawing.view, hints + drawing.hints, drawing.view["notes"] + notes
        # A row that has no value to draw is only noted. One that found no room makes the section partial.
        if any(hint.kind == "view_cut" and hint.message.startswith("Cut") for hint in drawing.hints):
            gaps.append("The picture leaves out some of the rows.")
    shown = len(table.rows) if view and for_page else min(most, len(table.rows))
    if shown < table.total:
        gaps.append(f"Only the first {shown:,} of {table.total:,} rows are shown.")
        or_workbook = ", or write .xlsx, which holds more" if most == PAGE_ROWS and not view else ""
        hints.append(Hint("section_cut", f"{gaps[-1]} Group or narrow the rows{or_workbook}."))
    listed = with_positions(replace(table, rows=table.rows[:most]))
    if section.show == "map" and any(column.kind != "geometry" for column in listed.columns):
        listed = without(listed, "geometry")
    listed = replace(listed, columns=[replace(each, name=_words(each.name)) for each in listed.columns])
    subject = "Key figures" if is_key_figures(table) else ", ".join(kind for _, kind in table.types)
    name = section.heading or (view["title"] if view else subject)
    hints = [_about(number, section, hint) for hint in hints]
    return Part(number, section, name or f"Section {number}", listed, view, gaps=gaps, notes=notes, hints=hints)


def _words(name: str) -> str:
    """A name that was written for readers stays as it is."""
    return labels.sentence(labels.heading(name) if " " not in name and len(name) <= 60 else name)


def _about(number: int, section: Section, hint: Hint) -> Hint:
    """A retry that mends one statement does not fit the report's arguments. One that reads on does."""
    retry = hint.retry if hint.retry and hint.retry.tool else None
    if hint.retry == Retry({}):
        retry = Retry({"overwrite": True})
    return Hint(hint.kind, f"{called(number, section.heading)}: {hint.message}", retry)


def _source(table: Table, window: Window, zone: tzinfo, *, names_connections: bool) -> str:
    types = [f"{kind} on {connection}" if names_connections else kind for connection, kind in table.types]
    rows = f"{table.total:,} {'row' if table.total == 1 else 'rows'}"
    read = f" from {', '.join(types)}, read on {spoken(datetime.fromisoformat(table.as_of), zone)}" if types else ""
    since = f" since {spoken(window.start, zone)}" if window.start else ""
    until = f" until {spoken(window.end, zone)}" if window.end != FOREVER else ""
    return f"{rows}{read}. History{since}{until}." if since or until else f"{rows}{read}."
