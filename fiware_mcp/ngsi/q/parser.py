"""Parsing the text of `q`. What does not parse is refused here, because some brokers answer it with rows."""

import json
import math
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args

from fiware_mcp.ngsi.filters.patterns import compile_pattern, escape_pattern
from fiware_mcp.ngsi.q.compare import clock_of, day_of
from fiware_mcp.ngsi.q.syntax import (
    EQUALITY,
    MATCHING,
    STRING,
    Link,
    Literal,
    Node,
    Path,
    Term,
    all_of,
    any_of,
    map_terms,
    render,
    terms,
)
from fiware_mcp.ngsi.times import format_time, parse_datetime, parse_moment
from fiware_mcp.results import Failure, Hint, Retry, invalid, shorten

MAX_LENGTH = 4000
MAX_NESTING = 20

_IRI_PATH = re.compile(r"(?P<name>(?:[A-Za-z][\w+.-]*://|urn:)[^\s\[\]{}]+)(?P<members>\[.*\])?")


class _Unreadable(Exception):
    def __init__(self, position: int, reason: str) -> None:
        self.position, self.reason = position, reason


def parse(text: str, placeholders: bool = False) -> Node:
    """Return the tree of a `q`, or raise a validation Failure with the position and, for a usual mistake, a retry.

    A span such as -1h becomes the time that it means now. A template, which has `placeholders`, keeps its spans.
    """
    _check_limits(text, "q")
    try:
        node = _read_filter(text, placeholders)
    except _Unreadable as problem:
        raise _refusal(text, problem, placeholders) from None
    return node if placeholders else map_terms(node, _at_present)


def _at_present(term: Term) -> Term:
    def fixed(literal: Literal) -> Literal:
        if literal.kind != "span":
            return literal
        moment = parse_moment(span := str(literal.value), "q")
        # Brokers keep milliseconds.
        return Literal("datetime", format_time(moment.replace(microsecond=moment.microsecond // 1000 * 1000)), span)

    return term.with_literals([*map(fixed, term.literals)])


def parse_path(text: str) -> Path:
    """Parse a path on its own, to group or order by. It is never sent in `q`, so its attribute may be a full IRI."""
    _check_limits(text, "An attribute path")
    iri = _IRI_PATH.fullmatch(text.strip())
    try:
        path: Path = _read("iri" + (iri["members"] or "") if iri else text, "path")
    except _Unreadable:
        raise invalid(
            f"`{shorten(text)}` is not an attribute path. Write a name (weight), a sub-attribute (weight.observedAt), "
            "a member of a value (address[city]) or an attribute of a linked entity (owner{name})."
        ) from None
    return replace(path, names=(iri["name"],)) if iri else path


def placeholders_of(node: Node) -> set[str]:
    """Return the names of the filter's `$name` placeholders."""
    return {str(item.value) for term in terms(node) for item in term.literals if item.kind == "placeholder"}


def bind(node: Node, values: Mapping[str, Any]) -> Node:
    """Return the filter with a value for each `$name`. Values enter the tree, not the text, so none can reshape it."""
    bound = map_terms(node, lambda term: _bind_term(term, values))
    _check_limits(render(bound), "With these values, q")
    return bound


def _bind_term(term: Term, values: Mapping[str, Any]) -> Term:
    if not term.literals:
        return term
    listed = term.op in EQUALITY and not term.range
    literals = tuple(bound for literal in term.literals for bound in _bind_literal(literal, values, listed))
    if term.op in MATCHING:
        pattern = escape_pattern(str(literals[0].value))
        compile_pattern(pattern)
        return replace(term, values=(), pattern=pattern)
    return term.with_literals(literals)


def _bind_literal(literal: Literal, values: Mapping[str, Any], listed: bool) -> list[Literal]:
    if literal.kind != "placeholder":
        return [literal]
    value = values.get(str(literal.value))
    items: Any = value if listed and isinstance(value, list | tuple) and value else [value]
    for item in items:
        finite = math.isfinite(item) if isinstance(item, float) else isinstance(item, str | int)
        if not finite or (isinstance(item, bool) and not listed):
            wanted = "text, a number, true, false or a list of them" if listed else "text or a number"
            raise invalid(f"{literal.value} must be {wanted}, not {shorten(repr(value))}.")
    return [Literal.of(item) for item in items]


def _check_limits(text: str, subject: str) -> None:
    if len(text) > MAX_LENGTH:
        raise invalid(
            f"{subject} has {len(text):,} characters; the limit is {MAX_LENGTH:,}. "
            'Use a list (a=="x","y") or a range (a==1..9), or split it over several calls.'
        )
    if re.search("[\ud800-\udfff]", text):
        raise invalid(f"{subject} holds half of a surrogate pair, which is not a character. Remove it.")
    depth = 0
    for character in STRING.sub("", text):
        depth = max(0, depth + (character in "({") - (character in ")}"))
        if depth > MAX_NESTING:
            raise invalid(f"{subject} is nested too deeply; the limit is {MAX_NESTING} levels. Flatten it.")


@lru_cache(maxsize=256)
def _read_filter(text: str, placeholders: bool) -> Node:
    node: Node = _read(text, "query")
    if not placeholders and (names := placeholders_of(node)):
        name = f"${min(names)}"
        raise _Unreadable(text.find(name), f"{name} is not a value")
    return node


def _read(text: str, start: str) -> Any:
    try:
        return _lark().parse(text, start=start)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            raise _Unreadable(len(text), "it ends too early") from None
        position = error.pos_in_stream or 0
        raise _Unreadable(position, f"`{shorten(text[position:], 30)}` is not expected there") from None


def _refusal(text: str, problem: _Unreadable, placeholders: bool) -> Failure:
    from fiware_mcp.ngsi.q import mistakes

    def parses(candidate: str) -> bool:
        try:
            _check_limits(candidate, "q")
            _read_filter(candidate, placeholders)
        except (_Unreadable, Failure):
            return False
        return True

    where = f"q cannot be read at position {problem.position + 1}: {problem.reason}."
    if correction := mistakes.correct(text, parses):
        return invalid(f"{where} {correction.advice}", Hint("q_syntax", correction.advice, Retry({"q": correction.q})))
    advice = mistakes.explain(text)
    return invalid(f"{where} {advice}", Hint("q_syntax", advice))


@cache
def _lark() -> Lark:
    return Lark.open("grammar.lark", rel_to=__file__, parser="lalr", start=["query", "path"], transformer=_Tree())


def _unreadable(token: Token, reason: str) -> _Unreadable:
    return _Unreadable(token.start_pos or 0, f"{shorten(str(token), 40)} {reason}")


def _decoded(token: Token, source: str) -> str:
    try:
        text: str = json.loads(source, strict=False)
        text.encode()
    except ValueError:
        raise _unreadable(token, "has a backslash that starts no valid JSON escape") from None
    return text


@v_args(inline=True)
class _Tree(Transformer[Token, Any]):
    """The builder of a filter's tree, with one method for each rule of grammar.lark."""

    def disjunction(self, *nodes: Node) -> Node:
        return any_of(nodes)

    def conjunction(self, *nodes: Node) -> Node:
        return all_of(nodes)

    def presence(self, path: Path) -> Term:
        return Term(path)

    def absence(self, path: Path) -> Term:
        return Term(path, "!")

    def comparison(self, path: Path, op: Token, *values: Literal) -> Term:
        return Term(path, op.value, values)

    def interval(self, path: Path, op: Token, low: Literal, high: Literal) -> Term:
        return Term(path, op.value, range=(low, high))

    def matching(self, path: Path, op: Token, pattern: str) -> Term:
        compile_pattern(pattern)
        return Term(path, op.value, pattern=pattern)

    def value_path(self, names: tuple[str, ...], members: tuple[str, ...] | None) -> Path:
        return Path(names, members or ())

    def linked_path(self, name: Token, types: Token | None, rest: Path) -> Path:
        link = Link(str(name), tuple(re.findall(r"[\w-]+", types or "")))
        return replace(rest, links=(link, *rest.links))

    def names(self, *tokens: Token) -> tuple[str, ...]:
        return tuple(map(str, tokens))

    def members(self, *tokens: Token) -> tuple[str, ...]:
        return tuple(map(str, tokens))

    def boolean(self, token: Token) -> Literal:
        return Literal("bool", token == "true")

    def uri(self, token: Token) -> Literal:
        return Literal("uri", str(token))

    def word(self, token: Token) -> Literal:
        return Literal("word", str(token))

    def placeholder(self, token: Token) -> Literal:
        return Literal("placeholder", token[1:])

    def number(self, token: Token) -> Literal:
        if math.isinf(float(token)):
            raise _unreadable(token, "is too large a number")
        return Literal("number", json.loads(token))

    def text(self, token: Token) -> Literal:
        return Literal("text", _decoded(token, token))

    def datetime(self, token: Token) -> Literal:
        text = token.replace(",", ".")
        moment = parse_datetime(text)
        if moment is None:
            raise _unreadable(token, "is not a real date and time")
        return Literal("datetime", text if text.endswith("Z") else format_time(moment))

    def date(self, token: Token) -> Literal:
        if day_of(token) is None:
            raise _unreadable(token, "is not a real date")
        return Literal("date", str(token))

    def time(self, token: Token) -> Literal:
        if clock_of(token) is None:
            raise _unreadable(token, "is not a real time of day")
        return Literal("time", token.replace(",", "."))

    def span(self, token: Token) -> Literal:
        try:
            parse_moment(token, "q")
        except Failure:
            raise _unreadable(token, "is not a span of time such as -30m, -24h, +7d or -P1M") from None
        return Literal("span", str(token))

    def bare_pattern(self, token: Token) -> str:
        return str(token)

    def quoted_pattern(self, token: Token) -> str:
        """Return the pattern with JSON's escapes decoded and its own kept, so a backslash may be single or doubled."""
        source = re.sub(r'\\(["\\/nrtfu])|\\', lambda escape: escape[0] if escape[1] else r"\\", token)
        return _decoded(token, source)
