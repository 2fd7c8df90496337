"""NGSI_LD_READABLE_ROWS: of some types, a connection shows only the entities that meet a rule.

No broker's filter is trusted with that. The rules are judged by the scan of broker/query/, on a twin of the connection
to which nothing is hidden. That scan lies above the session, so `enforce` hands it down to the policy.

- rules.py parses the rules, and says which of them a type falls under.
- reading.py answers for lists, single entities and types.
- writing.py keeps a write inside the rules.
"""

from functools import partial
from typing import TYPE_CHECKING

from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.policy.rows.rules import parse_rules
from fiware_mcp.broker.policy.rows.writing import WritableRows
from fiware_mcp.broker.policy.view import ROW_JUDGES
from fiware_mcp.results import Json

if TYPE_CHECKING:
    from fiware_mcp.broker.dialects import Dialect
    from fiware_mcp.broker.http.transport import Transport


class WholeConnection(Connection):
    """The twin of a restricted connection, to which nothing is hidden. Its caches and snapshots are its own."""

    def __init__(self, restricted: Connection) -> None:
        no_rules: Json = {"readable_types": None, "readable_rows": {}, "hidden_attributes": []}
        settings = restricted.settings.model_copy(update=no_rules)
        super().__init__(f"{restricted.name}#whole", settings, snapshots=restricted.snapshots)
        self._restricted = restricted

    @property
    def http(self) -> "Transport":
        """Return the restricted connection's HTTP client."""
        return self._restricted.http

    async def dialect(self) -> "Dialect":
        """Return the broker's dialect."""
        return await self._restricted.dialect()


def enforce(connection: Connection) -> Connection:
    """Return the connection, ready to apply its `readable_rows`. Until then, one that has any refuses every request.

    Raises:
        SettingsError: for a rule that cannot be applied.
    """
    if rules := parse_rules(connection):
        ROW_JUDGES.of(connection)[None] = partial(WritableRows, WholeConnection(connection), rules)
    return connection
