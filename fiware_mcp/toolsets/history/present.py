"""Series as `get_history` returns them: thinned, if need be, to fit a result."""

from bisect import bisect_right
from dataclasses import replace

from anyio.to_thread import run_sync

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Abridgements, Hint, Result, Retry
from fiware_mcp.toolsets.history.collect import collect
from fiware_mcp.toolsets.history.question import Question
from fiware_mcp.toolsets.history.request import HistoryRequest
from fiware_mcp.toolsets.history.series import Series
from fiware_mcp.toolsets.history.thinning import FEWEST, thin

_SMALLEST_POINT = len('["2025-01-01T00:00:00Z",0],')
_PERIODS = {"1m": 60, "5m": 300, "15m": 900, "1h": 3_600, "6h": 21_600, "1d": 86_400, "1w": 604_800, "P1M": 2_419_200}


async def history(broker: BrokerSession, selection: Selection, request: HistoryRequest, max_bytes: int) -> Result:
    """Return the result of `get_history`, in about `max_bytes`."""
    question = Question.parse(request)
    return await run_sync(_presented, await collect(broker, selection, question), question, max_bytes)


def _presented(result: Result, question: Question, max_bytes: int) -> Result:
    """Return the `Series` as JSON. Points that could never fit are thinned here, and others only if they must be."""
    series: list[Series] = result.data
    lengths = [len(each.points) for each in series]
    sizes = range(FEWEST + 1, max(lengths, default=0) + 1)
    longest = FEWEST + bisect_right(sizes, max_bytes // _SMALLEST_POINT, key=lambda n: sum(min(n, m) for m in lengths))
    points = [thin(each.points, longest) for each in series]

    def form(whole: Result, step: int) -> Result:
        most = longest - step
        data = [each.as_json(question, thin(some, most)) for each, some in zip(series, points, strict=True)]
        hints = [hint for hint in whole.hints if hint.kind != "thinned"]
        if thinned := [each for each in series if len(each.points) > most]:
            hints.append(_hint(thinned, most, question))
        return replace(whole, data=data, hints=hints)

    return replace(form(result, 0), abridgements=Abridgements(longest - FEWEST + 1, form))


def _hint(thinned: list[Series], most: int, question: Question) -> Hint:
    span = max((each.points[-1][0] - each.points[0][0]).total_seconds() for each in thinned)
    # An average has many digits, so only half as many are sure to fit.
    period = next((name for name, seconds in _PERIODS.items() if span / seconds + 2 <= most / 2), None)
    numeric = all(each.summary["avg"] is not None for each in thinned)
    usual = "increase" if all(each.is_counter for each in thinned) else "avg" if numeric else "count"
    method = question.request.aggregate or usual
    return Hint(
        "thinned",
        f"To fit, series with thinned_from show at most {most:,} of their points, which keep the first, last, lowest "
        "and highest. Do not count or average these: summary is of all readings. For more detail, use a shorter "
        "range or fewer series, or aggregate by period.",
        Retry({"aggregate": method, "period": period}) if period else None,
    )
