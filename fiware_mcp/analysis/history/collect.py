"""One page of unthinned series for a selection, within the operator's limits."""

import time
from dataclasses import dataclass, field, replace

from fiware_mcp.analysis.history import empty, notes, sources
from fiware_mcp.analysis.history.question import Question
from fiware_mcp.analysis.history.series import Series, ranked
from fiware_mcp.analysis.history.sources import Found, Source, Unrecorded
from fiware_mcp.analysis.wording import past_the_end
from fiware_mcp.broker import concurrently
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.names import as_returned
from fiware_mcp.ngsi import units
from fiware_mcp.ngsi.selection import Filter, Selection
from fiware_mcp.results import Coverage, Pagination, Result

_BATCH = 32


@dataclass
class _Gathered:
    """Holds only the series that may still be on the page or before it."""

    question: Question
    best: list[Series] = field(default_factory=list)
    count: int = 0
    entities: int = 0
    silent: list[str] = field(default_factory=list)
    gaps: set[str] = field(default_factory=set)
    left_out: set[str] = field(default_factory=set)
    unrecorded: list[Unrecorded] = field(default_factory=list)
    measures: set[tuple[str, str | None]] = field(default_factory=set)

    @property
    def needed(self) -> int:
        return self.question.request.offset + self.question.request.limit

    def add(self, batch: list[Source], found: list[Found | None]) -> None:
        for source, each in zip(batch, found, strict=True):
            if each is None:
                self.gaps.add("limit")
                continue
            self.entities += 1
            self.best += each.series
            self.count += len(each.series)
            self.silent += [] if each.series or each.gaps else [source.id]
            self.gaps |= each.gaps
            self.left_out |= each.left_out
            self.unrecorded += each.unrecorded
            self.measures.update((series.attribute, series.unit) for series in each.series)
        self.best = ranked(self.best, self.question.order)[: self.needed]


async def collect(broker: Broker, selection: Selection, question: Question) -> Result:
    """A result whose `data` is a list of `Series` with all their points. The call is given its hints."""
    request, wanted = question.request, selection.parse()
    deadline = time.monotonic() + broker.settings.scan_timeout
    if request.attrs:
        request = replace(request, attrs=await as_returned(broker, request.attrs))
        question = replace(question, request=request)
    chosen, selected = await sources.select(broker, wanted, request.attrs)
    scanned = selected.coverage or Coverage()
    gathered = _Gathered(question)
    # Without an order, entities come by id, and those after the page need not be read.
    while gathered.entities < len(chosen) and (question.order or gathered.count <= gathered.needed):
        if gathered.entities and time.monotonic() > deadline:
            gathered.gaps.add("limit")
            break
        batch = chosen[gathered.entities : gathered.entities + _BATCH]
        gathered.add(batch, await _read_all(broker, batch, wanted, question, deadline))
        await broker.progress(scanned.scanned + gathered.entities, scanned.scanned + len(chosen), "Reading history")

    page = gathered.best[request.offset :]
    all_read = scanned.complete and gathered.entities == len(chosen)
    coverage = Coverage(gathered.entities, len(chosen) if scanned.complete else None, all_read and not gathered.gaps)
    total = gathered.count if all_read and "limit" not in gathered.gaps else None
    more = True if gathered.count > gathered.needed else None if total is None else False
    notes.current_state(broker, wanted.q, request)
    notes.gaps(broker, gathered.gaps, coverage)
    notes.left_out(broker, gathered.left_out)
    if gathered.count:
        notes.silent(broker, gathered.silent)
        notes.page(broker, page, question, gathered.measures)
        if total and not page:
            broker.hints.append(past_the_end(request.offset, total, "series", "series"))
    elif coverage.complete:
        await empty.explain(broker, selection, chosen, question)
    notes.unrecorded(broker, gathered.unrecorded, question)
    pagination = Pagination(request.limit, request.offset, len(page), total, more)
    symbols = units.explained(series.unit for series in page)
    return Result(page, 200, pagination=pagination, coverage=coverage, checked=selected.checked, unit_symbols=symbols)


async def _read_all(
    broker: Broker, batch: list[Source], wanted: Filter, question: Question, deadline: float
) -> list[Found | None]:
    """None stands for an entity whose turn came after the time had run out."""

    async def read(source: Source) -> Found | None:
        late = source is not batch[0] and time.monotonic() > deadline
        return None if late else await sources.read(broker, source, wanted, question, deadline)

    return await concurrently.each(read, batch, broker.settings.max_concurrent_requests)
