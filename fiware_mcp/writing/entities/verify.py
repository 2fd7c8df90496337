"""Sending steps and reading them back: a write has succeeded only when the broker shows it."""

from collections.abc import Sequence
from http import HTTPStatus

import anyio

from fiware_mcp import access
from fiware_mcp.broker.http.replies import Unanswered
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.writes import sending
from fiware_mcp.broker.writes.accepted import leaves
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.ngsi.names import is_absolute, same_name
from fiware_mcp.ngsi.writing.differences import all_instances, datasets, differences, names, same
from fiware_mcp.results import Failure, Hint, Json, compact, shorten
from fiware_mcp.writing.entities import reading, renaming, warnings
from fiware_mcp.writing.entities.comparing import ReadBackFindings, findings, touched_names
from fiware_mcp.writing.entities.reading import EntityReader, StoredEntity
from fiware_mcp.writing.entities.settling import settled
from fiware_mcp.writing.plan import Step

# With these a gateway has given up waiting, and the broker behind it may still act.
_GATEWAY_ERRORS = (HTTPStatus.BAD_GATEWAY, HTTPStatus.GATEWAY_TIMEOUT)
# After these, what is stored is someone else's doing, such as the entity that made a creation a duplicate.
_LOST_RACES = (HTTPStatus.NOT_FOUND, HTTPStatus.CONFLICT)


async def apply(broker: BrokerSession, steps: Sequence[Step]) -> None:
    """Send the steps' writes, read the entities back, and set each step's outcome by what the broker then holds.

    A write is sent once more, by itself, if the read shows that others have cost it its effect: an entity that failed
    their shared batch, or a write to another attribute for which the broker stored the whole entity again.
    """
    await renaming.send(broker, steps)
    await _read_back(broker, steps)
    if suspects := [step for step in steps if step.work.is_worth_resending]:
        for step in suspects:
            step.outcome, step.failure = "unknown", None
            del step.notes["seen"]
        await renaming.send(broker, suspects, batched=False)
        await _read_back(broker, suspects)
    for step in steps:
        if step.outcome == "applied" and step.work.failure and not suspects:
            message = f"{step.work.failure.message} Yet {shorten(step.id, 200)} reads back as it was written."
            warnings.add(broker, Hint("applied_despite_error", message))


async def _read_back(broker: BrokerSession, steps: Sequence[Step]) -> None:
    """Set the steps' outcomes. A write that was accepted and does not show is read again, since a replica may lag."""
    await _outwait_batches(broker, steps)
    by_context: dict[str | None, list[Step]] = {}
    for step in filter(_needs_reading, steps):
        by_context.setdefault(step.notes.get("context"), []).append(step)
    for url, waiting in by_context.items():
        reader = EntityReader(broker, url)
        try:
            for pause in reading.PAUSES:
                if not (waiting := await _verify_shown(broker, reader, waiting, may_lag=True)):
                    break
                await anyio.sleep(pause)
            else:
                await _verify_shown(broker, reader, waiting, may_lag=False)
        except Failure as failure:
            for step in waiting:
                if step.outcome == "unknown":
                    _mark_unread(step, failure)


async def _outwait_batches(broker: BrokerSession, steps: Sequence[Step]) -> None:
    """Pause where another program's batch may still put back an entity as it was before our update.

    A read during that batch would show a write that is about to be lost. The pause is longer once others have shown up.
    """
    if (await rules_of(broker)).batch_set_rewrites and any(step.action == "update" for step in steps):
        is_busy = any(hint.kind == "also_changed" for hint in broker.hints)
        await anyio.sleep(reading.PAUSES[1 if is_busy else 0])


async def _verify_shown(
    broker: BrokerSession, reader: EntityReader, steps: Sequence[Step], *, may_lag: bool
) -> list[Step]:
    """Read the steps' entities once and set their outcomes, but return those that are worth another read."""
    read, lagging = await reader.read((step.id for step in steps), instances=any(map(_has_datasets, steps))), []
    for step in steps:
        if failure := read.unreadable.get(step.id):
            _mark_unread(step, failure)
            continue
        stored = renaming.as_left(broker, step, read.get(step.id))
        found = await findings(reader, step, stored)
        if may_lag and found.wrong and not step.work.failure:
            lagging.append(step)
        else:
            await _verify(broker, reader, step, stored, found)
    return lagging


def _needs_reading(step: Step) -> bool:
    """Return whether reading back can settle the step. If it cannot, set the step's outcome here."""
    job: sending.WriteJob = step.work
    status = job.failure and job.failure.result.status
    if not job.sent:
        step.outcome = "not_sent"
    elif job.failure and (isinstance(job.failure, Unanswered) or status in _GATEWAY_ERRORS):
        step.fail(_in_doubt(job.failure), "unknown")
    elif job.failure and _was_refused(job) and (status in _LOST_RACES or sending.stops_sending(job.failure)):
        step.fail(job.failure)
    else:
        return True
    return False


def _has_datasets(step: Step) -> bool:
    return any("datasetId" in each for state in (step.before, step.after) for each in all_instances(state or {}))


def _was_refused(job: sending.WriteJob) -> bool:
    if job.failure is None or job.reply or job.in_doubt:
        return False
    status = job.failure.result.status or 0
    return status < HTTPStatus.INTERNAL_SERVER_ERROR and status != HTTPStatus.MULTI_STATUS


def _mark_unread(step: Step, failure: Failure) -> None:
    if _was_refused(step.work):
        step.fail(step.work.failure)
        return
    message = f"The write was sent and may have been applied, but could not be read back. {failure.message}"
    step.failure = step.work.failure or Unanswered(failure.kind, message, failure.cause)


def _in_doubt(failure: Failure) -> Failure:
    if "may have been applied" in failure.message:
        return failure
    message, reply = f"{failure.message} The write was sent, and may have been applied.", failure.result
    return Unanswered(failure.kind, message, failure.cause, status=reply.status, headers=reply.headers, data=reply.data)


async def _verify(
    broker: BrokerSession, reader: EntityReader, step: Step, stored: StoredEntity | None, found: ReadBackFindings
) -> None:
    job: sending.WriteJob = step.work
    lost = _lost_attributes(step, stored)
    done = await settled(reader, step, stored, lost)
    # Orion-LD's default mode can refuse an update, and yet lose the attribute.
    vanished = step.action == "update" and any(each.new is None for each in differences(done.before, done.after))
    untouched = same(done.before, done.after)
    if job.failure and found.wrong and _was_refused(job) and not vanished and not (untouched and job.had_company):
        step.fail(job.failure)
        return
    if not lost and (others := _also_changed(step, stored)):
        message = f"{shorten(step.id, 200)} also differs in {shorten(', '.join(others), 200)}, which was not written."
        warnings.add(broker, Hint("also_changed", f"{message} Someone else may have changed it at the same time."))
    wrong = found.wrong + [{"attribute": name, "sent": "(not named in the write)", "stored": None} for name in lost]
    step.reply = job.reply.result(None) if job.reply else None
    if job.failure and (wrong or untouched or job.failure.kind == "partial_update"):
        step.fail(job.failure, "failed" if untouched else "not_applied")
    elif wrong:
        step.fail(_not_applied(broker, step, stored, wrong), "not_applied")
    else:
        step.outcome, step.before, step.after, step.notes = "applied", done.before, done.after, done.notes
        _note_surprises(broker, step, found)
        return
    if step.outcome == "failed":
        job.is_worth_resending = job.had_company and not sending.stops_sending(step.failure)
    elif not (job.failure or lost or step.forwarded) and _also_changed(step, stored):
        job.is_worth_resending = all(_is_as_before(step, entry) for entry in found.wrong)
    step.notes["seen"] = {"before": done.before, "after": done.after}


def _is_as_before(step: Step, wrong: Json) -> bool:
    prior = datasets(step.before, wrong["attribute"])
    return any(same(each, wrong["stored"]) for each in prior.values() or [None])


def _not_applied(broker: BrokerSession, step: Step, stored: StoredEntity | None, wrong: list[Json]) -> Failure:
    reply = step.work.reply
    message = f"The broker answered {reply.status}, but does not hold what was written"
    if not access.current_caller().may(access.READ, broker.connection.name):
        return Failure("not_applied", f"{message}.", status=reply.status, headers=reply.headers)
    message += f": {_summary(wrong)}."
    if stored is None and step.action == "create" and not is_absolute(step.id):
        message += " It may have read the id's start as a prefix, and stored another id. One with urn: is safe."
    return Failure("not_applied", message, status=reply.status, headers=reply.headers, data={"differences": wrong[:10]})


def _note_surprises(broker: BrokerSession, step: Step, found: ReadBackFindings) -> None:
    entity = shorten(step.id, 200)
    if found.reshaped:
        message = f"{entity} reads back in another shape: {_summary(found.reshaped)}."
        warnings.add(broker, Hint("value_reshaped", message))
    if found.rounded:
        message = f"{entity} reads back with the broker's own precision: {_summary(found.rounded)}."
        warnings.add(broker, Hint("value_rounded", message))
    if any(_numbers(entry["sent"]) - _numbers(entry["stored"]) for entry in found.rounded):
        broker.connection.rounds_numbers = True


def _numbers(instance: Json) -> set[float]:
    return {leaf for leaf in leaves(instance) if isinstance(leaf, int | float)}


def _summary(entries: list[Json]) -> str:
    def one(entry: Json) -> str:
        now = "is missing" if entry["stored"] is None else f"is {shorten(compact(entry['stored']), 160)}"
        return f"{shorten(entry['attribute'])} {now}"

    return "; ".join(map(one, entries[:3])) + (f"; and {len(entries) - 3} more" if len(entries) > 3 else "")


def _lost_attributes(step: Step, stored: StoredEntity | None) -> list[str]:
    """Return the untouched attributes that lack an instance now. Their values are others' to change."""
    if step.action != "update" or stored is None:
        return []
    prior, own = step.notes.get("expanded", step.before), step.notes["iris"].values()
    others = (name for name in names(prior) if name not in own)
    return [name for name in others if datasets(prior, name).keys() - datasets(stored.expanded, name).keys()]


def _also_changed(step: Step, stored: StoredEntity | None) -> list[str]:
    if step.action != "update" or stored is None:
        return []
    own = touched_names(step)
    changed = dict.fromkeys(each.name for each in differences(step.before, stored.named))
    return [name for name in changed if not any(same_name(each, name, {}) for each in own)]
