"""The `definitions` command, which drafts them from a broker's data, and doctor's check of those that are written."""

import json
import math
import re
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import Annotated

import typer
from mcp import Client

from fiware_mcp.broker import discovery, query
from fiware_mcp.broker.history.quantities import full_turn, is_metered
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.cli.app import Config, ConnectionName, Demo, Url, command
from fiware_mcp.cli.client import ServerChoice, call_tool
from fiware_mcp.cli.terminal import CommandError
from fiware_mcp.ngsi.definitions import plain, range_in
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.q.syntax import Literal, render_literal
from fiware_mcp.ngsi.units import used_by
from fiware_mcp.results import Json

_HEADER = """\
# A draft from the broker's data. Edit it, and put it into the file that NGSI_LD_CONFIG names.
# A line that begins with # is a guess: check it, and remove the # to use it."""
_MOST_VALUES = 8


@command("definitions")
async def draft(
    types: Annotated[list[str] | None, typer.Argument(metavar="[TYPE]...")] = None,
    out: Annotated[Path | None, typer.Option("--out", metavar="FILE", help="A new file; default: print it.")] = None,
    demo: Demo = False,
    url: Url = None,
    config: Config = None,
    connection: ConnectionName = None,
) -> None:
    """Print or save a file with a table for each attribute, and guesses at terms, ranges and kinds."""
    place, lines = {"connection": connection} if connection else {}, [_HEADER]
    async with ServerChoice(demo, url, config).with_settings(max_result_bytes=100_000_000).connect() as client:
        types, offset = types or [], None if types else 0
        while offset is not None:
            page = await _answer(client, "get_types", limit=100, offset=offset, **place)
            types, offset = types + [each["typeName"] for each in page["data"]], page["pagination"]["next_offset"]
        for name in types:
            profile = (await _answer(client, "get_attributes", entity_type=name, sample_limit=0, **place))["data"]
            lines += _of_type(name, (profile["profile"] or {}).get("attributes", {}))
    text = "\n".join(lines) + "\n"
    if out is None:
        print(text, end="")
        return
    try:
        with out.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise CommandError(f"{out} was not written: {error.strerror}.") from None


async def _answer(client: Client, tool: str, **arguments: object) -> Json:
    body: Json = (await call_tool(client, tool, arguments)).structured_content
    if not body["ok"]:
        raise CommandError(body["error"]["message"])
    return body


def _of_type(type: str, profiled: Json) -> Iterator[str]:
    yield f"\n# {'-' * 20} {_text(type)}"
    yield from _term(local_name(type), type, None)
    for name, each in profiled.items():
        values = [value for value, _ in each.get("values", ()) if isinstance(value, str | bool)]
        is_category = 1 < len(values) <= _MOST_VALUES and "distinct" not in each and len(values) < each["count"] / 2
        yield f"\n[attributes.{_key(type)}.{_key(name)}]"
        yield f"description = {_text(each['description'])}" if "description" in each else '# description = ""'
        unit = max(units := each.get("units", {}), key=units.get, default="none")
        if seen := each.get("range") or each.get("ranges", {}).get(unit):
            yield from _of_numbers(name, None if unit == "none" else unit, seen["min"], seen["max"], "observed" in each)
        if is_category and each["kind"] != "Relationship" and each["q"]:
            q = f"{each['q']}=={','.join(render_literal(Literal.of(value)) for value in values)}"
            yield from _term(f"{local_name(type)} {name}", type, q)


def _of_numbers(name: str, unit: str | None, low: float, high: float, is_observed: bool) -> Iterator[str]:
    turn = full_turn(name, unit)
    top = turn or (1 if high <= 1 and unit in (None, "P1") else 100 if unit == "P1" else math.inf)
    yield f"# range = [{0 if low >= 0 else '-inf'}, {top:g}]  # Now {low} to {high}"
    yield from [f"# unit = {_text(unit)}"] if unit else []
    if is_observed:
        yield f'# kind = "{"angle" if turn else "counter" if is_metered(unit) else "level"}"'


def _term(name: str, type: str, q: str | None) -> Iterator[str]:
    key = re.sub(r"[\W_]+", "_", plain(name))[:40]
    yield f'\n# [terms.{_key(key)}]\n# description = ""\n# synonyms = []\n# type = {_text(type)}'
    yield from [f"# q = {_text(q)}  # Keep the values that the term means."] if q else []


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _text(name)


def _text(text: str) -> str:
    """Return a TOML string on one line, in which stored text can be nothing else."""
    if '"' in text and "'" not in text and text.isprintable():
        return f"'{text}'"
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


async def unmatched(broker: BrokerSession) -> AsyncIterator[str]:
    """Yield the key of each term that no entity meets, and of each attribute or range's unit that its type lacks."""
    definitions = broker.connection.definitions
    for name, term in definitions.terms.items():
        if not (await query.collect(broker, definitions.filter_of(term), attrs=(), most=1)).data:
            yield f"terms.{name}"
    listed = (await discovery.types(broker)).data if definitions.attributes else []
    pairs = ((each["typeName"], name) for each in listed for name in each["attributeNames"])
    stored = {(local_name(type), local_name(name)): (type, name) for type, name in pairs}
    for type, some in definitions.attributes.items():
        for name, defined in some.items():
            if not (found := stored.get((local_name(type), local_name(name)))):
                yield f"attributes.{type}.{name}"
            elif defined.range and defined.unit:
                sample = await query.collect(broker, Filter.of_type(found[0]), attrs=found[1:], most=100)
                if (codes := used_by(sample.data)) and not any(range_in(defined, code) for code in codes):
                    yield f"attributes.{type}.{name}.unit"
