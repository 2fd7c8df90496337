"""The `approve` command, by which a person answers where the host cannot ask."""

from functools import partial
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import sqlalchemy as sa
import typer

from fiware_mcp.access import Caller
from fiware_mcp.cli import remote
from fiware_mcp.cli.app import Url, command
from fiware_mcp.cli.terminal import CommandError, ask_to_go_ahead, can_ask, print_error, show, show_question, text
from fiware_mcp.config import load_settings
from fiware_mcp.results import Failure, Json
from fiware_mcp.state.database import StateDatabase
from fiware_mcp.writing import approval


@command("approve", "The preview gives the whole command.")
async def approve(
    token: Annotated[str, typer.Argument(metavar="TOKEN")],
    url: Url = None,
    journal: Annotated[
        Path | None, typer.Option("--journal", metavar="FILE", help="A local server's, in place of NGSI_LD_STATE_URL.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Approve without asking, in a script.")] = False,
) -> bool:
    """Show the change that waits under a token, record the person's answer, and return whether they approved."""
    if url and journal:
        raise CommandError("Give only one of --url and --journal.")
    # Whoever can open the journal is the operator.
    exchange = partial(_over_http, url, token) if url else partial(approval.answer, _database(journal), token, Caller())
    try:
        change = await exchange(agrees=None)
        asker = change["caller"] + (f" ({change['username']})" if change["username"] else "")
        show_question(change["question"] + ("" if asker == "local" else f"\nAsked for by {asker}."))
        if not yes and not can_ask():
            raise CommandError("A person has to answer this at a terminal. Nothing was approved.")
        if (agrees := yes or ask_to_go_ahead()) is None:
            return False
        change = await exchange(agrees=agrees)
    except Failure as failure:
        print_error(failure.message)
        return False
    approved = f"Approved. Tell the assistant to go ahead: it has until {change['expires_at']}."
    show(text(approved if agrees else "Declined. Nothing will be written."))
    return agrees


def _database(journal: Path | None) -> StateDatabase:
    if journal is None:
        return StateDatabase(load_settings().state_url)
    if not journal.is_file():
        raise CommandError(f"--journal: there is no file {str(journal)!r}. Run this where the server runs.")
    return StateDatabase(sa.URL.create("sqlite", database=str(journal)).render_as_string())


async def _over_http(url: str, token: str, *, agrees: bool | None) -> Json:
    """Do what `approval.answer` does, on the shared server at a URL."""
    method = {None: "GET", True: "POST", False: "DELETE"}[agrees]
    async with remote.routes_beside(url) as http:
        response = await http.request(method, f"approvals/{quote(token, safe='')}")
    body = remote.result_of(url, response, "A proxy in front of the server must pass /approvals.")
    if not body["ok"]:
        raise Failure(**body["error"])
    return dict(body["data"])
