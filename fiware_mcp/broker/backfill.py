"""Adding past readings through the temporal API (clause 5.6.11)."""

from datetime import datetime
from typing import Any

from fiware_mcp.broker.session import Broker
from fiware_mcp.broker.temporal import Reader, Track, Window
from fiware_mcp.ngsi.attributes import attributes, content, instances
from fiware_mcp.ngsi.times import parse_datetime
from fiware_mcp.results import Failure, Json
from ngsi_ld_client.api.temporal_context_information_provision import upsert_temporal


async def missing_readings(broker: Broker, temporal: Json) -> dict[str, list[Json]]:
    """The instances of a temporal entity that the broker's history lacks, by attribute."""
    series = dict(attributes(temporal))
    tracks = await Reader(broker, temporal["id"]).read(Window(), list(series))
    if any(track.gap for track in tracks.values()):
        raise Failure("limit", f"The history of {temporal['id']} could not be read completely.")
    missing = {}
    for name, attribute in series.items():
        stored: dict[datetime | None, Any] = {each.time: each.value for each in tracks.get(name, Track()).readings}
        lacking = [
            each for each in instances(attribute) if stored.get(parse_datetime(each["observedAt"])) != content(each)
        ]
        if lacking:
            missing[name] = lacking
    return missing


async def add_readings(broker: Broker, temporal: Json, readings: dict[str, list[Json]]) -> None:
    """Raises a `not_applied` failure unless the whole temporal entity then reads back."""
    # To the broker itself: a separate history server only reads.
    await broker.send(upsert_temporal, body={"id": temporal["id"], "type": temporal["type"], **readings})
    if lost := await missing_readings(broker, temporal):
        count = sum(map(len, lost.values()))
        raise Failure(
            "not_applied", f"The broker accepted readings of {temporal['id']}, but {count:,} do not read back."
        )
