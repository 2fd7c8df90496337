"""A change in plain words, such as `fillLevel: 98 → 0`.

Stored text appears only in JSON's quotes, so that it cannot pose as our words. A value that is too long to read is
described, and never cut.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from fiware_mcp.ngsi import units
from fiware_mcp.ngsi.attributes import KINDS
from fiware_mcp.ngsi.geo.geojson import is_geometry
from fiware_mcp.ngsi.wording import counted
from fiware_mcp.ngsi.writing.differences import same
from fiware_mcp.results import Json

_LONGEST = 160
_ABSENT: Any = object()


def literal(value: Any) -> str:
    """Return a value as JSON on one line, with characters that cannot be seen spelt out."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(each if each.isprintable() else json.dumps(each)[1:-1] for each in text)


def name(text: Any) -> str:
    """Return an id or a name as it is, or in quotes if it holds anything unusual."""
    is_plain = isinstance(text, str) and re.fullmatch(r"[\w:/#.@%=~+-]+( \([\w:/#.@%=~+-]+\))?", text)
    return str(text) if is_plain else literal(text)


def value(given: Any) -> str:
    """Return a value whole if it is short, and otherwise say what it is."""
    if is_geometry(given) and given["type"] == "Point":
        return f"the point {value(given['coordinates'])}"
    if len(text := literal(given)) <= _LONGEST:
        return text
    if isinstance(given, str):
        return f"a text of {len(given):,} characters that begins {literal(given[:60])}"
    if is_geometry(given):
        return f"a {given['type']}"
    if isinstance(given, list):
        return f"a list of {counted(len(given), 'item', 'items')}"
    return f"an object with {counted(len(given), 'member', 'members')}" if isinstance(given, dict) else text


def change_lines(described: Json) -> Iterator[str]:
    """Yield a line for each attribute that a change touches, or else for each member of its description."""
    if not isinstance(changed := described.get("attributes"), dict):
        for key, member in described.items():
            yield from () if key == "digest" else _members(name(key), member)
        return
    for key, pair in changed.items():
        if isinstance(pair, dict) and pair.keys() == {"before", "after"}:
            yield from _attribute_lines(name(key), pair["before"], pair["after"])
        else:
            yield f"{name(key)}: {value(pair)}"


def _members(path: str, member: Any) -> Iterator[str]:
    if isinstance(member, dict) and member:
        for key, inner in member.items():
            yield from _members(f"{path}.{name(key)}", inner)
    else:
        yield f"{path}: {value(member)}"


def _attribute_lines(path: str, before: Any, after: Any) -> Iterator[str]:
    old, new = _content(before), _content(after)
    if _is_object(old) and _is_object(new) and same(before | {"value": new}, after):
        yield from _member_lines(path, old, new)
    else:
        yield f"{path}: {_state(before, after, 'none')} → {_state(after, before, 'removed')}"


def _member_lines(path: str, old: Any, new: Any) -> Iterator[str]:
    """Yield a line for each member in which two structured values differ, under its path as q spells it."""
    if _is_object(old) and _is_object(new):
        for key in old | new:
            yield from _member_lines(f"{path}[{name(key)}]", old.get(key, _ABSENT), new.get(key, _ABSENT))
    elif not same(old, new):
        yield f"{path}: {'none' if old is _ABSENT else value(old)} → {'removed' if new is _ABSENT else value(new)}"


def _is_object(given: Any) -> bool:
    return isinstance(given, dict) and not is_geometry(given)


def _content(instance: Any) -> Any:
    return instance.get(KINDS.get(str(instance.get("type"))), _ABSENT) if isinstance(instance, dict) else _ABSENT


def _state(instance: Any, other: Any, absent: str) -> str:
    """Return an instance's value and unit, and whatever else of it differs from the other side of a change."""
    if instance is None:
        return absent
    if (content := _content(instance)) is _ABSENT:
        return value(instance)
    shown = {KINDS[instance["type"]], "unitCode", *(["type"] if _content(other) is _ABSENT else [])}
    equal = [("type", "Property"), *(other.items() if isinstance(other, dict) else ())]
    rest = ", ".join(
        f"{name(key)}: {_state(each, None, 'none')}"
        for key, each in instance.items()
        if key not in shown and (key, each) not in equal
    )
    return value(content) + _unit(instance.get("unitCode"), content) + (f" ({rest})" if rest else "")


def _unit(code: Any, content: Any) -> str:
    if code is None:
        return ""
    number = content if type(content) in (int, float) else None
    is_known = isinstance(code, str) and code in units.SYMBOLS and not units.may_be_shares(code, number, number)
    return f" {units.SYMBOLS[code]}" if is_known else f" (unit {name(code)})"
