"""Copying entities from one connection to another. Names travel as IRIs, which mean the same under every context."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import replace

from fiware_mcp.analysis import diagnosis
from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.names import type_iri
from fiware_mcp.broker.writes.accepted import unsupported, unwritable_names
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.changes.apply import Answer, carry_out
from fiware_mcp.changes.entities import planner, steps
from fiware_mcp.changes.entities.planner import Item, Planning
from fiware_mcp.changes.entities.reading import Reader, Stored
from fiware_mcp.changes.plan import MAX_STREAMED, Plan, Request, Step, changed_meanwhile, rounds
from fiware_mcp.changes.writes import selected
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.ngsi.names import iri_of
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.ngsi.writing.differences import names
from fiware_mcp.ngsi.writing.normalize import normalize_entity
from fiware_mcp.results import Failure, Json, invalid, shorten


async def copy(request: Request, source: Broker, selection: Selection) -> Answer:
    """Upsert what the selection finds on `source`, whose context gives the selection's names their meaning."""
    target, wanted = request.broker, selection.parse()
    if _place(source) == _place(target):
        raise invalid("from_connection is the broker and tenant that would be written. Name the target as connection.")

    async def plan() -> Plan:
        rules = await rules_of(target)
        if not (ids := await selected(source, wanted, MAX_STREAMED)):
            target.hint("nothing_selected", f"No entity on {source.connection.name} matches, so nothing was copied.")
            await _explain_empty(source, selection)
        if source.settings.hidden_attributes:
            target.hint("partial_view", f"What {source.connection.name} hides is not copied.")
        planning = Planning(target, rules, planner.upsert)
        return Plan(_steps(_Originals(source, target, rules), planning, ids), replan=planning.steps)

    return await carry_out(request, plan)


class _Originals:
    """The source's entities as items to write to the target."""

    def __init__(self, source: Broker, target: Broker, rules: WriteRules) -> None:
        self.source, self._target, self._rules = source, target.with_context(None), rules
        # Some brokers take no IRI as a name, and a connection's rules may list types by their short names.
        self._lists_types = target.settings.writable_types is not None or target.settings.readable_types is not None
        shared = [url for url in (source.context_url, *source.settings.contexts) if url in target.settings.contexts]
        self.reader = Reader(source, shared[0] if shared and (rules.iris_need_terms or self._lists_types) else None)
        self._types: dict[str, str | None] = {}

    async def item(self, stored: Stored | None) -> Item:
        if stored is None:
            raise changed_meanwhile("It has been deleted from the source since it was selected.")
        url, entity = self.reader.context_url, stored.expanded
        if url and stored.named != entity and (self._lists_types or unwritable_names(self._rules, entity)):
            await self._check_names(stored)
            return Item.of(self._target.with_context(url), normalize_entity(stored.named))
        return Item.of(self._target, normalize_entity(entity))

    async def _check_names(self, stored: Stored) -> None:
        """Orion-LD shortens a name of the default vocabulary even where the context gives that name another IRI."""
        for name in names(stored.named):
            await self.reader.iri(stored, name, name)
        for name in {*types_of(stored.named)} & {*types_of(stored.expanded)}:
            if name not in self._types:
                self._types[name] = await type_iri(self.source.with_context(self.reader.context_url), name)
            if self._types[name] != iri_of(name):
                raise unsupported(f"The context that the target needs would make {shorten(name)} another type.")


async def _steps(originals: _Originals, planning: Planning, ids: Sequence[str]) -> AsyncIterator[list[Step]]:
    """An entity that cannot be read whole, or that the target cannot store, is a failed step. The others go on."""
    for some in rounds(ids):
        found, items, refused = await originals.reader.read(some), [], []
        for entity_id in some:
            try:
                items.append(await originals.item(found.get(entity_id)))
            except Failure as failure:
                refused.append(steps.refused(entity_id, failure))
        yield await planning.steps(items) + refused


async def _explain_empty(source: Broker, selection: Selection) -> None:
    """The retries of a diagnosis are calls on the target connection, so only its messages are passed on."""
    aside = replace(source, hints=[])
    await diagnosis.explain_empty(aside, selection)
    for hint in aside.hints:
        source.hint(hint.kind, hint.message, hint.retry if hint.retry and not hint.retry.tool else None)


def _place(broker: Broker) -> Json:
    return {"url": broker.settings.broker_url, "tenant": broker.settings.tenant}
