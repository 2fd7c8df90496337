"""The operator's base map, which the viewer's browser loads. The server never does."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from fiware_mcp.config import Settings, SettingsError


@dataclass(frozen=True)
class Tiles:
    url: str
    credit: str
    origin: str

    @classmethod
    def of(cls, settings: Settings) -> "Tiles | None":
        if settings.tile_url is None:
            return None
        # One subdomain is enough, and keeps the content security policy to one origin.
        url = settings.tile_url.replace("{s}", "a").replace("{r}", "")
        parts = urlsplit(url)
        if any(url.count(name) != 1 for name in ("{z}", "{x}", "{y}")) or set(parts.netloc) & set("{@*;,'"):
            raise SettingsError("NGSI_LD_TILE_URL: must have a plain host, and then {z}, {x} and {y} once each")
        return cls(url, settings.tile_attribution or f"Base map: {parts.hostname}", f"{parts.scheme}://{parts.netloc}")
