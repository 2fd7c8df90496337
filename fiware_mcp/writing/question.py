"""The text that a person agrees to."""

from collections.abc import Iterator

from fiware_mcp.ngsi.wording import counted
from fiware_mcp.ngsi.writing import wording
from fiware_mcp.writing.plan import Step, Subject, WriteCall
from fiware_mcp.writing.report import StepSummary

_STEPS, _LINES, _NOTES = 5, 8, 10
_ONE = {"entities": "entity", "subscriptions": "subscription"}


def question(request: WriteCall, summary: StepSummary) -> str:
    """Return what a plan would do and where, with its first changes and its warnings, in plain words."""
    settings, many = request.broker.settings, summary.subject.name
    where = settings.broker_url + (f", tenant {settings.tenant}" if settings.tenant else "")
    opening = f"Allow {request.tool} on {where}?"
    if request.question:
        return f"{opening}\n{request.question}"
    planned = {action: summary.counts[action, "not_sent"] for action in ("create", "update", "delete")}
    effects = [
        f"{action} {counted(number, _ONE.get(many, many), many)}" for action, number in planned.items() if number
    ]
    lines = [opening, f"This will {' and '.join(effects)}."]
    for step in summary.due[:_STEPS]:
        lines.append(f"- {step.action.capitalize()} {wording.name(step.id)}")
        lines += [f"    {line}" for line in _details(summary.subject, step)] if request.may_read else []
    if (more := summary.having("not_sent") - _STEPS) > 0:
        lines.append(f"… and {more:,} more.")
    notes = request.broker.hints if request.may_read else []
    # A hint may quote stored text, so it is kept to its line.
    lines += [f"Note: {''.join(c if c.isprintable() else ' ' for c in hint.message)}" for hint in notes[:_NOTES]]
    return "\n".join([*lines, *([f"… and {len(notes) - _NOTES} more notes."] if notes[_NOTES:] else [])])


def _details(subject: Subject, step: Step) -> Iterator[str]:
    lines = list(wording.change_lines(subject.describe(step)))
    yield from lines[:_LINES]
    if len(lines) > _LINES:
        yield f"… and {len(lines) - _LINES:,} more"
