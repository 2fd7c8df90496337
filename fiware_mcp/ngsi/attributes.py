"""Reading a normalized entity: its attributes, their instances and what each one holds (clause 4.5)."""

from collections.abc import Iterator
from typing import Any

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


def as_list(value: Any) -> list[Any]:
    """JSON-LD writes a list of one without its brackets, and an empty one not at all."""
    if isinstance(value, list):
        return value
    return [] if value is None else [value]


def instances(attribute: Any) -> list[Json]:
    """The instances of an attribute (4.5.5): one for each `datasetId`. None has no instances."""
    if isinstance(attribute, dict):
        return [attribute]
    return [instance for instance in as_list(attribute) if isinstance(instance, dict)]


def attributes(entity: Json) -> Iterator[tuple[str, Any]]:
    return ((name, member) for name, member in entity.items() if name not in ENTITY_MEMBERS)


def sub_attributes(instance: Json) -> Iterator[tuple[str, Any]]:
    return ((name, member) for name, member in instance.items() if name not in INSTANCE_MEMBERS)


def kind_of(instance: Json) -> str | None:
    kind = instance.get("type")
    return kind if isinstance(kind, str) and kind in KINDS else None


def content(instance: Json) -> Any:
    """The value, object, language map or list that an instance holds."""
    return instance.get(KINDS[kind_of(instance) or "Property"])


def targets(instance: Json) -> list[str]:
    """The ids that an instance points at; none unless it is one of the relationship kinds."""
    if instance.get("type") not in RELATIONSHIP_KINDS:
        return []
    items = (item.get("object") if isinstance(item, dict) else item for item in as_list(content(instance)))
    return [item for item in items if isinstance(item, str)]


def types_of(entity: Json) -> list[str]:
    return as_list(entity.get("type"))
