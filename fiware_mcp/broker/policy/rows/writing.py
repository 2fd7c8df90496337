"""Refusing a write after which an entity would not meet the rules, or that would claim another's id."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from fiware_mcp.broker.history.entities import HistoryEntity
from fiware_mcp.broker.history.stores import open_store
from fiware_mcp.broker.history.stores.interface import HistoryPart, HistoryQuery
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.policy.rows.reading import ReadableRows
from fiware_mcp.broker.policy.rows.rules import RowRule
from fiware_mcp.broker.policy.upstream import Upstream, refused
from fiware_mcp.broker.subscriptions import lookups
from fiware_mcp.broker.subscriptions.sources import ContextSources
from fiware_mcp.broker.temporal.readings import TimeRange
from fiware_mcp.ngsi.attributes import (
    ENTITY_MEMBERS,
    KINDS,
    NULL,
    as_list,
    attributes,
    content,
    instances,
    kind_of,
    types_of,
)
from fiware_mcp.ngsi.names import bare_name, iri_of
from fiware_mcp.ngsi.q.syntax import render
from fiware_mcp.ngsi.writing.differences import merged_instance
from fiware_mcp.ngsi.writing.terms import Terms
from fiware_mcp.results import Failure, Json, shorten


class WritableRows(ReadableRows):
    """The judge of rows for one request, which may be a write."""

    async def check_outcome(self, entity_id: str, body: Json, terms: Terms, *, is_new: bool) -> None:
        """Raise unless the entity would meet the rules after `body` is written, however the broker applies it."""
        upstream = self._view.upstream.under(terms.url)
        rules = await self._covering(upstream, map(terms.expand, types_of(body)))
        stored: Json = {"id": entity_id, "type": body.get("type")}
        if not is_new:
            stored = await self._default.entity(self._default.get("entities", entity_id)) or stored
            rules += await self._covering(self._default, types_of(stored))
        for rule in dict.fromkeys(rules):
            written = await self._as_rule_reads(rule, upstream, body, terms)
            meets = await self._test(rule)
            stays = all(map(meets, _outcomes(stored, written)))
            if not stays or (self._view.call.purpose != "undo" and _is_shared_out(meets, stored, written)):
                is_secret = any(
                    [await self._view.under(self._default.context).attributes.hides(each) for each in rule.names]
                )
                raise refused(
                    f"This would {'also ' * stays}put {shorten(entity_id, 200)} outside the entities that this "
                    "connection shows"
                    + ("." if is_secret else f": a {shorten(rule.type, 200)} must meet {shorten(render(rule.q), 300)}.")
                )

    async def is_taken(self, entity_id: str, body: Json, terms: Terms) -> bool:
        """Return whether a new entity with this id would get a device, or a past, that is out of view."""
        rules = await self._covering(self._view.upstream.under(terms.url), map(terms.expand, types_of(body)))
        with self._session(self._default.context, afresh=True) as broker:
            sources = ContextSources(await lookups.registrations_by_id(broker, [entity_id])).of(entity_id, [])
            named = [each for source in sources for each in source.selectors if entity_id in as_list(each.get("id"))]
            for selector in named:
                if rules or not types_of(selector) or await self._covering(self._default, types_of(selector)):
                    return True
            return any([await self._has_foreign_past(broker, rule, entity_id) for rule in self._rules])

    async def _has_foreign_past(self, broker: BrokerSession, rule: RowRule, entity_id: str) -> bool:
        """Return whether the id has a history under the rule's type, whose last values do not meet the rule."""
        names = [name for name in rule.names if name not in ENTITY_MEMBERS]
        past = HistoryQuery(TimeRange(), [HistoryEntity(entity_id)], ((rule.type,),), untimed=None, last_n=1)

        async def read(query: HistoryQuery) -> list[HistoryPart]:
            return [part async for parts in (await open_store(broker)).readings(query) for part in parts]

        try:
            if not any(part.readings or part.gap for part in await read(past)):
                return False
            parts = await read(replace(past, attrs=names, untimed=names)) if names else []
        except Failure as failure:
            if failure.cause not in ("unsupported", "unknown_tenant"):
                raise
            return False
        readings = sorted(((part.attribute, each) for part in parts for each in part.readings), key=lambda r: r[1].time)
        last = {name: each.whole or {"type": "Property", "value": each.value} for name, each in readings}
        return any(part.gap for part in parts) or not (await self._test(rule))(
            {"id": entity_id, "type": rule.type} | last
        )

    async def _as_rule_reads(self, rule: RowRule, upstream: Upstream, body: Json, terms: Terms) -> Json:
        """Return those members of a write that the rule reads, under the rule's names. Refuse a name in doubt."""
        meanings, given = self._view.meanings, {terms.expand(name): member for name, member in attributes(body)}
        written: Json = {name: body[name] for name in ("scope", "expiresAt") if name in body and name in rule.names}
        for read in (name for name in rule.names if name not in ENTITY_MEMBERS):
            verdicts = {name: await meanings.same((upstream, name), (self._default, read)) for name in given}
            same = [name for name, verdict in verdicts.items() if verdict]
            for name in (name for name in given if name not in same[:1]):
                # Orion-LD would show an attribute of the default vocabulary in the place of the one that is meant.
                is_namesake = await meanings.of(upstream, name) == read
                if name in same or is_namesake or (verdicts[name] is None and not same):
                    raise _unclear(name)
            for name in same:
                written[read] = [await self._with_iris(upstream, each, terms) for each in as_list(given[name])]
        return written

    async def _with_iris(self, upstream: Upstream, instance: Any, terms: Terms) -> Json:
        """Return an instance with its vocabulary terms as the default context reads them, or else as IRIs."""
        if not isinstance(instance, dict):
            return {"type": "Property", "value": instance}
        if "vocab" not in instance:
            return instance
        vocab = []
        for term in map(terms.expand, as_list(instance["vocab"])):
            if upstream != self._default and term != NULL:
                if (meant := await self._view.meanings.of(upstream, term)) is None:
                    raise _unclear(term)
                term = iri_of(meant) if self._default.context else bare_name(meant)
            vocab.append(term)
        return instance | {"type": "VocabProperty", "vocab": vocab}


def _outcomes(stored: Json, written: Json) -> Iterator[Json]:
    """Yield each state that a write may leave, as brokers replace an attribute, or replace or merge an instance.

    A series of readings has several values for one instance, and any may become the current one.
    """
    yield stored | {name: member if name in ENTITY_MEMBERS else _live(member) for name, member in written.items()}
    for place in range(max((len(as_list(member)) for member in written.values()), default=0)):
        for merges in (False, True):
            after = dict(stored)
            for name, member in written.items():
                if name in ENTITY_MEMBERS:
                    after[name] = as_list(stored.get(name)) + as_list(member)
                    continue
                held = {each.get("datasetId"): each for each in instances(stored.get(name))}
                for each in [*member, *member[place : place + 1]]:
                    dataset = each.get("datasetId")
                    held[dataset] = merged_instance(held.get(dataset), each) if merges else each
                after[name] = _live(list(held.values()))
            yield after


def _is_shared_out(meets: Callable[[Json], bool], stored: Json, written: Json) -> bool:
    """Return whether a write adds a value that fails the rule beside one that meets it, such as a second owner.

    Any one value is enough for a filter, so the entity would come into the view of whoever the new value stands for.
    """
    after = stored | written
    for name, member in written.items():
        held = _single_values(name, stored.get(name))
        new = [each for each in _single_values(name, member) if each not in held]
        verdicts = [meets(after | {name: each}) for each in new]
        if False in verdicts and (True in verdicts or any(meets(after | {name: each}) for each in held)):
            return True
    return False


def _single_values(name: str, member: Any) -> list[Any]:
    """Return the member once for each of its values, over all instances and lists, with that value alone."""
    if name in ENTITY_MEMBERS:
        return as_list(member)
    kinds = ((kind_of(each) or "Property", each) for each in _live(instances(member)))
    return [{"type": kind, KINDS[kind]: value} for kind, each in kinds for value in as_list(content(each))]


def _live(given: list[Json]) -> list[Json]:
    """Return the instances without those that stand for a deletion."""
    return [each for each in given if content(each) not in (None, NULL, [NULL], {"@none": NULL})]


def _unclear(name: str) -> Failure:
    return refused(
        f"It cannot be known whether writing {shorten(name, 200)} would put the entity outside those that this "
        "connection shows. Use the default context, and name each attribute once, as get_attributes does."
    )
