"""EGM's Stellio, known from its source alone. It has no version route: NGSI_LD_DIALECT=stellio selects it."""

from fiware_mcp.broker.dialects import history, terms, writes
from fiware_mcp.broker.dialects.base import Dialect
from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.dialects.subscriptions import SubscriptionRules

DIALECT = Dialect(
    "stellio",
    "Stellio",
    queries=QueryRules(
        largest_limit=100, translator=lambda _: terms.decoded_once, decodes_twice=True, ids_alone=("local", "types")
    ),
    writes=writes.STELLIO,
    history=history.STELLIO,
    subscriptions=SubscriptionRules(registrations=("bare", "types")),
)
