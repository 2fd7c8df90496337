"""The `report` command: the report that a TOML file describes, made from today's data."""

import re
import tomllib
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer

from fiware_mcp.cli.app import AsJson, Config, ConnectionName, Demo, Url, command
from fiware_mcp.cli.client import ServerChoice, call_to_completion, find_tool
from fiware_mcp.cli.commands import saving
from fiware_mcp.cli.terminal import CommandError, print_error_and_hints, print_json
from fiware_mcp.results import Failure, Json, shorten
from fiware_mcp.toolsets.exporting.sections import read_sections

_KEYS = ("title", "path", "timezone", "connection", "context_url", "sections")
_FORMATS = (".html", ".xlsx")
# On a shared server, these reports stay apart from the caller's other files, since each run replaces the last.
_SERVER_FOLDER = "repeated-reports"


@command("report", "It replaces the last one, and exits with 1 if anything is partial.")
async def report(
    file: Annotated[Path, typer.Argument(metavar="FILE.toml")],
    out: Annotated[
        Path | None, typer.Option("--out", metavar="FILE", help="An .html or .xlsx file, in place of the file's path.")
    ] = None,
    demo: Demo = False,
    url: Url = None,
    config: Config = None,
    connection: ConnectionName = None,
    as_json: AsJson = False,
) -> bool:
    """Make the report that a TOML file describes, save it, and return whether it was saved and is complete."""
    arguments = read_definition(file) | ({"connection": connection} if connection else {})
    out = _destination(file, arguments.get("path"), out)
    arguments |= {"path": f"{_SERVER_FOLDER}/{out.name}", "overwrite": True}
    with TemporaryDirectory() as scratch:
        # A server in this process writes to a scratch folder, so the command needs no work directory.
        target = ServerChoice(demo, url, config).with_settings(workdir=Path(scratch), toolsets=["files"])
        async with target.connect() as client:
            tool = await find_tool(client, "create_report")
            result = await call_to_completion(client, tool.name, arguments)
        body = result.structured_content
        if body["ok"]:
            await saving.save(target, result, out)
            body["data"] = {name: each for name, each in body["data"].items() if name != "uri"} | {"path": str(out)}
    if as_json:
        print_json(body)
    else:
        print_error_and_hints(body, except_kind="file_in_parts")
    return bool(body["ok"] and body["data"]["complete"])


def read_definition(file: Path) -> Json:
    """Return the arguments of create_report from a TOML file, or raise a `CommandError` that names the key."""
    try:
        document = tomllib.loads(source := file.read_text(encoding="utf-8-sig"))
        if mistake := _mistake(document):
            raise CommandError(f"{file}: {mistake}")
        sections = [{name: _as_text(value) for name, value in each.items()} for each in document["sections"]]
        read_sections(sections)
    except OSError as error:
        raise CommandError(f"{file} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise CommandError(f"{file} has to be saved as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        # In quotes, the line shows what the eye misses, such as a no-break space.
        number = re.search(r"at line (\d+)", str(error))
        line = shorten(source.split("\n")[int(number[1]) - 1]) if number else ""
        raise CommandError(f"{file} is not valid TOML: {error}." + f" The line is {line!r}." * bool(line)) from None
    except Failure as failure:
        raise CommandError(f"{file}: {failure.message}") from None
    return document | {"sections": sections}


def _destination(file: Path, path: str | None, out: Path | None) -> Path:
    """Return where to save the report. A path in the file is relative to it, as cron starts in the home folder."""
    out = out or file.parent / Path(path or f"{file.stem}.html").expanduser()
    if out.suffix not in _FORMATS:
        raise CommandError(f"The report {out.name!r} has to end in {' or '.join(_FORMATS)}.")
    if out.is_dir() or not out.parent.is_dir():
        raise CommandError(f"The report {str(out)!r} has to be a file in a folder that exists.")
    return out


def _mistake(document: Json) -> str | None:
    for name, value in document.items():
        if name not in _KEYS:
            return f"{shorten(name)!r} is not known. The file has {', '.join(_KEYS[:-1])}, and then [[sections]]."
        if name != "sections" and not isinstance(value, str):
            return f"{name} has to be text in quotes."
    if "title" not in document:
        return 'It needs a line such as title = "Weekly report", above the first [[sections]].'
    sections = document.get("sections")
    if not isinstance(sections, list) or not all(isinstance(each, dict) for each in sections):
        return "Each section has to begin with the line [[sections]]."
    return None


def _as_text(value: Any) -> Any:
    """Return a date as ISO text and any other value as it is, since TOML reads `start = 2026-01-01` as a date."""
    return value.isoformat() if isinstance(value, date) else value
