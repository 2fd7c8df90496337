"""What a caller is told of a plan and of its outcome, in a size that does not grow with the plan."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from fiware_mcp.changes.plan import SUCCEEDED, WRITTEN, Plan, Request, Step, Subject, subject
from fiware_mcp.results import Failure, Hint, Json, Result, Retry, compact, shorten

_SHOWN = 20
_PREVIEW_BYTES = 8_000
_VALUE_BYTES = 1_500
_DONE = {"create": "created", "update": "updated", "delete": "deleted"}


def preview(plan: Plan) -> Json:
    counts = Counter[str](step.action if step.outcome == "not_sent" else step.outcome for step in plan.steps)
    kind, changes, size = subject(plan.subject), [], 0
    for step in plan.due[:_SHOWN]:
        changes.append({"id": step.id, **difference(kind, step)})
        if (size := size + len(compact(changes[-1]))) > _PREVIEW_BYTES:
            break
    return {
        "counts": {name: counts[name] for name in (*_DONE, "unchanged", "failed")},
        "changes": changes,
        "changes_not_shown": len(plan.due) - len(changes),
        **failures(plan.steps),
    }


def difference(kind: Subject, step: Step) -> Json:
    return {"action": step.action, **_brief(kind.describe(step), depth=3)}


def question(request: Request, plan: Plan) -> str:
    """The text that a person agrees to. Stored text appears only as JSON, so it cannot pose as our own lines."""
    shown, settings = preview(plan), request.broker.settings
    effects = ", ".join(f"{action} {shown['counts'][action]:,}" for action in _DONE if shown["counts"][action])
    where = settings.broker_url + (f", tenant {settings.tenant}" if settings.tenant else "")
    lines = [f"Allow {request.tool} on {where}?", f"{plan.subject.capitalize()}: {effects}."]
    for change in shown["changes"][:5]:
        rest = {name: member for name, member in change.items() if name not in ("id", "action")}
        lines.append(f"- {change['action']} {shorten(compact(change['id']), 200)}: {shorten(compact(rest), 400)}")
    if len(plan.due) > len(lines) - 2:
        lines.append(f"… and {len(plan.due) - len(lines) + 2:,} more.")
    return "\n".join(lines)


def counts(outcomes: Iterable[tuple[str, str, int]]) -> dict[str, int]:
    """From (action, outcome, how many). The rarer outcomes appear only if they occurred."""
    found = dict.fromkeys([*_DONE.values(), "unchanged", "failed"], 0)
    for action, outcome, number in outcomes:
        name = _DONE[action] if outcome == "applied" else outcome
        found[name] = found.get(name, 0) + number
    return found


def failures(steps: Sequence[Step]) -> Json:
    failed = [step for step in steps if step.failure]
    more = {"failures_not_shown": len(failed) - _SHOWN} if len(failed) > _SHOWN else {}
    return {"failures": [row(step) for step in failed[:_SHOWN]], **more}


def row(step: Step) -> Json:
    label = {"label": step.label} if step.label else {}
    failure = step.failure
    why = {"kind": failure.kind, "cause": failure.cause, "message": shorten(failure.message, 400)} if failure else {}
    return {"id": step.id, **label, "outcome": step.outcome, **why}


def result(request: Request, plan: Plan, change_id: str | None) -> Result:
    done = _single(plan.steps[0]) if request.single and plan.steps else _bulk(plan)
    written = any(step.outcome in WRITTEN for step in plan.steps)
    if change_id and not done.ok and (written or not request.single):
        message = "The journal has every outcome, and undo_change takes back whatever was written."
        done.hints.append(Hint("journal", message, Retry({"change_id": change_id}, "list_changes")))
    return replace(done, change_id=change_id)


def _single(step: Step) -> Result:
    if step.failure:
        return step.failure.result
    if step.outcome not in SUCCEEDED:
        return _stopped().result
    return step.reply or Result()


def _bulk(plan: Plan) -> Result:
    data = counts((step.action, step.outcome, 1) for step in plan.steps) | failures(plan.steps)
    bad = [step for step in plan.steps if step.failure or step.outcome not in SUCCEEDED]
    if not bad:
        return Result(data, 200)
    first = next((step.failure for step in bad if step.failure), None) or _stopped()
    message = f"{len(bad):,} of {len(plan.steps):,} {plan.subject} did not succeed; see data. First: {first.message}"
    if len(bad) == len(plan.steps) or all(step.outcome == "not_applied" for step in bad):
        return Failure(first.kind, message, first.cause, data=data, status=first.result.status).result
    return Failure("partial_update", message, data=data, status=207).result


def _stopped() -> Failure:
    return Failure("connection", "The change stopped before it was complete.", "unavailable")


def _brief(value: Any, depth: int) -> Any:
    """Large values are cut to text, and only the first members of a large object are shown."""
    text = compact(value)
    if len(text) <= _VALUE_BYTES:
        return value
    if not depth or not isinstance(value, dict):
        return shorten(text, 200)
    shown = {name: _brief(member, depth - 1) for name, member in list(value.items())[:_SHOWN]}
    return shown | ({"…": f"{len(value) - _SHOWN} more"} if len(value) > _SHOWN else {})
