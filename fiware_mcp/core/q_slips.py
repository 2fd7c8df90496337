"""Slips that leave a q valid and change its meaning, each with what was meant. Warnings and diagnoses share them."""

from collections.abc import Collection, Container, Sequence
from dataclasses import replace

from fiware_mcp.ngsi.attributes import KINDS
from fiware_mcp.ngsi.filters.search import fold
from fiware_mcp.ngsi.near_names import meant
from fiware_mcp.ngsi.q.parser import parse
from fiware_mcp.ngsi.q.syntax import Literal, Node, Or, Path, Term, all_of, any_of, conjuncts, map_terms
from fiware_mcp.ngsi.wording import clause
from fiware_mcp.results import Failure

_CONTENT = frozenset(KINDS.values())
_METADATA = ("observedAt", "unitCode", "datasetId")


def with_term(q: Node, old: Term, new: Term) -> Node:
    """Return a q with each occurrence of one term replaced by another."""
    return map_terms(q, lambda term: new if term == old else term)


def is_writable(path: Path) -> bool:
    """Return whether q can spell this path. A stored name must not turn into other conditions in a retry."""
    try:
        return parse(str(path)) == Term(path)
    except Failure:
        return False


def right_path(path: Path, known: Collection[Path]) -> Path | None:
    """Return the one known path that a wrong one stands for, such as `address[city]` for `address.city`, or None."""
    first, *rest = _steps(path)
    own = [each for each in known if each.attribute == first]
    if not own:
        found = [each for each in known if _steps(each)[-len(rest) - 1 :] == (first, *rest)]
    else:
        own += [Path((first, name)) for name in _METADATA]
        inner = {".".join(_steps(each)[1:]): each for each in own}
        given = (".".join(rest), ".".join(step for step in rest if step not in _CONTENT))
        name = next((each for each in given if each in inner), None)
        name = meant(given[1], inner) if name is None else name
        found = [] if name is None else [inner[name]]
    return found[0] if len(found) == 1 and found[0] != path and is_writable(found[0]) else None


def _steps(path: Path) -> tuple[str, ...]:
    return path.names + path.members


def as_lists(node: Node, attributes: Container[str]) -> Node:
    """Return a q with `species==cow|pig` rewritten as `species==cow,pig`, unless pig is one of the attributes."""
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


def list_message(joined: Node) -> str:
    """Return the advice to write a choice of values as the list in `joined`."""
    return f"A bare word after | asks for an attribute of that name. For a choice of values, write {clause(joined)}."


def _bare_word(node: Node) -> str | None:
    return node.path.attribute if isinstance(node, Term) and node == Term(Path((node.path.attribute,))) else None


def _is_choice(term: Term) -> bool:
    return term.op == "==" and bool(term.values) and all(literal.is_text for literal in term.values)


def other_cases(literals: Sequence[Literal], texts: Sequence[str]) -> list[str]:
    """Return the texts that equal one of the literals if letter case, accents and outer spaces are ignored."""
    asked = {fold(str(literal.value)).strip() for literal in literals if literal.is_text}
    return [text for text in texts if fold(text).strip() in asked]
