"""A batch of events, and the words of its message. It has no I/O."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from fiware_mcp.ngsi.wording import counted
from fiware_mcp.results import Json, shorten

LISTED = {"text": 20, "json": 200}
_LONGEST_LINE = 300
# A reason tells its reader what to do, which comes last.
_LONGEST_REASON = 600


class Unlisted(NamedTuple):
    """An event that a message only counts."""

    number: int
    watch: str
    kind: str


@dataclass(frozen=True)
class Batch:
    """The events of one message: those that it lists, and then those that it counts. A report has its file."""

    events: Sequence[Json]
    unlisted: Sequence[Unlisted] = ()
    attachment: bytes | None = None

    @property
    def numbers(self) -> list[int]:
        """Return the numbers of all its events."""
        return [each.number for each in self.listing(0).unlisted]

    @property
    def counts(self) -> Counter[tuple[str, str]]:
        """Return how many events it has, by watch and kind."""
        return Counter((each.watch, each.kind) for each in self.listing(0).unlisted)

    def listing(self, most: int) -> "Batch":
        """Return the same events as a batch that lists only the first `most`."""
        rest = (Unlisted(each["number"], each["watch"], each["kind"]) for each in self.events[most:])
        return replace(self, events=self.events[:most], unlisted=[*rest, *self.unlisted])

    def smaller(self) -> list["Batch"]:
        """Return what to send if this is refused: its halves, or its one event with less. At last that is nothing."""
        if half := len(self.events) // 2:
            return [Batch(self.events[:half]), Batch(self.events[half:], self.unlisted)]
        if self.attachment:
            return [replace(self, attachment=None)]
        [event] = self.events
        if not event.get("abridged"):
            return [replace(self, events=[without_values(event)])]
        return [] if event["id"] is None else [replace(self, events=[event | {"id": None}])]


def without_values(event: Json) -> Json:
    """Return the event with nothing of the data but its id, and marked as `abridged`."""
    return {name: value for name, value in event.items() if name != "key"} | {"values": None, "abridged": True}


def title(batch: Batch, *, is_literal: bool = False) -> str:
    """Return a message's title, which counts the events of each watch by kind.

    Most services escape titles less reliably than bodies, so it holds no text of an entity's, and a report's own
    title only where it `is_literal`.
    """
    if is_literal and batch.attachment:
        return _printable(batch.events[0]["values"]["title"])
    by_watch: dict[str, list[str]] = {}
    for (watch, kind), count in batch.counts.items():
        by_watch.setdefault(watch, []).append(f"{count:,} {kind}" if kind in ("entered", "left") else kind)
    return shorten("; ".join(f"{watch}: {', '.join(parts)}" for watch, parts in by_watch.items()), 150)


def lines(batch: Batch) -> list[str]:
    """Return the lines of a text message: a report's summary, or one for each listed event and counts of the rest."""
    if (first := batch.events[0])["kind"] == "report" and first["values"]:
        return [_printable(each) for each in _report_lines(first["values"], is_attached=bool(batch.attachment))]
    rest = Counter((each.watch, each.kind) for each in batch.unlisted)
    more = [f"{watch}: {count:,} more {kind}" for (watch, kind), count in rest.items()]
    closing = [f"For the rest, call get_events with after={batch.events[-1]['number']}."] if rest else []
    return [*map(line, batch.events), *more, *closing]


def line(event: Json) -> str:
    """Return an event as one line of text.

    Values are quoted and control characters spelt out, so that an entity's text cannot pass for another event.
    """
    subject = f"{_named(event)} " if event["id"] is not None else ""
    said = f"{event['watch']}: {subject}{event['kind']} at {event['time'][:19].rstrip('Z')}Z (event {event['number']})"
    said += ", and is still open" if event.get("still_open") else ""
    values = _pairs({name: each for name, each in (event["values"] or {}).items() if name not in event.get("key", ())})
    if event.get("abridged"):
        values = "its details could not be sent"
    longest = _LONGEST_LINE if subject else _LONGEST_REASON
    return _printable(shorten(f"{said}: {values}" if values else said, len(said) + longest))


def _named(alarm: Json) -> str:
    return shorten(alarm["id"], 150) + (f" [{shorten(_pairs(alarm['key']), 150)}]" if "key" in alarm else "")


def _report_lines(report: Json, *, is_attached: bool) -> Iterator[str]:
    yield report["title"]
    if report["dateline"]:
        yield f"{report['dateline']}."
    if "late_for" in report:
        yield f"This report is late: it was due on {report['late_for']}."
    if not report["complete"]:
        yield "It is not complete. The report says what is missing."
    for section in report["sections"]:
        figures = "; ".join(f"{name}: {text}" for name, text in section.get("figures", ()))
        partial = "" if section["complete"] else " (partial)"
        yield f"{section['heading']}{partial} – {figures or counted(section['rows'], 'row', 'rows')}"
        yield from (f"Note: {caveat}" for caveat in section.get("caveats", ()))
    refused = f"The channel did not take the file {report['file']}. Shorten the report, or send it elsewhere."
    yield f"The report is attached as {report['file']}." if is_attached else refused


def _pairs(values: Json) -> str:
    return ", ".join(f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in values.items())


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
