"""What a broker is and what it holds, for a model that is finding its way."""

from collections.abc import Awaitable

from fiware_mcp.broker import discovery, query
from fiware_mcp.broker.replies import Reply
from fiware_mcp.broker.session import Broker
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Failure, Pagination, Result


async def broker_info(broker: Broker) -> Result:
    result = await _outcome(discovery.types(broker))
    version = await _outcome(broker.connection.probe("/version"))
    dialect = await broker.dialect() if result.status else None
    result.data = {
        "endpoint": broker.settings.broker_url,
        "writes_enabled": broker.settings.enable_writes,
        "types_probe": {"status": result.status, "ok": result.ok},
        "version_probe": version.as_json(),
        "broker": dialect and {"name": dialect.name, "version": dialect.version},
        "contexts": {"default": broker.settings.context_url, "allowed": broker.settings.contexts},
        "now": times.format_time(times.now().replace(microsecond=0)),
    }
    return result


async def type_page(broker: Broker, limit: int, offset: int) -> Result:
    result = await discovery.types(broker)
    total, result.data = len(result.data), result.data[offset : offset + limit]
    for details in result.data:
        details["count"] = (await query.count(broker, Filter.of_type(details["typeName"]))).data
    result.pagination = Pagination.of(limit, offset, len(result.data), total)
    return result


async def type_description(broker: Broker, name: str, sample_limit: int) -> Result:
    reply = await discovery.type_info(broker, name)
    sample = await _outcome(query.page(broker, Filter.of_type(name), limit=sample_limit))
    return reply.result({"type_metadata": reply.data, "observed_entities": sample.as_json(), "complete_schema": False})


async def _outcome(step: Awaitable[Result | Reply]) -> Result:
    try:
        done = await step
    except Failure as failure:
        return failure.result
    return done.result(done.data) if isinstance(done, Reply) else done
