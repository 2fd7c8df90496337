"""The entities that `{linked}` paths lead to, fetched in one batch for each hop."""

from collections.abc import Awaitable, Callable

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, instances, targets
from fiware_mcp.ngsi.q.paths import follow
from fiware_mcp.ngsi.q.syntax import Node, terms
from fiware_mcp.results import Json

_MOST_KEPT = 10_000

# Gives the entities that exist among these ids, with at least these attributes.
Fetch = Callable[[list[str], list[str]], Awaitable[list[Json]]]


class Linked:
    def __init__(self, q: Node | None, fetch: Fetch) -> None:
        self._paths = [term.path for term in (terms(q) if q else ()) if term.path.links]
        names = (name for path in self._paths for name in (*(hop.attribute for hop in path.links[1:]), path.names[0]))
        self._attrs = sorted(set(names) - ENTITY_MEMBERS)
        self._fetch = fetch
        self._known: dict[str, Json | None] = {}

    def get(self, entity_id: str) -> Json | None:
        return self._known.get(entity_id)

    async def load(self, batch: list[Json]) -> None:
        """Fetch what evaluating the filter on this batch will `get`."""
        if len(self._known) > _MOST_KEPT:
            self._known.clear()
        for path in self._paths:
            entities = batch
            for link in path.links:
                held = (instance for entity in entities for instance in instances(entity.get(link.attribute)))
                ids = dict.fromkeys(target for instance in held for target in targets(instance))
                if missing := [target for target in ids if target not in self._known]:
                    found = await self._fetch(missing, self._attrs)
                    self._known |= dict.fromkeys(missing) | {entity["id"]: entity for entity in found}
                entities = follow(entities, link, self.get)
