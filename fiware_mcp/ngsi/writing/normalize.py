"""Input to be written, in normalized, concise or key-values form, as valid normalized NGSI-LD (clause 4.5)."""

import re
from copy import deepcopy
from typing import Any

from fiware_mcp.ngsi import validate
from fiware_mcp.ngsi.attributes import KINDS, SYSTEM_TIMES, as_list, sub_attributes
from fiware_mcp.ngsi.geo.geojson import is_geometry, read_geometry
from fiware_mcp.ngsi.names import CORE_GEOPROPERTIES
from fiware_mcp.ngsi.validate import shown
from fiware_mcp.ngsi.writing import forms
from fiware_mcp.results import Json, invalid

_IDENTITY = ("id", "type", "@id", "@type")
# The members of an `ngsildproof` that are plain text, not sub-attributes (4.5.2.2).
_SEALS = ("entityIdSealed", "entityTypeSealed")
_PLAIN_NAME = re.compile(r"[A-Za-z][\w-]{0,70}", re.ASCII)
_SPECIAL = validate.RESERVED | set(CORE_GEOPROPERTIES)
_KINDS_BY_LOWER_CASE = {kind.lower(): kind for kind in KINDS} | {"relation": "Relationship"}


def normalize_entity(entity: Json) -> Json:
    """Return a normalized copy of an entity in any form, or raise a validation Failure.

    System times stay, so that an exported entity can be written again.
    """
    if not isinstance(entity, dict):
        raise invalid(f"An entity is a JSON object with an id and a type, not {shown(entity)}.")
    entity_id, entity_type = _keyword(entity, "id", "The entity"), _keyword(entity, "type", "The entity")
    if entity_id is None:
        raise invalid('The entity has no id. Add a URI, such as "id": "urn:ngsi-ld:Room:1".')
    validate.check_id(entity_id)
    validate.check_types(entity_type)
    members = {name: _member(name, member) for name, member in entity.items() if name not in _IDENTITY}
    return {"id": entity_id, "type": deepcopy(entity_type), **members}


def normalize_attributes(fragment: Json) -> Json:
    """Return a normalized copy of attributes in any form, or raise a validation Failure.

    The fragment may also hold `@context`, `scope` and `expiresAt`.
    """
    if not isinstance(fragment, dict) or not fragment.keys() - {"@context"}:
        raise invalid('attributes has to be a JSON object that names at least one, such as {"temperature": 21}.')
    for name in fragment:
        if name in _IDENTITY:
            raise invalid(
                f'attributes cannot hold "{name}": an entity\'s id and type are not attributes. '
                'Give only attributes by name, such as {"temperature": {"type": "Property", "value": 21}}.'
            )
        if name in SYSTEM_TIMES:
            raise invalid(f"{name} is reserved: the broker sets it. Leave it out.")
    return {name: _member(name, member) for name, member in fragment.items()}


def _keyword(holder: Json, name: str, where: str) -> Any:
    """Return the member that JSON-LD lets be written with or without its @."""
    value = holder.get(name, holder.get(f"@{name}"))
    if value != holder.get(f"@{name}", value):
        raise invalid(f"{where} has both {name} and @{name}, and they differ. Keep one.")
    return value


def _member(name: str, member: Any) -> Any:
    # Most cells of an imported table take this shorter way.
    if type(member) in (str, int, float, bool) and _is_ordinary(name):
        validate.check_json(member, f"Attribute {name!r}")
        return {"type": "Property", "value": member}
    where = f"Attribute {shown(name)}"
    validate.check_json(member, where)
    member = deepcopy(member)
    if name == "scope":
        validate.check_scope(member)
    elif name == "expiresAt" or name in SYSTEM_TIMES:
        validate.check_time(member, f"{name} is a reserved name and")
    elif name != "@context":
        member = _attribute(name, member, name)
    if name in CORE_GEOPROPERTIES and any(instance["type"] != "GeoProperty" for instance in as_list(member)):
        raise invalid(
            f"{where} has to be a GeoProperty, such as "
            '{"type": "GeoProperty", "value": {"type": "Point", "coordinates": [longitude, latitude]}}.'
        )
    return member


def _is_ordinary(name: str) -> bool:
    return bool(_PLAIN_NAME.fullmatch(name)) and name not in _SPECIAL


def _attribute(name: str, member: Any, path: str) -> Any:
    where = f"Attribute {shown(path)}"
    validate.check_attribute_name(name, where)
    if forms.is_dataset(member):
        items = [_as_instance(value) | {"datasetId": dataset} for dataset, value in member["dataset"].items()]
    elif forms.is_instance_list(member):
        if not all(map(forms.is_instance, member)):
            raise invalid(f'{where} mixes instances with bare values. Write an array value as {{"value": [...]}}.')
        items = member
    else:
        return _instance(_as_instance(member), path)
    normalized = [_instance(item, path) for item in items]
    validate.check_datasets(normalized, where)
    return normalized


def _as_instance(member: Any) -> Json:
    return member if forms.is_instance(member) and not is_geometry(member) else {"value": member}


def _instance(given: Json, path: str) -> Json:
    where = f"Attribute {shown(path)}"
    instance = {"type": _kind(given, where)} | {name: given[name] for name in given if name not in ("type", "@type")}
    if instance.get("datasetId") == "@none":
        del instance["datasetId"]
    validate.check_instance(instance, where)
    if instance["type"] == "GeoProperty":  # It may be a JSON string (4.7.2), which no broker gives back as one.
        instance["value"] = read_geometry(instance["value"])
    if "objectList" in instance:
        instance["objectList"] = [{"object": item} if isinstance(item, str) else item for item in given["objectList"]]
    return instance | {
        name: _attribute(name, member, f"{path}.{name}")
        for name, member in sub_attributes(instance)
        if name not in _SEALS
    }


def _kind(instance: Json, where: str) -> str:
    written = _keyword(instance, "type", where)
    kind = forms.implied_kind(instance) if written is None else forms.declared_kind(instance)
    if kind:
        return kind
    if written is None:
        raise invalid(f'{where} has metadata but no content. Add its "value", or its "object" if it is a Relationship.')
    from fiware_mcp.ngsi.near_names import misspelt

    close = misspelt(str(written)[:40].lower(), _KINDS_BY_LOWER_CASE, 80)
    meant = _KINDS_BY_LOWER_CASE[close] if close else forms.implied_kind(instance) or "Property"
    raise invalid(f'{where} has the type {shown(written)}, which is no kind of NGSI-LD attribute. Use "{meant}".')
