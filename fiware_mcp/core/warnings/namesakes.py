"""The types and attributes that a call leaves out because they have its short names under other IRIs.

A scan that saw every member name settles it for attributes. Otherwise the entities in hand and a recent listing name
the suspects, and a count confirms each, so that one which has gone is never reported.
"""

import logging
from collections.abc import Awaitable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TypeVar

import anyio

from fiware_mcp.broker import concurrently, discovery, query
from fiware_mcp.broker.discovery.recent import RecentDiscovery
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names import as_returned, type_as_returned, type_iri
from fiware_mcp.broker.query.projection import named_by
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, types_of
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY, expanded, iri_of, is_iri, local_name, namesakes
from fiware_mcp.ngsi.wording import listed, quoted
from fiware_mcp.results import Failure, Json

_DEADLINE_SECONDS = 10.0

T = TypeVar("T")

logger = logging.getLogger(__name__)


class Namesakes:
    """One call's check: its main read goes through `beside`, and `warn` follows. Neither fails because of the check."""

    def __init__(self, broker: BrokerSession, wanted: Filter, *, any_case: bool = False) -> None:
        self._call, self._broker, self._wanted = broker, broker.without_hints(), wanted
        self._asked = selected_types(wanted)
        self._any_case, self._has_failed = any_case, False
        self._in_hand: set[str] = set()
        # For each selected type that has any, its namesakes that have entities now.
        self.types: dict[str, list[str]] = {}

    async def beside(self, reading: Awaitable[T]) -> T:
        """Return what the main read gives, having looked for the namesakes of its types meanwhile."""
        if self._broker.restricted:
            # Both teach the access policy the same names. Side by side, their timing would decide what it asks.
            found = await reading
            await self._find_types()
        else:
            found, _ = await concurrently.both(reading, self._find_types())
        if isinstance(found, query.Matches):
            self._in_hand = found.seen_names
        self._admit_failure()
        return found

    async def find_types(self) -> None:
        """Look for the stored namesakes of each selected type, and put them in `types`."""
        await self._find_types()
        self._admit_failure()

    async def _find_types(self) -> None:
        # SQL, which asks in any case, also runs for each evaluation of a watch. It reuses a listing for a minute.
        if not self._any_case and (self._asked or self._wanted.ids is None):
            RecentDiscovery.drop_if_stale(self._broker)
        with self._side_work():
            found = await concurrently.each(self._of_type, self._asked)
            self.types = {name: others for name, others in zip(self._asked, found, strict=True) if others}

    async def warn(self, also: Iterable[str] = (), stored: Collection[str] | None = None) -> None:
        """Add a hint for each name that has namesakes, unless the diagnosis of an empty result has named them.

        `also` has the attributes that the call reads besides those of its filter, and `stored` is `Matches.names`.
        """
        for name, others in self.types.items():
            self._hint(namesake_message(name, others), name, others)
        given = [*named_by(self._wanted), *(name for name in also if name not in ENTITY_MEMBERS)]
        # A listing that has just failed is not tried twice.
        if given and (stored or not self._has_failed):
            with self._side_work():
                used = await as_returned(self._broker, given)
                await self._warn_of_attributes(used, *await self._attribute_names(stored))
        self._admit_failure()

    async def warn_if_listed(self, entities: list[Json]) -> None:
        """Add a hint for each namesake that a kept listing shows and a count confirms. No suspect means no request.

        A plain read calls this alone, with the entities that it found.
        """
        if not (stored := discovery.last_type_names(self._broker)):
            return
        shown = sorted({name for entity in entities for name in types_of(entity)})
        with self._side_work():
            for name in self._asked:
                # A type that was asked for by its IRI is listed under the name that its entities show.
                names = {*stored} - {*shown} if is_iri(name) else stored
                others = await self._confirmed_types(await self._suspect_types(name, names))
                self._hint(namesake_message(name, others), name, others)
            if picked := [name for name in self._wanted.required_attributes if not is_iri(name)]:
                # Without a request to spend, this gives what is kept or fails.
                kept = await discovery.recent_attributes(self._broker.without_hints(requests=0), shown)
                unused = [name for name in kept if expanded(name) not in self._wanted.required_attributes]
                await self._warn_of_attributes(picked, unused, is_current=False)
        self._admit_failure()

    async def _warn_of_attributes(self, used: list[str], stored: Collection[str], is_current: bool) -> None:
        """Add a hint for each used name that has namesakes among the stored ones. Unless current, they are counted."""
        unused = {name for name in stored if name not in used and expanded(name) not in map(expanded, used)}
        for name in used:
            others = [
                expanded(each) for each in namesakes(name, unused) if is_current or await self._has_attribute(each)
            ]
            self._hint(_attribute_message(name, others), name, others)

    async def _of_type(self, name: str) -> list[str]:
        broker, recent = self._broker, RecentDiscovery.of(self._broker)
        stored = await discovery.recent_types(broker)
        suspects = await self._suspect_types(name, stored)
        if broker.context_url and name in stored and await recent.get(("hides", name), partial(self._hides, name)):
            suspects.add(DEFAULT_VOCABULARY + name)
        return await self._confirmed_types(suspects)

    async def _suspect_types(self, name: str, stored: Iterable[str]) -> set[str]:
        fold = str.lower if self._any_case else str
        suspects = {other for other in stored if fold(local_name(other)) == fold(local_name(name)) and other != name}
        if suspects and is_iri(name):  # The list has this very type under its short name.
            recent = RecentDiscovery.of(self._broker)
            returned = await recent.get(("name", name), partial(type_as_returned, self._broker, name))
            suspects = {other for other in suspects if other != returned and iri_of(other) != expanded(name)}
        return suspects

    async def _confirmed_types(self, suspects: set[str]) -> list[str]:
        others = sorted({*map(expanded, suspects)} - {*map(expanded, self._asked)})
        return [other for other in others if await self._exists(Filter(types=((other,),), ids=self._wanted.ids))]

    async def _hides(self, name: str) -> bool:
        """Return whether the default vocabulary has another type of this name. A broker may list the two as one."""
        default = DEFAULT_VOCABULARY + name
        if is_iri(name) or not await self._exists(Filter.of_type(default)):
            return False
        return await type_iri(self._broker, name) != default

    async def _attribute_names(self, stored: Collection[str] | None) -> tuple[Collection[str], bool]:
        """Return the attribute names of the selected entities, and whether they were read in this call."""
        if stored is not None and self._wanted.ids is None:
            return stored, True
        if self._wanted.ids is None:
            return self._in_hand | await discovery.recent_attributes(self._broker, self._asked), False
        names = set[str]()
        async with query.scan(self._broker, self._scope) as scan:
            async for batch in scan:
                names.update(*batch)
        return names, True

    @property
    def _scope(self) -> Filter:
        return Filter(types=self._wanted.types, ids=self._wanted.ids)

    async def _has_attribute(self, name: str) -> bool:
        return await self._exists(replace(self._scope, required_attributes=(name,)))

    async def _exists(self, wanted: Filter) -> bool:
        return bool((await query.count(self._broker, wanted)).data)

    def _hint(self, message: str, name: str, others: list[str]) -> None:
        said = [hint.message for hint in self._call.hints if hint.kind in ("same_short_name", "context_mismatch")]
        if others and not any(quoted(name) in each and listed(others, 3) in each for each in said):
            self._call.hint("same_short_name", message)

    def _admit_failure(self) -> None:
        if self._has_failed:
            message = "The broker failed or took too long to show whether these names are also stored under other IRIs."
            self._call.hint("names_unchecked", f"{message} get_types lists them all.")

    @contextmanager
    def _side_work(self) -> Iterator[None]:
        """Bound the check in time, and keep its failures from the call, whose own answer is valid."""
        try:
            with anyio.fail_after(min(_DEADLINE_SECONDS, self._broker.settings.timeout)):
                yield
        except TimeoutError:
            self._has_failed = True
        except Failure as failure:  # A check may have no request to spend, and an unknown tenant has no names.
            self._has_failed |= failure.kind != "limit" and failure.cause != "unknown_tenant"
        except Exception:
            logger.exception("A check for namesakes failed")


async def warn_of_namesakes(
    broker: BrokerSession, wanted: Filter, also: Iterable[str] = (), stored: Collection[str] | None = None
) -> None:
    """Add a hint for each namesake that a finished read has left out. The arguments are those of `Namesakes.warn`."""
    if not broker.write_only:
        namesakes = Namesakes(broker, wanted)
        await namesakes.find_types()
        await namesakes.warn(also, stored)


def namesake_message(name: str, others: list[str]) -> str:
    """Return the sentence that says that the other types with this short name were not searched."""
    return f"Entities of another type with the short name of {quoted(name)} were not searched: {listed(others, 3)}."


def selected_types(wanted: Filter) -> list[str]:
    """Return the type names that a filter mentions, each once."""
    return list(dict.fromkeys(name for group in wanted.types for name in group))


def _attribute_message(name: str, others: list[str]) -> str:
    return (
        f"Some entities have {quoted(name)} under another IRI, and those values were not used: "
        f"{listed(others, 3)}. attrs, order_by, group_by and metrics take the full IRI; q does not."
    )
