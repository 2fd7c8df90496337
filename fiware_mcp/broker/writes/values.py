"""The values and geometries that a broker is known to refuse, or to store as something else."""

import re
from collections.abc import Iterator
from typing import Any

from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.ngsi.attributes import as_list, content, kind_of
from fiware_mcp.ngsi.geo.geojson import geometry_problem, is_geometry, positions
from fiware_mcp.results import Json, shorten

# The core context makes ordered lists of these members, and those may be nested.
_LISTS = ("coordinates", "bbox", "values", "valueList", "@list")
_KEYWORDS = ("@context", "@graph", "@id", "@language", "@list", "@set", "@type", "@value")
_IRIS = ("id", "@id", "object", "vocab", "instanceId")
_AS_JSON = "Change that, or use a JsonProperty, which is kept as it is."


def flaws(rules: WriteRules, instance: Json) -> Iterator[str]:
    """Yield what this broker cannot store of one instance, as words that go on from "it cannot store"."""
    kind, held = kind_of(instance), content(instance)
    for member in rules.refused_members:
        if member in instance and not isinstance(instance[member], dict):  # That would be a sub-attribute.
            yield f"its {member}. Leave that out."
    if kind == "GeoProperty" and is_geometry(held) and not geometry_problem(held["type"], held.get("coordinates")):
        yield from _geometry_flaws(rules, held)
    if kind == "Property" and rules.unwraps and isinstance(held, list) and len(held) == 1 and isinstance(held[0], list):
        yield f"an array that holds one array, which would lose a level. {_AS_JSON}"
    if kind in ("Property", "ListProperty"):
        yield from (f"{each}. {_AS_JSON}" for each in _value_flaws(rules, held, may_nest=kind == "ListProperty"))


def _geometry_flaws(rules: WriteRules, geometry: Json) -> Iterator[str]:
    kind, coordinates = geometry["type"], geometry["coordinates"]
    if rules.bare_geometries and (others := sorted(geometry.keys() - {"type", "coordinates"})):
        yield f"a geometry that has {shorten(others[0])}. Leave that out."
    if rules.refuses_altitudes and any(len(each) > 2 for each in positions(kind, coordinates)):
        yield "a position with an altitude. Give that an attribute of its own."
    lines = {"LineString": [coordinates], "MultiLineString": coordinates}.get(kind, [])
    if rules.needs_valid_geometries and any(len({(x, y) for x, y, *_ in line}) == 1 for line in lines):
        yield "a line of no length. Make it a Point, or leave it out."


def _value_flaws(rules: WriteRules, value: Any, *, may_nest: bool) -> Iterator[str]:
    if value is None and rules.expands_members:
        yield "a null inside a value"
    elif isinstance(value, list):
        if rules.expands_members and not may_nest and any(isinstance(item, list) for item in value):
            yield "an array inside an array, which it would flatten"
        for item in value:
            yield from _value_flaws(rules, item, may_nest=may_nest)
    elif isinstance(value, dict):
        for name, member in value.items():
            if name in rules.refused_in_values:
                yield f"a value with a member named {name!r}"
            if rules.expands_members and (flaw := _json_ld_flaw(value, name)):
                yield flaw
            if name not in ("json", "@context") and value.get("@type") != "@json":
                yield from _value_flaws(rules, member, may_nest=name in _LISTS)


def _json_ld_flaw(holder: Json, name: str) -> str | None:
    """Return why a member of a value would not come through being read as JSON-LD, or None if it would."""
    member, keys = holder[name], {each.removeprefix("@") for each in holder}
    if name in _IRIS and not all(isinstance(each, str) and " " not in each for each in as_list(member)):
        return f"a value whose member {name} is not text without spaces"
    if name in ("type", "@type") and not all(isinstance(each, str) for each in as_list(member)):
        return f"a value whose member {name} is not text"
    if name == "@value" and keys not in ({"value", "type"}, {"value", "language"}):
        return 'a "@value" that has anything but its "@type" beside it'
    if re.fullmatch("@[A-Za-z]+", name) and name not in _KEYWORDS:
        return f"a value with a member named {shorten(name)}"
    return None
