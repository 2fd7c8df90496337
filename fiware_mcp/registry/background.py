"""The one owner of whatever outlives a call: background tasks, and things to close when the server stops."""

import asyncio
import contextvars
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, Protocol, TypeVar, cast

import anyio

logger = logging.getLogger(__name__)

RESTART_SECONDS = 5
Work = Callable[[], Awaitable[object]]


class Closable(Protocol):
    async def aclose(self) -> None:
        """Release whatever this holds."""


Shared = TypeVar("Shared", bound=Closable)


class Background:
    """The tasks that run while the server does, and the things to close when it stops.

    In memory, each client enters the lifespan from a task of its own, and they may leave in any order. A task
    group must be left by the task that entered it, so the tasks here are asyncio's.
    """

    def __init__(self) -> None:
        self._services: list[Work] = []
        self._closers: list[Work] = []
        self._shared: dict[Callable[[], Any], Closable] = {}
        self._tasks: dict[asyncio.Task[None], anyio.CancelScope] = {}
        self._users = 0

    def serve(self, service: Work) -> None:
        """Run this from each start of the server until it stops. If it raises, it is started again."""
        self._services.append(service)
        self.start(partial(_restarting, service))

    def start(self, work: Work) -> None:
        """Run this once, now, unless the server has stopped. It does not inherit the current caller."""
        if not self._users:
            return
        scope = anyio.CancelScope()
        task = asyncio.create_task(_cancellable(work, scope), context=contextvars.Context())
        self._tasks[task] = scope
        task.add_done_callback(self._tasks.pop)

    def on_stop(self, close: Work) -> None:
        """Await this whenever the server stops, after the tasks have ended. The last one added comes first."""
        self._closers.append(close)

    def shared(self, make: Callable[[], Shared]) -> Shared:
        """Return the server's one result of `make`, which is made on first use and closed when it stops."""
        if make not in self._shared:
            self._shared[make] = make()
        return cast(Shared, self._shared[make])

    @asynccontextmanager
    async def lifespan(self, _server: object = None) -> AsyncIterator[None]:
        """Run the services from when the first user enters until the last has left, and then close all."""
        self._users += 1
        if self._users == 1:
            for service in self._services:
                self.start(partial(_restarting, service))
        try:
            yield
        finally:
            self._users -= 1
            if not self._users:
                with anyio.CancelScope(shield=True):
                    await self._stop()

    async def _stop(self) -> None:
        for scope in self._tasks.values():
            scope.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        shared, self._shared = self._shared, {}
        for close in reversed([*self._closers, *(each.aclose for each in shared.values())]):
            await _succeeds(close)


async def _cancellable(work: Work, scope: anyio.CancelScope) -> None:
    """Run the work in a scope, which unlike asyncio's own cancellation lets shielded work finish."""
    with scope:
        await _succeeds(work)


async def _restarting(service: Work) -> None:
    while True:
        if await _succeeds(service):
            return
        await anyio.sleep(RESTART_SECONDS)


async def _succeeds(work: Work) -> bool:
    """Run the work and return whether it succeeded. No caller waits for it, so a failure is only logged."""
    try:
        await work()
    except Exception:
        logger.exception("A background task failed.")
        return False
    return True
