"""The parameters of one entity query, and splitting it so that each part fits a URL."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from urllib.parse import quote

from fiware_mcp.ngsi.geo.geometry import GeoFilter
from fiware_mcp.results import compact

# Netty and Vert.x, under Stellio and Scorpio, refuse a request line of more than 4,096 bytes.
_URL_BYTES = 3_400
Q_BYTES, PART_BYTES = 1_500, 700


@dataclass(frozen=True)
class Request:
    types: tuple[str, ...] | None = None
    ids: tuple[str, ...] | None = None
    id_pattern: str | None = None
    q: str | None = None
    expand_values: tuple[str, ...] = ()
    geo: GeoFilter | None = None
    scope_q: str | None = None
    attrs: tuple[str, ...] = ()
    pick: tuple[str, ...] = ()
    sys_attrs: bool = False
    local: bool = False
    # A time, which is added to `q`.
    created_after: str | None = None
    # Set for Orion-LD's default mode (listing.py).
    by_post: bool = False

    @property
    def whole_q(self) -> str:
        return ";".join(filter(None, (self.q, self.created_after and f"createdAt>{self.created_after}")))

    @property
    def is_untyped(self) -> bool:
        """Whether it has none of the parameters of which clause 5.7.2.4 demands one."""
        return self.types is None and not (self.attrs or self.q or self.geo)

    @property
    def received(self) -> tuple[str, ...] | None:
        """The attributes that replies are limited to, if they are."""
        return self.attrs or self.pick or None

    def split(self) -> list["Request"]:
        """The requests to send, in order. With an empty list of ids or of types there is nothing to ask."""
        texts = (self.id_pattern, self.q, self.scope_q, compact(self.geo.coordinates) if self.geo else None)
        room = _URL_BYTES - url_size(*filter(None, texts), *self.expand_values, *self.attrs, *self.pick)
        # Orion-LD's default mode refuses several types beside several ids.
        room_for_types = room if not self.ids else 0 if self.by_post else room - Q_BYTES
        return [
            replace(self, types=types, ids=ids)
            for types in _chunks(self.types, room_for_types)
            for ids in _chunks(self.ids, room - url_size(*types or ()))
        ]


def url_size(*texts: str) -> int:
    return sum(len(quote(text, safe=":,")) + 1 for text in texts)


def _chunks(items: tuple[str, ...] | None, room: int) -> Iterator[tuple[str, ...] | None]:
    if items is None:
        yield None
        return
    chunk: list[str] = []
    used = 0
    for item in items:
        size = url_size(item)
        if chunk and used + size > room:
            yield tuple(chunk)
            chunk, used = [], 0
        chunk.append(item)
        used += size
    if chunk:
        yield tuple(chunk)
