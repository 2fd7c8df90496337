"""The parameters of one entity query, and splitting it so that each part fits a URL."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING
from urllib.parse import quote

from fiware_mcp.ngsi.attributes import is_uri
from fiware_mcp.results import compact

if TYPE_CHECKING:
    from fiware_mcp.ngsi.geo.geometry import GeoFilter

# Netty and Vert.x, under Stellio and Scorpio, refuse a request line of more than 4,096 bytes.
_URL_BYTES = 3_400
Q_BYTES, PART_BYTES = 1_500, 700


@dataclass(frozen=True)
class ListRequest:
    """The parameters of an entity query as the broker is sent them, apart from paging."""

    types: tuple[str, ...] | None = None
    ids: tuple[str, ...] | None = None
    id_pattern: str | None = None
    q: str | None = None
    expand_values: tuple[str, ...] = ()
    geo: "GeoFilter | None" = None
    scope_q: str | None = None
    attrs: tuple[str, ...] = ()
    pick: tuple[str, ...] = ()
    sys_attrs: bool = False
    local: bool = False
    # A time, which is added to `q`.
    created_after: str | None = None
    # Set for Orion-LD's default mode (sending.py).
    by_post: bool = False

    @property
    def whole_q(self) -> str:
        """Return the `q` to send, with the condition for `created_after` added."""
        return ";".join(filter(None, (self.q, self.created_after and f"createdAt>{self.created_after}")))

    @property
    def is_untyped(self) -> bool:
        """Return whether it lacks a type, `attrs`, `q` and a geo filter, of which clause 5.7.2.4 demands one."""
        return self.types is None and not (self.attrs or self.q or self.geo)

    @property
    def is_filtered(self) -> bool:
        """Return whether the broker leaves out some entities of these types and ids, by a filter."""
        return bool(self.q or self.geo or self.scope_q) or self.id_pattern is not None

    @property
    def received(self) -> tuple[str, ...] | None:
        """Return the attributes that replies are limited to, or None if they have all."""
        return self.attrs or self.pick or None

    def split(self) -> list["ListRequest"]:
        """Return this request in parts that each fit a URL. With an empty list of ids or of types there are none."""
        texts = (self.id_pattern, self.q, self.scope_q, compact(self.geo.coordinates) if self.geo else None)
        room = _URL_BYTES - url_size(*filter(None, texts), *self.expand_values, *self.attrs, *self.pick)
        # Orion-LD's default mode refuses several types beside several ids.
        room_for_types = room if not self.ids else 0 if self.by_post else room - Q_BYTES
        return [
            replace(self, types=types, ids=ids)
            for types in _chunks(self.types, room_for_types)
            for ids in _chunks(self.ids, room - url_size(*types or ()))
        ]


def can_be_listed(entity_id: str) -> bool:
    """Return whether an id can stand in the `id` parameter, where a malformed one would fail the whole request."""
    return "," not in entity_id and is_uri(entity_id)


def url_size(*texts: str) -> int:
    """Return how many bytes these texts take in a URL, encoded and each with a separator."""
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
