"""Running a command, and the options that several share. Each has its arguments beside its work, in commands/."""

import asyncio
import inspect
import logging
import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from fiware_mcp.cli.constants import COMMANDS
from fiware_mcp.cli.terminal import CommandError, print_error
from fiware_mcp.config import SettingsError
from fiware_mcp.ngsi.near_names import misspelt

Work = TypeVar("Work", bound=Callable[..., Any])

FAILED, UNUSABLE = 1, 2
# The module of each command that has none of its own name. Only the one that runs is imported.
_MODULES = {"demo": "tour", "tools": "calling", "call": "calling", "config": "hosts"}

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback()(lambda: None)  # Typer would otherwise take a lone command for the program itself.

Demo = Annotated[bool, typer.Option("--demo", help="Use the invented town, not a broker.")]
Url = Annotated[
    str | None, typer.Option("--url", metavar="URL", help="A running server's /mcp; a token goes in FIWARE_MCP_TOKEN.")
]
Config = Annotated[Path | None, typer.Option("--config", metavar="FILE", help="A TOML file of connections.")]
ConnectionName = Annotated[
    str | None, typer.Option("--connection", metavar="NAME", help="One of the file's connections.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def run(arguments: list[str]) -> None:
    """Run the command in these arguments and exit: with 0 if it worked, 1 if it failed, and 2 if it cannot be used."""
    logging.basicConfig(stream=sys.stderr, level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    try:
        if (name := arguments[0]) not in COMMANDS:
            near = f" Did you mean {meant}?" if (meant := misspelt(name, COMMANDS)) else ""
            raise CommandError(f"There is no command {name!r}.{near} `fiware-mcp --help` lists them.")
        import_module(f"fiware_mcp.cli.commands.{_MODULES.get(name, name)}")
        app(arguments, prog_name="fiware-mcp")
    except (CommandError, SettingsError) as error:
        print_error(error)
        sys.exit(UNUSABLE)


def command(name: str, more_help: str = "", group: typer.Typer = app) -> Callable[[Work], Work]:
    """Return the decorator that makes a function, plain or async, a command. It has failed if it returns False."""

    def register(work: Work) -> Work:
        @wraps(work)
        def finish(**arguments: Any) -> None:
            outcome = asyncio.run(work(**arguments)) if inspect.iscoroutinefunction(work) else work(**arguments)
            raise typer.Exit(FAILED if outcome is False else 0)

        group.command(name, help=f"{COMMANDS.get(name, '')} {more_help}".strip())(finish)
        return work

    return register
