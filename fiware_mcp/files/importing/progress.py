"""Reporting progress, and noticing a cancelled call, from the thread that reads a file."""

import anyio.from_thread

from fiware_mcp.broker.link.session import Broker
from fiware_mcp.files.columns.survey import OnRow

_EVERY = 2_000


class Reporter:
    def __init__(self, broker: Broker) -> None:
        self._broker, self._reports = broker, 0

    def stage(self, done: str) -> OnRow:
        def on_row(count: int) -> None:
            if count % _EVERY == 0:
                anyio.from_thread.check_cancelled()
                anyio.from_thread.run(self._report, f"{count:,} rows {done}")

        return on_row

    async def _report(self, message: str) -> None:
        """Progress may only grow, and the change will count its entities from 1."""
        self._reports += 1
        await self._broker.progress(self._reports / (self._reports + 1_000), None, message)
