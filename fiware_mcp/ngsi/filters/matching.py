"""Whether an entity meets a parsed selection, by the standard's rules."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.ngsi.filters.patterns import compile_pattern
from fiware_mcp.ngsi.filters.scopes import compile_scope_query
from fiware_mcp.ngsi.filters.search import compile_search
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.q.evaluate import compile_filter
from fiware_mcp.results import Json

if TYPE_CHECKING:
    from fiware_mcp.ngsi.q.paths import Lookup
    from fiware_mcp.ngsi.selection import Filter

Test = Callable[[Json], bool]


def compile_conditions(wanted: "Filter", linked: "Lookup | None" = None) -> Test:
    tests = list(_tests(wanted, linked))
    return lambda entity: all(test(entity) for test in tests)


def _tests(wanted: "Filter", linked: "Lookup | None") -> Iterator[Test]:
    if wanted.ids is not None:
        ids = frozenset(wanted.ids)
        yield lambda entity: entity["id"] in ids
    if wanted.types:
        yield lambda entity: any(all(_is_named(name, types_of(entity)) for name in names) for names in wanted.types)
    if wanted.required_attributes:
        yield lambda entity: any(name in entity for name in wanted.required_attributes)
    if wanted.id_pattern is not None:
        pattern = compile_pattern(wanted.id_pattern)
        yield lambda entity: pattern.search(entity["id"])
    if wanted.q is not None:
        yield compile_filter(wanted.q, linked)
    if wanted.scope_q is not None:
        yield compile_scope_query(wanted.scope_q)
    if wanted.observed_before or wanted.observed_after:
        yield lambda entity: _observed_within(entity, wanted)
    if wanted.search is not None:
        yield compile_search(wanted.search)
    if wanted.geo:
        yield wanted.geo.matches


def _is_named(name: str, names: list[str]) -> bool:
    # A broker compacts what it returns, so a type that was asked for by its IRI comes back short.
    return name in names or local_name(name) in names


def _observed_within(entity: Json, wanted: "Filter") -> bool:
    """From `observed_after` up to but without `observed_before`. An entity that was never observed is in neither."""
    newest = times.newest_observation(entity)
    if newest is None or (wanted.observed_after and newest < wanted.observed_after):
        return False
    return not wanted.observed_before or newest < wanted.observed_before
