"""Moving an attribute to another name while sensors go on writing it.

NGSI-LD has no such operation. The new name is written first. The old one is removed only after a last read has shown
that the new one holds all that it does, so a reading can be lost only between that read and the removal.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import anyio

from fiware_mcp.broker import concurrently, entities
from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.writes import routes, sending
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.ngsi.names import bare_name, is_absolute
from fiware_mcp.ngsi.writing.differences import datasets, differences, equivalent, same, without_system_members
from fiware_mcp.ngsi.writing.normalize import normalize_attributes
from fiware_mcp.ngsi.writing.terms import Terms
from fiware_mcp.results import Failure, Hint, Json, invalid, shorten
from fiware_mcp.writing.entities import reading, steps, warnings
from fiware_mcp.writing.entities.planner import WriteTarget
from fiware_mcp.writing.entities.reading import EntityReader, StoredEntity
from fiware_mcp.writing.plan import Step

# The member of a step's notes that has the names: `old` and `new` as its states have them, and as they are `spelled`.
_NOTE = "renames"
_CATCH_UPS = 5
# More would queue behind each other, which lengthens the time between a last read and its removal.
_IN_FLIGHT = 2


async def rename(target: WriteTarget, old: str, new: str) -> Step:
    """Return the step that moves every instance of `old` to `new`, or an unchanged one if the entity lacks `old`."""
    stored, reader = target.existing, target.reader
    if is_absolute(new):  # Without a context, a name that was stored under the wrong one cannot be mistaken.
        key, spelled = await _key_without_context(target, old, bare_name(new)), new
        stored, reader, new = StoredEntity(stored.expanded, stored.expanded), reader.without_context(), bare_name(new)
        spelling = {new: new if target.rules.iris_need_terms else spelled}
    else:
        key, given = await reader.key(stored, old), new
        new = await reader.key(stored, given) or given
        spelling = {key or old: old, new: given}
        if key == new:
            raise invalid(f"This context shows both names as {shorten(new)}. Give new as its full IRI.")
    if key is None:
        warnings.about_absent(target.broker, [old])
        return Step(stored.named["id"], stored.named, stored.named, outcome="unchanged")
    normalize_attributes({new: stored.named[key]})
    if new in stored.named and not same(datasets(stored.named, new), datasets(stored.named, key)):
        message = f"The entity has {shorten(new)} too, and a rename never overwrites. Delete one of the two first."
        raise Failure("conflict", message, "already_exists")
    step = await _move(target.rules, reader, stored, {"old": key, "new": new, "spelled": spelling})
    step.notes["types"] = steps.known_types(target.existing, target.reader.context_url)
    step.basis = [key, new]
    return step


async def _key_without_context(target: WriteTarget, old: str, new: str) -> str | None:
    """Return the member of the expanded entity that `old` means under the context, or else without one."""
    stored, meant = target.existing, None
    if key := await target.reader.key(stored, old):
        with suppress(Failure):  # The broker shows a name of the default vocabulary as if it were the context's.
            meant = await target.reader.iri(stored, key, old)
    return next((each for each in (meant, bare_name(old)) if each in stored.expanded and each != new), None)


async def _move(rules: WriteRules, reader: EntityReader, stored: StoredEntity, names: Json) -> Step:
    after = {key: member for key, member in stored.named.items() if key != names["old"]}
    after[names["new"]] = stored.named[names["old"]]
    step = await steps.edit(rules, reader, stored, after, steps.Naming(Terms(reader.context_url)), names["spelled"])
    step.notes[_NOTE] = names
    return step


async def send(broker: BrokerSession, due: Sequence[Step], *, batched: bool = True) -> None:
    """Send the steps' writes as `sending.send` does, but remove a rename's old name only after its last read."""
    whole = {step.id: step.work.writes for step in due if _NOTE in step.notes}
    renames = [step for step in due if step.id in whole]
    for step in renames:
        step.work.writes = [write for write in step.work.writes if _adds(step, write)]
    await sending.send(broker, [step.work for step in due if step.work.writes], batched=batched)
    halted = any(sending.stops_sending(step.work.failure) for step in due)

    async def finish(step: Step) -> None:
        nonlocal halted
        job: sending.WriteJob = step.work
        if not (halted or job.failure):
            try:
                await _remove_old(broker, step, [write for write in whole[step.id] if not _adds(step, write)])
            except Failure as failure:
                job.failure = failure
            halted = halted or sending.stops_sending(job.failure)
        job.writes = whole[step.id]

    await concurrently.each(finish, renames, _IN_FLIGHT)


def _adds(step: Step, write: routes.Write) -> bool:
    names = step.notes[_NOTE]
    return bool({names["new"], names["spelled"][names["new"]]} & {*(write.body or ())})


async def _remove_old(broker: BrokerSession, step: Step, removals: list[routes.Write]) -> None:
    """Remove the old name once the new one holds its newest state. If that never shows, the entity keeps both."""
    job, names, rules = step.work, step.notes[_NOTE], await rules_of(broker)
    reader, pauses, catch_ups = EntityReader(broker, job.context_url), list(reading.PAUSES), 0
    read = partial(entities.get, broker.without_hints().with_context(job.context_url), step.id)
    while not job.failure:
        now = without_system_members((await reading.patiently(read)).data)
        if names["old"] not in now:
            return
        if not same(datasets(now, names["old"]), datasets(step.before, names["old"])):
            if (catch_ups := catch_ups + 1) > _CATCH_UPS:
                message = f"{shorten(names['old'])} is written too often to be moved, so the entity has both names."
                raise Failure("conflict", f"{message} Pause what writes it.", "unsupported")
            job.writes = await _catch_up(rules, reader, step)
            await sending.send_alone(broker, job)
        elif await _has_arrived(reader, now, names):
            job.writes = removals
            await sending.send_alone(broker, job)
            names["removed"] = not job.failure
            return
        elif pauses:
            await anyio.sleep(pauses.pop(0))
        else:
            return


async def _has_arrived(reader: EntityReader, now: Json, names: Json) -> bool:
    key = await reader.key(StoredEntity(now, now), names["new"])
    return key is not None and equivalent(now[names["old"]], now[key], {}, rounded=True)


async def _catch_up(rules: WriteRules, reader: EntityReader, step: Step) -> list[routes.Write]:
    """Make the step one that moves what the old name holds now, and return the writes that this still needs."""
    names, before = step.notes[_NOTE], step.before or {}
    now, old = (await reader.read([step.id])).get(step.id), names["old"]
    if now is None or old not in now.named:
        return []
    iri, prior = step.notes["iris"][old], step.notes.get("expanded", before)
    newest = StoredEntity(before | {old: now.named[old]}, prior | {iri: now.expanded[iri]})
    moved = await _move(rules, reader, newest, names)
    step.before, step.after, step.notes = moved.before, moved.after, moved.notes | {"types": step.notes["types"]}
    key = await reader.key(now, names["new"]) or names["spelled"][names["new"]]
    wanted = now.named | {key: now.named[old]}
    writes = routes.to_change(rules, now.named, wanted, list(differences(now.named, wanted)))
    return [steps.respelled(write, {key: names["spelled"][names["new"]]}) for write in writes]


def as_left(broker: BrokerSession, step: Step, stored: StoredEntity | None) -> StoredEntity | None:
    """Return the entity that was read back, without a reading that has come under the old name since its removal."""
    names = step.notes.get(_NOTE, {})
    if not (stored and names.get("removed")):
        return stored
    old, iri = names["old"], step.notes["iris"][names["old"]]
    if iri not in stored.expanded or same(datasets(stored.named, old), datasets(step.before, old)):
        return stored
    message = f"Something still writes {shorten(old)}, so some entities have it again, beside {shorten(names['new'])}."
    warnings.add(broker, Hint("old_name_written", message))
    return StoredEntity(
        {key: member for key, member in stored.named.items() if key != old},
        {key: member for key, member in stored.expanded.items() if key != iri},
    )
