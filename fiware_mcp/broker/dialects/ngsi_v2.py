"""FIWARE's older Orion, which speaks only NGSI-v2 and is easily taken for Orion-LD: it has the same port."""

from typing import Any

VERSION_PATH = "/version"
ADVICE = (
    "Point NGSI_LD_BROKER_URL at an NGSI-LD broker: Orion-LD (the image fiware/orion-ld, not fiware/orion), "
    "Scorpio, Stellio or Antares."
)


def describe(info: Any) -> str | None:
    """Return the name and version of an NGSI-v2 Orion if this is its version reply, and otherwise None."""
    orion = info.get("orion") if isinstance(info, dict) else None
    return f"Orion {orion['version']}" if isinstance(orion, dict) and "version" in orion else None
