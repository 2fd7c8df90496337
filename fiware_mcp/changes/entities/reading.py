"""Stored entities under a context's names and under their IRIs, and which is which.

This server never downloads a context, so it asks the broker what a name means.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from fiware_mcp.broker import entities, query
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.names import name_in
from fiware_mcp.broker.writes.accepted import unsupported
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY, is_absolute, is_iri, local_name
from fiware_mcp.ngsi.writing.differences import PLAIN_MEMBERS, names, without_system_members
from fiware_mcp.results import Failure, Json, shorten


@dataclass(frozen=True)
class Stored:
    named: Json
    # As it reads with the core context alone: names are IRIs, but for core terms and the default vocabulary.
    expanded: Json


@dataclass(frozen=True)
class Found:
    """The entities of one reading. One that is too large to read does not keep the others from being written."""

    stored: dict[str, Stored]
    unreadable: dict[str, Failure]

    def get(self, entity_id: str) -> Stored | None:
        """The entity, or None if it is absent. It raises for one that could not be read."""
        if entity_id in self.unreadable:
            raise self.unreadable[entity_id]
        return self.stored.get(entity_id)


class Reader:
    """Reads with one context, or with none. What it learns of names lasts as long as it does."""

    def __init__(self, broker: Broker, context_url: str | None) -> None:
        self.context_url = context_url
        self._broker = broker.aside().with_context(context_url)
        # What the earlier of several contexts make of names; see layered.py.
        self.layered_terms: dict[tuple[str, ...], dict[str, str]] = {}
        self._shown: dict[str, str] = {}
        self._absent: set[tuple[str, frozenset[str]]] = set()

    def without_context(self) -> "Reader":
        return Reader(self._broker, None) if self.context_url else self

    async def read(self, ids: Iterable[str], *, instances: bool = True) -> Found:
        """Without `instances`, those with a datasetId may be missing, which on some brokers saves many requests."""
        named = await _fetch(self._broker, list(ids), instances)
        readable = [each for each, entity in named.items() if isinstance(entity, dict)]
        expanded = await _fetch(self._broker.with_context(None), readable, instances) if self.context_url else named
        found = Found({}, {})
        for each, entity in (named | expanded).items():
            if isinstance(entity, Failure):
                found.unreadable[each] = entity
            elif each in expanded and isinstance(as_named := named[each], dict):
                found.stored[each] = Stored(as_named, entity)
        return found

    async def key(self, stored: Stored, name: str) -> str | None:
        """The member of `stored.named` that a name or an IRI stands for, if the entity has it."""
        if name in stored.named:
            return name
        if name.startswith(DEFAULT_VOCABULARY) and not self.context_url:
            short = name.removeprefix(DEFAULT_VOCABULARY)
            return short if short in stored.named else None
        return await self._ask(stored, name) if is_iri(name) else None

    async def iri(self, stored: Stored, key: str, name: str) -> str:
        """The member of `stored.expanded` that is `key` in `stored.named`, where the caller wrote `name`."""
        if not self.context_url or key in PLAIN_MEMBERS:
            return key
        if key in stored.expanded and is_absolute(key):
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

    async def _ask(self, stored: Stored, name: str) -> str | None:
        """The broker expands `attrs` with the context, and answers with the name that it has there."""
        shape = (name, frozenset(stored.expanded))
        if name not in self._shown and shape not in self._absent:
            if found := await name_in(self._broker, stored.named["id"], name):
                self._shown[name] = found
            else:
                self._absent.add(shape)
        shown = self._shown.get(name)
        return shown if shown in stored.named else None


async def _fetch(broker: Broker, ids: list[str], instances: bool) -> dict[str, Json | Failure]:
    """Those of the entities that exist, with the failure in place of one that is larger than a reply may be."""
    try:
        found: dict[str, Json | Failure] = {**await _fetch_whole(broker.aside(), ids)}
    except Failure as failure:
        if failure.kind != "response_too_large":
            raise
        if len(ids) == 1:
            most = broker.settings.max_response_bytes
            message = f"The entity {shorten(ids[0], 200)} is larger than {most:,} bytes (NGSI_LD_MAX_RESPONSE_BYTES)."
            return {ids[0]: Failure("response_too_large", message)}
        half = len(ids) // 2
        return await _fetch(broker, ids[:half], instances) | await _fetch(broker, ids[half:], instances)
    if instances and found and len(ids) > 1 and (await rules_of(broker)).lists_omit_instances:
        return {each: entity for listed in found for each, entity in (await _fetch(broker, [listed], True)).items()}
    return found


async def _fetch_whole(broker: Broker, ids: list[str]) -> dict[str, Json]:
    """A tenant does not exist until its first write."""
    try:
        if len(ids) == 1:
            found: dict[str, Json | None] = {ids[0]: (await entities.get(broker, ids[0])).data}
        else:
            found = await query.by_id(broker, ids) if ids else {}
    except Failure as failure:
        if not (failure.cause == "unknown_tenant" or (failure.cause == "not_found" and len(ids) == 1)):
            raise
        if warning := failure.result.headers.get("ngsild-warning"):
            raise _partial(f"The broker warns that its answer may be partial: {shorten(warning, 300)}") from failure
        return {}
    if warned := [hint.message for hint in broker.hints if hint.kind == "broker_warning"]:
        raise _partial(warned[0])
    if len(found) < len(ids):
        message = f"Only {len(found):,} of {len(ids):,} entities could be read within the limits of a scan. Use fewer."
        raise Failure("limit", message, "too_many_results")
    if untyped := [each for each, entity in found.items() if entity and not types_of(entity)]:
        raise Failure("invalid_response", f"The broker gave the entity {shorten(untyped[0], 200)} without a type.")
    return {each: without_system_members(entity) for each, entity in found.items() if entity}


def _partial(warning: str) -> Failure:
    message = f"{warning.rstrip('.')}. What was not read could not be undone, so try again when every source answers."
    return Failure("broker_error", message, "unavailable")
