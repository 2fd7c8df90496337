"""What people call an entity."""

from collections import Counter
from collections.abc import Collection

from fiware_mcp.broker import query
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.attributes import content, instances
from fiware_mcp.results import Json
from fiware_mcp.views.labels import label


def name_of(entity: Json) -> str | None:
    name = next(map(content, instances(entity.get("name"))), None)
    if isinstance(name, dict):  # A language map.
        name = name.get("en", next(iter(name.values()), None))
    return None if name is None else label(name, 200).strip() or None


async def look_up(broker: Broker, ids: Collection[str]) -> dict[str, str]:
    """A different text for each id: its entity's name, with the id where entities share one, or else the id."""
    found = await query.by_id(broker.aside(), sorted(ids), attrs=["name"]) if ids else {}
    names = {each: name_of(found.get(each) or {}) for each in ids}
    uses, texts = Counter(names.values()), {}
    for entity_id, name in names.items():
        short = entity_id.removeprefix("urn:ngsi-ld:")
        texts[entity_id] = short if name is None else name if uses[name] == 1 else f"{name} ({short})"
    return texts
