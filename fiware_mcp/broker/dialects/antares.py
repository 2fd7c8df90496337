"""Antares."""

from urllib.parse import unquote

from fiware_mcp.broker.dialects import antares_q
from fiware_mcp.broker.dialects.base import Dialect
from fiware_mcp.broker.dialects.history import HistoryRules
from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.dialects.subscriptions import TIMES_AS_TEXT, SubscriptionRules
from fiware_mcp.broker.dialects.writes import WriteRules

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
    writes=WriteRules(
        batch_set_limit=None,
        batch_set="update",
        batch_set_merges=True,
        instances="alone",
        ignores_imports=True,
        core_context="https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld",
        deletable_name=r"[A-Za-z0-9_:.#/%+-]+",
    ),
    history=HistoryRules(shows_cuts=True, limit_spans_datasets=True, reverses_ties=True),
    subscriptions=SubscriptionRules(
        term=antares_q.in_subscription,
        read_q=unquote,
        registrations=("pattern",),
        caveat=f"Its q matches a VocabProperty only by its full IRI, and {TIMES_AS_TEXT}.",
        near_caveat="Its distances can be up to 0.7% off.",
    ),
)
