"""Keeping a result within NGSI_LD_MAX_RESULT_BYTES.

Measuring stops at the limit. Writing all of a large result as JSON would hold the interpreter's lock, and so stop
every other call, even from a thread.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import anyio.to_thread

from fiware_mcp import strict_json
from fiware_mcp.results import Failure, Hint, Json, Result, compact, shorten

# A result up to this size is written sooner than a thread would start on it.
_QUICK_BYTES = 64_000


async def fit(result: Result, most: int, complete: Callable[[Hint], Hint]) -> tuple[Json, str]:
    """Return the result as an object and as JSON text of at most `most` bytes. `complete` finishes a hint's retry."""

    def render(candidate: Result) -> Json:
        hints = [complete(hint) for hint in candidate.hints]
        return replace(candidate, hints=[_without_long_retry(hint, most // 4) for hint in hints]).as_json()

    def measure(candidate: Result) -> int:
        return strict_json.size_up_to(render(candidate), 2 * most)

    def fitted() -> tuple[Json, str]:
        from fiware_mcp.registry.abridging import shortened

        short = shortened(result, most, measure)
        text = strict_json.dumps(body := render(short))
        if strict_json.may_have_big_integers(text) and (digits := _exact_digits(short.data)):
            text = strict_json.dumps(body := render(shortened(result.abridged(digits), most, measure)))
        return body, text.decode()

    try:
        if not strict_json.is_surely_over(body := render(result), min(most, _QUICK_BYTES)):
            text = strict_json.dumps(body)
            if len(text) <= most and not strict_json.may_have_big_integers(text):
                return body, text.decode()
        return await anyio.to_thread.run_sync(fitted)
    except ValueError as error:
        message = f"The answer cannot be passed on: {error}."
        body = Failure("invalid_response", message, status=result.status, change_id=result.change_id).result.as_json()
        return body, compact(body)


def _exact_digits(data: Any) -> Hint | None:
    """Return a hint with the data's big integers as text, since a host in JavaScript rounds them as numbers."""
    if not (found := list(strict_json.big_integers(data, "data"))):
        return None
    named = ", ".join(f'{shorten(path)} is "{shorten(str(number))}"' for path, number in found[:20])
    more = f", and there are {len(found) - 20:,} more, which a smaller limit shows" if len(found) > 20 else ""
    return Hint("big_integer", f"Some hosts round whole numbers this large. Exactly: {named}{more}.")


def _without_long_retry(hint: Hint, most: int) -> Hint:
    """Drop a retry of over `most` bytes. It repeats the arguments, and 1,000 ids must not crowd out the answer."""
    is_long = hint.retry and strict_json.size_up_to(hint.retry.arguments, most) > most
    return replace(hint, retry=None) if is_long else hint
