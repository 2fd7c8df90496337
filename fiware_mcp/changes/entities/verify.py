"""Sending steps and reading them back: a write has succeeded only when the broker shows it."""

from collections.abc import Sequence
from http import HTTPStatus

from fiware_mcp import access
from fiware_mcp.broker.link.replies import Unanswered
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.writes import sending
from fiware_mcp.broker.writes.accepted import leaves
from fiware_mcp.changes.entities import warnings
from fiware_mcp.changes.entities.comparing import Findings, findings, touched
from fiware_mcp.changes.entities.reading import Reader, Stored
from fiware_mcp.changes.entities.settling import settled
from fiware_mcp.changes.plan import Step
from fiware_mcp.ngsi.names import is_absolute, same_name
from fiware_mcp.ngsi.writing.differences import all_instances, datasets, differences, names, same
from fiware_mcp.results import Failure, Hint, Json, compact, shorten

# With these a gateway has given up waiting, and the broker behind it may still act.
_GATEWAY_ERRORS = (HTTPStatus.BAD_GATEWAY, HTTPStatus.GATEWAY_TIMEOUT)
# After these, what is stored is someone else's doing, such as the entity that made a creation a duplicate.
_LOST_RACES = (HTTPStatus.NOT_FOUND, HTTPStatus.CONFLICT)


async def apply(broker: Broker, steps: Sequence[Step]) -> None:
    await sending.send(broker, [step.work for step in steps])
    by_context: dict[str | None, list[Step]] = {}
    for step in filter(_needs_reading, steps):
        by_context.setdefault(step.notes.get("context"), []).append(step)
    for url, own in by_context.items():
        reader = Reader(broker, url)
        try:
            found = await reader.read((step.id for step in own), instances=any(map(_has_datasets, own)))
            for step in own:
                if failure := found.unreadable.get(step.id):
                    _unread(step, failure)
                else:
                    await _verify(broker, reader, step, found.get(step.id))
        except Failure as failure:
            for step in own:
                if step.outcome == "unknown":
                    _unread(step, failure)


def _needs_reading(step: Step) -> bool:
    """Settle the steps that no reading could settle."""
    job: sending.Job = step.work
    status = job.failure and job.failure.result.status
    if not job.sent:
        step.outcome = "not_sent"
    elif job.failure and (isinstance(job.failure, Unanswered) or status in _GATEWAY_ERRORS):
        step.fail(_in_doubt(job.failure), "unknown")
    elif job.failure and _was_refused(job) and (status in _LOST_RACES or sending.halts(job.failure)):
        step.fail(job.failure)
    else:
        return True
    return False


def _has_datasets(step: Step) -> bool:
    return any("datasetId" in each for state in (step.before, step.after) for each in all_instances(state or {}))


def _was_refused(job: sending.Job) -> bool:
    if job.failure is None or job.reply or job.in_doubt:
        return False
    status = job.failure.result.status or 0
    return status < HTTPStatus.INTERNAL_SERVER_ERROR and status != HTTPStatus.MULTI_STATUS


def _unread(step: Step, failure: Failure) -> None:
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


async def _verify(broker: Broker, reader: Reader, step: Step, stored: Stored | None) -> None:
    job: sending.Job = step.work
    found, lost = await findings(reader, step, stored), _lost(step, stored)
    done = await settled(reader, step, stored, lost)
    # Orion-LD's default mode can refuse an update, and yet lose the attribute.
    vanished = step.action == "update" and any(each.new is None for each in differences(done.before, done.after))
    if job.failure and found.wrong and _was_refused(job) and not vanished:
        step.fail(job.failure)
        return
    if not lost and (others := _also_changed(step, stored)):
        message = f"{shorten(step.id, 200)} also differs in {shorten(', '.join(others), 200)}, which was not written."
        warnings.add(broker, Hint("also_changed", f"{message} Someone else may have changed it at the same time."))
    wrong = found.wrong + [{"attribute": name, "sent": "(not named in the write)", "stored": None} for name in lost]
    step.reply = job.reply.result(None) if job.reply else None
    untouched = same(done.before, done.after)
    if job.failure and (wrong or untouched or job.failure.kind == "partial_update"):
        step.fail(job.failure, "failed" if untouched else "not_applied")
    elif wrong:
        step.fail(_not_applied(broker, step, stored, wrong), "not_applied")
    else:
        step.outcome, step.before, step.after, step.notes = "applied", done.before, done.after, done.notes
        _note_surprises(broker, step, found)
        return
    step.notes["seen"] = {"before": done.before, "after": done.after}


def _not_applied(broker: Broker, step: Step, stored: Stored | None, wrong: list[Json]) -> Failure:
    reply = step.work.reply
    message = f"The broker answered {reply.status}, but does not hold what was written"
    if not access.current_caller().may(access.READ, broker.connection.name):
        return Failure("not_applied", f"{message}.", status=reply.status, headers=reply.headers)
    message += f": {_told(wrong)}."
    if stored is None and step.action == "create" and not is_absolute(step.id):
        message += " It may have read the id's start as a prefix, and stored another id. One with urn: is safe."
    return Failure("not_applied", message, status=reply.status, headers=reply.headers, data={"differences": wrong[:10]})


def _note_surprises(broker: Broker, step: Step, found: Findings) -> None:
    entity = shorten(step.id, 200)
    if failure := step.work.failure:
        warnings.add(broker, Hint("applied_despite_error", f"{failure.message} Yet the write reads back in full."))
    if found.reshaped:
        warnings.add(broker, Hint("value_reshaped", f"{entity} reads back in another shape: {_told(found.reshaped)}."))
    if found.rounded:
        message = f"{entity} reads back with the broker's own precision: {_told(found.rounded)}."
        warnings.add(broker, Hint("value_rounded", message))
    if any(_numbers(entry["sent"]) - _numbers(entry["stored"]) for entry in found.rounded):
        warnings.note_rounding(broker)


def _numbers(instance: Json) -> set[float]:
    return {leaf for leaf in leaves(instance) if isinstance(leaf, int | float)}


def _told(entries: list[Json]) -> str:
    def one(entry: Json) -> str:
        now = "is missing" if entry["stored"] is None else f"is {shorten(compact(entry['stored']), 160)}"
        return f"{shorten(entry['attribute'])} {now}"

    return "; ".join(map(one, entries[:3])) + (f"; and {len(entries) - 3} more" if len(entries) > 3 else "")


def _lost(step: Step, stored: Stored | None) -> list[str]:
    """Attributes that the step did not touch and that lack an instance now. Their values are others' to change."""
    if step.action != "update" or stored is None:
        return []
    prior, own = step.notes.get("expanded", step.before), step.notes["iris"].values()
    others = (name for name in names(prior) if name not in own)
    return [name for name in others if datasets(prior, name).keys() - datasets(stored.expanded, name).keys()]


def _also_changed(step: Step, stored: Stored | None) -> list[str]:
    if step.action != "update" or stored is None:
        return []
    own = touched(step)
    changed = dict.fromkeys(each.name for each in differences(step.before, stored.named))
    return [name for name in changed if not any(same_name(each, name, {}) for each in own)]
