"""How the selected entities differ from what they were, or from those of another connection."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from anyio.to_thread import run_sync

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names.expanding import shown_name
from fiware_mcp.broker.offloading import each_off_loop
from fiware_mcp.broker.query.past_session import PastSession
from fiware_mcp.broker.snapshots.blocks import Block, pack
from fiware_mcp.broker.snapshots.snapshot import Moment, Snapshot
from fiware_mcp.core.diagnosis import explain_empty
from fiware_mcp.core.ordering import TopRows
from fiware_mcp.core.warnings.namesakes import warn_of_namesakes
from fiware_mcp.ngsi.attributes import content, kind_of, types_of
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import is_iri
from fiware_mcp.ngsi.q.paths import untyped
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.ngsi.wording import past_the_end
from fiware_mcp.ngsi.writing.differences import Difference, differences, equivalent, without_system_members
from fiware_mcp.results import Abridgements, Coverage, Hint, Json, Pagination, Result, Retry, is_complete

_OUTCOMES = ("created", "deleted", "changed", "unchanged")


@dataclass
class _Comparison:
    """The counts so far, and the first differences by id and attribute."""

    # Set for two times. A history keeps no more of an instance than its content and its unit for certain.
    by_content: bool
    first: TopRows
    counts: Counter[str] = field(default_factory=Counter)

    def add(self, before: Json | None, after: Json | None) -> None:
        """Count one entity, of which at least one state exists, and note its differences."""
        entity_id = (before or after or {})["id"]
        if before and after:
            found = list(self._changes(without_system_members(before), without_system_members(after)))
            self.counts["changed" if found else "unchanged"] += 1
        else:
            found = [{"attribute": None, "before": before and before["type"], "after": after and after["type"]}]
            self.counts["created" if after else "deleted"] += 1
        for each in found:
            self.first.add((entity_id, each["attribute"] or "", each.get("datasetId", ""), {"id": entity_id, **each}))

    def _changes(self, before: Json, after: Json) -> Iterator[Json]:
        if not equivalent(sorted(types_of(before)), sorted(types_of(after)), {}, "type"):
            yield {"attribute": "type", "before": before["type"], "after": after["type"]}
        for each in differences(before, after):
            old, new = (_essence(one) if self.by_content else one for one in (each.old, each.new))
            if not equivalent(new, old, {}, rounded=self.by_content):
                yield {"attribute": each.name, **({"datasetId": each.dataset} if each.dataset else {}), **_shown(each)}


def _essence(instance: Any) -> Any:
    if not isinstance(instance, dict):
        return instance
    return {"kind": kind_of(instance), "value": untyped(content(instance)), "unitCode": instance.get("unitCode")}


def _shown(difference: Difference) -> Json:
    """Return the two values where they differ in one unit, and else the whole instances, which show what does."""
    old, new = _essence(difference.old), _essence(difference.new)
    held = [each for each in (old, new) if isinstance(each, dict)]
    is_plain = len(held) == 1 or (held and old["unitCode"] == new["unitCode"] and old["value"] != new["value"])
    if not is_plain:
        return {"before": difference.old, "after": difference.new}
    return {"before": old and old["value"], "after": new and new["value"]}


async def compare(before: BrokerSession, after: BrokerSession, selection: Selection, limit: int, offset: int) -> Result:
    """Return how many entities were created, deleted and changed between two sessions, and a page of the differences.

    An entity counts if it matches in either, so one that has stopped matching is changed and not deleted.
    """
    wanted, is_past = selection.parse(), isinstance(before, PastSession) and before.connection is after.connection
    sides = [await _read(each, wanted) for each in (before, after)]
    ids, is_whole = sorted({*sides[0].index, *sides[1].index}), all(each.coverage.complete for each in sides)
    # Names mean the same on both sides only as IRIs.
    is_bare = before.context_url != after.context_url
    if ids and (is_bare or not is_whole or replace(wanted, types=(), ids=None) != Filter()):
        for index, each in enumerate((before, after)):
            missing = [name for name in ids if is_bare or name not in sides[index].index]
            if missing:
                more = await _read(each.with_context(None) if is_bare else each, Filter(ids=tuple(missing)))
                sides[index] = (
                    more if is_bare else Snapshot.of([*sides[index].blocks, *more.blocks], more.as_of, more.coverage)
                )
                is_whole &= more.coverage.complete
    comparison = _Comparison(is_past, TopRows(offset + limit, lambda rows: rows.sort(key=lambda row: row[:3])))
    for start in range(0, len(ids), 1_000):
        some = ids[start : start + 1_000]
        old, new = [{each["id"]: each for each in await run_sync(list, side.entities(some))} for side in sides]
        pairs = [(old.get(each), new.get(each)) for each in some if each in old or each in new]
        await each_off_loop(lambda pair: comparison.add(*pair), pairs)
    page, count = [row[-1] for row in comparison.first.items()[offset:]], comparison.first.count
    for each in page if is_bare else ():
        if is_iri(each["attribute"] or ""):
            each["attribute"] = await shown_name(after, each["attribute"])
    if not is_whole:
        after.hint("partial_totals", "One side is not known in full, so a count or a difference here may be wrong.")
    elif not ids:
        await explain_empty(after, selection, total=0)
    await warn_of_namesakes(after, wanted)
    if count and not page:
        after.hints.append(past_the_end(offset, count, "difference", "differences"))
    counts = {name: comparison.counts[name] for name in _OUTCOMES} | ({} if is_whole else {"partial": True})
    pagination = Pagination.of(limit, offset, len(page), count)

    def fewer(whole: Result, step: int) -> Result:
        kept = len(page) - 1 - step
        hint = Hint("page_cut", f"To fit, this page ends after {kept} differences.", Retry({"offset": offset + kept}))
        cut = replace(pagination, returned=kept, has_more=True)
        return whole.abridged(hint, data=counts | {"differences": page[:kept]}, pagination=cut)

    coverage = Coverage(len(ids), len(ids) if is_whole else None, is_whole)
    result = Result(counts | {"differences": page}, 200, pagination=pagination, coverage=coverage)
    return replace(result, abridgements=Abridgements(max(0, len(page) - 1), fewer))


async def _read(broker: BrokerSession, wanted: Filter) -> Snapshot:
    blocks: list[Block] = []
    async with query.scan(broker, wanted) as scan:
        async for batch in scan:
            blocks += await run_sync(pack, batch)
    return Snapshot.of(blocks, Moment.now(), Coverage(complete=is_complete(scan.result.coverage)))
