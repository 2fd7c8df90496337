"""Series of past readings as a subject of changes.

A step holds some readings of one attribute, as a temporal entity. An entity or attribute that does not exist yet is
created with its newest reading, because selections go by the current state; those steps are ordinary ones of
`entities`. A current value that exists is never touched.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import anyio

from fiware_mcp.broker import concurrently
from fiware_mcp.broker.http import contexts
from fiware_mcp.broker.http.replies import Unanswered
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.temporal import backfill
from fiware_mcp.broker.writes.sending import stops_sending
from fiware_mcp.ngsi.attributes import attributes, content
from fiware_mcp.results import Failure, Json, shorten
from fiware_mcp.writing.entities import ENTITIES
from fiware_mcp.writing.plan import Step, Subject, digest

# Scorpio records a write to the current state in its history some seconds later.
LAG_SECONDS = 15.0
_POLL_SECONDS = 0.5


def step_of(temporal: Json, context_url: str | None, label: str, *, is_current: bool = False) -> Step:
    """Return the step that adds the readings of a temporal entity to history.

    `is_current` is for a reading that an earlier step writes to the current state, so that it is recorded anyway.
    """
    notes = {"readings": True, "context": context_url, "current": is_current}
    return Step(temporal["id"], None, temporal, label, notes=notes)


def readings_in(step: Step) -> list[Json]:
    """Return the readings that a step adds or removes, or none for a step that writes the current state."""
    return _series(step)[1] if "readings" in step.notes else []


def _series(step: Step) -> tuple[str, list[Json]]:
    return next(attributes(step.after or step.before or {}))


def _split(steps: Sequence[Step]) -> tuple[list[Step], list[Step]]:
    """Return the steps for the current state, and those for history."""
    current = [step for step in steps if "readings" not in step.notes]
    return current, [step for step in steps if "readings" in step.notes]


def describe(step: Step) -> Json:
    """Return what a preview shows of a step: for readings, their attribute, count, first, last and a digest."""
    if "readings" not in step.notes:
        return ENTITIES.describe(step)
    name, readings = _series(step)
    first, last = ([each["observedAt"], content(each)] for each in (readings[0], readings[-1]))
    unit = {"unit": readings[0]["unitCode"]} if "unitCode" in readings[0] else {}
    shown = {"attribute": name, "readings": len(readings), "first": first, "last": last, **unit}
    # A confirmation has to notice a change in the readings between the first and the last.
    return shown | {"digest": digest(step.after or step.before)[:16]}


def removes(step: Step) -> bool:
    """Return whether a step takes readings out of history, or removes something from the current state."""
    return step.after is None if "readings" in step.notes else ENTITIES.removes(step)


async def authorise(broker: BrokerSession, steps: Sequence[Step]) -> None:
    """Raise a failure unless the caller may write all that these steps touch."""
    current, past = _split(steps)
    await ENTITIES.authorise(broker, current)
    await ENTITIES.authorise(broker, [replace(step, after=step.after or step.before) for step in past])
    for step in past:
        await _in_step_context(broker, step).check_write(step.id, step.after or step.before)


async def apply(broker: BrokerSession, steps: Sequence[Step]) -> None:
    """Send the steps and set each one's outcome: removed readings first, then the current state, then new readings."""
    current, past = _split(steps)
    await _apply_readings(broker, [step for step in past if step.after is None])
    if current:
        await ENTITIES.apply(broker, current)
    await _apply_readings(broker, [step for step in past if step.after])


async def _apply_readings(broker: BrokerSession, past: Sequence[Step]) -> None:
    # One entity's steps go in turn, since two requests would both try to begin its history.
    by_entity = [[step for step in past if step.id == each] for each in dict.fromkeys(step.id for step in past)]
    deadline = anyio.current_time() + LAG_SECONDS

    async def in_turn(own: list[Step]) -> None:
        for step in own:
            if any(stops_sending(each.failure) for each in past):
                step.outcome = "not_sent"
            else:
                await _send_and_verify(_in_step_context(broker, step), step, deadline)

    await concurrently.each(in_turn, by_entity)


def _in_step_context(broker: BrokerSession, step: Step) -> BrokerSession:
    if url := step.notes["context"]:
        contexts.check_url(url, broker.settings)
    return broker.with_context(url)


async def _send_and_verify(broker: BrokerSession, step: Step, deadline: float) -> None:
    """Send what the history still lacks or still has, and read it back."""
    (name, readings), is_sent, found = _series(step), False, None
    try:
        found = await _compared(broker, step, until=deadline if step.notes["current"] else 0)
        if step.after is None:
            for _, stored in found.stored:
                await backfill.remove(broker, step.id, name, stored.instance_id or "")
                is_sent = True
        elif found.absent:
            await backfill.add(broker, step.after | {name: found.absent})
            is_sent = True
        if is_sent:
            found = await _compared(broker, step, until=deadline if step.after else 0)
    except Failure as failure:
        in_doubt = is_sent or isinstance(failure, Unanswered) or (failure.result.status or 0) >= 500
        step.fail(failure, "unknown" if in_doubt or (found and await _may_have_landed(broker, step)) else "failed")
        return
    if wrong := len(readings) - len(found.stored) if step.after else len(found.stored):
        done = "do not read back as they were sent" if step.after else "are still there"
        message = f"The broker answered well, but {wrong:,} of {len(readings):,} readings of {shorten(name)} {done}."
        step.fail(Failure("not_applied", message), "not_applied")
    else:
        step.outcome = "applied"


async def _may_have_landed(broker: BrokerSession, step: Step) -> bool:
    """Return False only if none of a refused step shows, because an undo passes over a step that has `failed`."""
    try:
        found = await _compared(broker, step)
    except Failure:
        return True
    return bool(found.stored if step.after else found.absent)


async def _compared(broker: BrokerSession, step: Step, until: float = 0) -> backfill.Comparison:
    """Compare a step's readings with the history, and ask again until that time while some are absent."""
    while True:
        found = await backfill.compare(broker, step.id, *_series(step))
        if not found.absent or anyio.current_time() >= until:
            return found
        await anyio.sleep(_POLL_SECONDS)


async def reverse(broker: BrokerSession, steps: Sequence[Step]) -> list[Step]:
    """Return a step that undoes each of these, or raise a failure if the broker cannot delete single readings."""
    current, past = _split(steps)
    if any(step.after for step in past) and not await backfill.can_remove(broker):
        raise _irreversible("it does not delete single readings")
    back = iter(await ENTITIES.reverse(broker, current) if current else ())
    taken_out = iter(await concurrently.each(partial(_reversed, broker), past))
    return [next(taken_out if "readings" in step.notes else back) for step in steps]


async def _reversed(broker: BrokerSession, step: Step) -> Step:
    """Return the step that undoes this one. Only readings that still have the value that was added are taken out."""
    name, notes = _series(step)[0], step.notes | {"current": False}
    found = await _compared(_in_step_context(broker, step), step)
    if step.outcome != "failed" and step.after and found.stored:
        if not all(stored.instance_id for _, stored in found.stored):
            raise _irreversible("its readings have no instanceId")
        return Step(step.id, step.after | {name: [reading for reading, _ in found.stored]}, None, notes=notes)
    if step.outcome != "failed" and step.before and found.absent:
        return Step(step.id, None, step.before | {name: found.absent}, notes=notes)
    return Step(step.id, {}, {}, outcome="unchanged")


def _irreversible(reason: str) -> Failure:
    return Failure("conflict", f"This broker cannot take past readings back, because {reason}.", "unsupported")


# Stellio deletes no reading of an entity that is gone, so an undo takes the last step back first.
SERIES = Subject("series", describe, removes, authorise, apply, reverse, undoes_backwards=True)
