"""Telling an attribute from a bare value, where normalized, concise and key-values forms may be mixed (4.5.2.3)."""

from typing import Any

from fiware_mcp.ngsi.attributes import INSTANCE_MEMBERS, KINDS
from fiware_mcp.ngsi.geo.geojson import is_geometry
from fiware_mcp.results import Json

OLDER_KINDS = {"VocabularyProperty": "VocabProperty"}
# Each content member, and the kind that it stands for in concise form.
KIND_BY_MEMBER = {member: kind for kind, member in KINDS.items() if kind != "GeoProperty"}
_METADATA = frozenset({"unitCode", "observedAt", "datasetId"})


def declared_kind(member: Json) -> str | None:
    """Return the kind of attribute that the member's `type` names, such as Property, or None if it names none."""
    kind = member.get("type", member.get("@type"))
    if not isinstance(kind, str):
        return None
    return kind if kind in KINDS else OLDER_KINDS.get(kind)


def implied_kind(instance: Json) -> str | None:
    """Return the kind of attribute that an instance without a `type` has by its content, or None if it has none."""
    if is_geometry(instance.get("value")):
        return "GeoProperty"
    return next((kind for member, kind in KIND_BY_MEMBER.items() if member in instance), None)


def is_instance(member: Any) -> bool:
    """Return whether this is meant as an attribute instance, even a faulty one, and not as a structured value."""
    if not isinstance(member, dict) or not member:
        return False
    return bool(declared_kind(member) or implied_kind(member)) or member.keys() <= _METADATA


def is_instance_list(member: Any) -> bool:
    """Return whether this is meant as a list of attribute instances, and not as an array value.

    `[{"name": "depth", "value": 3}]` is a common value, so a `value` alone does not make a list of instances.
    """
    if not isinstance(member, list):
        return False
    found = [item for item in member if is_instance(item)]
    if any(declared_kind(item) or "datasetId" in item for item in found):
        return True
    return len(found) == len(member) and all(item.keys() <= INSTANCE_MEMBERS for item in found)


def is_placeholder(member: Any) -> bool:
    """Return whether an attribute holds only what the IoT Agents write for one that has had no reading yet."""
    value = member.get("value") if isinstance(member, dict) else None
    return isinstance(value, dict) and value.get("@type") == "Intangible" and value.get("@value", ...) is None


def is_dataset(member: Any) -> bool:
    """Return whether this is `{"dataset": {...}}`, the key-values form of several instances (4.5.4)."""
    return isinstance(member, dict) and member.keys() == {"dataset"} and isinstance(member["dataset"], dict)
