"""EGM's Stellio, known from its source alone. It has no version route: NGSI_LD_DIALECT=stellio selects it."""

from fiware_mcp.broker.dialects.base import Dialect

DIALECT = Dialect("stellio", "Stellio")
