"""The entities of a type as they were at one time. A snapshot never changes; a change makes the next one."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import chain, count
from typing import NamedTuple

from fiware_mcp.broker.snapshots.blocks import BLOCK_SIZE, Block, digest, pack
from fiware_mcp.ngsi import times
from fiware_mcp.results import Coverage, Hint, Json

_VERSIONS_REMEMBERED = 32
_versions = count(1)


class Moment(NamedTuple):
    """The time at which a read began: on the clock, for `as_of`, and by time.monotonic(), for its age."""

    clock: datetime
    ticks: float

    @classmethod
    def now(cls) -> "Moment":
        """Return the present moment on both clocks."""
        return cls(times.now(), time.monotonic())


@dataclass(frozen=True, eq=False)
class Snapshot:
    """The entities of a type at one time. `coverage` and `hints` say whether they are all that the broker had.

    Equal versions mean equal entities.
    """

    blocks: Sequence[Block]
    # For each id, the position of its block.
    index: dict[str, int]
    as_of: Moment
    coverage: Coverage
    hints: Sequence[Hint] = ()
    version: int = field(default_factory=lambda: next(_versions))
    # Earlier versions, the oldest first, each with the ids that changed on the way to the next.
    earlier: tuple[tuple[int, frozenset[str]], ...] = ()

    @classmethod
    def of(cls, blocks: Iterable[Block], as_of: Moment, coverage: Coverage, hints: Sequence[Hint] = ()) -> "Snapshot":
        """Return a new snapshot of these blocks, with an index of their ids."""
        blocks = tuple(blocks)
        index = {each: position for position, block in enumerate(blocks) for each in block.ids}
        return cls(blocks, index, as_of, coverage, hints)

    @property
    def size(self) -> int:
        """Return about how many bytes of memory the snapshot takes."""
        return sum(block.size for block in self.blocks)

    @property
    def names(self) -> set[str]:
        """Return the name of every member that some entity has."""
        return set[str]().union(*(block.columns for block in self.blocks))

    def stamps(self, name: str) -> Iterator[int]:
        """Yield that system time of each entity, in milliseconds."""
        return chain.from_iterable(block.stamps[name] for block in self.blocks)

    def get(self, entity_id: str, names: Collection[str] | None = None) -> Json | None:
        """Return that entity with the members in `names`, or with all. It is None if there is no such entity."""
        return next(self.entities([entity_id], names), None)

    def entities(self, ids: Iterable[str] | None = None, names: Collection[str] | None = None) -> Iterator[Json]:
        """Yield the entities that have these ids, or all, block by block."""
        if ids is None:
            return chain.from_iterable(block.unpack(names) for block in self.blocks)
        rows: dict[Block, list[int]] = defaultdict(list)
        for block, row in filter(None, map(self._place, dict.fromkeys(ids))):
            rows[block].append(row)
        return chain.from_iterable(block.unpack(names, sorted(some)) for block, some in rows.items())

    def differing(self, entities: Iterable[Json]) -> list[Json]:
        """Return those of the entities that the snapshot lacks, or holds in another state."""
        places = ((entity, self._place(entity["id"])) for entity in entities)
        return [entity for entity, place in places if not place or place[0].digests[place[1]] != digest(entity)]

    def changed_since(self, version: int) -> set[str] | None:
        """Return the ids that were added, changed or removed since that version, or None if it is too old to tell."""
        versions = [*(number for number, _ in self.earlier), self.version]
        if version not in versions:
            return None
        return set[str]().union(*(ids for _, ids in self.earlier[versions.index(version) :]))

    def with_changes(self, written: Sequence[Json], deleted: Collection[str] = ()) -> "Snapshot":
        """Return the next snapshot, with these entities written and deleted.

        Each keeps its place; new ones come last.
        """
        changes: dict[str, Json | None] = {**dict.fromkeys(deleted), **{each["id"]: each for each in written}}
        if not changes:
            return self
        blocks, index = list(self.blocks), dict(self.index)
        for position in {index[each] for each in changes if each in index}:
            block = blocks[position]
            entities = filter(None, (changes.get(each["id"], each) for each in block.unpack()))
            kept = {each: hashed for each, hashed in zip(block.ids, block.digests, strict=True) if each not in changes}
            blocks[position] = Block.of(list(entities), kept)
        if added := [entity for each, entity in changes.items() if entity and each not in index]:
            if blocks and len(blocks[-1].ids) + len(added) <= BLOCK_SIZE:
                last = blocks.pop()
                new = [Block.of(last.unpack() + added, dict(zip(last.ids, last.digests, strict=True)))]
            else:
                new = pack(added)
            index |= {each: position for position, block in enumerate(new, len(blocks)) for each in block.ids}
            blocks += new
        for each in changes.keys() & index.keys():
            if changes[each] is None:
                del index[each]
        return self._followed_by(replace(self, blocks=blocks, index=index, version=next(_versions)), changes)

    def after(self, before: "Snapshot | None") -> "Snapshot":
        """Return this snapshot as the successor of an earlier read, so that it can tell what has changed."""
        if before is None:
            return self
        if changed := {each for each, _ in self._digests() ^ before._digests()}:
            return before._followed_by(self, changed)
        return replace(before, as_of=self.as_of, coverage=self.coverage, hints=self.hints)

    def _followed_by(self, following: "Snapshot", changed: Collection[str]) -> "Snapshot":
        few = len(changed) <= max(1_000, len(following.index) // 10)
        earlier = (*self.earlier[1 - _VERSIONS_REMEMBERED :], (self.version, frozenset(changed))) if few else ()
        return replace(following, earlier=earlier)

    def _digests(self) -> set[tuple[str, int]]:
        return {pair for block in self.blocks for pair in zip(block.ids, block.digests, strict=True)}

    def _place(self, entity_id: str) -> tuple[Block, int] | None:
        if (position := self.index.get(entity_id)) is None:
            return None
        return self.blocks[position], self.blocks[position].ids.index(entity_id)
