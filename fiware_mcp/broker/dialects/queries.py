"""Which parts of an entity query each broker gets right."""

from dataclasses import dataclass
from typing import Literal

from fiware_mcp.broker.forms import plain
from fiware_mcp.broker.forms.terms import Forms

# How to ask when no type, attrs, q or geo filter is given (5.7.2.4): as it is, with `local=true`, or naming every type.
Untyped = Literal["alone", "local", "types"]


@dataclass(frozen=True)
class Trust:
    """What a broker is left to judge, besides types, ids and `attrs`. By default that is nothing."""

    q: Forms | None = None
    # Whether it is sent `modifiedAt>T`.
    changes: bool = False
    id_patterns: bool = False
    scopes: bool = False
    # The geo relations that it is sent as they are, and whether it is sent an enclosing box for the others.
    geo_relations: tuple[str, ...] = ()
    geo_boxes: bool = False


@dataclass(frozen=True)
class QueryRules:
    # What this release was measured to get right, whatever is stored. None for a release that was not measured.
    measured: Trust | None = None
    # What it may be left to judge once a sample has agreed.
    sampled: Trust = Trust(plain.attributes, id_patterns=True, geo_boxes=True)
    largest_limit: int = 1_000
    # Set where `q` is percent-decoded a second time.
    decodes_twice: bool = False
    # Set where `pick` chooses attributes. Unlike `attrs`, it keeps the entities that lack them.
    picks: bool = False
    # Set where a geo filter on any other GeoProperty fails.
    only_location: bool = False
    # Set where entities are listed by `createdAt`, which `q` can compare.
    lists_by_creation: bool = False
    # Set where only a POST lists every instance, and `attrs` overlooks some.
    lists_by_post: bool = False
    # The ways to try, in order, with ids and without.
    ids_alone: tuple[Untyped, ...] = ("alone", "local", "types")
    everything: tuple[Untyped, ...] = ("local", "types")

    @property
    def finds_changes(self) -> bool:
        """Whether a query for `modifiedAt>T` that is not `exact` reads little more than what has changed."""
        return self.sampled.changes
