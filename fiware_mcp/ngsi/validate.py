"""The rules for what is written: names (clause 4.6.2), URIs, times (4.6.3) and what each kind holds (4.5)."""

import math
import re
import unicodedata
from typing import Any

from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, INSTANCE_MEMBERS, KINDS, NULL, SYSTEM_TIMES, as_list, is_uri
from fiware_mcp.ngsi.filters.scopes import is_scope
from fiware_mcp.ngsi.geo.geojson import check_geometry
from fiware_mcp.results import Json, invalid, shorten

MAX_DEPTH = 64

_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d([.,]\d{1,6})?Z", re.ASCII)
_OUTPUT_ONLY = {"entity", "entityList", *(f"previous{member[0].upper()}{member[1:]}" for member in KINDS.values())}
RESERVED = ENTITY_MEMBERS | INSTANCE_MEMBERS | _OUTPUT_ONLY
_KINDS_WITH_UNITS = ("Property", "GeoProperty", "ListProperty")


def shown(value: Any) -> str:
    """Return the value's `repr`, shortened for a message."""
    return shorten(repr(value))


def check_uri(value: Any, where: str) -> None:
    """Refuse a value that is not a URI. `where` names it in the message."""
    if not is_uri(value):
        raise invalid(f"{where} has to be a URI without spaces, such as urn:ngsi-ld:Room:1, not {shown(value)}.")


def check_id(value: Any) -> None:
    """Refuse an entity id that is not a URI, is NGSI-LD Null, or has . or .. as a path segment."""
    check_uri(value, "The entity's id")
    if value == NULL:
        raise invalid(f"The entity's id cannot be {NULL}, which NGSI-LD reserves for deleting.")
    _check_path_segments(value, "The entity's id")


def check_types(value: Any) -> None:
    """Refuse an entity's `type` unless it is a legal name or a list of them."""
    if not as_list(value):
        raise invalid('The entity has no type. Add one, such as "type": "Room".')
    for name in as_list(value):
        if not isinstance(name, str) or name == NULL:
            raise invalid(f"The entity's type has to be a name or a list of names, not {shown(value)}.")
        _check_name(name, f"The entity's type {shown(name)}")


def check_attribute_name(name: str, where: str) -> None:
    """Refuse an attribute name that NGSI-LD reserves, or that is neither a legal name nor a URI."""
    if name in RESERVED or name.startswith("@"):
        raise invalid(f"{where}: NGSI-LD reserves the name {shown(name)}, so no attribute can have it. Rename it.")
    _check_name(name, where)


def check_scope(value: Any) -> None:
    """Refuse a `scope` unless it is a path such as /Town/Park or a list of them."""
    if not as_list(value) or not all(map(is_scope, as_list(value))):
        raise invalid(f"scope has to be a path such as /Town/Park, or a list of them, not {shown(value)}.")


def check_time(value: Any, where: str) -> None:
    """Refuse a value that is not a date-time in UTC with seconds and Z."""
    moment = times.parse_datetime(value)
    if moment and _TIME.fullmatch(value):
        return
    example = times.format_time(moment) if moment else "2025-03-01T08:00:00Z"
    raise invalid(f"{where} has to be a date-time in UTC with seconds and Z, such as {example}, not {shown(value)}.")


def check_json(value: Any, where: str, depth: int = 0) -> None:
    """Refuse what JSON cannot carry, and NGSI-LD Null at any depth: a merge would delete the member that holds it."""
    if value == NULL:
        raise invalid(f"{where} holds {NULL}, which tells a broker to delete. A write never deletes: leave it out.")
    if isinstance(value, float) and not math.isfinite(value):
        raise invalid(f"{where} holds {value}, which is not a JSON number.")
    if isinstance(value, dict | list):
        if depth >= MAX_DEPTH:
            raise invalid(f"{where} is nested more than {MAX_DEPTH} levels deep.")
        for member in value.values() if isinstance(value, dict) else value:
            check_json(member, where, depth + 1)


def check_instance(instance: Json, where: str) -> None:
    """Refuse an instance whose content or metadata does not suit its kind. Its sub-attributes are not checked."""
    kind = instance["type"]
    member = KINDS[kind]
    if foreign := [name for name in instance if name != member and name in KINDS.values()]:
        raise invalid(f'{where} is a {kind}, which holds its content in "{member}" and cannot have "{foreign[0]}".')
    if member not in instance:
        raise invalid(f'{where} is a {kind} and lacks its "{member}".')
    if instance[member] is None:
        raise invalid(f"{where} is null, which NGSI-LD cannot store. Give it a value or leave it out.")
    _check_content(kind, instance[member], f"{where}: its {member}")
    if "unitCode" in instance and kind not in _KINDS_WITH_UNITS:
        raise invalid(f"{where} is a {kind}, which cannot have a unitCode.")
    for name, value in instance.items():
        _check_metadata(name, value, f"{where}: its {name}")


def check_datasets(instances: list[Json], where: str) -> None:
    """Refuse an attribute's list of instances if it is empty, or two of them share a datasetId or lack one."""
    if not instances:
        raise invalid(f'{where} is an empty list of instances. Write an empty array as {{"value": []}}.')
    seen = set()
    for instance in instances:
        dataset = instance.get("datasetId")
        if dataset in seen:
            which = f"with the datasetId {shorten(dataset)}" if dataset else "without a datasetId"
            raise invalid(f"{where} has two instances {which}. Give each its own, or put the values in one instance.")
        seen.add(dataset)


def _check_content(kind: str, content: Any, where: str) -> None:
    if kind == "GeoProperty":
        check_geometry(content, where)
    elif kind == "Relationship":
        for target in as_list(content) or [content]:
            check_uri(target, where)
    elif kind.startswith("List") and not isinstance(content, list):
        raise invalid(f"{where} has to be an array, not {shown(content)}.")
    elif kind == "ListRelationship":
        for item in content:
            check_uri(item["object"] if isinstance(item, dict) and item.keys() == {"object"} else item, f"{where} item")
    elif kind == "LanguageProperty" and not _is_language_map(content):
        raise invalid(f'{where} has to map languages to text, such as {{"en": "cow"}}, not {shown(content)}.')
    elif kind == "VocabProperty" and not _is_terms(content):
        raise invalid(f"{where} has to be a term or a list of terms, not {shown(content)}.")
    elif kind == "JsonProperty" and not isinstance(content, dict | list):
        raise invalid(f"{where} has to be a JSON object or array, not {shown(content)}.")


def _check_metadata(name: str, value: Any, where: str) -> None:
    if name in ("datasetId", "instanceId"):
        check_uri(value, where)
    elif name in ("observedAt", "expiresAt") or name in SYSTEM_TIMES:
        check_time(value, where)
    elif name in ("unitCode", "valueType", "lang") and not (isinstance(value, str) and value):
        raise invalid(f"{where} has to be text, not {shown(value)}.")
    elif name == "objectType" and not _is_terms(value):
        raise invalid(f"{where} has to be a type name or a list of them, not {shown(value)}.")


def _is_terms(value: Any) -> bool:
    return bool(value) and all(isinstance(term, str) and term for term in as_list(value))


def _is_language_map(value: Any) -> bool:
    if not isinstance(value, dict) or not value:
        return False
    return all(tag and all(isinstance(text, str) for text in as_list(texts) or [texts]) for tag, texts in value.items())


def _check_name(name: str, where: str) -> None:
    _check_path_segments(name, where)
    # Beyond the clause: the hyphen, which brokers store, and the marks without which many scripts cannot be written.
    plain = name[:1].isalpha() and all(char in "_-" or unicodedata.category(char)[0] in "LNM" for char in name)
    if not plain and not is_uri(name):
        raise invalid(f"{where} is not a legal name. Start with a letter and use only letters, digits, _ and -.")


def _check_path_segments(text: str, where: str) -> None:
    # Ids and names become part of a URL, where a proxy may decode and resolve these.
    if not {".", ".."}.isdisjoint(text.split("/")):
        raise invalid(f"{where} cannot have . or .. as a path segment.")
