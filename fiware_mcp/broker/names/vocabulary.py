"""Finding the vocabulary terms that a context gives to IRIs, in the stored entities that hold them."""

import re
import time
from collections.abc import Awaitable, MutableMapping, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from typing import Any

from cachetools import LRUCache

from fiware_mcp.broker import discovery, entities
from fiware_mcp.broker.http.caches import ConnectionCache
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.pager import LimitReached
from fiware_mcp.broker.listing.pages import PageWindow, is_refusal
from fiware_mcp.broker.listing.request import ListRequest
from fiware_mcp.broker.listing.sending import query_rules
from fiware_mcp.broker.listing.stream import EntityStream
from fiware_mcp.broker.names.lookups import SessionLookups
from fiware_mcp.broker.q_translation.terms import is_plain_name
from fiware_mcp.broker.untyped import first_page
from fiware_mcp.ngsi.attributes import is_uri
from fiware_mcp.ngsi.names import expanded, iri_of, is_absolute, is_iri, local_name
from fiware_mcp.ngsi.q.paths import resolve
from fiware_mcp.ngsi.q.syntax import Path
from fiware_mcp.ngsi.q.vocabulary import Occurrence, occurrences, without_context
from fiware_mcp.results import Failure, Json, invalid, shorten
from ngsi_ld_client.types import UNSET

# By context: its vocabulary terms, and the paths and types that have none.
_TERMS = ConnectionCache[tuple[str | None, str], MutableMapping[str, str]](300)
_WITHOUT_TERMS = ConnectionCache[tuple[str | None, tuple[str, ...], tuple[str, ...]], bool](1_000)
_MOST_TERMS = 10_000
_MOST_ASKED = 10
_SAMPLE = 20
_WORD = re.compile(r"\w[\w-]{0,99}")
# Some brokers read other punctuation as syntax, even inside quotes.
_SAFE_IN_Q = re.compile(r"(?!.*\.\.)[\w:/#%.@-]{1,500}")


async def find_terms(
    broker: BrokerSession, names: tuple[str, ...], texts: Sequence[str], types: Sequence[str]
) -> dict[str, tuple[str, ...]]:
    """Return the forms that replies give these texts at the path `names`, by searching entities of these `types`."""
    iris, is_below = [text for text in texts if is_uri(text)], len(names) > 1
    # Orion-LD shortens the term of an attribute, and not that of a sub-attribute.
    known = _term_cache(broker, "terms below" if is_below else "terms")
    words = [text for text in texts if is_below and _WORD.fullmatch(text)]
    expansions = _term_cache(broker, "expansions")
    search = _TermSearch(
        broker, names, {iri: iri for iri in iris}, (*types,) if len(types) <= _MOST_ASKED else (), known
    )
    try:
        await search.run()
        new = [word for word in words if word not in expansions]
        if new and (await broker.dialect()).queries.expands_terms_below and not await search.has_no_terms():
            expansions.update({word: await _expansion(broker, word) for word in new})
    except Failure as failure:
        if failure.cause != "unknown_tenant":
            raise
    found = {text: search.terms_of(iri) for text, iri in search.iris.items()}
    return found | {word: (expansions[word],) for word in words if word in expansions}


def _term_cache(broker: BrokerSession, what: str) -> MutableMapping[str, str]:
    return broker.cache(_TERMS).setdefault((broker.context_url, what), LRUCache(_MOST_TERMS))


async def _expansion(broker: BrokerSession, term: str) -> str:
    """Return the term's IRI, which Orion-LD gives even where it finds no type of that name; else the term itself."""
    try:
        iri = (await discovery.type_info(broker, term)).data.get("id")
    except Failure as failure:
        if failure.cause != "not_found":
            raise
        iri = failure.result.data.get("detail") if isinstance(failure.result.data, dict) else None
    return str(iri) if is_uri(iri) else term


@dataclass
class _TermSearch:
    """A search for entities that hold the IRIs. It reads each without the context to see which term is which IRI."""

    broker: BrokerSession
    names: tuple[str, ...]
    # The sought texts, each with its IRI. A prefixed one stands for itself until the broker has shown what it means.
    iris: dict[str, str]
    types: tuple[str, ...]
    # The terms of this context, each under what it reads as without a context.
    known: MutableMapping[str, str]
    # The IRIs that an entity has in one of several sub-attributes, which could not be told apart.
    unclear: set[str] = field(default_factory=set)

    def terms_of(self, iri: str) -> tuple[str, ...]:
        """Return the terms that are known so far for this IRI."""
        return tuple(dict.fromkeys(self.known[form] for form in without_context(iri) if form in self.known))

    def missing(self) -> list[str]:
        """Return the sought IRIs that have no known term yet."""
        return [iri for iri in dict.fromkeys(self.iris.values()) if not self.terms_of(iri)]

    async def run(self) -> None:
        """Learn the terms of the sought IRIs into `known`, and raise if the broker leaves one of them ambiguous."""
        for text in self.missing():
            if not is_absolute(expanded(text)):
                self.iris[text] = await self._written_out(text)
        if self.names == ("type",):
            for iri in self.missing():
                for example in await self._holding(iri) or ():
                    await self._learn(example, anew=True)
            return
        if all(iri.startswith("urn:") for iri in self.iris) and self.missing() and await self.has_no_terms():
            return
        for iri in self.missing()[:_MOST_ASKED]:
            for example in [] if self.terms_of(iri) else await self._holding(iri) or ():
                await self._learn(example, anew=True)
        if self.missing():
            await self._read_all()
        if unclear := [iri for iri in self.missing() if self.unclear.intersection(without_context(iri))]:
            raise self._not_shown(unclear[0])

    def _not_shown(self, iri: str) -> Failure:
        return invalid(
            f"The broker does not show which term of {shorten('.'.join(self.names))} stands for "
            f"{shorten(iri, 200)}. In q, write the term that this context gives it."
        )

    async def _written_out(self, text: str) -> str:
        """Return the IRI of a prefixed term such as `ns:barn`, or the text itself if no entity has that term.

        Only the broker has read the context. Orion-LD tells the IRI, and others find an entity that holds it.
        """
        expansions = _term_cache(self.broker, "expansions")
        if text in expansions or (self.names != ("type",) and await self.has_no_terms()):
            return expansions.get(text, text)
        tells_iris = (await self.broker.dialect()).queries.expands_terms_below
        if tells_iris and is_absolute(told := await _expansion(self.broker, text)):
            return expansions.setdefault(text, told)
        if (examples := await self._holding(text, expand_values=self.names[-1])) is None:
            raise self._not_shown(text)
        for example in examples:
            await self._learn(example, anew=True)
            held = {each.term for each in self._terms_at_path(example)}
            iris = [iri_of(form) for form, term in self.known.items() if term in held]
            if len(fitting := [iri for iri in iris if iri.endswith(text.partition(":")[2])]) != 1:
                raise self._not_shown(text)
            expansions[text] = fitting[0]
        return expansions.get(text, text)

    async def _page(self, limit: int, **more: Any) -> list[Json]:
        types = ",".join(self.types) or UNSET
        return await SessionLookups(self.broker).listed(type=types, attrs=[self.names[0]], limit=limit, **more)

    async def has_no_terms(self) -> bool:
        """Return whether a sample has only other kinds at the path, which spares a search for every entity id."""
        plain = self.broker.data_cache(_WITHOUT_TERMS)
        key = (self.broker.context_url, self.names, self.types)
        if key not in plain:
            sample = await self._page(_SAMPLE)
            kinds = [found.instance.get("type") for entity in sample for found in resolve(entity, Path(self.names))]
            if not kinds or "VocabProperty" in kinds:
                return not sample
            plain[key] = True
        return True

    async def _holding(self, iri: str, **more: Any) -> list[Json] | None:
        """Return an entity that has the IRI by the broker's own filter, which may overlook one; None if it refuses."""
        if self.names == ("type",):
            return await SessionLookups(self.broker).listed(type=iri, limit=1)
        if not (_SAFE_IN_Q.fullmatch(iri) and all(map(is_plain_name, self.names))):
            return None
        text = iri.replace("%", "%25") if (await self.broker.dialect()).queries.decodes_twice else iri
        return await _unless_refused(self._page(1, q=f'{".".join(self.names)}=="{text}"', **more))

    async def _read_all(self) -> None:
        """Learn every term at the path until no IRI is missing, unless the first page has no term there."""
        broker, rules, tried = self.broker, await query_rules(self.broker), set[frozenset[Occurrence]]()
        stream = EntityStream(broker, rules, broker.deadline, ahead=False)
        wanted, window = ListRequest(self.types or None, attrs=self.names[:1]), PageWindow(broker.settings.max_scan)
        with suppress(LimitReached):
            async with aclosing(stream.batches(*await first_page(broker, rules, wanted, lambda _: window))) as pages:
                async for page in pages:
                    for entity in page:
                        if time.monotonic() > broker.deadline:
                            raise LimitReached
                        if (held := self._terms_at_path(entity)) not in tried and await self._learn(entity):
                            tried.add(held)
                            if not self.missing():
                                return
                    if not any(tried):
                        return
            if not stream.gap:
                return
        self.broker.hint(
            "incomplete",
            f"This answer may be wrong for {shorten(self.missing()[0], 200)}: none of the first {stream.scanned:,} "
            "entities shows its term. In q, write the term that this context gives it.",
        )

    def _terms_at_path(self, entity: Json) -> frozenset[Occurrence]:
        return frozenset(each for each in occurrences(entity) if each.names == self.names)

    async def _learn(self, entity: Json, *, anew: bool = False) -> bool:
        """Remember the IRIs of the entity's terms at the path, and return False if it has changed meanwhile.

        `anew` doubts the terms of the default vocabulary, which Orion-LD shortens even if the context defines them.
        """
        entity_id, held = entity["id"], self._terms_at_path(entity)
        learnt = {term for form, term in self.known.items() if form != term or is_iri(term) or not anew}
        new = [each for each in held if each.term not in learnt]
        if not new:
            return True
        stored = list(occurrences(await _read(self.broker.with_context(None), entity_id)))
        # A write between the two reads would pair a term with another's IRI, for good.
        if self._terms_at_path(await _read(self.broker, entity_id)) != held:
            return False
        for each in sorted(new, key=lambda each: each.term):
            iris = await self._meanings(entity_id, each, [other for other in stored if other.place == each.place])
            if len(iris) == 1:
                self.known[iris.pop()] = each.term
            self.unclear |= iris
        return True

    async def _meanings(self, entity_id: str, held: Occurrence, alike: list[Occurrence]) -> set[str]:
        """Return what a term may read as without the context. `alike` has what is in its place in any attribute."""
        if is_absolute(held.term):
            return {each.term for each in alike if each.term in without_context(held.term)}
        heads = sorted({each.names[0] for each in alike}, key=lambda name: (local_name(name) != self.names[0], name))
        for head in heads:
            if head == heads[-1] or self.names[0] in await _read(self.broker, entity_id, [iri_of(head)]):
                alike = [each for each in alike if each.names[0] == head]
                break
        iris = {each.term for each in alike if self.known.get(each.term, held.term) == held.term}
        if len(iris) < 2:
            return iris
        # No request picks a sub-attribute, so among several only `q` can decide, or else their names.
        found = {iri for iri in sorted(iris) if await self._holding(iri_of(iri), id=[entity_id])}
        namesakes = {each.term for each in alike if [*map(local_name, each.names[1:])] == [*self.names[1:]]}
        return found if len(found) == 1 else (iris & namesakes) or iris


async def _unless_refused(listing: Awaitable[list[Json]]) -> list[Json] | None:
    try:
        return await listing
    except Failure as failure:
        if not is_refusal(failure):
            raise
        return None


async def _read(broker: BrokerSession, entity_id: str, attrs: list[str] | None = None) -> Json:
    """Return the entity, or an empty one if it is gone or has none of `attrs`.

    It is listed where the broker allows that, since retrieving a sub-attribute with a term can crash Orion-LD.
    """
    if (await broker.dialect()).queries.ids_alone[0] == "alone" and "," not in entity_id:
        listed = await _unless_refused(SessionLookups(broker).listed(id=[entity_id], attrs=attrs or UNSET))
        if listed is not None:
            return next((entity for entity in listed if entity["id"] == entity_id), {})
    return await entities.find(broker, entity_id, attrs) or {}
