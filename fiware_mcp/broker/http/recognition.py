"""Finding out which broker answers, by reading alone.

A version route names the broker and its release. A gateway may pass only /ngsi-ld, and then the wording of an error
still names the broker, though not the release.
"""

import math
import re
import time
from collections.abc import Awaitable, Callable
from typing import Any

import anyio

from fiware_mcp.broker.dialects import DIALECTS, STANDARD, Dialect
from fiware_mcp.broker.dialects.base import VersionRoute
from fiware_mcp.broker.http.replies import Reply, is_transient
from fiware_mcp.config import API_ROOT
from fiware_mcp.results import Failure, compact, shorten

_ABSENT_ENTITY = f"{API_ROOT}/entities/urn:ngsi-ld:Probe:absent"
# A route that was not there may only have been starting, so it is asked again after this long.
_ASK_AGAIN_SECONDS = 60
_ROUTES = sorted(
    ((route, dialect) for dialect in DIALECTS.values() for route in dialect.version_routes),
    key=lambda pair: pair[0].path.startswith("/ngsi-ld/"),
)


class Recognition:
    """The probes of one broker. Their answers are kept, but never a failure that may pass, such as a 503 or a 429."""

    def __init__(self, probe: Callable[[str], Awaitable[Reply]]) -> None:
        self._probe, self._turn = probe, anyio.Lock(fast_acquire=True)
        self._answers: dict[str, Reply | Failure] = {}
        self._dialect, self._expires = STANDARD, -math.inf

    async def dialect(self) -> Dialect:
        """Return the dialect that the broker answers like, or else the standard one. No answer raises a Failure."""
        if self._dialect.version:
            return self._dialect
        async with self._turn:
            self._forget_old_answers()
            self._dialect = await self._by_version() or await self._by_error() or self._dialect
        return self._dialect

    async def ask_afresh(self, path: str) -> Reply:
        """Ask that route now, and return its reply. Recognition goes on from it, and does not ask the route again."""
        async with self._turn:
            self._forget_old_answers()
            self._answers.pop(path, None)
            if isinstance(answer := await self._ask(path), Failure):
                raise answer
        return answer

    def _forget_old_answers(self) -> None:
        if time.monotonic() > self._expires and not self._dialect.version:
            self._answers, self._expires = {}, time.monotonic() + _ASK_AGAIN_SECONDS

    async def _by_version(self) -> Dialect | None:
        for route, dialect in _ROUTES:
            if self._dialect.name not in (STANDARD.name, dialect.name):
                continue
            answer = await self._ask(route.path)
            if isinstance(answer, Reply) and (version := _version(route, answer.data)):
                return dialect.at(shorten(version))
            if isinstance(answer, Failure) and answer.result.status is None:
                return None  # Each further route could take as long to stay silent.
        return None

    async def _by_error(self) -> Dialect | None:
        if self._dialect is not STANDARD:
            return None
        answer = await self._ask(_ABSENT_ENTITY)
        if isinstance(answer, Failure) and answer.result.status is None:
            raise answer
        problem = answer.result.data if isinstance(answer, Failure) else None
        said = f"{problem.get('title')}: {problem.get('detail')}" if isinstance(problem, dict) else ""
        return next((each for each in DIALECTS.values() if each.not_found and re.fullmatch(each.not_found, said)), None)

    async def _ask(self, path: str) -> Reply | Failure:
        if path not in self._answers:
            try:
                self._answers[path] = await self._probe(path)
            except Failure as failure:
                if is_transient(failure) or failure.result.status in (None, 408):
                    return failure
                self._answers[path] = failure
        return self._answers[path]


def _version(route: VersionRoute, data: Any) -> str | None:
    if route.mark not in compact(data):
        return None
    for key in route.keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data if isinstance(data, str) else None
