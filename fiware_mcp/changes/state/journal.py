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
from fiware_mcp.changes.plan import ROUND, SENT, SUCCEEDED, Plan, Request, Step
from fiware_mcp.changes.state.database import Database
from fiware_mcp.changes.state.tables import changes, steps
from fiware_mcp.ngsi import times
from fiware_mcp.results import Failure, Json

CONFIRM_WITHIN = timedelta(minutes=15)
# The states of a change that has begun. Before that it is pending, and then claimed or declined.
BEGUN = ("running", "stopped", "finished")
_ID = re.compile(r"[0-9a-f]{32}")


@dataclass(frozen=True)
class Change:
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


_CHANGE = sa.select(*(changes.c[field.name] for field in fields(Change)))


class Journal:
    """Every method runs off the event loop, in one transaction, and raises a `journal` failure if it cannot."""

    def __init__(self, database: Database, days: int) -> None:
        self._run, self._kept = database.run, timedelta(days=min(days, 36_500))

    @classmethod
    def of(cls, request: Request) -> "Journal":
        return cls(Database.of(request.broker.connection, request.settings), request.settings.journal_days)

    async def propose(self, request: Request, subject: str, fingerprint: str, route: str) -> Change:
        """Note a plan that waits for its confirmation."""

        def store(db: sa.Connection) -> Change:
            waiting = {"route": route, "fingerprint": fingerprint, "expires_at": stamp(CONFIRM_WITHIN)}
            change_id = self._insert(db, request, subject=subject, state="pending", **waiting)
            return Change(*db.execute(_CHANGE.where(changes.c.id == change_id)).one())

        return await self._run(store)

    async def claim(self, change_id: str, state: str) -> bool:
        """True for exactly one of all the calls that answer a pending change in time."""
        pending = (changes.c.state == "pending") & (changes.c.expires_at > stamp())
        update = changes.update().where(changes.c.id == change_id, pending).values(state=state)
        return await self._run(lambda db: db.execute(update).rowcount == 1)

    async def begin(self, request: Request, plan: Plan, rounds: Iterable[list[Step]], claimed: Change | None) -> str:
        """Store the prior state of every step. Nothing may be sent before this has returned.

        Each round has a transaction of its own, so that a large change does not hold up the others.
        """

        def store(db: sa.Connection) -> str:
            if claimed:
                _delete(db, changes.c.id == claimed.id)
            what = {"subject": plan.subject, "undoes": plan.undoes, "state": "running"}
            return self._insert(db, request, claimed.id if claimed else None, **what)

        change_id, stored = await self._run(store), 0
        for each in rounds:
            rows = [
                {"change_id": change_id, "position": position, "target": step.id, **_row(step, ("not_sent",))}
                for position, step in enumerate(each, stored)
            ]
            await self._execute(steps.insert(), rows)
            stored += len(rows)
        return change_id

    async def revise(self, change_id: str, numbered: Mapping[int, Step]) -> None:
        """Replace steps that were planned again, and have not been sent."""
        await self._update(change_id, numbered, ("not_sent",))

    async def sending(self, change_id: str, positions: Sequence[int]) -> bool:
        """Mark steps as unknown, unless the change has been stopped."""

        def mark(db: sa.Connection) -> bool:
            running = (changes.c.id == change_id) & (changes.c.state == "running")
            if not db.execute(changes.update().where(running).values(state="running")).rowcount:
                return False
            these = (steps.c.change_id == change_id) & steps.c.position.in_(positions)
            db.execute(steps.update().where(these).values(outcome="unknown"))
            return True

        return await self._run(mark)

    async def record(self, change_id: str, numbered: Mapping[int, Step]) -> None:
        await self._update(change_id, numbered, (*SENT, "not_sent"))

    async def finish(self, change_id: str, undone: str | None) -> None:
        """`undone` is the change that this one has taken back in full."""

        def mark(db: sa.Connection) -> None:
            db.execute(changes.update().where(changes.c.id == change_id).values(state="finished"))
            if undone:
                db.execute(changes.update().where(changes.c.id == undone).values(undone_by=change_id))

        await self._run(mark)

    async def stop(self, change_id: str) -> bool:
        """Have whichever process runs this change stop before its next round. False if it was not running."""
        running = (changes.c.id == change_id) & (changes.c.state == "running")
        update = changes.update().where(running).values(state="stopped")
        return await self._run(lambda db: db.execute(update).rowcount == 1)

    async def targets(self, change_id: str, outcomes: Sequence[str], limit: int) -> list[str]:
        """The ids of the last steps that have one of these outcomes."""
        own = sa.select(steps.c.target).where(steps.c.change_id == change_id, steps.c.outcome.in_(outcomes))
        return await self._run(lambda db: list(db.scalars(own.order_by(steps.c.position.desc()).limit(limit))))

    async def sent(self, change_id: str, *, backwards: bool = False) -> AsyncIterator[list[Step]]:
        """The steps that were sent, whatever came of it, a round at a time."""
        own = sa.select(steps).where(steps.c.change_id == change_id, steps.c.outcome.in_(SENT))
        position = steps.c.position
        rest = own = own.order_by(position.desc() if backwards else position).limit(ROUND)
        while rows := await self._rows(rest):
            rest = own.where(position < rows[-1].position if backwards else position > rows[-1].position)
            if found := [step for step in map(_step, rows) if step.before or step.after]:
                yield found

    async def find(self, request: Request, change_id: str) -> Change | None:
        if not _ID.fullmatch(change_id):
            return None
        select = _CHANGE.where(changes.c.id == change_id, self._visible(request))
        found = await self._run(lambda db: db.execute(select).first())
        return Change(*found) if found else None

    async def latest(self, request: Request, limit: int, offset: int) -> tuple[list[Change], int]:
        """A page of the changes that have begun, newest first, and their number."""
        shown = self._visible(request) & changes.c.state.in_(BEGUN)
        page = _CHANGE.where(shown).order_by(changes.c.number.desc()).limit(limit).offset(offset)
        total = sa.select(sa.func.count()).select_from(changes).where(shown)
        return await self._run(lambda db: ([Change(*row) for row in db.execute(page)], db.scalar(total) or 0))

    async def tally(self, change_id: str) -> tuple[list[tuple[str, str, int]], list[str]]:
        """How many steps have each action and outcome, and the first few ids."""
        own, groups = steps.c.change_id == change_id, (steps.c.action, steps.c.outcome)
        count = sa.select(*groups, sa.func.count()).where(own).group_by(*groups).order_by(*groups)
        first = sa.select(steps.c.target).where(own).order_by(steps.c.position).limit(3)
        return await self._run(lambda db: ([(a, b, c) for a, b, c in db.execute(count)], list(db.scalars(first))))

    async def steps(self, change_id: str, limit: int | None = None, offset: int = 0) -> list[Step]:
        """Those that did not succeed come first."""
        fine = sa.case((steps.c.outcome.in_(SUCCEEDED), 1), else_=0)
        select = sa.select(steps).where(steps.c.change_id == change_id).order_by(fine, steps.c.position)
        return list(map(_step, await self._rows(select.limit(limit).offset(offset))))

    def _visible(self, request: Request) -> sa.ColumnElement[bool]:
        """A change belongs to one connection, broker and tenant, and to its caller. An administrator sees all."""
        everyones = request.caller.may(ADMIN, request.broker.connection.name)
        bound = _binding(request) | ({} if everyones else {"caller": request.caller.name})
        kept = changes.c.created_at >= stamp(-self._kept)
        return sa.and_(kept, *(changes.c[name] == value for name, value in bound.items()))

    def _insert(self, db: sa.Connection, request: Request, known: str | None = None, **own: str | None) -> str:
        _delete(db, (changes.c.created_at < stamp(-self._kept)) | (changes.c.expires_at < stamp(-CONFIRM_WITHIN)))
        change_id, caller = known or secrets.token_hex(16), request.caller
        who = {"caller": caller.name, "username": caller.username, **_binding(request)}
        what = {"tool": request.tool, "digest": request.digest}
        db.execute(changes.insert().values(id=change_id, created_at=stamp(), **who, **what, **own))
        return change_id

    async def _update(self, change_id: str, numbered: Mapping[int, Step], with_states: Sequence[str]) -> None:
        update = steps.update().where(steps.c.change_id == change_id, steps.c.position == sa.bindparam("at"))
        await self._execute(update, [{"at": at, **_row(step, with_states)} for at, step in numbered.items()])

    async def _execute(self, statement: sa.Executable, rows: list[Json]) -> None:
        await self._run(lambda db: db.execute(statement, rows))

    async def _rows(self, select: sa.Executable) -> Sequence[Any]:
        return await self._run(lambda db: db.execute(select).all())


def _binding(request: Request) -> Json:
    broker = request.broker
    url, tenant = broker.settings.broker_url, broker.settings.tenant
    # What was journalled before something was hidden must not be shown or written back afterwards.
    return {"connection": broker.connection.name + broker.settings.view_key, "broker_url": url, "tenant": tenant or ""}


def stamp(ahead: timedelta = timedelta()) -> str:
    """A time as the journal keeps it: of fixed width, so that it sorts as text."""
    return (times.now() + ahead).strftime("%Y-%m-%dT%H:%M:%SZ")


def _delete(db: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    db.execute(steps.delete().where(steps.c.change_id.in_(sa.select(changes.c.id).where(which))))
    db.execute(changes.delete().where(which))


def _row(step: Step, with_states: Sequence[str]) -> Json:
    """Only a step that is due or was sent keeps its states, which is how an undo knows one that was refused here."""
    states = {"before": step.before, "after": step.after, "notes": step.notes} if step.outcome in with_states else {}
    body = {**states, "label": step.label, "error": step.failure and step.failure.result.error}
    return {"action": step.action, "outcome": step.outcome, "body": json.dumps(body, separators=(",", ":"))}


def _step(row: Any) -> Step:
    body = json.loads(row.body)
    failure = Failure(**body["error"]) if body["error"] else None
    # The first release recorded a deletion that did not read back as one that had changed nothing.
    after = None if row.action == "delete" and body.get("before") else body.get("after", {})
    return Step(row.target, body.get("before", {}), after, body["label"], row.outcome, failure, body.get("notes", {}))
