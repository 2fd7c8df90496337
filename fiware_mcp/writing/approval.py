"""A person's answer from outside the host: the command that they run, and what it does in the journal."""

import os
import shlex
import subprocess
from dataclasses import dataclass

import sqlalchemy as sa

from fiware_mcp.access import ADMIN, Caller
from fiware_mcp.config.launching import launcher
from fiware_mcp.results import Failure, Json
from fiware_mcp.state.database import StateDatabase, file_of
from fiware_mcp.state.tables import changes, confirmations
from fiware_mcp.writing import CONFIRM_WITHIN
from fiware_mcp.writing.journal import stamp
from fiware_mcp.writing.plan import WriteCall


@dataclass(frozen=True)
class Command:
    """A command line, and what its environment needs, as words that go on from "run this in a terminal"."""

    line: str
    note: str = ""


def command(request: WriteCall, token: str) -> Command | None:
    """Return the command that approves a change, or None if no other process can reach this server's journal.

    A terminal has neither the host's PATH nor its variables, so a local command names the program and the journal.
    """
    settings = request.settings
    if http := request.mcp and request.mcp.request_context.request:
        url = settings.public_url or str(http.url.replace(query=""))
        note = ", with their key or token in FIWARE_MCP_TOKEN" if settings.signs_in else ""
        return Command(shlex.join(["fiware-mcp", "approve", token, "--url", url]), note)
    join, words = subprocess.list2cmdline if os.name == "nt" else shlex.join, [*launcher(), "approve", token]
    if settings.replicated:
        return Command(join(words), ", with NGSI_LD_STATE_URL set as for this server")
    file = file_of(settings.state_url)
    return Command(join([*words, "--journal", str(file.absolute())])) if file else None


async def answer(database: StateDatabase, token: str, approver: Caller, *, agrees: bool | None) -> Json:
    """Return a pending change's question, with who asked and until when, and record the answer unless it is None.

    An approval starts the confirmation's time anew, so that the call can still be repeated after a late one.

    Raises:
        Failure: if there is none that this approver may answer. Only its own caller and administrators may.
    """
    members = (*changes.c["caller", "username", "connection", "expires_at"], confirmations.c.question)
    select = sa.select(*members).where(_open(token), confirmations.c.change_id == changes.c.id)
    row = await database.run(lambda db: db.execute(select).first()) if token.isalnum() else None
    # The journal puts the rules on what may be seen after the connection's name.
    connection = row.connection.partition("#")[0] if row else ""
    if not row or not (approver.may(ADMIN, connection) or (row.caller == approver.name and approver.sees(connection))):
        raise _not_pending()
    found, until = {"confirm": token, **row._asdict(), "connection": connection}, stamp(CONFIRM_WITHIN)
    if agrees is None:
        return found

    def record(db: sa.Connection) -> None:
        state = {"expires_at": until, "route": "approval"} if agrees else {"state": "declined"}
        if not db.execute(changes.update().where(_open(token)).values(state)).rowcount:
            raise _not_pending()
        by = approver.name if agrees else None
        db.execute(confirmations.update().where(confirmations.c.change_id == token).values(approved_by=by))

    await database.run(record)
    return found | {"approved": agrees, "expires_at": until if agrees else None}


def _open(token: str) -> sa.ColumnElement[bool]:
    is_waiting = (changes.c.state == "pending") & (changes.c.expires_at > stamp())
    return (changes.c.id == token) & (changes.c.route != "user") & is_waiting


def _not_pending() -> Failure:
    message = "No change that you may approve waits under this token. It may have expired, or have been answered."
    return Failure("conflict", message, "not_found")
