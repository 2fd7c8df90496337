"""The record of every change: what was planned, what was there before, and what became of it."""

import json
import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from fiware_mcp.changes.plan import SUCCEEDED, WRITTEN, Plan, Request, Step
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

    async def propose(self, request: Request, plan: Plan, route: str) -> Change:
        """Store a plan that waits for its confirmation."""

        def store(db: sa.Connection) -> Change:
            waiting = {"route": route, "fingerprint": plan.fingerprint, "expires_at": _time(CONFIRM_WITHIN)}
            change_id = self._insert(db, request, plan, state="pending", **waiting)
            return Change(*db.execute(_CHANGE.where(changes.c.id == change_id)).one())

        return await self._run(store)

    async def claim(self, change_id: str, state: str) -> bool:
        """True for exactly one of all the calls that answer a pending change in time."""
        pending = (changes.c.state == "pending") & (changes.c.expires_at > _time())
        update = changes.update().where(changes.c.id == change_id, pending).values(state=state)
        return await self._run(lambda db: db.execute(update).rowcount == 1)

    async def begin(self, request: Request, plan: Plan, claimed: Change | None) -> str:
        """Store the prior state of every step. Nothing may be sent before this has returned."""

        def store(db: sa.Connection) -> str:
            if claimed:
                _delete(db, changes.c.id == claimed.id)
            change_id = self._insert(db, request, plan, claimed.id if claimed else None, state="running")
            if plan.undoes:  # Whichever process is still running that change stops before its next round.
                running = (changes.c.id == plan.undoes) & (changes.c.state == "running")
                db.execute(changes.update().where(running).values(state="stopped"))
            return change_id

        return await self._run(store)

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
        update = steps.update().where(steps.c.change_id == change_id, steps.c.position == sa.bindparam("at"))
        await self._run(lambda db: db.execute(update, [{"at": at, **_row(step)} for at, step in numbered.items()]))

    async def finish(self, change_id: str) -> None:
        update = changes.update().where(changes.c.id == change_id).values(state="finished")
        await self._run(lambda db: db.execute(update))

    async def mark_undone(self, change_id: str, by: str, restored: int) -> bool:
        """False if the change has written more steps than were restored."""
        written = sa.select(sa.func.count()).where(steps.c.change_id == change_id, steps.c.outcome.in_(WRITTEN))
        update = changes.update().where(changes.c.id == change_id, written.scalar_subquery() <= restored)
        return await self._run(lambda db: db.execute(update.values(undone_by=by)).rowcount == 1)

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
        return await self._run(lambda db: [_step(row) for row in db.execute(select.limit(limit).offset(offset))])

    def _visible(self, request: Request) -> sa.ColumnElement[bool]:
        """A change belongs to one connection, broker and tenant, and with sign-in to one caller."""
        bound = _binding(request) | ({} if request.caller.scopes is None else {"caller": request.caller.name})
        kept = changes.c.created_at >= _time(-self._kept)
        return sa.and_(kept, *(changes.c[name] == value for name, value in bound.items()))

    def _insert(self, db: sa.Connection, request: Request, plan: Plan, known: str | None = None, **own: str) -> str:
        _delete(db, (changes.c.created_at < _time(-self._kept)) | (changes.c.expires_at < _time(-CONFIRM_WITHIN)))
        change_id, caller = known or secrets.token_hex(16), request.caller
        who = {"caller": caller.name, "username": caller.username, **_binding(request)}
        what = {"tool": request.tool, "subject": plan.subject, "digest": request.digest, "undoes": plan.undoes}
        db.execute(changes.insert().values(id=change_id, created_at=_time(), **who, **what, **own))
        rows = [
            {"change_id": change_id, "position": position, "target": step.id, "action": step.action, **_row(step)}
            for position, step in enumerate(plan.steps)
        ]
        db.execute(steps.insert(), rows)
        return change_id


def _binding(request: Request) -> Json:
    broker = request.broker
    url, tenant = broker.settings.broker_url, broker.settings.tenant
    return {"connection": broker.connection.name, "broker_url": url, "tenant": tenant or ""}


def _time(ahead: timedelta = timedelta()) -> str:
    """Of fixed width, so that it sorts as text."""
    return (times.now() + ahead).strftime("%Y-%m-%dT%H:%M:%SZ")


def _delete(db: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    db.execute(steps.delete().where(steps.c.change_id.in_(sa.select(changes.c.id).where(which))))
    db.execute(changes.delete().where(which))


def _row(step: Step) -> Json:
    states = {} if step.outcome == "unchanged" else {"before": step.before, "after": step.after, "notes": step.notes}
    body = {**states, "label": step.label, "error": step.failure and step.failure.result.error}
    return {"outcome": step.outcome, "body": json.dumps(body, separators=(",", ":"))}


def _step(row: Any) -> Step:
    body = json.loads(row.body)
    failure = Failure(**body["error"]) if body["error"] else None
    states = body.get("before", {}), body.get("after", {})
    return Step(row.target, *states, body["label"], row.outcome, failure, body.get("notes", {}))
