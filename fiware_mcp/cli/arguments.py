"""The words after a tool's name, as its arguments."""

import sys
from collections.abc import Sequence
from typing import Any

from fiware_mcp import strict_json
from fiware_mcp.cli.terminal import CommandError
from fiware_mcp.results import Json, shorten

_EXPECTED = {
    "integer": ((int,), "a whole number"),
    "number": ((int, float), "a number"),
    "boolean": ((bool,), "true or false"),
    "object": ((dict,), "a JSON object"),
    "array": ((list,), "a JSON array"),
}


def with_stdin(words: Sequence[str]) -> list[str]:
    """Return the words with the text on stdin in the place of `-`."""
    try:
        return [sys.stdin.buffer.read().decode("utf-8-sig") if word == "-" else word for word in words]
    except UnicodeDecodeError:
        raise CommandError("The text on stdin must be UTF-8.") from None


def read_arguments(words: Sequence[str], schema: Json) -> Json:
    """Return a tool's arguments from JSON objects and `key=value` pairs, whose values take the schema's types."""
    arguments: Json = {}
    for word in words:
        if word.lstrip().startswith("{"):
            given = _json("The arguments", word, "object")
        else:
            name, equals, value = word.partition("=")
            if not equals or not name:
                raise CommandError(
                    f"{shorten(word)!r} is neither key=value nor a JSON object. Quote a value that has spaces."
                )
            given = {name: _typed(name, value, schema.get("properties", {}).get(name, {}))}
        if twice := sorted(given.keys() & arguments.keys()):
            raise CommandError(f"{twice[0]} is given twice. Write a list as {twice[0]}=a,b.")
        arguments |= given
    return arguments


def _typed(name: str, value: str, schema: Json) -> Any:
    """Return a value in its schema's type. What the schema does not know stays text, for the server to judge."""
    kind = str(schema.get("type"))
    if kind == "array" and not value.lstrip().startswith("["):
        if schema.get("items", {}).get("type") == "string":
            return [item.strip() for item in value.split(",")] if value else []
        value = f"[{value}]"
    return _json(name, value.lower() if kind == "boolean" else value, kind) if kind in _EXPECTED else value


def _json(name: str, source: str, kind: str) -> Any:
    types, described = _EXPECTED[kind]
    try:
        value = strict_json.loads(source.encode())
    except ValueError as error:
        reason = f": {error}" if kind in ("object", "array") else ""
        raise CommandError(f"{name} must be {described}{reason}.") from None
    if type(value) not in types:
        raise CommandError(f"{name} must be {described}.")
    return value
