"""The record of every change: what was planned, what was there before, and what became of it."""

import json
import re
import secrets
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from fiware_mcp.access import ADMIN
from fiware_mcp.ngsi import times
from fiware_mcp.results import Failure, Json
from fiware_mcp.state.database import StateDatabase
from fiware_mcp.state.tables import changes, confirmations, steps
from fiware_mcp.writing import CONFIRM_WITHIN
from fiware_mcp.writing.plan import ROUND, SENT, SUCCEEDED, Step, WriteCall, WritePlan

# The states of a change that has begun. Before that it is pending, and then claimed or declined.
BEGUN = ("running", "stopped", "finished")
_ID = re.compile(r"[0-9a-f]{32}")


@dataclass(frozen=True)
class Change:
    """One call's row in the journal, without its steps."""

    id: str
    created_at: str
    expires_at: str | None
    state: str
    caller: str
    username: str | None
    tool: str
    subject: str
    digest: str
    route: str | None
    fingerprint: str | None
    undoes: str | None
    undone_by: str | None
    approved_by: str | None

    @property
    def is_open(self) -> bool:
        """Return whether the change still waits for its confirmation."""
        return self.state == "pending" and (self.expires_at or "") > stamp()


_JOINED = changes.outerjoin(confirmations, confirmations.c.change_id == changes.c.id)
_COLUMNS = {column.name: column for column in _JOINED.c}
_CHANGE = sa.select(*(_COLUMNS[field.name] for field in fields(Change))).select_from(_JOINED)


class Journal:
    """The stored changes. Every method runs off the event loop, and raises a `journal` failure if it cannot."""

    def __init__(self, database: StateDatabase, days: int) -> None:
        self._run, self._kept = database.run, timedelta(days=min(days, 36_500))

    @classmethod
    def of(cls, request: WriteCall) -> "Journal":
        """Return the journal in the state database that this call uses."""
        return cls(request.database, request.settings.journal_days)

    async def propose(self, request: WriteCall, subject: str, fingerprint: str, route: str, question: str) -> Change:
        """Store a pending change that waits for its confirmation, and return it."""

        def store(db: sa.Connection) -> Change:
            waiting = {"route": route, "fingerprint": fingerprint, "expires_at": stamp(CONFIRM_WITHIN)}
            change_id = self._insert(db, request, subject=subject, state="pending", **waiting)
            db.execute(confirmations.insert().values(change_id=change_id, question=question))
            return Change(*db.execute(_CHANGE.where(changes.c.id == change_id)).one())

        return await self._run(store)

    async def claim(self, change_id: str, state: str) -> bool:
        """Move a pending change to `state`. Return True for exactly one of the calls that answer it in time."""
        pending = (changes.c.state == "pending") & (changes.c.expires_at > stamp())
        update = changes.update().where(changes.c.id == change_id, pending).values(state=state)
        return await self._run(lambda db: db.execute(update).rowcount == 1)

    async def keep_outcome(self, change_id: str, outcome: str) -> None:
        """Store what the call that answered a confirmation was told. While the change is pending, nothing is."""
        answered = sa.exists().where(changes.c.id == change_id, changes.c.state != "pending")
        update = confirmations.update().where(confirmations.c.change_id == change_id, answered).values(outcome=outcome)
        await self._run(lambda db: db.execute(update))

    async def outcome(self, change_id: str) -> str | None:
        """Return what `keep_outcome` has stored for a change, or None."""
        select = sa.select(confirmations.c.outcome).where(confirmations.c.change_id == change_id)
        kept = await self._run(lambda db: db.scalar(select))
        return str(kept) if kept else None

    async def begin(
        self, request: WriteCall, plan: WritePlan, rounds: Iterable[list[Step]], claimed: Change | None
    ) -> str:
        """Store a running change with the prior state of every step, and return its id.

        Nothing may be sent before this has returned. Each round has a transaction of its own, so that a large change
        does not hold up the others.
        """

        def store(db: sa.Connection) -> str:
            if claimed:
                db.execute(changes.delete().where(changes.c.id == claimed.id))
            what = {"subject": plan.subject.name, "undoes": plan.undoes, "state": "running"}
            return self._insert(db, request, claimed.id if claimed else None, **what)

        change_id, stored = await self._run(store), 0
        for each in rounds:
            rows = [
                {"change_id": change_id, "position": position, "target": step.id, **_step_columns(step, ("not_sent",))}
                for position, step in enumerate(each, stored)
            ]
            await self._execute(steps.insert(), rows)
            stored += len(rows)
        return change_id

    async def revise(self, change_id: str, numbered: Mapping[int, Step]) -> None:
        """Replace steps that were planned again, and have not been sent."""
        await self._update(change_id, numbered, ("not_sent",))

    async def sending(self, change_id: str, positions: Sequence[int]) -> bool:
        """Mark the steps that are about to be sent as `unknown`, or return False if the change has been stopped."""

        def mark(db: sa.Connection) -> bool:
            running = (changes.c.id == change_id) & (changes.c.state == "running")
            if not db.execute(changes.update().where(running).values(state="running")).rowcount:
                return False
            these = (steps.c.change_id == change_id) & steps.c.position.in_(positions)
            db.execute(steps.update().where(these).values(outcome="unknown"))
            return True

        return await self._run(mark)

    async def record(self, change_id: str, numbered: Mapping[int, Step]) -> None:
        """Store the outcomes of these steps, which are given by their positions in the change."""
        await self._update(change_id, numbered, (*SENT, "not_sent"))

    async def finish(self, change_id: str, undone: str | None) -> None:
        """Mark a change as finished, and mark `undone` as the change that it has taken back in full."""

        def mark(db: sa.Connection) -> None:
            db.execute(changes.update().where(changes.c.id == change_id).values(state="finished"))
            if undone:
                db.execute(changes.update().where(changes.c.id == undone).values(undone_by=change_id))

        await self._run(mark)

    async def stop(self, change_id: str) -> bool:
        """Have whichever process runs this change stop before its next round, and return whether it was running."""
        running = (changes.c.id == change_id) & (changes.c.state == "running")
        update = changes.update().where(running).values(state="stopped")
        return await self._run(lambda db: db.execute(update).rowcount == 1)

    async def targets(self, change_id: str, outcomes: Sequence[str], limit: int) -> list[str]:
        """Return the ids of the change's last steps that have one of these outcomes, up to `limit`."""
        own = sa.select(steps.c.target).where(steps.c.change_id == change_id, steps.c.outcome.in_(outcomes))
        return await self._run(lambda db: list(db.scalars(own.order_by(steps.c.position.desc()).limit(limit))))

    async def left_alone(self, change_id: str) -> set[str]:
        """Return the ids of the change's steps that were not written because someone else had changed them."""
        failed = sa.select(steps).where(steps.c.change_id == change_id, steps.c.outcome == "failed")
        return {step.id for step in map(_step_from_row, await self._rows(failed)) if step.is_left_alone}

    async def sent(self, change_id: str, *, backwards: bool = False) -> AsyncIterator[list[Step]]:
        """Yield the change's steps that were sent, whatever came of it, a round at a time."""
        own = sa.select(steps).where(steps.c.change_id == change_id, steps.c.outcome.in_(SENT))
        position = steps.c.position
        rest = own = own.order_by(position.desc() if backwards else position).limit(ROUND)
        while rows := await self._rows(rest):
            rest = own.where(position < rows[-1].position if backwards else position > rows[-1].position)
            if found := [step for step in map(_step_from_row, rows) if step.before or step.after]:
                yield found

    async def find(self, request: WriteCall, change_id: str) -> Change | None:
        """Return the change with this id, or None if there is none that the caller may see."""
        if not _ID.fullmatch(change_id):
            return None
        select = _CHANGE.where(changes.c.id == change_id, self._visible(request))
        found = await self._run(lambda db: db.execute(select).first())
        return Change(*found) if found else None

    async def latest(self, request: WriteCall, limit: int, offset: int) -> tuple[list[Change], int]:
        """Return a page of the changes that have begun and the caller may see, newest first, and their total."""
        shown = self._visible(request) & changes.c.state.in_(BEGUN)
        page = _CHANGE.where(shown).order_by(changes.c.number.desc()).limit(limit).offset(offset)
        total = sa.select(sa.func.count()).select_from(changes).where(shown)
        return await self._run(lambda db: ([Change(*row) for row in db.execute(page)], db.scalar(total) or 0))

    async def tally(self, change_id: str) -> tuple[list[tuple[str, str, int]], list[str]]:
        """Return how many of the change's steps have each action and outcome, and its first three ids."""
        own, groups = steps.c.change_id == change_id, (steps.c.action, steps.c.outcome)
        count = sa.select(*groups, sa.func.count()).where(own).group_by(*groups).order_by(*groups)
        first = sa.select(steps.c.target).where(own).order_by(steps.c.position).limit(3)
        return await self._run(lambda db: ([(a, b, c) for a, b, c in db.execute(count)], list(db.scalars(first))))

    async def steps(self, change_id: str, limit: int | None = None, offset: int = 0) -> list[Step]:
        """Return a page of the change's steps, with those that did not succeed first."""
        fine = sa.case((steps.c.outcome.in_(SUCCEEDED), 1), else_=0)
        select = sa.select(steps).where(steps.c.change_id == change_id).order_by(fine, steps.c.position)
        return list(map(_step_from_row, await self._rows(select.limit(limit).offset(offset))))

    def _visible(self, request: WriteCall) -> sa.ColumnElement[bool]:
        """Select the caller's changes on this connection, broker and tenant. An administrator sees everyone's."""
        everyones = request.caller.may(ADMIN, request.broker.connection.name)
        bound = _binding(request) | ({} if everyones else {"caller": request.caller.name})
        kept = changes.c.created_at >= stamp(-self._kept)
        return sa.and_(kept, *(changes.c[name] == value for name, value in bound.items()))

    def _insert(self, db: sa.Connection, request: WriteCall, known: str | None = None, **own: str | None) -> str:
        _delete(db, (changes.c.created_at < stamp(-self._kept)) | (changes.c.expires_at < stamp(-CONFIRM_WITHIN)))
        change_id, caller = known or secrets.token_hex(16), request.caller
        who = {"caller": caller.name, "username": caller.username, **_binding(request)}
        what = {"tool": request.tool, "digest": request.digest}
        db.execute(changes.insert().values(id=change_id, created_at=stamp(), **who, **what, **own))
        return change_id

    async def _update(self, change_id: str, numbered: Mapping[int, Step], with_states: Sequence[str]) -> None:
        update = steps.update().where(steps.c.change_id == change_id, steps.c.position == sa.bindparam("at"))
        await self._execute(update, [{"at": at, **_step_columns(step, with_states)} for at, step in numbered.items()])

    async def _execute(self, statement: sa.Executable, rows: list[Json]) -> None:
        await self._run(lambda db: db.execute(statement, rows))

    async def _rows(self, select: sa.Executable) -> Sequence[Any]:
        return await self._run(lambda db: db.execute(select).all())


def _binding(request: WriteCall) -> Json:
    broker = request.broker
    url, tenant = broker.settings.broker_url, broker.settings.tenant
    # What was journalled before something was hidden must not be shown or written back afterwards.
    return {"connection": broker.connection.name + broker.settings.view_key, "broker_url": url, "tenant": tenant or ""}


def stamp(ahead: timedelta = timedelta()) -> str:
    """Return the time that is `ahead` from now as the journal keeps it: of fixed width, so that it sorts as text."""
    return (times.now() + ahead).strftime("%Y-%m-%dT%H:%M:%SZ")


def _delete(db: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    for table in (steps, confirmations):
        db.execute(table.delete().where(table.c.change_id.in_(sa.select(changes.c.id).where(which))))
    db.execute(changes.delete().where(which))


def _step_columns(step: Step, with_states: Sequence[str]) -> Json:
    """Return a step's columns. Only one that is due or was sent keeps its states, so an undo skips one refused here."""
    states = {"before": step.before, "after": step.after, "notes": step.notes} if step.outcome in with_states else {}
    body = {**states, "label": step.label, "error": step.failure and step.failure.result.error}
    return {"action": step.action, "outcome": step.outcome, "body": json.dumps(body, separators=(",", ":"))}


def _step_from_row(row: Any) -> Step:
    body = json.loads(row.body)
    failure = Failure(**body["error"]) if body["error"] else None
    # The first release recorded a deletion that did not read back as one that had changed nothing.
    after = None if row.action == "delete" and body.get("before") else body.get("after", {})
    return Step(row.target, body.get("before", {}), after, body["label"], row.outcome, failure, body.get("notes", {}))
