"""Finding a scan's matches in the snapshots of its types. Only what the filter or the caller reads is unpacked."""

from collections.abc import Sequence

from anyio.to_thread import run_sync

from fiware_mcp.broker.query import planning, projection
from fiware_mcp.broker.query.opening import OpenQuery
from fiware_mcp.broker.query.resolving import Query
from fiware_mcp.broker.query.scanning.state import Batches, Judge, ScanState
from fiware_mcp.broker.snapshots.blocks import Block
from fiware_mcp.broker.snapshots.snapshot import Snapshot
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, SYSTEM_TIMES
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.results import Json

_BLOCKS_AT_ONCE = 32
_BLOCKS_KEPT_AS_CANDIDATES = 16
_VERDICTS_KEPT = 8


async def held_matches(state: ScanState, opened: OpenQuery, deadline: float, snapshots: list[Snapshot]) -> Batches:
    """Yield the matches among the entities of these snapshots, and record in `state` what was covered."""
    wanted = planning.unfiltered(opened.rules, Query(opened.query.filter)).residual_filter
    judge, coverage = Judge(state, wanted, deadline), state.coverage
    _record_coverage(state, snapshots)
    for number, snapshot in enumerate(snapshots):
        # An entity with several types is in several snapshots, and counts only in the first.
        repeated = set[str]().union(*(snapshot.index.keys() & earlier.index.keys() for earlier in snapshots[:number]))
        coverage.total = coverage.total and coverage.total - len(repeated)
        for start in range(0, len(snapshot.blocks), _BLOCKS_AT_ONCE):
            blocks = snapshot.blocks[start : start + _BLOCKS_AT_ONCE]
            if wanted and not state.result.candidates:
                state.result.candidates = await run_sync(_unpack_for, wanted, blocks[:_BLOCKS_KEPT_AS_CANDIDATES])
            matching = await _matching_rows(judge, blocks)
            found = [(block, row) for block in blocks for row in matching[block] if block.ids[row] not in repeated]
            coverage.scanned += sum(len(block.ids) - len(repeated.intersection(block.ids)) for block in blocks)
            state.seen.update(*(map(hash, block.ids) for block in blocks))
            if taken := found[state.take(len(found))]:
                yield await run_sync(_unpack_matches, taken, opened.query)


def _record_coverage(state: ScanState, snapshots: list[Snapshot]) -> None:
    """Take over the snapshots' total and hints. Those of an incomplete snapshot are gaps in the scan."""
    totals = [snapshot.coverage.total for snapshot in snapshots]
    state.coverage.total = None if None in totals else sum(filter(None, totals))
    for snapshot in snapshots:
        if snapshot.coverage.complete:
            for hint in snapshot.hints:
                state.broker.hint(hint.kind, hint.message, hint.retry)
        else:
            state.gaps += snapshot.hints
    state.result.names = None if state.gaps else set[str]().union(*(each.names for each in snapshots))


async def _matching_rows(judge: Judge, blocks: Sequence[Block]) -> dict[Block, Sequence[int]]:
    """Return the rows of each block that match. A block remembers them for the next page or call."""
    if (wanted := judge.wanted) is None:
        return {block: range(len(block.ids)) for block in blocks}
    key = repr(wanted)
    matching: dict[Block, Sequence[int]] = {block: block.verdicts[key] for block in blocks if key in block.verdicts}
    if unjudged := [block for block in blocks if block not in matching]:
        ids = {entity["id"] for entity in await judge.matches(await run_sync(_unpack_for, wanted, unjudged))}
        # A verdict that rests on linked entities does not last as long as its block.
        lasts = not any(path.links for path in projection.paths_in(wanted))
        for block in unjudged:
            matching[block] = rows = bytes(row for row, each in enumerate(block.ids) if each in ids)
            if lasts:
                block.verdicts[key] = rows
            if len(block.verdicts) > _VERDICTS_KEPT:
                del block.verdicts[next(iter(block.verdicts))]
    return matching


def _unpack_for(wanted: Filter, blocks: Sequence[Block]) -> list[Json]:
    """Return the entities of these blocks with only the members that the filter reads."""
    members = projection.members_read_by(wanted)
    return [entity for block in blocks for entity in block.unpack(members)]


def _unpack_matches(places: list[tuple[Block, int]], query: Query) -> list[Json]:
    """Return the entities in these rows with the members that the caller reads."""
    rows: dict[Block, list[int]] = {}
    for block, row in places:
        rows.setdefault(block, []).append(row)
    members = ENTITY_MEMBERS if query.sys_attrs else ENTITY_MEMBERS - SYSTEM_TIMES
    names = None if query.attrs is None else members.union(query.attrs)
    entities = [entity for block, some in rows.items() for entity in block.unpack(names, some)]
    if not query.sys_attrs:
        for entity in entities:
            projection.drop_system_times(entity)
    return entities
