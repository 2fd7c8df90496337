"""The steps that take journalled ones back. They compare full IRIs, an attribute instance at a time."""

from collections.abc import Sequence
from dataclasses import replace

from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.broker.http import contexts
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.ngsi.names import iri_of
from fiware_mcp.ngsi.wording import listed
from fiware_mcp.ngsi.writing.differences import PLAIN_MEMBERS, Difference, datasets, differences, same, with_instance
from fiware_mcp.ngsi.writing.terms import Terms
from fiware_mcp.results import Failure, Hint, Retry
from fiware_mcp.writing.entities import steps as make
from fiware_mcp.writing.entities import warnings
from fiware_mcp.writing.entities.reading import EntityReader, StoredEntity
from fiware_mcp.writing.entities.settling import settled_now, written_since
from fiware_mcp.writing.plan import Step, changed_meanwhile

# The causes with which a broker refuses a write outright.
_REFUSALS = ("bad_request", "already_exists", "not_found", "unauthorized", "unsupported", "rate_limited")


async def reverse(broker: BrokerSession, steps: Sequence[Step]) -> list[Step]:
    """Return for each journalled step the one that undoes it, which is failed if its entity has changed since."""
    rules, back, others = await rules_of(broker), dict[str, Step](), []
    for url in dict.fromkeys(map(_context, steps)):
        if url:
            contexts.check_url(url, broker.settings)
        reader, own = EntityReader(broker, url), [step for step in steps if _context(step) == url]
        found = await reader.read(step.id for step in own)
        for step in own:
            try:
                back[step.id] = await _reversed(rules, reader, step, found.get(step.id))
                await make.check_view(broker, back[step.id])
            except Failure as failure:
                if failure.cause == "changed_meanwhile" and _was_refused(step):
                    others.append(step.id)
                    back[step.id] = _unchanged(step)
                else:
                    warnings.about_guard(broker, rules, failure)
                    back[step.id] = make.refused(step.id, failure)
    if others:
        message = f"The broker refused the change to these, and someone else has written them: {listed(others)}."
        warnings.add(broker, Hint("changed_by_others", f"{message} They are left as they are."))
    if late := [step.id for step in steps if back[step.id].outcome == "unchanged" and _may_land(step)]:
        message = f"The change has not shown in {listed(late)}, but a request for it may still be on its way."
        warnings.add(broker, Hint("may_land_later", f"{message} If it lands, undo again.", Retry({"confirm": None})))
    return [back[step.id] for step in steps]


def _context(step: Step) -> str | None:
    """Return the context to undo a step under.

    One that has read back needs none, unless the broker takes names only under one.
    """
    url: str | None = step.notes.get("context") or step.notes.get("wording", {}).get("context")
    return url


def _was_refused(step: Step) -> bool:
    return step.outcome == "failed" and step.failure is not None and step.failure.cause in _REFUSALS


def _may_land(step: Step) -> bool:
    seen = step.notes.get("seen", {})
    return step.outcome != "applied" and not _was_refused(step) and same(seen.get("before"), seen.get("after"))


def _unchanged(step: Step) -> Step:
    return Step(step.id, {}, {}, outcome="unchanged")


async def _reversed(rules: WriteRules, reader: EntityReader, step: Step, stored: StoredEntity | None) -> Step:
    if stored and step.action == "create" and step.failure and step.failure.cause == "already_exists":
        raise changed_meanwhile("Someone else created it first.")
    done = step if step.notes.get("settled") else await settled_now(reader, step, stored)
    if "wording" not in done.notes:
        reader, stored = reader.without_context(), stored and StoredEntity(stored.expanded, stored.expanded)
    back = await _opposite_step(rules, reader, done, stored)
    back.notes["types"] = done.notes.get("types")
    return back


async def _opposite_step(rules: WriteRules, reader: EntityReader, step: Step, stored: StoredEntity | None) -> Step:
    changes = list(differences(step.before, step.after))
    if (step.before is None) == (step.after is None) and not changes:
        return _unchanged(step)
    if stored is None:
        if step.before is not None and step.after is not None:
            raise changed_meanwhile("The entity has been deleted since.")
        return _unchanged(step) if step.before is None else _recreation(rules, reader, step)
    known = step.after or step.before or {}
    if set(types_of(known)) != set(types_of(stored.expanded)):
        raise written_since(["type"])
    if step.before is None or step.after is None:
        # Deleting a created entity would take along whatever others have added to it.
        if since := [each.name for each in differences(known, stored.expanded)]:
            raise written_since(since)
        return _unchanged(step) if step.after is None else make.deletion(rules, stored, reader.context_url)
    wanted, since = stored.named, []
    for change in changes:
        current = datasets(stored.expanded, change.name).get(change.dataset)
        if same(current, change.old, change.name):
            continue
        if not same(current, change.new, change.name):
            since.append(change.name)
        prior = await _in_context_names(reader, step, stored, change)
        wanted = with_instance(wanted, prior.name, prior.dataset, prior.old)
    if since:
        raise written_since(since)
    return await make.edit(rules, reader, stored, wanted, make.Naming(Terms(reader.context_url)), {}, undoing=True)


def _recreation(rules: WriteRules, reader: EntityReader, step: Step) -> Step:
    """Return the step that brings a deleted entity back. Under any names, it must read back with the same IRIs."""
    entity = step.notes["wording"]["prior"] if reader.context_url else step.before or {}
    created = make.creation(rules, entity, make.Naming(Terms(reader.context_url)))
    created.notes.pop("context", None)
    return replace(created, after=step.before)


async def _in_context_names(reader: EntityReader, step: Step, stored: StoredEntity, change: Difference) -> Difference:
    """Return the difference with its name and its prior instance as the reader's context has them."""
    if not reader.context_url or change.name in PLAIN_MEMBERS:
        return change
    wording = step.notes["wording"]
    if key := wording["keys"].get(change.name):
        return replace(change, name=key, old=datasets(wording["prior"], key).get(change.dataset))
    return replace(change, name=await reader.key(stored, iri_of(change.name)) or change.name)
