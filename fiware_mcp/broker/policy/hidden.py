"""Which attributes are hidden.

An entry that is an IRI hides that attribute. A short name hides what the default context calls so, and also every
attribute that is shown under that name or whose IRI ends in it. What a context calls a hidden attribute is learnt from
the broker, by reading an entity with and without it.
"""

from typing import TypeVar

from fiware_mcp.broker.names.asking import ReadEntity, confirmed_names, example_attribute, shown_as, shown_names
from fiware_mcp.broker.names.sub_attributes import SubAttribute, all_below, below, counterparts
from fiware_mcp.broker.policy.upstream import Upstream
from fiware_mcp.ngsi.attributes import attributes
from fiware_mcp.ngsi.names import CORE_TERMS, bare_name, expanded, is_absolute, is_iri, local_name
from fiware_mcp.results import Json

Name = TypeVar("Name")


class HiddenAttributes:
    """The judge of which attributes are hidden, for names of `upstream`'s context.

    A verdict is True for a hidden name, False for a visible one, and None where the broker could not show which.
    """

    def __init__(self, upstream: Upstream) -> None:
        settings = upstream.connection.settings
        self._upstream, self._bare = upstream, upstream.under(None)
        self._short = {name for name in settings.hidden_attributes if not is_absolute(name)}
        self._iris = {bare_name(name) for name in settings.hidden_attributes if is_absolute(name)}
        # Set where the default context may have a listed name stand for an IRI that ends in another.
        self._default_context = (settings.context_url or None) if self._short else None
        self.none_hidden = not settings.hidden_attributes
        # Verdicts on sub-attributes that hold for one entity alone, by its id, and the paths that were asked for.
        self._below: dict[str, dict[tuple[str, str], bool]] = {}
        self._asked: set[str] = set()

    def is_listed(self, name: str) -> bool:
        """Return whether the settings hide the name as it stands, whatever a context makes of it."""
        return local_name(name) in self._short or bare_name(name) in self._iris

    async def hides(self, name: str) -> bool | None:
        """Return whether an attribute that a request or a listing names is hidden, or None if no entity has it."""
        if (verdict := self._known(name)) is not None:
            return verdict
        read, shown = await example_attribute(self._upstream, name)
        if read is None or not shown:
            return None
        # Of several names, any may be this one.
        verdicts = {await self.hides_in(read, each) for each in ([name] if name in shown else shown)}
        if name not in shown and None not in verdicts:
            _remember((self._bare if is_absolute(name) else self._upstream).learnt.hidden, name, True in verdicts)
        return verdicts != {False}

    async def hides_in(self, read: ReadEntity, name: str) -> bool | None:
        """Return whether an attribute that the entity of `read` has just shown is hidden, or None if in doubt."""
        if (verdict := self._known(name)) is not None:
            return verdict
        if self._upstream.context is None or is_absolute(expanded(name)):
            return await self._hides_iri(read, name)
        stored = await self._learn(read)
        if (verdict := self._known(name)) is not None or name not in stored:
            return verdict
        # Orion-LD shortens a name of the default vocabulary even if the context gives that name another IRI.
        # Other entities of the reply may then mean that IRI by it.
        other, _ = await example_attribute(self._upstream, name)
        if other:
            await self._learn(other)
        return self._known(name) if other and stored[name] is False else stored[name]

    async def hides_below(self, attribute: str, name: str, entity: Json | None = None) -> bool | None:
        """Return whether `name`, a sub-attribute of `attribute` at any depth, is hidden, or None if in doubt.

        That can be learnt only from a current `entity` that has it.
        """
        if (verdict := self._known(name, attribute)) is not None or entity is None:
            return verdict
        if entity["id"] not in self._below:
            self._below[entity["id"]] = await self._learn_below(entity)
        return self._below[entity["id"]].get((attribute, name))

    def _known(self, name: str, parent: str | None = None) -> bool | None:
        """Return the verdict on an attribute, or on a sub-attribute of `parent`, if it takes no request."""
        if self.none_hidden or self.is_listed(name):
            return not self.none_hidden
        is_bare = self._upstream.context is None or is_absolute(expanded(name))
        if name in CORE_TERMS or (is_bare and self._default_context is None):
            return False
        if parent is not None:
            return self._upstream.learnt.hidden_below.get((parent, name))
        return (self._bare if is_bare else self._upstream).learnt.hidden.get(name)

    async def _learn(self, read: ReadEntity) -> dict[str, bool | None]:
        """Learn all of one entity's names, and return the verdict on each name that it has without a context."""
        context = self._upstream.context
        named = await shown_names(read, context)
        stored = {name: await self._hides_iri(read, name) for name in await shown_names(read, None)}
        learnt = self._upstream.learnt.hidden
        for name in (name for name, verdict in stored.items() if verdict is not False):
            if not (shown := await shown_as(read, context, name)):  # The entity has changed meanwhile.
                return {}
            named = [each for each in named if each not in shown]
            learnt.update(dict.fromkeys(shown if stored[name] else (), True))
        # Asking by name also shows that the attribute was there all along.
        others = [name for name in named if stored and self._known(name) is None]
        for name in await confirmed_names(read, context, others):
            _remember(learnt, name, False)
        return stored

    async def _learn_below(self, entity: Json) -> dict[tuple[str, str], bool]:
        """Return the verdicts on one entity's sub-attributes, and remember those that hold for every entity."""
        read, found = self._upstream.reader(entity["id"]), dict[tuple[str, str], bool]()
        readings = [all_below(await read(context, ())) for context in dict.fromkeys((None, self._default_context))]
        for parent, member in attributes(entity):
            for each in below(member):
                verdicts = [self._matches_hidden(each, reading) for reading in readings]
                if any(verdicts) or None not in verdicts:
                    found[parent, each.name] = any(verdicts) or found.get((parent, each.name), False)
        stored = [each.name for each in readings[0]]
        for (parent, name), hidden in found.items():
            is_new = self._known(name, parent) is None
            if is_new and (hidden or await self._context_means(entity["id"], parent, name, stored)):
                _remember(self._upstream.learnt.hidden_below, (parent, name), hidden)
        return found

    async def _context_means(self, entity_id: str, parent: str, name: str, stored: list[str]) -> bool:
        """Return whether the context means the entity's sub-attribute by the name, not a namesake as in `hides_in`."""
        if self._upstream.context is None or is_iri(name) or name not in stored:
            return True
        path = f"{parent}.{name}"
        if path in self._asked or not (parent + name).isidentifier() or "," in entity_id:
            return False
        self._asked.add(path)
        # An entity that has both shows one fewer under the context.
        return len(all_below(await self._upstream.example(id=[entity_id], q=path))) == len(stored)

    async def _hides_iri(self, read: ReadEntity, name: str) -> bool | None:
        """Return the verdict on an attribute of the entity, by its name without a context."""
        if self.is_listed(name) or self._default_context is None or name in CORE_TERMS:
            return self.is_listed(name)
        learnt = self._bare.learnt.hidden
        if name not in learnt and (shown := await shown_as(read, self._default_context, name)):
            _remember(learnt, name, not self._short.isdisjoint(shown))
        return learnt.get(name)

    def _matches_hidden(self, sought: SubAttribute, others: list[SubAttribute]) -> bool | None:
        """Return whether a sub-attribute is hidden by its name in another reading, or None if it is not found there."""
        if any(self.is_listed(each.name) for each in others):
            others = [each for each in others if each.held == sought.held]
        names = counterparts(sought, others)
        return any(map(self.is_listed, names)) if names else None


def _remember(learnt: dict[Name, bool], name: Name, hidden: bool) -> None:
    """Record a verdict. Another request may have found the name hidden meanwhile, and that always stands."""
    learnt[name] = hidden or learnt.get(name, False)
