"""Reading the paths that a call groups, totals or ranks by from every match, `{linked}` ones included."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from fiware_mcp.broker import query
from fiware_mcp.broker.scan import scan
from fiware_mcp.broker.session import Broker
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, SYSTEM_TIMES, instances, local_name, targets
from fiware_mcp.ngsi.q.parser import parse_path
from fiware_mcp.ngsi.q.paths import Found, follow, resolve
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Failure, Json, Result

_MAX_LINKED = 10_000  # Held from one batch to the next.


class Column:
    """One path. `having` counts the entities that had it."""

    def __init__(self, text: str, linked: dict[str, Json | None]) -> None:
        self.text, self.path, self.having = text, parse_path(text), 0
        self._lookup = linked.get
        name, *rest = self.path.names
        # A broker compacts what it returns, so a name that was asked for by its IRI comes back short.
        self._short = replace(self.path, names=(local_name(name), *rest)) if ":" in name else None

    def read(self, entity: Json) -> list[Found]:
        found = resolve(entity, self.path, self._lookup)
        if not found and self._short:
            found = resolve(entity, self._short, self._lookup)
        if found:
            self.having += 1
        return found


class Columns:
    """The paths of one call, and the scan that supplies what they need."""

    def __init__(self) -> None:
        self.all: list[Column] = []
        self._linked: dict[str, Json | None] = {}

    def add(self, text: str) -> Column:
        self.all.append(Column(text, self._linked))
        return self.all[-1]

    async def scan(
        self, broker: Broker, wanted: Filter, take: Callable[[Json], None], also: Iterable[str] = ()
    ) -> Result:
        """Hand `take` each match, with the attributes of the columns and those in `also`."""
        paths = [column.path for column in self.all]
        sys_attrs = any(SYSTEM_TIMES.intersection(path.names) for path in paths)

        async def consume(batch: list[Json]) -> None:
            await self._load_linked(broker, batch, sys_attrs)
            for entity in batch:
                take(entity)

        attrs = _attributes([*(path.attribute for path in paths), *also])
        return await scan(broker, wanted, consume, attrs=attrs, sys_attrs=sys_attrs)

    async def _load_linked(self, broker: Broker, batch: list[Json], sys_attrs: bool) -> None:
        paths = [column.path for column in self.all if column.path.links]
        attrs = _attributes(name for path in paths for name in (path.names[0], *(x.attribute for x in path.links[1:])))
        if len(self._linked) > _MAX_LINKED:
            self._linked.clear()
        for path in paths:
            entities = batch
            for link in path.links:
                if ids := sorted(targets_of(entities, link.attribute) - self._linked.keys()):
                    found = await query.by_id(broker.aside(), ids, attrs=attrs, sys_attrs=sys_attrs)
                    if unread := sum(target not in found for target in ids):
                        message = f"{unread:,} targets of {link.attribute} could not be read, so {path} is unknown."
                        raise Failure("limit", f"{message} Try again, or select fewer entities.")
                    self._linked.update(found)
                entities = follow(entities, link, self._linked.get)


def targets_of(entities: Iterable[Json], attribute: str) -> set[str]:
    return {target for entity in entities for held in instances(entity.get(attribute)) for target in targets(held)}


def _attributes(names: Iterable[str]) -> list[str] | None:
    """Brokers differ on whether a projection keeps `scope`, so with that everything is read."""
    names = list(dict.fromkeys(names))
    return None if "scope" in names else [name for name in names if name not in ENTITY_MEMBERS]
