"""The attributes that a broker has for the types in a file."""

from collections.abc import Iterable

from fiware_mcp.broker import discovery
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.results import Failure

_TYPES_CHECKED = 5


async def stored_kinds(broker: BrokerSession, types: Iterable[str]) -> dict[str, set[str]]:
    """Return the kinds that the broker stores each attribute as, for the first five types by name.

    It is advice, so a type that cannot be read gives nothing.
    """
    kinds: dict[str, set[str]] = {}
    for name in sorted(types)[:_TYPES_CHECKED]:
        try:
            info = (await discovery.type_info(broker.without_hints(), name)).data
        except Failure:
            continue
        for details in info["attributeDetails"]:
            kinds.setdefault(str(details.get("attributeName")), set()).update(details["attributeTypes"])
    return kinds
