"""Vocabulary terms, which a filter may give as IRIs while a reply shortens them by its context."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from fiware_mcp.ngsi.attributes import (
    ENTITY_MEMBERS,
    INSTANCE_MEMBERS,
    as_list,
    attributes,
    instances,
    sub_attributes,
)
from fiware_mcp.ngsi.names import CORE_PREFIX, CORE_VOCABULARY, DEFAULT_VOCABULARY, expanded
from fiware_mcp.ngsi.q.syntax import EQUALITY, Term
from fiware_mcp.results import Json


class Occurrence(NamedTuple):
    """A vocabulary term or a type in an entity."""

    names: tuple[str, ...]
    # What no context changes: the datasetIds along the path, the term's position, and the length of its array.
    place: tuple[Any, ...]
    term: str


def occurrences(entity: Json) -> Iterator[Occurrence]:
    """Yield the entity's types, and the terms of its VocabProperties at any depth."""
    yield from _listed(("type",), (), entity.get("type"))
    pending: list[tuple[tuple[str, ...], tuple[Any, ...], Any]] = [
        ((name,), (), member) for name, member in attributes(entity)
    ]
    while pending:
        names, above, member = pending.pop()
        for instance in instances(member):
            datasets = (*above, instance.get("datasetId"))
            if instance.get("type") == "VocabProperty":
                yield from _listed(names, datasets, instance.get("vocab"))
            pending += [((*names, name), datasets, inner) for name, inner in sub_attributes(instance)]


def _listed(names: tuple[str, ...], datasets: tuple[Any, ...], held: Any) -> list[Occurrence]:
    items = as_list(held)
    return [
        Occurrence(names, (*datasets, at, len(items)), item) for at, item in enumerate(items) if isinstance(item, str)
    ]


def texts_in(term: Term) -> list[str]:
    """Return the unresolved texts that the condition may compare with a vocabulary term or a type."""
    first, *below = term.path.names
    if term.op not in EQUALITY or first in ENTITY_MEMBERS - {"type"} or not INSTANCE_MEMBERS.isdisjoint(below):
        return []
    return [str(each.value) for each in term.values if each.terms is None and each.is_text]


def with_terms(term: Term, found: Mapping[str, tuple[str, ...]]) -> Term:
    """Return the condition with each of these texts resolved to the forms that replies give it."""
    values = (replace(each, terms=found.get(str(each.value), each.terms)) for each in term.values)
    return replace(term, values=tuple(values))


def without_context(iri: str) -> tuple[str, ...]:
    """Return the forms that a reply may give the IRI under the core context alone."""
    iri = expanded(iri)
    if not iri.startswith(CORE_VOCABULARY):
        return (iri,)
    rest = iri.removeprefix(CORE_VOCABULARY)
    return iri, f"{CORE_PREFIX}:{rest}", iri.removeprefix(DEFAULT_VOCABULARY).removeprefix(CORE_VOCABULARY)
