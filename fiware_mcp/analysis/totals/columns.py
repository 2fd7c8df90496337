"""Reading the paths that a call groups, totals or ranks by from every match, `{linked}` ones included."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from fiware_mcp.analysis.diagnosis import warn_of_namesakes
from fiware_mcp.analysis.offloading import each_off_loop
from fiware_mcp.analysis.wording import counted
from fiware_mcp.broker import query
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.names import as_returned
from fiware_mcp.broker.query.linked import Linked
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, SYSTEM_TIMES
from fiware_mcp.ngsi.q.parser import parse_path
from fiware_mcp.ngsi.q.paths import Found, Lookup, resolve
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Failure, Json


class Column:
    """One path. `holders` counts the entities that had it."""

    def __init__(self, text: str, lookup: Lookup) -> None:
        self.text, self.path, self.holders = text, parse_path(text), 0
        self._lookup = lookup

    def read(self, entity: Json) -> list[Found]:
        found = resolve(entity, self.path, self._lookup)
        if found:
            self.holders += 1
        return found


class Columns:
    """The paths of one call, and the scan that supplies what they need."""

    def __init__(self) -> None:
        self.all: list[Column] = []
        self._linked = Linked()

    def add(self, text: str) -> Column:
        self.all.append(Column(text, self._linked.get))
        return self.all[-1]

    async def scan(
        self, broker: Broker, wanted: Filter, take: Callable[[Json], None], also: Iterable[str] = ()
    ) -> query.Matches:
        """Hand `take` each match, with the attributes of the columns and those in `also`."""
        for column in self.all:
            first = await as_returned(broker, column.path.names[:1])
            column.path = replace(column.path, names=(*first, *column.path.names[1:]))
        paths = [column.path for column in self.all]
        sys_attrs = any(SYSTEM_TIMES.intersection(path.names) for path in paths)

        async def fetch(ids: list[str], attrs: list[str]) -> list[Json]:
            found = await query.by_id(broker.aside(), ids, attrs=attrs, sys_attrs=sys_attrs)
            if unread := len(ids) - len(found):
                message = f"{counted(unread, 'linked entity', 'linked entities')} could not be read within the limits."
                raise Failure("limit", f"{message} Try again, or select fewer entities.")
            return list(filter(None, found.values()))

        attrs = _attributes([*(path.attribute for path in paths), *also])
        async with query.scan(broker, wanted, attrs=attrs, sys_attrs=sys_attrs) as scan:
            async for batch in scan:
                await self._linked.load(batch, paths, fetch)
                await each_off_loop(take, batch)
        result = scan.result
        # A path that no entity has is left to `explain_unknown`, which may send requests to find out why.
        held = [each.path.attribute for each in self.all if each.holders]
        warn_of_namesakes(broker, wanted, held, result.candidates)
        return result


def _attributes(names: Iterable[str]) -> list[str] | None:
    """Brokers differ on whether a projection keeps `scope`, so with that everything is read."""
    names = list(dict.fromkeys(names))
    return None if "scope" in names else [name for name in names if name not in ENTITY_MEMBERS]
