"""The TOML file of named connections, saved queries and channels (docs/deployment.md)."""

import logging
import os
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, Field, ValidationError

from fiware_mcp.config.channels import Channel
from fiware_mcp.config.connection import CREDENTIAL_HEADER, ConnectionSettings
from fiware_mcp.config.fields import PREFIX, BaseUrl, SettingsError, first_problem
from fiware_mcp.config.queries import SavedQuery

logger = logging.getLogger(__name__)
Model = TypeVar("Model", bound=BaseModel)

# Limits and guards pass from the environment to a named connection. Addresses, credentials and
# permissions do not: they were meant for another broker.
INHERITED = (
    *("timeout", "scan_timeout", "max_scan", "max_response_bytes", "max_concurrent_requests", "ca_file"),
    *("exact", "readable_types", "hidden_attributes", "writable_types", "confirm_with", "confirm_writes"),
)


class NamedConnection(ConnectionSettings):
    broker_url: BaseUrl
    description: str | None = Field(default=None, max_length=200)
    _table: str = ""

    def reworded(self, message: str) -> str:
        def in_file(variable: re.Match[str]) -> str:
            key = variable[1].lower()
            if key == "headers":
                return f"the variable that headers_env names under [{self._table}]"
            if key not in ConnectionSettings.model_fields and key != "oauth_*":
                return variable[0]
            return f"{key}{' = true' if variable[2] else ''} under [{self._table}]"

        return re.sub(rf"{PREFIX}([A-Z_]+\*?)(=true|='.*?')?", in_file, message)


@dataclass(frozen=True)
class ConfigFile:
    connections: dict[str, ConnectionSettings]
    queries: dict[str, SavedQuery]
    channels: dict[str, Channel]


def read_file(path: Path, environment: ConnectionSettings) -> ConfigFile:
    """Raises a `SettingsError` that names the file and the key."""
    try:
        document = tomllib.loads(path.expanduser().read_text(encoding="utf-8-sig"))
        if unknown := sorted(document.keys() - {"connections", "queries", "channels"}):
            known = "[connections.NAME], [queries.NAME] and [channels.NAME]"
            raise SettingsError(f"{unknown[0]!r} is not known: the file holds {known}")
        inherited = _inherited(environment)
        connections: dict[str, ConnectionSettings] = {
            name: _connection(f"connections.{name}", inherited | table, path.expanduser().parent)
            for name, table in _tables(document, "connections", r"[A-Za-z0-9_-]{1,40}", "40 letters, digits, _ or -")
        }
        queries = {
            name: _validated(SavedQuery, f"queries.{name}", table)
            for name, table in _tables(document, "queries", r"[a-z][a-z0-9_]{0,23}", "24 of a-z, 0-9 and _")
        }
        channels = {
            name: _channel(f"channels.{name}", table)
            for name, table in _tables(document, "channels", r"[A-Za-z0-9_-]{1,40}", "40 letters, digits, _ or -")
        }
    except OSError as error:
        raise SettingsError(f"{path}: cannot be read ({error.strerror})") from None
    except UnicodeDecodeError:
        raise SettingsError(f"{path}: must be saved as UTF-8") from None
    except (tomllib.TOMLDecodeError, SettingsError) as error:
        raise SettingsError(f"{path}: {error}") from None
    changed = environment.model_dump(include=set(ConnectionSettings.model_fields), exclude_defaults=True)
    unused = changed.keys() - inherited.keys()
    if connections and unused:
        names = ", ".join(PREFIX + name.upper() for name in sorted(unused))
        logger.warning("The connections in %s do not inherit %s: set them in the file.", path, names)
    return ConfigFile(connections, queries, channels)


def _tables(document: dict[str, Any], section: str, pattern: str, rule: str) -> list[tuple[str, dict[str, Any]]]:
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


def _connection(where: str, table: dict[str, Any], folder: Path) -> NamedConnection:
    headers = table.get("headers", {})
    if "oauth_client_secret" in table:
        raise SettingsError(f"{where}.oauth_client_secret: name a variable in oauth_client_secret_env instead")
    if not isinstance(headers, dict) or any(map(CREDENTIAL_HEADER.search, headers)):
        raise SettingsError(f"{where}.headers: must be a table without credentials; name a variable in headers_env")
    if "oauth_client_secret_env" in table:
        table["oauth_client_secret"] = _variable(where, table, "oauth_client_secret_env")
    if "headers_env" in table:
        secret = _validated(ConnectionSettings, where, {"headers": _variable(where, table, "headers_env")})
        table["headers"] = headers | secret.headers
    if isinstance(table.get("ca_file"), str):
        table["ca_file"] = folder / table["ca_file"]
    connection = _validated(NamedConnection, where, table)
    connection._table = where
    return connection


def _channel(where: str, table: dict[str, Any]) -> Channel:
    if "url" in table or "url_env" not in table:
        raise SettingsError(f"{where}: put its Apprise URL in an environment variable, and name that in url_env")
    table["url"] = _variable(where, table, "url_env").strip()
    return _validated(Channel, where, table)


def _variable(where: str, table: dict[str, Any], key: str) -> str:
    """The message leaves the name out, since the secret itself may have been typed there."""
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
