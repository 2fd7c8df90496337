"""Scopes (clause 4.18) and the scope query language (4.19)."""

import re
from collections.abc import Callable

from fiware_mcp.ngsi.attributes import NULL, as_list
from fiware_mcp.ngsi.filters.alternatives import parse_alternatives, render_alternatives
from fiware_mcp.results import Hint, Json, Retry, invalid, shorten

# Wider than the clauses, because brokers store levels such as 3 and North-East.
_LEVEL = r"[\w-]+"
_SCOPE = re.compile(rf"/?{_LEVEL}(/{_LEVEL})*")
_PATTERN = re.compile(rf"(/({_LEVEL}|\+))+(/#)?|/#")


def is_scope(text: object) -> bool:
    """Return whether this is a valid scope, such as /Town/Park."""
    return isinstance(text, str) and bool(_SCOPE.fullmatch(text))


def compile_scope_query(text: str) -> Callable[[Json], bool]:
    """Return the test of an entity against `scopeQ`: `+` is any one level, and a final `#` a scope and all below it."""
    groups = parse_alternatives(text, "scopeQ")
    if text != text.strip() or not all(_PATTERN.fullmatch(term) for group in groups for term in group):
        raise invalid(
            f"scopeQ {shorten(text)!r} is not valid. A scope starts with / and has no spaces: /Town/Park is that "
            "scope, /Town/+/Pond has any one level between, and /Town/# is Town and everything below it.",
            *_corrections(groups),
        )
    patterns = [[_levels(term) for term in group] for group in groups]

    def matches(entity: Json) -> bool:
        stored = as_list(entity.get("scope"))
        scopes = [_levels(scope) for scope in stored if isinstance(scope, str) and scope not in ("", NULL)]
        return any(all(any(_covers(term, scope) for scope in scopes) for term in group) for group in patterns)

    return matches


def _levels(scope: str) -> list[str]:
    return scope.removeprefix("/").split("/")


def _covers(pattern: list[str], scope: list[str]) -> bool:
    if pattern[-1] == "#":
        pattern, scope = pattern[:-1], scope[: len(pattern) - 1]
    return len(pattern) == len(scope) and all(want in ("+", level) for want, level in zip(pattern, scope, strict=True))


def _corrections(groups: tuple[tuple[str, ...], ...]) -> list[Hint]:
    corrected = [[_corrected(term) for term in group] for group in groups]
    if not all(_PATTERN.fullmatch(term) for group in corrected for term in group):
        return []
    text = render_alternatives(corrected, "|")
    return [Hint("scope_syntax", f"Write scopeQ as {shorten(text)}.", Retry({"scopeQ": text}))]


def _corrected(term: str) -> str:
    path = "/" + term.strip().strip("/")
    return re.sub(r"/\*\*?$", "/#", path).replace("/*/", "/+/")
