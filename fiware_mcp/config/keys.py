"""The shape of `NGSI_LD_API_KEYS`."""

import re
from typing import Any

from fiware_mcp.config.fields import PREFIX, SettingsError

MIN_KEY_LENGTH = 16
_ACTIONS = ("read", "write", "delete", "command", "admin")


def check_api_keys(entries: dict[str, Any], connections: list[str]) -> None:
    """Raise a `SettingsError` for the first API key entry whose shape, name, key or scopes are not usable.

    An entry is named by its position, since a key may have been typed where the name belongs.
    """
    seen: set[str] = set()
    for position, (name, entry) in enumerate(entries.items(), 1):
        if problem := _problem(name, entry, connections, seen):
            raise SettingsError(f"{PREFIX}API_KEYS: entry {position} {problem}")
        seen.add(entry["key"])


def _problem(name: str, entry: Any, connections: list[str], seen: set[str]) -> str | None:
    if not isinstance(entry, dict) or entry.keys() != {"key", "scopes"}:
        return 'must be "NAME": {"key": "…", "scopes": ["ngsi:read"]}'
    if not (name.strip() and name.isprintable() and len(name) <= 100):
        return "needs a name of 1 to 100 printable characters"
    key, scopes = entry["key"], entry["scopes"]
    if not isinstance(key, str) or not re.fullmatch(r"[!-~]+", key) or len(key) < MIN_KEY_LENGTH:
        return f"needs a key of at least {MIN_KEY_LENGTH} ASCII characters, without spaces"
    if key in seen:
        return "has the same key as an earlier one"
    suffixes = ["", *(f":{connection}" for connection in connections)]
    known = [f"ngsi:{action}{suffix}" for action in _ACTIONS for suffix in suffixes]
    if not isinstance(scopes, list) or not all(scope in known for scope in scopes):
        return (
            f"needs a list of the scopes ngsi:{', ngsi:'.join(_ACTIONS)}, each alone or followed by "
            f"a colon and a connection ({', '.join(connections)})"
        )
    return None
