"""The commands' arguments and exit statuses. Each imports its work when it runs."""

import asyncio
import logging
import sys
from collections.abc import Coroutine
from pathlib import Path
from typing import Annotated, Any

import typer

from fiware_mcp.cli.arguments import with_stdin
from fiware_mcp.cli.commands.hosts import SHELL, Host, Shell
from fiware_mcp.cli.constants import COMMANDS, MODELS_SOURCE
from fiware_mcp.cli.terminal import CommandError, print_error
from fiware_mcp.config import SettingsError

FAILED, UNUSABLE = 1, 2

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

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
        app(arguments, prog_name="fiware-mcp")
    except (CommandError, SettingsError) as error:
        print_error(error)
        sys.exit(UNUSABLE)


def _finish(work: Coroutine[Any, Any, bool]) -> None:
    raise typer.Exit(0 if asyncio.run(work) else FAILED)


@app.command(help=COMMANDS["demo"])
def demo() -> None:
    """Run `fiware-mcp demo`, which prints a tour of the tools on the invented town."""
    from fiware_mcp.cli.commands.tour import tour

    _finish(tour())


@app.command(help=COMMANDS["tools"])
def tools(
    name: Annotated[str | None, typer.Argument(metavar="[TOOL]")] = None,
    demo: Demo = False,
    url: Url = None,
    config: Config = None,
    as_json: AsJson = False,
) -> None:
    """Run `fiware-mcp tools`, which lists a server's tools, or the arguments of one."""
    from fiware_mcp.cli.client import ServerChoice
    from fiware_mcp.cli.commands.calling import show_tools

    _finish(show_tools(ServerChoice(demo, url, config), name, as_json))


@app.command(help=COMMANDS["call"] + " Example: call --demo query_entities type=Vehicle 'q=speed>50' attrs=speed,fuel")
def call(
    tool: Annotated[str, typer.Argument(metavar="TOOL")],
    words: Annotated[list[str] | None, typer.Argument(metavar="[JSON | - | KEY=VALUE]...")] = None,
    demo: Demo = False,
    url: Url = None,
    config: Config = None,
    as_json: AsJson = False,
    out: Annotated[
        Path | None,
        typer.Option("--out", metavar="FILE", help="Save the file that the tool writes, or a view as .html or .png."),
    ] = None,
) -> None:
    """Run `fiware-mcp call`, which calls one tool and prints its result."""
    from fiware_mcp.cli.client import ServerChoice
    from fiware_mcp.cli.commands import calling

    _finish(calling.call(ServerChoice(demo, url, config), tool, with_stdin(words or []), as_json, out))


@app.command(help=COMMANDS["approve"] + " The preview gives the whole command.")
def approve(
    token: Annotated[str, typer.Argument(metavar="TOKEN")],
    url: Url = None,
    journal: Annotated[
        Path | None, typer.Option("--journal", metavar="FILE", help="A local server's, in place of NGSI_LD_STATE_URL.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Approve without asking, in a script.")] = False,
) -> None:
    """Run `fiware-mcp approve`, which shows a pending change and records a person's answer."""
    from fiware_mcp.cli.client import ServerChoice
    from fiware_mcp.cli.commands.approve import approve

    ServerChoice(url=url)  # Refuses an address that is none, or holds a credential.
    _finish(approve(token, url, journal, yes=yes))


@app.command(help=COMMANDS["sql"] + " Example: sql --demo 'SELECT fuel, avg(speed) FROM Vehicle GROUP BY 1'")
def sql(
    statement: Annotated[str, typer.Argument(metavar="SQL | -")],
    start: Annotated[str | None, typer.Option(metavar="TIME", help="Of _history tables: ISO, or -7d.")] = None,
    end: Annotated[str | None, typer.Option(metavar="TIME", help="Exclusive.")] = None,
    attrs: Annotated[str | None, typer.Option(metavar="A,B", help="The attributes in _history tables.")] = None,
    period: Annotated[str | None, typer.Option(metavar="SPAN", help="Of _summary tables: 1h, 1d, P1M.")] = None,
    threshold: Annotated[float | None, typer.Option(metavar="NUMBER", help="For hours_above and hours_below.")] = None,
    max_gap: Annotated[str | None, typer.Option(metavar="SPAN", help="The longest that a reading holds: 2h.")] = None,
    at: Annotated[str | None, typer.Option(metavar="TIME", help="Entities as they were then: ISO, or -7d.")] = None,
    timezone: Annotated[str | None, typer.Option(metavar="ZONE", help="Such as Europe/Berlin; default UTC.")] = None,
    context_url: Annotated[str | None, typer.Option(metavar="URL", help="An allowed @context.")] = None,
    demo: Demo = False,
    url: Url = None,
    config: Config = None,
    connection: ConnectionName = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, as a pipe gets anyway.")] = False,
    as_json: AsJson = False,
) -> None:
    """Run `fiware-mcp sql`, which prints every row of a statement."""
    from fiware_mcp.cli.client import ServerChoice
    from fiware_mcp.cli.commands.sql import sql

    arguments = {
        "sql": with_stdin([statement])[0].strip() or " ",
        "start": start,
        "end": end,
        "attrs": attrs and attrs.split(","),
        "period": period,
        "threshold": threshold,
        "max_gap": max_gap,
        "at": at,
        "timezone": timezone,
        "context_url": context_url,
        "connection": connection,
    }
    _finish(sql(ServerChoice(demo, url, config), arguments, as_csv=as_csv, as_json=as_json))


@app.command(help=COMMANDS["report"] + " It replaces the last one, and exits with 1 if anything is partial.")
def report(
    file: Annotated[Path, typer.Argument(metavar="FILE.toml")],
    out: Annotated[
        Path | None, typer.Option("--out", metavar="FILE", help="An .html or .xlsx file, in place of the file's path.")
    ] = None,
    demo: Demo = False,
    url: Url = None,
    config: Config = None,
    connection: ConnectionName = None,
    as_json: AsJson = False,
) -> None:
    """Run `fiware-mcp report`, which saves the report that a TOML file describes."""
    from fiware_mcp.cli.client import ServerChoice
    from fiware_mcp.cli.commands.report import report

    _finish(report(ServerChoice(demo, url, config), file, out, connection, as_json))


@app.command(help=COMMANDS["doctor"] + " It writes nothing.")
def doctor(config: Config = None, connection: ConnectionName = None, as_json: AsJson = False) -> None:
    """Run `fiware-mcp doctor`, which checks the settings and the brokers, and prints each fix."""
    from fiware_mcp.cli.commands.doctor import doctor

    _finish(doctor(config, connection, as_json))


@app.command(help=COMMANDS["definitions"])
def definitions(
    types: Annotated[list[str] | None, typer.Argument(metavar="[TYPE]...")] = None,
    out: Annotated[Path | None, typer.Option("--out", metavar="FILE", help="A new file; default: print it.")] = None,
    demo: Demo = False,
    url: Url = None,
    config: Config = None,
    connection: ConnectionName = None,
) -> None:
    """Run `fiware-mcp definitions`, which drafts them for some types or for all."""
    from fiware_mcp.cli.client import ServerChoice
    from fiware_mcp.cli.commands.definitions import draft

    _finish(draft(ServerChoice(demo, url, config), types or [], connection, out))


@app.command(help=COMMANDS["load"] + " It only adds entities, and needs NGSI_LD_ENABLE_WRITES=true.")
def load(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Compare, and write nothing.")] = False,
    config: Config = None,
    connection: ConnectionName = None,
    as_json: AsJson = False,
) -> None:
    """Run `fiware-mcp load`, which adds a file's entities, or else the demo's town, to the broker."""
    from fiware_mcp.cli.commands.load import load

    _finish(load(file, config, connection, dry_run=dry_run, as_json=as_json))


@app.command(help=COMMANDS["watch"] + " With --demo, it watches the town's bins fill.")
def watch(
    demo: Demo = False,
    config: Config = None,
    test: Annotated[str | None, typer.Option("--test", metavar="CHANNEL", help="Send a test message and exit.")] = None,
    as_json: AsJson = False,
) -> None:
    """Run `fiware-mcp watch`, which runs the stored watches until stopped, or sends a channel a test message."""
    from fiware_mcp.cli.client import ServerChoice
    from fiware_mcp.cli.commands.watch import try_channel, watch

    target = ServerChoice(demo, config=config)
    _finish(try_channel(target, test) if test else watch(target, as_json))


@app.command(help=COMMANDS["upload"])
def upload(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    url: Annotated[str, typer.Option("--url", metavar="URL", help="Its /mcp; a token goes in FIWARE_MCP_TOKEN.")],
    name: Annotated[str | None, typer.Option("--as", metavar="PATH", help="Its name there.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace an upload of that name.")] = False,
    delete: Annotated[bool, typer.Option("--delete", help="Delete the upload of that name instead.")] = False,
    as_json: AsJson = False,
) -> None:
    """Run `fiware-mcp upload`, which sends a file to a shared server, or deletes it there."""
    from fiware_mcp.cli.client import ServerChoice
    from fiware_mcp.cli.commands.upload import upload

    ServerChoice(url=url)  # Refuses an address that is none, or holds a credential.
    _finish(upload(url, file, name, overwrite=overwrite, delete=delete, as_json=as_json))


models = typer.Typer(rich_markup_mode=None)
app.add_typer(models, name="models", help=COMMANDS["models"])
ModelsFolder = Annotated[
    Path | None, typer.Option("--folder", metavar="DIR", envvar="NGSI_LD_MODELS", help="The folder of models.")
]


@models.command(name="add", help="Download a subject, such as Weather, with the schemas that it refers to.")
def add_models(
    subject: Annotated[str, typer.Argument(metavar="SUBJECT")],
    folder: ModelsFolder = None,
    source: Annotated[
        str, typer.Option("--from", metavar="URL", help="Serves REPOSITORY/master/PATH.")
    ] = MODELS_SOURCE,
    as_json: AsJson = False,
) -> None:
    """Run `fiware-mcp models add`, which downloads a subject of Smart Data Models into the folder."""
    from fiware_mcp.cli.commands.models import add

    _finish(add(subject, folder, source, as_json))


@models.command(name="list", help="List the models in the folder.")
def list_models(folder: ModelsFolder = None, as_json: AsJson = False) -> None:
    """Run `fiware-mcp models list`, which prints the names of the models in the folder."""
    from fiware_mcp.cli.commands.models import show_models

    show_models(folder, as_json)


@app.command(name="config", help=COMMANDS["config"] + " They hold the current NGSI_LD_* variables, without secrets.")
def host_config(
    host: Host,
    demo: Demo = False,
    config: Config = None,
    url: Annotated[str | None, typer.Option("--url", metavar="URL", help="Connect to a shared server's /mcp.")] = None,
    key: Annotated[bool, typer.Option("--key/--no-key", help="Whether that server takes an API key.")] = True,
    shell: Annotated[Shell, typer.Option(help="The shell to quote a command for.")] = SHELL,
) -> None:
    """Run `fiware-mcp config`, which prints what an MCP host needs to start this server or reach a shared one."""
    from fiware_mcp.cli.client import ServerChoice
    from fiware_mcp.cli.commands.hosts import show_config, show_shared

    target = ServerChoice(demo, url, config)
    if url:
        show_shared(host, url, shell, key=key)
    else:
        show_config(host, target.settings(), demo, shell)
