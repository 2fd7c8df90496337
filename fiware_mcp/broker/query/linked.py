"""The entities that `{linked}` paths lead to, fetched in one batch for each hop."""

from collections.abc import Awaitable, Callable, Iterable

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.ngsi.q.paths import follow, targets_of
from fiware_mcp.ngsi.q.syntax import Path
from fiware_mcp.results import Json

_MOST_KEPT = 10_000

# Gives the entities that exist among these ids, with at least these attributes.
Fetch = Callable[[list[str], list[str]], Awaitable[list[Json]]]


class Linked:
    """Holds what one batch needs, and keeps a bounded part of it for the next."""

    def __init__(self) -> None:
        self._known: dict[str, Json | None] = {}

    def get(self, entity_id: str) -> Json | None:
        return self._known.get(entity_id)

    async def load(self, batch: list[Json], paths: Iterable[Path], fetch: Fetch) -> None:
        """Fetch what reading the paths of this batch will `get`. Every batch must come with the same paths."""
        paths = [path for path in paths if path.links]
        names = {name for path in paths for name in (*(hop.attribute for hop in path.links[1:]), path.names[0])}
        if len(self._known) > _MOST_KEPT:
            self._known.clear()
        for path in paths:
            entities = batch
            for link in path.links:
                if missing := sorted(targets_of(entities, link.attribute) - self._known.keys()):
                    found = await fetch(missing, sorted(names - ENTITY_MEMBERS))
                    self._known |= dict.fromkeys(missing) | {entity["id"]: entity for entity in found}
                entities = follow(entities, link, self.get)
