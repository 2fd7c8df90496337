"""The conditions of a `q` as a broker gets or lists it, each with its parsed path.

Such a filter goes beyond the grammar of ngsi/q in its values, as in Scorpio's `a!=-:b..-:a`. So the values stay text
here, and may hold nothing that could start another condition. The paths are read by the parser of ngsi/q.
"""

import re
from dataclasses import dataclass
from functools import cache

from lark import Lark, Token, Tree, UnexpectedInput

from fiware_mcp.ngsi.q.parser import parse_path
from fiware_mcp.ngsi.q.syntax import Path
from fiware_mcp.results import Failure

_GRAMMAR = r"""
start: _clause ((";" | "|") _clause)*
_clause: condition | "(" start ")"
condition: "!"? PATH [_OPERATOR (QUOTED | _BARE)+]

PATH: /[^\s;|()"!=<>~]+/
// Orion-LD lists != as a bare "!".
_OPERATOR: /==|!~=|!=|~=|>=|<=|>|<|!/
QUOTED: /"([^"\\]|\\.)*"/
_BARE: /[^\s;|()"!=<>~]+/
%ignore /\s+/
"""
_AFTER_A_SEPARATOR = re.compile(r'(?<=[;|(])[\s!]*([^\s!;|()\[=<>~"]+)')


@dataclass(frozen=True)
class WrittenCondition:
    """One condition in the text of a filter."""

    path: Path
    # Where the path stands in the text.
    place: slice
    # The names along what looks like a path inside its quoted values. Scorpio splits a filter even there.
    lookalikes: list[list[str]]

    @property
    def names(self) -> list[str]:
        """Return every name of an attribute or sub-attribute that a broker may read in this condition."""
        links = [link.attribute for link in self.path.links]
        return [*links, *self.path.names, *(name for names in self.lookalikes for name in names)]


def conditions_in(q: str) -> list[WrittenCondition] | None:
    """Return the conditions of a filter in the order of its text, or None if any part of it is not understood."""
    try:
        found = [_condition(each) for each in _parser().parse(q).find_data("condition")]
    except (UnexpectedInput, Failure):
        return None
    return sorted(found, key=lambda condition: condition.place.start)


def _condition(tree: Tree[Token]) -> WrittenCondition:
    path, *quoted = (child for child in tree.children if isinstance(child, Token))
    lookalikes = [found.split(".") for text in quoted for found in _AFTER_A_SEPARATOR.findall(text)]
    return WrittenCondition(parse_path(path), slice(path.start_pos, path.end_pos), lookalikes)


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr")
