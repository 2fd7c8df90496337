"""Where a server keeps its snapshots, within one budget of memory."""

from collections.abc import Callable, Hashable
from itertools import count
from typing import TYPE_CHECKING, TypeVar, cast
from weakref import WeakSet

if TYPE_CHECKING:
    from fiware_mcp.broker.snapshots.blocks import Block
    from fiware_mcp.broker.snapshots.snapshot import Snapshot

DEFAULT_MEGABYTES = 256
_MAX_SLOTS = 500
_numbers = count(1)


class Slot:
    """The place of one snapshot, and of the read that is making the next."""

    def __init__(self) -> None:
        self.number = next(_numbers)
        self.snapshot: Snapshot | None = None
        self.reading: list[Block] = []

    @property
    def size(self) -> int:
        """Return about how many bytes the slot takes: its snapshot or the read under way, whichever is larger."""
        return max(self.snapshot.size if self.snapshot else 0, sum(block.size for block in self.reading))

    @property
    def is_busy(self) -> bool:
        """Return whether a read or a refresh is under way, which keeps the slot from being dropped."""
        return False

    async def aclose(self) -> None:
        """Stop whatever the slot is doing in the background."""


AnySlot = TypeVar("AnySlot", bound=Slot)


class SnapshotCache:
    """All slots, the one that was used longest ago first."""

    def __init__(self, megabytes: int = DEFAULT_MEGABYTES) -> None:
        self.budget = megabytes << 20
        self._slots: dict[Hashable, Slot] = {}
        # A call that holds a slot may begin a read in it after it has been dropped.
        self._in_use = WeakSet[Slot]()

    @property
    def is_empty(self) -> bool:
        """Return whether no slot has been made, so that no snapshot can be held."""
        return not self._slots

    def slot(self, key: Hashable, make: Callable[[], AnySlot]) -> AnySlot:
        """Return the slot under that key, which is made if there is none, and mark it as the one last used."""
        self._slots[key] = slot = self._slots.pop(key, None) or make()
        self._in_use.add(slot)
        return cast(AnySlot, slot)

    def trim(self) -> None:
        """Let go of the oldest slots until the others fit. The newest stays, since a read keeps to the budget."""
        size = sum(slot.size for slot in self._slots.values())
        for key, slot in list(self._slots.items())[:-1]:
            if size <= self.budget and len(self._slots) <= _MAX_SLOTS:
                break
            if not slot.is_busy:
                size -= self._slots.pop(key).size

    @property
    def over_budget(self) -> str:
        """Return the words that say why a read stopped at the budget."""
        return f"snapshots take at most {self.budget >> 20:,} MB (NGSI_LD_SQL_CACHE_MB)"

    async def aclose(self) -> None:
        """Stop the background work of every slot, including those that were dropped."""
        for slot in list(self._in_use):
            await slot.aclose()
