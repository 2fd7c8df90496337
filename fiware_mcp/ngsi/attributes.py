"""Reading a normalized entity: its attributes, their instances and what each one holds (clause 4.5)."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from fiware_mcp.results import Json

NULL = "urn:ngsi-ld:null"

# Each kind of attribute, and the member that holds its content.
KINDS = {
    "Property": "value",
    "GeoProperty": "value",
    "Relationship": "object",
    "LanguageProperty": "languageMap",
    "VocabProperty": "vocab",
    "JsonProperty": "json",
    "ListProperty": "valueList",
    "ListRelationship": "objectList",
}
RELATIONSHIP_KINDS = ("Relationship", "ListRelationship")
SYSTEM_TIMES = frozenset({"createdAt", "modifiedAt", "deletedAt"})
# Members of an entity that are not attributes.
ENTITY_MEMBERS = SYSTEM_TIMES | {"id", "type", "scope", "expiresAt", "@id", "@type", "@context"}
# Members of an attribute instance that are not sub-attributes.
INSTANCE_MEMBERS = (
    SYSTEM_TIMES
    | set(KINDS.values())
    | {"type", "datasetId", "instanceId", "observedAt", "unitCode", "objectType", "valueType", "expiresAt", "lang"}
)
_URI = re.compile(r"""[A-Za-z][A-Za-z0-9+.-]*:[^\s\x00-\x1f\x7f-\x9f\ud800-\udfff<>"{}|\\^`]+""")


def is_uri(text: object) -> bool:
    """Return whether this is an absolute URI or IRI: a scheme, a colon, and no character that RFC 3987 leaves out."""
    return isinstance(text, str) and bool(_URI.fullmatch(text))


def as_list(value: Any) -> list[Any]:
    """Return the value as a list. JSON-LD writes a list of one without its brackets, and an empty one not at all."""
    if isinstance(value, list):
        return value
    return [] if value is None else [value]


def instances(attribute: Any) -> list[Json]:
    """Return the instances of an attribute (4.5.5): one for each `datasetId`. None has no instances."""
    if isinstance(attribute, dict):
        return [attribute]
    return [instance for instance in as_list(attribute) if isinstance(instance, dict)]


def attributes(entity: Json) -> Iterator[tuple[str, Any]]:
    """Yield the name and the JSON of each attribute of an entity, leaving out its id, type and other members."""
    return ((name, member) for name, member in entity.items() if name not in ENTITY_MEMBERS)


def sub_attributes(instance: Json) -> Iterator[tuple[str, Any]]:
    """Yield the name and the JSON of each sub-attribute of an instance, leaving out its content and metadata."""
    return ((name, member) for name, member in instance.items() if name not in INSTANCE_MEMBERS)


def kind_of(instance: Json) -> str | None:
    """Return the instance's kind, such as Property, or None if its `type` is not a known kind."""
    kind = instance.get("type")
    return kind if isinstance(kind, str) and kind in KINDS else None


def content(instance: Json) -> Any:
    """Return the value, object, language map or list that an instance holds."""
    return instance.get(KINDS[kind_of(instance) or "Property"])


def targets(instance: Json) -> list[str]:
    """Return the ids that an instance points at. There are none unless it is one of the relationship kinds."""
    if instance.get("type") not in RELATIONSHIP_KINDS:
        return []
    items = (item.get("object") if isinstance(item, dict) else item for item in as_list(content(instance)))
    return [item for item in items if isinstance(item, str)]


def types_of(entity: Json) -> list[str]:
    """Return the entity's types as a list, whether it has one or several."""
    return as_list(entity.get("type"))


class Edge(NamedTuple):
    source: str
    attribute: str
    target: str


def edges_of(entity: Json) -> Iterator[Edge]:
    """Yield an edge for each distinct target of each of the entity's relationships, over instances and list items."""
    for name, member in attributes(entity):
        found = [target for instance in instances(member) for target in targets(instance)]
        for target in dict.fromkeys(found):
            yield Edge(entity["id"], name, target)
