"""What a model says of each attribute.

JSON Schema has no words for kinds and units, so the programme puts them into descriptions:
`Property. Model:'https://schema.org/Number'. Units:'meters'. The height of the mast`.
"""

import math
import re
from dataclasses import dataclass
from typing import Any

from fiware_mcp.config.definitions import AttributeDefinition
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, KINDS, RELATIONSHIP_KINDS, as_list
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.near_names import meant
from fiware_mcp.ngsi.numbers import is_number
from fiware_mcp.results import Json, shorten
from fiware_mcp.toolsets.models import units
from fiware_mcp.toolsets.models.schemas import SchemaSet

_KINDS = {kind.lower(): kind for kind in KINDS}
_KIND = re.compile(rf"\s*({'|'.join(KINDS)})\s*[.:]", re.IGNORECASE)
_UNIT = re.compile(r"\bUnits?: ?'([^']*)'\.?")
_SOURCE = re.compile(r"\bModel: ?'[^']*'\.?")
_LONGEST_DESCRIPTION = 300
_MOST_VALUES = 30


@dataclass(frozen=True)
class Attribute:
    """What a model says of one attribute.

    `types` are the JSON types that it may have; those of an array are its items'. `members` are an object's.
    """

    schema: Json
    kind: str | None
    description: str
    unit: str | None
    unit_words: str | None
    types: frozenset[str]
    is_date: bool
    values: list[Any]
    members: dict[str, frozenset[str]]
    range: tuple[float, float] | None = None

    def as_definition(self) -> AttributeDefinition:
        """Return its description and range, as the defaults for an operator's definition."""
        description = shorten(self.description, _LONGEST_DESCRIPTION) or None
        return AttributeDefinition.model_construct(description=description, range=self.range, unit=self.unit)

    def as_json(self) -> Json:
        """Return the description, the unit and the allowed values, leaving out what is empty or too long a list."""
        shown = {
            "description": shorten(self.description, _LONGEST_DESCRIPTION),
            "model_unit": self.unit or self.unit_words,
            "allowed": self.values if len(self.values) <= _MOST_VALUES else None,
        }
        return {name: value for name, value in shown.items() if value}


@dataclass(frozen=True)
class Model:
    """A Smart Data Model. `name` is its entity type, and `siblings` are the names of all models in the folder."""

    name: str
    subject: str
    documents: SchemaSet
    attributes: dict[str, Attribute]
    siblings: frozenset[str]

    @classmethod
    def of(cls, name: str, subject: str, documents: SchemaSet, siblings: frozenset[str]) -> "Model":
        """Build a model from its schemas, with an attribute for each property that is no member of every entity."""
        always = _properties(documents.parts(documents.root, through=("allOf",)))
        attributes = {
            each: _attribute(documents, {"allOf": always[each]} if each in always else {"anyOf": schemas})
            for each, schemas in _properties(documents.parts(documents.root)).items()
        }
        # A few models have another type than their folder's name, and a few have copied a sibling's by mistake.
        types = [each for each in attributes["type"].values if each not in siblings] if "type" in attributes else []
        own = {each: attribute for each, attribute in attributes.items() if each not in ENTITY_MEMBERS}
        return cls(str(types[0]) if len(types) == 1 else name, subject, documents, own, siblings)

    def attribute(self, name: str) -> Attribute | None:
        """Return the attribute of this name, or None. Without the model's context, a name is an IRI that ends in it."""
        return self.attributes.get(name) or self.attributes.get(local_name(name))

    def nearest(self, name: str) -> str | None:
        """Return the attribute that a name probably means, or None. Its digits have to agree: pm1 is not pm10."""
        digits = re.findall(r"\d", local_name(name))
        return meant(name, (each for each in self.attributes if re.findall(r"\d", each) == digits))

    def target_type(self, name: str) -> str | None:
        """Return the type that a Relationship is named after, as refDevice is, if the folder has a model of it."""
        return named if (named := named_after(name)) in self.siblings else None

    def as_json(self) -> Json:
        """Return the model's name, description, required attributes, and what it says of each attribute."""
        always = self.documents.parts(self.documents.root, through=("allOf",))
        required = {name for part in always for name in as_list(part.get("required")) if name in self.attributes}
        return {
            "name": f"{self.subject}/{self.name}",
            "description": shorten(str(self.documents.root.get("description", "")).strip(), _LONGEST_DESCRIPTION),
            "required": sorted(required),
            "attributes": {name: attribute.as_json() for name, attribute in self.attributes.items()},
        }


def named_after(relationship: str) -> str:
    """Return the type that a Relationship's name suggests: Device for refDevice, hasDevice and deviceId."""
    stem = re.sub(r"^(ref|has)(?=[A-Z])|(?<=[a-z])I[dD]$", "", relationship)
    return stem[:1].upper() + stem[1:]


def _properties(parts: list[Json]) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = {}
    for part in parts:
        for name, schema in part.get("properties", {}).items():
            found.setdefault(name, []).append(schema)
    return found


def _with_items(documents: SchemaSet, schema: Json) -> list[Json]:
    parts = documents.parts(schema)
    return parts + [each for part in parts for each in documents.parts(part.get("items"))]


def _types(parts: list[Json]) -> frozenset[str]:
    return frozenset(name for part in parts for name in as_list(part.get("type"))) - {"array"}


def _attribute(documents: SchemaSet, schema: Json) -> Attribute:
    parts = _with_items(documents, schema)
    text = next((str(part["description"]) for part in parts if part.get("description")), "")
    label, unit, types = _KIND.match(text), _UNIT.search(text), _types(parts)
    kind = _KINDS[label[1].lower()] if label else None
    if kind in RELATIONSHIP_KINDS and types and "string" not in types:
        kind = None  # The label is a slip: what is no text is no id.
    members = _properties(documents.parts(schema))
    # Where one alternative lists values and another is open, the list does not say what is allowed.
    is_open = any(part.get("type") not in (None, "array") and "enum" not in part for part in parts)
    return Attribute(
        schema=schema,
        kind=kind,
        description=" ".join(_SOURCE.sub("", _UNIT.sub("", text[label.end() if label else 0 :])).split()),
        unit=units.code_of(unit[1]) if unit else None,
        unit_words=unit[1] if unit else None,
        types=types,
        is_date=any(part.get("format") in ("date", "date-time") for part in parts),
        values=[] if is_open else [value for part in parts for value in part.get("enum", ())],
        members={name: _types(_with_items(documents, {"allOf": each})) for name, each in members.items()},
        range=_range([part for part in parts if {"number", "integer"} & {*as_list(part.get("type"))}]),
    )


def _range(numbers: list[Json]) -> tuple[float, float] | None:
    """Return the ends between which all these schemas of numbers lie, or None if both are open."""

    def ends(name: str, otherwise: float) -> list[float]:
        given = (part.get(name.lower(), part.get(f"exclusive{name}")) for part in numbers)
        return [float(each) if is_number(each) else otherwise for each in given] or [otherwise]  # type: ignore[arg-type]

    low, high = min(ends("Minimum", -math.inf)), max(ends("Maximum", math.inf))
    return (low, high) if low < high and (low, high) != (-math.inf, math.inf) else None
