"""A table with a column for each time of day, or for each date, as one with a row for each reading."""

import re
from collections.abc import Iterator
from dataclasses import replace

from fiware_mcp.results import invalid
from fiware_mcp.toolsets.importing.literals import dates
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.importing.sources.records import FileRecords, Record

# The name under which the time in a cell's heading stands in its row.
HEADING = "(heading)"
# A time, or a span such as 00:00-06:00. Where clocks went back, a heading may be repeated.
_SLOT = re.compile(r"(\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?)(?: ?[-–] ?\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?)?(?:#\d+)?", re.I)


def time_in(heading: str) -> str | None:
    """Return the time of day or the date that a heading is, or None. A span of time gives its start."""
    return found[1] if (found := _SLOT.fullmatch(heading)) else heading if dates.parse(heading) else None


def as_rows(source: FileRecords, options: ImportOptions) -> FileRecords:
    """Return a record for each cell under a time, with the rest of its row, as a reading of `options.attribute`."""
    timed = {name: time for name in source.header or () if (time := time_in(name))}
    if not timed:
        raise invalid("attribute is for a table whose headings are times of day or dates, and this file has none.")

    def records() -> Iterator[Record]:
        for record in source.records:
            if record.problem:
                yield record
                continue
            shared = {name: cell for name, cell in record.values.items() if name not in timed}
            for name in (name for name in timed if name in record.values):
                reading = {HEADING: timed[name], "attribute": options.attribute, "value": record.values[name]}
                yield record._replace(values=shared | reading)

    others = [name for name in source.header or () if name not in timed]
    return replace(source, records=records(), header=[*others, HEADING, "attribute", "value"])
