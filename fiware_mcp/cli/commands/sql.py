"""The `sql` command: every row of a statement, as a table, CSV or JSON."""

import csv
import io
import sys
from typing import Annotated

import typer
from mcp import Client

from fiware_mcp.cli import render
from fiware_mcp.cli.app import AsJson, Config, ConnectionName, Demo, Url, command
from fiware_mcp.cli.arguments import with_stdin
from fiware_mcp.cli.client import ServerChoice, call_to_completion, call_tool, find_tool
from fiware_mcp.cli.terminal import CommandError, out, print_error_and_hints, print_json, show, text
from fiware_mcp.results import Json
from fiware_mcp.toolsets.sql.table import MAX_PAGE, MAX_ROWS
from fiware_mcp.toolsets.workdir import cells

_A_DAY = 86_400


@command("sql", "Example: sql --demo 'SELECT fuel, avg(speed) FROM Vehicle GROUP BY 1'")
async def sql(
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
) -> bool:
    """Run query_sql through all its pages, print the rows, and return whether they are all there are."""
    window = {"start": start, "end": end, "at": at, "timezone": timezone}
    history = {"attrs": attrs and attrs.split(","), "period": period, "threshold": threshold, "max_gap": max_gap}
    place = {"context_url": context_url, "connection": connection}
    arguments = {"sql": with_stdin([statement])[0].strip() or " ", **window, **history, **place}
    if as_csv and as_json:
        raise CommandError("Give only one of --csv and --json.")
    # No model reads these results, so they need not be small.
    async with ServerChoice(demo, url, config).with_settings(max_result_bytes=100_000_000).connect() as client:
        await find_tool(client, "query_sql")
        body = await _all_rows(client, {name: value for name, value in arguments.items() if value or value == 0})
    if as_json:
        print_json(body)
    elif out.is_terminal and not as_csv:
        show(*render.result(body))
    else:
        if body["ok"]:
            _print_csv(body["data"])
        print_error_and_hints(body)
    is_cut = any(hint["kind"] in ("result_cut", "entity_too_large") for hint in body.get("hints", []))
    return bool(body["ok"] and body["coverage"]["complete"] and not body["pagination"]["has_more"] and not is_cut)


async def _all_rows(client: Client, arguments: Json) -> Json:
    arguments = arguments | {"limit": MAX_PAGE}
    body: Json = (await call_to_completion(client, "query_sql", arguments)).structured_content
    hints = body.get("hints", [])
    while body["ok"] and body["pagination"]["has_more"] and len(rows := body["data"]["rows"]) < MAX_ROWS:
        next_page = arguments | {"offset": len(rows), "max_age": _A_DAY}
        following: Json = (await call_tool(client, "query_sql", next_page)).structured_content
        if not following["ok"]:
            return following
        if following["as_of"] != body["as_of"] and body["coverage"]["scanned"]:
            raise CommandError("The data was read anew between two pages, so they may not fit together. Try again.")
        rows += following["data"]["rows"]
        hints += [hint for hint in following.get("hints", []) if hint not in hints]
        body["pagination"] = following["pagination"] | {"offset": 0, "returned": len(rows)}
    hints = [hint for hint in hints if hint["kind"] != "page_cut"]
    if body["ok"] and body["pagination"]["has_more"]:
        message = f"Only the first {len(body['data']['rows']):,} of {body['pagination']['total']:,} rows are printed."
        hints.append({"kind": "result_cut", "message": message})
    return {name: member for name, member in body.items() if name != "hints"} | ({"hints": hints} if hints else {})


def _print_csv(data: Json) -> None:
    """Print rows as CSV, in UTF-8 whatever the locale, with cells that a spreadsheet does not take for formulas."""
    lines = io.StringIO()
    rows = (
        [None if value is None else cells.write(value) for value in row] for row in (data["columns"], *data["rows"])
    )
    csv.writer(lines, lineterminator="\n").writerows(rows)
    if out.is_terminal:  # Stored text could hold escape sequences.
        for line in lines.getvalue().splitlines():
            out.print(text(line), soft_wrap=True)
    else:
        sys.stdout.buffer.write(lines.getvalue().encode())
        sys.stdout.buffer.flush()
