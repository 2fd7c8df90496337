"""The step that takes one stored entity to a wanted state, and the requests that would do it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.writes import accepted, routes
from fiware_mcp.broker.writes.sending import WriteJob
from fiware_mcp.ngsi.attributes import as_list, types_of
from fiware_mcp.ngsi.names import iri_of
from fiware_mcp.ngsi.writing.differences import Difference, changed_members, differences
from fiware_mcp.ngsi.writing.terms import Terms
from fiware_mcp.results import Failure, Json, shorten
from fiware_mcp.writing.entities.reading import EntityReader, StoredEntity
from fiware_mcp.writing.plan import Step


@dataclass(frozen=True)
class Naming:
    """How the names of one input are meant: its inline context if it has one, and what is known of that."""

    terms: Terms
    inline: Any = None

    def notes(self) -> Json:
        """Return the context as a step's notes keep it, from which `terms_of` reads it back."""
        known = {"context": self.terms.url, "terms": dict(self.terms.iris), "opaque": self.terms.opaque}
        return {name: value for name, value in known.items() if value}


def terms_of(step: Step) -> Terms:
    """Return the context that the step's names are meant under, from its notes."""
    return Terms(step.notes.get("context"), step.notes.get("terms", {}), step.notes.get("opaque"))


def describe(step: Step) -> Json:
    """Return the entity's type, and each changed attribute instance before and after, for a preview or a listing."""
    changed, seen = dict[str, Json](), step.notes.get("seen", {"before": step.before, "after": step.after})
    for each in differences(seen["before"], seen["after"]):
        name = f"{each.name} ({each.dataset})" if each.dataset else each.name
        changed[name] = {"before": each.old, "after": each.new}
    return {"type": (step.after or step.before or {}).get("type"), "attributes": changed}


def basis(step: Step) -> Json:
    """Return what the step overwrites and what it puts there. Members that it carries over may change freely."""
    changes = differences(step.before, step.after)
    changed = {f"{each.name} {each.dataset}": changed_members(each.old, each.new) for each in changes}
    return {"type": (step.after or step.before or {}).get("type"), "attributes": changed}


def removes(step: Step) -> bool:
    """Return whether the step deletes its entity or any attribute instance."""
    if step.before is None:
        return False
    return step.after is None or any(each.new is None for each in differences(step.before, step.after))


def missing(entity_id: str) -> Failure:
    """Return the 404 failure for an entity that the broker does not have."""
    return Failure("broker_error", f"The broker has no entity {shorten(entity_id, 200)}.", "not_found", status=404)


def refused(entity_id: str, failure: Failure) -> Step:
    """Return a step that has failed in planning, and so sends nothing."""
    return Step(entity_id, {}, {}, outcome="failed", failure=failure)


def creation(rules: WriteRules, entity: Json, naming: Naming) -> Step:
    """Return the step that creates this entity, and raise if the broker would not store it faithfully."""
    likely = [*types_of(entity), *entity] if naming.terms.url else []
    accepted.check_id(rules, entity["id"], [*naming.terms.iris, *likely])
    inline = routes.inline_context(rules, naming.inline)
    job = WriteJob(entity["id"], entity["type"], routes.to_create(rules, entity), naming.terms.url, inline)
    return Step(entity["id"], None, entity, notes=naming.notes() | _undo_wording(rules, naming.terms.url), work=job)


def deletion(rules: WriteRules, stored: StoredEntity, context_url: str | None) -> Step:
    """Return the step that deletes this entity, with the notes that its undo needs."""
    entity, notes = stored.expanded, {"types": known_types(stored, context_url)}
    if accepted.unwritable_names(rules, entity):
        notes |= _undo_wording(rules, context_url, prior=stored.named)
    return Step(
        entity["id"], entity, None, notes=notes, work=WriteJob(entity["id"], entity["type"], routes.to_delete())
    )


async def edit(
    rules: WriteRules,
    reader: EntityReader,
    stored: StoredEntity,
    after: Json,
    naming: Naming,
    spelling: dict[str, str],
    again: Sequence[Difference] = (),
    *,
    undoing: bool = False,
) -> Step:
    """Return the step that takes the stored entity to the state `after`, or an unchanged one if it is there already.

    `spelling` has the caller's name for each touched member, and `again` what to write although it is equal.

    What could not be restored is not overwritten, unless by an undo: that is how a mangled write is taken back.
    """
    before = stored.named
    changes = [*differences(before, after), *again]
    if not changes:
        return Step(before["id"], before, after, outcome="unchanged")
    touched = list(dict.fromkeys(change.name for change in changes))
    iris = {key: await reader.iri(stored, key, spelling.get(key, key)) for key in touched if key in before}
    if rules.iris_need_terms:  # An attribute that the caller names by its IRI is written by its term, if it has one.
        spelling = {key: name for key, name in spelling.items() if "/" in key or "/" not in name}
    writes = [respelled(write, spelling) for write in routes.to_change(rules, before, after, changes)]
    if not undoing:
        accepted.check_restorable(rules, {iri: stored.expanded[iri] for iri in iris.values()})
        # A name that the broker takes for the write, it takes for the undo too.
        proven = {name for write in writes for name in accepted.names_in(write.body or {})}
        for name in accepted.unwritable_names(rules, {key: before[key] for key in iris}):
            if name not in proven:
                raise accepted.no_term_for(name)
        routes.to_change(rules, after, before, [replace(each, old=each.new, new=each.old) for each in changes])
    # A batch names the type. As an IRI it means the same under every context.
    kinds = types_of(before) if rules.iris_need_terms else list(map(iri_of, types_of(stored.expanded)))
    if accepted.unwritable_names(rules, {"type": kinds}):
        writes = [replace(write, batch="never") for write in writes]
    inline = routes.inline_context(rules, naming.inline)
    job = WriteJob(before["id"], kinds[0] if len(kinds) == 1 else kinds, writes, naming.terms.url, inline)
    notes = naming.notes() | {"iris": iris, "types": known_types(stored, reader.context_url)}
    if reader.context_url:
        keys, prior = {iri: key for key, iri in iris.items()}, {key: before[key] for key in iris}
        notes |= {"expanded": stored.expanded} | _undo_wording(rules, reader.context_url, keys=keys, prior=prior)
    return Step(before["id"], before, after, notes=notes, work=job)


async def check_view(broker: BrokerSession, step: Step) -> None:
    """Raise if the step would write what this connection may not see."""
    job: WriteJob | None = step.work
    if job is None:
        return
    for write in job.writes:
        body = job.document({write.attribute: {}} if write.attribute else write.body)
        await broker.with_context(job.context_url).check_write(job.id, body)


def known_types(stored: StoredEntity, context_url: str | None) -> Json:
    """Return an entity's types as names and as IRIs, so that NGSI_LD_WRITABLE_TYPES applies even when it is gone."""
    return {"context": context_url, "named": as_list(stored.named.get("type")), "iris": types_of(stored.expanded)}


def type_names(step: Step) -> list[str]:
    """Return the types of a step's entity: IRIs if it is stored, and otherwise as they were given."""
    if known := step.notes.get("types"):
        return list(map(iri_of, known["iris"]))
    return list(map(terms_of(step).expand, types_of(step.after or {})))


def _undo_wording(rules: WriteRules, context_url: str | None, **known: Json) -> Json:
    """Return notes for a broker that takes no IRI as a name: the undo's context, and the `prior` state under it."""
    return {"wording": {"context": context_url, **known}} if rules.iris_need_terms and context_url else {}


def respelled(write: routes.Write, spelling: dict[str, str]) -> routes.Write:
    """Return the write with each attribute named as `spelling` has it."""
    body = write.body and {spelling.get(key, key): member for key, member in write.body.items()}
    return replace(write, body=body, attribute=write.attribute and spelling.get(write.attribute, write.attribute))
