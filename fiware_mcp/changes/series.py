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
from fiware_mcp.broker.history import backfill
from fiware_mcp.broker.link import contexts
from fiware_mcp.broker.link.replies import Unanswered
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.writes.sending import halts
from fiware_mcp.changes import entities
from fiware_mcp.changes.plan import Step, digest
from fiware_mcp.ngsi.attributes import attributes, content
from fiware_mcp.results import Failure, Json, shorten

# Stellio deletes no reading of an entity that is gone, so an undo takes the last step back first.
UNDOES_BACKWARDS = True
# Scorpio records a write to the current state in its history some seconds later.
LAG_SECONDS = 15.0
_POLL_SECONDS = 0.5


def step_of(temporal: Json, context_url: str | None, label: str, *, is_current: bool = False) -> Step:
    """`is_current` is for a reading that an earlier step writes to the current state, so that it is recorded anyway."""
    notes = {"readings": True, "context": context_url, "current": is_current}
    return Step(temporal["id"], None, temporal, label, notes=notes)


def readings_in(step: Step) -> list[Json]:
    """Empty for a step that writes the current state."""
    return _series(step)[1] if "readings" in step.notes else []


def _series(step: Step) -> tuple[str, list[Json]]:
    return next(attributes(step.after or step.before or {}))


def _split(steps: Sequence[Step]) -> tuple[list[Step], list[Step]]:
    """The steps for the current state, and those for history."""
    current = [step for step in steps if "readings" not in step.notes]
    return current, [step for step in steps if "readings" in step.notes]


def describe(step: Step) -> Json:
    if "readings" not in step.notes:
        return entities.describe(step)
    name, readings = _series(step)
    first, last = ([each["observedAt"], content(each)] for each in (readings[0], readings[-1]))
    unit = {"unit": readings[0]["unitCode"]} if "unitCode" in readings[0] else {}
    shown = {"attribute": name, "readings": len(readings), "first": first, "last": last, **unit}
    # A confirmation has to notice a change in the readings between the first and the last.
    return shown | {"digest": digest(step.after or step.before)[:16]}


def removes(step: Step) -> bool:
    return step.after is None if "readings" in step.notes else entities.removes(step)


async def authorise(broker: Broker, steps: Sequence[Step]) -> None:
    current, past = _split(steps)
    await entities.authorise(broker, current)
    await entities.authorise(broker, [replace(step, after=step.after or step.before) for step in past])
    for step in past:
        await _worded(broker, step).check_write(step.id, step.after or step.before)


async def apply(broker: Broker, steps: Sequence[Step]) -> None:
    current, past = _split(steps)
    await _apply_readings(broker, [step for step in past if step.after is None])
    if current:
        await entities.apply(broker, current)
    await _apply_readings(broker, [step for step in past if step.after])


async def _apply_readings(broker: Broker, past: Sequence[Step]) -> None:
    # One entity's steps go in turn, since two requests would both try to begin its history.
    by_entity = [[step for step in past if step.id == each] for each in dict.fromkeys(step.id for step in past)]
    deadline = anyio.current_time() + LAG_SECONDS

    async def in_turn(own: list[Step]) -> None:
        for step in own:
            if any(halts(each.failure) for each in past):
                step.outcome = "not_sent"
            else:
                await _settle(_worded(broker, step), step, deadline)

    await concurrently.each(in_turn, by_entity)


def _worded(broker: Broker, step: Step) -> Broker:
    if url := step.notes["context"]:
        contexts.check_url(url, broker.settings)
    return broker.with_context(url)


async def _settle(broker: Broker, step: Step, deadline: float) -> None:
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


async def _may_have_landed(broker: Broker, step: Step) -> bool:
    """False only if none of a refused step shows, because an undo passes over a step that has `failed`."""
    try:
        found = await _compared(broker, step)
    except Failure:
        return True
    return bool(found.stored if step.after else found.absent)


async def _compared(broker: Broker, step: Step, until: float = 0) -> backfill.Comparison:
    """While readings are absent, it asks again until that time."""
    while True:
        found = await backfill.compare(broker, step.id, *_series(step))
        if not found.absent or anyio.current_time() >= until:
            return found
        await anyio.sleep(_POLL_SECONDS)


async def reverse(broker: Broker, steps: Sequence[Step]) -> list[Step]:
    current, past = _split(steps)
    if any(step.after for step in past) and not await backfill.can_remove(broker):
        raise _irreversible("it does not delete single readings")
    back = iter(await entities.reverse(broker, current) if current else ())
    taken_out = iter(await concurrently.each(partial(_reversed, broker), past))
    return [next(taken_out if "readings" in step.notes else back) for step in steps]


async def _reversed(broker: Broker, step: Step) -> Step:
    """Only readings that still have the value that was added are taken out."""
    name, notes = _series(step)[0], step.notes | {"current": False}
    found = await _compared(_worded(broker, step), step)
    if step.outcome != "failed" and step.after and found.stored:
        if not all(stored.instance_id for _, stored in found.stored):
            raise _irreversible("its readings have no instanceId")
        return Step(step.id, step.after | {name: [reading for reading, _ in found.stored]}, None, notes=notes)
    if step.outcome != "failed" and step.before and found.absent:
        return Step(step.id, None, step.before | {name: found.absent}, notes=notes)
    return Step(step.id, {}, {}, outcome="unchanged")


def _irreversible(reason: str) -> Failure:
    return Failure("conflict", f"This broker cannot take past readings back, because {reason}.", "unsupported")
