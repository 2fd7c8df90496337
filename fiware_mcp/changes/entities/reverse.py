"""The steps that take journalled ones back. They work on full IRIs, an attribute instance at a time."""

from collections.abc import Sequence

from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.broker.link import contexts
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.writes.sending import rules_of
from fiware_mcp.changes.entities import steps as make
from fiware_mcp.changes.entities.reading import Reader, Stored
from fiware_mcp.changes.entities.verify import locate, mismatches, settle
from fiware_mcp.changes.plan import Step, changed_meanwhile
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.ngsi.writing.differences import datasets, differences, equivalent, same, with_instance
from fiware_mcp.ngsi.writing.terms import Terms
from fiware_mcp.results import Failure, shorten

_NO_CONTEXT = make.Naming(Terms())


async def reverse(broker: Broker, steps: Sequence[Step]) -> list[Step]:
    rules, reader = await rules_of(broker), Reader(broker, None)
    unclear = await _settle_unknown(broker, [step for step in steps if not step.notes.get("settled")])
    found = await reader.read(step.id for step in steps)
    reversed_steps = []
    for step in steps:
        try:
            if step.id in unclear:
                raise _written_since(unclear[step.id])
            back = await _back(rules, reader, step, found[step.id])
            back.notes["types"] = step.notes["types"]
        except Failure as failure:
            back = make.refused(step.id, failure)
        reversed_steps.append(back)
    return reversed_steps


async def _back(rules: WriteRules, reader: Reader, step: Step, stored: Stored | None) -> Step:
    now = stored.expanded if stored else None
    changes = list(differences(step.before, step.after))
    unchanged = Step(step.id, {}, {}, outcome="unchanged")
    if (step.before is None) == (step.after is None) and not changes:
        return unchanged
    if stored is None:
        if step.before is not None and step.after is not None:
            raise changed_meanwhile("The entity has been deleted since.")
        return unchanged if step.before is None else make.creation(rules, step.before, _NO_CONTEXT)
    known = step.after or step.before or {}
    if set(types_of(known)) != set(types_of(stored.expanded)):
        raise _written_since(["type"])
    if step.before is None or step.after is None:
        # Deleting a created entity would take along whatever others have added to it.
        if since := [each.name for each in differences(known, now)]:
            raise _written_since(since)
        return unchanged if step.after is None else make.deletion(stored, None)
    wanted, since = stored.expanded, []
    for change in changes:
        current = datasets(now, change.name).get(change.dataset)
        if not (same(current, change.new, change.name) or same(current, change.old, change.name)):
            since.append(change.name)
        wanted = with_instance(wanted, change.name, change.dataset, change.old)
    if since:
        raise _written_since(since)
    return await make.edit(rules, reader, stored, wanted, _NO_CONTEXT, {}, undoing=True)


async def _settle_unknown(broker: Broker, steps: Sequence[Step]) -> dict[str, list[str]]:
    """Find out what became of steps that were never read back. Returns what is neither as before nor as wanted."""
    unclear = {}
    for url in dict.fromkeys(step.notes.get("context") for step in steps):
        if url:
            contexts.check_url(url, broker.settings)
        reader, own = Reader(broker, url), [step for step in steps if step.notes.get("context") == url]
        found = await reader.read(step.id for step in own)
        for step in own:
            stored = found[step.id]
            if stored and (names := await _foreign(reader, step, stored)):
                unclear[step.id] = names
            else:
                await settle(reader, step, stored)
    return unclear


async def _foreign(reader: Reader, step: Step, stored: Stored) -> list[str]:
    terms = make.terms_of(step)
    if step.after is None:
        return []
    if step.before is None:
        return await mismatches(reader, stored, step.after, terms)
    found = []
    for change in differences(step.before, step.after):
        current = datasets(stored.named, await locate(reader, stored, change.name, terms) or "").get(change.dataset)
        if not any(equivalent(each, current, terms.iris, change.name) for each in (change.old, change.new)):
            found.append(change.name)
    return found


def _written_since(names: Sequence[str]) -> Failure:
    return changed_meanwhile(f"Written since the change: {shorten(', '.join(dict.fromkeys(names)), 300)}.")
