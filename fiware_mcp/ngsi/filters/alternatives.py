"""The syntax that type selections (clause 4.17) and scope queries (4.19) share: `a|(b;c)`, an OR of ANDs."""

import re
from collections.abc import Iterable, Sequence

from fiware_mcp.results import invalid, shorten

MAX_LENGTH = 100_000


def parse_alternatives(text: str, argument: str) -> tuple[tuple[str, ...], ...]:
    """Split a text such as `a|(b;c)` into its alternatives, each with its terms.

    As in `q`, `;` binds tighter than `|`.
    """
    if len(text) > MAX_LENGTH:
        raise invalid(f"{argument} is longer than {MAX_LENGTH:,} characters.")
    alternatives = []
    for part in re.split(r"[,|]", text):
        group = part.strip()
        inner = group[1:-1] if group.startswith("(") and group.endswith(")") else part
        if "(" in inner or ")" in inner:
            raise invalid(
                f"{argument} {shorten(text)!r} has misplaced parentheses. They only enclose terms joined by ; (and), "
                "so write (a|b);c as (a;c)|(b;c)."
            )
        terms = tuple(inner.split(";"))
        if not all(term.strip() for term in terms):
            raise invalid(f"{argument} {shorten(text)!r} has an empty name. Join names with , or | (or) and ; (and).")
        alternatives.append(terms)
    return tuple(alternatives)


def render_alternatives(alternatives: Iterable[Sequence[str]], separator: str = ",") -> str:
    """Return the alternatives as text such as `a,(b;c)`, with `separator` between them."""
    return separator.join(terms[0] if len(terms) == 1 else f"({';'.join(terms)})" for terms in alternatives)
