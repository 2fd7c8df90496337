"""Warnings on a result that has data. They come from the entities in hand and from memory, and cost no request."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace

from fiware_mcp.analysis.diagnosis.causes.paths import is_writable, right_path
from fiware_mcp.analysis.diagnosis.causes.terms import as_lists, list_message
from fiware_mcp.analysis.diagnosis.causes.type_names import namesake_message
from fiware_mcp.analysis.diagnosis.causes.values import other_cases
from fiware_mcp.analysis.diagnosis.memory import Held, Known, recall, recall_iris, recall_types
from fiware_mcp.analysis.diagnosis.names import meant, nearest
from fiware_mcp.analysis.diagnosis.sample import Sample, statistics_of
from fiware_mcp.analysis.wording import clause, counted, listed, quoted
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.ngsi.filters.alternatives import render_alternatives
from fiware_mcp.ngsi.names import expanded, is_absolute, is_iri, local_name, namesakes
from fiware_mcp.ngsi.q.syntax import Literal, Node, Path, Term, map_terms, render_as_given, terms
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Json, Retry

_MAX_TERMS = 10

logger = logging.getLogger(__name__)


def warn_of_traps(
    broker: Broker, wanted: Filter, entities: list[Json], attrs: Sequence[str] | None = None, read: Sequence[Json] = ()
) -> None:
    """`entities` are the normalized ones that the call returns, if it returns any; `attrs` is what it picked.

    `read` are the candidates that a scan had in hand, if there was one.
    """
    try:
        page = Sample(entities=entities)
        names = list(dict.fromkeys(name for group in wanted.types for name in group))
        profiles = {name: known for name in names if (known := recall(broker, name))}
        _types(broker, wanted, names, page)
        in_hand = Sample(entities=list(read)) if read else page
        in_q = [term.path.attribute for term in terms(wanted.q)] if wanted.q else []
        warn_of_namesakes(broker, wanted, [*in_q, *(attrs or ())], in_hand.entities)
        if wanted.q:
            _filter(broker, wanted.q, in_hand, profiles, all_known=bool(names) and len(profiles) == len(names))
        if entities:
            _absent_attrs(broker, attrs or (), page, profiles)
            _full_iris(broker, wanted, page)
    except Exception:  # The call's own answer is valid, and must not be lost to a fault in a warning.
        logger.exception("A check for traps failed")


def warn_of_namesakes(broker: Broker, wanted: Filter, used: Iterable[str], entities: list[Json]) -> None:
    """Say which of the attributes that a call uses are also stored under another IRI, which it did not look at."""
    used = list(dict.fromkeys(used))
    iris = recall_iris(broker, (name for group in wanted.types for name in group))
    iris.update(filter(is_iri, Sample(entities=entities).names if used else ()))
    for name in used[:_MAX_TERMS]:
        others = [expanded(iri) for iri in namesakes(name, iris) if iri not in used and expanded(iri) not in used]
        if others and not is_iri(name):
            message = (
                f"Some entities have {quoted(name)} under another IRI, and those values were not used: "
                f"{listed(others, 3)}. attrs, order_by, group_by and metrics take the full IRI; q does not."
            )
            broker.hint("same_short_name", message)


def _types(broker: Broker, wanted: Filter, names: list[str], page: Sample) -> None:
    if not (stored := recall_types(broker)):
        return
    for name in names[:_MAX_TERMS]:
        if is_iri(name):
            continue
        if others := [expanded(other) for other in namesakes(name, stored) if expanded(other) not in names]:
            broker.hint("same_short_name", namesake_message(name, others))
        elif len(names) > 1 and name not in page.types and name not in map(local_name, stored):
            near, right = nearest(name, stored), meant(name, stored)
            message = f"{quoted(name)} was not among the stored types when they were last listed."
            types = tuple(tuple(right if right and each == name else each for each in group) for group in wanted.types)
            retry = Retry({"type": render_alternatives(types), "offset": None}) if right else None
            broker.hint("unknown_type", message + (f" Nearest: {listed(near)}." if near else ""), retry)


def _filter(broker: Broker, q: Node, page: Sample, profiles: dict[str, Known], *, all_known: bool) -> None:
    paths = {path for known in profiles.values() for path in known.paths}
    # Without a profile, `status=="off"|alarm` may well test for an attribute that this page lacks.
    doubtful = all_known or any(literal.kind == "word" for term in terms(q) for literal in term.values)
    if doubtful and (joined := as_lists(q, page.names | {path.attribute for path in paths})) != q:
        broker.hint("value_list", list_message(joined), _with_q(joined))
        return
    for term in list(dict.fromkeys(terms(q)))[:_MAX_TERMS]:
        if term.path.links or term.path.attribute in ENTITY_MEMBERS:
            continue
        remembered = {name: known for name, known in profiles.items() if term.path in known.paths}
        for name, known in remembered.items():
            source = f"the {counted(known.sampled)} of type {quoted(name)} profiled earlier"
            _comparison(broker, term, known.paths[term.path], source)
            _other_case(broker, q, term, known.paths[term.path])
        if remembered:
            continue
        if (statistics := statistics_of(page.entities, term.path)).count:
            _comparison(broker, term, Held.of(statistics), f"the {counted(len(page.entities))} read")
        elif all_known:
            _hidden_name(broker, q, term, paths)


def _comparison(broker: Broker, term: Term, held: Held, source: str) -> None:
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


def _other_case(broker: Broker, q: Node, term: Term, held: Held) -> None:
    asked = {literal.value for literal in term.values}
    if term.op == "==" and (missed := [text for text in other_cases(term.values, held.values) if text not in asked]):
        wider = replace(term, values=(*term.values, *map(Literal.of, missed)))
        message = f"{clause(term)} does not match {listed(missed, 5, 60)}, seen in an earlier profile."
        broker.hint("value_case", message, _with_term(q, term, wider))


def _hidden_name(broker: Broker, q: Node, term: Term, paths: set[Path]) -> None:
    """A wrong name in one branch of an OR, or under `!`, is hidden by the entities that come back anyway."""
    names, name = {path.attribute for path in paths}, term.path.attribute
    kind, path = "wrong_path", right_path(term.path, paths)
    if path is None and name not in names and (right := meant(name, names)):
        kind, path = "unknown_attribute", replace(term.path, names=(right, *term.path.names[1:]))
    if path and path in paths:
        message = f"No entity profiled earlier had {clause(Term(term.path))}. Nearest: {quoted(str(path))}."
        broker.hint(kind, message, _with_term(q, term, replace(term, path=path)) if is_writable(path) else None)


def _with_term(q: Node, old: Term, new: Term) -> Retry:
    return _with_q(map_terms(q, lambda term: new if term == old else term))


def _with_q(q: Node) -> Retry:
    return Retry({"q": render_as_given(q), "offset": None})


def _absent_attrs(broker: Broker, attrs: Sequence[str], page: Sample, profiles: dict[str, Known]) -> None:
    returned = page.names | set(map(expanded, page.names)) | ENTITY_MEMBERS
    absent = [name for name in attrs if name not in returned and local_name(name) not in returned]
    if page.names - {*attrs, *map(local_name, attrs)}:  # A context may give an IRI any short name.
        absent = [name for name in absent if not is_iri(name)]
    if not absent:
        return
    known = {path.attribute for profile in profiles.values() for path in profile.paths}
    right = {name: near for name in absent[:_MAX_TERMS] if name not in known and (near := meant(name, known))}
    message = f"No returned entity has {listed(absent, 5)}."
    retry = Retry({"attrs": list(dict.fromkeys(right.get(name, name) for name in attrs))}) if right else None
    broker.hint("absent_attribute", message + (f" Nearest: {listed(right.values())}." if right else ""), retry)


def _full_iris(broker: Broker, wanted: Filter, page: Sample) -> None:
    if not (iris := sorted(expanded(name) for name in page.types | page.names if is_iri(name))):
        return
    message = f"This call's @context has no short name for {listed(iris, 3)}, and q takes short names only."
    others = [url for url in broker.settings.contexts if url != broker.context_url]
    if others:
        message += f" Another allowed context_url may have one: {', '.join(others[:5])}."
    else:
        message += " The operator can add the data's context to NGSI_LD_CONTEXT_URLS."
    # Another context may change what a short name in the call selects, so a retry needs a call without any.
    names = [*(name for group in wanted.types for name in group), *wanted.required_attributes]
    portable = not wanted.q and not wanted.geo and all(map(is_absolute, names))
    short = {local_name(name) for name in page.types if is_iri(name)}
    mapping = [url for url in others if short and short <= set(recall_types(broker.with_context(url)) or ())]
    broker.hint("full_iris", message, Retry({"context_url": mapping[0]}) if portable and mapping else None)
