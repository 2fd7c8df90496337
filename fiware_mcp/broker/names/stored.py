"""Which attribute of a stored entity a name stands for, and which IRI that attribute has."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names.asking import shown_names
from fiware_mcp.broker.names.lookups import SessionLookups
from fiware_mcp.broker.writes.accepted import unsupported
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY, is_absolute, is_iri, local_name
from fiware_mcp.ngsi.writing.differences import PLAIN_MEMBERS, names
from fiware_mcp.results import Json, shorten


@dataclass(frozen=True)
class StoredEntity:
    """An entity that was read both under a context and without one."""

    named: Json
    # As it reads with the core context alone: names are IRIs, but for core terms and the default vocabulary.
    expanded: Json


class AttributeNames:
    """The names that one context, or none, gives to stored attributes. What it learns lasts as long as it does."""

    def __init__(self, broker: BrokerSession, context_url: str | None) -> None:
        self.context_url = context_url
        self._broker = broker.without_hints().with_context(context_url)
        self._shown: dict[str, str] = {}
        self._absent: set[tuple[str, frozenset[str]]] = set()
        # The IRIs that the earlier of several contexts give to names, by those contexts.
        self._earlier: dict[tuple[str, ...], dict[str, str]] = {}

    async def key(self, stored: StoredEntity, name: str) -> str | None:
        """Return the member of `stored.named` that a name or an IRI stands for, or None if the entity lacks it."""
        if name in stored.named:
            return name
        if name.startswith(DEFAULT_VOCABULARY) and not self.context_url:
            short = name.removeprefix(DEFAULT_VOCABULARY)
            return short if short in stored.named else None
        return await self._ask(stored, name) if is_iri(name) else None

    async def iri(self, stored: StoredEntity, key: str, name: str) -> str:
        """Return the member of `stored.expanded` that is `key` in `stored.named`, where the caller wrote `name`.

        Raises:
            Failure: if the broker does not show which one it is.
        """
        if not self.context_url or key in PLAIN_MEMBERS or (key in stored.expanded and is_absolute(key)):
            return key
        if key in stored.expanded:
            # Orion-LD shortens a name of the default vocabulary even if the context gives that name another IRI.
            if len(stored.named) == len(stored.expanded) and await self._ask(stored, name) == key:
                return key
        else:
            others = [each for each in names(stored.expanded) if each not in stored.named]
            for each in sorted(others, key=lambda each: (local_name(each) != local_name(key), each)):
                if await self._ask(stored, each if is_iri(each) else DEFAULT_VOCABULARY + each) == key:
                    return each
        raise unsupported(
            f"Under this context, {shorten(name)} does not clearly name the attribute that is stored as "
            f"{shorten(key)}. It may have been written with another context: name it by its full IRI."
        )

    async def layered_iris(
        self,
        stored: StoredEntity,
        given: Sequence[str],
        contexts: Sequence[str],
        read_under: Callable[[str], Awaitable[StoredEntity | None]],
    ) -> dict[str, str]:
        """Return the IRI of each `given` name that is stored as an earlier one of several contexts means it.

        A broker can be read with only one context at a time, and `stored` was read with the last. A later context
        overrides an earlier one. A name that none of them shows is new, and the broker expands it.
        """
        known = self._earlier.setdefault(tuple(contexts), {})
        for url in reversed(contexts[:-1]):
            if not (open_names := [name for name in given if name not in stored.named and name not in known]):
                break
            if there := await read_under(url):
                earlier = AttributeNames(self._broker, url)
                known |= {name: await earlier.iri(there, name, name) for name in open_names if name in there.named}
        return {name: iri for name, iri in known.items() if is_iri(iri) and name not in stored.named}

    async def _ask(self, stored: StoredEntity, name: str) -> str | None:
        """Return the member of `stored.named` with which the broker answers a request for this attribute."""
        shape = (name, frozenset(stored.expanded))
        if name not in self._shown and shape not in self._absent:
            found = await shown_names(SessionLookups(self._broker).reader(stored.named["id"]), self.context_url, [name])
            if len(found) == 1:
                self._shown[name] = found[0]
            else:
                self._absent.add(shape)
        shown = self._shown.get(name)
        return shown if shown in stored.named else None
