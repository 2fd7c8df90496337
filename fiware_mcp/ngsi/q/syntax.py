"""A parsed `q` filter, and its standard text."""

import json
import re
import typing
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

# "!" is absence (`!heading`), which brokers add to the standard. A term without an operator tests presence.
Operator = typing.Literal["==", "!=", ">", ">=", "<", "<=", "~=", "!~=", "!"]
LiteralKind = typing.Literal["number", "text", "bool", "datetime", "date", "time", "span", "uri", "word", "placeholder"]

EQUALITY = ("==", "!=")
MATCHING = ("~=", "!~=")

# A quoted text, with its escapes.
STRING = re.compile(r'"(?:[^"\\]|\\.)*"', re.DOTALL)
_DATETIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d", re.ASCII)


@dataclass(frozen=True)
class Link:
    """One hop of `owner{Person:name}`: the relationship followed, and the types its target may have."""

    attribute: str
    types: tuple[str, ...] = ()


@dataclass(frozen=True)
class Path:
    """A path, `link{names.names[members.members]}`. With links, `names` and `members` address the last entity."""

    names: tuple[str, ...]
    members: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()

    @property
    def attribute(self) -> str:
        """Return the name of the top-level attribute at which the path starts."""
        return self.links[0].attribute if self.links else self.names[0]

    def __str__(self) -> str:
        text = ".".join(self.names) + (f"[{'.'.join(self.members)}]" if self.members else "")
        for link in reversed(self.links):
            types = ",".join(link.types) + ":" if link.types else ""
            text = f"{link.attribute}{{{types}{text}}}"
        return text


@dataclass(frozen=True)
class Literal:
    """A value in a filter. Dates and times hold their ISO text in UTC, and a placeholder its name.

    "uri" and "word" were written without quotes, and match what the same "text" would. A "span" such as -1h
    occurs only in a template: parsing a filter turns it into the "datetime" that it means now, with `span` set.
    """

    kind: LiteralKind
    value: str | int | float | bool
    span: str | None = field(default=None, compare=False)
    # What replies call this text as a vocabulary term or a type. None leaves that to the core context.
    terms: tuple[str, ...] | None = None

    @classmethod
    def of(cls, value: str | int | float | bool) -> "Literal":
        """Return the literal for a Python value: a bool, a number or a text."""
        if isinstance(value, bool):
            return cls("bool", value)
        return cls("text" if isinstance(value, str) else "number", value)

    @property
    def is_text(self) -> bool:
        """Return whether the literal is text, written with quotes or as a bare word or URI."""
        return self.kind in ("text", "uri", "word")

    @property
    def is_temporal(self) -> bool:
        """Return whether the literal is compared in time. People quote date-times, so a quoted one is too."""
        if self.kind == "text":
            return _DATETIME.match(str(self.value)) is not None
        return self.kind in ("datetime", "date", "time")


@dataclass(frozen=True)
class Term:
    """One condition. A comparison has `values` (several make a list), a `range` or a `pattern`."""

    path: Path
    op: Operator | None = None
    values: tuple[Literal, ...] = ()
    range: tuple[Literal, Literal] | None = None
    pattern: str | None = None

    @property
    def literals(self) -> tuple[Literal, ...]:
        """Return the values that the term compares with: the two ends of its range, or else its list."""
        return self.range or self.values

    def with_literals(self, literals: Sequence[Literal]) -> "Term":
        """Return the term with these literals in place of its range or its values."""
        return replace(self, range=(literals[0], literals[1])) if self.range else replace(self, values=tuple(literals))


@dataclass(frozen=True)
class And:
    children: tuple["Node", ...]


@dataclass(frozen=True)
class Or:
    children: tuple["Node", ...]


Node = Term | And | Or


def all_of(nodes: Iterable[Node]) -> Node:
    """Return the conjunction of one or more nodes, as flat as the parser would give it."""
    return _joined(And, nodes)


def any_of(nodes: Iterable[Node]) -> Node:
    """Return the disjunction of one or more nodes, as flat as the parser would give it."""
    return _joined(Or, nodes)


def _joined(group: type[And] | type[Or], nodes: Iterable[Node]) -> Node:
    children = tuple(child for node in nodes for child in (node.children if isinstance(node, group) else (node,)))
    if not children:
        raise ValueError("A filter needs at least one term.")
    return children[0] if len(children) == 1 else group(children)


def conjuncts(node: Node | None) -> tuple[Node, ...]:
    """Return the parts of a filter that must all hold."""
    if node is None:
        return ()
    return node.children if isinstance(node, And) else (node,)


def terms(node: Node) -> Iterator[Term]:
    """Yield every term of the filter, from left to right."""
    if isinstance(node, Term):
        yield node
    else:
        for child in node.children:
            yield from terms(child)


def map_terms(node: Node, change: Callable[[Term], Node]) -> Node:
    """Return the filter with each term replaced by what `change` makes of it."""
    if isinstance(node, Term):
        return change(node)
    return _joined(type(node), (map_terms(child, change) for child in node.children))


def render_literal(literal: Literal) -> str:
    """Return the literal as it is written in `q`."""
    if literal.kind == "number":
        # Some brokers decode `q` twice, and would turn the plus into a space.
        return repr(literal.value).replace("e+", "e")
    if literal.kind in ("text", "bool"):
        return json.dumps(literal.value, ensure_ascii=False)
    return f"${literal.value}" if literal.kind == "placeholder" else str(literal.value)


def _render_pattern(pattern: str) -> str:
    # In a quoted pattern \b is a word boundary, so a backspace needs its long form.
    quoted = json.dumps(pattern, ensure_ascii=False)
    return re.sub(r"\\.", lambda escape: r"\u0008" if escape[0] == r"\b" else escape[0], quoted)


def render_as_given(node: Node) -> str:
    """Return the filter's text for a retry. A span such as -1h stays one, so that a kept call keeps its meaning."""
    return render(node, lambda literal: literal.span or render_literal(literal))


def render(node: Node, literal: Callable[[Literal], str] = render_literal) -> str:
    """Return the filter as standard text, unless `literal` spells its values in another way."""
    if isinstance(node, Term):
        return _render_term(node, literal)
    # `a;b|c` needs no parentheses by the standard, but with them no reader has to know the precedence.
    parts = (
        render(child, literal) if isinstance(child, Term | type(node)) else f"({render(child, literal)})"
        for child in node.children
    )
    return (";" if isinstance(node, And) else "|").join(parts)


def _render_term(term: Term, literal: Callable[[Literal], str]) -> str:
    if term.op is None or term.op == "!":
        return f"{term.op or ''}{term.path}"
    if term.pattern is not None:
        return f"{term.path}{term.op}{_render_pattern(term.pattern)}"
    return f"{term.path}{term.op}" + (".." if term.range else ",").join(map(literal, term.literals))
