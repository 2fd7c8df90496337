"""The TOML file of named connections, saved queries, channels and definitions (docs/deployment.md)."""

import json
import logging
import os
import re
import tomllib
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, Field, ValidationError

from fiware_mcp.config.channels import Channel
from fiware_mcp.config.connection import CREDENTIAL_HEADER, ConnectionSettings
from fiware_mcp.config.definitions import AttributeDefinition, TermDefinition
from fiware_mcp.config.fields import PREFIX, BaseUrl, SettingsError, first_problem
from fiware_mcp.config.network import FILES
from fiware_mcp.config.queries import SavedQuery

logger = logging.getLogger(__name__)
Model = TypeVar("Model", bound=BaseModel)

# Limits, guards and the way to the network pass from the environment to a named connection. Addresses,
# credentials and permissions do not: they were meant for another broker.
INHERITED = (
    *("timeout", "scan_timeout", "max_scan", "max_response_bytes", "max_concurrent_requests", "max_readings"),
    *("ca_file", "proxy_url", "no_proxy"),
    *("readable_types", "readable_rows", "hidden_attributes", "writable_types"),
    *("exact", "confirm_with", "confirm_writes"),
)
# By section, the pattern for the names of its tables, and the same in words.
_ANY_NAME = (r"[A-Za-z0-9_-]{1,40}", "40 letters, digits, _ or -")
_NAME_RULES = {
    "connections": _ANY_NAME,
    "queries": (r"[a-z][a-z0-9_]{0,23}", "24 of a-z, 0-9 and _"),
    "channels": _ANY_NAME,
    # \w lacks the marks that many scripts are written with, and accents that were saved apart from their letter.
    "terms": (r"([\w-]|[^\w\s\0-\x7f]){1,40}", "40 letters, digits, _ or -"),
    "attributes": (r"\S{1,2000}", "2,000 characters without a space"),
}


class NamedConnection(ConnectionSettings):
    """The settings of a connection that the file defines."""

    broker_url: BaseUrl
    description: str | None = Field(default=None, max_length=200)
    _table: str = ""
    _error: Callable[[Sequence[str], str], SettingsError]

    def error(self, keys: Sequence[str], reason: str) -> SettingsError:
        """Return the error for one of its settings, with its line in the file."""
        return self._error([*self._table.split("."), *keys], reason)

    def reworded(self, message: str) -> str:
        """Return a message with each `NGSI_LD_*` variable of a connection replaced by its key in the file."""

        def in_file(variable: re.Match[str]) -> str:
            key = variable[1].lower()
            if key in ("headers", "history_url"):
                return f"the variable that {key}_env names under [{self._table}]"
            if key not in ConnectionSettings.model_fields and key != "oauth_*":
                return variable[0]
            return f"{key}{' = true' if variable[2] else ''} under [{self._table}]"

        return re.sub(rf"{PREFIX}([A-Z_]+\*?)(=true|='.*?')?", in_file, message)


class ConfigFile:
    """The checked contents of the file, each by its name. Its connections inherit from `environment`.

    Raises:
        SettingsError: with the line and the key of the first mistake.
    """

    def __init__(self, path: Path, environment: ConnectionSettings) -> None:
        self._path = path
        try:
            self._text = path.expanduser().read_text(encoding="utf-8-sig")
            # A date without quotes becomes its text, as which every argument takes a time.
            self._document = json.loads(json.dumps(tomllib.loads(self._text), default=lambda time: time.isoformat()))
        except OSError as error:
            raise SettingsError(f"{path}: cannot be read ({error.strerror})") from None
        except UnicodeDecodeError:
            raise SettingsError(f"{path}: must be saved as UTF-8") from None
        except tomllib.TOMLDecodeError as error:
            raise SettingsError(f"{path}: {error}") from None
        if unknown := sorted(self._document.keys() - _NAME_RULES.keys()):
            known = "[connections.NAME], [queries.NAME], [channels.NAME], [terms.NAME] and [attributes.TYPE.NAME]"
            raise self.error(unknown[:1], f"{unknown[0]!r} is not known: the file holds {known}")
        inherited = _inherited(environment)
        self.connections: dict[str, ConnectionSettings] = {
            keys[1]: self._connection(keys, table, inherited) for keys, table in self._tables("connections")
        }
        self.queries = {keys[1]: self._checked(SavedQuery, keys, table) for keys, table in self._tables("queries")}
        self.channels = {keys[1]: self._channel(keys, table) for keys, table in self._tables("channels")}
        self.terms = {keys[1]: self._checked(TermDefinition, keys, table) for keys, table in self._tables("terms")}
        # By type and name.
        self.attributes = {
            keys[1]: {name: self._checked(AttributeDefinition, [*keys, name], table) for name, table in tables.items()}
            for keys, tables in self._tables("attributes")
        }
        changed = environment.model_dump(include=set(ConnectionSettings.model_fields), exclude_defaults=True)
        unused = changed.keys() - inherited.keys() - set(FILES)  # The issuer and the channels still use those.
        if self.connections and unused:
            names = ", ".join(PREFIX + name.upper() for name in sorted(unused))
            logger.warning("The connections in %s do not inherit %s: set them in the file.", path, names)

    def error(self, keys: Sequence[str], reason: str) -> SettingsError:
        """Return the error for what these keys lead to, with its line."""
        return SettingsError(" ".join(f"{self._path}, line {self._line(keys)}: {'.'.join(keys)}: {reason}".split()))

    def _line(self, keys: Sequence[str]) -> int:
        """Return the line that begins to set the last of the keys that the file has. tomllib keeps no positions."""
        lines = self._text.split("\n")

        def depth_at(number: int) -> int:
            """Return how many of the keys are set by the end of the statement in this line."""
            for end in range(number, len(lines) + 1):
                with suppress(tomllib.TOMLDecodeError):  # A value goes on in the next line.
                    return _depth(tomllib.loads("\n".join(lines[:end])), keys)
            raise AssertionError("The whole file has been read before.")

        # Only a line with that key is tried, unless escapes spell it.
        deepest = depth_at(len(lines))
        numbers = [number for number, line in enumerate(lines, 1) if keys[deepest - 1] in line or "\\" in line]
        return numbers[bisect_left(numbers, deepest, hi=len(numbers) - 1, key=depth_at)]

    def _tables(self, section: str) -> Iterator[tuple[list[str], dict[str, Any]]]:
        """Yield the keys that lead to each table of a section, and that table."""
        (pattern, rule), tables = _NAME_RULES[section], self._document.get(section, {})
        if not isinstance(tables, dict):
            raise self.error([section], f"each needs a table of its own, [{section}.NAME]")
        for name, table in tables.items():
            if not isinstance(table, dict):
                raise self.error([section, name], f"needs a table of its own, [{section}.NAME]")
            if not re.fullmatch(pattern, name):
                raise self.error([section, name], f"is not a usable name; use up to {rule}")
            yield [section, name], table

    def _checked(self, model: type[Model], keys: list[str], table: Any) -> Model:
        if not isinstance(table, dict):
            raise self.error(keys, "needs a table of its own, [attributes.TYPE.NAME]")
        try:
            return model.model_validate(table)
        except ValidationError as error:
            steps, reason = first_problem(error)
            raise self.error([*keys, *steps], re.sub(rf"{PREFIX}(\w+)", lambda name: name[1].lower(), reason)) from None

    def _connection(self, keys: list[str], table: dict[str, Any], inherited: dict[str, Any]) -> NamedConnection:
        if "@" in str(table.get("proxy_url", "")):
            raise self.error([*keys, "proxy_url"], "holds a credential; name a variable in proxy_url_env instead")
        for key in ("oauth_client_secret", "history_url", "proxy_url"):
            if key in table and key != "proxy_url":
                raise self.error([*keys, key], f"name a variable in {key}_env instead")
            if f"{key}_env" in table:
                table[key] = self._pop_secret(keys, table, f"{key}_env")
        headers = table.get("headers", {})
        if not isinstance(headers, dict) or any(map(CREDENTIAL_HEADER.search, headers)):
            raise self.error([*keys, "headers"], "must be a table without credentials; name a variable in headers_env")
        if "headers_env" in table:
            secret = self._checked(ConnectionSettings, keys, {"headers": self._pop_secret(keys, table, "headers_env")})
            table["headers"] = headers | secret.headers
        folder = self._path.expanduser().parent
        table |= {key: folder / table[key] for key in FILES if isinstance(table.get(key), str)}
        connection = self._checked(NamedConnection, keys, inherited | table)
        connection._table, connection._error = ".".join(keys), self.error
        return connection

    def _channel(self, keys: list[str], table: dict[str, Any]) -> Channel:
        if "url" in table or "url_env" not in table:
            raise self.error(keys, "put its Apprise URL in an environment variable, and name that in url_env")
        table["url"] = self._pop_secret(keys, table, "url_env").strip()
        return self._checked(Channel, keys, table)

    def _pop_secret(self, keys: list[str], table: dict[str, Any], key: str) -> str:
        """Remove a key from a table, and return the value of the environment variable that it names.

        The error leaves the name out, since the secret itself may have been typed there.
        """
        if value := os.environ.get(str(table.pop(key))):
            return value
        raise self.error([*keys, key], "must name an environment variable that is set")


def _depth(table: Any, keys: Sequence[str]) -> int:
    """Return how many of the keys lead on from one another, starting at this table."""
    return 1 + _depth(table[keys[0]], keys[1:]) if keys and isinstance(table, dict) and keys[0] in table else 0


def _inherited(environment: ConnectionSettings) -> dict[str, Any]:
    values = {name: getattr(environment, name) for name in INHERITED if name in environment.model_fields_set}
    if values.get("confirm_writes") == "none":  # That is a permission, not a guard.
        del values["confirm_writes"]
    if values.get("ca_file"):
        values["ca_file"] = values["ca_file"].absolute()
    return values
