"""Commands to devices as a subject of changes.

A step's `after` has the command and its value. Its notes have the names of the attributes that report on it, the
`stamp` of the status from just before it was sent, and in the end its `status` and `info`. Its outcome stays
`unknown` unless the device answers.
"""

from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus

from fiware_mcp.broker.http.replies import Unanswered
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.subscriptions import commands
from fiware_mcp.broker.writes.sending import stops_sending
from fiware_mcp.results import Failure, Json
from fiware_mcp.writing.entities import writable
from fiware_mcp.writing.plan import Step, Subject

# With these the command was turned away. After any other error an agent may already have passed it on.
_REFUSALS = (401, 403, 404, 405, 413, 415, 429, 501)


def describe(step: Step) -> Json:
    """Return a step's command and value, with the device's status and info once those are known."""
    sent = {name: (step.after or {}).get(name) for name in ("command", "value")}
    return sent | {name: step.notes[name] for name in ("status", "info") if name in step.notes}


async def authorise(broker: BrokerSession, steps: Sequence[Step]) -> None:
    """Check each command against the operator's rules, as a write of the attribute of that name."""
    await writable.authorise(broker, steps)
    for step in steps:
        sent = describe(step)
        await replace(broker, purpose="command").check_write(
            step.id, {sent["command"]: {"type": "Property", "value": sent["value"]}}
        )


async def apply(broker: BrokerSession, steps: Sequence[Step]) -> None:
    """Send each command once, and keep in the step's `work` what the device had reported before it."""
    for step in steps:
        step.outcome = "not_sent"
    names = sorted({name for step in steps for name in step.notes["names"]})
    earlier = await commands.read_statuses(broker, [step.id for step in steps], describe(steps[0])["command"], names)
    for step in steps:
        step.work, step.notes["stamp"], step.outcome = earlier[step.id], earlier[step.id].stamp, "unknown"
        await _send(broker, step)
        if stops_sending(step.failure):
            return


async def reverse(broker: BrokerSession, steps: Sequence[Step]) -> list[Step]:
    """Raise a failure, because a command cannot be undone."""
    message = "A command cannot be undone: the device may have acted. send_command can send it another one."
    raise Failure("conflict", message, "unsupported")


async def _send(broker: BrokerSession, step: Step) -> None:
    sent = describe(step)
    try:
        reply = await commands.send(replace(broker, purpose="command"), step.id, sent["command"], sent["value"])
        if reply.status == HTTPStatus.MULTI_STATUS:
            raise Failure("partial_update", "Passing the command on may have failed (207).", status=reply.status)
    except Failure as failure:
        status = failure.result.status
        refused = status in _REFUSALS or not (status or isinstance(failure, Unanswered))
        step.fail(failure, "failed" if refused else "unknown")
        step.notes |= {"status": "not_sent" if refused else "unknown", "info": failure.message}
        if failure.cause == "not_found":
            message = "The broker may not forward commands, as Stellio does not, or the agent may not know the device."
            broker.hint("command_not_forwarded", message)
    else:
        step.notes["status"] = "pending"


COMMANDS = Subject("commands", describe, lambda _: False, authorise, apply, reverse, is_stepwise=True)
