"""Which types are readable. An entry is an IRI, or a name of the connection's default context."""

from fiware_mcp.broker.policy.meanings import Meanings
from fiware_mcp.broker.policy.upstream import ApiRequest, Upstream
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.ngsi.names import iri_of, is_absolute, local_name
from fiware_mcp.results import Json


class ReadableTypes:
    """The types that one request may read under `upstream`'s context: those that are on all of the `lists`."""

    def __init__(self, upstream: Upstream, lists: list[list[str]], meanings: Meanings) -> None:
        self._upstream, self._default = upstream, upstream.under(upstream.connection.settings.context_url)
        self._lists, self.all_readable = lists, not lists
        self._iri = meanings.type_iri

    async def selectors(self) -> list[str]:
        """Return the names to send as `type` to get every readable entity."""
        return self._lists[0] if len(self._lists) == 1 and self._upstream == self._default else await self._iris()

    async def may_write(self, name: str) -> bool:
        """Return whether an entity of this type may be written: the type is readable, or it is new and may be listed.

        The first entity of a type has no other to show its IRI, as when an undo brings back the only one.

        It may be written if an entry could stand for its type. That can neither reveal nor lose anything.
        """
        if allowed := await self.allows(name):
            return True
        if await self._upstream.example(type=name):
            return False
        unknown = [entry for each in self._lists for entry in each if not await self._iri(self._default, entry)]
        candidates = unknown if allowed is False else [entry for each in self._lists for entry in each]
        return local_name(name) in map(local_name, candidates) or bool(unknown and is_absolute(name))

    async def allows(self, name: str) -> bool | None:
        """Return whether the type is readable, or None if that cannot be known because no entity has it."""
        if all(name in each and self._upstream == self._default for each in self._lists):
            return True
        iri = await self._iri(self._upstream, name)
        return None if iri is None else iri in await self._iris()

    async def shown(self, names: list[str]) -> list[str]:
        """Return the readable ones among the type names of a reply."""
        return [name for name in names if await self.allows(name) or await self._is_shortened(name)]

    async def admits(self, entity: Json, source: ApiRequest) -> bool:
        """Return whether the entity that `source` has read by its id has a readable type.

        It is read again without the context, since only then is a type's name certain.
        """
        if self.all_readable:
            return True
        bare = await self._upstream.under(None).entity(source) if self._upstream.context else entity
        return not {*map(iri_of, types_of(bare or {}))}.isdisjoint(await self._iris())

    async def _is_shortened(self, name: str) -> bool:
        """Return whether the name is that of a readable type in the default vocabulary.

        Orion-LD shortens such a type even if the context gives that name another IRI.
        """
        return iri_of(name) in await self._iris()

    async def _iris(self) -> list[str]:
        lists = [[await self._iri(self._default, name) for name in each] for each in self._lists]
        return [iri for iri in lists[0] if iri and all(iri in each for each in lists)]
