"""Scheduled reports: when one is due, making it, and what that leaves behind."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, tzinfo
from importlib.util import find_spec
from typing import TYPE_CHECKING

import anyio.to_thread
from cronsim import CronSim, CronSimError

from fiware_mcp.ngsi.wording import quoted
from fiware_mcp.results import Failure, Hint, Json, invalid, shorten
from fiware_mcp.toolsets.exporting.sections import read_sections, section_name
from fiware_mcp.toolsets.history.question import parse_zone
from fiware_mcp.toolsets.sql.table import Schemas
from fiware_mcp.toolsets.watches.crossings import next_try
from fiware_mcp.toolsets.watches.watch import Event, Outcome, Watch, clock

if TYPE_CHECKING:
    from fiware_mcp.toolsets.exporting.contents import ReportPart
    from fiware_mcp.toolsets.sql.database import SqlDatabase

# Base64 makes a file a third larger, and mail servers commonly take 25 MB.
MAX_BYTES = 15_000_000
_LATE_SECONDS = 600
_FIELDS = "five fields: minute, hour, day, month and weekday, as in 0 7 * * MON"


@dataclass(frozen=True)
class Calendar:
    """The times of a cron expression on a zone's clock.

    A time that the clock skips falls on the moment that follows, and one that it repeats counts once.
    """

    cron: str
    zone: tzinfo

    @classmethod
    def of(cls, arguments: Json) -> "Calendar":
        """Return the calendar in a schedule's arguments, or raise a validation failure that names the mistake."""
        calendar = cls(arguments["cron"], parse_zone(arguments.get("timezone")))
        try:
            if len(calendar.cron.split()) != 5:
                raise CronSimError("Wrong number of fields")
            if not next(calendar.after(clock()), None):
                raise CronSimError("That day never comes")
        except CronSimError as error:
            raise invalid(f"cron {quoted(calendar.cron)}: {error}. It has {_FIELDS}.") from None
        return calendar

    def after(self, now: float) -> Iterator[datetime]:
        """Yield the times after `now`, in order."""
        # In an hour that repeats, the library may begin with that hour's first pass.
        return (each for each in CronSim(self.cron, datetime.fromtimestamp(now, self.zone)) if each.timestamp() > now)

    def latest(self, now: float) -> datetime:
        """Return the last time that is not after `now`."""
        return next(CronSim(self.cron, datetime.fromtimestamp(int(now) + 1, self.zone), reverse=True))

    def in_words(self) -> str:
        """Return the expression in English, with its zone."""
        return f"{CronSim(self.cron, datetime.fromtimestamp(clock(), self.zone)).explain()} ({self.zone})"


@dataclass(frozen=True)
class BuiltReport:
    """A report's file, with what a message says of it."""

    content: bytes
    summary: Json
    schemas: Schemas
    hints: list[Hint]
    # Whether all its data could be read. If not, another try may read on.
    is_read: bool


async def build(database: "SqlDatabase", name: str, arguments: Json) -> BuiltReport:
    """Make a schedule's report from the data as it is now, or raise a `Failure` that names the section at fault."""
    from fiware_mcp.toolsets.exporting.contents import gather_report
    from fiware_mcp.toolsets.exporting.page import write_page
    from fiware_mcp.toolsets.exporting.workbook import write_workbook

    sections, extension, file = read_sections(arguments["sections"]), arguments["format"], io.BytesIO()
    for number, section in enumerate(sections, 1):
        if section.show != "table" and not find_spec("vl_convert"):
            raise invalid(f"{section_name(number, section.heading)}: show needs the extra fiware-mcp[views].")
    title, for_page = arguments["title"], extension == "html"
    report = await gather_report(database, title, sections, arguments.get("timezone"), for_page=for_page)
    await anyio.to_thread.run_sync(write_page if for_page else write_workbook, file, report)
    if (size := len(content := file.getvalue())) > MAX_BYTES:
        raise Failure("limit", f"The report has {size:,} bytes, and at most {MAX_BYTES:,} are sent. Shorten it.")
    schemas: Schemas = {}
    for table in report.tables:
        for connection, types in table.schemas.items():
            for type_name, columns in types.items():
                schemas.setdefault(connection, {}).setdefault(type_name, {}).update(columns)
    summary = {
        "title": title,
        "dateline": report.dateline,
        "file": f"{name}-{datetime.fromtimestamp(clock(), report.zone):%Y-%m-%d}.{extension}",
        "bytes": size,
        "complete": not report.partial,
        "sections": [_outline(part) for part in report.parts if part.table],
    }
    hints = [hint for part in report.parts for hint in part.hints]
    return BuiltReport(content, summary, schemas, hints, report.coverage.complete)


def _outline(part: "ReportPart") -> Json:
    from fiware_mcp.toolsets.exporting.columns import NumberFormat, headings, is_key_figures

    assert part.table
    outline = {"heading": shorten(part.name), "rows": part.table.total, "complete": not part.gaps}
    if part.caveats:
        outline["caveats"] = part.caveats
    if is_key_figures(part.table):
        outline["figures"] = [
            [shorten(heading), "no value" if value is None else NumberFormat.of(column, [value]).text(value)]
            for heading, column, value in zip(headings(part.table), part.table.columns, part.table.rows[0], strict=True)
        ]
    return outline


def succeeded(schedule: Watch, report: BuiltReport, now: float) -> Outcome:
    """Return the outcome of a report that was made. It stands for all the times that were missed since the last."""
    calendar = Calendar.of(schedule.arguments)
    due = calendar.latest(now)
    late = {"late_for": _in_words(due)} if now - due.timestamp() > _LATE_SECONDS else {}
    event = Event("report", values=report.summary | late, attachment=report.content)
    return Outcome(schedule, events=[event], due=next(calendar.after(now)).timestamp(), is_slow=True)


def failed(schedule: Watch, reason: str, now: float) -> Outcome:
    """Return the outcome of a report that could not be made. It is tried again, and each time missed is one event."""
    calendar = Calendar.of(schedule.arguments)
    due = calendar.latest(now)
    said = f"The report due on {_in_words(due)} could not be made, and will be tried again. {reason}"
    is_news = not schedule.error or due.timestamp() > schedule.last_run
    again = min(next(calendar.after(now)).timestamp(), next_try(schedule, now))
    events = [Event("failed", values={"reason": said})] if is_news else []
    return Outcome(schedule, None, events, reason, due=again, is_slow=True)


def _in_words(moment: datetime) -> str:
    return f"{moment.day} {moment:%B %Y at %H:%M %Z}"
