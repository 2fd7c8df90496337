"""Following commands to their answers. Nothing ties a status to one request, so a doubtful answer is `unknown`."""

import json
from collections.abc import Sequence
from datetime import timedelta

import anyio
import sqlalchemy as sa

from fiware_mcp.broker.subscriptions import commands
from fiware_mcp.broker.subscriptions.commands import CommandStatus
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.results import Failure, compact, shorten
from fiware_mcp.state import tables
from fiware_mcp.toolsets.commands.subject import COMMANDS, describe
from fiware_mcp.writing import journal
from fiware_mcp.writing.plan import Step, WriteCall

_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 2.0
_ANSWERS = {"OK": "ok", "ERROR": "error", "EXPIRED": "error"}
_UNDER_WAY = ("PENDING", "DELIVERED")
# For so long a command that got no answer is taken to be able to get one still.
_UNANSWERED_FOR = timedelta(minutes=10)


async def follow(request: WriteCall, change_id: str, steps: Sequence[Step], seconds: float) -> None:
    """Poll the devices' statuses and note each answer in its step, until all have one or `seconds` have passed."""
    waiting = {step.id: step for step in steps if step.outcome == "unknown"}
    names = sorted({name for step in steps for name in step.notes["names"]})
    command, moved = describe(steps[0])["command"], set[str]()
    deadline, pause, problem = anyio.current_time() + seconds, _FIRST_PAUSE, None
    while waiting and (left := deadline - anyio.current_time()) > 0:
        await anyio.sleep(min(pause, left))
        pause = min(2 * pause, _LONGEST_PAUSE)
        try:
            reports, problem = await commands.read_statuses(request.broker, list(waiting), command, names), None
        except Failure as failure:
            problem = failure
            continue
        moved |= {each for each, report in reports.items() if report.stamp != waiting[each].notes["stamp"]}
        for each in moved & waiting.keys():
            if str(reports[each].status).upper() in _ANSWERS:
                await _note_answer(request, change_id, waiting.pop(each), reports[each])
        await request.broker.progress(len(steps) - len(waiting), len(steps), "devices have answered")
    for step in waiting.values() if problem else ():
        step.notes |= {"status": "unknown", "info": f"Its status could not be read. {problem}"}


async def _note_answer(request: WriteCall, change_id: str, step: Step, report: CommandStatus) -> None:
    earlier: CommandStatus = step.work
    # Info that was not written along with the status belongs to an earlier command.
    info = report.info if report.info_stamp != earlier.info_stamp or report.stamp == earlier.stamp else None
    if str(earlier.status).upper() in _UNDER_WAY or await _has_other_open_command(request, change_id, step):
        said = f"The device reported {report.status}" + (f" ({shorten(compact(info), 200)})" if info else "")
        step.notes |= {"status": "unknown", "info": f"{said}, which may answer another command that was still open."}
        return
    status = _ANSWERS[str(report.status).upper()]
    step.notes |= {"status": status, "info": info}
    step.outcome, step.failure = "applied", None
    if status == "error":
        step.fail(Failure("device_error", f"The device reported {report.status}."), "not_applied")


async def _has_other_open_command(request: WriteCall, change_id: str, step: Step) -> bool:
    """Return whether the journal has this command to the device from another call, with no report in between.

    An agent need not set PENDING, so the status alone does not show that a command is open.
    """
    changes, steps, settings = tables.changes.c, tables.steps.c, request.broker.settings
    unanswered = sa.select(steps.body).where(
        steps.change_id == changes.id,
        changes.id != change_id,
        changes.created_at >= journal.stamp(-_UNANSWERED_FOR),
        changes.subject == COMMANDS.name,
        changes.broker_url == settings.broker_url,
        changes.tenant == (settings.tenant or ""),
        steps.target == step.id,
        steps.outcome == "unknown",
    )
    database = request.database
    try:
        others = [json.loads(body) for body in await database.run(lambda db: db.scalars(unanswered).all())]
    except Failure:  # The command has been sent, so its caller must still get a result.
        return True
    command, stamp = local_name(describe(step)["command"]), step.notes["stamp"]
    # One without a stamp is being sent at this moment.
    return any(
        local_name(other["after"]["command"]) == command and other["notes"].get("stamp", stamp) == stamp
        for other in others
    )
