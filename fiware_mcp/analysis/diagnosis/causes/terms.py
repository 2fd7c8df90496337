"""Conditions in q that are valid and do not say what was meant."""

from collections.abc import Container
from dataclasses import replace

from fiware_mcp.analysis.diagnosis.causes import paths, values
from fiware_mcp.analysis.diagnosis.inquiry import Inquiry
from fiware_mcp.analysis.wording import clause
from fiware_mcp.ngsi.q.syntax import Literal, Node, Or, Path, Term, all_of, any_of, conjuncts, map_terms, terms
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.ngsi.validate import is_uri
from fiware_mcp.results import Json

_MAX_TERMS = 20


def without(node: Node | None, part: Node) -> Node | None:
    rest = [each for each in conjuncts(node) if each != part]
    return all_of(rest) if rest else None


def check(inquiry: Inquiry) -> None:
    """Mend the path, and then the value, of each term that nothing in the sample matches."""
    sample, q = inquiry.sample, inquiry.wanted.q
    for term in list(dict.fromkeys(terms(q)))[:_MAX_TERMS] if q else ():
        if term.path.links or term.op == "!" or sample.satisfies(term):
            continue
        if moved := paths.mended(term, sample):
            message = f"The path in {clause(term)} should be {clause(Term(moved.path))}. {paths.ADVICE}"
            _replace(inquiry, "wrong_path", message, term, moved)
            term = moved
        if not sample.satisfies(term) and (form := values.mended(term, sample)):
            kind, reason, matching = form
            message = f"{sample.none_has(clause(term))}. {reason}: {clause(matching)} matches."
            _replace(inquiry, kind, message, term, matching)


def _replace(inquiry: Inquiry, kind: str, message: str, old: Term, new: Term) -> None:
    assert inquiry.wanted.q
    inquiry.mend(kind, message, q=map_terms(inquiry.wanted.q, lambda term: new if term == old else term))


def join_alternatives(inquiry: Inquiry) -> None:
    q = inquiry.wanted.q
    if q and (joined := as_lists(q, inquiry.sample.names)) != q:
        inquiry.mend("value_list", list_message(joined), q=joined)


def list_message(joined: Node) -> str:
    return f"A bare word after | asks for an attribute of that name. For a choice of values, write {clause(joined)}."


def as_lists(node: Node, attributes: Container[str]) -> Node:
    """`species==cow|pig` as `species==cow,pig`, unless pig is one of the attributes."""
    if isinstance(node, Term):
        return node
    children = [as_lists(child, attributes) for child in node.children]
    if not isinstance(node, Or):
        return all_of(children)
    joined = children[:1]
    for child in children[1:]:
        # `a;species==cow|pig;b` is read as `(a;species==cow)|(pig;b)`.
        *before, last = conjuncts(joined[-1])
        first, *after = conjuncts(child)
        if (word := _bare_word(first)) and word not in attributes and isinstance(last, Term) and _is_choice(last):
            joined[-1] = all_of([*before, replace(last, values=(*last.values, Literal.of(word))), *after])
        else:
            joined.append(child)
    return any_of(joined)


def _bare_word(node: Node) -> str | None:
    return node.path.attribute if isinstance(node, Term) and node == Term(Path((node.path.attribute,))) else None


def _is_choice(term: Term) -> bool:
    return term.op == "==" and bool(term.values) and all(literal.is_text for literal in term.values)


def move_id_and_type(inquiry: Inquiry) -> None:
    """q is about attributes (clause 4.9). With their own arguments, ids and types get their own diagnosis too."""
    for term in conjuncts(inquiry.wanted.q):
        if isinstance(term, Term) and (found := _own_argument(term, inquiry.wanted)):
            argument, changes = found
            message = f"{term.path} is not an attribute: in place of {clause(term)} in q, use the argument {argument}."
            inquiry.mend("id_or_type_in_q", message, q=without(inquiry.wanted.q, term), **changes)


def _own_argument(term: Term, wanted: Filter) -> tuple[str, Json] | None:
    name, texts = str(term.path), [str(literal.value) for literal in term.values]
    if name == "id" and term.op == "~=" and wanted.id_pattern is None:
        return "idPattern", {"id_pattern": term.pattern}
    if term.op != "==" or not texts or any("," in text or not text.strip() for text in texts):
        return None
    if name == "type" and not wanted.types and all(text.isidentifier() or is_uri(text) for text in texts):
        return "type", {"types": tuple((text,) for text in texts)}
    if name == "id" and wanted.ids is None and all(map(is_uri, texts)):
        return "id", {"ids": tuple(texts)}
    if name == "id" and wanted.search is None and len(texts) == 1 and not is_uri(texts[0]):
        return "search, which finds a part of an id or a value", {"search": texts[0]}
    return None
