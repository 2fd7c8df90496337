"""How this server's settings compare with those that a watch was made and read under.

Servers with different settings may share one database. What one has read is shown by another only if that hides no
more, and a watch goes to the server that is most like the one that made it.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum

from fiware_mcp.config import Settings
from fiware_mcp.results import Json
from fiware_mcp.toolsets.watches.watch import Watch
from fiware_mcp.writing.plan import digest

_DIGEST_LENGTH = 24


class Rank(IntEnum):
    """How well a server suits a watch."""

    OTHER = 0  # It may be blind to what the watch looks for.
    SEES_AS_MUCH = 1  # It sees all that the last evaluation saw.
    HOME = 2  # It has the settings of the server that made the watch.


class AccessRules:
    """The brokers, access rules and default contexts of this server's connections."""

    def __init__(self, settings: Settings) -> None:
        self._connections = settings.connections
        self.sources = {name: _digest([name, each.broker_url, each.tenant]) for name, each in self._connections.items()}

    def serves(self, watch: Watch) -> bool:
        """Return whether this server has the connection, broker and tenant that the watch was created on."""
        return watch.source in self.sources.values()

    def view(self, connections: Iterable[str]) -> str:
        """Return a digest of what can be seen through these connections."""
        return _digest([[self.sources[name], self._connections[name].view_key] for name in self._known(connections)])

    def context(self, connections: Iterable[str]) -> str:
        """Return a digest of these connections' default contexts, which decide what a name means."""
        return _digest([self._connections[name].context_url for name in self._known(connections)])

    def described(self, connections: Sequence[str]) -> Json:
        """Return this server's entry for a watch's `views`."""
        rules = {
            name: [self.sources[name], each.view_key, each.readable_types, each.hidden_attributes]
            for name in self._known(connections)
            for each in [self._connections[name]]
        }
        return {self.view(connections): rules}

    def shown_views(self, watch: Watch) -> frozenset[str]:
        """Return the watch's views whose data this server may show: its own, and those that hide at least as much."""
        narrower = (
            view
            for view, rules in watch.views.items()
            if all(name in watch.connections and self._covers(name, *each) for name, each in rules.items())
        )
        return frozenset([self.view(watch.connections), *narrower])

    def shows_alarms(self, watch: Watch) -> bool:
        """Return whether this server may show the alarms that are stored for the watch."""
        return watch.view in self.shown_views(watch)

    def restricts(self, connections: Iterable[str]) -> bool:
        """Return whether one of these connections hides anything."""
        return any(self._connections[name].restricted for name in self._known(connections))

    def lacks_rows(self, watch: Watch) -> bool:
        """Return whether a connection has rules for rows that were not those of the watch's last evaluation."""
        last = watch.views.get(watch.view, {})
        ruled = (name for name in self._known(watch.connections) if self._connections[name].readable_rows)
        return not all(name in last and self._is_alike(name, *last[name][1:]) for name in ruled)

    def rank(self, watch: Watch) -> Rank:
        """Return how well this server suits the watch. One stored without a context suits any."""
        context = self.context(watch.connections)
        if (self.view(watch.connections) + context).startswith(watch.home):
            return Rank.HOME
        sees_all = not self.restricts(watch.connections) and set(watch.connections) <= self._connections.keys()
        sees_as_much = watch.context in (None, context) and (sees_all or self.shows_alarms(watch))
        return Rank.SEES_AS_MUCH if sees_as_much else Rank.OTHER

    def _known(self, connections: Iterable[str]) -> list[str]:
        return [name for name in connections if name in self._connections]

    def _covers(self, name: str, source: str, view_key: str, types: list[str] | None, hidden: list[str]) -> bool:
        if self.sources.get(name) != source:
            return False
        own = self._connections[name]
        reads_as_many = own.readable_types is None or (types is not None and {*types} <= {*own.readable_types})
        alike = self._is_alike(name, view_key, types, hidden)
        return not own.restricted or (alike and reads_as_many and {*own.hidden_attributes} <= {*hidden})

    def _is_alike(self, name: str, view_key: str, types: list[str] | None, hidden: list[str]) -> bool:
        """Return whether the connection has a view's rules but for these two lists, which equal keys then prove."""
        lists = {"readable_types": types, "hidden_attributes": hidden}
        return self._connections[name].model_copy(update=lists).view_key == view_key


def _digest(value: object) -> str:
    return digest(value)[:_DIGEST_LENGTH]
