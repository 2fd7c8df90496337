"""Comparing one stored value with the literals of a term. Values of different types never compare."""

import operator
import re
from collections.abc import Callable
from datetime import UTC, date, datetime, time
from typing import Any

from fiware_mcp.ngsi.q.syntax import Literal
from fiware_mcp.ngsi.times import parse_datetime

Test = Callable[[Any], bool]

_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
}
_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_TIME = re.compile(r"\d\d:\d\d(:\d\d([.,]\d+)?)?Z?", re.ASCII)


def moment_of(text: str) -> datetime | None:
    """Return the instant of a date-time, or the start of a date in UTC. It is None for any other text."""
    if not _DATE.match(text):
        return None
    if len(text) > len("2000-01-01"):
        return parse_datetime(text)
    try:
        return datetime.fromisoformat(text).replace(tzinfo=UTC)
    except ValueError:
        return None


def day_of(text: str) -> date | None:
    """Return the date that the text gives, or the day in UTC on which a date-time falls, or else None."""
    moment = moment_of(text)
    return moment.date() if moment else None


def clock_of(text: str) -> time | None:
    """Return the time of day that a text such as 08:30:00Z gives, or None for any other text."""
    try:
        return time.fromisoformat(text.removesuffix("Z")) if _TIME.fullmatch(text) else None
    except ValueError:
        return None


def comparison(op: str, literal: Literal) -> Test:
    """Return the test `value <op> literal`, for == and the ordering operators."""
    holds, wanted = _OPERATORS[op], literal.value
    if literal.kind == "placeholder":
        raise ValueError(f"${wanted} has no value: bind the filter first.")
    # Exact types, because Python takes True for the number 1.
    if literal.kind == "number":
        return lambda value: type(value) in (int, float) and holds(value, wanted)
    if literal.kind == "bool":
        return lambda value: type(value) is bool and holds(value, wanted)
    if literal.is_temporal:
        return _in_time(holds, literal)
    return lambda value: isinstance(value, str) and holds(value, wanted)


def _in_time(holds: Callable[[Any, Any], bool], literal: Literal) -> Test:
    read = {"date": day_of, "time": clock_of}.get(literal.kind, moment_of)
    wanted, quoted = read(str(literal.value)), literal.kind == "text"

    def test(value: Any) -> bool:
        if not isinstance(value, str):
            return False
        if wanted is not None and (stored := read(value)) is not None:
            return holds(stored, wanted)
        return quoted and holds(value, literal.value)

    return test


def one_of(literals: tuple[Literal, ...]) -> Test:
    """Return the test of whether a value equals any of the literals."""
    tests = [comparison("==", literal) for literal in literals]
    if len(tests) == 1:
        return tests[0]
    if all(literal.is_text and not literal.is_temporal for literal in literals):
        texts = frozenset(literal.value for literal in literals)
        return lambda value: isinstance(value, str) and value in texts
    return lambda value: any(test(value) for test in tests)


def between(low: Literal, high: Literal) -> Test:
    """Return the test of whether a value lies from `low` to `high`, both included."""
    from_low, to_high = comparison(">=", low), comparison("<=", high)
    return lambda value: from_low(value) and to_high(value)
