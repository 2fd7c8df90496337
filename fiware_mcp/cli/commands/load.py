"""The `load` command: the demo's town or a file, through the same path as every other write."""

from collections.abc import Iterable
from contextlib import aclosing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from fiware_mcp.access import Caller
from fiware_mcp.broker import entities, query
from fiware_mcp.broker.history.entities import HistoryEntity
from fiware_mcp.broker.history.stores import open_store
from fiware_mcp.broker.history.stores.interface import HistoryQuery
from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.policy import rows
from fiware_mcp.broker.temporal import backfill, paging
from fiware_mcp.broker.temporal.readings import TimeRange
from fiware_mcp.broker.writes.accepted import refuses_name
from fiware_mcp.broker.writes.routes import Write
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.broker.writes.sending import WriteJob, send
from fiware_mcp.cli import render
from fiware_mcp.cli.app import AsJson, Config, ConnectionName, command
from fiware_mcp.cli.client import choose_connections, read_settings
from fiware_mcp.cli.terminal import CommandError, print_json, progress_bar, show, text, wants_json
from fiware_mcp.demo.town import TOWN_ID, Town
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import attributes
from fiware_mcp.ngsi.representations import key_values
from fiware_mcp.results import Failure, Json, Result
from fiware_mcp.state.database import StateDatabase
from fiware_mcp.toolsets.importing.columns.survey import survey_file
from fiware_mcp.toolsets.importing.entity_reader import read_entities
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.writing.plan import WriteCall
from fiware_mcp.writing.writes import insert_absent


@command("load", "It only adds entities, and needs NGSI_LD_ENABLE_WRITES=true.")
async def load(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Compare, and write nothing.")] = False,
    config: Config = None,
    name: ConnectionName = None,
    as_json: AsJson = False,
) -> bool:
    """Create the absent entities of a file, or of the demo's town, print the counts, and return whether it worked.

    `name` chooses the connection. Entities that exist are left as they are.
    """
    settings = read_settings(config)
    (name, target), *others = choose_connections(settings, name).items()
    if others:
        raise CommandError(f"Say where to load with --connection: {', '.join(settings.connections)}.")
    if dry_run:  # The write path has no preview of a bulk write while writes are off.
        target = target.model_copy(update={"enable_writes": True})
    elif not target.enable_writes:
        switch = "Set NGSI_LD_ENABLE_WRITES=true" if name == "default" else f"Set enable_writes for {name}"
        raise CommandError(f"Writes to {target.broker_url} are off. {switch}, or compare with --dry-run.")
    async with aclosing(rows.enforce(Connection(name, target))) as connection:
        with progress_bar() as progress:
            broker = BrokerSession.on(connection, progress=progress)
            arguments, state = {"file": file and file.name}, StateDatabase(settings.state_url)
            request = WriteCall("load", arguments, broker, Caller(), settings, state, dry_run=dry_run, confirmed=True)
            try:
                result = await (_load_file(request, file) if file else _load_town(request))
            except Failure as failure:
                result = failure.result
    body = _reported(result, broker)
    if wants_json(as_json):
        print_json(body)
    else:
        where = target.broker_url + (f", tenant {target.tenant}" if target.tenant else "")
        show(text(f"{file or 'The town of Brisavento'} → {where}", "bold"), *render.result(_brief(body)))
    return result.ok


async def _insert(request: WriteCall, labelled: Iterable[tuple[str, Json]], *, normalized: bool = False) -> Result:
    result = await insert_absent(request, labelled, normalized=normalized)
    assert isinstance(result, Result)  # A confirmed request asks nobody.
    return result


async def _load_file(request: WriteCall, file: Path) -> Result:
    contents = read_entities(survey_file(file, ImportOptions()), ImportOptions())
    request.broker.hints.extend(contents.hints)
    return await _insert(request, contents.entities, normalized=True)


async def _load_town(request: WriteCall) -> Result:
    town = await _town_as_first_loaded(request.broker)
    storable = await _without_refused_names(request.broker, town.entities)
    is_replayed = bool(request.broker.settings.history_url)
    storable, rounds = await _rewound(request.broker, storable, town.history) if is_replayed else (storable, [])
    result = await _insert(request, [(entity["type"], entity) for entity in storable])
    if result.ok and not request.dry_run:
        result.data["readings_added"] = 0
        try:
            await (
                _replay(request.broker, rounds, result.data)
                if is_replayed
                else _add_history(request.broker, town, result.data)
            )
        except Failure as failure:
            if failure.cause == "unsupported":
                request.broker.hint(
                    "no_history", "This broker takes no past readings, so it has the current ones only."
                )
            else:
                message = f"The entities are stored, but not all past readings: load again. {failure.message}"
                result.error = {"kind": failure.kind, "cause": failure.cause, "message": message}
    return result


async def _town_as_first_loaded(broker: BrokerSession) -> Town:
    """Return the town for the time of its first load. Built for a later one, every reading would differ."""
    stored = await _stored_values(broker, TOWN_ID)
    return Town(times.parse_datetime(stored.get("dataTime")) or times.now())


async def _without_refused_names(broker: BrokerSession, town: list[Json]) -> list[Json]:
    """Return the town without attributes that the broker refuses: one planted flaw is named by a full IRI."""
    rules, storable = await rules_of(broker), [dict(entity) for entity in town]
    refused = [(entity, name) for entity in storable for name in entity if refuses_name(rules, name)]
    left_out = []
    for entity, name in refused:
        if name not in await _stored_values(broker, entity["id"]):
            del entity[name]
            left_out.append(f"{name} of {entity['id']}")
    if left_out:
        broker.hint("not_loaded", f"Left out, because this broker refuses the name: {', '.join(left_out)}.")
    return storable


async def _stored_values(broker: BrokerSession, entity_id: str) -> Json:
    """Return an entity's values, or none if it is absent."""
    try:
        return key_values((await entities.get(broker, entity_id)).data)
    except Failure as failure:
        if failure.cause not in ("not_found", "unknown_tenant"):
            raise
        return {}


async def _add_history(broker: BrokerSession, town: Town, counts: Json) -> None:
    await paging.require_history(broker)
    for done, past in enumerate(town.history):
        await broker.progress(done, len(town.history), "sensors' past readings")
        counts["readings_added"] += await backfill.backfill(broker, past)


async def _rewound(broker: BrokerSession, town: list[Json], history: list[Json]) -> tuple[list[Json], list[list[Json]]]:
    """Return the town with its oldest readings, and the rounds of updates that lead from there to its current ones.

    A history database takes no past readings, so they are lived through. An interrupted load goes on where it was.
    """
    by_id, rounds = {entity["id"]: dict(entity) for entity in town}, list[dict[str, Json]]()
    stored = (
        await query.by_id(broker, [past["id"] for past in history]) if await _stored_values(broker, TOWN_ID) else {}
    )
    for past in history:
        entity = by_id[past["id"]]
        for name, series in attributes(past):
            readings = [*series, entity[name]]
            reached = times.parse_datetime((stored.get(past["id"]) or {}).get(name, {}).get("observedAt"))
            ahead = [each for each in readings if not reached or backfill.time_of(each) >= reached]
            entity[name], *rest = ahead or readings[-1:]
            rounds += [{} for _ in rest[len(rounds) :]]
            for fragments, reading in zip(rounds, rest, strict=False):
                fragments.setdefault(past["id"], {"id": past["id"], "type": past["type"]})[name] = reading
    return list(by_id.values()), [list(fragments.values()) for fragments in rounds]


async def _replay(broker: BrokerSession, rounds: list[list[Json]], counts: Json) -> None:
    for done, fragments in enumerate(rounds):
        await broker.progress(done, len(rounds), "hours of readings")
        writes = [Write("patch", dict(attributes(each)), batch="may") for each in fragments]
        jobs = [
            WriteJob(each["id"], each["type"], [write], broker.context_url)
            for each, write in zip(fragments, writes, strict=True)
        ]
        await send(broker, jobs)
        if failure := next((job.failure for job in jobs if job.failure), None):
            raise failure
        counts["readings_added"] += sum(len(write.body or ()) for write in writes)
    sensors = HistoryQuery(TimeRange(), [HistoryEntity(each["id"]) for fragments in rounds[:1] for each in fragments])
    recorded = [len(part.readings) async for parts in (await open_store(broker)).readings(sensors) for part in parts]
    if sum(recorded) < counts["readings_added"]:
        raise Failure("not_applied", "The database of NGSI_LD_HISTORY_URL has not recorded them.")


def _reported(result: Result, broker: BrokerSession) -> Json:
    """Return the result as JSON with the broker's hints. No tool was called, so only a retry that names one is kept."""
    hints = result.hints + [hint for hint in broker.hints if hint not in result.hints]
    result.hints = [hint if hint.retry and hint.retry.tool else replace(hint, retry=None) for hint in hints]
    return result.as_json()


def _brief(body: Json) -> Json:
    """Return a result without what cannot happen in a load, and without a preview's entities."""
    if not isinstance(data := body["data"], dict):
        return body
    if data.get("dry_run"):
        return body | {"data": {"would create": data["counts"]["create"], "unchanged": data["counts"]["unchanged"]}}
    return body | {"data": {name: value for name, value in data.items() if value or name in ("created", "unchanged")}}
