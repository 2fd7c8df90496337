"""Reporting progress, and noticing a cancelled call, from the thread that reads a file."""

import anyio.from_thread

from fiware_mcp.broker.link.session import Broker
from fiware_mcp.files.columns.survey import Watch

_EVERY = 2_000


class Reporter:
    def __init__(self, broker: Broker) -> None:
        self._broker, self._reports = broker, 0

    def stage(self, done: str) -> Watch:
        def watch(count: int) -> None:
            if count % _EVERY == 0:
                anyio.from_thread.check_cancelled()
                self._reports += 1
                # Progress may only grow, and the change will count its entities from 1.
                share = self._reports / (self._reports + 1_000)
                anyio.from_thread.run(self._broker.progress, share, None, f"{count:,} rows {done}")

        return watch
