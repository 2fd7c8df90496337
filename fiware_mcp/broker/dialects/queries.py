"""Which parts of an entity query each broker gets right."""

from dataclasses import dataclass
from typing import Literal

from fiware_mcp.broker.q_translation import plain
from fiware_mcp.broker.q_translation.terms import Forms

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
    """How a broker has to be asked for entities, and what it can be left to judge."""

    # What this release was measured to get right, whatever is stored. None for a release that was not measured.
    measured: Trust | None = None
    # What it is left to judge beyond the limits of a scan, although it may lose matches there.
    beyond_limits: Trust = Trust(plain.attributes, changes=True, id_patterns=True, geo_boxes=True)
    # Unset where some write leaves `modifiedAt` alone, so that no snapshot can be shown to be current.
    stamps_every_change: bool = True
    # Set where an append with `noOverwrite` stamps only the new attribute, which `q` can ask about.
    appends_unstamped: bool = False
    # Set where only the reading of one entity is forwarded to registered sources, and no list.
    lists_only_local: bool = False
    # Set where a sub-attribute's vocabulary term comes back as its IRI under any context.
    expands_terms_below: bool = False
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
