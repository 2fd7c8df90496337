"""The requests that show what a name means, whoever sends them.

A broker expands `type` and `attrs` with the request's context, and answers in that context's names. Without a context
it answers in IRIs, but for core terms and the default vocabulary.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol

from fiware_mcp.ngsi.attributes import attributes, types_of
from fiware_mcp.ngsi.names import CORE_TERMS, iri_of, is_absolute
from fiware_mcp.results import Json

# Reads one entity under a context, with these attributes or else all. It gives None if it is gone or has none of them.
ReadEntity = Callable[[str | None, Sequence[str]], Awaitable[Json | None]]

_NAMES_IN_A_URL = 20


class NameLookups(Protocol):
    """A way to the broker's entities: a session's, or the access policy's own, to which nothing is hidden."""

    async def example(self, **query: Any) -> Json | None:
        """Return any one entity that the query finds under the context in use, or None."""

    def reader(self, entity_id: str) -> ReadEntity:
        """Return a function that reads this entity."""


async def example_types(lookups: NameLookups, name: str) -> tuple[list[str], list[str]]:
    """Return the types of any one entity of this type, as the context names them and as IRIs, in the same order."""
    example = await lookups.example(type=name)
    bare = example and await lookups.reader(example["id"])(None, ())
    return types_of(example or {}), [*map(iri_of, types_of(bare or {}))]


async def example_attribute(lookups: NameLookups, name: str) -> tuple[ReadEntity | None, list[str]]:
    """Return a reader of any one entity that has this attribute, or None, and the names that it showed for it.

    A broker that ignores `attrs` shows several names.
    """
    example = await lookups.example(attrs=[name])
    return lookups.reader(example["id"]) if example else None, [each for each, _ in attributes(example or {})]


async def shown_names(read: ReadEntity, context: str | None, attrs: Sequence[str] = ()) -> list[str]:
    """Return what the context calls those attributes of the entity that `attrs` stand for, or else all of them."""
    return [name for name, _ in attributes(await read(context, attrs) or {})]


async def shown_as(read: ReadEntity, context: str | None, bare_name: str) -> list[str]:
    """Return what the context calls the entity's attribute that reads as `bare_name` without a context."""
    if bare_name in CORE_TERMS:
        return [bare_name]
    shown = await shown_names(read, context, [iri_of(bare_name)])
    # A short name that is not of the default vocabulary is one of the core context's many terms.
    return shown or ([] if is_absolute(bare_name) else await shown_names(read, context, [bare_name]))


async def confirmed_names(read: ReadEntity, context: str | None, names: Sequence[str]) -> set[str]:
    """Return those of the entity's names by which the context really means the attribute that is shown so."""
    confirmed: set[str] = set()
    for start in range(0, len(names), _NAMES_IN_A_URL):
        asked = names[start : start + _NAMES_IN_A_URL]
        confirmed |= {*asked} & {*await shown_names(read, context, asked)}
    return confirmed
