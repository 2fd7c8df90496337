"""EGM's Stellio. It does not tell its release, so its filters are always checked on a sample."""

from fiware_mcp.broker.dialects import history, writes
from fiware_mcp.broker.dialects.base import Dialect
from fiware_mcp.broker.dialects.queries import QueryRules, Trust
from fiware_mcp.broker.dialects.subscriptions import SubscriptionRules
from fiware_mcp.broker.forms import plain

DIALECT = Dialect(
    "stellio",
    "Stellio",
    not_found=r"Entity \S+ does not exist.*",
    details_need_attributes=True,
    queries=QueryRules(
        sampled=Trust(plain.attributes, changes=True, id_patterns=True, geo_boxes=True),
        largest_limit=100,
        ids_alone=("local", "types"),
    ),
    writes=writes.STELLIO,
    history=history.STELLIO,
    subscriptions=SubscriptionRules(registrations=("bare", "types")),
)
