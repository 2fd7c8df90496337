"""What discovery found a moment ago, for checks that cannot afford to list the types on every call.

It is kept for a minute, or until this server writes. Whoever reports something from it confirms that first. A check
that must not overlook what other programs have created since calls `drop_if_stale` beforehand.
"""

import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeVar

import anyio

from fiware_mcp.broker.http.caches import ConnectionCache
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi import times

_PATIENCE_SECONDS = 8
# Findings stay fresh for the calls of one turn. Slow ones do for longer, so that asking takes this share of the time.
_FRESH_SECONDS, _ASKING_SHARE = 5, 1 / 50

T = TypeVar("T")


@dataclass
class RecentDiscovery:
    """The findings under one context. They all expire together."""

    writes: int
    since: datetime
    found: dict[Hashable, Any] = field(default_factory=dict)
    _slowest: float = 0
    _too_slow: set[Hashable] = field(default_factory=set)
    _turns: dict[Hashable, anyio.Lock] = field(default_factory=lambda: defaultdict(anyio.Lock))

    @classmethod
    def of(cls, broker: BrokerSession) -> "RecentDiscovery":
        """Return the findings that still hold. Take them before asking, so that a write meanwhile drops the reply."""
        kept = broker.data_cache(_RECENT)
        recent, writes = kept.get(broker.context_url), broker.connection.http.writes
        if not recent or recent.writes != writes:
            recent = kept[broker.context_url] = cls(writes, times.now())
        return recent

    @classmethod
    def drop_if_stale(cls, broker: BrokerSession) -> None:
        """Drop the findings if they are old enough to be worth asking for again, and no call is asking already."""
        recent = cls.of(broker)
        is_stale = (times.now() - recent.since).total_seconds() > max(_FRESH_SECONDS, recent._slowest / _ASKING_SHARE)
        if is_stale and not any(turn.locked() for turn in recent._turns.values()):
            broker.data_cache(_RECENT).pop(broker.context_url, None)

    @contextmanager
    def asking(self) -> Iterator[None]:
        """Time the requests for a finding, which decides how long the findings stay fresh."""
        began = time.monotonic()
        try:
            yield
        finally:
            self._slowest = max(self._slowest, time.monotonic() - began)

    async def get(self, key: Hashable, ask: Callable[[], Awaitable[T]]) -> T:
        """Return the finding under that key, and ask for it if there is none. Calls at the same time ask once.

        Raises:
            TimeoutError: if asking takes too long, or did so a moment ago, so that not every call waits for it.
        """
        async with self._turns[key]:
            if key not in self.found and key not in self._too_slow:
                with self.asking(), anyio.move_on_after(_PATIENCE_SECONDS):
                    self.found[key] = await ask()
            if key not in self.found:
                self._too_slow.add(key)
                raise TimeoutError
        found: T = self.found[key]
        return found


_RECENT = ConnectionCache[str | None, RecentDiscovery](100, seconds=60)
