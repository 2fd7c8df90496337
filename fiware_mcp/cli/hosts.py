"""The `config` command: what an MCP host needs to start this server with the current settings."""

import os
import re
import shlex
import sys
from collections.abc import Collection
from enum import StrEnum
from pathlib import Path

from fiware_mcp.cli.terminal import err, print_json, text
from fiware_mcp.config import PREFIX, Settings
from fiware_mcp.demo import REAL_BROKER_SETTINGS
from fiware_mcp.results import Json

_PATHS = ("config", "ca_file", "workdir")
_NAME = "fiware"


class Host(StrEnum):
    CLAUDE_DESKTOP = "claude-desktop"
    CLAUDE_CODE = "claude-code"
    VSCODE = "vscode"
    CURSOR = "cursor"


_WHERE = {
    Host.CLAUDE_DESKTOP: "Add this to claude_desktop_config.json (Settings, Developer, Edit Config) and restart.",
    Host.CLAUDE_CODE: "Run this in your project's folder.",
    Host.VSCODE: "Add this to .vscode/mcp.json.",
    Host.CURSOR: "Add this to .cursor/mcp.json, or to ~/.cursor/mcp.json for every project.",
}


def launcher() -> list[str]:
    """An absolute command, since a host has neither the shell's PATH nor its virtual environment."""
    script = Path(sys.executable).with_name("fiware-mcp.exe" if os.name == "nt" else "fiware-mcp")
    return [str(script)] if script.is_file() else [sys.executable, "-m", "fiware_mcp"]


def claude_code_line(command: list[str], variables: dict[str, str]) -> str:
    options = [word for name, value in variables.items() for word in ("--env", f"{name}={value}")]
    return shlex.join(["claude", "mcp", "add", _NAME, *options, "--", *command])


def show_config(host: Host, settings: Settings, demo: bool) -> None:
    command = launcher() + (["--demo"] if demo else [])
    variables, secrets = _variables(settings, REAL_BROKER_SETTINGS if demo else ())
    err.print(text(_WHERE[host], "dim"))
    if host is Host.CLAUDE_CODE:
        print(claude_code_line(command, variables))
    else:
        server: Json = {"command": command[0], "args": command[1:], **({"env": variables} if variables else {})}
        vscode = {"servers": {_NAME: {"type": "stdio", **server}}}
        print_json(vscode if host is Host.VSCODE else {"mcpServers": {_NAME: server}})
    if secrets:
        err.print(text(f"Left out, since they may hold secrets: {', '.join(secrets)}. Add them yourself.", "yellow"))
    if settings.config:
        err.print(text(f"Add any variables that {settings.config.name} names for its secrets.", "dim"))


def _variables(settings: Settings, ignored: Collection[str]) -> tuple[dict[str, str], list[str]]:
    """The settings that are set, as they were written, and the names of those that are kept back."""
    written = {name.upper(): value for name, value in os.environ.items()}
    variables, secrets = {}, []
    for name, field in Settings.model_fields.items():
        variable, value = PREFIX + name.upper(), getattr(settings, name)
        if name in ignored or name not in settings.model_fields_set or value is None:
            continue
        if name in _PATHS:
            variables[variable] = str(value.expanduser().absolute())
            continue
        # A tenant may have come from the headers, and so have no variable of its own.
        given = written.get(variable, str(value))
        if not field.repr or re.search(r"://[^\s\"]*[@?]", given):
            secrets.append(variable)
        else:
            variables[variable] = given
    return variables, secrets
