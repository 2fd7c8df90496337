"""Reading the paths that a call groups, totals or ranks by from every match, `{linked}` ones included."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names import as_returned
from fiware_mcp.broker.offloading import each_off_loop
from fiware_mcp.broker.query.linked import LinkedEntities
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, SYSTEM_TIMES
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.q.parser import parse_path
from fiware_mcp.ngsi.q.paths import Lookup, PathValue, resolve
from fiware_mcp.ngsi.wording import counted
from fiware_mcp.results import Failure, Json


class PathColumn:
    """One path that is read from each entity. `holders` counts the entities that had it."""

    def __init__(self, text: str, lookup: Lookup) -> None:
        self.text, self.path, self.holders = text, parse_path(text), 0
        self._lookup = lookup

    def read(self, entity: Json) -> list[PathValue]:
        """Return the entity's values at this path, and count it as a holder if it has any."""
        found = resolve(entity, self.path, self._lookup)
        if found:
            self.holders += 1
        return found


class PathColumns:
    """The paths of one call, and the scan that supplies what they need."""

    def __init__(self) -> None:
        self.all: list[PathColumn] = []
        self._linked = LinkedEntities()

    def add(self, text: str) -> PathColumn:
        """Parse a path, and return the new column for it."""
        self.all.append(PathColumn(text, self._linked.get))
        return self.all[-1]

    @property
    def attributes(self) -> list[str]:
        """Return the attribute with which each path begins."""
        return [column.path.attribute for column in self.all]

    async def scan(
        self, broker: BrokerSession, wanted: Filter, take: Callable[[Json], None], also: Iterable[str] = ()
    ) -> query.Matches:
        """Pass each match to `take`, and return the scan's result.

        A match has the attributes of the columns and those in `also`.
        """
        for column in self.all:
            first = await as_returned(broker, column.path.names[:1])
            column.path = replace(column.path, names=(*first, *column.path.names[1:]))
        paths = [column.path for column in self.all]
        sys_attrs = any(SYSTEM_TIMES.intersection(path.names) for path in paths)

        async def fetch(ids: list[str], attrs: list[str]) -> list[Json]:
            found = await query.by_id(broker.without_hints(), ids, attrs=attrs, sys_attrs=sys_attrs)
            if unread := len(ids) - len(found):
                message = f"{counted(unread, 'linked entity', 'linked entities')} could not be read within the limits."
                raise Failure("limit", f"{message} Try again, or select fewer entities.")
            return list(filter(None, found.values()))

        attrs = _attributes([*self.attributes, *also])
        async with query.scan(broker, wanted, attrs=attrs, sys_attrs=sys_attrs) as scan:
            async for batch in scan:
                await self._linked.load(batch, paths, fetch)
                await each_off_loop(take, batch)
        return scan.result


def _attributes(names: Iterable[str]) -> list[str] | None:
    """Return the attributes to ask for, or None for all: brokers differ on whether a projection keeps `scope`."""
    names = list(dict.fromkeys(names))
    return None if "scope" in names else [name for name in names if name not in ENTITY_MEMBERS]
