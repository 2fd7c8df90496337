"""The snapshot behind a type's `_findings` table, which has the faults of its sensors."""

from dataclasses import replace

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.offloading import each_off_loop
from fiware_mcp.broker.snapshots.snapshot import Snapshot
from fiware_mcp.broker.temporal.readings import TimeRange
from fiware_mcp.toolsets.analysis.health.fleet import Fleet
from fiware_mcp.toolsets.analysis.health.signals import moment
from fiware_mcp.toolsets.sql.history_rows import packed
from fiware_mcp.toolsets.sql.messages import FINDINGS, micros


async def findings_of(broker: BrokerSession, type: str, entities: Snapshot, window: TimeRange) -> Snapshot:
    """Judge the entities as `check_data` does, and return a row for each fault."""
    broker, fleet = replace(broker, hints=[]), Fleet()
    await each_off_loop(fleet.add, entities.entities())
    rows = [
        (*each.key, each.kind, *(at and micros(moment(at)) for at in (each.since, each.until)), each.detail)
        for each in await fleet.faults(broker, [(type,)], window)
    ]
    coverage = replace(entities.coverage, complete=entities.coverage.complete and fleet.is_complete)
    return Snapshot.of(packed(rows, FINDINGS, type), entities.as_of, coverage, broker.hints)
