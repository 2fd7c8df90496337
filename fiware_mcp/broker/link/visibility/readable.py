"""Which types are readable. An entry is an IRI, or a name of the connection's default context."""

from fiware_mcp.broker.link.visibility.upstream import Request, Upstream
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.ngsi.names import expanded, iri_of, is_absolute, local_name
from fiware_mcp.results import Json


class ReadableTypes:
    """A type must be on all of the `lists`. It lasts for one request, whose context is that of `upstream`."""

    def __init__(self, upstream: Upstream, lists: list[list[str]]) -> None:
        self._upstream, self._default = upstream, upstream.under(upstream.connection.settings.context_url)
        self._lists, self.all = lists, not lists
        self._asked: dict[tuple[str | None, str], str | None] = {}

    async def selectors(self) -> list[str]:
        """What to send as `type` to get every readable entity."""
        return self._lists[0] if len(self._lists) == 1 and self._upstream == self._default else await self._iris()

    async def may_write(self, name: str) -> bool:
        """The first entity of a type has no other to show its IRI, as when an undo brings back the only one.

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
        """None if that cannot be known, because no entity has this type."""
        if all(name in each and self._upstream == self._default for each in self._lists):
            return True
        iri = await self._iri(self._upstream, name)
        return None if iri is None else iri in await self._iris()

    async def shown(self, names: list[str]) -> list[str]:
        """The readable ones among the types of a reply."""
        return [name for name in names if await self.allows(name) or await self._is_shortened(name)]

    async def admits(self, entity: Json, source: Request) -> bool:
        """Whether an entity that was read by its id is readable. Only without a context is a type's name certain."""
        if self.all:
            return True
        bare = await self._upstream.under(None).entity(source) if self._upstream.context else entity
        return not {*map(iri_of, types_of(bare or {}))}.isdisjoint(await self._iris())

    async def _is_shortened(self, name: str) -> bool:
        """Orion-LD shortens a type of the default vocabulary even if the context gives that name another IRI."""
        return iri_of(name) in await self._iris()

    async def _iris(self) -> list[str]:
        lists = [[await self._iri(self._default, name) for name in each] for each in self._lists]
        return [iri for iri in lists[0] if iri and all(iri in each for each in lists)]

    async def _iri(self, upstream: Upstream, name: str) -> str | None:
        if upstream.context is None or is_absolute(expanded(name)):
            return iri_of(name)
        learnt, key = upstream.learnt, ("type", name)
        if key not in learnt and (upstream.context, name) not in self._asked:
            self._asked[upstream.context, name] = await _stored_iri(upstream, name)
        if iri := learnt.get(key) or self._asked.get((upstream.context, name)):
            learnt[key] = iri
        return iri


async def _stored_iri(upstream: Upstream, name: str) -> str | None:
    """An entity of that type, read with and without the context, lists its types in the same order."""
    example = await upstream.example(type=name)
    bare = example and await upstream.under(None).entity(upstream.get("entities", example["id"]))
    named, iris = types_of(example or {}), types_of(bare or {})
    if len(named) != len(iris) or not (name in named or len(named) == 1):
        return None
    return iri_of(iris[named.index(name) if name in named else 0])
