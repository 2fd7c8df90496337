"""The write rules of the broker behind a connection."""

from dataclasses import replace

from fiware_mcp.broker.dialects.writes import STANDARD, WriteRules
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.sending import is_default_mode


async def rules_of(broker: BrokerSession) -> WriteRules:
    """Return what this connection's broker needs and refuses in writes, allowing for the mode that it runs in.

    An operator who names the dialect `standard` vouches for the broker, so it needs no other's guards.
    """
    rules = STANDARD if broker.settings.dialect == "standard" else (await broker.dialect()).writes
    if not rules.has_default_mode or (default := await is_default_mode(broker)) is False:
        return rules
    refused = rules.refused_kinds + (rules.refused_in_default_mode if default else ())
    return replace(rules, batch_set_merges=True, lists_omit_instances=True, refused_kinds=refused)
