"""Running the checks of `check_data` over a selection: a summary of each finding, or all the cases of one."""

from dataclasses import replace
from datetime import datetime

from anyio.to_thread import run_sync

from fiware_mcp.broker import discovery, query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.offloading import each_off_loop
from fiware_mcp.core.diagnosis import explain_empty
from fiware_mcp.core.warnings.namesakes import warn_of_namesakes
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import iri_of, local_name
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.ngsi.wording import counted, past_the_end
from fiware_mcp.results import Coverage, Hint, Json, Pagination, Result, Retry, invalid, is_complete
from fiware_mcp.toolsets.analysis.findings import (
    AmbiguousNames,
    Check,
    MissingTargets,
    MixedTypes,
    MixedUnits,
    OutsideContext,
    Stale,
    Unobserved,
)
from fiware_mcp.toolsets.analysis.health.findings import KINDS, HealthCheck, SensorHealth
from fiware_mcp.toolsets.history.question import Question
from fiware_mcp.toolsets.history.request import HistoryRequest

EXAMPLES = 10
_MAX_BY_ID = 500


async def summary(broker: BrokerSession, selection: Selection, checks: dict[str, Check], arguments: Json) -> Result:
    """Run the checks, and return a finding with examples for each kind of fault that occurs.

    A finding's `retry` is this call, given as `arguments`, for all its cases.
    """
    result, complete = await _run_checks(broker, selection, checks)
    findings = {kind: await run_sync(check.finding) for kind, check in checks.items()}
    listing = {name: value for name, value in arguments.items() if name != "offset"} | {"limit": 100}
    result.data = [
        {
            "kind": kind,
            "count": finding.count,
            **({} if complete else {"partial": True}),
            "message": finding.message,
            **finding.details,
            "examples": finding.cases,
            "retry": {"tool": "check_data", "arguments": {**listing, "kind": kind}},
        }
        for kind, finding in findings.items()
        if finding.count
    ]
    return result


async def cases(
    broker: BrokerSession, selection: Selection, known: dict[str, Check], kind: str, limit: int, offset: int
) -> Result:
    """Run the check for one kind of fault, and return one page of its cases."""
    if kind not in known and kind in ("stale", "unobserved"):
        raise invalid(f"To list {kind} entities, give stale_after: a period such as 24h, or a time.")
    if kind not in known:
        raise invalid(f"To list the cases of {kind}, give model: the name of a Smart Data Model.")
    checks = {name: known[name] for name in ([kind, "unobserved"] if kind == "stale" else [kind])}
    result, complete = await _run_checks(broker, selection, checks)
    finding = await run_sync(checks[kind].finding)
    if kind == "stale" and (unjudged := checks["unobserved"].finding()).count:
        broker.hint("unobserved_entities", unjudged.message, Retry({"kind": "unobserved", "offset": None}))
    result.data = finding.cases[offset:]
    result.pagination = Pagination.of_scan(limit, offset, len(result.data), finding.count, complete)
    if finding.count and not result.data:
        broker.hints.append(past_the_end(offset, finding.count, "case", "cases"))
    return result


def standard(most: int, stale_after: str | None) -> dict[str, Check]:
    """Return the checks that need no model, by kind of fault. Each keeps its first `most` cases."""
    checks: dict[str, Check] = {
        "missing_target": MissingTargets(most),
        "mixed_units": MixedUnits(most),
        "mixed_types": MixedTypes(most),
        "ambiguous_name": AmbiguousNames(most),
        "outside_context": OutsideContext(most),
    }
    if stale_after:
        before = _threshold(stale_after.strip())
        checks |= {"stale": Stale(most, before), "unobserved": Unobserved(most, before)}
    return checks


def of_health(most: int, start: str | None, end: str | None, group_by: list[str], kind: str | None) -> dict[str, Check]:
    """Return the checks of sensors, by kind of fault. Without `start`, they judge current values."""
    if not start and (end or kind in ("gap", "stuck", "spike")):
        advice = Hint("missing_start", "This checks the readings of a week.", Retry({"start": "-7d", "end": None}))
        raise invalid(f"{'end' if end else kind} needs start, from when the readings are checked.", advice)
    health = SensorHealth(Question.parse(HistoryRequest(start=start, end=end)).window, group_by)
    return {each: HealthCheck(each, most, health) for each in KINDS}


def _threshold(text: str) -> datetime:
    """Return the time that `stale_after` means. It is an age, with or without a minus, or a time."""
    if text[:1] == "-" or text[4:5] == "-" or text == "now":
        return times.parse_moment(text, "stale_after")
    times.parse_period(text, "stale_after")
    return times.parse_moment("-" + text, "stale_after")


async def _run_checks(broker: BrokerSession, selection: Selection, checks: dict[str, Check]) -> tuple[Result, bool]:
    """Give every match to the checks, and return the scan's result and whether everything was checked."""
    wanted, names, edges = selection.parse(), checks.get("ambiguous_name"), checks.get("missing_target")
    of_iris: list[Check] = [check for check in checks.values() if isinstance(check, AmbiguousNames | OutsideContext)]
    direct = [check for check in checks.values() if check not in of_iris or not broker.context_url]
    ids: set[str] = set()
    one_of_each_type: dict[str, str] = {}

    def take(entity: Json) -> None:
        ids.add(entity["id"])
        one_of_each_type.setdefault(";".join(types_of(entity)), entity["id"])
        for check in direct:
            check.add(entity)

    async with query.scan(broker, wanted, sys_attrs="unobserved" in checks) as scan:
        async for batch in scan:
            await each_off_loop(take, batch)
    result = scan.result
    scans = [result.coverage]
    bare = broker.with_context(None)
    if of_iris and ids and broker.context_url:
        again = await _without_context(bare, wanted, ids, sorted(one_of_each_type.values()))
        scans.append(await _add_names(bare, again, of_iris, ids))
    if isinstance(names, AmbiguousNames) and ids:
        scans.append(await _add_namesakes(bare, wanted, names))
    result.coverage = next((each for each in scans if not is_complete(each)), result.coverage)
    complete = is_complete(result.coverage)
    if not complete:
        broker.hint("partial_check", "Not every entity was checked, so there may be more faults. Select fewer.")
    elif not ids:
        await explain_empty(broker, selection, total=0)
    if replace(wanted, types=(), ids=None) != Filter():  # Without a filter, namesakes are among the faults.
        await warn_of_namesakes(broker, wanted)
    for health in {check.health for check in checks.values() if isinstance(check, HealthCheck)}:
        if not await health.judge(broker, wanted):
            complete, result.coverage = False, replace(result.coverage or Coverage(), complete=False)
    if isinstance(edges, MissingTargets):
        complete &= await _look_up_targets(broker, edges)
    return result, complete


async def _add_names(
    bare: BrokerSession, wanted: Filter, checks: list[Check], ids: set[str] | None = None
) -> Coverage | None:
    async with query.scan(bare, wanted) as scan:
        async for batch in scan:
            for check in checks:
                await each_off_loop(check.add, (entity for entity in batch if ids is None or entity["id"] in ids))
    return scan.result.coverage


async def _without_context(bare: BrokerSession, wanted: Filter, ids: set[str], samples: list[str]) -> Filter:
    """Return a filter that finds those entities again, though short names now mean something else."""
    if wanted == Filter():
        return wanted
    if len(ids) <= _MAX_BY_ID:
        return Filter(ids=tuple(sorted(ids)))
    found = await query.by_id(bare.without_hints(), samples, attrs=())
    stored = {name for entity in found.values() if entity for name in types_of(entity)}
    return Filter(types=tuple((name,) for name in sorted(stored)))


async def _add_namesakes(bare: BrokerSession, wanted: Filter, names: AmbiguousNames) -> Coverage | None:
    """Add the entities whose type has a selected name under another IRI, which a type alone cannot select."""
    if not wanted.types or replace(wanted, types=()) != Filter():
        return None
    seen = {name: forms for (of, name), forms in names.uses.items() if of == "type"}
    stored = await discovery.type_names(bare)
    others = [name for name in stored if local_name(name) in seen and iri_of(name) not in seen[local_name(name)]]
    if not others:
        return None
    return await _add_names(bare, Filter(types=tuple((name,) for name in others)), [names])


async def _look_up_targets(broker: BrokerSession, edges: MissingTargets) -> bool:
    """Leave only the targets that the broker says it does not have, and return whether all could be checked."""
    found = await query.by_id(broker.without_hints(), sorted(edges.pending), attrs=()) if edges.pending else {}
    if unchecked := len(edges.pending.keys() - found.keys()):
        targets = counted(unchecked, "target", "targets")
        broker.hint("unchecked_targets", f"{targets} could not be checked. Only absent ones are counted.")
    edges.pending = {target: edges.pending[target] for target in edges.pending if found.get(target, True) is None}
    return not unchecked
