"""What a caller is told of a plan and of its outcome, in a size that does not grow with the plan."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from fiware_mcp.results import Failure, Hint, Json, Result, Retry, compact, shorten
from fiware_mcp.writing.plan import SUCCEEDED, WRITTEN, Step, Subject, WriteCall, due

_SHOWN = 20
_PREVIEW_BYTES = 8_000
_VALUE_BYTES = 1_500
_DONE = {"create": "created", "update": "updated", "delete": "deleted"}


@dataclass
class StepSummary:
    """What is kept of steps as they stream past: their counts, and the first few that are due or have failed."""

    subject: Subject
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)  # By action and outcome.
    first: Step | None = None
    due: list[Step] = field(default_factory=list)
    failed: list[Step] = field(default_factory=list)
    failures: int = 0
    is_grave: bool = False  # A due step deletes something, or reaches beyond the broker.
    left_alone: int = 0  # Of the failures.

    def add(self, steps: Sequence[Step]) -> None:
        """Count these steps, and keep the first few that are due or have failed."""
        self.counts.update((step.action, step.outcome) for step in steps)
        failed = [step for step in steps if step.failure]
        self.first = self.first or next(iter(steps), None)
        self.due = (self.due + due(steps))[:_SHOWN]
        self.failed = (self.failed + failed)[:_SHOWN]
        self.failures += len(failed)
        self.left_alone += sum(step.is_left_alone for step in failed)
        self.is_grave = self.is_grave or any(step.forwarded or self.subject.removes(step) for step in due(steps))

    def having(self, *outcomes: str) -> int:
        """Return how many steps have one of these outcomes."""
        return sum(number for (_, outcome), number in self.counts.items() if outcome in outcomes)

    @property
    def total(self) -> int:
        """Return the number of steps that have been added."""
        return self.counts.total()


def preview(request: WriteCall, summary: StepSummary) -> Json:
    """Return what a plan would do: its counts, its first few changes and its first few failures."""
    subject, changes, size = summary.subject, [], 0
    for step in summary.due:
        changes.append({"id": step.id, **(difference(subject, step) if request.may_read else {"action": step.action})})
        if (size := size + len(compact(changes[-1]))) > _PREVIEW_BYTES:
            break
    planned = {action: summary.counts[action, "not_sent"] for action in _DONE}
    return {
        "counts": planned | {outcome: summary.having(outcome) for outcome in ("unchanged", "failed")},
        "changes": changes,
        "changes_not_shown": summary.having("not_sent") - len(changes),
        **failures(summary),
    }


def difference(subject: Subject, step: Step) -> Json:
    """Return a step's action and what it changes, with large values cut short."""
    return {"action": step.action, **_brief(subject.describe(step), depth=3)}


def counts(outcomes: Iterable[tuple[str, str, int]]) -> dict[str, int]:
    """Add up rows of (action, outcome, how many), and return the numbers created, updated, deleted and so on.

    The rarer outcomes appear only if they occurred.
    """
    found = dict.fromkeys([*_DONE.values(), "unchanged", "failed"], 0)
    for action, outcome, number in outcomes:
        name = _DONE[action] if outcome == "applied" else outcome
        found[name] = found.get(name, 0) + number
    return found


def failures(summary: StepSummary) -> Json:
    """Return the first few failed steps as `failures`, with the number not shown if there are more."""
    more = {"failures_not_shown": summary.failures - _SHOWN} if summary.failures > _SHOWN else {}
    return {"failures": [row(step) for step in summary.failed], **more}


def refusal(summary: StepSummary) -> Failure:
    """Return the failure of a change that is refused whole because some of its steps have failed."""
    step, first = summary.failed[0], _first_failure(summary)
    where = f"{step.label} ({shorten(step.id, 200)})" if step.id and step.label else step.label or step.id
    more = f" {summary.failures - 1:,} more cannot be written either; see data." if summary.failures > 1 else ""
    message = f"Nothing was written. {where}: {first.message}{more}"
    return Failure(first.kind, message, first.cause, data={"failed": summary.failures, **failures(summary)})


def row(step: Step) -> Json:
    """Return a step's id, label and outcome for a report, with the reason if it has failed."""
    label = {"label": step.label} if step.label else {}
    failure = step.failure
    why = {"kind": failure.kind, "cause": failure.cause, "message": shorten(failure.message, 400)} if failure else {}
    return {"id": step.id, **label, "outcome": step.outcome, **why}


def result(request: WriteCall, summary: StepSummary, change_id: str | None) -> Result:
    """Return the result of a change: the broker's reply for a single write, and otherwise counts and failures."""
    done = _single_result(summary.first) if request.single and summary.first else _bulk_result(summary)
    written = summary.having(*WRITTEN)
    if change_id and not done.ok and (written or not request.single):
        message = "The journal has every outcome, and undo_change takes back whatever was written."
        done.hints.append(Hint("journal", message, Retry({"change_id": change_id}, "list_changes")))
    return replace(done, change_id=change_id)


def retry_hint(summary: StepSummary, change_id: str | None) -> Hint:
    """Return the hint whose retry covers just the entities that a change has left alone."""
    how = f"Call again without confirm, and with retry_of={change_id}," if change_id else "Call again without confirm"
    message = f"{summary.left_alone:,} had changed, and were left alone. {how} for just those."
    return Hint("left_alone", message, Retry({"confirm": None} | ({"retry_of": change_id} if change_id else {})))


def _single_result(step: Step) -> Result:
    if step.failure:
        return step.failure.result
    if step.outcome not in SUCCEEDED:
        return _stopped().result
    return step.reply or Result()


def _bulk_result(summary: StepSummary) -> Result:
    data = counts((*key, number) for key, number in summary.counts.items()) | failures(summary)
    if not (bad := summary.total - summary.having(*SUCCEEDED)):
        return Result(data, 200)
    first = _first_failure(summary)
    message = f"{bad:,} of {summary.total:,} {summary.subject.name} did not succeed; see data. First: {first.message}"
    if bad in (summary.total, summary.having("not_applied")):
        return Failure(first.kind, message, first.cause, data=data, status=first.result.status).result
    return Failure("partial_update", message, data=data, status=207).result


def _first_failure(summary: StepSummary) -> Failure:
    return next((step.failure for step in summary.failed if step.failure), None) or _stopped()


def _stopped() -> Failure:
    return Failure("connection", "The change stopped before it was complete.", "unavailable")


def _brief(value: Any, depth: int) -> Any:
    """Return the value with large parts cut to text, and with only the first members of a large object."""
    text = compact(value)
    if len(text) <= _VALUE_BYTES:
        return value
    if not depth or not isinstance(value, dict):
        return shorten(text, 200)
    shown = {name: _brief(member, depth - 1) for name, member in list(value.items())[:_SHOWN]}
    return shown | ({"…": f"{len(value) - _SHOWN} more"} if len(value) > _SHOWN else {})
