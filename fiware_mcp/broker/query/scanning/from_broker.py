"""Finding a scan's matches among the candidates that the broker lists, page by page."""

from contextlib import aclosing

from fiware_mcp.broker import federation
from fiware_mcp.broker.listing.pages import PageWindow
from fiware_mcp.broker.listing.stream import EntityStream
from fiware_mcp.broker.query import checking, planning, projection
from fiware_mcp.broker.query.opening import OpenQuery, open_plan
from fiware_mcp.broker.query.scanning.state import Batches, Judge, ScanState
from fiware_mcp.results import Json

_MOST_CANDIDATES_KEPT = 1_000


async def listed_matches(state: ScanState, opened: OpenQuery, deadline: float, selected: int | None) -> Batches:
    """Yield the matches among the entities that the query's request lists, and record in `state` what was covered.

    `selected` is the number of entities that have the query's types and ids, if that is known.
    """
    broker, plan, request, coverage = state.broker, opened.plan, opened.plan.request, state.coverage
    judge = Judge(state, plan.residual_filter, deadline)
    if request.ids and opened.query.federates:
        yield await _federated_matches(state, opened, deadline)
    most = state.most if plan.residual_filter is None else None
    # A scan that may end at any page asks for none ahead.
    stream = EntityStream(broker, opened.rules, deadline, most=most, ahead=state.most is None, seen=state.seen)
    before, names, filters_wrongly = coverage.scanned, state.result.seen_names, False
    async with aclosing(stream.batches(request, opened.first_page)) as batches:
        async for candidates in batches:
            names.update(*candidates)
            state.result.candidates += candidates[: _MOST_CANDIDATES_KEPT - len(state.result.candidates)]
            wrong = {each["id"] for each in await checking.false_positives(plan, candidates)}
            matches = await judge.matches([each for each in candidates if each["id"] not in wrong])
            coverage.scanned = before + stream.scanned
            yield _take(state, matches, drop_times=request.sys_attrs and not opened.query.sys_attrs)
            if filters_wrongly := bool(wrong and request.is_filtered):
                break
            if stream.scanned != stream.total:
                await broker.progress(coverage.scanned, stream.total and before + stream.total, "Reading entities")
    if filters_wrongly:  # A broker that returns what fails the filter may as well have left out what meets it.
        plan = planning.unfiltered(opened.rules, opened.query)
        again = await open_plan(broker, opened.query, opened.rules, plan, PageWindow(broker.settings.max_scan))
        async with aclosing(listed_matches(state, again, deadline, selected)) as batches:
            async for batch in batches:
                yield batch
    elif stream.gap:
        coverage.total = stream.total and selected
        state.add_gap(f"{stream.gap}.")
    elif request.is_filtered or request.attrs:  # The entities that the broker left out count as covered.
        coverage.total = selected and max(selected, coverage.scanned)
        coverage.scanned = coverage.total or coverage.scanned
    else:
        coverage.total = coverage.scanned
        state.result.names = None if request.pick or request.ids else names


async def _federated_matches(state: ScanState, opened: OpenQuery, deadline: float) -> list[Json]:
    """Return the matches among the ids for which this broker asks a registered source only one at a time."""
    wanted = opened.query.filter
    if (found := await federation.read_alone(state.broker, opened.rules, wanted.ids or ())) is None:
        state.gaps.append(federation.NOT_ALL_ASKED)
        return []
    state.seen.update(hash(entity["id"]) for entity in found)
    state.coverage.scanned += len(found)
    return _take(state, await Judge(state, wanted, deadline).matches(found), drop_times=not opened.query.sys_attrs)


def _take(state: ScanState, matches: list[Json], *, drop_times: bool) -> list[Json]:
    """Count these matches, and return those that the caller gets."""
    taken = matches[state.take(len(matches))]
    if drop_times:
        for entity in taken:
            projection.drop_system_times(entity)
    return taken
