"""The `load` command: the demo's town or a file, through the same path as every other write."""

from collections.abc import Iterable
from contextlib import aclosing
from dataclasses import replace
from pathlib import Path

from fiware_mcp.access import Caller
from fiware_mcp.broker import entities
from fiware_mcp.broker.history import temporal
from fiware_mcp.broker.history.backfill import backfill
from fiware_mcp.broker.link.connection import Connection
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.writes.accepted import refuses_name
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.changes.plan import Request
from fiware_mcp.changes.writes import insert_absent
from fiware_mcp.cli import render
from fiware_mcp.cli.client import choose_connections, read_settings
from fiware_mcp.cli.terminal import CommandError, print_json, progress_bar, show, text, wants_json
from fiware_mcp.demo.town import TOWN_ID, Town
from fiware_mcp.files.columns.survey import survey_file
from fiware_mcp.files.importing.reader import read_entities
from fiware_mcp.files.options import Options
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.representations import key_values
from fiware_mcp.results import Failure, Json, Result


async def load(file: Path | None, config: Path | None, name: str | None, *, dry_run: bool, as_json: bool) -> bool:
    settings = read_settings(config)
    (name, target), *others = choose_connections(settings, name).items()
    if others:
        raise CommandError(f"Say where to load with --connection: {', '.join(settings.connections)}.")
    if dry_run:  # The write path has no preview of a bulk write while writes are off.
        target = target.model_copy(update={"enable_writes": True})
    elif not target.enable_writes:
        switch = "Set NGSI_LD_ENABLE_WRITES=true" if name == "default" else f"Set enable_writes for {name}"
        raise CommandError(f"Writes to {target.broker_url} are off. {switch}, or compare with --dry-run.")
    async with aclosing(Connection(name, target)) as connection:
        with progress_bar() as progress:
            broker = Broker.on(connection, progress=progress)
            request = Request(
                "load", {"file": file and file.name}, broker, Caller(), settings, dry_run=dry_run, confirmed=True
            )
            try:
                result = await (_file(request, file) if file else _town(request))
            except Failure as failure:
                result = failure.result
    body = _reported(result, broker)
    if wants_json(as_json):
        print_json(body)
    else:
        where = target.broker_url + (f", tenant {target.tenant}" if target.tenant else "")
        show(text(f"{file or 'The town of Brisavento'} → {where}", "bold"), *render.result(_brief(body)))
    return result.ok


async def _insert(request: Request, labelled: Iterable[tuple[str, Json]], *, normalized: bool = False) -> Result:
    result = await insert_absent(request, labelled, normalized=normalized)
    assert isinstance(result, Result)  # A confirmed request asks nobody.
    return result


async def _file(request: Request, file: Path) -> Result:
    contents = read_entities(survey_file(file, Options()), Options())
    request.broker.hints.extend(contents.hints)
    return await _insert(request, contents.entities, normalized=True)


async def _town(request: Request) -> Result:
    town = await _town_as_first_loaded(request.broker)
    storable = await _without_refused_names(request.broker, town.entities)
    result = await _insert(request, [(entity["type"], entity) for entity in storable])
    if result.ok and not request.dry_run:
        result.data["readings_added"] = 0
        try:
            await _add_history(request.broker, town, result.data)
        except Failure as failure:
            if failure.cause == "unsupported":
                request.broker.hint(
                    "no_history", "This broker takes no past readings, so it has the current ones only."
                )
            else:
                message = f"The entities are stored, but not all past readings: load again. {failure.message}"
                result.error = {"kind": failure.kind, "cause": failure.cause, "message": message}
    return result


async def _town_as_first_loaded(broker: Broker) -> Town:
    """Built for a later time, every reading would differ from the stored one."""
    stored = await _stored(broker, TOWN_ID)
    return Town(times.parse_datetime(stored.get("dataTime")) or times.now())


async def _without_refused_names(broker: Broker, town: list[Json]) -> list[Json]:
    """One of the town's planted flaws is an attribute named by a full IRI, which not every broker takes."""
    rules, storable = await rules_of(broker), [dict(entity) for entity in town]
    refused = [(entity, name) for entity in storable for name in entity if refuses_name(rules, name)]
    left_out = []
    for entity, name in refused:
        if name not in await _stored(broker, entity["id"]):
            del entity[name]
            left_out.append(f"{name} of {entity['id']}")
    if left_out:
        broker.hint("not_loaded", f"Left out, because this broker refuses the name: {', '.join(left_out)}.")
    return storable


async def _stored(broker: Broker, entity_id: str) -> Json:
    """The entity's values, or none if it is absent."""
    try:
        return key_values((await entities.get(broker, entity_id)).data)
    except Failure as failure:
        if failure.cause not in ("not_found", "unknown_tenant"):
            raise
        return {}


async def _add_history(broker: Broker, town: Town, counts: Json) -> None:
    await temporal.require_history(broker)
    for done, past in enumerate(town.history):
        await broker.progress(done, len(town.history), "sensors' past readings")
        counts["readings_added"] += await backfill(broker, past)


def _reported(result: Result, broker: Broker) -> Json:
    """No tool call was made, so a hint keeps its retry only if that names a tool."""
    hints = result.hints + [hint for hint in broker.hints if hint not in result.hints]
    result.hints = [hint if hint.retry and hint.retry.tool else replace(hint, retry=None) for hint in hints]
    return result.as_json()


def _brief(body: Json) -> Json:
    """Without what cannot happen in a load, and without a preview's entities."""
    if not isinstance(data := body["data"], dict):
        return body
    if data.get("dry_run"):
        return body | {"data": {"would create": data["counts"]["create"], "unchanged": data["counts"]["unchanged"]}}
    return body | {"data": {name: value for name, value in data.items() if value or name in ("created", "unchanged")}}
