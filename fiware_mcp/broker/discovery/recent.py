"""What discovery found a moment ago, for checks that cannot afford to list the types on every call.

It is kept for a minute, or until this server writes. Whoever reports something from it confirms that first.
"""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import anyio

from fiware_mcp.broker.http.caches import ConnectionCache
from fiware_mcp.broker.http.session import BrokerSession

_PATIENCE_SECONDS = 8

T = TypeVar("T")


@dataclass
class RecentDiscovery:
    """The findings under one context. They all expire together."""

    writes: int
    found: dict[Hashable, Any] = field(default_factory=dict)
    _too_slow: set[Hashable] = field(default_factory=set)
    _turns: dict[Hashable, anyio.Lock] = field(default_factory=lambda: defaultdict(anyio.Lock))

    @classmethod
    def of(cls, broker: BrokerSession) -> "RecentDiscovery":
        """Return the findings that still hold. Take them before asking, so that a write meanwhile drops the reply."""
        kept = broker.data_cache(_RECENT)
        recent, writes = kept.get(broker.context_url), broker.connection.http.writes
        if not recent or recent.writes != writes:
            recent = kept[broker.context_url] = cls(writes)
        return recent

    async def get(self, key: Hashable, ask: Callable[[], Awaitable[T]]) -> T:
        """Return the finding under that key, and ask for it if there is none. Calls at the same time ask once.

        Raises:
            TimeoutError: if asking takes too long, or did so a moment ago, so that not every call waits for it.
        """
        async with self._turns[key]:
            if key not in self.found and key not in self._too_slow:
                with anyio.move_on_after(_PATIENCE_SECONDS):
                    self.found[key] = await ask()
            if key not in self.found:
                self._too_slow.add(key)
                raise TimeoutError
        found: T = self.found[key]
        return found


_RECENT = ConnectionCache[str | None, RecentDiscovery](100, seconds=60)
