"""A word of the organisation's that was taken for a stored name or value."""

from collections.abc import Iterator
from dataclasses import replace

from fiware_mcp.core.diagnosis.causes.terms import without
from fiware_mcp.ngsi.definitions import DefinedTerm, Definitions, plain
from fiware_mcp.ngsi.filters.alternatives import render_alternatives
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.q.syntax import Node, Term, conjuncts, map_terms, render_as_given, terms
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.ngsi.wording import quoted
from fiware_mcp.results import Hint, Json, Retry


def term_for(definitions: Definitions, word: str) -> DefinedTerm | None:
    """Return the term that a word stands for, also in the plural."""
    forms = (word, word.removesuffix("s"), word.removesuffix("es"), word.removesuffix("n"), word + "s")
    return next(filter(None, map(definitions.find, forms)), None)


def offers(definitions: Definitions, selection: Selection) -> Iterator[Hint]:
    """Yield a hint for each type, value or text that is a term, and each attribute that is a synonym.

    They share one retry, which has all the corrections.
    """
    own = replace(selection, terms=None).parse()
    found, changes, q = dict[str, DefinedTerm](), Json(), own.q
    if len(names := [name for names in own.types for name in names]) == 1:
        term = term_for(definitions, local_name(names[0]))
        if term and definitions.filter_of(term).types != own.types:
            found[names[0]], changes["type"] = term, None
            names = [name for names in definitions.filter_of(term).types for name in names]
    if own.search and (term := term_for(definitions, own.search)):
        found[own.search], changes["search"] = term, None
    for node in conjuncts(own.q):
        if (word := _word_of(node)) and (term := term_for(definitions, word)):
            found[word], q = term, without(q, node)
    synonyms = {
        plain(word): name
        for type in names or definitions.attributes
        for name, each in definitions.attributes.get(local_name(type), {}).items()
        for word in each.synonyms
    }
    given = [each.path.names[0] for each in terms(q) if not each.path.links] if q else []
    renamed = {word: synonyms[plain(word)] for word in given if synonyms.get(plain(word), word) != word}

    def rename(term: Term) -> Term:
        first, *rest = term.path.names
        return (
            term
            if term.path.links
            else replace(term, path=replace(term.path, names=(renamed.get(first, first), *rest)))
        )

    if renamed or q != own.q:
        changes["q"] = q and render_as_given(map_terms(q, rename))
    chosen = list(dict.fromkeys([*(selection.terms or ()), *(each.name for each in found.values())]))
    retry = Retry(changes | {"terms": chosen or None, "offset": None})
    for word, term in found.items():
        types = render_alternatives(definitions.filter_of(term).types)
        message = f"Here {quoted(word)} is the term {term.name}{f' of {types}' if types else ''}: {term.description}"
        yield Hint("defined_term", f"{message.rstrip('.')}. Give it in terms.", retry)
    for word, name in renamed.items():
        yield Hint("defined_term", f"Here {quoted(word)} is a word for the attribute {quoted(name)}.", retry)


def _word_of(node: Node) -> str | None:
    """Return the word in a condition such as status=="faulty", faulty==true or faulty."""
    if not isinstance(node, Term) or node.op not in (None, "==") or len(node.literals) > 1:
        return None
    if not node.literals or node.literals[0].value is True:
        return node.path.names[-1]
    return str(node.literals[0].value) if node.literals[0].is_text else None
