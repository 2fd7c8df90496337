"""What a question is, and how an answer is compared with the right one."""

import json
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from evaluation.conversation import Call, Conversation
from evaluation.facts import Facts

Reference = Callable[[Conversation], Awaitable[Any]]

NUMBER = "a number"
NAME = "a name"
NAMES = "a list of names"
ID = "a full entity id"
IDS = "a list of full entity ids"


@dataclass(frozen=True)
class Budget:
    """For a whole conversation. `size` is the bytes of its results' text."""

    calls: int
    size: int

    def allows(self, calls: list[Call]) -> bool:
        return len(calls) <= self.calls and sum(call.size for call in calls) <= self.size


@dataclass(frozen=True)
class Question:
    """`answer` gives a set where order does not matter, and None where the data cannot tell."""

    id: str
    category: str
    text: str
    form: str
    answer: Callable[[Facts], Any]
    reference: Reference
    budget: Budget
    tolerance: float = 0
    reads_history: bool = False

    def accepts(self, given: Any, facts: Facts) -> bool:
        return same(given, self.answer(facts), self.tolerance)


class Category(list[Question]):
    def __init__(self, name: str) -> None:
        self.name = name

    def question(
        self, text: str, form: str, answer: Callable[[Facts], Any], budget: Budget, **options: Any
    ) -> Callable[[Reference], Reference]:
        """Declare a question. The decorated function makes its reference calls and reads the answer from them."""

        def add(reference: Reference) -> Reference:
            name = reference.__name__.replace("_", "-")
            self.append(Question(name, self.name, text, form, answer, reference, budget, **options))
            return reference

        return add


def same(given: Any, right: Any, tolerance: float = 0) -> bool:
    """Whether a JSON value is the right answer. Text is compared without case, and times as instants."""
    match right:
        case None:
            return given is None
        case int() | float():
            return type(given) in (int, float) and right - tolerance <= given <= right + tolerance
        case str():
            return isinstance(given, str) and _folded(given) == _folded(right)
        case datetime():
            return _time(given) == right
        case set():
            texts = isinstance(given, list) and all(isinstance(item, str) for item in given)
            return texts and sorted(map(_folded, given)) == sorted(map(_folded, right))
        case list():
            fits = isinstance(given, list) and len(given) == len(right)
            return fits and all(same(one, other, tolerance) for one, other in zip(given, right, strict=True))
        case dict():
            members = {_folded(name): value for name, value in given.items()} if isinstance(given, dict) else {}
            return len(members) == len(right) and all(
                same(members.get(_folded(name), math.nan), value, tolerance) for name, value in right.items()
            )
    raise TypeError(f"No rule compares a {type(right).__name__}.")


def as_json(answer: Any) -> Any:
    return json.loads(json.dumps(answer, default=lambda v: sorted(v) if isinstance(v, set) else v.isoformat()))


def _folded(text: str) -> str:
    return text.strip().casefold()


def _time(given: Any) -> datetime | None:
    try:
        return datetime.fromisoformat(given)
    except (TypeError, ValueError):
        return None
