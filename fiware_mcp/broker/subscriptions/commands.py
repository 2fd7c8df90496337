"""Sending a command to a device, and reading what the device last reported."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fiware_mcp.broker import query
from fiware_mcp.broker.http.replies import Reply
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.subscriptions.sources import INFO, STATUS, plain_value, reporting_attribute
from fiware_mcp.ngsi.attributes import instances
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.results import Failure, Json, compact, is_complete
from ngsi_ld_client.api.context_information_provision import update_attrs, update_entity
from ngsi_ld_client.models import Document


@dataclass(frozen=True)
class CommandStatus:
    """A command's status and info. A stamp changes whenever its attribute is written, even with the same value."""

    status: Any = None
    info: Any = None
    stamp: str = ""
    info_stamp: str = ""


async def send(broker: BrokerSession, entity_id: str, command: str, value: Any) -> Reply:
    """Send a command to a device by updating the attribute of that name, and return the broker's reply.

    A partial update of the one attribute is the request that most brokers pass on as IoT Agents expect it.
    """
    attribute, client = {"type": "Property", "value": value}, broker.client
    if (await broker.dialect()).subscriptions.garbles_partial_updates:
        fragment = Document.from_dict({command: attribute})
        return await broker.send(update_entity.asyncio_detailed(entity_id, client=client, body=fragment))
    body = Document.from_dict(attribute)
    return await broker.send(update_attrs.asyncio_detailed(entity_id, command, client=client, body=body))


async def read_statuses(
    broker: BrokerSession, ids: Sequence[str], command: str, names: Sequence[str]
) -> dict[str, CommandStatus]:
    """Return, by id, the status and info that each device last reported for the command.

    Only the attributes in `names` are read, since reading others may wake a device.
    """
    found = dict.fromkeys(ids, CommandStatus())
    wanted = Filter(ids=tuple(ids), required_attributes=tuple(names))
    try:
        read = await query.collect(broker.without_hints(), wanted, attrs=names, sys_attrs=True)
    except Failure as failure:
        if failure.cause != "unknown_tenant":
            raise
        return found
    if not is_complete(read.coverage):
        raise Failure("invalid_response", "The broker gave only a part of the devices' statuses.", "unavailable")
    for entity in read.data:
        status, info = (entity.get(reporting_attribute(entity, command, suffix) or "") for suffix in (STATUS, INFO))
        found[entity["id"]] = CommandStatus(plain_value(status), plain_value(info), _stamp(status), _stamp(info))
    return found


def _stamp(attribute: Json | None) -> str:
    times = [[each.get("modifiedAt", each.get("createdAt")), each.get("observedAt")] for each in instances(attribute)]
    return compact([plain_value(attribute), *times]) if times else ""
