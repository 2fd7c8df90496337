"""import_history: a table's readings are compared with the broker's history, and what it lacks is added."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from pathlib import Path

import anyio.to_thread

from fiware_mcp.broker import concurrently
from fiware_mcp.broker.history import backfill
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.writes import accepted
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.changes import series
from fiware_mcp.changes.apply import Answer, carry_out
from fiware_mcp.changes.authorise import admit
from fiware_mcp.changes.entities import planner, warnings
from fiware_mcp.changes.entities.planner import Item, Planning, Target
from fiware_mcp.changes.plan import Plan, Request, Step, rounds
from fiware_mcp.changes.state.journal import Journal
from fiware_mcp.files.columns.survey import survey_file
from fiware_mcp.files.importing import previews
from fiware_mcp.files.importing.progress import Reporter
from fiware_mcp.files.importing.readings import Past, Readings, read_readings
from fiware_mcp.files.importing.spelling import check_columns, offering_names
from fiware_mcp.files.options import Options
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import as_list, attributes, instances
from fiware_mcp.results import Hint, Json, Result, shorten

# The readings in one request, and the requests between two entries of progress in the journal.
_STEP, _ROUND = 250, 40


async def import_history(request: Request, path: Path, options: Options, entity_id: str | None) -> Answer:
    admit(request)
    broker, reporter = request.broker, Reporter(request.broker)
    survey = await anyio.to_thread.run_sync(survey_file, path, options, reporter.stage("read"))
    readings = await anyio.to_thread.run_sync(read_readings, survey, options, entity_id, reporter.stage("checked"))
    await backfill.require_adding(broker)
    if not (can_undo := await backfill.can_remove(broker)):
        broker.hint("no_undo", "This cannot be undone: the broker is not known to delete single readings.")
    broker.hints.extend(readings.hints)
    await check_columns(
        broker, readings.targets, options, {name for p in readings.entities for name in as_list(p.type)}
    )
    with offering_names(readings.targets, options):
        accepted.check_names(await rules_of(broker), {name for past in readings.entities for name in past.series})
    comparing = _Comparing(broker, readings)

    def preview() -> Json:
        counts = {"add": comparing.due, "skip": comparing.skipped, "entities": len(readings.entities)}
        return {"counts": counts, "can_undo": can_undo, "columns": readings.layout.understood()}

    answer = await previews.showing(preview, carry_out(request, comparing.plan))
    if isinstance(answer, Result) and not request.dry_run:
        added = comparing.due if answer.ok else await _added(request, answer.change_id)
        rest = {} if answer.ok else {"failed": comparing.due - added, "failures": answer.data["failures"]}
        broker.hints[:] = [hint for hint in broker.hints if hint.kind != "readings_due"]
        answer.data = {"added": added, "skipped": comparing.skipped, **rest}
    return answer


async def _added(request: Request, change_id: str | None) -> int:
    count = 0
    async for steps in Journal.of(request).sent(change_id or ""):
        count += sum(len(series.readings_in(step)) for step in steps if step.outcome == "applied")
    return count


@dataclass
class _Comparing:
    """Plans the change, and keeps the counts of the latest plan."""

    broker: Broker
    readings: Readings
    due: int = 0
    skipped: int = 0

    async def plan(self) -> Plan:
        planning = Planning(self.broker, await rules_of(self.broker), _where_absent)
        return Plan(self._steps(planning), "series", all_or_none=True, replan=planning.steps)

    async def _steps(self, planning: Planning) -> AsyncIterator[list[Step]]:
        self.due, self.skipped, done = 0, self.readings.repeated, 0
        for some in rounds(self.readings.entities):
            lacking = await concurrently.each(self._lacking, some)
            items = [
                Item.of(self.broker, _newest(past, each), past.label) for past, each in zip(some, lacking, strict=True)
            ]
            current = await planning.steps([item for item, each in zip(items, lacking, strict=True) if each])
            written = {step.id: _written(step) for step in current}
            yield [step for step in current if step.outcome != "unchanged"]
            steps = [
                step
                for past, each in zip(some, lacking, strict=True)
                for step in self._reading_steps(past, each, written.get(past.id, set()))
            ]
            for start in range(0, len(steps), _ROUND):
                yield steps[start : start + _ROUND]
            if (done := done + len(some)) < len(self.readings.entities):
                await self.broker.progress(done, None, "entities compared with the broker")
        # The form that a person confirms counts steps, and shows hints.
        self.broker.hint("readings_due", f"{self.due:,} readings are new, and {self.skipped:,} are skipped as known.")

    async def _lacking(self, past: Past) -> dict[str, list[Json]]:
        lacking = {}
        for name, given in past.series.items():
            found = await backfill.compare(self.broker, past.id, name, given.instances())
            self.due += len(found.absent)
            self.skipped += len(found.stored) + len(found.differing)
            if found.absent:
                lacking[name] = found.absent
            if found.differing:
                message = (
                    f"{len(found.differing):,} readings of {shorten(name)} of {shorten(past.id, 200)} are skipped, "
                    f"since the history has other values at their times, from {found.differing[0]['observedAt']}."
                )
                warnings.add(self.broker, Hint("other_value_stored", message))
        return lacking

    def _reading_steps(self, past: Past, lacking: dict[str, list[Json]], current: set[str]) -> list[Step]:
        steps = []
        for name, readings in lacking.items():
            older = readings[:-1] if name in current else readings
            parts = [(older[start : start + _STEP], False) for start in range(0, len(older), _STEP)]
            for part, is_current in parts + ([(readings[-1:], True)] if name in current else []):
                temporal = {"id": past.id, "type": past.type, name: part}
                steps.append(series.step_of(temporal, self.broker.context_url, past.label, is_current=is_current))
        return steps


def _newest(past: Past, lacking: dict[str, list[Json]]) -> Json:
    """An attribute's newest reading, unless the history has it already and so would get it twice."""
    newest = {
        name: readings[-1]
        for name, readings in lacking.items()
        if backfill.time_of(readings[-1]) == max(moment for moment, _ in past.series[name].readings)
    }
    return {"id": past.id, "type": past.type, **newest}


def _written(step: Step) -> set[str]:
    return {name for name, _ in attributes(step.after or {})} - set(step.before or ())


async def _where_absent(target: Target) -> Step:
    """Create the entity, or add the attributes that it lacks."""
    if target.stored is None:
        return await planner.create(target)
    body, stored = dict(target.item.body), target.stored
    for name, reading in attributes(target.item.body):
        if key := await target.reader.key(stored, name):
            del body[name]
            observed = [times.parse_datetime(each.get("observedAt")) for each in instances(stored.named[key])]
            if target.may_read and any(moment and moment < backfill.time_of(reading) for moment in observed):
                message = (
                    f"The current {shorten(name)} of {shorten(body['id'], 200)} is older than the file's last reading"
                )
                warnings.add(target.broker, Hint("current_is_older", f"{message}, and stays. update_entity sets it."))
    return await planner.upsert(replace(target, item=replace(target.item, body=body)))
