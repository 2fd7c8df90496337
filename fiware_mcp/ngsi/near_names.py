"""Which stored name a given one may stand for."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from fiware_mcp.ngsi.filters.search import fold
from fiware_mcp.ngsi.names import local_name

_CUTOFF, _AKIN, _PLURAL = 72, 75, 99


def nearest(name: str, names: Iterable[str]) -> list[str]:
    """Return up to three names like this one, closest first. Case, accents, plurals and namespaces count little."""
    return [other for _, other in _ranked(name, names)[:3]]


def meant(name: str, names: Iterable[str]) -> str | None:
    """Return the name that most resembles this one, or None if none does or another is as near."""
    ranked = _ranked(name, names)
    return ranked[0][1] if len(ranked) == 1 or (ranked and ranked[0][0] > ranked[1][0]) else None


def misspelt(name: str, names: Iterable[str], cutoff: int = 75) -> str | None:
    """Return the name that this is a slip of the keyboard for, if `cutoff` per cent of their letters agree."""
    found = process.extractOne(name, list(names), scorer=fuzz.ratio, score_cutoff=cutoff)
    return found[0] if found else None


def _ranked(name: str, names: Iterable[str]) -> list[tuple[float, str]]:
    key = _key(name)
    scored = ((_score(key, _key(other)), other) for other in set(names))
    return sorted((pair for pair in scored if pair[0] >= _CUTOFF), key=lambda pair: (-pair[0], pair[1]))


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", fold(local_name(name)))[:200]


def _score(one: str, other: str) -> float:
    short, long = sorted((one, other), key=len)
    if not short:
        return 0
    if long in (short + "s", short + "es", short.removesuffix("y") + "ies"):
        return _PLURAL
    akin = (len(short) >= 4 and short in long) or (len(short) >= 5 and OSA.distance(one, other) <= 2)
    return max(fuzz.ratio(one, other), _AKIN if akin else 0)
