"""What a broker is and what it holds, for a model that is finding its way."""

from collections.abc import Awaitable
from dataclasses import replace
from functools import partial

from fiware_mcp import __version__, demo
from fiware_mcp.broker import concurrently, discovery, query
from fiware_mcp.broker.dialects import STANDARD, Dialect
from fiware_mcp.broker.http.replies import Reply
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.definitions import DefinedTerm, Definitions
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.wording import past_the_end, quoted, which_tenant
from fiware_mcp.results import Failure, Json, Pagination, Result, Retry, is_complete, shorten


async def broker_info(broker: BrokerSession) -> Result:
    """Probe the broker, and return its name and version with the connection's settings and the time."""
    result = await _result_or_error(discovery.probe(broker))
    version = await _result_or_error(broker.connection.version_reply())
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


async def type_page(broker: BrokerSession, limit: int, offset: int, search: str | None = None) -> Result:
    """Return one page of the stored types, or of those that have the words in `search`, each with its count."""
    page, definitions = slice(offset, offset + limit), broker.connection.definitions
    if search:
        from fiware_mcp.core.finding_types import found_types

        result = await found_types(broker, search)
        total, result.data = len(result.data), result.data[page]
    else:
        result = listing = await discovery.types(broker, page)
        total, result.data = len(listing.names), [each | _defined(definitions, each) for each in listing.data]
    result.shared = {"tenant": broker.settings.tenant}
    if named := {name for details in result.data for name in details.get("terms", ())}:
        result.shared["terms"] = {name: _described(each) for name, each in definitions.terms.items() if name in named}
    result.data = await concurrently.each(partial(_with_count, broker), result.data)
    if uncounted := [details["typeName"] for details in result.data if details["count"] is None]:
        broker.hint("count_unavailable", f"The broker gave no count for {shorten(', '.join(uncounted), 300)}.")
    result.pagination = Pagination.of(limit, offset, len(result.data), total)
    if result.coverage:  # There may be types beyond those that were found.
        result.pagination = replace(result.pagination, total=None, has_more=result.pagination.has_more or None)
    elif search and not total:
        message = f"No type, attribute, value or term has {quoted(search)}. Try the words that the data may use."
        broker.hint("no_match", message, Retry({"search": None}))
    elif not total:
        broker.hint("empty_broker", f"This broker holds no entities. {which_tenant(broker.settings.tenant)}")
    elif not result.data:
        broker.hints.append(past_the_end(offset, total, "type", "types"))
    return result


def _defined(definitions: Definitions, details: Json) -> Json:
    """Return the names of a type's terms, and the operator's descriptions of its attributes."""
    name, stored = details["typeName"], details["attributeNames"]
    own = replace(definitions, of_model=None).of_type(name)
    described = {
        each: found.description for each in stored if (found := own.get(local_name(each))) and found.description
    }
    shown = {"terms": [term.name for term in definitions.terms_for(name, stored)], "descriptions": described}
    return {key: value for key, value in shown.items() if value}


def _described(term: DefinedTerm) -> str:
    return term.description + f" ({', '.join(term.synonyms)})" * bool(term.synonyms)


async def _with_count(broker: BrokerSession, details: Json) -> Json:
    if "count" in details:
        return details
    counted = await _result_or_error(query.count(broker.without_hints(), Filter.of_type(details["typeName"])))
    return details | {"count": counted.data if counted.ok and is_complete(counted.coverage) else None}


async def _dialect(broker: BrokerSession) -> Dialect | None:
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


async def _result_or_error(step: Awaitable[Result | Reply]) -> Result:
    try:
        done = await step
    except Failure as failure:
        return failure.result
    return done.result(done.data) if isinstance(done, Reply) else done
