"""The attributes that a broker has for the types in a file."""

from collections.abc import Iterable

from fiware_mcp.broker import discovery
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.results import Failure

_TYPES_CHECKED = 5


async def stored_kinds(broker: Broker, types: Iterable[str]) -> dict[str, set[str]]:
    """Each attribute's name, and the kinds that it is stored as. It is advice, so a failure gives nothing."""
    kinds: dict[str, set[str]] = {}
    for name in sorted(types)[:_TYPES_CHECKED]:
        try:
            info = (await discovery.type_info(broker.aside(), name)).data
        except Failure:
            continue
        for details in info["attributeDetails"]:
            kinds.setdefault(str(details.get("attributeName")), set()).update(details["attributeTypes"])
    return kinds
