"""A value in a form that cannot match: a number against text, another letter case, a reversed range."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fiware_mcp.core.diagnosis.sample import Sample
from fiware_mcp.core.q_slips import other_cases
from fiware_mcp.core.statistics import items
from fiware_mcp.ngsi.filters.search import fold
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.q.evaluate import compile_filter
from fiware_mcp.ngsi.q.paths import resolve
from fiware_mcp.ngsi.q.syntax import Literal, Path, Term

_NUMBER = re.compile(r"-?(0|[1-9]\d{0,17})(\.\d{1,17})?", re.ASCII)
_MAX_LISTED = 20
_LONGEST = 200
Mended = tuple[str, str, Term]  # The hint's kind, its reason and the term that matches.


def mended(term: Term, sample: Sample) -> Mended | None:
    """Return the hint kind, the reason and the first corrected term that something in the sample matches.

    It is None if none matches, and for a negation or a test of existence.
    """
    if term.op in (None, "!", "!=", "!~="):
        return None
    return next((form for form in _other_forms(term, sample) if form[2] != term and sample.satisfies(form[2])), None)


def _other_forms(term: Term, sample: Sample) -> Iterator[Mended]:
    if term.pattern is not None:
        yield "value_case", "A pattern minds letter case", replace(term, pattern=f"(?i){term.pattern}")
        return
    if term.range:
        yield "reversed_range", "A range goes from low to high", replace(term, range=term.range[::-1])
    if spans := [literal.span for literal in term.literals if literal.span]:
        numbers = [_unquoted(Literal.of(each.span.strip("+smhdw"))) if each.span else each for each in term.literals]
        yield (
            "value_type",
            f"{spans[0]} is read as a span of time, and a number takes no unit",
            _with_literals(term, numbers),
        )
    yield (
        "value_type",
        "Text never matches a stored number or boolean",
        _with_literals(term, [*map(_unquoted, term.literals)]),
    )
    stored = (item for entity in sample.entities for found in resolve(entity, term.path) for item in items(found.value))
    texts = sorted({item for item in stored if isinstance(item, str) and len(item) <= _LONGEST})
    equality = term.op == "==" and not term.range
    # Text is ordered by its letters ("9" > "10"), so only a list of all the fitting texts says the same.
    if (equality or sample.complete) and (same := _written_as_text(term, texts)):
        yield "value_type", "The values are stored as text, which is not compared as a number or boolean", same
    if equality and (same := _any_of(term, other_cases(term.values, texts))):
        yield "value_case", "Text must match in letter case, accents and spaces", same
    asked = {fold(str(literal.value)) for literal in term.values}
    if equality and (same := _any_of(term, [text for text in texts if _is_id_of(text, asked)])):
        yield "value_form", "The stored value is a full id", same


def _is_id_of(text: str, asked: set[str]) -> bool:
    return text.startswith(("urn:", "http")) and fold(local_name(text)) in asked


def _written_as_text(term: Term, texts: list[str]) -> Term | None:
    test = compile_filter(replace(term, path=Path(("a",))))
    read = ((text, _spelt_value(text)) for text in texts)
    return _any_of(term, [text for text, value in read if test({"a": {"type": "Property", "value": value}})])


def _spelt_value(text: str) -> Any:
    """Return the number or boolean that a text spells, or else the text."""
    bare = text.strip().lower()
    return json.loads(bare) if bare in ("true", "false") or _NUMBER.fullmatch(bare) else text


def _unquoted(literal: Literal) -> Literal:
    value = _spelt_value(str(literal.value)) if literal.is_text else None
    return literal if value is None or isinstance(value, str) else Literal.of(value)


def _with_literals(term: Term, literals: list[Literal]) -> Term:
    # Booleans have no order.
    unordered = (term.range or term.op != "==") and any(each.kind == "bool" for each in literals)
    return term if unordered else term.with_literals(literals)


def _any_of(term: Term, texts: list[str]) -> Term | None:
    return Term(term.path, "==", tuple(map(Literal.of, texts))) if 0 < len(texts) <= _MAX_LISTED else None
