"""Answering a confirmed call that comes a second time, as it does when its first reply was lost."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import asdict

import anyio
from mcp.types import InputRequiredResult

from fiware_mcp.results import Failure, Hint, Result, Retry
from fiware_mcp.writing import report
from fiware_mcp.writing.confirm import AGAIN
from fiware_mcp.writing.journal import BEGUN, Change, Journal
from fiware_mcp.writing.locks import locked
from fiware_mcp.writing.plan import WriteCall

_KEPT = ("data", "status", "error", "headers", "change_id", "approved_by")
_REPEATED = Hint("repeated", "This is the outcome of the first call with this confirmation. Nothing was done again.")


async def at_most_once(
    request: WriteCall, token: str, run: Callable[[], Awaitable[Result | InputRequiredResult]]
) -> Result | InputRequiredResult:
    """Run a call that brings a confirmation and keep its outcome, or return the kept one if it has run before.

    A repeat waits while the first call is still running.
    """
    journal = Journal.of(request)
    if (change := await journal.find(request, token)) is None or change.caller != request.caller.name:
        return await run()
    async with locked(request, [f"confirmation {token}"]):
        change = await journal.find(request, token) or change
        if change.state != "pending":
            return await _first_outcome(request, change)
        try:
            answer = await run()
        except Failure as failure:
            answer = failure.result
        if isinstance(answer, Result):
            answer.approved_by = change.approved_by if answer.change_id else None
            # Without the record, a repeat is answered from the journal's steps.
            with anyio.CancelScope(shield=True), suppress(Failure):
                await journal.keep_outcome(token, _dumped(answer, request.broker.hints))
        return answer


async def _first_outcome(request: WriteCall, change: Change) -> Result:
    journal = Journal.of(request)
    if change.digest == request.digest and (kept := await journal.outcome(change.id)):
        return _loaded(kept)
    if change.state == "declined":
        raise Failure("declined", "The user did not agree to this change, and nothing was written.")
    if change.state not in BEGUN:
        raise Failure("conflict", f"This confirmation was used by a call that ended before it could write. {AGAIN}")
    why = "was interrupted" if change.digest == request.digest else "had other arguments"
    message = (
        f"This confirmation has been used, by a call that {why}. That call did run, and data has its outcome so far. "
        "Nothing was done again. Check what was done before you ask for it anew."
    )
    steps = Hint("journal", "This shows each outcome.", Retry({"change_id": change.id}, "list_changes"))
    outcomes, _ = await journal.tally(change.id)
    kind = "unconfirmed" if change.digest == request.digest else "conflict"
    raise Failure(kind, message, data=report.counts(outcomes), change_id=change.id, hints=[steps])


def _dumped(result: Result, more: list[Hint]) -> str:
    hints = [*result.hints, *(hint for hint in more if hint not in result.hints)]
    return json.dumps({name: getattr(result, name) for name in _KEPT} | {"hints": list(map(asdict, hints))})


def _loaded(kept: str) -> Result:
    members = json.loads(kept)
    hints = [Hint(**each | {"retry": each["retry"] and Retry(**each["retry"])}) for each in members.pop("hints")]
    return Result(**members, hints=[_REPEATED, *hints])
