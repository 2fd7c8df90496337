"""Whether a normalized entity matches a filter, by clause 4.9. A filter is compiled once, into closures."""

from collections.abc import Callable
from typing import Any

from fiware_mcp.ngsi.attributes import RELATIONSHIP_KINDS
from fiware_mcp.ngsi.filters.patterns import compile_pattern
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.q.compare import Test, between, comparison, one_of
from fiware_mcp.ngsi.q.paths import Lookup, resolve, untyped
from fiware_mcp.ngsi.q.syntax import EQUALITY, And, Node, Term
from fiware_mcp.ngsi.q.vocabulary import without_context
from fiware_mcp.results import Json


def compile_filter(node: Node, linked: Lookup | None = None) -> Callable[[Json], bool]:
    """Return a function that tests a normalized entity against a `q`. For `{linked}` paths, `linked` finds entities."""
    if isinstance(node, Term):
        return _compile_term(node, linked)
    children = [compile_filter(child, linked) for child in node.children]
    decisive = not isinstance(node, And)

    def matches(entity: Json) -> bool:
        for child in children:
            if child(entity) is decisive:
                return decisive
        return not decisive

    return matches


def _compile_term(term: Term, linked: Lookup | None) -> Callable[[Json], bool]:
    path = term.path
    if term.op is None:
        return lambda entity: bool(resolve(entity, path, linked))
    if term.op == "!":
        return lambda entity: not resolve(entity, path, linked)
    test = _value_test(term, term.op)
    on_value, on_vocab = _over_items(term, test), _over_items(term, _vocab_test(term, test))
    on_relationships = term.op in EQUALITY

    def matches(entity: Json) -> bool:
        # Any instance may be the target, also for the negative operators.
        for value, instance in resolve(entity, path, linked):
            kind = instance.get("type")
            if kind == "VocabProperty":
                if on_vocab(value):
                    return True
            elif (on_relationships or kind not in RELATIONSHIP_KINDS) and on_value(value):
                return True
        return False

    return matches


def _value_test(term: Term, op: str) -> Test:
    """Return the test of a single value. For != and !~= it is that of == and ~=."""
    if term.pattern is not None:
        search = compile_pattern(term.pattern).search
        return lambda value: isinstance(value, str) and search(value)
    if term.range:
        return between(*term.range)
    return one_of(term.values) if op in EQUALITY else comparison(op, term.values[0])


def _vocab_test(term: Term, test: Test) -> Test:
    """Return the test of a vocabulary term, which a reply has short or as an IRI, depending on the context."""
    if term.pattern is None and (term.range or term.op not in EQUALITY):
        return lambda value: isinstance(value, str) and test(local_name(value))
    forms = {
        form
        for literal in term.values
        if literal.is_text
        for form in (without_context(str(literal.value)) if literal.terms is None else literal.terms)
    }
    return lambda value: isinstance(value, str) and (value in forms or test(value) or test(local_name(value)))


def _over_items(term: Term, test: Test) -> Test:
    """Return the test extended to arrays, where one item is enough, and negated for != and !~=."""

    def some(value: Any) -> bool:
        return any(map(test, _items(value))) if isinstance(value, list) else test(value)

    if term.op == "!=":
        return lambda value: not some(value)
    if term.op == "!~=":
        # A value of another type is unequal, but only text can fail a pattern.
        return lambda value: not some(value) and any(isinstance(item, str) for item in _items([value]))
    return some


def _items(array: list[Any]) -> list[Any]:
    """Return an array's items at any depth, since JSON-LD has no nested arrays and some brokers flatten them."""
    items, pending = [], list(array)
    while pending:
        item = pending.pop()
        if isinstance(item, list):
            pending.extend(item)
        else:
            items.append(untyped(item))
    return items
