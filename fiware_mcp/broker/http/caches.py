"""What a connection keeps between calls. A module declares each of its caches once, with its types and its limits."""

import math
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from cachetools import TTLCache

from fiware_mcp.broker.http.connection import Connection

Key = TypeVar("Key")
Value = TypeVar("Value")


class ConnectionCache(Generic[Key, Value]):
    """A cache that each connection has for itself, so that nothing crosses from one broker or tenant to another."""

    def __init__(self, most: int, seconds: float = math.inf) -> None:
        self.most, self.seconds = most, seconds
        self._caches = WeakKeyDictionary[Connection, TTLCache[Key, Value]]()

    def of(self, connection: Connection | None) -> TTLCache[Key, Value]:
        """Return that connection's cache, or without a connection an empty one that nobody else sees."""
        if (cache := self._caches.get(connection) if connection else None) is None:
            cache = TTLCache(self.most, self.seconds)
            if connection:
                self._caches[connection] = cache
        return cache
