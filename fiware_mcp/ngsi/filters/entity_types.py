"""The entity type selection language (clause 4.17)."""

import re

from fiware_mcp.ngsi.filters.alternatives import parse_alternatives
from fiware_mcp.results import invalid, shorten

# Wider than clause 4.6.2, because brokers store types such as Air-Quality and those have to stay readable.
_NAME = re.compile(r"""[^\s\x00-\x1f\x7f"<>\\^`{}\[\]*']+""")


def parse_types(text: str) -> tuple[tuple[str, ...], ...]:
    """Return the alternatives of a type selection, each with the types that an entity needs all of. `*` has none."""
    if text.strip() == "*":
        return ()
    groups = (tuple(dict.fromkeys(map(_name, group))) for group in parse_alternatives(text, "type"))
    return tuple(dict.fromkeys(groups))


def _name(term: str) -> str:
    name = term.strip()
    if "*" in name:
        raise invalid(f"type takes no pattern such as {shorten(name)!r}. Name the types, or use * alone for all.")
    if not _NAME.fullmatch(name) or name in (".", ".."):
        raise invalid(
            f"type {shorten(name)!r} is not a type name or IRI. Write names without spaces, quotes or brackets: "
            "A,B for either type, (A;B) for entities that have both."
        )
    return name
