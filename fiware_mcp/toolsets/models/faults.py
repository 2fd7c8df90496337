"""Where a normalized entity departs from a model."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from jsonschema import ValidationError
from jsonschema.exceptions import UnknownType

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, RELATIONSHIP_KINDS, as_list, content, instances, is_uri, targets
from fiware_mcp.ngsi.geo.geojson import is_geometry
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.near_names import meant
from fiware_mcp.ngsi.wording import listed, quoted
from fiware_mcp.results import Json
from fiware_mcp.toolsets.models import validator
from fiware_mcp.toolsets.models.model import Attribute, Model
from fiware_mcp.toolsets.models.schemas import unusable

# Each kind of fault, and what a finding says of its cases.
KINDS = {
    "unknown_name": "a name that is not in",
    "wrong_type": "another type of value than in",
    "not_in_enum": "a value that is not listed in",
    "invalid_value": "a value outside the range or format in",
    "missing_required": "no value, although it is required in",
    "wrong_kind": "another kind of attribute than in",
}
_REMEMBERED = 20_000


class Fault(NamedTuple):
    """One way in which an entity departs from a model.

    `problem` is the same for all values that are wrong in the same way. `value` is quoted and short.
    """

    kind: str
    attribute: str
    problem: str
    value: str = ""
    nearest: str = ""

    def as_json(self) -> Json:
        """Return the members that are not empty, without `kind`."""
        return {name: member for name, member in self._asdict().items() if member and name != "kind"}


class ValueValidator:
    """Checks entities against a model, and counts `hidden` names as present.

    Validating is slow and most values repeat, so it remembers its verdicts.
    """

    def __init__(self, model: Model, hidden: Iterable[str] = ()) -> None:
        self.model, self._hidden = model, frozenset(map(local_name, hidden))
        registry = model.documents.registry
        self._names = validator.Names(model.documents.root, registry=registry)
        self._values = validator.Values({}, registry=registry, format_checker=validator.FORMATS)
        self._of_names = lru_cache(_REMEMBERED)(self._judge_names)
        self._nearest = lru_cache(_REMEMBERED)(model.nearest)
        self._of_scalar = lru_cache(_REMEMBERED, typed=True)(self._judge_value)
        self._of_geometry: dict[tuple[str, str], list[Fault]] = {}
        self._last: tuple[Json | None, list[Fault]] = (None, [])

    def faults(self, entity: Json) -> list[Fault]:
        """Return where an entity departs from the model. The last answer is kept, since each check asks in turn."""
        if entity is not self._last[0]:
            self._last = (entity, self._judge(entity))
        return self._last[1]

    def _judge(self, entity: Json) -> list[Fault]:
        try:
            found = list(self._of_names(frozenset(entity)))
            for name, member in entity.items():
                if attribute := self.model.attribute(name):
                    found += (fault for each in instances(member) for fault in self._of_instance(name, attribute, each))
        except (UnknownType, re.error, TypeError, AttributeError, RecursionError) as error:
            reason = str(error).partition("\n")[0]
            raise unusable(f"The schema of {self.model.name} in NGSI_LD_MODELS is not valid: {reason}") from None
        return list(dict.fromkeys(found))

    def _judge_names(self, names: frozenset[str]) -> list[Fault]:
        unknown = sorted(name for name in names - ENTITY_MEMBERS if not self.model.attribute(name))
        found = [Fault("unknown_name", name, "is not in the model", "", self._nearest(name) or "") for name in unknown]
        present = dict.fromkeys({*names, *map(local_name, names), *self._hidden})
        for error in self._names.iter_errors(present):
            if error.validator == "required":
                found += (Fault("missing_required", name, "is required") for name in _missing(error))
            elif choices := dict.fromkeys(" and ".join(each) for each in map(_missing, error.context) if each):
                found.append(Fault("missing_required", " or ".join(choices), "is required"))
        return found

    def _of_instance(self, name: str, attribute: Attribute, instance: Json) -> Iterator[Fault]:
        kind, value = instance.get("type"), content(instance)
        if kind == "Property" and _could_be(attribute.kind, value):
            yield Fault("wrong_kind", name, f"is a Property, not a {attribute.kind}")
        if kind == "GeoProperty" and isinstance(value, dict):
            # Its coordinates were checked when it was written, so one of each type stands for all.
            if (key := (name, str(value.get("type")))) not in self._of_geometry:
                self._of_geometry[key] = [each._replace(value=key[1]) for each in self._judge_value(name, value)]
            yield from self._of_geometry[key]
            return
        if kind == "LanguageProperty" and isinstance(value, dict) and "object" not in attribute.types:
            values = list(value.values())
        elif kind == "VocabProperty":
            values = [local_name(str(each)) for each in as_list(value)]
        else:
            values = [targets(instance) if kind == "ListRelationship" else _untyped(value)]
        for each in values:
            yield from (self._judge_value if isinstance(each, dict | list) else self._of_scalar)(name, each)

    def _judge_value(self, name: str, value: Any) -> list[Fault]:
        attribute = self.model.attribute(name)
        assert attribute
        errors = list(self._values.evolve(schema=attribute.schema).iter_errors(value))
        mistyped = [error.path for error in errors if error.validator == "type"]
        return [_fault(name, error) for error in errors if error.validator == "type" or error.path not in mistyped]


def _could_be(kind: str | None, value: Any) -> bool:
    """Return whether a Property with this value could have the model's kind. Models also allow keys, not URIs."""
    if kind in RELATIONSHIP_KINDS:
        return bool(value) and all(map(is_uri, as_list(value)))
    return kind == "GeoProperty" and is_geometry(value)


def _untyped(value: Any) -> Any:
    """Return the value with every `{"@type": "DateTime", "@value": …}` as its text."""
    if isinstance(value, dict):
        return value["@value"] if "@value" in value else {name: _member(name, each) for name, each in value.items()}
    return [_untyped(each) for each in value] if isinstance(value, list) else value


def _member(name: str, value: Any) -> Any:
    """Return a member untyped, and without the brackets that Stellio and Scorpio put around `coordinates`.

    They do so even around an object, because the core context makes a list of any member of that name.
    """
    is_wrapped = name == "coordinates" and isinstance(value, list) and len(value) == 1 and isinstance(value[0], dict)
    return _untyped(value[0] if is_wrapped else value)


def _missing(error: Any) -> list[str]:
    return (
        [name for name in error.validator_value if name not in error.instance] if error.validator == "required" else []
    )


def _fault(name: str, error: Any) -> Fault:
    path = name + "".join(f"[{step}]" for step in error.absolute_path if isinstance(step, str))
    rule, value = error.validator_value, quoted(error.instance, 60)
    match error.validator:
        case "anyOf" | "oneOf" if error.context:
            return _of_alternatives(name, path, error)
        case "type":
            return Fault("wrong_type", path, f"has to be of type {' or '.join(as_list(rule))}", value)
        case "enum" | "const":
            return _unlisted(path, error.instance, rule if error.validator == "enum" else [rule])
        case "required":
            return Fault("missing_required", f"{path}[{_missing(error)[0]}]", "is required")
        case "format":
            return Fault("invalid_value", path, f"has to be an ISO {rule}", value)
    return Fault("invalid_value", path, f"breaks the rule {error.validator}: {quoted(rule, 80)}", value)


def _unlisted(path: str, value: Any, allowed: list[Any]) -> Fault:
    near = meant(value, (each for each in allowed if isinstance(each, str))) if isinstance(value, str) else None
    return Fault("not_in_enum", path, f"has to be one of {listed(allowed, 15, 40)}", quoted(value, 60), near or "")


def _of_alternatives(name: str, path: str, error: ValidationError) -> Fault:
    """Return the fault by the alternative that was probably meant: one of the value's own type, if there is any."""
    mistyped = {
        each.relative_schema_path[0]: each for each in error.context if each.validator == "type" and not each.path
    }
    if others := [each for each in error.context if each.relative_schema_path[0] not in mistyped]:
        if all(each.validator == "enum" and not each.path for each in others):
            return _unlisted(
                path, error.instance, [value for each in others for value in as_list(each.validator_value)]
            )
        return _fault(name, others[0])
    types = dict.fromkeys(each for wrong in mistyped.values() for each in as_list(wrong.validator_value))
    return Fault("wrong_type", path, f"has to be of type {' or '.join(types)}", quoted(error.instance, 60))
