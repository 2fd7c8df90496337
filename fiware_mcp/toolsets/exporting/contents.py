"""What a report says: each section's rows and picture, when they were read, and what they lack."""

import time
from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo

import anyio.to_thread

from fiware_mcp.broker.temporal.readings import FOREVER, TimeRange
from fiware_mcp.ngsi.wording import counted
from fiware_mcp.results import Coverage, Failure, Hint, Json, Retry
from fiware_mcp.toolsets.exporting.columns import (
    is_key_figures,
    with_positions,
    with_totals_grouped,
    without_geometries,
)
from fiware_mcp.toolsets.exporting.sections import Section, section_name
from fiware_mcp.toolsets.history.question import Question, parse_zone
from fiware_mcp.toolsets.history.request import HistoryRequest
from fiware_mcp.toolsets.sql.database import SqlDatabase
from fiware_mcp.toolsets.sql.statement import Statement
from fiware_mcp.toolsets.sql.table import MAX_ROWS, Table
from fiware_mcp.toolsets.views import caveats, labels
from fiware_mcp.toolsets.views.tables import draw_table, scale_hints

# A page is for reading. Longer tables belong in a workbook.
PAGE_ROWS = 1_000
# All of a workbook's rows are in memory at once.
_WORKBOOK_ROWS = 500_000


@dataclass(frozen=True)
class ReportPart:
    """One section, with what its statement gave. `table` has the rows and columns that are listed."""

    number: int
    section: Section
    # The heading, or else the nearest thing to one.
    name: str
    table: Table | None = None
    view: Json | None = None
    # Where the rows come from, and which period they cover.
    source: str = ""
    # Why the section is not whole, what may make its figures wrong, and what its picture says of itself.
    gaps: list[str] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    hints: list[Hint] = field(default_factory=list)


@dataclass(frozen=True)
class Report:
    """Everything that a report says, ready to be written as a page or a workbook."""

    title: str
    parts: list[ReportPart]
    zone: tzinfo

    @property
    def tables(self) -> list[Table]:
        """Return the table of each section that has a statement."""
        return [part.table for part in self.parts if part.table]

    @property
    def partial(self) -> list[ReportPart]:
        """Return the sections that lack some of their data or rows."""
        return [part for part in self.parts if part.gaps]

    @property
    def as_of(self) -> str | None:
        """Return the time at which the oldest data was read, or None if the report has only text."""
        return min((table.as_of for table in self.tables), key=datetime.fromisoformat, default=None)

    @property
    def dateline(self) -> str:
        """Return the line "Data read on …" in the report's zone, or the empty text if it has no data."""
        return f"Data read on {_long_time(datetime.fromisoformat(self.as_of), self.zone)}" if self.as_of else ""

    @property
    def coverage(self) -> Coverage:
        """Return the coverage summed over the statements, so a type counts once for each that reads it."""
        each = [table.coverage for table in self.tables]
        totals = [one.total for one in each if one.total is not None]
        total = sum(totals) if len(totals) == len(each) else None
        return Coverage(sum(one.scanned for one in each), total, all(one.complete for one in each))


def _long_time(moment: datetime, zone: tzinfo) -> str:
    local = moment.astimezone(zone)
    return f"{local.day} {local:%B %Y at %H:%M %Z}"


async def gather_report(
    database: SqlDatabase, title: str, sections: list[Section], timezone: str | None, *, for_page: bool
) -> Report:
    """Run each section's statement, draw its picture, and return the report's contents.

    Each type is read once, so that the figures of all sections agree.

    Raises:
        Failure: that names the first section which cannot be made.
    """
    zone, began = parse_zone(timezone), time.monotonic()
    parts: list[ReportPart] = []
    for number, section in enumerate(sections, 1):
        if section.sql is None:
            parts.append(ReportPart(number, section, section.heading or f"Section {number}"))
            continue
        statement = Statement(section.sql, section.start, section.end, section.attrs, timezone, section.period)
        held = sum(len(part.table.rows) for part in parts if part.table)
        most = PAGE_ROWS if for_page else min(MAX_ROWS, max(PAGE_ROWS, _WORKBOOK_ROWS - held))
        try:
            window = Question.parse(HistoryRequest(start=section.start, end=section.end, timezone=timezone)).window
            table = await database.run(
                statement, max_rows=most if section.show == "table" else MAX_ROWS, max_age=time.monotonic() - began
            )
            part = await anyio.to_thread.run_sync(_make_part, number, section, table, most, for_page)
        except Failure as failure:
            message = f"{section_name(number, section.heading)}: {failure.message} No file was written."
            hints = [_section_hint(number, section, hint) for hint in failure.result.hints]
            kept = {"status": failure.result.status, "coverage": failure.result.coverage}
            raise Failure(failure.kind, message, failure.cause, hints=hints, **kept) from failure
        # A section without a heading continues a section of text.
        if not section.heading and parts and not parts[-1].table and parts[-1].section.heading:
            part = replace(part, name=parts[-1].name)
        said = part.caveats + caveats.on_restriction(database.settings, (name for name, _ in table.snapshots))
        source = _source_note(table, window, zone, names_connections=len(database.settings.connections) > 1)
        parts.append(replace(part, source=source, caveats=said))
    return Report(title, parts, zone)


def _make_part(number: int, section: Section, table: Table, most: int, for_page: bool) -> ReportPart:
    gaps, notes, hints, view = [], [], list(table.hints), None
    if not table.coverage.complete:
        gaps.append("Not all the data could be read, so rows may be missing and totals may be wrong.")
    if section.show != "table" and table.rows:
        drawing = draw_table(table, section.show, section.heading, section.color_by, section.label_by)
        view, hints, notes = drawing.view, hints + drawing.hints, drawing.view["notes"]
        # A row that has no value to draw is only noted. One that found no room makes the section partial.
        if any(hint.kind == "view_cut" for hint in drawing.hints):
            gaps.append("The picture leaves out some of the rows.")
    else:
        hints += scale_hints(table)
    said = view["caveats"] if view else caveats.for_reader(hints)
    shown = len(table.rows) if view and for_page else min(most, len(table.rows))
    if shown < table.total:
        gaps.append(f"Only the first {shown:,} of {table.total:,} rows are shown.")
        or_workbook = ", or write .xlsx, which holds more" if most == PAGE_ROWS and not view else ""
        hints.append(Hint("section_cut", f"{gaps[-1]} Group or narrow the rows{or_workbook}."))
    listed = with_positions(with_totals_grouped(replace(table, rows=table.rows[:most])))
    if section.show == "map" and any(column.kind != "geometry" for column in listed.columns):
        listed = without_geometries(listed)
    listed = replace(listed, columns=[replace(each, name=_column_heading(each.name)) for each in listed.columns])
    subject = "Key figures" if is_key_figures(table) else ", ".join(kind for _, kind in table.snapshots)
    name = section.heading or (view["title"] if view else subject)
    hints = [_section_hint(number, section, hint) for hint in hints]
    name = name or f"Section {number}"
    return ReportPart(number, section, name, listed, view, gaps=gaps, caveats=said, notes=notes, hints=hints)


def _column_heading(name: str) -> str:
    """Return a column's name as a heading. A name that was written for readers is not split."""
    return labels.capitalised(labels.heading(name) if " " not in name and len(name) <= 60 else name)


def _section_hint(number: int, section: Section, hint: Hint) -> Hint:
    """Return the hint with its section named, and only a retry that fits the report's arguments.

    One that mends a single statement does not fit. One that reads on does.
    """
    retry = hint.retry if hint.retry and hint.retry.tool else None
    if hint.retry == Retry({}):
        retry = Retry({"overwrite": True})
    return Hint(hint.kind, f"{section_name(number, section.heading)}: {hint.message}", retry)


def _source_note(table: Table, window: TimeRange, zone: tzinfo, *, names_connections: bool) -> str:
    types = [f"{kind} on {connection}" if names_connections else kind for connection, kind in table.snapshots]
    rows = counted(table.total, "row", "rows")
    read = f" from {', '.join(types)}, read on {_long_time(datetime.fromisoformat(table.as_of), zone)}" if types else ""
    since = f" since {_long_time(window.start, zone)}" if window.start else ""
    until = f" until {_long_time(window.end, zone)}" if window.end != FOREVER else ""
    return f"{rows}{read}. History{since}{until}." if since or until else f"{rows}{read}."
