"""The entities that `{linked}` paths lead to, fetched in one batch for each hop."""

from collections.abc import Awaitable, Callable, Iterable

from fiware_mcp.broker import entities
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.ngsi.q.paths import follow, targets_of
from fiware_mcp.ngsi.q.syntax import Path
from fiware_mcp.results import Failure, Json

_MOST_KEPT = 10_000

# Gives the entities that exist among these ids, with at least these attributes.
Fetch = Callable[[list[str], list[str]], Awaitable[list[Json]]]


class LinkedEntities:
    """The linked entities that one batch needs, of which a bounded part is kept for the next."""

    def __init__(self) -> None:
        self._known: dict[str, Json | None] = {}

    def get(self, entity_id: str) -> Json | None:
        """Return the loaded entity with that id, or None if it does not exist or was not loaded."""
        return self._known.get(entity_id)

    async def load(self, batch: list[Json], paths: Iterable[Path], fetch: Fetch) -> None:
        """Fetch the entities that these paths lead to from the batch. Every batch must come with the same paths."""
        paths = [path for path in paths if path.links]
        names = {name for path in paths for name in (*(hop.attribute for hop in path.links[1:]), path.names[0])}
        if len(self._known) > _MOST_KEPT:
            self._known.clear()
        for path in paths:
            reached = batch
            for link in path.links:
                if missing := sorted(targets_of(reached, link.attribute) - self._known.keys()):
                    found = await fetch(missing, sorted(names - ENTITY_MEMBERS))
                    self._known |= dict.fromkeys(missing) | {entity["id"]: entity for entity in found}
                reached = follow(reached, link, self.get)


async def read_id_with_comma(broker: BrokerSession, entity_id: str, sys_attrs: bool) -> Json | None:
    """Return that entity or None, by a request of its own, since such an id cannot stand in a list of ids."""
    try:
        entity: Json = (await entities.get(broker, entity_id, sys_attrs=sys_attrs)).data
    except Failure as failure:
        if failure.cause not in ("not_found", "bad_request"):
            raise
        return None
    return entity
