"""How one term of `q` is put to a broker, so that no true match is lost whatever the attribute holds.

Nothing here knows an attribute's kind. A form that a broker gets right for a Property may miss a list, a language
map or a vocabulary term, so it goes with a second form that selects the entities which the broker cannot judge.
"""

import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, INSTANCE_MEMBERS
from fiware_mcp.ngsi.q.syntax import Literal, Node, Path, Term

_NAME = re.compile(r"[^\W\d_]\w*")
LAST_CHARACTER = chr(sys.maxunicode)


@dataclass(frozen=True)
class Sent:
    """Every true match meets `q` or one of `unjudged`, which select the entities that the broker cannot judge.

    If `exact`, an entity that meets `q` and none of `unjudged` is a true match.
    """

    q: str
    unjudged: tuple[str, ...] = ()
    exact: bool = True
    # Attributes to name in `expandValues`.
    expand: tuple[str, ...] = ()


# None means that the broker can exclude nothing by this term.
Translate = Callable[[Term], Sent | None]
# The form of a term may depend on the whole filter that it stands in.
Forms = Callable[[Node], Translate]


def joined(operator: str, parts: Iterable[str]) -> str:
    """`;` or `|` between the parts, in parentheses if there are several."""
    distinct = list(dict.fromkeys(parts))
    return distinct[0] if len(distinct) == 1 else f"({operator.join(distinct)})"


def is_plain_name(name: str) -> bool:
    """Whether every broker reads it as the name of an attribute."""
    return name not in ENTITY_MEMBERS and name not in INSTANCE_MEMBERS and bool(_NAME.fullmatch(name))


def is_attribute(path: Path) -> bool:
    return len(path.names) == 1 and not path.members and is_plain(path)


def is_plain(path: Path) -> bool:
    return not path.links and all(map(is_plain_name, path.names + path.members))


def is_text(literal: Literal) -> bool:
    return literal.is_text and not literal.is_temporal


def is_double(literal: Literal) -> bool:
    """Brokers read a number in `q` as a double, which rounds a long integer."""
    return literal.kind == "number" and not isinstance(literal.value, str) and abs(literal.value) < 2**53


def loosely(text: str) -> str:
    """A pattern that finds at least this text, and needs no escapes."""
    return re.sub("[^A-Za-z0-9]+", ".*", text)
