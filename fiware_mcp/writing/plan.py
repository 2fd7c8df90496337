"""What a write is before it is sent: who asks for it, and the prior and wanted state of each thing that it touches."""

import hashlib
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from fiware_mcp.access import READ, Caller
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.config import Settings
from fiware_mcp.results import Failure, Json, Result
from fiware_mcp.state.database import StateDatabase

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
class WriteCall:
    """One call that writes. A `single` one reports as the broker would, and is confirmed only if all writes are."""

    tool: str
    arguments: Json
    broker: BrokerSession
    caller: Caller
    settings: Settings
    database: StateDatabase
    mcp: "Context[Any, Any] | None" = None
    dry_run: bool = False
    confirm: str | None = None
    retry_of: str | None = None  # Only what this change left alone is written.
    single: bool = False
    confirmed: bool = False  # The operator typed the command, so there is nobody else to ask.
    irreversible: bool = False  # No undo can take it back.
    # It is always confirmed, whatever the policy on writes, and a person is asked this in place of a preview.
    question: str | None = None

    @property
    def token(self) -> str | None:
        """Return the id of the change that this call confirms or declines, from the host's form or from `confirm`."""
        return (self.mcp and self.mcp.request_state) or self.confirm

    @property
    def digest(self) -> str:
        """Return a hash of the tool and its arguments, which is the same for a preview and its confirmation."""
        arguments = {name: value for name, value in self.arguments.items() if name not in ("dry_run", "confirm")}
        return digest([self.tool, arguments])

    @property
    def may_read(self) -> bool:
        """Return whether the caller may read on this connection. One who may only write is shown nothing stored."""
        return self.caller.may(READ, self.broker.connection.name)


@dataclass
class Step:
    """The change to one entity or subscription. None, as `before` or `after`, means that it does not exist."""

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
    forwarded: bool = False  # Another source will act on it, which no undo takes back.
    basis: Any = None  # What its confirmation depends on, if that is less than the subject says.

    @property
    def action(self) -> Action:
        """Return whether the step creates, updates or deletes its target."""
        return "create" if self.before is None else "delete" if self.after is None else "update"

    @property
    def is_left_alone(self) -> bool:
        """Return whether the step is not written because someone else has changed its target."""
        return self.failure is not None and self.failure.cause == "changed_meanwhile"

    def fail(self, failure: Failure, outcome: Outcome = "failed") -> None:
        """Set the step's failure and its outcome."""
        self.failure, self.outcome = failure, outcome


@dataclass
class WritePlan:
    """The steps of one change: a list, or a stream of rounds, which is read once and never held in memory."""

    steps: list[Step] | AsyncIterator[list[Step]]
    subject: "Subject"
    undoes: str | None = None
    # Set for an undo by the change's caller or an administrator, which may remove what that change added.
    own_undo: bool = False
    # One step that cannot be written refuses them all.
    all_or_none: bool = False
    # Plans steps again from their `source`. A long change does so just before it sends each round.
    replan: Callable[[Sequence[Any]], Awaitable[list[Step]]] | None = None
    # What it creates comes from data that may change too, so creations are planned again as well.
    has_live_source: bool = False
    # The hash of what it takes from outside the arguments and the brokers, such as a file.
    input_digest: str = "0"


def due(steps: Sequence[Step]) -> list[Step]:
    """Return the steps that are still to be sent."""
    return [step for step in steps if step.outcome == "not_sent"]


def rounds(items: Sequence[T]) -> list[list[T]]:
    """Split the items into lists of at most `ROUND`, in order."""
    return [list(items[start : start + ROUND]) for start in range(0, len(items), ROUND)]


@dataclass(frozen=True)
class Subject:
    """A kind of thing that can be written, such as entities or subscriptions, and how the write path handles it."""

    # Its name in the journal and in messages.
    name: str
    # Returns a step's whole difference, for the preview and for noticing that it has changed. It holds no secret.
    describe: Callable[[Step], Json]
    removes: Callable[[Step], bool]
    # Raises unless the operator's rules for this subject allow every step, or fails those that they do not.
    authorise: Callable[[BrokerSession, Sequence[Step]], Awaitable[None]]
    # Sends the steps, reads them back and sets the outcome of each. One that was not sent becomes `not_sent`.
    apply: Callable[[BrokerSession, Sequence[Step]], Awaitable[None]]
    # Returns the steps that take journalled ones back from the state now, whatever came of those. One that is back
    # already is `unchanged`, and one that was written since fails with `changed_meanwhile`.
    reverse: Callable[[BrokerSession, Sequence[Step]], Awaitable[list[Step]]]
    undoes_backwards: bool = False
    # Each step's outcome is true at every moment of `apply`, and so can be recorded if that is interrupted.
    is_stepwise: bool = False
    # Returns what the confirmation of one step depends on. Without it, a plan is confirmed only as a whole.
    basis: Callable[[Step], Any] | None = None


def digest(value: Any) -> str:
    """Return the SHA-256 of a JSON value in hex, whatever the order of its keys."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def changed_meanwhile(message: str, **members: Any) -> Failure:
    """Return the conflict for data that was written by someone else since it was read."""
    return Failure("conflict", message, "changed_meanwhile", **members)


def too_many(most: int = MAX_STEPS) -> Failure:
    """Return the failure for a change that covers more than `most` entities."""
    message = f"One change covers at most {most:,} entities. Split it, or narrow the selection."
    return Failure("limit", message, "too_many_results")
