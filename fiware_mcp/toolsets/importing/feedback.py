"""What an import tells its caller on the way: progress, and its own part of a preview."""

from collections.abc import Awaitable, Callable

import anyio.from_thread

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.results import Failure, Json, Result
from fiware_mcp.toolsets.importing.columns.survey import OnRow
from fiware_mcp.writing.options import Answer

_EVERY = 2_000


class ProgressReporter:
    """Reports progress, and notices a cancelled call, from the thread that reads a file."""

    def __init__(self, broker: BrokerSession) -> None:
        self._broker, self._reports = broker, 0

    def stage(self, done: str) -> OnRow:
        """Return a callback for each row, which now and then reports "N rows `done`" and stops a cancelled call."""

        def on_row(count: int) -> None:
            if count % _EVERY == 0:
                anyio.from_thread.check_cancelled()
                anyio.from_thread.run(self._report, f"{count:,} rows {done}")

        return on_row

    async def _report(self, message: str) -> None:
        """Report a value below 1, because progress may only grow and the change will count its entities from 1."""
        self._reports += 1
        await self._broker.progress(self._reports / (self._reports + 1_000), None, message)


async def extend_preview(members: Callable[[], Json], change: Awaitable[Answer]) -> Answer:
    """Await a change and return its answer, with `members()` added to its data if it is a preview.

    A preview is the result of a dry run, or the failure that asks for a confirmation. `members` is called once the
    change has been planned.
    """
    try:
        answer = await change
    except Failure as failure:
        if failure.kind == "confirmation_required" and "changes" in failure.result.data:  # It has been planned.
            failure.result.data |= members()
        raise
    if isinstance(answer, Result) and answer.data.get("dry_run"):
        answer.data |= members()
    return answer
