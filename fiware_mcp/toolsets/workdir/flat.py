"""An entity as named fields, and back: the columns of a CSV file and the properties of a GeoJSON feature.

A Property's value is the field `NAME`. All else is `NAME.MEMBER`, so nothing is lost. This is a stored format.
"""

from typing import Any

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, KINDS, attributes
from fiware_mcp.ngsi.writing import forms
from fiware_mcp.results import Json, invalid, shorten

LATITUDES = frozenset({"latitude", "lat"})
LONGITUDES = frozenset({"longitude", "lon", "lng", "long"})
COORDINATES = LATITUDES | LONGITUDES
MEMBERS = (*dict.fromkeys(KINDS.values()), "unitCode", "observedAt", "members", "instances")
_MEMBERS_BY_LOWER_CASE = {member.lower(): member for member in MEMBERS}
# A reader takes these, in any letter case, for something other than an attribute of that name.
_TAKEN = COORDINATES | {name.lower() for name in ENTITY_MEMBERS} | {"location"}
_FIRST_COLUMNS = ("id", "type", "latitude", "longitude")


def split(field: str) -> tuple[str, str | None]:
    """Return a field's attribute, and its member or None. Other dots belong to the name, which may be an IRI."""
    name, _, last = field.rpartition(".")
    member = _MEMBERS_BY_LOWER_CASE.get(last.lower())
    return (name, member) if name and member else (field, None)


def flatten(entity: Json) -> Json:
    """Return a normalized entity as fields such as `power` and `power.unitCode`, without its `@context`."""
    fields = {name: member for name, member in entity.items() if name in ENTITY_MEMBERS and name != "@context"}
    for name, attribute in attributes(entity):
        fields |= _fields(name, attribute)
    return fields


def _fields(name: str, attribute: Any) -> Json:
    kind = forms.declared_kind(attribute) if isinstance(attribute, dict) else None
    if kind is None or attribute.get(KINDS[kind]) is None:
        return {f"{name}.instances": attribute}
    rest, member = dict(attribute), KINDS[kind]
    if forms.implied_kind(attribute) == kind:
        rest.pop("type", None)
    content = rest.pop(member)
    bare = member == "value" and _reads_as_value(name, content)
    fields = {name if bare else f"{name}.{member}": content}
    fields |= {f"{name}.{each}": rest.pop(each) for each in ("unitCode", "observedAt") if each in rest}
    return fields | ({f"{name}.members": rest} if rest else {})


def _reads_as_value(name: str, value: Any) -> bool:
    if split(name)[1] or (name.lower() in _TAKEN and name != "location"):
        return False
    return not _is_attribute(value)


def _is_attribute(value: Any) -> bool:
    return forms.is_instance(value) or forms.is_instance_list(value) or forms.is_dataset(value)


def unflatten(fields: Json) -> Json:
    """Return the fields as an entity for `normalize_entity`. One without a member may hold an attribute in any form."""
    entity: Json = {}
    members: dict[str, Json] = {}
    for field, value in fields.items():
        name, member = split(field)
        if member:
            members.setdefault(name, {})[member] = value
        else:
            entity[name] = value
    for name, found in members.items():
        if name in entity:
            given = entity[name] if forms.is_instance(entity[name]) else {"value": entity[name]}
            if twice := given.keys() & found.keys():
                raise invalid(f"{shorten(name)} has its {min(twice)} twice. Keep one.")
            found = given | found
        # A unit is often filled down a whole column, past the rows that have no value.
        if not found.keys() <= {"unitCode", "observedAt"}:
            entity[name] = _attribute(name, found)
    return entity


def _attribute(name: str, members: Json) -> Any:
    if "instances" in members:
        if len(members) > 1:
            raise invalid(f"{shorten(name)}.instances holds the whole attribute, so its other fields must be empty.")
        return members["instances"]
    more = members.pop("members", {})
    if not isinstance(more, dict):
        raise invalid(f"{shorten(name)}.members has to be a JSON object.")
    return more | members


def column_order(column: str) -> tuple[int, str, int]:
    """Return the sort key of an export's column: id, type and coordinates first, then by attribute and member."""
    name, member = split(column)
    rank = _FIRST_COLUMNS.index(column) if column in _FIRST_COLUMNS else len(_FIRST_COLUMNS)
    return rank, name, MEMBERS.index(member) if member else -1
