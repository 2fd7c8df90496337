"""Which parts of an entity query each broker gets right."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from fiware_mcp.broker.dialects import terms
from fiware_mcp.broker.dialects.base import Dialect
from fiware_mcp.ngsi.geometry import GeoFilter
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


STANDARD = QueryRules()

ORION_LD = QueryRules(
    measured=True,
    # No form of `q` reaches, or even detects, an instance with a datasetId. `attrs` does.
    translator=lambda _: terms.nothing,
    q_misses="instances with a datasetId, and a VocabProperty that is not given by its full IRI",
    scopes=False,
    # MongoDB measures on a sphere, `near` has no count, and half the relations are missing or approximate.
    exact_geo=lambda _: False,
)

SCORPIO = QueryRules(
    measured=True,
    translator=terms.scorpio_for,
    decodes_twice=True,
    picks=True,
    scopes=False,
    # Any other geoproperty is a 500.
    exact_geo=lambda geo: geo.geoproperty == "location",
    boxed_geo=lambda geo: geo.geoproperty == "location",
    ids_alone=("alone", "types"),
    everything=("types",),
)

ANTARES = QueryRules(
    measured=True,
    translator=lambda _: terms.antares,
    picks=True,
    # Its distances are on a flat map, and up to 0.7% off.
    exact_geo=lambda geo: geo.relation != "near",
    ids_alone=("local",),
)

STELLIO = QueryRules(
    largest_limit=100, translator=lambda _: terms.decoded_once, decodes_twice=True, ids_alone=("local", "types")
)

_RULES = {"orion-ld": ORION_LD, "scorpio": SCORPIO, "antares": ANTARES, "stellio": STELLIO}


def rules(dialect: Dialect) -> QueryRules:
    return _RULES.get(dialect.name, STANDARD)
