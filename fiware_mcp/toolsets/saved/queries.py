"""The operator's saved queries, as typed tools."""

import inspect
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import Annotated, Any, Literal

from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import InputRequiredResult
from pydantic import AfterValidator, Field

from fiware_mcp.config import Settings, SettingsError
from fiware_mcp.config.queries import Parameter, SavedQuery
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.q import parser
from fiware_mcp.ngsi.q.syntax import render
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.registry.arguments import REQUIRED, Argument, Signature
from fiware_mcp.registry.common import Offset
from fiware_mcp.registry.tool import Call, Declaration, Effect
from fiware_mcp.results import Failure, Hint, Json, Result, Retry, invalid, is_complete
from fiware_mcp.toolsets.saved.hints import inside_filter
from fiware_mcp.toolsets.views.caveats import SCREEN

_PLACEHOLDER = re.compile(r"\$([A-Za-z]\w*)", re.ASCII)
# Text in these is a value. In any other argument it is syntax or a name, so a parameter there needs `choices`.
_TEXT_VALUES = ("id", "entity_id", "search", "observed_before", "observed_after", "start", "end", "period")
_SAMPLES = {"string": "urn:a:b", "strings": ["urn:a:b"], "boolean": True, "point": [0, 0], "time": "-1h"}


def declare_all(settings: Settings, tools: Mapping[str, Declaration]) -> Iterator[Declaration]:
    """Yield a tool declaration for each saved query in the configuration file.

    A query that could not run raises a `SettingsError`, so that no caller is the first to find out.
    """
    for name, query in settings.file.queries.items() if settings.file else ():
        try:
            yield _declare(name, query, settings, tools)
        except (Failure, ToolError, ValueError) as error:
            raise SettingsError(" ".join(f"{settings.config}: queries.{name}: {error}".split())) from None


def _declare(name: str, query: SavedQuery, settings: Settings, tools: Mapping[str, Declaration]) -> Declaration:
    if name in tools:
        raise ValueError("a built-in tool has that name")
    target = tools.get(query.tool)
    if target is None or target.effect is not Effect.READ:
        raise ValueError("tool must be one that reads, such as query_entities, aggregate_entities or get_history")
    if query.connection not in (None, *settings.connections):
        raise ValueError(f"connection must be one of {', '.join(settings.connections)}")
    for each, connection in settings.connections.items():
        if query.connection in (None, each) and query.context_url not in (None, *connection.contexts):
            raise ValueError(f"context_url is not an allowed context of the connection {each}")
    template = _Template(query, target)
    template.try_out()

    async def run(call: Call, /, **given: Any) -> Result | InputRequiredResult:
        arguments, parameters = template.fill(given), template.sql_parameters(given)
        broker = call.broker.with_context(query.context_url) if query.context_url else call.broker
        place = {"connection": query.connection if len(settings.connections) > 1 else None}
        whole = arguments | {key: value for key, value in (place | {"context_url": query.context_url}).items() if value}
        hints: list[Hint] = []
        others = (each.declaration for each in call.runtime.tools.values() if not each.declaration.by_operator)
        is_boundary = all(each.effect is not Effect.READ for each in others)
        screen = partial(inside_filter, is_statement="sql" in arguments) if is_boundary else SCREEN.get()
        # A map or a chart draws its caveats before it returns.
        unscreened = SCREEN.set(screen)
        try:
            result = await target.function(
                replace(call, arguments=arguments, broker=broker, parameters=parameters), **template.keywords(arguments)
            )
            hints = result.hints if isinstance(result, Result) else []
            if is_boundary and isinstance(result, Result) and is_complete(result.coverage):
                result.coverage = None  # It counts the whole type.
            return result
        except Failure as failure:
            hints = failure.result.hints
            raise
        finally:
            SCREEN.reset(unscreened)
            for found in (hints, broker.hints):
                found[:] = [_redirect_retry(hint, target.name, whole, bool(parameters)) for hint in screen(found)]

    keyword = inspect.Parameter.KEYWORD_ONLY
    run.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [inspect.Parameter("call", inspect.Parameter.POSITIONAL_ONLY)]
        + [
            inspect.Parameter(key, keyword, default=each.default, annotation=each.annotation)
            for key, each in template.inputs.items()
        ]
    )
    description = " ".join(query.description.split())
    return Declaration(
        run, name, description, Effect.READ, False, meta=target.meta, connection=query.connection, by_operator=True
    )


def _redirect_retry(hint: Hint, tool: str, arguments: Json, binds: bool = False) -> Hint:
    """Return the hint with its retry aimed at the general tool, if the retry changes more than the page."""
    if hint.retry is None or (hint.retry.tool is None and hint.retry.arguments.keys() <= {"offset"}):
        return hint
    if binds and not hint.retry.tool:  # The general tool takes no values for a statement's parameters.
        return replace(hint, retry=None)
    kept = {
        key: value for key, value in arguments.items() if not hint.retry.tool or key in ("connection", "context_url")
    }
    return replace(hint, retry=Retry(kept | hint.retry.arguments, hint.retry.tool or tool))


class _Template:
    """The arguments of the general tool, with places for the parameters."""

    def __init__(self, query: SavedQuery, target: Declaration) -> None:
        self._parameters, self._arguments = query.parameters, dict(query.arguments)
        self._signature, self._max_bytes = Signature(target.function, {}), target.max_bytes
        self._q = parser.parse(str(self._arguments.pop("q")), placeholders=True) if "q" in self._arguments else None
        self._sql = self._arguments.pop("sql", None)
        self._in_sql = _parameters_of(str(self._sql)) if self._sql else set()
        self.inputs = {name: _argument(name, parameter) for name, parameter in query.parameters.items()}
        if "offset" in self._signature.arguments and "offset" not in self._arguments:
            self.inputs["offset"] = Argument(Offset, 0)
        used = self._in_sql | (parser.placeholders_of(self._q) if self._q else set())
        for key, value in self._arguments.items():
            used.update(self._checked_placeholders(key, value))
        if undeclared := sorted(used - query.parameters.keys()):
            raise ValueError(f"${undeclared[0]} has no type: declare it under parameters")
        if unused := sorted(query.parameters.keys() - used):
            raise ValueError(f"the parameter {unused[0]} is not used, so it would filter nothing")

    def fill(self, given: Json) -> Json:
        """Return the general tool's arguments, with the given values or the defaults in place of the parameters."""
        values = self._values(given)
        arguments = {key: _filled(value, values) for key, value in self._arguments.items()}
        if self._sql:
            arguments["sql"] = self._sql
        if self._q:
            arguments["q"] = render(parser.bind(self._q, values))
        return arguments | ({"offset": given["offset"]} if "offset" in given else {})

    def sql_parameters(self, given: Json) -> Json:
        """Return the values for the statement's parameters. DuckDB binds them, so none is ever part of its text."""
        values = self._values(given)
        return {name: _for_sql(self._parameters[name], values[name]) for name in self._in_sql}

    def _values(self, given: Json) -> Json:
        return {name: each.read(name, each.default) for name, each in self.inputs.items() if name not in given} | given

    def keywords(self, arguments: Json) -> Json:
        """Validate the arguments, and return them as the keywords of the general tool's function."""
        return self._signature.bind(self._signature.check(self._signature.decode(arguments, self._max_bytes)))

    def try_out(self) -> None:
        """Fill in sample values, and raise if the general tool would refuse the resulting arguments."""
        required = [name for name, each in self.inputs.items() if each.default is REQUIRED]
        samples = {name: self.inputs[name].read(name, _sample(self._parameters[name])) for name in required}
        for value in self.keywords(self.fill(samples)).values():
            if isinstance(value, Selection):
                replace(value, terms=None).parse()

    def _checked_placeholders(self, key: str, value: Any) -> Iterator[str]:
        if isinstance(value, list):
            for item in value:
                yield from self._checked_placeholders(key, item)
        for name in _PLACEHOLDER.findall(value) if isinstance(value, str) else ():
            yield name
            if (parameter := self._parameters.get(name)) is None:
                continue
            if value != f"${name}" and parameter.type not in ("number", "integer"):
                raise ValueError(f'{key}: only a number can be part of a text; write "${name}" alone')
            if parameter.type in ("string", "strings") and not parameter.choices and key not in _TEXT_VALUES:
                raise ValueError(f"{key}: free text could alter the query; give the parameter {name} choices")


def _parameters_of(sql: str) -> set[str]:
    """Return the names of the parameters in the operator's statement, which is parsed and not run.

    Only a server with a saved statement loads DuckDB as it starts.
    """
    from fiware_mcp.toolsets.sql.worker import tree

    try:
        return set(tree.parameters(tree.parse_alone(sql)))
    except tree.Refused as refused:
        raise ValueError(f"sql: {refused}") from None


def _for_sql(parameter: Parameter, value: Any) -> Any:
    if parameter.type == "point":
        if abs(value[0]) > 180 or abs(value[1]) > 90:
            raise invalid(f"{value} is not [longitude, latitude].")
        return f"POINT({value[0]:.9f} {value[1]:.9f})"
    return times.parse_datetime(value) if parameter.type == "time" else value


def _filled(value: Any, values: Json) -> Any:
    if isinstance(value, list):
        return [_filled(item, values) for item in value]
    if not isinstance(value, str):
        return value
    if whole := _PLACEHOLDER.fullmatch(value):
        return values[whole[1]]
    return _PLACEHOLDER.sub(lambda place: format(Decimal(str(values[place[1]])), "f"), value)


def _argument(name: str, parameter: Parameter) -> Argument:
    text: Any = Literal[tuple(parameter.choices)] if parameter.choices else str
    moment = AfterValidator(lambda given: times.format_time(times.parse_moment(given, name)))
    bounds, whole = Field(ge=parameter.minimum, le=parameter.maximum), AfterValidator(_whole_as_int)
    annotation, form = {
        "string": (text, None),
        "strings": (Annotated[list[text], Field(min_length=1, max_length=100)], None),
        "number": (Annotated[float, bounds, whole], None),
        "integer": (Annotated[int, bounds, whole], None),
        "boolean": (bool, None),
        "point": (Annotated[list[float], Field(min_length=2, max_length=2)], "[longitude, latitude]"),
        "time": (Annotated[str, moment], "ISO time, or relative: -24h"),
    }[parameter.type]
    if description := "; ".join(filter(None, [parameter.description, form])):
        annotation = Annotated[annotation, Field(description=description)]
    return Argument(annotation, REQUIRED if parameter.default is None else parameter.default)


def _whole_as_int(number: float) -> float:
    """Return a whole number as an int, so that it also fits where an integer is needed."""
    if abs(number) > 2**53:
        raise ValueError("is too large")
    return int(number) if number == int(number) else number


def _sample(parameter: Parameter) -> Any:
    if parameter.choices:
        return parameter.choices[0] if parameter.type == "string" else parameter.choices[:1]
    low, high = parameter.minimum, parameter.maximum
    number = 1 if low is None else max(low, 1)
    return _SAMPLES.get(parameter.type, number if high is None else min(number, high))
