"""One page of unthinned series for a selection, within the operator's limits."""

import time
from collections.abc import Collection
from contextlib import aclosing
from dataclasses import dataclass, field, replace

from anyio.to_thread import run_sync

from fiware_mcp.broker import query
from fiware_mcp.broker.history.entities import HistoryEntity
from fiware_mcp.broker.history.periods import period_for
from fiware_mcp.broker.history.plan import HistoryPlan
from fiware_mcp.broker.history.stores import open_store
from fiware_mcp.broker.history.stores.interface import HistoryQuery, HistoryStore, SummarisingStore, TooManyRows
from fiware_mcp.broker.history.summaries import EVERYTHING
from fiware_mcp.broker.history.timelines import timelines
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names import as_returned
from fiware_mcp.core.warnings.namesakes import warn_of_namesakes
from fiware_mcp.ngsi import units
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.ngsi.wording import past_the_end
from fiware_mcp.results import Coverage, Hint, Pagination, Result, Retry
from fiware_mcp.toolsets.history import empty, notes
from fiware_mcp.toolsets.history.question import Question
from fiware_mcp.toolsets.history.series import Series, ranked, series_of

_FEWEST_AT_ONCE = 32


@dataclass
class _Ranking:
    """The series of the entities that have been read. It holds only those that may be on the page or before it."""

    best: list[Series] = field(default_factory=list)
    count: int = 0
    entities: int = 0
    silent: list[str] = field(default_factory=list)
    measures: set[tuple[str, str | None]] = field(default_factory=set)


async def collect(broker: BrokerSession, selection: Selection, question: Question) -> Result:
    """Return a result whose `data` is a list of `Series` with all their points, and give the call its hints."""
    request, wanted = question.request, selection.parse()
    if request.attrs:
        request = replace(request, attrs=await as_returned(broker, request.attrs))
        question = replace(question, request=request)
    store = await open_store(broker)
    current, selected = await _matches(broker, wanted, request.attrs)
    scanned = selected.coverage or Coverage()
    asked = HistoryQuery(
        question.window, (), wanted.types, request.attrs, last_n=question.readings_needed, deadline=broker.deadline
    )
    plan = await HistoryPlan.make(store, asked, current.values(), request.time_property)
    deleted = await plan.deleted(store, wanted, current, with_earlier=True) if scanned.complete else []
    chosen = sorted([*current.values(), *deleted], key=lambda entity: entity.id)
    try:
        page, ranking = await _read_page(store, plan, chosen, question, scanned.scanned)
    except TooManyRows as failure:
        shorter = {"aggregate": request.aggregate or "avg", "period": period_for(question.window), "last_n": None}
        retry = Retry({"summary_only": True, "period": None, "last_n": None} if request.period else shorter)
        failure.result.hints.append(Hint("use_summary", "A summary by a longer period needs fewer.", retry))
        raise

    all_read = scanned.complete and ranking.entities == len(chosen)
    coverage = Coverage(ranking.entities, len(chosen) if scanned.complete else None, all_read and not plan.gaps)
    total = ranking.count if all_read and "limit" not in plan.gaps else None
    more = True if ranking.count > request.offset + request.limit else None if total is None else False
    notes.current_state(broker, wanted.q, request)
    notes.gaps(broker, plan.gaps, coverage)
    broker.hints.extend(plan.hints())
    if ranking.count:
        notes.silent(broker, ranking.silent)
        notes.page(broker, page, question, ranking.measures)
        if total and not page:
            broker.hints.append(past_the_end(request.offset, total, "series", "series"))
    elif coverage.complete:
        await empty.explain(store, plan, selection, chosen, question)
    await warn_of_namesakes(broker, wanted, request.attrs or ())
    notes.unrecorded(broker, list(plan.unrecorded.values()), question)
    pagination = Pagination(request.limit, request.offset, len(page), total, more)
    symbols = units.explained(series.unit for series in page)
    # As in every result, it counts the entities of the selected types. Those whose history is unread are taken off.
    accounted = max(ranking.entities, scanned.scanned - len(current) + ranking.entities)
    of_types = None if scanned.total is None else max(scanned.total + len(deleted), len(chosen))
    coverage = Coverage(accounted, of_types, coverage.complete)
    return Result(page, 200, pagination=pagination, coverage=coverage, checked=selected.checked, unit_symbols=symbols)


async def _matches(
    broker: BrokerSession, wanted: Filter, attrs: list[str] | None
) -> tuple[dict[str, HistoryEntity], Result]:
    """Return the entities that match now, by id, and the result of their scan."""
    if attrs and not (wanted.types or wanted.ids):
        wanted = replace(wanted, required_attributes=tuple(attrs))
    found: dict[str, HistoryEntity] = {}
    async with query.scan(broker, wanted, attrs=attrs, sys_attrs=True) as scan:
        async for batch in scan:
            found |= {each.id: each for each in await run_sync(list, map(HistoryEntity.of, batch))}
    return found, scan.result


async def _read_page(
    store: HistoryStore, plan: HistoryPlan, chosen: list[HistoryEntity], question: Question, scanned: int
) -> tuple[list[Series], _Ranking]:
    """Return the series of the page, and what was met on the way to it."""
    request, ranking = question.request, _Ranking()
    needed, figures = request.offset + request.limit, EVERYTHING
    # A database finds the page by the figures of the order alone. All else is then read for that page only.
    is_twice = isinstance(store, SummarisingStore) and not request.last_n and len(chosen) > request.limit
    brief = replace(question, request=replace(request, summary_only=True), period=None)
    first = (brief, question.order_figures) if is_twice else (question, figures)
    # Without an order, entities come by id, and those after the page need not be read.
    while ranking.entities < len(chosen) and (question.order or ranking.count <= needed):
        if ranking.entities and time.monotonic() > plan.query.deadline:
            plan.gaps.add("limit")
            break
        size = await store.group_size()
        group = chosen[ranking.entities :][: size if question.order else min(size, _FEWEST_AT_ONCE + ranking.entities)]
        found = await _read_series(store, plan, group, *first)
        read = {series.id for series in found} | plan.with_gaps
        ranking.entities += len(group)
        ranking.count += len(found)
        ranking.silent += [each.id for each in group if each.exists and each.id not in read]
        ranking.measures.update((series.attribute, series.unit) for series in found)
        targets = plan.units.targets if plan.units else {}
        ranking.best = (await run_sync(ranked, ranking.best + found, question.order, targets))[:needed]
        await store.broker.progress(scanned + ranking.entities, scanned + len(chosen), "Reading history")
    page = ranking.best[request.offset :]
    if is_twice and page:
        ids = {series.id for series in page}
        found = await _read_series(store, plan, [each for each in chosen if each.id in ids], question, figures)
        whole = {series.name: series for series in found}
        page = [whole[series.name] for series in page if series.name in whole]
    return page, ranking


async def _read_series(
    store: HistoryStore, plan: HistoryPlan, group: list[HistoryEntity], question: Question, figures: Collection[str]
) -> list[Series]:
    """Return the series of some entities, with at least these figures."""
    request, deleted, found = question.request, {each.id for each in group if not each.exists}, list[Series]()
    has_readings = not (request.summary_only or request.aggregate)
    source = timelines(plan, store, group, question.figures(figures), with_readings=has_readings, last_n=request.last_n)
    async with aclosing(source) as batches:
        async for lines in batches:
            found += await run_sync(list, series_of(lines, question, deleted, store.rows))
    return found
