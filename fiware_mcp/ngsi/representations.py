"""Normalized entities in concise form (clause 4.5.2.3), in key-values form (4.5.4) and as a table."""

from collections.abc import Callable, Sequence
from typing import Any

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, KINDS, attributes, content, kind_of, sub_attributes, targets
from fiware_mcp.ngsi.geo.geojson import is_geometry
from fiware_mcp.ngsi.writing import forms
from fiware_mcp.results import Json, invalid, shorten

REPRESENTATIONS = ("normalized", "concise", "keyValues", "table")
# In key-values form these kinds keep their member's name.
_WRAPPED_KINDS = ("LanguageProperty", "VocabProperty", "JsonProperty")


def represent(entities: Sequence[Json], representation: str, attrs: Sequence[str] | None = None) -> Any:
    """Return normalized entities in that representation: a list, or one table.

    `attrs` only chooses a table's columns.
    """
    match representation:
        case "normalized":
            return list(entities)
        case "concise":
            return [concise(entity) for entity in entities]
        case "keyValues":
            return [key_values(entity) for entity in entities]
        case "table":
            return table(entities, attrs)
    raise invalid(f"representation {shorten(representation)!r} is not one of {', '.join(REPRESENTATIONS)}.")


def concise(entity: Json) -> Json:
    """Return the entity in concise form.

    A wrapper or a `type` stays where the short form would read as another thing.
    """
    return entity | {name: _concise_attribute(attribute) for name, attribute in attributes(entity)}


def key_values(entity: Json) -> Json:
    """Return the entity in key-values form, in which each attribute has only its content."""
    return entity | {name: _simplified(attribute, _key_value) for name, attribute in attributes(entity)}


def table(entities: Sequence[Json], attrs: Sequence[str] | None = None) -> Json:
    """Return the entities as `{columns, units, rows}`, with one row for each.

    A unit is in `units` only if every value in its column has it, and otherwise in the cells.
    """
    columns = _columns(entities, attrs)
    units, cells = {}, []
    for name in columns:
        members = [entity.get(name) for entity in entities]
        found = [_unit(member) for member in members if member is not None]
        shared = found[0] if found and found.count(found[0]) == len(found) else None
        if shared:
            units[name] = shared
        cells.append([_simplified(member, _bare if shared else _with_unit) for member in members])
    return {"columns": columns, "units": units, "rows": [list(row) for row in zip(*cells, strict=True)]}


def _normalized_instances(member: Any) -> list[Json]:
    """Return the instances of a normalized attribute; none for any other member."""
    items = member if isinstance(member, list) else [member]
    normalized = all(isinstance(item, dict) and (kind := kind_of(item)) and KINDS[kind] in item for item in items)
    return items if normalized else []


def _concise_attribute(attribute: Any) -> Any:
    found = _normalized_instances(attribute)
    if not found:
        return attribute
    short = [_concise_instance(instance) for instance in found]
    if isinstance(attribute, list):
        if forms.is_instance_list(short):
            return short
        return [{"type": instance["type"], **brief} for instance, brief in zip(found, short, strict=True)]
    if short[0].keys() == {"value"} and _can_stand_alone(short[0]["value"]):
        return short[0]["value"]
    return short[0]


def _concise_instance(instance: Json) -> Json:
    short = instance | {name: _concise_attribute(member) for name, member in sub_attributes(instance)}
    if instance["type"] == "ListRelationship":
        short["objectList"] = _bare(instance)
    if forms.implied_kind(instance) == instance["type"]:
        del short["type"]
    return short


def _can_stand_alone(value: Any) -> bool:
    if isinstance(value, list):
        return bool(value) and not any(map(forms.is_instance, value))
    if isinstance(value, dict):
        return not (forms.is_instance(value) or forms.is_dataset(value)) and ("type" not in value or is_geometry(value))
    return value is not None


def _simplified(attribute: Any, simplify: Callable[[Json], Any]) -> Any:
    found = _normalized_instances(attribute)
    if len(found) < 2:
        return simplify(found[0]) if found else attribute
    dataset = {str(instance.get("datasetId", "@none")): simplify(instance) for instance in found}
    # Instances that share a datasetId cannot be keyed by it, and none may be dropped.
    return {"dataset": dataset} if len(dataset) == len(found) else attribute


def _bare(instance: Json) -> Any:
    return targets(instance) if instance["type"] == "ListRelationship" else content(instance)


def _key_value(instance: Json) -> Any:
    return {KINDS[instance["type"]]: content(instance)} if instance["type"] in _WRAPPED_KINDS else _bare(instance)


def _with_unit(instance: Json) -> Any:
    return {"value": _bare(instance), "unitCode": instance["unitCode"]} if "unitCode" in instance else _bare(instance)


def _unit(attribute: Any) -> Any:
    """Return the unit that all of an attribute's instances have, if there is one."""
    units = [instance.get("unitCode") for instance in _normalized_instances(attribute)]
    return units[0] if units and units.count(units[0]) == len(units) else None


def _columns(entities: Sequence[Json], attrs: Sequence[str] | None) -> list[str]:
    present = dict.fromkeys(name for entity in entities for name in entity if name != "@context")
    stored = [name for name in present if name not in ENTITY_MEMBERS]
    return list(
        dict.fromkeys(["id", "type", *(attrs or stored), *(name for name in present if name in ENTITY_MEMBERS)])
    )
