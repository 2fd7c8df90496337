"""What a path addresses in a normalized entity."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from fiware_mcp.ngsi.attributes import (
    ENTITY_MEMBERS,
    INSTANCE_MEMBERS,
    KINDS,
    as_list,
    content,
    instances,
    targets,
    types_of,
)
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.q.syntax import Link, Path
from fiware_mcp.results import Json

Lookup = Callable[[str], Json | None]

# `a.value` and `a.type` are how an attribute is written down, not elements of it that a path can name.
_METADATA = INSTANCE_MEMBERS - set(KINDS.values()) - {"type"}


class PathValue(NamedTuple):
    """A target value, and the attribute instance that holds it.

    An array stays one value, a language map is the list of its texts, and a typed value is its `@value`.
    What is not an attribute (`id`, `a.observedAt`) comes in an instance of its own, with no unit.
    """

    value: Any
    instance: Json


def resolve(entity: Json, path: Path, linked: Lookup | None = None) -> list[PathValue]:
    """Return the entity's values at a path, one for each instance that has it. A `{linked}` path needs `linked`."""
    if not path.links:
        return _within(entity, path)
    entities = [entity]
    for link in path.links:
        entities = follow(entities, link, linked) if linked else []
    return [found for target in entities for found in _within(target, path)]


def follow(entities: list[Json], link: Link, linked: Lookup) -> list[Json]:
    """Return the entities that a link leads to from these, each once, so that cycles cannot multiply the work."""
    ids = sorted(targets_of(entities, link.attribute))
    return [entity for entity in map(linked, ids) if entity is not None and _has_type(entity, link.types)]


def targets_of(entities: Iterable[Json], attribute: str) -> set[str]:
    """Return the ids that this relationship points at in any of the entities."""
    return {target for entity in entities for held in instances(entity.get(attribute)) for target in targets(held)}


def _has_type(entity: Json, types: tuple[str, ...]) -> bool:
    return not types or any(local_name(name) in types for name in types_of(entity))


def _within(entity: Json, path: Path) -> list[PathValue]:
    name = path.names[0]
    member = entity.get(name)
    if member is None:
        return []
    if name in ENTITY_MEMBERS:
        held = [{"type": "VocabProperty", "vocab": member} if name == "type" else {"type": "Property", "value": member}]
    else:
        held = instances(member)
    for name in path.names[1:]:
        held = [inner for instance in held for inner in _step(instance, name)]
    if path.members:
        return [PathValue(value, instance) for instance in held for value in _member(instance, path.members)]
    return [PathValue(_target(instance), instance) for instance in held]


def _step(instance: Json, name: str) -> list[Json]:
    if name not in INSTANCE_MEMBERS:
        return instances(instance.get(name))
    if name not in _METADATA or name not in instance:
        return []
    dataset = {"datasetId": instance["datasetId"]} if "datasetId" in instance else {}
    return [{"type": "Property", "value": instance[name], **dataset}]


def _target(instance: Json) -> Any:
    kind = instance.get("type")
    if kind == "Property":
        return untyped(instance.get("value"))
    if kind == "ListRelationship":
        return targets(instance)
    value = content(instance)
    if kind == "LanguageProperty" and isinstance(value, dict):
        return [text for texts in value.values() for text in as_list(texts)]
    return value


def _member(instance: Json, members: tuple[str, ...]) -> list[Any]:
    """Return the addressed part of an instance's content, or nothing when it is undefined."""
    value = content(instance)
    if instance.get("type") == "LanguageProperty" and isinstance(value, dict) and len(members) == 1:
        if members == ("*",):
            return [_target(instance)]
        # Language tags ignore case (RFC 5646), and JSON-LD processors may lower it.
        return [texts for language, texts in value.items() if language.lower() == members[0].lower()]
    found = [value]
    for name in members:
        found = [part for each in found for part in _parts(each, name)]
    # What several items hold is one array, just as if the value had been written that way.
    return [untyped(each) for each in found] if len(found) < 2 else [found]


def _parts(value: Any, name: str) -> list[Any]:
    """Return what a name or an index addresses. A name enters every item, since some brokers unwrap an array of one."""
    if isinstance(value, dict):
        return [value[name]] if name in value else []
    if not isinstance(value, list):
        return []
    if name.isdecimal() and int(name) < len(value):
        return [value[int(name)]]
    return [part for item in value if isinstance(item, dict) or not name.isdecimal() for part in _parts(item, name)]


def untyped(value: Any) -> Any:
    """Return the `@value` of `{"@type": "DateTime", "@value": …}` and its like, and any other value as it is."""
    return value.get("@value", value) if isinstance(value, dict) else value
