"""The answer of `get_types` with `search`: the types whose names, attributes, values or terms have some words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

import anyio
from anyio.to_thread import run_sync

from fiware_mcp.broker import discovery, query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.offloading import each_off_loop
from fiware_mcp.core.statistics import items
from fiware_mcp.ngsi.attributes import RELATIONSHIP_KINDS, attributes, content, instances, kind_of, types_of
from fiware_mcp.ngsi.definitions import Definitions, as_json, plain
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.results import Coverage, Json, Result, invalid, is_complete, shorten

# Names and definitions are at hand. Values take a read of every entity, which gets this long.
_VALUE_SECONDS = 10
_SHOWN, _MOST_WORDS, _LONGEST_VALUE = 5, 10, 200
_ENDINGS = ("s", "es", "e", "n", "en")
_WORDS = re.compile(r"\w+")
_CAMEL = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
# How much a word counts by where it is found.
_NAME, _PART, _TEXT = 4, 2, 1


class _Words:
    """The words that are searched for."""

    def __init__(self, search: str) -> None:
        words = list(dict.fromkeys(_WORDS.findall(plain(search))))
        if not words:
            raise invalid("search has no word. Give one such as lamp, or leave it out.")
        self._words = ([each for each in words if len(each) > 2] or words)[:_MOST_WORDS]
        self.within = lru_cache(50_000)(self._within)

    def _within(self, text: str) -> frozenset[str]:
        """Return those that the text has: as a word, with an ending, or if they are long inside a compound."""
        whole = plain(text)
        parts = {*_WORDS.findall(whole), *_WORDS.findall(plain(_CAMEL.sub(" ", text)))}

        def is_there(word: str) -> bool:
            is_plural = any(len(part) > 2 and word.startswith(part) and word[len(part) :] in _ENDINGS for part in parts)
            return word in parts or is_plural or (word in whole if len(word) > 3 else f"{word}s" in parts)

        return frozenset(filter(is_there, self._words))


@dataclass
class _Match:
    """What one type has of the words."""

    weights: dict[str, int] = field(default_factory=dict)
    terms: list[str] = field(default_factory=list)
    attributes: dict[str, tuple[int, Json]] = field(default_factory=dict)
    values: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def weigh(self, words: _Words, texts: Iterable[str | None], weight: int) -> int:
        """Note the words that these texts have, and return their weight."""
        found = {word for text in texts if text for word in words.within(text)}
        self.weights |= {word: max(weight, self.weights.get(word, 0)) for word in found}
        return weight * len(found)

    def as_json(self) -> Json:
        """Return the best few of what matched."""
        best = sorted(self.attributes, key=lambda name: (-self.attributes[name][0], name))[:_SHOWN]
        values = {name: some.most_common(_SHOWN) for name, some in sorted(self.values.items())[:_SHOWN]}
        shown = {"terms": self.terms, "attributes": {name: self.attributes[name][1] for name in best}, "values": values}
        return {name: member for name, member in shown.items() if member}


async def found_types(broker: BrokerSession, search: str) -> Result:
    """Return every type that has some of the words, the best first, as `typeName` and what matched."""
    words, listing = _Words(search), await discovery.types(broker)
    if not listing.data:
        return listing
    matches = await run_sync(_in_definitions, listing.data, broker.connection.definitions, words)

    def take(entity: Json) -> None:
        for name, member in attributes(entity):
            texts = {text for each in instances(member) for text in _texts(each) if words.within(text)}
            for match in (matches[type] for type in types_of(entity)) if texts else ():
                match.weigh(words, texts, _TEXT)
                match.values[name].update(shorten(text, 80) for text in texts)

    scan = query.scan(broker.without_hints(), Filter())
    with anyio.move_on_after(min(_VALUE_SECONDS, broker.settings.scan_timeout)):
        async with scan:
            async for batch in scan:
                await each_off_loop(take, batch)
    coverage = listing.coverage
    if not is_complete(scan.result.coverage):
        coverage = scan.result.coverage or Coverage()
        message = f"Values were searched in only {coverage}. query_entities with type and search reads one type whole."
        broker.hint("incomplete", message)
    ranked = sorted(matches, key=lambda name: (-len(matches[name].weights), -sum(matches[name].weights.values()), name))
    found = [{"typeName": name, **matches[name].as_json()} for name in ranked if matches[name].weights]
    return Result(found, listing.status, coverage=coverage)


def _in_definitions(types: list[Json], definitions: Definitions, words: _Words) -> defaultdict[str, _Match]:
    matches = defaultdict[str, _Match](_Match)
    for details in types:
        name, stored = details["typeName"], details["attributeNames"]
        match, defined = matches[name], definitions.of_type(name)
        match.weigh(words, [local_name(name)], _NAME)
        for term in definitions.terms_for(name, stored):
            if match.weigh(words, [term.name, *term.synonyms], _NAME) + match.weigh(words, [term.description], _TEXT):
                match.terms.append(term.name)
        for attribute in stored:
            meaning = defined.get(local_name(attribute))
            weight = match.weigh(words, [local_name(attribute), *(meaning.synonyms if meaning else ())], _PART)
            if weight := weight + match.weigh(words, [meaning.description if meaning else None], _TEXT):
                match.attributes[attribute] = weight, as_json(meaning) if meaning else {}
    return matches


def _texts(instance: Json) -> list[str]:
    """Return the short texts that an instance holds. A target is an id, and no word."""
    value = content(instance)
    if kind_of(instance) in (*RELATIONSHIP_KINDS, "GeoProperty") or isinstance(value, int | float):
        return []
    held = [each for member in value.values() for each in items(member)] if isinstance(value, dict) else items(value)
    return [each for each in held if isinstance(each, str) and len(each) <= _LONGEST_VALUE]
