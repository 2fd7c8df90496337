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

from fiware_mcp import faithful
from fiware_mcp.results import Failure, Hint, Json, Retry, invalid, shorten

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
    """The annotation, with pydantic's `Field` and validators in it, gives the schema and the checks."""

    annotation: Any
    default: Any = REQUIRED

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.annotation)

    @cached_property
    def schema(self) -> Json:
        schema = _flat(self.adapter.json_schema())
        if self.default is not REQUIRED and self.default:
            schema["default"] = self.default
        return schema

    def read(self, name: str, value: Any) -> Any:
        kind = self.schema["type"]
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
    """Hosts choke on `anyOf`, so an optional argument has its one plain type; null still means omitted."""
    choices = [choice for choice in schema.pop("anyOf", []) if choice != {"type": "null"}]
    flat = {**(choices[0] if choices else {}), **schema}
    for member in (flat, flat.get("items", {})):
        member.pop("additionalProperties", None)
    return flat


@cache
def _fields(group: type) -> dict[str, Argument]:
    """Cached, so that the tools that share a group build its schemas once."""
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
        required = [name for name, argument in self.arguments.items() if argument.default is REQUIRED]
        properties = {name: argument.schema for name, argument in self.arguments.items()}
        return {"type": "object", "properties": properties, **({"required": required} if required else {})}

    def decode(self, given: Json, max_bytes: int) -> Json:
        """The arguments as plain JSON: without nulls, and with lists and objects that came as text decoded."""
        try:
            decoded = {name: self._decode(name, value) for name, value in given.items()}
            size = len(faithful.dumps(decoded))
        except ValueError as error:
            raise invalid(f"An argument cannot be sent on: {error}.") from None
        except RecursionError:
            raise invalid(f"An argument is nested more than {faithful.MAX_DEPTH} levels deep.") from None
        if size > max_bytes:
            raise invalid(f"The arguments take {size:,} bytes; this tool accepts {max_bytes:,}.")
        return {name: value for name, value in decoded.items() if value is not None}

    def _decode(self, name: str, value: Any) -> Any:
        argument = self.arguments.get(name)
        if argument and argument.annotation is JsonText and not isinstance(value, str | None):
            return faithful.dumps(value).decode()
        if argument and isinstance(value, str) and argument.schema["type"] in ("array", "object"):
            try:
                return json.loads(value)
            except json.JSONDecodeError:
                return value
        return value

    def check(self, given: Json) -> Json:
        """The checked value of each argument that was given.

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
        """The function's keywords. Those that it does not declare stay in `values` for the decorator."""
        keywords = {}
        for name, group in self._parameters.items():
            if group:
                keywords[name] = group(**{field: values[field] for field in _fields(group) if field in values})
            elif name in values:
                keywords[name] = values[name]
        return keywords

    def _unknown(self, unknown: list[str], given: Json) -> Failure:
        """The SDK would drop these, and a misspelt filter would then widen the query."""
        from difflib import get_close_matches

        message = (
            f"Unknown argument: {shorten(', '.join(unknown), 120)}. "
            f"This tool takes: {', '.join(self.arguments) or 'no arguments'}."
        )
        free = {name.lower(): name for name in self.arguments if name not in given}
        near = get_close_matches(unknown[0][:40].lower(), free, n=1, cutoff=0.75) if len(unknown) == 1 else []
        if not near:
            return invalid(message)
        meant = free[near[0]]
        retry = Retry({unknown[0]: None, meant: given[unknown[0]]})
        return invalid(message, Hint("unknown_argument", f"The nearest argument is {meant}.", retry))
