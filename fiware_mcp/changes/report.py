"""What a caller is told of a plan and of its outcome, in a size that does not grow with the plan."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from fiware_mcp.changes.plan import SUCCEEDED, WRITTEN, Request, Step, Subject, digest, due, subject
from fiware_mcp.results import Failure, Hint, Json, Result, Retry, compact, shorten

_SHOWN = 20
_WARNINGS = 10
_PREVIEW_BYTES = 8_000
_VALUE_BYTES = 1_500
_DONE = {"create": "created", "update": "updated", "delete": "deleted"}


@dataclass
class Summary:
    """What is kept of steps as they stream past: their counts, and the first few that are due or have failed."""

    subject: str
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)  # By action and outcome.
    first: Step | None = None
    due: list[Step] = field(default_factory=list)
    failed: list[Step] = field(default_factory=list)
    failures: int = 0
    _differences: int = 0

    def add(self, steps: Sequence[Step]) -> None:
        self.counts.update((step.action, step.outcome) for step in steps)
        failed = [step for step in steps if step.failure]
        self.first = self.first or next(iter(steps), None)
        self.due = (self.due + due(steps))[:_SHOWN]
        self.failed = (self.failed + failed)[:_SHOWN]
        self.failures += len(failed)

    def add_to_fingerprint(self, steps: Sequence[Step]) -> None:
        describe = subject(self.subject).describe
        self._differences += sum(int(digest([step.id, step.action, describe(step)]), 16) for step in due(steps))

    @property
    def fingerprint(self) -> str:
        """Equal for two plans exactly if they would make the same differences, in whatever order."""
        return f"{self._differences:x}"

    def having(self, *outcomes: str) -> int:
        return sum(number for (_, outcome), number in self.counts.items() if outcome in outcomes)

    @property
    def total(self) -> int:
        return self.counts.total()


def preview(request: Request, summary: Summary) -> Json:
    kind, changes, size = subject(summary.subject), [], 0
    for step in summary.due:
        changes.append({"id": step.id, **(difference(kind, step) if request.may_read else {"action": step.action})})
        if (size := size + len(compact(changes[-1]))) > _PREVIEW_BYTES:
            break
    planned = {action: summary.counts[action, "not_sent"] for action in _DONE}
    return {
        "counts": planned | {outcome: summary.having(outcome) for outcome in ("unchanged", "failed")},
        "changes": changes,
        "changes_not_shown": summary.having("not_sent") - len(changes),
        **failures(summary),
    }


def difference(kind: Subject, step: Step) -> Json:
    return {"action": step.action, **_brief(kind.describe(step), depth=3)}


def question(request: Request, summary: Summary) -> str:
    """The text that a person agrees to. Stored text appears only as JSON, so it cannot pose as our own lines."""
    shown, settings = preview(request, summary), request.broker.settings
    effects = ", ".join(f"{action} {shown['counts'][action]:,}" for action in _DONE if shown["counts"][action])
    where = settings.broker_url + (f", tenant {settings.tenant}" if settings.tenant else "")
    lines = [f"Allow {request.tool} on {where}?", request.question or f"{summary.subject.capitalize()}: {effects}."]
    if request.question:
        return "\n".join(lines)
    for change in shown["changes"][:5]:
        rest = {name: member for name, member in change.items() if name not in ("id", "action")}
        lines.append(f"- {change['action']} {shorten(compact(change['id']), 200)}: {shorten(compact(rest), 400)}")
    if more := summary.having("not_sent") - len(lines) + 2:
        lines.append(f"… and {more:,} more.")
    warnings = request.broker.hints[:_WARNINGS] if request.may_read else []
    return "\n".join([*lines, *(f"Note: {shorten(compact(hint.message), 400)}" for hint in warnings)])


def counts(outcomes: Iterable[tuple[str, str, int]]) -> dict[str, int]:
    """From (action, outcome, how many). The rarer outcomes appear only if they occurred."""
    found = dict.fromkeys([*_DONE.values(), "unchanged", "failed"], 0)
    for action, outcome, number in outcomes:
        name = _DONE[action] if outcome == "applied" else outcome
        found[name] = found.get(name, 0) + number
    return found


def failures(summary: Summary) -> Json:
    more = {"failures_not_shown": summary.failures - _SHOWN} if summary.failures > _SHOWN else {}
    return {"failures": [row(step) for step in summary.failed], **more}


def refusal(summary: Summary) -> Failure:
    """The failure of a change that is refused whole because some of its steps have failed."""
    step, first = summary.failed[0], _first_failure(summary)
    where = f"{step.label} ({shorten(step.id, 200)})" if step.id and step.label else step.label or step.id
    more = f" {summary.failures - 1:,} more cannot be written either; see data." if summary.failures > 1 else ""
    message = f"Nothing was written. {where}: {first.message}{more}"
    return Failure(first.kind, message, first.cause, data={"failed": summary.failures, **failures(summary)})


def row(step: Step) -> Json:
    label = {"label": step.label} if step.label else {}
    failure = step.failure
    why = {"kind": failure.kind, "cause": failure.cause, "message": shorten(failure.message, 400)} if failure else {}
    return {"id": step.id, **label, "outcome": step.outcome, **why}


def result(request: Request, summary: Summary, change_id: str | None) -> Result:
    done = _single(summary.first) if request.single and summary.first else _bulk(summary)
    written = summary.having(*WRITTEN)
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


def _bulk(summary: Summary) -> Result:
    data = counts((*key, number) for key, number in summary.counts.items()) | failures(summary)
    if not (bad := summary.total - summary.having(*SUCCEEDED)):
        return Result(data, 200)
    first = _first_failure(summary)
    message = f"{bad:,} of {summary.total:,} {summary.subject} did not succeed; see data. First: {first.message}"
    if bad in (summary.total, summary.having("not_applied")):
        return Failure(first.kind, message, first.cause, data=data, status=first.result.status).result
    return Failure("partial_update", message, data=data, status=207).result


def _first_failure(summary: Summary) -> Failure:
    return next((step.failure for step in summary.failed if step.failure), None) or _stopped()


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
