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


class DemoStore:
    """The entities of the demo's broker and their history, in memory."""

    def __init__(self, entities: Iterable[Json] = (), history: Iterable[Json] = (), since: str | None = None) -> None:
        """Fill the store. `history` holds temporal entities, and each attribute of `entities` is recorded after it.

        With `since`, the entities were created then, and have had no write but their readings.
        """
        self.entities: dict[str, Json] = {}
        self.history: dict[str, Json] = {}
        self._numbers = count(1)
        for temporal in history:
            self.record(temporal)
        for entity in entities:
            self.create(entity, since)

    def get(self, entity_id: str, *, temporal: bool = False) -> Json:
        """Return the stored entity, or with `temporal` its history, or raise a 404 `Problem`. It is not a copy."""
        if (entity := (self.history if temporal else self.entities).get(entity_id)) is None:
            raise Problem(404, "ResourceNotFound", f"No entity has the id {entity_id}")
        return entity

    def create(self, entity: Json, since: str | None = None) -> None:
        """Store a new entity and record its attributes in the history, or raise a 409 `Problem` if the id is taken."""
        if entity["id"] in self.entities:
            raise Problem(409, "AlreadyExists", f"An entity has the id {entity['id']}")
        self.entities[entity["id"]] = {"id": entity["id"], "type": entity["type"], "createdAt": since or _now()}
        self.update(entity["id"], entity, since=since)
        self.history.get(entity["id"], {}).pop("deletedAt", None)

    def replace(self, entity_id: str, entity: Json) -> None:
        """Replace an existing entity's type and attributes with these, keeping its id and `createdAt`."""
        type, created = entity["type"], self.get(entity_id)["createdAt"]
        self.entities[entity_id] = {"id": entity_id, "type": type, "createdAt": created}
        self.update(entity_id, entity)

    def update(self, entity_id: str, fragment: Json, *, merge: bool = False, since: str | None = None) -> None:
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
                    self._record_deletion(entity, name, instances(held.pop(dataset, None)))
                    continue
                held[dataset] = _merged(old if merge else {}, given) | {
                    "createdAt": old.get("createdAt", since or now),
                    "modifiedAt": given.get("observedAt", since) if since else now,
                }
                self.record({"id": entity_id, "type": entity["type"], name: held[dataset]})
            _set(entity, name, list(held.values()))

    def delete(self, entity_id: str) -> None:
        """Delete an entity but keep its history, or raise a 404 `Problem` if there is none."""
        del self.entities[self.get(entity_id)["id"]]
        self.history.get(entity_id, {})["deletedAt"] = _now()

    def delete_attribute(self, entity_id: str, name: str, dataset: str | None, *, every: bool) -> None:
        """Delete an attribute's instance with this datasetId, or `every` one. Raise a 404 `Problem` if none goes."""
        entity = self.get(entity_id)
        held = instances(entity.get(name))
        kept = [instance for instance in held if not every and instance.get("datasetId") != dataset]
        if len(kept) == len(held):
            raise Problem(404, "ResourceNotFound", f"{entity_id} has no such instance of {name}")
        _set(entity, name, kept)
        entity["modifiedAt"] = _now()
        self._record_deletion(entity, name, [instance for instance in held if instance not in kept])

    def _record_deletion(self, entity: Json, name: str, gone: list[Json]) -> None:
        kept: list[Json] = [{key: each[key] for key in ("type", "datasetId") if key in each} for each in gone]
        marks = [each | {"value": NULL, "deletedAt": _now()} for each in kept]
        self.record({"id": entity["id"], "type": entity["type"], name: marks})

    def record(self, temporal: Json) -> None:
        """Append a temporal entity's instances to its history, each with a new instanceId."""
        past = self.history.setdefault(temporal["id"], {"id": temporal["id"], "type": temporal["type"]})
        for name, attribute in attributes(temporal):
            numbered = (
                each | {"instanceId": f"urn:ngsi-ld:Instance:{next(self._numbers)}"} for each in instances(attribute)
            )
            past.setdefault(name, []).extend(numbered)

    def delete_reading(self, entity_id: str, name: str, instance_id: str) -> None:
        """Delete one instance from an attribute's history, or raise a 404 `Problem` if it is not there."""
        past = self.get(entity_id, temporal=True)
        kept = [each for each in past.get(name, ()) if each["instanceId"] != instance_id]
        if len(kept) == len(past.get(name, ())):
            raise Problem(404, "ResourceNotFound", f"The history of {entity_id} has no such instance of {name}")
        past[name] = kept


def without_system_times(entity: Json) -> Json:
    """Return a copy of an entity without the system times on it and on its attributes' instances."""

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
    """Return a value with a patch merged in deeply. NGSI-LD Null removes a member or sub-attribute (clause 5.5.12)."""
    if not isinstance(old, dict) or not isinstance(patch, dict) or not old:
        return patch
    gone = [
        name
        for name, sub in sub_attributes(patch)
        if isinstance(sub, dict) and "type" in sub and as_list(content(sub)) == [NULL]
    ]
    merged = old | {name: _merged(old.get(name), member) for name, member in patch.items()}
    return {name: member for name, member in merged.items() if member != NULL and name not in gone}
