"""What a broker is and what it holds, for a model that is finding its way."""

from collections.abc import Awaitable
from dataclasses import replace
from functools import partial

from fiware_mcp import __version__, demo
from fiware_mcp.analysis import diagnosis
from fiware_mcp.analysis.wording import past_the_end, which_tenant
from fiware_mcp.broker import concurrently, discovery, query
from fiware_mcp.broker.dialects import STANDARD, Dialect
from fiware_mcp.broker.link.replies import Reply
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Failure, Json, Pagination, Result, is_complete, shorten


async def broker_info(broker: Broker) -> Result:
    result = await _outcome(discovery.probe(broker))
    version = await _outcome(broker.connection.version_reply())
    dialect = await _dialect(broker) if result.status else None
    result.data = {
        "endpoint": broker.settings.broker_url,
        "tenant": broker.settings.tenant,
        "writes_enabled": broker.settings.enable_writes,
        "types_probe": {"status": result.status, "ok": result.ok},
        "version_probe": version.as_json(),
        "broker": dialect and {"name": dialect.name, "version": dialect.version},
        "contexts": {"default": broker.settings.context_url, "allowed": broker.settings.contexts},
        "now": times.format_time(times.now().replace(microsecond=0)),
    }
    if broker.settings.broker_url == demo.URL:
        result.data["broker"] = {"name": "demo", "version": __version__}
        broker.hint("demo", "This is the built-in demo: an invented town in memory. Writes last until it exits.")
    return result


async def type_page(broker: Broker, limit: int, offset: int) -> Result:
    result = await discovery.types(broker, slice(offset, offset + limit))
    total = len(result.names)
    if result.coverage is None:
        diagnosis.remember_types(broker, result.names)
    diagnosis.remember_iris(broker, {details["typeName"]: details["attributeNames"] for details in result.data})
    result.data = await concurrently.each(partial(_with_count, broker), result.data)
    if uncounted := [details["typeName"] for details in result.data if details["count"] is None]:
        broker.hint("count_unavailable", f"The broker gave no count for {shorten(', '.join(uncounted), 300)}.")
    result.pagination = Pagination.of(limit, offset, len(result.data), total)
    if result.coverage:  # There may be types beyond those that were found.
        result.pagination = replace(result.pagination, total=None, has_more=result.pagination.has_more or None)
    elif not total:
        broker.hint("empty_broker", f"This broker holds no entities. {which_tenant(broker.settings.tenant)}")
    elif not result.data:
        broker.hints.append(past_the_end(offset, total, "type", "types"))
    return result


async def _with_count(broker: Broker, details: Json) -> Json:
    if "count" in details:
        return details
    counted = await _outcome(query.count(broker.aside(), Filter.of_type(details["typeName"])))
    return details | {"count": counted.data if counted.ok and is_complete(counted.coverage) else None}


async def _dialect(broker: Broker) -> Dialect | None:
    try:
        dialect = await broker.dialect()
    except Failure:
        return None
    if dialect is STANDARD and broker.settings.dialect == "auto":
        broker.hint(
            "unrecognised_broker",
            "This broker was not recognised, so it is sent only the plainest filters, and writes keep every guard. "
            "If it is a known one behind a gateway, the operator should name it in NGSI_LD_DIALECT.",
        )
    return dialect


async def _outcome(step: Awaitable[Result | Reply]) -> Result:
    try:
        done = await step
    except Failure as failure:
        return failure.result
    return done.result(done.data) if isinstance(done, Reply) else done
