"""The TOML file of named connections, saved queries, channels and definitions (docs/deployment.md)."""

import logging
import os
import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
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
    "terms": (r"[\w-]{1,40}", "40 letters, digits, _ or -"),
    "attributes": (r"\S{1,2000}", "2,000 characters without a space"),
}


class NamedConnection(ConnectionSettings):
    """The settings of a connection that the file defines."""

    broker_url: BaseUrl
    description: str | None = Field(default=None, max_length=200)
    _table: str = ""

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


@dataclass(frozen=True)
class ConfigFile:
    """The checked contents of the file, each by its name."""

    connections: dict[str, ConnectionSettings]
    queries: dict[str, SavedQuery]
    channels: dict[str, Channel]
    path: Path
    text: str
    terms: dict[str, TermDefinition] = field(default_factory=dict)
    # By type and name.
    attributes: dict[str, dict[str, AttributeDefinition]] = field(default_factory=dict)

    def error(self, keys: Sequence[str], reason: str) -> SettingsError:
        """Return the error for what these keys lead to, with its line."""
        return SettingsError(" ".join(f"{self.path}, line {self._line(keys)}: {'.'.join(keys)}: {reason}".split()))

    def _line(self, keys: Sequence[str]) -> int:
        """Return the line that begins to set the last of the keys that the file has. tomllib keeps no positions."""
        lines, whole, deepest, found = self.text.split("\n"), 0, 0, 1
        for end in range(1, len(lines) + 1):
            if any(key in line for key in keys for line in lines[whole:end]):
                try:
                    table: Any = tomllib.loads("\n".join(lines[:end]))
                except tomllib.TOMLDecodeError:  # A value goes on in the next line.
                    continue
                for depth, key in enumerate(keys, 1):
                    if not isinstance(table, dict) or (table := table.get(key)) is None:
                        break
                    if depth > deepest:
                        deepest, found = depth, whole + 1
            if deepest == len(keys):
                break
            whole = end
        return found

    def _definition(self, model: type[Model], keys: list[str], table: Any) -> Model:
        try:
            return model.model_validate(table)
        except ValidationError as error:
            steps, reason = first_problem(error)
            reason = reason if isinstance(table, dict) else "needs a table of its own, [attributes.TYPE.NAME]"
            raise self.error([*keys, *steps], reason) from None


def read_file(path: Path, environment: ConnectionSettings) -> ConfigFile:
    """Return the contents of a TOML file, or raise a `SettingsError` that names the key.

    Its connections inherit limits and guards from `environment`.
    """
    try:
        document = tomllib.loads(text := path.expanduser().read_text(encoding="utf-8-sig"))
        if unknown := sorted(document.keys() - _NAME_RULES.keys()):
            known = "[connections.NAME], [queries.NAME], [channels.NAME], [terms.NAME] and [attributes.TYPE.NAME]"
            raise SettingsError(f"{unknown[0]!r} is not known: the file holds {known}")
        inherited = _inherited(environment)
        connections: dict[str, ConnectionSettings] = {
            name: _connection(f"connections.{name}", table, inherited, path.expanduser().parent)
            for name, table in _tables(document, "connections")
        }
        queries = {
            name: _validated(SavedQuery, f"queries.{name}", table) for name, table in _tables(document, "queries")
        }
        channels = {name: _channel(f"channels.{name}", table) for name, table in _tables(document, "channels")}
        terms, attributes = _tables(document, "terms"), _tables(document, "attributes")
    except OSError as error:
        raise SettingsError(f"{path}: cannot be read ({error.strerror})") from None
    except UnicodeDecodeError:
        raise SettingsError(f"{path}: must be saved as UTF-8") from None
    except (tomllib.TOMLDecodeError, SettingsError) as error:
        raise SettingsError(f"{path}: {error}") from None
    changed = environment.model_dump(include=set(ConnectionSettings.model_fields), exclude_defaults=True)
    unused = changed.keys() - inherited.keys() - set(FILES)  # The issuer and the channels still use those.
    if connections and unused:
        names = ", ".join(PREFIX + name.upper() for name in sorted(unused))
        logger.warning("The connections in %s do not inherit %s: set them in the file.", path, names)
    file = ConfigFile(connections, queries, channels, path, text)
    file.terms.update((name, file._definition(TermDefinition, ["terms", name], table)) for name, table in terms)
    for type, tables in attributes:
        keys = ["attributes", type]
        file.attributes[type] = {k: file._definition(AttributeDefinition, [*keys, k], v) for k, v in tables.items()}
    return file


def _tables(document: dict[str, Any], section: str) -> list[tuple[str, dict[str, Any]]]:
    pattern, rule = _NAME_RULES[section]
    tables = document.get(section, {})
    if not isinstance(tables, dict) or not all(isinstance(table, dict) for table in tables.values()):
        raise SettingsError(f"{section}: each needs a table of its own, [{section}.NAME]")
    for name in tables:
        if not re.fullmatch(pattern, name):
            raise SettingsError(f"{section}: {name!r} is not a usable name; use up to {rule}")
    return list(tables.items())


def _inherited(environment: ConnectionSettings) -> dict[str, Any]:
    values = {name: getattr(environment, name) for name in INHERITED if name in environment.model_fields_set}
    if values.get("confirm_writes") == "none":  # That is a permission, not a guard.
        del values["confirm_writes"]
    if values.get("ca_file"):
        values["ca_file"] = values["ca_file"].absolute()
    return values


def _connection(where: str, table: dict[str, Any], inherited: dict[str, Any], folder: Path) -> NamedConnection:
    if "@" in str(table.get("proxy_url", "")):
        raise SettingsError(f"{where}.proxy_url: holds a credential; name a variable in proxy_url_env instead")
    if "proxy_url_env" in table:
        table["proxy_url"] = _pop_secret(where, table, "proxy_url_env")
    headers = table.get("headers", {})
    for key in ("oauth_client_secret", "history_url"):
        if key in table:
            raise SettingsError(f"{where}.{key}: name a variable in {key}_env instead")
        if f"{key}_env" in table:
            table[key] = _pop_secret(where, table, f"{key}_env")
    if not isinstance(headers, dict) or any(map(CREDENTIAL_HEADER.search, headers)):
        raise SettingsError(f"{where}.headers: must be a table without credentials; name a variable in headers_env")
    if "headers_env" in table:
        secret = _validated(ConnectionSettings, where, {"headers": _pop_secret(where, table, "headers_env")})
        table["headers"] = headers | secret.headers
    table |= {key: folder / table[key] for key in FILES if isinstance(table.get(key), str)}
    connection = _validated(NamedConnection, where, inherited | table)
    connection._table = where
    return connection


def _channel(where: str, table: dict[str, Any]) -> Channel:
    if "url" in table or "url_env" not in table:
        raise SettingsError(f"{where}: put its Apprise URL in an environment variable, and name that in url_env")
    table["url"] = _pop_secret(where, table, "url_env").strip()
    return _validated(Channel, where, table)


def _pop_secret(where: str, table: dict[str, Any], key: str) -> str:
    """Remove a key from a table, and return the value of the environment variable that it names.

    The error leaves the name out, since the secret itself may have been typed there.
    """
    if value := os.environ.get(str(table.pop(key))):
        return value
    raise SettingsError(f"{where}.{key}: must name an environment variable that is set")


def _validated(model: type[Model], where: str, table: dict[str, Any]) -> Model:
    try:
        return model.model_validate(table)
    except ValidationError as error:
        steps, reason = first_problem(error)
        in_file_terms = re.sub(rf"{PREFIX}(\w+)", lambda setting: setting[1].lower(), reason)
        raise SettingsError(" ".join(f"{'.'.join([where, *steps])}: {in_file_terms}".split())) from None
