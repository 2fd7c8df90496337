"""The names of the members inside a Property's value, such as `addressLocality` in `address`.

Some brokers expand those by the request's context, as they do an attribute's name. Others keep them as written.
"""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

from fiware_mcp.ngsi.attributes import content, kind_of
from fiware_mcp.ngsi.geo.geojson import is_geometry
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY, expanded, is_absolute, is_iri, local_name
from fiware_mcp.ngsi.writing.differences import all_instances, names
from fiware_mcp.results import Json

_HOLDERS = {"Property": "value", "ListProperty": "valueList"}


def member_names(entity: Json) -> list[str]:
    """Return the names of the members in the entity's structured values, at any depth, without JSON-LD's keywords."""
    values = (content(each) for each in all_instances(entity) if kind_of(each) in _HOLDERS)
    return [name for value in values for name in _keys(value) if name[:1] != "@"]


def iri_members(entity: Json) -> list[str]:
    """Return the members that are named by an IRI in attributes that are too, as a read without a context has them."""
    return [each for each in member_names(with_iri_names(entity)) if is_absolute(each)]


def with_iri_names(entity: Json) -> Json:
    """Return those of the entity's attributes that are named by an IRI, and so were written under some context."""
    return {name: entity[name] for name in names(entity) if is_iri(name)}


def with_members_renamed(entity: Json, rename: Callable[[str], str]) -> Json:
    """Return a copy of the entity with each member of its values renamed, unless two would then have one name."""

    def renamed(value: Any) -> Any:
        if not isinstance(value, dict):
            return list(map(renamed, value)) if isinstance(value, list) else value
        new = list(map(rename, value))
        return dict(zip(new if len({*new}) == len(new) else value, map(renamed, value.values()), strict=True))

    entity = deepcopy(entity)
    for instance in all_instances(entity):
        if (holder := _HOLDERS.get(kind_of(instance) or "")) and holder in instance:
            instance[holder] = renamed(instance[holder])
    return entity


def as_written(name: str) -> str:
    """Return a name of the default vocabulary in its short form, and any other as it is."""
    return expanded(name).removeprefix(DEFAULT_VOCABULARY) if expanded(name).startswith(DEFAULT_VOCABULARY) else name


def terms_by_iri(bare: Any, named: Any) -> dict[str, str]:
    """Return the term for each IRI that is a key in `bare`, as far as the same data read under a context shows it."""
    found: dict[str, str] = {}
    if isinstance(bare, list) and isinstance(named, list):
        for one, other in zip(bare, named, strict=False):
            found |= terms_by_iri(one, other)
    elif isinstance(bare, dict) and isinstance(named, dict):
        for name, term in _paired(bare, named).items():
            found |= terms_by_iri(bare[name], named[term]) | ({name: term} if is_iri(name) and name != term else {})
    return found


def _paired(bare: Json, named: Json) -> dict[str, str]:
    """Return the key of `named` for each of `bare`: the same one, a namesake, or the only one with such content."""
    pairs = {name: name for name in bare if name in named}
    signs: list[Callable[[Json, str], Any]] = [lambda _, name: local_name(name), lambda held, name: _leaves(held[name])]
    for sign in signs:
        left = {name: sign(bare, name) for name in bare if name not in pairs}
        free = {name: sign(named, name) for name in named if name not in pairs.values()}
        for name, own in left.items():
            if len(alike := [each for each in free if free[each] == own]) == 1 == [*left.values()].count(own):
                pairs[name] = alike[0]
    return pairs


def _leaves(value: Any) -> list[str]:
    if not isinstance(value, dict | list):
        return [repr(value)]
    return sorted(leaf for each in (value.values() if isinstance(value, dict) else value) for leaf in _leaves(each))


def _keys(value: Any) -> Iterator[str]:
    if isinstance(value, dict) and "@value" not in value and not is_geometry(value):
        for name, member in value.items():
            yield name
            yield from _keys(member)
    for item in value if isinstance(value, list) else ():
        yield from _keys(item)
