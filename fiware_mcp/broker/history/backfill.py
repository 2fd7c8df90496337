"""Adding past readings through the temporal API (clause 5.6.11)."""

from datetime import datetime
from typing import Any

from fiware_mcp.broker.history.temporal import Reader, Window
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.attributes import attributes, content
from fiware_mcp.ngsi.times import parse_datetime
from fiware_mcp.results import Failure, Json
from ngsi_ld_client.api.temporal_context_information_provision import upsert_temporal
from ngsi_ld_client.models import Document


async def backfill(broker: Broker, temporal: Json) -> int:
    """Add the readings of a temporal entity whose times its history lacks, and count them.

    Raises:
        Failure: of the kind `not_applied` unless they then read back.
    """
    stored, missing = await _stored(broker, temporal), {}
    for name, series in attributes(temporal):
        if lacking := [reading for reading in series if _key(name, reading) not in stored]:
            missing[name] = lacking
    if not missing:
        return 0
    # To the broker itself: a separate history server only reads.
    body = Document.from_dict({"id": temporal["id"], "type": temporal["type"], **missing})
    await broker.send(upsert_temporal.asyncio_detailed(client=broker.client, body=body))
    sent = {_key(name, reading): content(reading) for name, series in missing.items() for reading in series}
    stored = await _stored(broker, temporal)
    if lost := sum(stored.get(key) != value for key, value in sent.items()):
        raise Failure("not_applied", f"The broker took readings of {temporal['id']}, but {lost:,} do not read back.")
    return len(sent)


def _key(name: str, reading: Json) -> tuple[str, datetime | None]:
    return name, parse_datetime(reading["observedAt"])


async def _stored(broker: Broker, temporal: Json) -> dict[tuple[str, datetime | None], Any]:
    tracks = await Reader(broker, temporal["id"]).read(Window(), [name for name, _ in attributes(temporal)])
    if any(track.gap for track in tracks.values()):
        raise Failure("limit", f"The history of {temporal['id']} could not be read completely.")
    return {(name, reading.time): reading.value for name, track in tracks.items() for reading in track.readings}
