"""Splitting a filter into a request for the broker and a residual filter for our evaluator."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from fiware_mcp.broker.dialects.queries import QueryRules, Trust
from fiware_mcp.broker.listing.request import PART_BYTES, Q_BYTES, ListRequest, url_size
from fiware_mcp.broker.q_translation import plain
from fiware_mcp.broker.q_translation.terms import Pushdown, is_plain_name, joined, push
from fiware_mcp.broker.query import projection
from fiware_mcp.broker.query.resolving import Query
from fiware_mcp.ngsi.attributes import SYSTEM_TIMES
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.filters.patterns import is_portable
from fiware_mcp.ngsi.names import is_iri, local_name
from fiware_mcp.ngsi.q.syntax import Node, Path, Term, all_of, any_of
from fiware_mcp.results import compact

_MOST_ATTRS = 40


@dataclass(frozen=True)
class QueryPlan:
    """A request for the broker, and what remains to be checked of the entities that it returns."""

    request: ListRequest
    # What the request leaves to our evaluator. None if it should return nothing but matches.
    residual_filter: Filter | None = None
    # What every entity that it returns should meet. One that does not shows the broker to be wrong.
    delegated_filter: Filter | None = None
    # A `q` for the candidates that the broker cannot judge. If there are none, every candidate is a match.
    unjudged_q: str | None = None

    @cached_property
    def requests(self) -> list[ListRequest]:
        """Return the plan's request in parts that each fit a URL."""
        return self.request.split()

    @property
    def is_whole(self) -> bool:
        """Return whether the broker's own pages and count are the answer."""
        return self.residual_filter is None and len(self.requests) == 1


def lossless(rules: QueryRules, query: Query) -> QueryPlan:
    """Return a plan that leaves the broker only what it is measured to get right, and so loses no match."""
    # A list of ids bounds the candidates already, and leaves less room in the URL.
    return _plan(rules, rules.measured if rules.measured and query.filter.ids is None else Trust(), query)


def unfiltered(rules: QueryRules, query: Query) -> QueryPlan:
    """Return a plan that sends nothing but types, ids and `attrs`."""
    return _plan(replace(rules, picks=False), Trust(), query)


def lossy(rules: QueryRules, query: Query, wide: QueryPlan) -> QueryPlan | None:
    """Return a plan that gives fewer candidates than the `wide` one but may lose matches; None if there is none."""
    wanted = query.filter
    if wanted.exact or wanted.ids is not None:
        return None
    request = replace(
        _plan(rules, rules.beyond_limits, query).request, types=wide.request.types, local=wide.request.local
    )
    is_narrower = any(getattr(request, part) != getattr(wide.request, part) for part in ("q", "geo", "id_pattern"))
    if not (request.is_filtered and is_narrower):
        return None
    # On some brokers `a|b` escapes the type. Only a short name can be compared with what they return.
    is_comparable = all(len(names) > 1 or not is_iri(names[0]) for names in wanted.types)
    return QueryPlan(request, wanted if is_comparable else replace(wanted, types=()))


def _plan(rules: QueryRules, trust: Trust, query: Query) -> QueryPlan:
    wanted = query.filter
    if wanted.q and projection.needs_one_of(wanted.q, wanted.required_attributes):
        wanted = replace(wanted, required_attributes=())
    sys_attrs = query.sys_attrs or projection.reads_system_times(wanted)
    request = ListRequest(ids=wanted.ids, sys_attrs=sys_attrs, by_post=rules.lists_by_post)
    request, residual = _with_types(request, replace(wanted, ids=None))
    request, residual = _with_patterns(request, residual, trust)
    request, residual = _with_geo(request, residual, trust, rules)

    unjudged_q = None
    node, required_attributes = _with_presence(residual, trust)
    if node and (sent := _q_to_send(node, trust, rules)):
        request = replace(request, q=sent.q, expand_values=sent.expand)
        if sent.exact and not sent.unjudged:
            residual = replace(residual, q=None, required_attributes=required_attributes)
        elif sent.exact and replace(residual, q=None, required_attributes=required_attributes) == Filter():
            unjudged_q = f"{sent.q};{_encoded(joined('|', sent.unjudged), rules)}"
    request, residual = _with_attrs(request, residual, replace(query, filter=wanted), rules)

    # Types and required attributes are left out: the broker may return them under another term of the context.
    delegated = Filter(
        ids=wanted.ids,
        id_pattern=request.id_pattern,
        q=None if residual.q else wanted.q,
        geo=None if residual.geo else wanted.geo,
        scope_q=request.scope_q,
    )
    return QueryPlan(request, _unless_empty(residual), _unless_empty(delegated), unjudged_q)


def _unless_empty(conditions: Filter) -> Filter | None:
    return None if conditions == Filter() else conditions


def _with_types(request: ListRequest, residual: Filter) -> tuple[ListRequest, Filter]:
    """Move the types into the request. `(A;B)` is sent as A and judged here, since not every broker reads it."""
    if not residual.types:
        return request, residual
    request = replace(request, types=tuple(dict.fromkeys(names[0] for names in residual.types)))
    return request, residual if any(len(names) > 1 for names in residual.types) else replace(residual, types=())


def _with_patterns(request: ListRequest, residual: Filter, trust: Trust) -> tuple[ListRequest, Filter]:
    pattern, scope_q = residual.id_pattern, residual.scope_q
    if trust.id_patterns and pattern is not None and url_size(pattern) <= PART_BYTES and is_portable(pattern):
        request, residual = replace(request, id_pattern=pattern), replace(residual, id_pattern=None)
    if trust.scopes and scope_q is not None and url_size(scope_q) <= PART_BYTES:
        request, residual = replace(request, scope_q=scope_q), replace(residual, scope_q=None)
    return request, residual


def _with_geo(request: ListRequest, residual: Filter, trust: Trust, rules: QueryRules) -> tuple[ListRequest, Filter]:
    geo = residual.geo
    if geo is None or (rules.only_location and geo.geoproperty != "location"):
        return request, residual
    if geo.relation in trust.geo_relations and url_size(compact(geo.coordinates)) <= PART_BYTES:
        return replace(request, geo=geo), replace(residual, geo=None)
    return replace(request, geo=geo.enclosing() if trust.geo_boxes else None), residual


def _with_presence(residual: Filter, trust: Trust) -> tuple[Node | None, tuple[str, ...]]:
    """Return the `q` to send, and the required attributes that it does not cover.

    Said in `q`, they leave `attrs` or `pick` free to fetch the attributes that the filter reads.
    """
    required = residual.required_attributes
    if not (residual.q and required and trust.q and all(map(is_plain_name, required))):
        return residual.q, required
    node = all_of([residual.q, any_of(Term(Path((name,))) for name in required)])
    return (node, ()) if push(node, trust.q(node)) else (residual.q, required)


def _q_to_send(node: Node, trust: Trust, rules: QueryRules) -> Pushdown | None:
    """Return the `q` as this broker is sent it, or None if it can exclude nothing or does not fit the URL."""
    translate = trust.q(node) if trust.q else lambda _: None
    if not (sent := push(node, lambda term: (plain.changed_since(term) if trust.changes else None) or translate(term))):
        return None
    text = _encoded(sent.q, rules)
    return replace(sent, q=text) if url_size(text) <= Q_BYTES else None


def _encoded(q: str, rules: QueryRules) -> str:
    return q.replace("%", "%25").replace("+", "%2B").replace("&", "%26") if rules.decodes_twice else q


def _with_attrs(request: ListRequest, residual: Filter, query: Query, rules: QueryRules) -> tuple[ListRequest, Filter]:
    """Ask for no more attributes than are read, where that loses no entity."""
    wanted, needed = query.filter, projection.read_by(query.filter)
    if query.attrs is None or needed is None or rules.lists_by_post:
        return request, residual
    names = tuple(dict.fromkeys([*query.attrs, *needed]))
    if not _can_be_asked_for(names):
        return request, residual
    # A reply to `attrs` has no scope, and only the entities that have one of them.
    if wanted.scope_q is None and residual.required_attributes and {*names} == {*residual.required_attributes}:
        return replace(request, attrs=names), replace(residual, required_attributes=())
    if rules.picks and all(map(is_plain_name, names)):
        times = sorted(SYSTEM_TIMES - {"deletedAt"}) if request.sys_attrs else []
        return replace(request, pick=("id", "type", "scope", *times, *names)), residual
    if wanted.scope_q is None and projection.needs_an_attribute(wanted):
        return replace(request, attrs=names), residual
    return request, residual


def _can_be_asked_for(names: Sequence[str]) -> bool:
    """Return whether the names fit `attrs`. Orion-LD returns nothing if one is there both short and as its IRI."""
    fits = url_size(*names) <= PART_BYTES and len(names) <= _MOST_ATTRS
    return fits and len({*map(local_name, names)}) == len(names)
