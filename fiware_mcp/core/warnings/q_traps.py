"""Warnings on a q that found entities, and probably missed others. They cost no request."""

from collections.abc import Sequence
from dataclasses import replace

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.core.q_slips import as_lists, is_writable, list_message, other_cases, right_path, with_term
from fiware_mcp.core.statistics import statistics_of
from fiware_mcp.core.warnings.memory import PathDigest, ProfileDigest
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, attributes
from fiware_mcp.ngsi.near_names import meant
from fiware_mcp.ngsi.q.syntax import Literal, Node, Path, Term, render_as_given, terms
from fiware_mcp.ngsi.wording import clause, counted, listed, quoted
from fiware_mcp.results import Json, Retry

_MAX_TERMS = 10


def warn_of_q(
    broker: BrokerSession, q: Node, entities: Sequence[Json], profiles: dict[str, ProfileDigest], *, all_known: bool
) -> None:
    """Add a hint for each term of q that the entities or the remembered profiles show to be a likely slip.

    `all_known` says that every selected type has a profile.
    """
    names = {name for entity in entities for name, _ in attributes(entity)}
    paths = {path for known in profiles.values() for path in known.paths}
    # Without a profile, `status=="off"|alarm` may well test for an attribute that this page lacks.
    doubtful = all_known or any(literal.kind == "word" for term in terms(q) for literal in term.values)
    if doubtful and (joined := as_lists(q, names | {path.attribute for path in paths})) != q:
        broker.hint("value_list", list_message(joined), _retry(joined))
        return
    for term in list(dict.fromkeys(terms(q)))[:_MAX_TERMS]:
        if term.path.links or term.path.attribute in ENTITY_MEMBERS:
            continue
        remembered = {name: known for name, known in profiles.items() if term.path in known.paths}
        for name, known in remembered.items():
            source = f"the {counted(known.sampled)} of type {quoted(name)} profiled earlier"
            _warn_of_comparison(broker, term, known.paths[term.path], source)
            _warn_of_other_case(broker, q, term, known.paths[term.path])
        if remembered:
            continue
        if (statistics := statistics_of(entities, term.path)).count:
            _warn_of_comparison(broker, term, PathDigest.of(statistics), f"the {counted(len(entities))} read")
        elif all_known:
            _warn_of_hidden_name(broker, q, term, paths)


def _warn_of_comparison(broker: BrokerSession, term: Term, held: PathDigest, source: str) -> None:
    if not term.literals or term.op == "!=":
        return
    path, numeric = clause(Term(term.path)), all(literal.kind == "number" for literal in term.literals)
    if numeric and held.texts:
        values = counted(held.texts, f"value of {path} is text and was", f"values of {path} are text and were")
        broker.hint("mixed_values", f"{values} not compared, going by {source}.")
    if held.numbers and all(literal.is_text for literal in term.literals):
        values = counted(held.numbers, f"value of {path} is a number and was", f"values of {path} are numbers and were")
        broker.hint("mixed_values", f"{values} not compared, going by {source}.")
    if numeric and len(held.units) > 1:
        broker.hint("mixed_units", f"{path} has the units {listed(held.units)} in {source}; q compares bare numbers.")


def _warn_of_other_case(broker: BrokerSession, q: Node, term: Term, held: PathDigest) -> None:
    asked = {literal.value for literal in term.values}
    if term.op == "==" and (missed := [text for text in other_cases(term.values, held.values) if text not in asked]):
        wider = replace(term, values=(*term.values, *map(Literal.of, missed)))
        message = f"{clause(term)} does not match {listed(missed, 5, 60)}, seen in an earlier profile."
        broker.hint("value_case", message, _retry(with_term(q, term, wider)))


def _warn_of_hidden_name(broker: BrokerSession, q: Node, term: Term, paths: set[Path]) -> None:
    """Warn of a wrong name in one branch of an OR, or under `!`, which the entities that come back anyway hide."""
    names, name = {path.attribute for path in paths}, term.path.attribute
    kind, path = "wrong_path", right_path(term.path, paths)
    if path is None and name not in names and (right := meant(name, names)):
        kind, path = "unknown_attribute", replace(term.path, names=(right, *term.path.names[1:]))
    if path and path in paths:
        message = f"No entity profiled earlier had {clause(Term(term.path))}. Nearest: {quoted(str(path))}."
        retry = _retry(with_term(q, term, replace(term, path=path))) if is_writable(path) else None
        broker.hint(kind, message, retry)


def _retry(q: Node) -> Retry:
    return Retry({"q": render_as_given(q), "offset": None})
