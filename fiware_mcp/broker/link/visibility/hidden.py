"""Which attributes are hidden.

An entry that is an IRI hides that attribute. A short name hides what the default context calls so, and also every
attribute that is shown under that name or whose IRI ends in it. This server never downloads a context, so it learns
what one calls a hidden attribute by reading an entity with and without it.
"""

import json
from collections.abc import Iterator
from typing import Any

from fiware_mcp.broker.link.visibility.upstream import Request, Upstream
from fiware_mcp.ngsi.attributes import attributes, content, instances, sub_attributes
from fiware_mcp.ngsi.names import (
    CORE_TERMS,
    CORE_VOCABULARY,
    DEFAULT_VOCABULARY,
    expanded,
    iri_of,
    is_absolute,
    is_iri,
    local_name,
)
from fiware_mcp.results import Json

# A reply without a context shortens these. The core context takes `title` and `description` from Dublin Core.
_SHORTENED = (DEFAULT_VOCABULARY, CORE_VOCABULARY)
_DUBLIN_CORE = {f"http://purl.org/dc/terms/{name}": name for name in ("title", "description")}
_NAMES_IN_A_URL = 20


class HiddenAttributes:
    """Names are those of `upstream`'s context. A verdict of None means that the broker could not show."""

    def __init__(self, upstream: Upstream) -> None:
        settings = upstream.connection.settings
        self._upstream, self._bare = upstream, upstream.under(None)
        self._short = {name for name in settings.hidden_attributes if not is_absolute(name)}
        self._iris = {_bare_name(name) for name in settings.hidden_attributes if is_absolute(name)}
        # Set where the default context may have a listed name stand for an IRI that ends in another.
        self._default = upstream.under(settings.context_url) if self._short and settings.context_url else None
        self.none = not settings.hidden_attributes
        # Verdicts on sub-attributes that hold for one entity alone, by its id, and the paths that were asked for.
        self._below: dict[str, dict[tuple[str, str], bool]] = {}
        self._asked: set[str] = set()

    def lists(self, name: str) -> bool:
        """Whether the name is hidden as it stands, whatever a context makes of it."""
        return local_name(name) in self._short or _bare_name(name) in self._iris

    async def hides(self, name: str) -> bool | None:
        """For a name in a request or a listing. None if no entity has it."""
        if (verdict := self._known(name)) is not None:
            return verdict
        example = await self._upstream.example(attrs=[name])
        if example is None or not (shown := _names(example)):
            return None
        # A broker that ignores `attrs` shows several names, and any of them may be this one.
        source = self._upstream.get("entities", example["id"])
        verdicts = {await self.hides_in(source, each) for each in ([name] if name in shown else shown)}
        if name not in shown and None not in verdicts:
            (self._bare if is_absolute(name) else self._upstream).learnt[name] = True in verdicts
        return verdicts != {False}

    async def hides_in(self, source: Request, name: str) -> bool | None:
        """For a name that the entity which `source` reads has just shown."""
        if (verdict := self._known(name)) is not None:
            return verdict
        if self._upstream.context is None or is_absolute(expanded(name)):
            return await self._hides_iri(source, name)
        stored = await self._learn(source)
        if (verdict := self._known(name)) is not None or name not in stored:
            return verdict
        # Orion-LD shortens a name of the default vocabulary even if the context gives that name another IRI.
        # Other entities of the reply may then mean that IRI by it.
        other = await self._upstream.example(attrs=[name])
        if other:
            await self._learn(self._upstream.get("entities", other["id"]))
        return self._known(name) if other and stored[name] is False else stored[name]

    async def hides_below(self, attribute: str, name: str, entity: Json | None = None) -> bool | None:
        """For a sub-attribute, at any depth. It can be learnt only from a current `entity` that has it."""
        if (verdict := self._known(name, attribute)) is not None or entity is None:
            return verdict
        if entity["id"] not in self._below:
            self._below[entity["id"]] = await self._learn_below(entity)
        return self._below[entity["id"]].get((attribute, name))

    def _known(self, name: str, below: str | None = None) -> bool | None:
        if self.none or self.lists(name):
            return not self.none
        is_bare = self._upstream.context is None or is_absolute(expanded(name))
        if name in CORE_TERMS or (is_bare and self._default is None):
            return False
        learnt = (self._bare if is_bare and below is None else self._upstream).learnt
        verdict: bool | None = learnt.get(name if below is None else (below, name))
        return verdict

    async def _learn(self, source: Request) -> dict[str, bool | None]:
        """Learn all of one entity's names. Returns the verdict on each name that it has without a context."""
        named = _names(await self._upstream.entity(source))
        stored = {name: await self._hides_iri(source, name) for name in _names(await self._bare.entity(source))}
        learnt = self._upstream.learnt
        for name in (name for name, verdict in stored.items() if verdict is not False):
            if not (shown := await _shown_as(self._upstream, source, name)):  # The entity has changed meanwhile.
                return {}
            named = [each for each in named if each not in shown]
            learnt.update(dict.fromkeys(shown if stored[name] else (), True))
        # Asking by name shows that the context means this attribute by it, and that it was there all along.
        others = [name for name in named if stored and self._known(name) is None]
        for start in range(0, len(others), _NAMES_IN_A_URL):
            asked = others[start : start + _NAMES_IN_A_URL]
            learnt.update(dict.fromkeys({*asked} & {*_names(await self._upstream.entity(source, asked))}, False))
        return stored

    async def _learn_below(self, entity: Json) -> dict[tuple[str, str], bool]:
        """The verdicts on one entity's sub-attributes. Those that hold for every entity are remembered."""
        source, found = self._upstream.get("entities", entity["id"]), dict[tuple[str, str], bool]()
        readings = [_all_below(await each.entity(source)) for each in (self._bare, self._default) if each]
        for parent, member in attributes(entity):
            for name, held in _descendants(member):
                verdicts = [self._matches_hidden(name, held, reading) for reading in readings]
                if any(verdicts) or None not in verdicts:
                    found[parent, name] = any(verdicts) or found.get((parent, name), False)
        stored = [name for name, _ in readings[0]]
        for (parent, name), hidden in found.items():
            if self._known(name, parent) is None and (hidden or await self._means(entity["id"], parent, name, stored)):
                self._upstream.learnt[parent, name] = hidden
        return found

    async def _means(self, entity_id: str, parent: str, name: str, stored: list[str]) -> bool:
        """Whether the context means this entity's sub-attribute by the name, and not a namesake as in `hides_in`."""
        if self._upstream.context is None or is_iri(name) or name not in stored:
            return True
        path = f"{parent}.{name}"
        if path in self._asked or not (parent + name).isidentifier() or "," in entity_id:
            return False
        self._asked.add(path)
        # An entity that has both shows one fewer under the context.
        return len(_all_below(await self._upstream.example(id=[entity_id], q=path))) == len(stored)

    async def _hides_iri(self, source: Request, name: str) -> bool | None:
        """For a name as it reads without a context."""
        if self.lists(name) or self._default is None or name in CORE_TERMS:
            return self.lists(name)
        learnt = self._bare.learnt
        if name not in learnt and (shown := await _shown_as(self._default, source, name)):
            learnt[name] = not self._short.isdisjoint(shown)
        verdict: bool | None = learnt.get(name)
        return verdict

    def _matches_hidden(self, name: str, held: str, others: list[tuple[str, str]]) -> bool | None:
        """No request selects a sub-attribute, so its counterpart in another reading is found by what it holds."""
        if any(self.lists(each) for each, _ in others):
            others = [(each, its) for each, its in others if its == held]
        alike = [each for each, _ in others if local_name(each) == local_name(name)]
        counterparts = alike or [each for each, its in others if its == held]
        return any(map(self.lists, counterparts)) if counterparts else None


async def _shown_as(upstream: Upstream, source: Request, name: str) -> list[str]:
    """What a context calls the attribute that has this name without one."""
    if name in CORE_TERMS:
        return [name]
    shown = _names(await upstream.entity(source, [iri_of(name)]))
    # A short name that is not of the default vocabulary is one of the core context's many terms.
    return shown or ([] if is_absolute(name) else _names(await upstream.entity(source, [name])))


def _bare_name(name: str) -> str:
    """An IRI as a reply without a context has it."""
    name = expanded(name)
    shortened = (name.removeprefix(prefix) for prefix in _SHORTENED if name.startswith(prefix))
    return next(shortened, _DUBLIN_CORE.get(name, name))


def _names(entity: Json | None) -> list[str]:
    return [name for name, _ in attributes(entity or {})]


def _all_below(entity: Json | None) -> list[tuple[str, str]]:
    return [pair for _, member in attributes(entity or {}) for pair in _descendants(member)]


def _descendants(attribute: Any) -> Iterator[tuple[str, str]]:
    """The name of each sub-attribute, at any depth, with what it holds as text."""
    for instance in instances(attribute):
        for name, member in sub_attributes(instance):
            yield name, json.dumps([content(each) for each in instances(member)] or member, sort_keys=True)
            yield from _descendants(member)
