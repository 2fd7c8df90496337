"""What a write is before it is sent: who asks for it, and the prior and wanted state of each thing that it touches."""

import hashlib
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeVar, cast

from fiware_mcp.access import READ, Caller
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.config import Settings
from fiware_mcp.results import Failure, Json, Result

if TYPE_CHECKING:
    from mcp.server.mcpserver import Context

T = TypeVar("T")

# The most entities in a change that comes from a call's arguments, and in one that is streamed from a file.
MAX_STEPS = 10_000
MAX_STREAMED = 200_000
# So many steps are planned, sent and read back together, and so at most this many are unknown after a crash.
ROUND = 200

Action = Literal["create", "update", "delete"]
# A step is `unknown` from just before it is sent until it has been read back.
Outcome = Literal["not_sent", "unchanged", "unknown", "applied", "not_applied", "failed"]
SUCCEEDED = ("applied", "unchanged")
WRITTEN = ("applied", "not_applied", "unknown")
SENT = (*WRITTEN, "failed")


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
    # For what cannot be undone: a person is asked this in place of a preview, whatever the policy on writes.
    question: str | None = None

    @property
    def digest(self) -> str:
        arguments = {name: value for name, value in self.arguments.items() if name not in ("dry_run", "confirm")}
        return digest([self.tool, arguments])

    @property
    def may_read(self) -> bool:
        """A caller who may only write is never shown what is stored."""
        return self.caller.may(READ, self.broker.connection.name)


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
    # These are not kept: what it was planned from, what the subject prepared for sending, and the broker's reply.
    source: Any = None
    work: Any = None
    reply: Result | None = None

    @property
    def action(self) -> Action:
        return "create" if self.before is None else "delete" if self.after is None else "update"

    def fail(self, failure: Failure, outcome: Outcome = "failed") -> None:
        self.failure, self.outcome = failure, outcome


@dataclass
class Plan:
    """`steps` is a list, or a stream of rounds, which is read once and never held in memory."""

    steps: list[Step] | AsyncIterator[list[Step]]
    subject: str = "entities"
    undoes: str | None = None
    # Set for an undo by the change's caller or an administrator, which may remove what that change added.
    own_undo: bool = False
    # One step that cannot be written refuses them all.
    all_or_none: bool = False
    # Plans steps again from their `source`. A long change does so just before it sends each round.
    replan: Callable[[Sequence[Any]], Awaitable[list[Step]]] | None = None


def due(steps: Sequence[Step]) -> list[Step]:
    return [step for step in steps if step.outcome == "not_sent"]


def rounds(items: Sequence[T]) -> list[list[T]]:
    return [list(items[start : start + ROUND]) for start in range(0, len(items), ROUND)]


class Subject(Protocol):
    """A kind of thing that can be written: the module `fiware_mcp.changes.<name>`, with these functions."""

    def describe(self, step: Step) -> Json:
        """The step's whole difference, for the preview and for noticing that it has changed. It holds no secret."""

    def removes(self, step: Step) -> bool: ...

    async def authorise(self, broker: Broker, steps: Sequence[Step]) -> None:
        """Raise unless the operator's rules for this subject allow every step, or fail those that they do not."""

    async def apply(self, broker: Broker, steps: Sequence[Step]) -> None:
        """Send the steps, read them back and set the outcome of each. One that was not sent becomes `not_sent`."""

    async def reverse(self, broker: Broker, steps: Sequence[Step]) -> list[Step]:
        """For journalled steps that were sent, whatever came of it, those that take them back from the state now.

        One that is back already is `unchanged`, and one that was written since fails with `changed_meanwhile`.
        """


def subject(name: str) -> Subject:
    return cast(Subject, import_module(f"fiware_mcp.changes.{name}"))


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def changed_meanwhile(message: str, **members: Any) -> Failure:
    return Failure("conflict", message, "changed_meanwhile", **members)


def too_many(most: int = MAX_STEPS) -> Failure:
    message = f"One change covers at most {most:,} entities. Split it, or narrow the selection."
    return Failure("limit", message, "too_many_results")
