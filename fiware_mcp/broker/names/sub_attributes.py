"""Pairing sub-attributes across contexts. No request selects one, so it is known by its name and what it holds."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from fiware_mcp.ngsi.attributes import attributes, content, instances, sub_attributes
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.results import Json


class SubAttribute(NamedTuple):
    """A sub-attribute's name, and what it holds as text."""

    name: str
    held: str


def below(attribute: Any) -> Iterator[SubAttribute]:
    """Yield the sub-attributes of one attribute, at any depth."""
    for instance in instances(attribute):
        for name, member in sub_attributes(instance):
            yield SubAttribute(name, json.dumps([*map(content, instances(member))] or member, sort_keys=True))
            yield from below(member)


def all_below(entity: Json | None) -> list[SubAttribute]:
    """Return the sub-attributes of all the entity's attributes, at any depth."""
    return [each for _, member in attributes(entity or {}) for each in below(member)]


def counterparts(sought: SubAttribute, others: Sequence[SubAttribute]) -> list[str]:
    """Return the names that it may have among `others`: its namesakes, or else those that hold the same."""
    alike = [each.name for each in others if local_name(each.name) == local_name(sought.name)]
    return alike or [each.name for each in others if each.held == sought.held]
