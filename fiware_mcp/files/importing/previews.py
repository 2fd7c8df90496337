"""Adding to a change's preview what only an import knows."""

from collections.abc import Awaitable

from fiware_mcp.changes.apply import Answer
from fiware_mcp.results import Failure, Json, Result


async def showing(members: Json, change: Awaitable[Answer]) -> Answer:
    """A preview is the result of a dry run, or the failure that asks for a confirmation."""
    try:
        answer = await change
    except Failure as failure:
        if failure.kind == "confirmation_required":
            failure.result.data |= members
        raise
    if isinstance(answer, Result) and answer.data.get("dry_run"):
        answer.data |= members
    return answer
