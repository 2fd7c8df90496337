"""From the names of a call's context to the IRIs that Orion-LD stores in its history, and back.

It asks from below the access policy, so its caller has to hide what must not be shown.
"""

from fiware_mcp.broker import names
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.policy.meanings import Meanings
from fiware_mcp.broker.policy.upstream import Upstream
from fiware_mcp.ngsi.names import (
    CORE_GEOPROPERTIES,
    CORE_VOCABULARY,
    DEFAULT_VOCABULARY,
    DUBLIN_CORE,
    bare_name,
    expanded,
    is_absolute,
    is_iri,
    local_name,
)
from fiware_mcp.ngsi.wording import quoted
from fiware_mcp.results import Failure


async def stored_forms(broker: BrokerSession, name: str, *, is_type: bool = False) -> list[str]:
    """Return the forms in which an attribute or a type may be stored."""
    if broker.context_url and not is_absolute(expanded(name)):
        if not (meant := await Meanings().of(Upstream(broker.connection, broker.context_url), name, is_type=is_type)):
            message = f"No entity has {quoted(name)} now, so the broker does not show its IRI. Name it by that."
            raise Failure("validation", message, "bad_request")
        name = meant
    if is_iri(name):
        return [expanded(name)]
    # Whether the core context defines a short name depends on its version. `location` is stored as it is.
    own = [name] if name in CORE_GEOPROPERTIES else [iri for iri, term in DUBLIN_CORE.items() if term == name]
    return [DEFAULT_VOCABULARY + name, CORE_VOCABULARY + name, *own]


async def shown_name(broker: BrokerSession, iri: str) -> str:
    """Return what the call's context calls a stored attribute. It keeps its IRI if no short name is certain."""
    if not broker.context_url or not is_iri(iri):
        return bare_name(iri)
    if iri in await stored_forms(broker, local_name(iri)):
        return local_name(iri)
    try:
        return (await names.as_returned(broker, [iri]))[0]
    except Failure as failure:
        if failure.kind != "validation":
            raise
        return iri
