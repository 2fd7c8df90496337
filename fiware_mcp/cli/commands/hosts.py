"""The `config` command: what an MCP host needs to start this server, or to reach a shared one."""

import os
import re
import shlex
import subprocess
from collections.abc import Collection
from enum import StrEnum
from typing import Annotated

import typer

from fiware_mcp.cli.app import Config, Demo, command
from fiware_mcp.cli.client import ServerChoice
from fiware_mcp.cli.constants import TOKEN_VARIABLE
from fiware_mcp.cli.terminal import err, print_json, text
from fiware_mcp.config import PREFIX, Settings
from fiware_mcp.config.launching import launcher
from fiware_mcp.config.network import FILES
from fiware_mcp.demo import REAL_BROKER_SETTINGS
from fiware_mcp.results import Json

_PATHS = ("config", "workdir", "models", *FILES)
_NAME = "fiware"


class Host(StrEnum):
    """An MCP host for which the settings can be printed."""

    CLAUDE_DESKTOP = "claude-desktop"
    CLAUDE_CODE = "claude-code"
    VSCODE = "vscode"
    CURSOR = "cursor"
    GEMINI_CLI = "gemini-cli"
    OPENCODE = "opencode"
    OPEN_WEBUI = "open-webui"


class Shell(StrEnum):
    """A shell for which a command can be quoted."""

    POSIX = "posix"
    POWERSHELL = "powershell"
    CMD = "cmd"


SHELL = Shell.POWERSHELL if os.name == "nt" else Shell.POSIX
_TOKEN = {
    Shell.POSIX: f"${TOKEN_VARIABLE}",
    Shell.POWERSHELL: f"$env:{TOKEN_VARIABLE}",
    Shell.CMD: f"%{TOKEN_VARIABLE}%",
}
_WHERE = {
    Host.CLAUDE_DESKTOP: "Add this to claude_desktop_config.json (Settings, Developer, Edit Config) and restart.",
    Host.CLAUDE_CODE: "Run this in your project's folder.",
    Host.VSCODE: "Add this to .vscode/mcp.json.",
    Host.CURSOR: "Add this to .cursor/mcp.json, or to ~/.cursor/mcp.json for every project.",
    Host.GEMINI_CLI: "Add this to .gemini/settings.json, or to ~/.gemini/settings.json for every project.",
    Host.OPENCODE: "Add this to opencode.json, or to ~/.config/opencode/opencode.json for every project.",
    Host.OPEN_WEBUI: (
        "Save this as mcpo.json, and run the bridge with a key of your choice: "
        "`uvx --with 'mcp<2' --with 'fastapi<0.140' mcpo --host 127.0.0.1 --port 8000 --api-key KEY "
        f"--config mcpo.json`. Then add http://127.0.0.1:8000/{_NAME} to Open WebUI as an OpenAPI tool server, "
        "with that key."
    ),
}
# The bridge would hand a picture to the model as text.
_WITHOUT_PICTURES = {f"{PREFIX}PICTURES": "false"}


@command("config", "They hold the current NGSI_LD_* variables, without secrets.")
def host_config(
    host: Host,
    demo: Demo = False,
    config: Config = None,
    url: Annotated[str | None, typer.Option("--url", metavar="URL", help="Connect to a shared server's /mcp.")] = None,
    key: Annotated[bool, typer.Option("--key/--no-key", help="Whether that server takes an API key.")] = True,
    shell: Annotated[Shell, typer.Option(help="The shell to quote a command for.")] = SHELL,
) -> None:
    """Print what an MCP host needs to start this server or reach a shared one."""
    target = ServerChoice(demo, url, config)
    if url:
        _show_shared(host, url, shell, key=key)
    else:
        _show_local(host, target.settings(), demo, shell)


def claude_code_line(command: list[str], variables: dict[str, str], shell: Shell = SHELL) -> str:
    """Return the `claude mcp add` line that registers this command with these variables, quoted for the shell."""
    options = [word for name, value in variables.items() for word in ("--env", f"{name}={value}")]
    return " ".join(_quoted(word, shell) for word in ("claude", "mcp", "add", _NAME, *options, "--", *command))


def _quoted(word: str, shell: Shell) -> str:
    if shell is Shell.POSIX:
        return shlex.quote(word)
    # PowerShell would keep a bare -- for itself.
    if re.fullmatch(r"[\w:/\\.=-]+", word) and (word, shell) != ("--", Shell.POWERSHELL):
        return word
    if shell is Shell.POWERSHELL:  # It takes typographic quotes for plain ones.
        return "'" + re.sub("['\\u2018-\\u201b]", r"\g<0>\g<0>", word) + "'"
    # The program undoes the first quoting, and cmd.exe the carets. Quotes alone would let %NAME% be expanded.
    return re.sub(r'[()%!^"<>&|]', r"^\g<0>", subprocess.list2cmdline([word]))


def _show_shared(host: Host, url: str, shell: Shell, *, key: bool) -> None:
    """Print the settings that connect a host to the shared server at a URL.

    The key itself is never printed. Without `key`, the host signs its user in if the server asks for that.
    """
    err.print(text(_WHERE[host], "dim"), soft_wrap=True)
    advice = f"Put your key in the environment variable {TOKEN_VARIABLE} first."

    def bearer(token: str) -> Json:
        return {"headers": {"Authorization": f"Bearer {token}"}} if key else {}

    if host is Host.CLAUDE_CODE:
        header = f' --header "Authorization: Bearer {_TOKEN[shell]}"' if key else ""
        print(f"claude mcp add --transport http {_NAME} {_quoted(url, shell)}{header}")
    elif host is Host.CURSOR:
        print_json({"mcpServers": {_NAME: {"url": url, **bearer(f"${{env:{TOKEN_VARIABLE}}}")}}})
    elif host is Host.GEMINI_CLI:
        print_json({"mcpServers": {_NAME: {"httpUrl": url, **bearer(f"${{{TOKEN_VARIABLE}}}")}}})
    elif host is Host.OPENCODE:
        signed_in = {"oauth": False, **bearer(f"{{env:{TOKEN_VARIABLE}}}")} if key else {}
        print_json({"mcp": {_NAME: {"type": "remote", "url": url, **signed_in}}})
    elif host is Host.OPEN_WEBUI:
        advice = "Put your key in the place of YOUR_KEY. Everyone who uses the bridge is that one caller."
        print_json({"mcpServers": {_NAME: {"type": "streamable-http", "url": url, **bearer("YOUR_KEY")}}})
    elif host is Host.VSCODE:
        advice, asked = "VS Code asks for your key when it first connects.", f"{_NAME}-key"
        headers = bearer(f"${{input:{asked}}}")
        inputs = [{"type": "promptString", "id": asked, "description": f"API key for {url}", "password": True}]
        print_json({"servers": {_NAME: {"type": "http", "url": url, **headers}}, **({"inputs": inputs} if key else {})})
    else:
        advice = "Put your key in the place of YOUR_KEY."
        server: Json = {"command": "npx", "args": ["-y", "mcp-remote", url]}
        server["args"] += ["--allow-http"] if url.startswith("http:") else []
        if key:  # On Windows, Claude Desktop splits an argument at a space.
            server["args"] += ["--header", "Authorization:${AUTHORIZATION}"]
            server["env"] = {"AUTHORIZATION": "Bearer YOUR_KEY"}
        print_json({"mcpServers": {_NAME: server}})
        err.print(text("That file can only start programs, so this needs Node.js for the bridge mcp-remote.", "dim"))
    if key:
        err.print(text(advice, "yellow"))


def _show_local(host: Host, settings: Settings, demo: bool, shell: Shell) -> None:
    """Print the settings with which a host starts this server, leaving out variables that may hold secrets."""
    command = launcher() + (["--demo"] if demo else [])
    variables, secrets = _variables(settings, REAL_BROKER_SETTINGS if demo else ())
    err.print(text(_WHERE[host], "dim"), soft_wrap=True)
    if host is Host.CLAUDE_CODE:
        print(claude_code_line(command, variables, shell))
    elif host is Host.OPENCODE:
        environment = {"environment": variables} if variables else {}
        print_json({"mcp": {_NAME: {"type": "local", "command": command, **environment}}})
    else:
        variables = _WITHOUT_PICTURES | variables if host is Host.OPEN_WEBUI else variables
        server: Json = {"command": command[0], "args": command[1:], **({"env": variables} if variables else {})}
        vscode = {"servers": {_NAME: {"type": "stdio", **server}}}
        print_json(vscode if host is Host.VSCODE else {"mcpServers": {_NAME: server}})
    if secrets:
        err.print(text(f"Left out, since they may hold secrets: {', '.join(secrets)}. Add them yourself.", "yellow"))
    if settings.config:
        err.print(text(f"Add any variables that {settings.config.name} names for its secrets.", "dim"))


def _variables(settings: Settings, ignored: Collection[str]) -> tuple[dict[str, str], list[str]]:
    """Return the variables that are set, as they were written, and the names of those that are kept back."""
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
        if isinstance(value, list) and value and not any("," in item for item in value):
            given = ",".join(value)  # Windows PowerShell would drop the quotes of a JSON list.
        if not field.repr or re.search(r"://[^\s\"]*[@?]", given):
            secrets.append(variable)
        else:
            variables[variable] = given
    return variables, secrets
