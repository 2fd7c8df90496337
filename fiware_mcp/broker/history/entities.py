"""An entity whose history is asked for, with what its current state says about that history."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from fiware_mcp.ngsi.attributes import attributes, content, instances, kind_of, types_of
from fiware_mcp.ngsi.q.paths import untyped
from fiware_mcp.results import Json


class CurrentInstance(NamedTuple):
    """An instance of an attribute as the entity has it now. Of a list or an object, the value is not kept."""

    attribute: str
    dataset: str | None
    kind: str | None
    value: Any
    observed_at: Any
    modified_at: Any
    unit: str | None

    @classmethod
    def of(cls, attribute: str, instance: Json) -> "CurrentInstance":
        """Return what is needed of that instance."""
        value = untyped(content(instance))
        plain = None if isinstance(value, dict | list) else value
        times = instance.get("observedAt"), instance.get("modifiedAt")
        unit = None if instance.get("unitCode") is None else str(instance["unitCode"])
        return cls(attribute, instance.get("datasetId"), kind_of(instance), plain, *times, unit)


@dataclass(slots=True)
class HistoryEntity:
    """An id, and the entity's current instances. `now` is None where the broker no longer has the entity."""

    id: str
    now: tuple[CurrentInstance, ...] | None = None
    types: tuple[str, ...] = ()

    @classmethod
    def of(cls, entity: Json) -> "HistoryEntity":
        """Return what is needed of a current entity."""
        held = (CurrentInstance.of(name, each) for name, member in attributes(entity) for each in instances(member))
        return cls(entity["id"], tuple(held), tuple(types_of(entity)))

    @property
    def exists(self) -> bool:
        """Return whether the broker has the entity now."""
        return self.now is not None

    @property
    def datasets(self) -> dict[str, set[str | None]]:
        """Return the `datasetId`s of each attribute that has any."""
        found: dict[str, set[str | None]] = {}
        for each in self.now or ():
            found.setdefault(each.attribute, set()).add(each.dataset)
        return {name: datasets for name, datasets in found.items() if datasets != {None}}

    def has(self, attribute: str) -> bool:
        """Return whether the entity has that attribute now."""
        return any(each.attribute == attribute for each in self.now or ())
