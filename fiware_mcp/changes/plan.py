"""What a write is before it is sent: who asks for it, and the prior and wanted state of each thing that it touches."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, Protocol, cast

from fiware_mcp.access import Caller
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.config import Settings
from fiware_mcp.results import Failure, Json, Result

if TYPE_CHECKING:
    from mcp.server.mcpserver import Context

MAX_STEPS = 10_000

Action = Literal["create", "update", "delete"]
# A step is `unknown` from just before it is sent until it has been read back.
Outcome = Literal["not_sent", "unchanged", "unknown", "applied", "not_applied", "failed"]
SUCCEEDED = ("applied", "unchanged")
WRITTEN = ("applied", "not_applied", "unknown")


@dataclass(frozen=True)
class Request:
    """One call that writes. A `single` one reports as the broker would, and is confirmed only if all writes are."""

    tool: str
    arguments: Json
    broker: Broker
    caller: Caller
    settings: Settings
    mcp: "Context[Any, Any] | None" = None
    dry_run: bool = False
    confirm: str | None = None
    single: bool = False
    confirmed: bool = False  # The operator typed the command, so there is nobody else to ask.

    @property
    def digest(self) -> str:
        arguments = {name: value for name, value in self.arguments.items() if name not in ("dry_run", "confirm")}
        return digest([self.tool, arguments])


@dataclass
class Step:
    """One entity or subscription. None, as `before` or `after`, means that it does not exist."""

    id: str
    before: Json | None
    after: Json | None
    label: str | None = None  # Where it came from, such as a line of a file.
    outcome: Outcome = "not_sent"
    failure: Failure | None = None
    notes: Json = field(default_factory=dict)  # The subject's own, kept in the journal.
    # These are not kept: what the subject prepared for sending, and the status and headers of the broker's reply.
    work: Any = None
    reply: Result | None = None

    @property
    def action(self) -> Action:
        return "create" if self.before is None else "delete" if self.after is None else "update"

    def fail(self, failure: Failure, outcome: Outcome = "failed") -> None:
        self.failure, self.outcome = failure, outcome


@dataclass
class Plan:
    steps: list[Step]
    subject: str = "entities"
    undoes: str | None = None
    # Set for the undo of the caller's own change, which may remove what that change added.
    own_undo: bool = False

    @property
    def due(self) -> list[Step]:
        return [step for step in self.steps if step.outcome == "not_sent"]

    @property
    def fingerprint(self) -> str:
        """Equal for two plans exactly if they would make the same differences."""
        describe = subject(self.subject).describe
        return digest(sorted((step.id, step.action, digest(describe(step))) for step in self.due))


class Subject(Protocol):
    """A kind of thing that can be written: the module `fiware_mcp.changes.<name>`, with these functions."""

    def describe(self, step: Step) -> Json:
        """The step's whole difference, for the preview and for noticing that it has changed. It holds no secret."""

    def removes(self, step: Step) -> bool: ...

    async def authorise(self, broker: Broker, steps: Sequence[Step]) -> None:
        """Raise unless the operator's rules for this subject allow every step."""

    async def apply(self, broker: Broker, steps: Sequence[Step]) -> None:
        """Send the steps, read them back and set the outcome of each. One that was not sent becomes `not_sent`."""

    async def reverse(self, broker: Broker, steps: Sequence[Step]) -> list[Step]:
        """For journalled steps that were or may have been applied, those that take them back from the state now.

        One that is back already is `unchanged`, and one that was written since fails with `changed_meanwhile`.
        """


def subject(name: str) -> Subject:
    return cast(Subject, import_module(f"fiware_mcp.changes.{name}"))


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def changed_meanwhile(message: str, **members: Any) -> Failure:
    return Failure("conflict", message, "changed_meanwhile", **members)


def too_many() -> Failure:
    message = f"One change covers at most {MAX_STEPS:,} entities. Split it, or narrow the selection."
    return Failure("limit", message, "too_many_results")
