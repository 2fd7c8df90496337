"""How one term of `q` is put to each broker, so that no true match is lost whatever the attribute holds.

Nothing here knows an attribute's kind. A form that a broker gets right for a Property may miss a list, a language
map or a vocabulary term, so it goes with a second form that selects the entities which the broker cannot judge.
"""

import math
import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, INSTANCE_MEMBERS, local_name
from fiware_mcp.ngsi.patterns import is_portable
from fiware_mcp.ngsi.q.syntax import EQUALITY, MATCHING, Literal, Node, Path, Term, render, render_literal, terms

_NAME = re.compile(r"[^\W\d_]\w*")
_LARGEST = sys.float_info.max
_LAST_CHARACTER = chr(sys.maxunicode)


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
    if not _is_attribute(term.path) or term.op == "!" or term.pattern is not None:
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
    ordinary = _is_text(literal) and re.fullmatch(r"\w[\w :/#-]*(\.[\w :/#-]+)*(?<! )", str(literal.value))
    return f'{term.path}{term.op}"{literal.value}"' if ordinary and term.op in EQUALITY else None


def _is_attribute(path: Path) -> bool:
    return len(path.names) == 1 and not path.members and _is_plain(path)


def _is_plain(path: Path) -> bool:
    return not path.links and all(map(is_plain_name, path.names + path.members))


def _is_text(literal: Literal) -> bool:
    return literal.is_text and not literal.is_temporal


def _is_double(literal: Literal) -> bool:
    """Brokers read a number in `q` as a double, which rounds a long integer."""
    return literal.kind == "number" and not isinstance(literal.value, str) and abs(literal.value) < 2**53


def _number(value: float) -> str:
    return render_literal(Literal.of(value))


def _loosely(text: str) -> str:
    """A pattern that finds at least this text, and needs no escapes."""
    return re.sub("[^A-Za-z0-9]+", ".*", text)


def scorpio_for(q: Node) -> Translate:
    """Scorpio answers 500 to some filters that have both a number and a boolean, so there the booleans stay here."""
    has_number = any(literal.kind == "number" for term in terms(q) for literal in term.literals)

    def translate(term: Term) -> Sent | None:
        if has_number and any(literal.kind == "bool" for literal in term.literals):
            sent = _scorpio(Term(term.path))
            return sent and replace(sent, exact=False)
        return _scorpio(term)

    return translate


def _scorpio(term: Term) -> Sent | None:
    """Scorpio compares JSON of any type, in the order text < number < boolean, and reads `a!=x` as `a;not a==x`.

    It sees no value in a list, a language map or a typed value, and loses a bare name before `)`.
    """
    path = term.path
    if term.op == "!" or not is_plain_name(path.attribute):
        return None
    # Nothing lies in this range. The colons keep it from being expanded as a vocabulary term.
    has = f"{path.attribute}!=-:b..-:a"
    if term.op is None:
        return Sent(has, exact=_is_attribute(path))
    unequal = term.op == "!="
    spans = _scorpio_values(term) if _is_attribute(path) or (_is_plain(path) and not unequal) else None
    if spans is None:
        return Sent(has, exact=False)
    kinds = {literal.kind for literal in term.literals}
    highest = "true" if "bool" in kinds else _number(_LARGEST) if "number" in kinds else _LAST_CHARACTER
    doubts = [f"{path}!=-:..{highest}"]  # It sees no value there that it could compare.
    if kinds & {"bool", "number"}:
        doubts.append(f"{path}~=.:")  # For a vocabulary term it turns the range into an IRI, and compares that.
    for text in (str(literal.value) for literal in term.values if literal.is_text):
        if local_name(text) == text:
            # A vocabulary term that the context does not map. The last dot is the quote that Scorpio's ~= sees.
            doubts.append(f"{path}~=[/#:]{_loosely(text)}.$")
    if unequal:
        doubts.append(f"{path}.datasetId~=.")
    q = joined(";", (f"{path}!={span}" for span in spans)) if unequal else joined("|", (f"{path}=={s}" for s in spans))
    return Sent(q, tuple(doubts), exact=_is_attribute(path))


def _scorpio_values(term: Term) -> list[str] | None:
    """What to write after ==. A number goes as a range, because `==7` also matches "7"."""
    if term.pattern is not None:
        return None
    if term.op in EQUALITY and not term.range:
        values = [_scorpio_value(literal) for literal in term.values]
        return None if None in values else [value for value in values if value]
    if not all(map(_is_double, term.literals)):
        return None
    low, high = float(term.literals[0].value), float(term.literals[-1].value)
    low, high = {
        ">": (math.nextafter(low, math.inf), _LARGEST),
        ">=": (low, _LARGEST),
        "<": (-_LARGEST, math.nextafter(high, -math.inf)),
        "<=": (-_LARGEST, high),
    }.get(term.op or "", (low, high))
    return [f"{_number(low)}..{_number(high)}"]


def _scorpio_value(literal: Literal) -> str | None:
    if literal.kind == "bool" or _is_double(literal):
        return f"{render_literal(literal)}..{render_literal(literal)}"
    text = str(literal.value)
    # It drops the quotes first: punctuation then becomes syntax, and text that Java can read becomes a number.
    readable = re.fullmatch(r"\w[\w :/@#.+&%-]*(?<! )", text) and ".." not in text
    not_text = re.fullmatch(r"(?i)true|false|nan|infinity|\d[\d.]*(e[+-]?\d+)?[fd]?|0x.*", text)
    return f'"{text}"' if _is_text(literal) and readable and not not_text else None


def antares(term: Term) -> Sent | None:
    """Antares is strict, but sees a language map and a typed value as objects, and a vocabulary term as its IRI."""
    path = term.path
    if not is_plain_name(path.attribute) or (term.op == "!" and not _is_attribute(path)):
        return None
    if term.op in (None, "!") and _is_attribute(path):
        return Sent(render(term))
    sent = _antares_comparison(term) if term.op and _is_plain(path) else None
    if sent is None or (term.op == "!=" and not _is_attribute(path)):
        return Sent(path.attribute, exact=False)
    if _is_attribute(path):
        return sent
    # It takes `a.b` for a member too, and compares language tags by their case.
    return Sent(sent.q, (*sent.doubts, f"({path.attribute};!{path})"), exact=False, expand=sent.expand)


def _antares_pattern(path: Path, pattern: str) -> str:
    """The first alternative never matches. It makes the pattern look like an IRI, which `expandValues` leaves alone."""
    return f'{path}~="urn:^|{pattern}"'


def _antares_comparison(term: Term) -> Sent | None:
    path, literals = term.path, term.literals
    typed = f"{path}[@value]" if not path.members else str(Path(path.names, (*path.members, "@value")))
    holds_no_text = f'{path}!="".."{_LAST_CHARACTER}"'
    if term.op in MATCHING:
        if term.op == "!~=" or not term.pattern or "\\" in term.pattern or not is_portable(term.pattern):
            return None
        # Only an IRI can be a vocabulary term.
        return Sent(_antares_pattern(path, term.pattern), (holds_no_text, _antares_pattern(path, ":")))
    if all(map(_is_double, literals)) or all(literal.kind == "bool" for literal in literals):
        values = (".." if term.range else ",").join(map(render_literal, literals))
        if term.op == "!=":
            return Sent(f"{path}!={values}", (f"{typed}=={values}",))
        return Sent(joined("|", (f"{each}{term.op}{values}" for each in (path, typed))))
    texts = [str(literal.value) for literal in literals]
    # It reads no escapes.
    if term.range or term.op not in EQUALITY or not all(map(_is_text, literals)) or re.search(r'["\\]', "".join(texts)):
        return None
    # `expandValues` also leaves a range alone, so this is the text itself.
    spans = [f'"{text}".."{text}"' for text in texts]
    inside = [f"{each}=={span}" for span in spans for each in (typed, *([] if path.members else [f"{path}[*]"]))]
    terms = [text for text in texts if not re.match(r"urn:|\w+://", text)]
    doubts = [f'{path}=="{text}"' for text in terms]
    doubts += [_antares_pattern(path, f"[/#:]{_loosely(text)}$") for text in terms]
    if any(text[:1].isdigit() for text in texts):  # It may be a date in an array of typed values.
        doubts.append(holds_no_text)
    expand = (path.attribute,) if terms else ()
    if term.op == "!=":
        return Sent(joined(";", (f"{path}!={span}" for span in spans)), (*doubts, *inside), len(spans) == 1, expand)
    return Sent(joined("|", [*(f"{path}=={span}" for span in spans), *inside]), tuple(doubts), expand=expand)
