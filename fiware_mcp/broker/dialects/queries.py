"""Which parts of an entity query each broker gets right."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from fiware_mcp.broker.dialects import terms
from fiware_mcp.ngsi.geo.geometry import GeoFilter
from fiware_mcp.ngsi.q.syntax import Node

# How to ask when no type, attrs, q or geo filter is given (5.7.2.4): as it is, with `local=true`, or naming every type.
Untyped = Literal["alone", "local", "types"]


@dataclass(frozen=True)
class QueryRules:
    # False where nothing was measured: such a broker gets standard requests, and its replies are checked.
    measured: bool = False
    largest_limit: int = 1_000
    # Given the whole filter, how to send each of its terms.
    translator: Callable[[Node], terms.Translate] = lambda _: terms.standard
    # Set where `q` is percent-decoded a second time.
    decodes_twice: bool = False
    # Set where no `q` is safe to send, to what an ordinary one would miss.
    q_misses: str | None = None
    # Set where `pick` chooses attributes. Unlike `attrs`, it keeps the entities that lack them.
    picks: bool = False
    scopes: bool = True
    # The geo filters that it gets right, and those for which it gets an enclosing box right.
    exact_geo: Callable[[GeoFilter], bool] = lambda _: True
    boxed_geo: Callable[[GeoFilter], bool] = lambda _: True
    # The ways to try, in order, with ids and without.
    ids_alone: tuple[Untyped, ...] = ("alone", "local", "types")
    everything: tuple[Untyped, ...] = ("local", "types")
