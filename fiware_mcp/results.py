"""The one object that every tool returns, and the exception that becomes one."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

Json = dict[str, Any]
Checked = Literal["all", "broker"]


def compact(value: Any) -> str:
    """Return a value as the compact JSON text that results are sent as, and measured by."""
    return json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))


def json_size(value: Any) -> int:
    """Return the bytes that a value takes as compact JSON."""
    return len(compact(value).encode())


def shorten(text: str, most: int = 80) -> str:
    """Return the text cut to at most `most` characters, ending in an ellipsis if it was cut."""
    return text if len(text) <= most else text[: most - 1] + "…"


@dataclass(frozen=True)
class Retry:
    """A call to try next. The tool decorator completes it before it is sent.

    Without a `tool`, it is the current call with these arguments changed; None removes one.
    """

    arguments: Json
    tool: str | None = None


@dataclass(frozen=True)
class Hint:
    """Something the reader must know about a result. `kind` is a stable snake_case name."""

    kind: str
    message: str
    retry: Retry | None = None


@dataclass(frozen=True)
class Pagination:
    """The place of a page among all the items. None stands for what is not known."""

    limit: int
    offset: int
    returned: int
    total: int | None
    has_more: bool | None

    @classmethod
    def of(cls, limit: int, offset: int, returned: int, total: int | None) -> "Pagination":
        """Return a page's pagination, with `has_more` worked out. Without a total, only a short page is the last."""
        if total is not None:
            return cls(limit, offset, returned, total, offset + returned < total)
        return cls(limit, offset, returned, None, None if returned >= limit else False)

    @classmethod
    def of_scan(cls, limit: int, offset: int, returned: int, found: int, complete: bool) -> "Pagination":
        """Return the pagination of a page of a scan's `found` items, which are a total only if it was complete."""
        if complete:
            return cls.of(limit, offset, returned, found)
        return cls(limit, offset, returned, None, offset + returned < found or None)

    def as_json(self) -> Json:
        """Return the fields as JSON, with `incomplete` and `next_offset`."""
        incomplete = self.has_more is not False
        # An empty page has no next offset: following it would loop.
        following = self.offset + self.returned if incomplete and self.returned else None
        return {**vars(self), "incomplete": incomplete, "next_offset": following}


@dataclass
class Coverage:
    """How much an answer accounts for: `scanned` of the `total` entities with the selected types and ids."""

    scanned: int = 0
    total: int | None = None
    complete: bool = False

    def __str__(self) -> str:
        if self.total is not None and self.total > self.scanned:
            return f"{self.scanned:,} of {self.total:,} entities"
        return "1 entity" if self.scanned == 1 else f"{self.scanned:,} entities"


def is_complete(coverage: Coverage | None) -> bool:
    """Return whether an answer accounts for all entities. One that needed no scan has no coverage, and does."""
    return coverage is None or coverage.complete


@dataclass(frozen=True)
class Abridgements:
    """Ever shorter forms of a result that may be too large. The caller is sent the first one that fits.

    `form(result, step)`, for a step below `count`, shortens the result and adds a hint that says what is left out.
    """

    count: int
    form: "Callable[[Result, int], Result]"


@dataclass
class Result:
    """What a tool answers: its data or its error, and what the reader must know about that."""

    data: Any = None
    status: int | None = None
    error: Json | None = None
    headers: dict[str, str] = field(default_factory=dict)
    pagination: Pagination | None = None
    hints: list[Hint] = field(default_factory=list)
    coverage: Coverage | None = None
    # How far the filter was checked, and how fresh the data is, where a tool may answer from a copy.
    checked: Checked | None = None
    as_of: str | None = None
    distances: dict[str, float] | None = None
    change_id: str | None = None
    approved_by: str | None = None
    # What the unit codes in `data` mean, such as µg/m³ for GQ.
    unit_symbols: dict[str, str] = field(default_factory=dict)
    # Members that hold for all of `data`, such as its tenant or its @context.
    shared: Json = field(default_factory=dict)
    abridgements: Abridgements | None = None
    # These two travel beside the object: more MCP content blocks, and the result's `_meta`.
    blocks: list[Any] = field(default_factory=list)
    meta: Json | None = None

    @property
    def ok(self) -> bool:
        """Return whether the result has no error."""
        return self.error is None

    def abridged(self, *hints: Hint, **changes: Any) -> "Result":
        """Return a copy with the `changes` that shorten it, and with the hints that say so added."""
        return replace(self, hints=[*self.hints, *hints], **changes)

    def as_json(self) -> Json:
        """Return the object that the caller is sent. Optional members are left out unless they are set."""
        optional = {
            "hints": [_hint_json(hint) for hint in self.hints] or None,
            "coverage": self.coverage and vars(self.coverage),
            "checked": self.checked,
            "as_of": self.as_of,
            "distances": self.distances,
            "change_id": self.change_id,
            "approved_by": self.approved_by,
            "unit_symbols": self.unit_symbols or None,
        }
        return {
            "ok": self.ok,
            "status": self.status,
            "data": self.data,
            "error": self.error,
            "headers": self.headers,
            "pagination": self.pagination and self.pagination.as_json(),
            **{name: value for name, value in optional.items() if value is not None},
            **self.shared,
        }


def _hint_json(hint: Hint) -> Json:
    member: Json = {"kind": hint.kind, "message": hint.message}
    if hint.retry:
        member["retry"] = {"tool": hint.retry.tool, "arguments": hint.retry.arguments}
    return member


class Failure(Exception):
    """An expected failure. Raise it anywhere; the caller gets `result`, with `ok: false`.

    `kind` says where it failed and `cause` why (docs/results.md lists both). Other keywords
    are members of the result.
    """

    def __init__(self, kind: str, message: str, cause: str | None = None, **members: Any) -> None:
        super().__init__(message)
        self.kind, self.cause, self.message = kind, cause, message
        self.result = Result(error={"kind": kind, "cause": cause, "message": message}, **members)

    def copy(self) -> "Failure":
        """Return the same failure with a result of its own, to which one call can add its hints."""
        failure = Failure(self.kind, self.message, self.cause)
        failure.result = replace(self.result, hints=list(self.result.hints))
        return failure


def invalid(message: str, *hints: Hint) -> Failure:
    """Return the failure for an argument that is refused before anything is sent."""
    return Failure("validation", message, "bad_request", hints=list(hints))
