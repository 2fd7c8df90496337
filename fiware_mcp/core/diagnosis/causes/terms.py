"""Conditions in q that are valid and do not say what was meant."""

from dataclasses import replace

from fiware_mcp.core.diagnosis.causes import values
from fiware_mcp.core.diagnosis.sample import Sample
from fiware_mcp.core.diagnosis.state import Diagnosis
from fiware_mcp.core.q_slips import as_lists, is_writable, list_message, right_path, with_term
from fiware_mcp.ngsi.attributes import is_uri
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.q.syntax import Node, Term, all_of, conjuncts, terms
from fiware_mcp.ngsi.wording import clause
from fiware_mcp.results import Json

_MAX_TERMS = 20
_PATH_ADVICE = (
    "In q, a name stands for the attribute's value, [member] for a part of that, and .name for a sub-attribute."
)


def without(node: Node | None, part: Node) -> Node | None:
    """Return a q without one of the conditions that it joins by AND, or None if nothing is left."""
    rest = [each for each in conjuncts(node) if each != part]
    return all_of(rest) if rest else None


def check(diagnosis: Diagnosis) -> None:
    """Mend the path, and then the value, of each term that nothing in the sample matches."""
    sample, q = diagnosis.sample, diagnosis.wanted.q
    for term in list(dict.fromkeys(terms(q)))[:_MAX_TERMS] if q else ():
        if term.path.links or term.op == "!" or sample.satisfies(term):
            continue
        if moved := _with_meant_path(term, sample):
            message = f"The path in {clause(term)} should be {clause(Term(moved.path))}. {_PATH_ADVICE}"
            _mend_term(diagnosis, "wrong_path", message, term, moved)
            term = moved
        if not sample.satisfies(term) and (form := values.mended(term, sample)):
            kind, reason, matching = form
            message = f"{sample.none_has(clause(term))}. {reason}: {clause(matching)} matches."
            _mend_term(diagnosis, kind, message, term, matching)


def _mend_term(diagnosis: Diagnosis, kind: str, message: str, old: Term, new: Term) -> None:
    assert diagnosis.wanted.q
    diagnosis.mend(kind, message, q=with_term(diagnosis.wanted.q, old, new))


def join_alternatives(diagnosis: Diagnosis) -> None:
    """Mend a q that writes a choice of values with `|`, as in `species==cow|pig`."""
    q = diagnosis.wanted.q
    if q and (joined := as_lists(q, diagnosis.sample.names)) != q:
        diagnosis.mend("value_list", list_message(joined), q=joined)


def move_id_and_type(diagnosis: Diagnosis) -> None:
    """Move conditions on id and type from q to their own arguments, where they get their own diagnosis.

    q is about attributes (clause 4.9).
    """
    for term in conjuncts(diagnosis.wanted.q):
        if isinstance(term, Term) and (found := _own_argument(term, diagnosis.wanted)):
            argument, changes = found
            message = f"{term.path} is not an attribute: in place of {clause(term)} in q, use the argument {argument}."
            diagnosis.mend("id_or_type_in_q", message, q=without(diagnosis.wanted.q, term), **changes)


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


def _with_meant_path(term: Term, sample: Sample) -> Term | None:
    """Return the term with the path that was meant, or None if its own is right or none fits."""
    known = sample.profile.paths()
    if not sample.satisfies(Term(term.path)):
        path = right_path(term.path, known)
        return replace(term, path=path) if path and sample.satisfies(Term(path)) else None
    # The value is an object, and one of its members was meant.
    inside = (path for path in known if path.names == term.path.names and path.members and not term.path.members)
    fitting = [each for path in inside if is_writable(path) and sample.satisfies(each := replace(term, path=path))]
    return fitting[0] if len(fitting) == 1 else None
