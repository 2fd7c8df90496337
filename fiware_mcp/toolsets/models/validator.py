"""JSON Schema as it applies to what brokers return. The schemas describe key-values JSON, and JSON-LD is looser."""

from collections.abc import Callable, Iterator
from typing import Any

from jsonschema import Draft202012Validator, FormatChecker, ValidationError, validators

from fiware_mcp.ngsi import times

_STANDARD = Draft202012Validator.VALIDATORS
_Keyword = Callable[[Any, Any, Any, Any], Iterator[ValidationError]]
_extend: Callable[..., Any] = validators.extend
FORMATS = FormatChecker(formats=())


def _is_time(text: object) -> bool:
    """Accept days, times without a zone and intervals, which publishers use whichever format a model names."""
    if not isinstance(text, str):
        return True
    ends = [end for end in text.replace("T24:00", "T00:00").split("/", 1) if not end.startswith("P")]
    return bool(ends) and all(times.parse_datetime(end) or times.parse_datetime(f"{end}T00:00:00Z") for end in ends)


FORMATS.checks("date")(_is_time)
FORMATS.checks("date-time")(_is_time)


def _wants_array(schema: Any) -> bool:
    return bool(schema.get("type") == "array")


def _type(validator: Any, types: Any, instance: Any, schema: Any) -> Iterator[ValidationError]:
    """Check `type`, but let any value stand for an array, since JSON-LD writes an array of one without brackets."""
    if not _wants_array(schema):
        yield from _STANDARD["type"](validator, types, instance, schema)


def _on_array(keyword: str) -> _Keyword:
    def check(validator: Any, value: Any, instance: Any, schema: Any) -> Iterator[ValidationError]:
        items = [instance] if _wants_array(schema) and not isinstance(instance, list) else instance
        # Older drafts, which some models follow, list the schemas of a tuple in `items`.
        standard = _STANDARD["prefixItems" if isinstance(value, list) else keyword]
        for error in standard(validator, value, items, schema):
            if items is not instance and error.path:
                error.path.popleft()
            yield error

    return check


def _enum(validator: Any, values: Any, instance: Any, schema: Any) -> Iterator[ValidationError]:
    """Check `enum`, also where a model puts the values of an array's items on the array itself."""
    on_items = _wants_array(schema) and isinstance(instance, list) and instance not in values
    for each in instance if on_items else [instance]:
        yield from _STANDARD["enum"](validator, values, each, schema)


def _ignored(*_: Any) -> None:
    return None


# A value that may stand for an array fits more alternatives than the model's author had in mind, so oneOf is anyOf.
Values = _extend(
    Draft202012Validator,
    {"type": _type, "enum": _enum, "oneOf": _STANDARD["anyOf"]}
    | {keyword: _on_array(keyword) for keyword in ("items", "prefixItems", "minItems")},
)
# This judges only which attributes an entity has.
Names = _extend(Values, dict.fromkeys(("properties", "additionalProperties", "if", "not"), _ignored))
