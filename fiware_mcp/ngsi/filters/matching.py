"""A parsed selection, and whether an entity meets it by the standard's rules."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TYPE_CHECKING

from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.ngsi.filters.patterns import compile_pattern
from fiware_mcp.ngsi.names import bare_name, local_name
from fiware_mcp.ngsi.q.syntax import Node, all_of
from fiware_mcp.results import Json

if TYPE_CHECKING:
    from fiware_mcp.ngsi.geo.geometry import GeoFilter
    from fiware_mcp.ngsi.q.paths import Lookup

Test = Callable[[Json], bool]


@dataclass(frozen=True)
class Filter:
    """A parsed selection. An entity must meet every condition that is set."""

    # Any of these alternatives, each of which lists types that an entity must all have.
    types: tuple[tuple[str, ...], ...] = ()
    ids: tuple[str, ...] | None = None
    id_pattern: str | None = None
    q: Node | None = None
    geo: "GeoFilter | None" = None
    scope_q: str | None = None
    search: str | None = None
    observed_before: datetime | None = None
    observed_after: datetime | None = None
    # 5.7.2.4: a query's `attrs` keeps only the entities that have at least one of them. Where we test that
    # ourselves, an IRI must first be replaced by the name that the broker returns for it.
    required_attributes: tuple[str, ...] = ()
    # Further patterns, places, scopes and texts, of which a filter itself has one each.
    also: tuple["Filter", ...] = ()
    # Set to read afresh, and never to rely on a broker's filter that may lose matches. It is no condition on an entity.
    exact: bool = field(default=False, compare=False)
    # Set once the types have the names that replies give them. Until then, an IRI may come back as its last segment.
    types_resolved: bool = field(default=False, compare=False)

    @classmethod
    def of_type(cls, name: str) -> "Filter":
        """Return the filter that selects every entity of one type."""
        return cls(types=((name,),))

    def narrowed_by(self, other: "Filter") -> "Filter":
        """Return the filter that an entity meets if it meets both. `other` has no `required_attributes` or `also`."""
        both = {tuple(dict.fromkeys(a + b)) for a in self.types or [()] for b in other.types or [()]} - {()}
        types = sorted(each for each in both if not any({*fewer} < {*each} for fewer in both))
        ids = other.ids if self.ids is None else tuple(filter(set(other.ids or self.ids).__contains__, self.ids))
        nodes = [node for node in (self.q, other.q) if node]
        before = min(filter(None, (self.observed_before, other.observed_before)), default=None)
        after = max(filter(None, (self.observed_after, other.observed_after)), default=None)
        single = {name: value for name in ("id_pattern", "geo", "scope_q", "search") if (value := getattr(other, name))}
        free = {name: single.pop(name) for name in list(single) if getattr(self, name) is None}
        free |= {"also": (*self.also, *[Filter(**single)] * bool(single)), "q": all_of(nodes) if nodes else None}
        return replace(self, types=tuple(types), ids=ids, observed_before=before, observed_after=after, **free)

    def compile(self, linked: "Lookup | None" = None) -> Callable[[Json], bool]:
        """Return a function that tests a normalized entity against every condition. `linked` finds entities by id."""
        tests = list(_tests(self, linked))
        return tests[0] if len(tests) == 1 else lambda entity: all(test(entity) for test in tests)


def _tests(wanted: Filter, linked: "Lookup | None") -> Iterator[Test]:
    if wanted.ids is not None:
        ids = frozenset(wanted.ids)
        yield lambda entity: entity["id"] in ids
    if wanted.types:
        short = bare_name if wanted.types_resolved else local_name
        groups = [[{name, short(name)} for name in names] for names in wanted.types]
        yield lambda entity: any(all(not forms.isdisjoint(types_of(entity)) for forms in each) for each in groups)
    if wanted.required_attributes:
        yield lambda entity: any(name in entity for name in wanted.required_attributes)
    if wanted.id_pattern is not None:
        pattern = compile_pattern(wanted.id_pattern)
        yield lambda entity: pattern.search(entity["id"])
    if wanted.q is not None:
        from fiware_mcp.ngsi.q.evaluate import compile_filter

        yield compile_filter(wanted.q, linked)
    if wanted.scope_q is not None:
        from fiware_mcp.ngsi.filters.scopes import compile_scope_query

        yield compile_scope_query(wanted.scope_q)
    if wanted.observed_before or wanted.observed_after:
        yield lambda entity: _observed_within(entity, wanted)
    if wanted.search is not None:
        from fiware_mcp.ngsi.filters.search import compile_search

        yield compile_search(wanted.search)
    if wanted.geo:
        yield wanted.geo.matches
    yield from (each.compile(linked) for each in wanted.also)


def _observed_within(entity: Json, wanted: Filter) -> bool:
    """Return whether it was last observed from `observed_after` to before `observed_before`. Never is in neither."""
    newest = times.newest_observation(entity)
    if newest is None or (wanted.observed_after and newest < wanted.observed_after):
        return False
    return not wanted.observed_before or newest < wanted.observed_before
