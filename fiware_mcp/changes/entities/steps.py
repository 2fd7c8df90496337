"""The step that takes one stored entity to a wanted state, and the requests that would do it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.writes import routes
from fiware_mcp.broker.writes.sending import Job
from fiware_mcp.changes.entities.reading import Reader, Stored
from fiware_mcp.changes.plan import Step
from fiware_mcp.ngsi.attributes import as_list, types_of
from fiware_mcp.ngsi.names import iri_of
from fiware_mcp.ngsi.writing.differences import Difference, differences
from fiware_mcp.ngsi.writing.terms import Terms
from fiware_mcp.results import Failure, Json, shorten


@dataclass(frozen=True)
class Naming:
    """How the names of one input are meant: its inline context if it has one, and what is known of that."""

    terms: Terms
    inline: Any = None

    def notes(self) -> Json:
        known = {"context": self.terms.url, "terms": dict(self.terms.iris), "opaque": self.terms.opaque}
        return {name: value for name, value in known.items() if value}


def terms_of(step: Step) -> Terms:
    return Terms(step.notes.get("context"), step.notes.get("terms", {}), step.notes.get("opaque"))


def describe(step: Step) -> Json:
    changed: Json = {}
    for each in differences(step.before, step.after):
        name = f"{each.name} ({each.dataset})" if each.dataset else each.name
        changed[name] = {"before": each.old, "after": each.new}
    return {"type": (step.after or step.before or {}).get("type"), "attributes": changed}


def removes(step: Step) -> bool:
    return step.after is None or any(each.new is None for each in differences(step.before, step.after))


def missing(entity_id: str) -> Failure:
    return Failure("broker_error", f"The broker has no entity {shorten(entity_id, 200)}.", "not_found", status=404)


def refused(entity_id: str, failure: Failure) -> Step:
    return Step(entity_id, {}, {}, outcome="failed", failure=failure)


def creation(rules: WriteRules, entity: Json, naming: Naming) -> Step:
    likely = [*types_of(entity), *entity] if naming.terms.url else []
    routes.check_id(rules, entity["id"], [*naming.terms.iris, *likely])
    inline = routes.inline_context(rules, naming.inline)
    job = Job(entity["id"], entity["type"], routes.to_create(rules, entity), naming.terms.url, inline)
    return Step(entity["id"], None, entity, notes=naming.notes(), work=job)


def deletion(stored: Stored, context_url: str | None) -> Step:
    entity = stored.expanded
    job = Job(entity["id"], entity["type"], routes.to_delete())
    return Step(entity["id"], entity, None, notes={"types": known_types(stored, context_url)}, work=job)


async def edit(
    rules: WriteRules,
    reader: Reader,
    stored: Stored,
    after: Json,
    naming: Naming,
    spelling: dict[str, str],
    again: Sequence[Difference] = (),
    *,
    undoing: bool = False,
) -> Step:
    """`spelling` has the caller's name for each touched member, and `again` what to write although it is equal.

    What could not be restored is not overwritten, unless by an undo: that is how a mangled write is taken back.
    """
    before = stored.named
    changes = [*differences(before, after), *again]
    if not changes:
        return Step(before["id"], before, after, outcome="unchanged")
    touched = list(dict.fromkeys(change.name for change in changes))
    iris = {key: await reader.iri(stored, key, spelling.get(key, key)) for key in touched if key in before}
    if not undoing:
        routes.check_restorable(rules, {iri: stored.expanded[iri] for iri in iris.values()})
        routes.to_change(rules, after, before, [replace(each, old=each.new, new=each.old) for each in changes])
    writes = [_respelled(write, spelling) for write in routes.to_change(rules, before, after, changes)]
    # A batch names the type. As an IRI it means the same under every context.
    kinds = list(map(iri_of, types_of(stored.expanded)))
    inline = routes.inline_context(rules, naming.inline)
    job = Job(before["id"], kinds[0] if len(kinds) == 1 else kinds, writes, naming.terms.url, inline)
    notes = naming.notes() | {"iris": iris, "types": known_types(stored, reader.context_url)}
    expanded = {"expanded": stored.expanded} if reader.context_url else {}
    return Step(before["id"], before, after, notes=notes | expanded, work=job)


def known_types(stored: Stored, context_url: str | None) -> Json:
    """An entity's types both ways, so that NGSI_LD_WRITABLE_TYPES can be applied even when it is gone."""
    return {"context": context_url, "named": as_list(stored.named.get("type")), "iris": types_of(stored.expanded)}


def hint_sparingly(broker: Broker, kind: str, message: str) -> None:
    """A few of a kind say enough, however many entities there are."""
    if sum(each.kind == kind for each in broker.hints) < 3:
        broker.hint(kind, message)


def _respelled(write: routes.Write, spelling: dict[str, str]) -> routes.Write:
    body = write.body and {spelling.get(key, key): member for key, member in write.body.items()}
    return replace(write, body=body, attribute=write.attribute and spelling.get(write.attribute, write.attribute))
