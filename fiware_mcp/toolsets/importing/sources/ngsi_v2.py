"""NGSI-v2 entities as NGSI-LD. In v2 an attribute's `type` describes its value, and metadata stands apart."""

from typing import Any

from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import KINDS, as_list, is_uri
from fiware_mcp.ngsi.geo.geojson import is_geometry
from fiware_mcp.results import Hint, Json, invalid, shorten
from fiware_mcp.toolsets.importing.literals import coordinates

_TYPES = {"text", "string", "number", "integer", "float", "boolean", "datetime", "iso8601", "structuredvalue", "url"}
_ONLY_IN_NGSI_LD = tuple(kind for kind in KINDS if kind != "Relationship")
_TIMES = ("timestamp", "TimeInstant", "observedAt")


def check_action(action: Any) -> list[Hint]:
    """Refuse a batch that deletes, and return a hint for any other `actionType` than append, which imports do."""
    named = str(action).lower()
    if named == "delete":
        raise invalid("The file is an NGSI-v2 batch that deletes, and an import never does. Use delete_entities.")
    message = f"The batch's actionType is {shorten(str(action))}, but an import appends: it creates, sets and keeps."
    return [] if named == "append" else [Hint("action_type", message)]


def is_entity(members: Json) -> bool:
    """Return whether an object is an NGSI-v2 entity: some attribute can only be v2, and none only NGSI-LD."""
    if "@context" in members or "id" not in members:
        return False
    found = False
    for member in members.values():
        if isinstance(member, dict):
            if member.get("type") in _ONLY_IN_NGSI_LD or "object" in member:
                return False
            found = found or (_is_attribute(member) and _is_only_v2(member))
    return found


def _is_attribute(member: Any) -> bool:
    return isinstance(member, dict) and "value" in member and member.keys() <= {"type", "value", "metadata"}


def _is_only_v2(member: Json) -> bool:
    kind = str(member.get("type")).lower()
    return "metadata" in member or kind in _TYPES or kind == "relationship" or kind.startswith("geo:")


def as_ngsi_ld(members: Json) -> Json:
    """Return an NGSI-v2 entity with its attributes in normalized NGSI-LD. One whose value is null becomes None."""
    return {name: _attribute(member) if _is_attribute(member) else member for name, member in members.items()}


def _attribute(given: Json) -> Json | None:
    kind, value = str(given.get("type")).lower(), given["value"]
    if value is None:
        return None
    if kind.startswith("geo:") and kind != "geo:json":
        value = _geometry(kind, value) or value
    elif kind in ("datetime", "iso8601"):
        value = _in_utc(value)
    if kind == "relationship" or (kind == "reference" and all(map(is_uri, as_list(value)))):
        attribute = {"type": "Relationship", "object": value}
    else:
        attribute = {"type": "GeoProperty" if kind.startswith("geo:") or is_geometry(value) else "Property"}
        attribute["value"] = value
    metadata = given.get("metadata")
    for name, each in metadata.items() if isinstance(metadata, dict) else ():
        each = each if _is_attribute(each) else {"value": each}
        if name in _TIMES and times.parse_datetime(each["value"]) and "observedAt" not in attribute:
            attribute["observedAt"] = _in_utc(each["value"])
        elif name == "unitCode":
            attribute[name] = each["value"]
        elif sub_attribute := _attribute(each):
            attribute[name] = sub_attribute
    return attribute


def _in_utc(value: Any) -> Any:
    """Return a time in UTC, and any other value as it is. NGSI-v2 defines a time without a zone as UTC."""
    moment = times.parse_datetime(value)
    return times.format_time(moment) if moment else value


def _geometry(kind: str, value: Any) -> Json | None:
    """Return GeoJSON for a value in the Simple Location Format, whose positions are "latitude, longitude"."""
    pairs = [coordinates.parse_pair(each) for each in as_list(value)]
    positions = [[pair[1].value, pair[0].value] for pair in pairs if pair]
    if not positions or len(positions) < len(pairs):
        return None
    if kind == "geo:box" and len(positions) == 2:
        (west, south), (east, north) = positions
        kind, positions = "geo:polygon", [[west, south], [east, south], [east, north], [west, north], [west, south]]
    shapes: dict[str, Json] = {
        "geo:point": {"type": "Point", "coordinates": positions[0]},
        "geo:line": {"type": "LineString", "coordinates": positions},
        "geo:polygon": {"type": "Polygon", "coordinates": [positions]},
    }
    return shapes.get(kind)
