"""Planning each kind of write to entities from what the broker has now."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from fiware_mcp import access
from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.broker.http import contexts
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.writes.accepted import check_restorable, no_term_for, unsupported, unwritable_names
from fiware_mcp.broker.writes.routes import to_create
from fiware_mcp.ngsi.attributes import INSTANCE_MEMBERS, as_list, sub_attributes, types_of
from fiware_mcp.ngsi.names import is_iri
from fiware_mcp.ngsi.writing.differences import (
    PLAIN_MEMBERS,
    Difference,
    all_instances,
    datasets,
    merged_instance,
    names,
    same,
    with_instance,
    with_unit_of,
    without_system_members,
)
from fiware_mcp.ngsi.writing.terms import Terms, remote_layers, without_core_entries
from fiware_mcp.results import Failure, Hint, Json, Retry, invalid, shorten
from fiware_mcp.writing.entities import steps, warnings
from fiware_mcp.writing.entities.comparing import mismatches, same_types, touched_names
from fiware_mcp.writing.entities.reading import EntityReader, StoredEntities, StoredEntity
from fiware_mcp.writing.entities.steps import Naming
from fiware_mcp.writing.plan import Step

# The kinds of failure that say nothing about the other entities of a change.
_OF_ONE_ENTITY = ("validation", "conflict", "forbidden", "response_too_large")


@dataclass(frozen=True)
class WriteItem:
    """One entity to write: a whole one, or its id with some attributes."""

    body: Json
    naming: Naming
    label: str | None = None

    @classmethod
    def of(cls, broker: BrokerSession, normalized: Json, label: str | None = None) -> "WriteItem":
        """Return the item for a normalized entity or fragment, and raise if its @context is not allowed."""
        contexts.check_document(normalized, broker.settings)
        inline = normalized.get("@context")
        terms = Terms.of(broker.context_url if inline is None else without_core_entries(inline))
        return cls(without_system_members(normalized), Naming(terms, inline), label)


@dataclass(frozen=True)
class WriteTarget:
    """An item with all that is needed to plan it."""

    broker: BrokerSession
    rules: WriteRules
    reader: EntityReader
    item: WriteItem
    stored: StoredEntity | None

    @property
    def existing(self) -> StoredEntity:
        """Return the stored entity, or raise a 404 failure if the broker has none."""
        if self.stored is None:
            raise steps.missing(self.item.body["id"])
        return self.stored

    @property
    def may_read(self) -> bool:
        """Return whether the caller may read on this connection, so that a message may show stored data."""
        return access.current_caller().may(access.READ, self.broker.connection.name)


Decide = Callable[[WriteTarget], Awaitable[Step]]


class Planning:
    """The planning of one change's items, a round at a time. What it learns of names lasts from round to round."""

    def __init__(self, broker: BrokerSession, rules: WriteRules, decide: Decide) -> None:
        self._broker, self._rules, self._decide = broker, rules, decide
        self._readers: dict[str | None, EntityReader] = {}

    async def steps(self, items: Sequence[WriteItem]) -> list[Step]:
        """Read the items' entities, and return one planned step for each item, in order.

        An item that cannot be written becomes a failed step, and the others go on.
        """
        planned = {}
        for url in dict.fromkeys(item.naming.terms.url for item in items):
            reader = self._readers.setdefault(url, EntityReader(self._broker, url))
            own = [item for item in items if item.naming.terms.url == url]
            found = await reader.read(item.body["id"] for item in own)
            for item in own:
                planned[item.body["id"]] = step = await self._step(reader, item, found)
                step.label, step.source = item.label, item
        return [planned[item.body["id"]] for item in items]

    async def _step(self, reader: EntityReader, item: WriteItem, found: StoredEntities) -> Step:
        try:
            target = WriteTarget(self._broker, self._rules, reader, item, found.get(item.body["id"]))
            step = await self._decide(target)
            await steps.check_view(self._broker, step)
            if step.work and step.after and (target.may_read or not step.before):  # It may quote a stored value.
                written = {name: step.after[name] for name in touched_names(step) if name in step.after}
                await warnings.about_ranges(self._broker, types_of(step.after), written)
        except Failure as failure:
            if failure.kind not in _OF_ONE_ENTITY and failure.result.status not in (404, 409):
                raise
            warnings.about_guard(self._broker, self._rules, failure)
            return steps.refused(item.body["id"], failure)
        return step


async def create(target: WriteTarget) -> Step:
    """Return the step that creates the entity, and raise if it exists already."""
    if target.stored:
        message = f"The entity {shorten(target.item.body['id'], 200)} exists already. update_entity changes it."
        raise Failure("broker_error", message, "already_exists", status=409)
    entity, terms = target.item.body, target.item.naming.terms
    # Where two parts of a context define a name, brokers disagree on which wins. An IRI means the same to all.
    if terms.iris and not terms.opaque and (terms.url or target.broker.settings.writable_types is not None):
        entity = _with_iris(entity, terms)
    return steps.creation(target.rules, entity, target.item.naming)


async def insert_absent(target: WriteTarget) -> Step:
    """Return the step that creates the entity, or an unchanged one if it exists alike. Raise if it differs."""
    entity = target.item.body
    if target.stored is None:
        return await create(target)
    if found := await mismatches(target.reader, target.stored, entity, target.item.naming.terms):
        message = f"The entity exists already and differs in {shorten(', '.join(found), 200)}."
        raise Failure("conflict", message, "already_exists")
    return Step(entity["id"], target.stored.named, target.stored.named, outcome="unchanged")


async def upsert(target: WriteTarget, *, merge: bool | None = None) -> Step:
    """Return the step that creates the entity, or else adds and replaces its attributes. Raise if its type differs."""
    if target.stored is None:
        return await create(target)
    if not same_types(target.item.body["type"], target.stored, target.item.naming.terms):
        has = (
            f"the type {shorten(', '.join(types_of(target.stored.named)), 200)}" if target.may_read else "another type"
        )
        raise Failure("conflict", f"The entity exists with {has}, and a type is never changed.", "bad_request")
    return await update(target, merge=merge, adds=True)


async def update(target: WriteTarget, *, merge: bool | None = None, adds: bool = False, always: bool = False) -> Step:
    """Return the step that replaces the named attribute instances of a stored entity.

    They keep their unit. With `merge` true they keep all that they do not name, and with false nothing. `adds` allows
    new ones, and `always` writes even what is equal.
    """
    stored, body, naming = target.existing, target.item.body, target.item.naming
    if adds and (layers := remote_layers(naming.inline)):
        read_under = partial(target.reader.read_under, body["id"])
        iris = await target.reader.layered_iris(stored, names(body), layers, read_under)
        naming = replace(naming, terms=replace(naming.terms, iris=iris))
    elif naming.terms.opaque:
        raise _unclear_context(naming.terms.opaque)
    after, spelling, again = stored.named, dict[str, str](), []
    for name in names(body):
        meant = naming.terms.expand(name)
        key = await target.reader.key(stored, meant) or meant
        if key in spelling:
            raise invalid(f"{shorten(spelling[key])} and {shorten(name)} are the same attribute. Name it once.")
        spelling[key], known = meant, datasets(stored.named, key)
        for dataset, given in datasets(body, name).items():
            if dataset not in known and not adds:
                raise _not_stored(target, name, dataset, bool(known))
            old, new = known.get(dataset), _expanded(given, naming.terms)
            if merge is not False:
                new = merged_instance(old, new) if merge else with_unit_of(old, new)
            _check_expiry(name, old, new)
            warnings.about_replacing(target.broker, name, old, new)
            after = with_instance(after, key, dataset, new)
            if always and same(old, new, key):
                again.append(Difference(key, dataset, old, new))
        if any(naming.terms.expand(term) != term for term in _terms_in({key: after[key]})):
            raise _unclear_context(f"it redefines a name that the stored {shorten(name)} uses")
    return await steps.edit(target.rules, target.reader, stored, after, naming, spelling, again)


async def delete(target: WriteTarget) -> Step:
    """Return the step that deletes the stored entity, and raise if an undo could not bring it back."""
    stored, rules = target.existing, target.rules
    check_restorable(rules, stored.expanded)
    url, worded = await _restorable_form(target)
    to_create(rules, worded.named)
    warnings.about_removing(target.broker, rules, stored.expanded)
    step = steps.deletion(rules, worded, url)
    step.notes["types"] = steps.known_types(stored, target.reader.context_url)
    return step


async def _restorable_form(target: WriteTarget) -> tuple[str | None, StoredEntity]:
    """Return a context under which the broker would take the whole entity back, and the entity as it reads there."""
    stored, entity_id = target.existing, target.item.body["id"]
    if not (unwritable := unwritable_names(target.rules, stored.expanded)):
        return None, StoredEntity(stored.expanded, stored.expanded)
    if not unwritable_names(target.rules, stored.named):
        return target.reader.context_url, stored
    for url in target.broker.settings.contexts:
        with suppress(Failure):  # The broker may be unable to fetch one of them.
            other = await target.reader.read_under(entity_id, url)
            if other and not unwritable_names(target.rules, other.named):
                return url, other
    raise no_term_for(unwritable[0])


async def delete_attributes(target: WriteTarget, attrs: Sequence[str], *, is_named: bool) -> Step:
    """Return the step that removes those of `attrs` that the stored entity has.

    One that `is_named` by its id, and not just selected, must have at least one of them.
    """
    stored = target.existing
    spelling = {key: name for name in attrs if (key := await target.reader.key(stored, name))}
    if is_named and not spelling:
        raise Failure("conflict", f"The entity has none of {shorten(', '.join(attrs), 200)}.", "not_found")
    if len(spelling) < len(attrs):
        warnings.about_absent(target.broker, [name for name in attrs if name not in spelling.values()])
    warnings.about_removing(target.broker, target.rules, {key: stored.named[key] for key in spelling})
    after = {key: member for key, member in stored.named.items() if key not in spelling}
    return await steps.edit(target.rules, target.reader, stored, after, target.item.naming, spelling)


def _with_iris(entity: Json, terms: Terms) -> Json:
    members = {
        terms.expand(name): member if name == "id" or name in PLAIN_MEMBERS else _expanded(member, terms)
        for name, member in entity.items()
    }
    if len(members) < len(entity):
        raise invalid("Under this @context, two of the entity's names are the same attribute. Name it once.")
    return members


def _check_expiry(name: str, old: Any, new: Any) -> None:
    """Refuse a new expiry on stored data: the broker would delete it, where no permission or undo reaches."""
    if name == "expiresAt":
        expires = not same(old, new, name)
    else:
        expires = isinstance(old, dict) and "expiresAt" in new and not same(old.get("expiresAt"), new["expiresAt"])
    if expires:
        raise unsupported(
            "expiresAt would have the broker delete stored data, which could not be undone. Only a new entity or "
            "attribute can have it. delete_entities and delete_attributes remove what exists."
        )


def _expanded(instance: Any, terms: Terms) -> Any:
    """Return the instance with the IRIs of its inline context, as the stored one has them."""
    if not terms.iris or isinstance(instance, str):
        return terms.expand(instance) if isinstance(instance, str) and instance in terms.iris else instance
    if isinstance(instance, list):
        return [_expanded(each, terms) for each in instance]
    own = {name: member for name, member in instance.items() if name in INSTANCE_MEMBERS}
    own |= {name: _expanded(own[name], terms) for name in ("vocab", "objectType") if name in own}
    return own | {terms.expand(name): _expanded(member, terms) for name, member in sub_attributes(instance)}


def _terms_in(fragment: Json) -> list[str]:
    found = []
    for instance in all_instances(fragment):
        found += [name for name, _ in sub_attributes(instance)]
        found += [term for term in as_list(instance.get("vocab")) if not is_iri(term)]
    return found


def _unclear_context(reason: str) -> Failure:
    return unsupported(
        f"Which stored attributes this @context names cannot be known safely, because {reason}. "
        "Leave it out, and use context_url or full IRIs."
    )


def _not_stored(target: WriteTarget, name: str, dataset: str | None, has_attribute: bool) -> Failure:
    stored = target.existing
    if has_attribute:
        which = f"with the datasetId {shorten(dataset)}" if dataset else "without a datasetId"
        lacks = f"{shorten(name)} has no instance {which}."
    else:
        has = f"; it has {shorten(', '.join(names(stored.named)), 300)}" if target.may_read else ""
        lacks = f"The entity has no attribute {shorten(name)}{has}."
    look = Hint("stored_entity", "This shows what it has.", Retry({"entity_id": stored.named["id"]}, "get_entity"))
    message = f"{lacks} Nothing was written to it: upsert_entities is the way to add one."
    return Failure("conflict", message, "not_found", hints=[look])
