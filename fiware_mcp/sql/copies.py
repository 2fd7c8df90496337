"""What was read from brokers, held for the next statement within a budget of memory."""

import time
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from typing import Any, NamedTuple

import anyio

from fiware_mcp.ngsi import times
from fiware_mcp.results import Coverage, Hint, Json
from fiware_mcp.sql.messages import Packer

# What Python needs for each entity beside its packed bytes: its id, and its place in a dictionary.
_BYTES_BESIDE = 200
_MAX_COPIES, _VERSIONS_REMEMBERED = 500, 32
# A read that was left for this long starts again.
_RESUMABLE_SECONDS = 900
_numbers = count(1)


@dataclass(frozen=True)
class Entities(Mapping[str, Json]):
    """Entities by id. Each is unpacked when it is looked at."""

    packed: dict[str, bytes] = field(default_factory=dict)
    packer: Packer = field(default_factory=lambda: Packer(b""))

    def __getitem__(self, entity_id: str) -> Json:
        entity: Json = self.packer.unpack(self.packed[entity_id])
        return entity

    def __contains__(self, entity_id: object) -> bool:
        return entity_id in self.packed

    def __iter__(self) -> Iterator[str]:
        return iter(self.packed)

    def __len__(self) -> int:
        return len(self.packed)


@dataclass(frozen=True)
class Held:
    """A copy as it was at one time. Equal versions mean equal entities."""

    entities: Entities
    version: int
    coverage: Coverage
    as_of: str
    hints: list[Hint]
    # Earlier versions, the oldest first, each with the ids that changed on the way to the next.
    earlier: tuple[tuple[int, frozenset[str]], ...] = ()

    def changed_since(self, version: int) -> set[str] | None:
        """The ids that were added, changed or removed. None if that version is too old to tell."""
        versions = [*(number for number, _ in self.earlier), self.version]
        if version not in versions:
            return None
        return set[str]().union(*(ids for _, ids in self.earlier[versions.index(version) :]))


class Moment(NamedTuple):
    """When a read began: on the clock, for `as_of`, and by time.monotonic(), for its age."""

    clock: datetime
    ticks: float

    @classmethod
    def now(cls) -> "Moment":
        return cls(times.now(), time.monotonic())


@dataclass
class Reading:
    """A read of everything, which may take several calls."""

    began: Moment = field(default_factory=Moment.now)
    packed: dict[str, bytes] = field(default_factory=dict)
    size: int = 0
    last_active: float = field(default_factory=time.monotonic)


class Copy:
    """One caller's copy of a type, or of its history. Whoever changes it holds its `lock`."""

    def __init__(self, budget: int, *, is_history: bool = False) -> None:
        self.number, self.budget, self.is_history = next(_numbers), budget, is_history
        self.lock = anyio.Lock()
        self.held = Held(Entities(), next(_numbers), Coverage(), "", [])
        self.reading: Reading | None = None
        # By time.monotonic(), the moment for which `held` is known to be right.
        self.checked = -float("inf")
        # The type of each column that statements have seen, so that they still run when its last value has gone.
        self.former: dict[str, str] = {}
        # Between calls, refresh.py keeps its `BrokerClock` here, and history.py its plan.
        self.notes: Any = None
        self._packer: Packer | None = None
        self._size = 0

    @property
    def size(self) -> int:
        return max(self._size, self.reading.size if self.reading else 0)

    def is_fresh_since(self, moment: float) -> bool:
        """Whether it may answer a call that accepts data from that moment on."""
        return self.checked >= moment and self.reading is None

    def pack(self, entity: Json) -> bytes:
        self._packer = self._packer or Packer.like(entity)
        return self._packer.pack(entity)

    def resume(self, *, anew: bool) -> Reading:
        """The unfinished read, or a new one."""
        if (
            not anew
            and self.reading
            and self.reading.packed
            and time.monotonic() - self.reading.last_active < _RESUMABLE_SECONDS
        ):
            return self.reading
        self.reading = Reading()
        return self.reading

    def add(self, reading: Reading, entities: list[Json]) -> bool:
        """False once the read has used up the budget."""
        for entity in entities:
            packed = reading.packed[entity["id"]] = self.pack(entity)
            reading.size += len(packed) + _BYTES_BESIDE
        reading.last_active = time.monotonic()
        return reading.size <= self.budget

    def publish(self, packed: dict[str, bytes], coverage: Coverage, as_of: Moment, hints: list[Hint]) -> None:
        before = self.held
        entities, version, earlier = before.entities, before.version, before.earlier
        if packed is not entities.packed and packed != entities.packed:
            assert self._packer
            changed = frozenset(entity_id for entity_id, _ in packed.items() ^ entities.packed.items())
            few = len(changed) <= max(1_000, len(packed) // 10)
            earlier = (*earlier[1 - _VERSIONS_REMEMBERED :], (version, changed)) if few else ()
            entities, version = Entities(dict(packed), self._packer), next(_numbers)
            self._size = sum(map(len, packed.values())) + len(packed) * _BYTES_BESIDE
        self.held = Held(entities, version, coverage, times.format_time(as_of.clock), hints, earlier)
        self.checked = as_of.ticks

    def over_budget(self) -> Hint:
        message = f"The rest was not read: SQL holds at most {self.budget >> 20:,} MB (NGSI_LD_SQL_CACHE_MB)."
        return Hint("incomplete", message)


class Shelf:
    """All copies, the one that was used longest ago first."""

    def __init__(self) -> None:
        self._copies: dict[Hashable, Copy] = {}

    def take(self, key: Hashable, budget: int, *, is_history: bool = False) -> Copy:
        self._copies[key] = copy = self._copies.pop(key, None) or Copy(budget, is_history=is_history)
        return copy

    def trim(self, budget: int) -> None:
        """Let go of the oldest copies until the others fit. The newest stays, since a read keeps to the budget."""
        size = sum(copy.size for copy in self._copies.values())
        for key in list(self._copies)[:-1]:
            if size <= budget and len(self._copies) <= _MAX_COPIES:
                break
            size -= self._copies.pop(key).size
