"""Adding to a change's preview what only an import knows."""

from collections.abc import Awaitable, Callable

from fiware_mcp.changes.apply import Answer
from fiware_mcp.results import Failure, Json, Result


async def showing(members: Callable[[], Json], change: Awaitable[Answer]) -> Answer:
    """A preview is the result of a dry run, or the failure that asks for a confirmation.

    `members` is called once the change has been planned.
    """
    try:
        answer = await change
    except Failure as failure:
        if failure.kind == "confirmation_required":
            failure.result.data |= members()
        raise
    if isinstance(answer, Result) and answer.data.get("dry_run"):
        answer.data |= members()
    return answer
