"""What a step did in fact, under full IRIs. That is what the journal keeps of it, and what an undo takes back.

A step that has not read back as it was wanted stays in the journal as it was planned, because it may still land.
Its `notes["seen"]` then hold what it had done by the time of the read-back.
"""

from collections.abc import Sequence

from fiware_mcp.broker.writes import routes
from fiware_mcp.ngsi.writing.differences import datasets, differences, equivalent, same, with_instance
from fiware_mcp.results import Failure, shorten
from fiware_mcp.writing.entities.comparing import locate, mismatches
from fiware_mcp.writing.entities.reading import EntityReader, StoredEntity
from fiware_mcp.writing.entities.steps import known_types, terms_of
from fiware_mcp.writing.plan import Step, changed_meanwhile


async def settled(reader: EntityReader, step: Step, stored: StoredEntity | None, lost: Sequence[str] = ()) -> Step:
    """Return the step reduced to what it touched, under full IRIs, with the stored state as its `after`."""
    types = known_types(stored, reader.context_url) if stored and step.before is None else step.notes.get("types")
    prior = step.notes.get("expanded", step.before)
    if step.action == "create":
        before, after = None, stored.expanded if stored else None
    elif step.action == "delete":
        before, after = prior, prior if stored else None
    elif stored is None:
        before = after = prior
    else:
        before = after = {"id": step.id, "type": stored.expanded["type"]}
        for iri, dataset in await _instances_written(reader, step, stored, lost):
            before = with_instance(before, iri, dataset, datasets(prior, iri).get(dataset))
            after = with_instance(after, iri, dataset, datasets(stored.expanded, iri).get(dataset))
    wording = {"wording": step.notes["wording"]} if "wording" in step.notes else {}
    return Step(step.id, before, after, notes={"types": types, "settled": True, **wording})


async def settled_now(reader: EntityReader, step: Step, stored: StoredEntity | None) -> Step:
    """Return what a journalled step that never read back as wanted has done, judging by the stored state now.

    Raises:
        Failure: if that is neither as before, nor as wanted, nor as it was read back.
    """
    seen = step.notes.get("seen", {})
    if step.after is None:
        return step
    if step.before is None:
        as_seen = stored and seen.get("after") and not any(differences(seen["after"], stored.expanded))
        if stored and not as_seen and (others := await mismatches(reader, stored, step.after, terms_of(step))):
            raise written_since(others)
        return await settled(reader, step, stored)
    if stored is None:
        raise changed_meanwhile("The entity has been deleted since.")
    if others := await _written_by_others(reader, step, stored):
        raise written_since(others)
    done = await settled(reader, step, stored)
    for damage in differences(seen.get("before"), seen.get("after")):
        if damage.dataset not in datasets(done.before, damage.name) | datasets(done.after, damage.name):
            done.before = with_instance(done.before or {}, damage.name, damage.dataset, damage.old)
            done.after = with_instance(done.after or {}, damage.name, damage.dataset, damage.new)
    return done


def written_since(names: Sequence[str]) -> Failure:
    """Return the failure that says that these attributes were written after the change that is to be undone."""
    return changed_meanwhile(f"Written since the change: {shorten(', '.join(dict.fromkeys(names)), 300)}.")


async def _written_by_others(reader: EntityReader, step: Step, stored: StoredEntity) -> list[str]:
    terms, seen, found = terms_of(step), step.notes.get("seen"), []
    for change in differences(step.before, step.after):
        key = await locate(reader, stored, change.name, terms)
        current = datasets(stored.named, key or "").get(change.dataset)
        if any(equivalent(each, current, terms.iris, change.name, rounded=True) for each in (change.old, change.new)):
            continue
        iri = step.notes["iris"].get(change.name) or await reader.iri(stored, key or change.name, change.name)
        now = datasets(stored.expanded, iri).get(change.dataset)
        if not (seen and same(now, datasets(seen["after"], iri).get(change.dataset), iri)):
            found.append(change.name)
    return found


async def _instances_written(
    reader: EntityReader, step: Step, stored: StoredEntity, lost: Sequence[str]
) -> list[tuple[str, str | None]]:
    prior, iris, terms = step.notes.get("expanded", step.before), dict(step.notes["iris"]), terms_of(step)
    found = []
    for change in differences(step.before, step.after):
        if change.name not in iris and (key := await locate(reader, stored, change.name, terms)):
            iris[change.name] = await reader.iri(stored, key, change.name)
        if change.name in iris:
            found.append((iris[change.name], change.dataset))
    for iri in iris.values():  # A removal in two requests may have been cut off between them.
        was, now = datasets(prior, iri), datasets(stored.expanded, iri)
        if was and None not in was and same(now, {None: routes.stand_in(was)}):
            found.append((iri, None))
    if step.work:  # Read straight after the write, so an instance that has vanished is its doing.
        for iri in [*iris.values(), *lost]:
            found += [(iri, each) for each in datasets(prior, iri) if each not in datasets(stored.expanded, iri)]
    return found
