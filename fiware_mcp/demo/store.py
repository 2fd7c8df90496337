"""The demo's entities and their history, changed as clause 5.6 says. Names here are the stored ones."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from fiware_mcp.demo.names import Problem
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import (
    NULL,
    SYSTEM_TIMES,
    as_list,
    attributes,
    content,
    instances,
    sub_attributes,
    types_of,
)
from fiware_mcp.results import Json


class Store:
    def __init__(self, entities: Iterable[Json] = (), history: Iterable[Json] = ()) -> None:
        """`history` holds temporal entities. Each attribute of `entities` is recorded after it."""
        self.entities: dict[str, Json] = {}
        self.history: dict[str, Json] = {}
        self._numbers = count(1)
        for temporal in history:
            self.record(temporal)
        for entity in entities:
            self.create(entity)

    def get(self, entity_id: str, *, temporal: bool = False) -> Json:
        if (entity := (self.history if temporal else self.entities).get(entity_id)) is None:
            raise Problem(404, "ResourceNotFound", f"No entity has the id {entity_id}")
        return entity

    def create(self, entity: Json) -> None:
        if entity["id"] in self.entities:
            raise Problem(409, "AlreadyExists", f"An entity has the id {entity['id']}")
        self.entities[entity["id"]] = {"id": entity["id"], "type": entity["type"], "createdAt": _now()}
        self.update(entity["id"], entity)

    def replace(self, entity_id: str, entity: Json) -> None:
        self.entities[entity_id] = {
            "id": entity_id,
            "type": entity["type"],
            "createdAt": self.get(entity_id)["createdAt"],
        }
        self.update(entity_id, entity)

    def update(self, entity_id: str, fragment: Json, *, merge: bool = False) -> None:
        """Replace, or merge into, the instances that the fragment names. NGSI-LD Null deletes one."""
        entity, now = self.get(entity_id), _now()
        if added := [name for name in types_of(fragment) if name not in types_of(entity)]:
            entity["type"] = types_of(entity) + added
        entity |= {name: fragment[name] for name in ("scope", "expiresAt") if name in fragment} | {"modifiedAt": now}
        for name, attribute in attributes(fragment):
            held = {instance.get("datasetId"): instance for instance in instances(entity.get(name))}
            for given in instances(attribute) or [{"value": attribute}]:
                old = held.get(dataset := given.get("datasetId"), {})
                if content(given) in (NULL, [NULL], {"@none": NULL}):
                    held.pop(dataset, None)
                    continue
                held[dataset] = _merged(old if merge else {}, given) | {
                    "createdAt": old.get("createdAt", now),
                    "modifiedAt": now,
                }
                self.record({"id": entity_id, "type": entity["type"], name: held[dataset]})
            _set(entity, name, list(held.values()))

    def delete(self, entity_id: str) -> None:
        del self.entities[self.get(entity_id)["id"]]

    def delete_attribute(self, entity_id: str, name: str, dataset: str | None, *, every: bool) -> None:
        entity = self.get(entity_id)
        held = instances(entity.get(name))
        kept = [instance for instance in held if not every and instance.get("datasetId") != dataset]
        if len(kept) == len(held):
            raise Problem(404, "ResourceNotFound", f"{entity_id} has no such instance of {name}")
        _set(entity, name, kept)
        entity["modifiedAt"] = _now()

    def record(self, temporal: Json) -> None:
        past = self.history.setdefault(temporal["id"], {"id": temporal["id"], "type": temporal["type"]})
        for name, attribute in attributes(temporal):
            numbered = (
                each | {"instanceId": f"urn:ngsi-ld:Instance:{next(self._numbers)}"} for each in instances(attribute)
            )
            past.setdefault(name, []).extend(numbered)

    def delete_reading(self, entity_id: str, name: str, instance_id: str) -> None:
        past = self.get(entity_id, temporal=True)
        kept = [each for each in past.get(name, ()) if each["instanceId"] != instance_id]
        if len(kept) == len(past.get(name, ())):
            raise Problem(404, "ResourceNotFound", f"The history of {entity_id} has no such instance of {name}")
        past[name] = kept


def without_system_times(entity: Json) -> Json:
    def bare(holder: Json) -> Json:
        return {name: member for name, member in holder.items() if name not in SYSTEM_TIMES}

    return bare(entity) | {
        name: [bare(instance) for instance in attribute] if isinstance(attribute, list) else bare(attribute)
        for name, attribute in attributes(entity)
    }


def _now() -> str:
    now = times.now()
    return times.format_time(now.replace(microsecond=now.microsecond // 1000 * 1000))


def _set(entity: Json, name: str, held: list[Json]) -> None:
    if held:
        entity[name] = held if len(held) > 1 else held[0]
    else:
        entity.pop(name, None)


def _merged(old: Any, patch: Any) -> Any:
    """Clause 5.5.12: objects merge deeply, and NGSI-LD Null removes a member or a sub-attribute."""
    if not isinstance(old, dict) or not isinstance(patch, dict) or not old:
        return patch
    gone = [
        name
        for name, sub in sub_attributes(patch)
        if isinstance(sub, dict) and "type" in sub and as_list(content(sub)) == [NULL]
    ]
    merged = old | {name: _merged(old.get(name), member) for name, member in patch.items()}
    return {name: member for name, member in merged.items() if member != NULL and name not in gone}
