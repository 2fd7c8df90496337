"""What a preview showed, kept so that its confirmation covers that and no more."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from fiware_mcp.writing.plan import Step, WritePlan, changed_meanwhile, digest, due

_DIGITS = 16
# It stands before the hash of a step that had nothing to write.
_IDLE = "="


@dataclass
class Fingerprint:
    """The hashes of a plan. If `whole` differs, the confirmation is void. One in `by_id` decides only its own step."""

    whole: int = 0
    by_id: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, plan: WritePlan) -> "Fingerprint":
        """Return the fingerprint of a plan's input, to which its steps are yet to be added."""
        return cls(int(plan.input_digest, 16))

    @classmethod
    def loads(cls, text: str) -> "Fingerprint":
        """Return the fingerprint that `dumps` has made this text of."""
        whole, _, by_id = text.partition("\n")
        return cls(int(whole, 16), json.loads(by_id or "{}"))

    def dumps(self) -> str:
        """Return the text that the journal keeps."""
        return f"{self.whole:x}\n{json.dumps(self.by_id, separators=(',', ':'))}"

    def add(self, plan: WritePlan, steps: Sequence[Step]) -> None:
        """Add these steps, whose order makes no difference."""
        if not plan.subject.basis:
            self.whole += sum(int(step_hash(plan, step), 16) for step in due(steps))
            return
        for step in steps:
            idle = "" if step.outcome == "not_sent" else _IDLE
            self.by_id[step.id] = idle + ("" if step.failure else step_hash(plan, step))

    def leave_changed(self, plan: WritePlan, steps: Sequence[Step]) -> None:
        """Fail those of the due steps that are not what this preview showed."""
        for step in due(steps):
            if self.by_id[step.id].removeprefix(_IDLE) != step_hash(plan, step):
                leave(step)

    def missing_from(self, later: "Fingerprint") -> list[Step]:
        """Return a failed step for each one that was due in this preview, and that the later plan does not have."""
        gone = (each for each, own in self.by_id.items() if each not in later.by_id and not own.startswith(_IDLE))
        return list(map(no_longer_selected, gone))


def step_hash(plan: WritePlan, step: Step) -> str:
    """Return the hash of what a confirmation of this step depends on."""
    basis = plan.subject.basis or plan.subject.describe
    return digest([step.id, step.action, basis(step) if step.basis is None else step.basis])[:_DIGITS]


def leave(step: Step) -> None:
    """Fail a step because it is no longer the one that was confirmed."""
    step.fail(changed_meanwhile("It has changed since the preview that was confirmed, and was left alone."))


def no_longer_selected(entity_id: str) -> Step:
    """Return the failed step of an entity that has left the selection."""
    failure = changed_meanwhile("It no longer matches the selection, and was left alone.")
    return Step(entity_id, {}, {}, outcome="failed", failure=failure)
