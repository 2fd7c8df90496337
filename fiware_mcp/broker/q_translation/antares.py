"""The forms of `q` that Antares gets right in a query."""

import re

from fiware_mcp.broker.q_translation.terms import (
    LAST_CHARACTER,
    Pushdown,
    Translate,
    is_attribute,
    is_double,
    is_plain,
    is_plain_name,
    is_text,
    joined,
    loosely,
)
from fiware_mcp.ngsi.filters.patterns import is_portable
from fiware_mcp.ngsi.q.syntax import EQUALITY, MATCHING, Node, Path, Term, render, render_literal


def in_query(q: Node) -> Translate:
    """Return the function that translates each term of this filter for Antares."""
    return _term


def _term(term: Term) -> Pushdown | None:
    """Translate one term.

    Antares sees a language map and a typed value as objects, and a vocabulary term as its IRI.
    """
    path = term.path
    if not is_plain_name(path.attribute) or (term.op == "!" and not is_attribute(path)):
        return None
    if term.op in (None, "!") and is_attribute(path):
        return Pushdown(render(term))
    sent = _comparison(term) if term.op and is_plain(path) else None
    if sent is None or (term.op == "!=" and not is_attribute(path)):
        return Pushdown(path.attribute, exact=False)
    if is_attribute(path):
        return sent
    # It takes `a.b` for a member too, and compares language tags by their case.
    return Pushdown(sent.q, (*sent.unjudged, f"({path.attribute};!{path})"), exact=False, expand=sent.expand)


def _pattern(path: Path, pattern: str) -> str:
    """Return a `~=` term. Its first alternative never matches, but looks like an IRI, which `expandValues` leaves."""
    return f'{path}~="urn:^|{pattern}"'


def _comparison(term: Term) -> Pushdown | None:
    path, literals = term.path, term.literals
    typed = f"{path}[@value]" if not path.members else str(Path(path.names, (*path.members, "@value")))
    holds_no_text = f'{path}!="".."{LAST_CHARACTER}"'
    if term.op in MATCHING:
        if term.op == "!~=" or not term.pattern or "\\" in term.pattern or not is_portable(term.pattern):
            return None
        # Only an IRI can be a vocabulary term.
        return Pushdown(_pattern(path, term.pattern), (holds_no_text, _pattern(path, ":")))
    if all(map(is_double, literals)) or all(literal.kind == "bool" for literal in literals):
        values = (".." if term.range else ",").join(map(render_literal, literals))
        if term.op == "!=":
            return Pushdown(f"{path}!={values}", (f"{typed}=={values}",))
        return Pushdown(joined("|", (f"{each}{term.op}{values}" for each in (path, typed))))
    texts = [str(literal.value) for literal in literals]
    # It reads no escapes.
    if term.range or term.op not in EQUALITY or not all(map(is_text, literals)) or re.search(r'["\\]', "".join(texts)):
        return None
    # `expandValues` also leaves a range alone, so this is the text itself.
    spans = [f'"{text}".."{text}"' for text in texts]
    inside = [f"{each}=={span}" for span in spans for each in (typed, *([] if path.members else [f"{path}[*]"]))]
    words = [text for text in texts if not re.match(r"urn:|\w+://", text)]
    unjudged = [f'{path}=="{text}"' for text in words]
    unjudged += [_pattern(path, f"[/#:]{loosely(text)}$") for text in words]
    if any(text[:1].isdigit() for text in texts):  # It may be a date in an array of typed values.
        unjudged.append(holds_no_text)
    expand = (path.attribute,) if words else ()
    if term.op == "!=":
        return Pushdown(
            joined(";", (f"{path}!={span}" for span in spans)), (*unjudged, *inside), len(spans) == 1, expand
        )
    return Pushdown(joined("|", [*(f"{path}=={span}" for span in spans), *inside]), tuple(unjudged), expand=expand)
