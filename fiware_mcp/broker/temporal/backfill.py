"""Adding past readings through the temporal API (clause 5.6.11), and taking them out again (5.6.15).

These requests go to the broker itself: a separate history server only reads.
"""

from collections.abc import Awaitable, Sequence
from datetime import datetime
from http import HTTPStatus
from typing import Any, NamedTuple

from fiware_mcp.broker.dialects.history import is_missing_route
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.temporal import address
from fiware_mcp.broker.temporal.paging import PROBE_ID, TemporalReader, require_history
from fiware_mcp.broker.temporal.readings import TICK, Observation, TimeRange
from fiware_mcp.ngsi.attributes import attributes, content
from fiware_mcp.ngsi.q.paths import untyped
from fiware_mcp.ngsi.times import parse_datetime
from fiware_mcp.ngsi.writing.differences import equivalent
from fiware_mcp.results import Failure, Json, shorten
from ngsi_ld_client.api.temporal_context_information_provision import delete_attr_instance_temporal, upsert_temporal
from ngsi_ld_client.models import Document
from ngsi_ld_client.types import Response


class Comparison(NamedTuple):
    """Readings sorted by what the history has at their times: nothing, the same, or another value."""

    absent: list[Json]
    stored: list[tuple[Json, Observation]]
    differing: list[Json]


def time_of(reading: Json) -> datetime:
    """Return the `observedAt` of a reading that is known to have one."""
    moment = parse_datetime(reading["observedAt"])
    assert moment
    return moment


async def compare(broker: BrokerSession, entity_id: str, name: str, readings: Sequence[Json]) -> Comparison:
    """Return the readings sorted by what is stored at their times, or fail unless that can be read whole."""
    moments = list(map(time_of, readings))
    try:
        tracks = await TemporalReader(broker.without_hints(), entity_id).read(
            TimeRange(min(moments), max(moments) + TICK), [name]
        )
    except Failure as failure:
        if failure.cause != "unknown_tenant":  # A tenant does not exist until its first write.
            raise
        tracks = {}
    if any(track.gap for track in tracks.values()):
        message = f"The history of {shorten(entity_id, 200)} could not be read completely. Use a shorter period."
        raise Failure("limit", message)
    held: dict[tuple[datetime, str | None], list[Observation]] = {}
    for each in (each for track in tracks.values() for each in track.readings):
        held.setdefault((each.time, each.dataset), []).append(each)
    found = Comparison([], [], [])
    for moment, reading in zip(moments, readings, strict=True):
        if not (there := held.get((moment, reading.get("datasetId")))):
            found.absent.append(reading)
        elif same := next((each for each in there if _is_same(reading, each)), None):
            found.stored.append((reading, same))
        else:
            found.differing.append(reading)
    return found


def _is_same(sent: Json, stored: Observation) -> bool:
    return sent.get("unitCode") == stored.unit and equivalent(untyped(content(sent)), stored.value, {}, rounded=True)


async def add(broker: BrokerSession, temporal: Json) -> None:
    """Send a temporal entity. Some brokers replace a reading of the same time and others keep both: compare first."""
    await broker.send(upsert_temporal.asyncio_detailed(client=broker.client, body=Document.from_dict(temporal)))


async def remove(broker: BrokerSession, entity_id: str, name: str, instance_id: str) -> None:
    """Delete one reading."""
    await broker.send(
        delete_attr_instance_temporal.asyncio_detailed(entity_id, name, instance_id, client=broker.client)
    )


async def backfill(broker: BrokerSession, temporal: Json) -> int:
    """Add the readings of a temporal entity whose times its history lacks, and count them.

    Raises:
        Failure: of the kind `not_applied` unless they then read back.
    """
    entity_id, missing, lost = temporal["id"], {}, 0
    for name, series in attributes(temporal):
        if absent := (await compare(broker, entity_id, name, series)).absent:
            missing[name] = absent
    if missing:
        await add(broker, {"id": entity_id, "type": temporal["type"], **missing})
    for name, series in missing.items():
        lost += len(series) - len((await compare(broker, entity_id, name, series)).stored)
    if lost:
        raise Failure("not_applied", f"The broker took readings of {entity_id}, but {lost:,} do not read back.")
    return sum(map(len, missing.values()))


async def is_filled_by_writes(broker: BrokerSession) -> bool:
    """Return whether only writes to entities add to the history that this connection reads."""
    return bool(broker.settings.history_url) or (await broker.dialect()).history.hangs_on_readings


async def require_adding(broker: BrokerSession) -> None:
    """Raise a failure with the cause `unsupported` unless readings can be added and read back. Nothing is written."""
    if await is_filled_by_writes(broker):
        message = (
            "Past readings cannot be added here: this history is filled by writes to the entities, and we never "
            "change its database. Orion-LD's own route for them never answers under -mongocOnly. To load a series, "
            "write its readings to the entity in turn, oldest first, each with its observedAt."
        )
        raise Failure("broker_error", message, "unsupported")
    try:
        await require_history(broker)
    except Failure as failure:
        if failure.cause != "unknown_tenant":
            raise
    # An entity without a type is refused by every broker that has the route.
    probe = Document.from_dict({"id": PROBE_ID})
    if not (await address.rules_of(broker)).edits_readings and (
        await _has_route(broker, upsert_temporal.asyncio_detailed(client=broker.client, body=probe)) is False
    ):
        message = "This broker's history can be read, but it takes no past readings through the temporal API."
        raise Failure("broker_error", message, "unsupported")


async def can_remove(broker: BrokerSession) -> bool:
    """Return whether the broker is known, or shows, that it deletes single readings."""
    if (await address.rules_of(broker)).edits_readings:
        return True
    probe = delete_attr_instance_temporal.asyncio_detailed(PROBE_ID, "none", PROBE_ID, client=broker.client)
    try:
        return bool(await _has_route(broker, probe))
    except Failure:
        return False


async def _has_route(broker: BrokerSession, probe: Awaitable[Response[Any]]) -> bool | None:
    """Return whether the probe's route exists, or None if the broker refused the tenant before it looked."""
    try:
        await broker.send(probe)
    except Failure as failure:
        status, problem = failure.result.status, failure.result.data
        if failure.cause == "unknown_tenant":
            return None
        if status == HTTPStatus.NOT_FOUND:
            return not is_missing_route(problem)
        # Orion-LD answers 503 when it runs without -troe.
        if failure.cause == "unsupported" or status == HTTPStatus.METHOD_NOT_ALLOWED or "TRoE" in str(problem):
            return False
        if failure.cause != "bad_request":
            raise
    return True
