"""The usual mistakes in `q`, and the filter that was probably meant. It is only ever offered, never run."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from fiware_mcp.ngsi.q.syntax import STRING

_QUOTED = re.compile(
    rf"{STRING.pattern}"
    # Other quotes count only around a whole value, which leaves the apostrophe of O'Brien alone.
    r"""|(?<![^\s=<>~,(\[.])['‘’“”„«`](?P<other>.*?)['‘’“”»`"](?=\s*(?:$|[;|,)\]&]|\.\.)|\s+(?i:and|or)\b)"""
    r'|"(?P<unclosed>[^";|]*?)[“”]?\s*$',
    re.DOTALL,
)
_MASK = r'"\d+"'
_PATH = r"(?<![\w.:-])[^\W\d][\w.:-]*(?:\[[^\]]*\])*(?:\{[^=<>~;|]*\})?"
# Each operator, and what other languages write for it.
_SPELLINGS = {
    "==": ("=", "===", "eq", "is", "in"),
    "!=": ("<>", "!==", "≠", "ne", "neq", "is not", "not in"),
    ">": ("gt",),
    ">=": ("=>", "≥", "ge", "gte"),
    "<": ("lt",),
    "<=": ("=<", "≤", "le", "lte"),
    "~=": ("=~", "~"),
    "!~=": ("!~",),
}
_OPERATORS = {written: op for op, spellings in _SPELLINGS.items() for written in spellings}
_WORDS = sorted((written for written in _OPERATORS if written[0].isalpha()), key=len, reverse=True)
_OPERATOR = r"\s*(?:[=!<>~]{1,3}|[≠≥≤])|\s+(?i:" + "|".join(_WORDS) + r")\b"
_CONDITION = rf"[\s(!]*{_PATH}(?:{_OPERATOR})"
_COMPARISON = re.compile(rf"(?P<path>{_PATH})(?P<op>{_OPERATOR})\s*(?P<value>.+)", re.DOTALL)
_NUMBER = r"[+-]?(?:\d+(?:\.\d+)?|\.\d+)"

_AND = "Join conditions with ; for AND."
_OR = "Join conditions with | for OR."
_QUOTES = 'Put text in straight double quotes: name=="Big Barn".'
_LIST = 'Write a list with commas and no brackets: species=="cow","pig".'
_RANGE = "Write a range as weight==10..20, or as two conditions."
_MEMBER = "Write the members of a value in one pair of brackets, without quotes: address[city], a[b.c]."
_PRESENCE = "There is no null: `name` finds entities that have the attribute, and `!name` those without it."
_SUMMARY = (
    'A filter looks like weight>=80;species=="cow","pig". The operators are == != > >= < <= and ~= (pattern); '
    "; is AND, | is OR, and text goes in double quotes."
)

# (mistake, replacement, advice), applied in order to the whole filter while its strings are masked.
_REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str], str]] = [
    (r"^\s*\??q=(?=" + _CONDITION + ")", "", "Leave out the leading q=."),
    (rf"\[\s*({_MASK})\s*\](?=\s*[=!<>~\[])", r"[<\1>]", _MEMBER),
    (r"\]\[", ".", _MEMBER),
    (r"(?i)\s+between\s+(\S+)\s+and\s+([^\s;|)]+)", r"==\1..\2", _RANGE),
    (rf"(?<![\w.])({_NUMBER})\s*<(=?)\s*({_PATH})\s*(<=?)\s*({_NUMBER})", r"\3>\2\1;\3\4\5", _RANGE),
    (r"(?i)(?<=[<>=])(\s*)now(?:\(\))?\s*([+-])\s*(?=[\dP])", r"\1\2", "Write a time from now as a span alone: -1h."),
    (r"\s*&&\s*", ";", _AND),
    (r"\s*\|\|\s*", "|", _OR),
    # In `name==Bread and Butter` the word is part of the text.
    (rf"(?:\s+|(?<=[)\"]))(?:AND\b|(?i:and)\b(?={_CONDITION}|\s*[(!]|\s+(?i:not)\b))\s*", ";", _AND),
    (rf"(?:\s+|(?<=[)\"]))(?:OR\b|(?i:or)\b(?={_CONDITION}|\s*[(!]|\s+(?i:not)\b))\s*", "|", _OR),
    (r'(?i)((?:^|[;|(])\s*!?[\w.]+|[\d")]|true|false)\s+and\s+', r"\1;", _AND),
    (r'(?i)((?:^|[;|(])\s*!?[\w.]+|[\d")]|true|false)\s+or\s+', r"\1|", _OR),
    (rf"\s*[,&](?={_CONDITION})\s*", ";", _AND),
    (rf"(?<![!<>~])(=\s*{_MASK})((?:\s*\|\s*{_MASK})+)", lambda m: m[1] + re.sub(r"\s*\|\s*", ",", m[2]), _LIST),
    (r"^[\s;|]*[;|]|[;|][\s;|]*$|(?<=;)\s*;", "", "Each ; and | needs a condition on both sides."),
]

# Mistakes with no single correction, as (how to recognise it, advice).
_EXPLANATIONS = [
    (r"^\s*$", "The filter is empty. Leave q out to get every entity."),
    (
        r"(?:^|[;|({!])\s*<?(?:[A-Za-z][\w+.-]*://|urn:)",
        "A full IRI cannot name an attribute in q: the standard allows short names only. Use the attribute's short "
        "name, and pass as context_url the @context that maps it to that IRI.",
    ),
    (r"(?i)(?:!|\bnot)\s*\(|!\s*[\w.]+\s*[=<>]", "A condition cannot be negated: use !=, !~= or the opposite sign."),
    (r"(?i)\s(?:i?like|contains|startswith|matches)\b", 'Match part of a text with a pattern: name~="^Big".'),
    (r"\d,\d{3}\b", "Write a number without separators: 1000. A comma makes a list."),
    (r"[<>]=?[^;|]*(?:\.\.|,)", "A range or a list goes with == or != only; a decimal number has a point: 1.5."),
    (
        r"[<>]=?\s*(?:[^\W\d]|[-\d.]+\s*[^\W\dT])",
        "After < or > comes a number without its unit, a date (2026-05-01, 2026-05-01T08:00:00Z), a signed "
        "span from now (-1h) or quoted text. Two attributes cannot be compared with each other, "
        "and there are no functions.",
    ),
]


@dataclass(frozen=True)
class Correction:
    q: str
    advice: str


def correct(text: str, parses: Callable[[str], bool]) -> Correction | None:
    """Return the filter with all its usual mistakes mended, and advice on them, or None unless it then parses."""
    mender = _Mender(parses)
    fixed = mender.mend(text)
    return Correction(fixed, " ".join(dict.fromkeys(mender.advice))) if parses(fixed) else None


def explain(text: str) -> str:
    """Return advice on what is wrong with a filter that has no correction."""
    bare = " ".join(STRING.sub("''", text).split())
    if '"' in bare:
        return 'A double quote is not closed. Inside text, write a quote as \\".'
    for mistake, advice in _EXPLANATIONS:
        if re.search(mistake, bare):
            return advice
    for opening, closing in ("()", "[]", "{}"):
        if bare.count(opening) != bare.count(closing):
            return f"Every {opening} needs its {closing}."
    return _SUMMARY


class _Mender:
    """A mender of one filter. It replaces each string by its number, "0", "1", …, so that no rule can touch one."""

    def __init__(self, parses: Callable[[str], bool]) -> None:
        self.parses = parses
        self.strings: list[str] = []
        self.advice: list[str] = []

    def mend(self, text: str) -> str:
        """Return the filter with every known mistake rewritten, and gather the advice for each."""
        # Long runs of white space would make the rules backtrack.
        masked = re.sub(r"\s{8,}", " ", _QUOTED.sub(self._mask, text))
        for mistake, replacement, advice in _REWRITES:
            masked, count = re.subn(mistake, replacement, masked)
            if count:
                self.advice.append(advice)
        masked = re.sub(rf"<({_MASK})>", lambda member: self._unmask(member[1])[1:-1], masked)
        return self._unmask("".join(self._mend_clause(piece.strip()) for piece in _pieces(masked)))

    def _mask(self, quoted: re.Match[str]) -> str:
        string = quoted[0]
        if quoted.lastgroup:
            self.advice.append(_QUOTES)
            string = json.dumps(quoted[quoted.lastgroup].replace("\\'", "'"), ensure_ascii=False)
        elif not self.parses(f"a=={string}") and not quoted.string[: quoted.start()].rstrip().endswith("~="):
            self.advice.append("Inside text, write a backslash twice.")
            string = json.dumps(string[1:-1].replace('\\"', '"'), ensure_ascii=False)
        return self._keep(string)

    def _keep(self, string: str) -> str:
        self.strings.append(string)
        return f'"{len(self.strings) - 1}"'

    def _unmask(self, masked: str) -> str:
        known = {f'"{index}"': string for index, string in enumerate(self.strings)}
        return re.sub(_MASK, lambda mask: known.get(mask[0], mask[0]), masked)

    def _mend_clause(self, clause: str) -> str:
        if len(clause) <= 1 or self.parses(self._unmask(clause)):
            return clause
        if negated := re.fullmatch(rf"(?i:not)\s+({_PATH})", clause):
            self.advice.append(_PRESENCE)
            return f"!{negated[1]}"
        parts = _COMPARISON.fullmatch(clause)
        if not parts:
            return clause
        path, written, value = parts["path"], parts["op"].strip(), parts["value"]
        op = _OPERATORS.get(written.lower(), written)
        if op in ("==", "!=") and value.lower() in ("null", "none"):
            self.advice.append(_PRESENCE)
            return f"!{path}" if op == "==" else path
        if op != written:
            self.advice.append(f"Write {op} for {written}.")
        if op.endswith("~="):
            return path + op + (value if self.parses(f"a~={value}") else self._quote(value))
        return path + op + self._mend_values(op, value)

    def _mend_values(self, op: str, value: str) -> str:
        if op in ("==", "!=") and value[0] + value[-1] in ("()", "[]"):
            self.advice.append(_LIST)
            value = value[1:-1]
        # 1,000 is neither a list nor text.
        if self.parses(f"a{op}{value}") or re.fullmatch(r"[\d,.]*,[\d,.]*", value):
            return value
        separator = ".." if re.fullmatch(r'[\d"].*\.\.[\d"].*', value) else ","
        return separator.join(self._mend_value(op, item.strip()) for item in value.split(separator))

    def _mend_value(self, op: str, value: str) -> str:
        if not value or self.parses(f"a{op}{value}"):
            return value
        if value.lower() in ("true", "false"):
            self.advice.append("Write true and false in lower case.")
            return value.lower()
        if moment := re.fullmatch(
            r"(?:(\d{4}-\d\d-\d\d)[Tt ])?(\d\d:\d\d)(:\d\d(?:\.\d+)?)?([+-]\d\d:\d\d)?[Zz]?", value
        ):
            self.advice.append("Write a time with seconds and a zone; Z is UTC: 2026-05-01T08:00:00Z.")
            day, minute, second, zone = moment.groups()
            return f"{day + 'T' if day else ''}{minute}{second or ':00'}{zone or 'Z'}"
        if number := re.fullmatch(r"\+?(-?)(0|[1-9]\d*)?(\.\d+)?\.?", value):
            if not number[2] and not number[3]:
                return value
            self.advice.append("Write a number as in JSON: 0.5, -3.")
            return f"{number[1]}{number[2] or 0}{number[3] or ''}"
        # Quoting `limit` in weight>limit, or an impossible date, would parse and silently match nothing.
        unclear = op not in ("==", "!=") or re.fullmatch(r"\d{4}-\d\d-\d\d(T.*)?|\$.*|-?\d+e\d+|.*[=<>].*", value)
        return value if unclear else self._quote(value)

    def _quote(self, value: str) -> str:
        if '"' in value:
            return value
        self.advice.append(_QUOTES)
        return self._keep(json.dumps(value, ensure_ascii=False))


def _pieces(masked: str) -> Iterator[str]:
    """Yield the clauses and what stands between them. A bracket opened inside a clause belongs to that clause."""
    clause, depth = "", 0
    for character in masked:
        if character in "([" and clause.strip():
            depth += 1
        elif character in ")]" and depth:
            depth -= 1
        elif character in ";|()" and not depth:
            yield from (clause, character)
            clause = ""
            continue
        clause += character
    yield clause
