"""import_history: a table's readings are compared with the broker's history, and what it lacks is added."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from pathlib import Path

import anyio.to_thread

from fiware_mcp.broker import concurrently
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.temporal import backfill
from fiware_mcp.broker.writes import accepted
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import as_list, attributes, instances
from fiware_mcp.results import Hint, Json, Result, shorten
from fiware_mcp.toolsets.importing import series
from fiware_mcp.toolsets.importing.broker_spelling import check_columns, offering_names
from fiware_mcp.toolsets.importing.columns.survey import survey_file
from fiware_mcp.toolsets.importing.feedback import ProgressReporter, extend_preview
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.importing.readings import EntityReadings, FileReadings, read_readings
from fiware_mcp.toolsets.importing.series import SERIES
from fiware_mcp.writing.apply import carry_out
from fiware_mcp.writing.authorise import check_writes_enabled
from fiware_mcp.writing.entities import planner, warnings
from fiware_mcp.writing.entities.planner import Planning, WriteItem, WriteTarget
from fiware_mcp.writing.journal import Journal
from fiware_mcp.writing.options import Answer
from fiware_mcp.writing.plan import Step, WriteCall, WritePlan, rounds

# The readings in one request, and the requests between two entries of progress in the journal.
_STEP, _ROUND = 250, 40


async def import_history(request: WriteCall, path: Path, options: ImportOptions, entity_id: str | None) -> Answer:
    """Add the readings of a file that the broker's history lacks, and return the counts or a preview."""
    check_writes_enabled(request)
    broker, reporter = request.broker, ProgressReporter(request.broker)
    survey = await anyio.to_thread.run_sync(survey_file, path, options, reporter.stage("read"))
    readings = await anyio.to_thread.run_sync(read_readings, survey, options, entity_id, reporter.stage("checked"))
    await backfill.require_adding(broker)
    if not (can_undo := await backfill.can_remove(broker)):
        broker.hint("no_undo", "This cannot be undone: the broker is not known to delete single readings.")
    broker.hints.extend(readings.hints)
    types = {name for past in readings.entities for name in as_list(past.type)}
    await check_columns(broker, readings.targets, options, types)
    with offering_names(readings.targets, options):
        accepted.check_names(await rules_of(broker), {name for past in readings.entities for name in past.series})
    readings_planner = _ReadingsPlanner(broker, readings)

    def preview() -> Json:
        counts = {"add": readings_planner.due, "skip": readings_planner.skipped, "entities": len(readings.entities)}
        return {"counts": counts, "can_undo": can_undo, "columns": readings.layout.understood()}

    answer = await extend_preview(
        preview, carry_out(replace(request, irreversible=not can_undo), readings_planner.plan)
    )
    if isinstance(answer, Result) and not request.dry_run:
        added = readings_planner.due if answer.ok else await _count_added(request, answer.change_id)
        rest = {} if answer.ok else {"failed": readings_planner.due - added, "failures": answer.data["failures"]}
        broker.hints[:] = [hint for hint in broker.hints if hint.kind != "readings_due"]
        answer.data = {"added": added, "skipped": readings_planner.skipped, **rest}
    return answer


async def _count_added(request: WriteCall, change_id: str | None) -> int:
    count = 0
    async for steps in Journal.of(request).sent(change_id or ""):
        count += sum(len(series.readings_in(step)) for step in steps if step.outcome == "applied")
    return count


@dataclass
class _ReadingsPlanner:
    """Plans the change, and keeps the counts of the latest plan."""

    broker: BrokerSession
    readings: FileReadings
    due: int = 0
    skipped: int = 0

    async def plan(self) -> WritePlan:
        """Return the plan that adds the missing readings. They are compared and counted as its steps are read."""
        planning = Planning(self.broker, await rules_of(self.broker), _write_where_absent)
        return WritePlan(self._steps(planning), SERIES, all_or_none=True, replan=planning.steps)

    async def _steps(self, planning: Planning) -> AsyncIterator[list[Step]]:
        self.due, self.skipped, done = 0, self.readings.repeated, 0
        for some in rounds(self.readings.entities):
            lacking = await concurrently.each(self._missing_readings, some)
            items = [
                WriteItem.of(self.broker, _newest(past, each), past.label)
                for past, each in zip(some, lacking, strict=True)
            ]
            current = await planning.steps([item for item, each in zip(items, lacking, strict=True) if each])
            written = {step.id: _added_attributes(step) for step in current}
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

    async def _missing_readings(self, past: EntityReadings) -> dict[str, list[Json]]:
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

    def _reading_steps(self, past: EntityReadings, lacking: dict[str, list[Json]], current: set[str]) -> list[Step]:
        steps = []
        for name, readings in lacking.items():
            older = readings[:-1] if name in current else readings
            parts = [(older[start : start + _STEP], False) for start in range(0, len(older), _STEP)]
            for part, is_current in parts + ([(readings[-1:], True)] if name in current else []):
                temporal = {"id": past.id, "type": past.type, name: part}
                steps.append(series.step_of(temporal, self.broker.context_url, past.label, is_current=is_current))
        return steps


def _newest(past: EntityReadings, lacking: dict[str, list[Json]]) -> Json:
    """Return an entity with each attribute's newest reading, unless the history has it and so would get it twice."""
    newest = {
        name: readings[-1]
        for name, readings in lacking.items()
        if backfill.time_of(readings[-1]) == max(moment for moment, _ in past.series[name].readings)
    }
    return {"id": past.id, "type": past.type, **newest}


def _added_attributes(step: Step) -> set[str]:
    return {name for name, _ in attributes(step.after or {})} - set(step.before or ())


async def _write_where_absent(target: WriteTarget) -> Step:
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
