"""Antares."""

from urllib.parse import unquote

from fiware_mcp.broker.dialects import antares_q, history, writes
from fiware_mcp.broker.dialects.base import Dialect
from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.dialects.subscriptions import TIMES_AS_TEXT, SubscriptionRules

DIALECT = Dialect(
    "antares",
    "Antares",
    version_path="/q/health",
    read_version=lambda health: health.get("version") if "store" in health else None,
    queries=QueryRules(
        measured=True,
        translator=lambda _: antares_q.in_query,
        picks=True,
        # Its distances are on a flat map, and up to 0.7% off.
        exact_geo=lambda geo: geo.relation != "near",
        ids_alone=("local",),
    ),
    writes=writes.ANTARES,
    history=history.ANTARES,
    subscriptions=SubscriptionRules(
        term=antares_q.in_subscription,
        read_q=unquote,
        registrations=("pattern",),
        caveat=f"Its q matches a VocabProperty only by its full IRI, and {TIMES_AS_TEXT}.",
        near_caveat="Its distances can be up to 0.7% off.",
    ),
)
