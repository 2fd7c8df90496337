"""Series as `get_history` returns them: thinned, if need be, to fit a result."""

from dataclasses import replace

from fiware_mcp.analysis.history.question import Question
from fiware_mcp.analysis.history.series import Series
from fiware_mcp.analysis.history.thinning import FEWEST, thin
from fiware_mcp.results import Hint, Json, Result, Retry, compact

# The result's own members, and the hint that says it was thinned.
_ENVELOPE = 700
_SMALLEST_POINT = len('["2025-01-01T00:00:00Z",0],')
_PERIODS = {"1m": 60, "5m": 300, "15m": 900, "1h": 3_600, "6h": 21_600, "1d": 86_400, "1w": 604_800, "P1M": 2_419_200}


def present(result: Result, question: Question, room: int) -> Result:
    """`result` holds `Series`; `room` is how many bytes their JSON and the envelope may take."""
    series: list[Series] = result.data
    room -= _ENVELOPE
    most = max(FEWEST, min(room // _SMALLEST_POINT, max((len(each.points) for each in series), default=0)))
    while True:
        data: list[Json] = [each.as_json(question, thin(each.points, most)) for each in series]
        size = len(compact(data).encode())
        if size <= room or most == FEWEST:
            break
        most = max(FEWEST, min(most - 1, most * room // size))
    thinned = [each for each in series if len(each.points) > most]
    return replace(result, data=data, hints=[*result.hints, *([_hint(thinned, most, question)] if thinned else [])])


def _hint(thinned: list[Series], most: int, question: Question) -> Hint:
    span = max((each.at["last"] - each.at["first"]).total_seconds() for each in thinned)
    # An average has many digits, so only half as many are sure to fit.
    period = next((name for name, seconds in _PERIODS.items() if span / seconds + 2 <= most / 2), None)
    numeric = all(each.summary["avg"] is not None for each in thinned)
    method = question.request.aggregate or ("avg" if numeric else "count")
    return Hint(
        "thinned",
        f"To fit, series with thinned_from show at most {most:,} of their points, which keep the first, last, lowest "
        "and highest. Do not count or average these: summary is of all readings. For more detail, use a shorter "
        "range or fewer series, or aggregate by period.",
        Retry({"aggregate": method, "period": period}) if period else None,
    )
