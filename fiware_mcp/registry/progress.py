"""Progress that only ever increases, as the protocol demands."""

from fiware_mcp.broker.http.session import Progress


class RisingProgress:
    """One call's progress. Each stage of a call counts from zero, so a later one is added to what came before."""

    def __init__(self, report: Progress) -> None:
        self._report = report
        self._before = self._sent = 0.0
        self._last: tuple[float, str | None] | None = None

    async def __call__(self, progress: float, total: float | None = None, message: str | None = None) -> None:
        if self._before + progress <= self._sent and self._last != (progress, message):
            self._before = self._sent
        is_first, self._last = self._last is None, (progress, message)
        if is_first or self._before + progress > self._sent:
            self._sent = self._before + progress
            await self._report(self._sent, None if total is None else self._before + total, message)
