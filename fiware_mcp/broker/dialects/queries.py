"""Which parts of an entity query each broker gets right."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from fiware_mcp.broker.dialects import terms
from fiware_mcp.broker.dialects.base import Dialect
from fiware_mcp.ngsi.geometry import GeoFilter
from fiware_mcp.ngsi.q.syntax import Term

# How to ask when no type, attrs, q or geo filter is given (5.7.2.4): as it is, with `local=true`, or naming every type.
Untyped = Literal["alone", "local", "types"]


@dataclass(frozen=True)
class QueryRules:
    # False where nothing was measured: such a broker gets standard requests, and its replies are checked.
    measured: bool = False
    largest_limit: int = 1_000
    term: Callable[[Term], terms.Sent | None] = terms.standard
    # Set where `q` is percent-decoded a second time.
    decodes_twice: bool = False
    # Set where `q` sees only an attribute's default instance.
    default_instance_only: bool = False
    # Set where `pick` chooses attributes. Unlike `attrs`, it keeps the entities that lack them.
    picks: bool = False
    scopes: bool = True
    # The geo filters that it gets right, and those for which it gets an enclosing box right.
    exact_geo: Callable[[GeoFilter], bool] = lambda _: True
    boxed_geo: Callable[[GeoFilter], bool] = lambda _: True
    # The ways to try, in order, with ids and without.
    ids_alone: tuple[Untyped, ...] = ("alone", "local", "types")
    everything: tuple[Untyped, ...] = ("local", "types")
    # What it gets wrong about an ordinary `q` that it evaluates alone.
    caveat: str | None = None


STANDARD = QueryRules()

ORION_LD = QueryRules(
    measured=True,
    # No form of `q` reaches, or even detects, an instance with a datasetId. `attrs` does.
    term=terms.nothing,
    default_instance_only=True,
    scopes=False,
    # MongoDB measures on a sphere, `near` has no count, and half the relations are missing or approximate.
    exact_geo=lambda _: False,
    caveat="Orion-LD's q sees no instance with a datasetId, and a VocabProperty only by its full IRI.",
)

SCORPIO = QueryRules(
    measured=True,
    term=terms.scorpio,
    decodes_twice=True,
    picks=True,
    scopes=False,
    # Any other geoproperty is a 500.
    exact_geo=lambda geo: geo.geoproperty == "location",
    boxed_geo=lambda geo: geo.geoproperty == "location",
    ids_alone=("alone", "types"),
    everything=("types",),
    caveat='Scorpio\'s q takes 7 and "7" as equal, and sees nothing inside a ListProperty or a language map.',
)

ANTARES = QueryRules(
    measured=True,
    term=terms.antares,
    picks=True,
    # Its distances are on a flat map, and up to 0.7% off.
    exact_geo=lambda geo: geo.relation != "near",
    ids_alone=("local",),
    caveat="Antares' q sees a VocabProperty only by its full IRI, and a language map only as name[*].",
)

STELLIO = QueryRules(largest_limit=100, term=terms.decoded_once, decodes_twice=True, ids_alone=("local", "types"))

_RULES = {"orion-ld": ORION_LD, "scorpio": SCORPIO, "antares": ANTARES, "stellio": STELLIO}


def rules(dialect: Dialect) -> QueryRules:
    return _RULES.get(dialect.name, STANDARD)
