"""What a broker's reply means: its JSON, its count, or why it refused."""

from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from fiware_mcp import strict_json
from fiware_mcp.broker.dialects import problem_cause, standardise
from fiware_mcp.results import Failure, Json, Result, shorten

SHOWN_HEADERS = (
    "content-type",
    "link",
    "location",
    "ngsild-results-count",
    "ngsild-warning",
    "ngsild-entitymap",
    "content-range",
    "retry-after",
)
_CAUSES = {
    400: "bad_request",
    401: "unauthorized",
    403: "unauthorized",
    404: "not_found",
    405: "unsupported",
    409: "already_exists",
    413: "bad_request",
    414: "bad_request",
    415: "unsupported",
    422: "unsupported",
    429: "rate_limited",
    501: "unsupported",
    502: "unavailable",
    503: "unavailable",
    504: "unavailable",
}
_ADVICE = {
    "unknown_tenant": "The broker does not know this tenant: check NGSI_LD_TENANT.",
    "context_unavailable": "The broker could not fetch the @context: its URL must be reachable from the broker.",
    "unauthorized": "Check the credentials that the operator set for this broker.",
}
_MAX_DIAGNOSTICS = 20_000
_WILMA_DENIALS = (b"urn:dx:as:InvalidRole", b"User access-token not authorized")


class Unanswered(Failure):
    """A failure after which the request may have reached the broker, although no usable reply came back."""


@dataclass(frozen=True)
class Reply:
    """A 2xx reply. `data` is None for an empty body."""

    status: int
    headers: dict[str, str]
    data: Any
    size: int

    @classmethod
    def of(cls, status: int, headers: Mapping[str, str], body: bytes) -> "Reply":
        """Parse a response into a reply, with the standard's names. A body that is not strict JSON raises a Failure."""
        try:
            data = strict_json.loads(body) if body else None
        except ValueError as error:
            message = f"The broker's reply cannot be passed on: {error}."
            raise Unanswered(
                "invalid_response", message, status=status, headers=_shown(headers), data=_excerpt(body)
            ) from error
        standardise(data, body)
        return cls(status, _shown(headers), data, len(body))

    def result(self, data: Any, **members: Any) -> Result:
        """Return a result with this data that carries the reply's status and headers."""
        return Result(data, self.status, headers=self.headers, **members)

    def unexpected(self, expected: str) -> Failure:
        """Return the failure to raise when the reply does not hold what was `expected`."""
        found = "an empty reply" if self.data is None else "something else"
        message = f"The broker answered {self.status} with {found}, where {expected} was expected."
        return Failure("invalid_response", message, status=self.status, headers=self.headers, data=self.data)

    def entities(self) -> list[Json]:
        """Return the reply's data as a list of entities, or raise a Failure if it is something else."""
        if not isinstance(self.data, list) or not all(map(is_entity, self.data)):
            raise self.unexpected("an array of entities")
        return self.data

    def total(self, offset: int, returned: int) -> int | None:
        """Return the broker's count of all results, or None if it is absent, negative or less than what came back."""
        count = self.headers.get("ngsild-results-count", "").strip()
        if not (count.isascii() and count.isdigit() and len(count) < 19):
            return None
        return int(count) if not returned or int(count) >= offset + returned else None


def is_entity(value: Any) -> bool:
    """Return whether the value is an object with a text `id`."""
    return isinstance(value, dict) and isinstance(value.get("id"), str)


def refusal(status: int, headers: Mapping[str, str], body: bytes) -> Failure:
    """Return the failure for a status that is not success, with the broker's diagnostics as its data."""
    try:
        data = strict_json.loads(body) if len(body) <= _MAX_DIAGNOSTICS else _excerpt(body)
    except ValueError:
        data = _excerpt(body)
    problem = data if isinstance(data, dict) else {}
    cause = problem_cause(problem) or _CAUSES.get(status)
    said = ": ".join(dict.fromkeys(text for key in ("title", "detail") if isinstance(text := problem.get(key), str)))
    message = f"The broker answered {status}" + (f" ({shorten(said, 300)})." if said else ".")
    advice = "Redirects are not followed: set the final address." if 300 <= status < 400 else _ADVICE.get(cause or "")
    if is_not_permitted(status, body):
        advice = "The gateway accepts this server's credentials, but its rules do not permit this request."
    message = f"{message} {advice}" if advice else message
    return Failure("broker_error", message, cause, status=status, headers=_shown(headers), data=data)


def is_transient(failure: Failure) -> bool:
    """Return whether the broker was only unavailable or busy, so that the failure shows nothing about the request."""
    return failure.cause in ("unavailable", "rate_limited")


def is_not_permitted(status: int, body: bytes) -> bool:
    """Return whether this is Wilma's 401 to a good token that lacks a permission, where others answer 403."""
    return status == HTTPStatus.UNAUTHORIZED and any(words in body for words in _WILMA_DENIALS)


def _shown(headers: Mapping[str, str]) -> dict[str, str]:
    return {name: headers[name] for name in SHOWN_HEADERS if name in headers}


def _excerpt(body: bytes) -> str | None:
    return shorten(body[:1_000].decode(errors="replace"), 200) or None


def fewer_after(failure: Failure, asked: int) -> int | None:
    """Return how many items to ask for after a failure to get `asked`, or None if fewer would not help."""
    if asked > 1 and failure.kind == "response_too_large":
        return max(1, asked // 4)
    return asked // 2 if asked > 1 and failure.cause == "too_many_results" else None
