"""How one term of `q` is put to a broker, so that no true match is lost whatever the attribute holds.

Nothing here knows an attribute's kind. A form that a broker gets right for a Property may miss a list, a language
map or a vocabulary term, so it goes with a second form that selects the entities which the broker cannot judge.
"""

import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, INSTANCE_MEMBERS
from fiware_mcp.ngsi.q.syntax import EQUALITY, Literal, Path, Term, render, render_literal

_NAME = re.compile(r"[^\W\d_]\w*")
LAST_CHARACTER = chr(sys.maxunicode)


@dataclass(frozen=True)
class Sent:
    """Every true match meets `q` or one of `doubts`.

    If `exact`, an entity that meets `q` and none of the doubts is a true match.
    """

    q: str
    doubts: tuple[str, ...] = ()
    exact: bool = True
    # Attributes to name in `expandValues`.
    expand: tuple[str, ...] = ()


Translate = Callable[[Term], Sent | None]


def joined(operator: str, parts: Iterable[str]) -> str:
    """`;` or `|` between the parts, in parentheses if there are several."""
    distinct = list(dict.fromkeys(parts))
    return distinct[0] if len(distinct) == 1 else f"({operator.join(distinct)})"


def is_plain_name(name: str) -> bool:
    """Whether every broker reads it as the name of an attribute."""
    return name not in ENTITY_MEMBERS and name not in INSTANCE_MEMBERS and bool(_NAME.fullmatch(name))


def nothing(term: Term) -> Sent | None:
    return None


def standard(term: Term) -> Sent | None:
    """The term as clause 4.9 writes it. An unrecognised broker may decode `q` twice, which spoils + and %."""
    sent = decoded_once(term)
    return None if sent is None or re.search("[+%]", sent.q) else sent


def decoded_once(term: Term) -> Sent | None:
    # The clause has no `!a`, no path to an entity's id, type or scope, and no {linked} path without `join`.
    if term.op == "!" or term.path.links or term.path.attribute in ("id", "type", "scope"):
        return None
    return Sent(render(term, _quoted_word))


def _quoted_word(literal: Literal) -> str:
    return render_literal(Literal.of(literal.value) if literal.kind == "word" else literal)


def plainly(term: Term) -> str | None:
    """The term, if it is so ordinary that every broker gets it right for a Property with one instance."""
    if not is_attribute(term.path) or term.op == "!" or term.pattern is not None:
        return None
    if term.op is None:
        return str(term.path)
    if term.range or len(term.values) > 1:
        return None
    literal = term.values[0]
    if literal.kind == "number":
        # Orion-LD reads 32 bits of an integer, and no exponent.
        return render(term) if re.fullmatch(r"-?\d{1,9}(\.\d+)?", repr(literal.value)) else None
    if literal.kind == "bool":
        return render(term)
    ordinary = is_text(literal) and re.fullmatch(r"\w[\w :/#-]*(\.[\w :/#-]+)*(?<! )", str(literal.value))
    return f'{term.path}{term.op}"{literal.value}"' if ordinary and term.op in EQUALITY else None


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
