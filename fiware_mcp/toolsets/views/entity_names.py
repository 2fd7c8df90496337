"""What people call an entity."""

from collections import Counter
from collections.abc import Collection

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.attributes import content, instances
from fiware_mcp.results import Json
from fiware_mcp.toolsets.views.labels import ID_PREFIX, label


def name_of(entity: Json) -> str | None:
    """Return the entity's `name` as one line, in English if it has languages, or None if it has none."""
    name = next(map(content, instances(entity.get("name"))), None)
    if isinstance(name, dict):  # A language map.
        name = name.get("en", next(iter(name.values()), None))
    return None if name is None else label(name, 200).strip() or None


async def display_names(broker: BrokerSession, ids: Collection[str]) -> dict[str, str]:
    """Fetch the entities' names from the broker, and map each id to a different text to show for it.

    That is the name, with the id where entities share a name, or the id alone where there is none.
    """
    found = await query.by_id(broker.without_hints(), sorted(ids), attrs=["name"]) if ids else {}
    names = {each: name_of(found.get(each) or {}) for each in ids}
    uses, texts = Counter(names.values()), {}
    for entity_id, name in names.items():
        short = entity_id.removeprefix(ID_PREFIX)
        texts[entity_id] = short if name is None else name if uses[name] == 1 else f"{name} ({short})"
    return texts
