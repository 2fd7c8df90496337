"""A tool's flat arguments: their schema, and the checks made before the tool runs."""

import dataclasses
import inspect
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, Any, get_type_hints

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import Field, TypeAdapter, ValidationError

from fiware_mcp import strict_json
from fiware_mcp.results import Failure, Hint, Json, Retry, compact, invalid, shorten

REQUIRED = inspect.Parameter.empty
MAX_TEXT = 10_000
# Any JSON value. A flat schema needs one type, so it is declared as text, and a value of another type becomes its text.
JsonText = Annotated[str, Field(description='Plain text, or JSON such as 50, true or {"level":50}')]
_PYTHON_TYPES: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "array": (list,),
    "object": (dict,),
}


@dataclass(frozen=True)
class Argument:
    """One argument of a tool. The annotation, with pydantic's `Field` and validators, gives schema and checks."""

    annotation: Any
    default: Any = REQUIRED

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        """Return the pydantic validator of the annotation."""
        return TypeAdapter(self.annotation)

    @cached_property
    def _exact_schema(self) -> Json:
        return _flat(self.adapter.json_schema())

    @property
    def kind(self) -> str:
        """Return the JSON type of the value that the tool gets."""
        return str(self._exact_schema["type"])

    @property
    def is_declared_as_text(self) -> bool:
        """Return whether this is an array of items without one type, such as coordinates. Providers refuse those."""
        return self.kind == "array" and "type" not in self._exact_schema["items"]

    @cached_property
    def schema(self) -> Json:
        """Return the argument's JSON Schema, in the form that every provider and bridge takes."""
        schema = dict(self._exact_schema)
        if self.is_declared_as_text:
            schema = {"type": "string", "description": schema["description"]}
        if self.default is not REQUIRED and self.default:
            schema["default"] = self.default
        return schema

    def read(self, name: str, value: Any) -> Any:
        """Return the validated value. Raise `ToolError` for a wrong JSON type, and `Failure` for a bad value."""
        kind = self.kind
        if kind == "integer" and isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) not in _PYTHON_TYPES[kind]:
            raise ToolError(f"The argument {name} must be a JSON {kind}.")
        if isinstance(value, str) and len(value) > MAX_TEXT:
            raise invalid(f"{name} is longer than {MAX_TEXT:,} characters.")
        if isinstance(value, str) and not value.strip():
            raise invalid(f"{name} is empty. Give it a value, or leave it out.")
        try:
            return self.adapter.validate_python(value, strict=True)
        except ValidationError as error:
            first = error.errors()[0]
            where = name + "".join(f"[{shorten(str(step), 40)}]" for step in first["loc"])
            message = f"{where}: {first['msg'].removeprefix('Value error, ')}."
            if first["type"].endswith("_type"):
                raise ToolError(message) from None
            raise invalid(message) from None


def _flat(schema: Json) -> Json:
    """Return the schema with one plain type, since hosts choke on `anyOf`. Null still means omitted."""
    choices = [choice for choice in schema.pop("anyOf", []) if choice != {"type": "null"}]
    flat = {**(choices[0] if choices else {}), **schema}
    if "items" in flat:
        flat["items"] = _flat(flat["items"])
    if "properties" in flat:
        flat["properties"] = {name: _flat(member) for name, member in flat["properties"].items()}
        flat.pop("additionalProperties", None)  # Without properties it stays, or the object is taken to be empty.
    return flat


@cache
def _fields(group: type) -> dict[str, Argument]:
    """Return a dataclass's fields as arguments, cached so that the tools that share it build its schemas once."""
    hints = get_type_hints(group, include_extras=True)
    return {
        field.name: Argument(hints[field.name], REQUIRED if field.default is dataclasses.MISSING else field.default)
        for field in dataclasses.fields(group)
    }


class Signature:
    """A function's parameters after the first. One that is a dataclass is spread into its fields."""

    def __init__(self, function: Callable[..., Any], extra: Mapping[str, Argument]) -> None:
        self.arguments: dict[str, Argument] = {}
        self._parameters: dict[str, type | None] = {}
        for name, parameter in list(inspect.signature(function).parameters.items())[1:]:
            annotation = parameter.annotation
            group = annotation if isinstance(annotation, type) and dataclasses.is_dataclass(annotation) else None
            self._parameters[name] = group
            self.arguments |= _fields(group) if group else {name: Argument(annotation, parameter.default)}
        self.arguments |= extra

    @property
    def schema(self) -> Json:
        """Return the tool's input schema."""
        required = [name for name, argument in self.arguments.items() if argument.default is REQUIRED]
        properties = {name: argument.schema for name, argument in self.arguments.items()}
        return {"type": "object", "properties": properties, **({"required": required} if required else {})}

    def decode(self, given: Json, max_bytes: int) -> Json:
        """Return the arguments without nulls, and with lists and objects that came as text decoded.

        It raises a `Failure` if they are not strict JSON, or take more than `max_bytes`.
        """
        try:
            decoded = {name: self._decode(name, value) for name, value in given.items()}
            size = len(strict_json.dumps(decoded))
        except ValueError as error:
            raise invalid(f"An argument cannot be sent on: {error}.") from None
        except RecursionError:
            raise invalid(f"An argument is nested more than {strict_json.MAX_DEPTH} levels deep.") from None
        if size > max_bytes:
            raise invalid(f"The arguments take {size:,} bytes; this tool accepts {max_bytes:,}.")
        return {name: value for name, value in decoded.items() if value is not None}

    def _decode(self, name: str, value: Any) -> Any:
        argument = self.arguments.get(name)
        if argument and argument.annotation is JsonText and not isinstance(value, str | None):
            return strict_json.dumps(value).decode()
        if argument and isinstance(value, str) and argument.kind in ("array", "object"):
            is_bare = argument.is_declared_as_text and not value.lstrip().startswith("[")
            try:
                return json.loads(f"[{value}]" if is_bare else value)
            except json.JSONDecodeError:
                return value
        return value

    def encode(self, given: Json) -> Json:
        """Return decoded arguments as the schema declares them, so that a host that checks them lets them pass."""
        as_text = {name for name, argument in self.arguments.items() if argument.is_declared_as_text}
        return {
            name: compact(each) if name in as_text and isinstance(each, list) else each for name, each in given.items()
        }

    def check(self, given: Json) -> Json:
        """Return the checked value of each argument that was given.

        Raises:
            ToolError: for a missing argument or one of the wrong JSON type.
            Failure: for an unknown argument or a bad value.
        """
        if unknown := [name for name in given if name not in self.arguments]:
            raise self._unknown(unknown, given)
        for name, argument in self.arguments.items():
            if argument.default is REQUIRED and name not in given:
                raise ToolError(f"The argument {name} is required.")
        return {name: self.arguments[name].read(name, value) for name, value in given.items()}

    def bind(self, values: Json) -> Json:
        """Return the function's keyword arguments, with dataclasses built from their fields' values.

        Values that the function does not declare are left for the decorator.
        """
        keywords = {}
        for name, group in self._parameters.items():
            if group:
                keywords[name] = group(**{field: values[field] for field in _fields(group) if field in values})
            elif name in values:
                keywords[name] = values[name]
        return keywords

    def _unknown(self, unknown: list[str], given: Json) -> Failure:
        """Return the failure for unknown arguments. The SDK would drop them, and so widen a misspelt query."""
        from fiware_mcp.ngsi.near_names import misspelt

        message = (
            f"Unknown argument: {shorten(', '.join(unknown), 120)}. "
            f"This tool takes: {', '.join(self.arguments) or 'no arguments'}."
        )
        free = {name.lower(): name for name in self.arguments if name not in given}
        near = misspelt(unknown[0][:40].lower(), free) if len(unknown) == 1 else None
        if not near:
            return invalid(message)
        meant = free[near]
        retry = Retry({unknown[0]: None, meant: given[unknown[0]]})
        return invalid(message, Hint("unknown_argument", f"The nearest argument is {meant}.", retry))
