"""A query and its result, and giving the query the names that replies use, so that it can be evaluated on them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names import as_returned, terms_as_returned, type_as_returned
from fiware_mcp.broker.query.past_session import PastSession
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.q.syntax import Node, Path, map_terms, terms
from fiware_mcp.results import Json, Result


@dataclass(frozen=True)
class Query:
    """The entities that are wanted, and what the caller reads of them."""

    filter: Filter
    # None is every attribute, and an empty list only the id and the type.
    attrs: Sequence[str] | None = None
    sys_attrs: bool = False
    # Unset where only what the broker lists by itself matters, as to a write.
    federates: bool = True
    # Set where the next call goes on at an offset, and so needs the same order.
    is_paged: bool = False

    @property
    def takes_any_source(self) -> bool:
        """Return whether snapshots may answer just because they are held.

        They give one type after another, where a broker mixes the types. A change between two pages would lose matches.
        """
        return not self.is_paged or len(self.filter.types) < 2


@dataclass
class Matches(Result):
    """The result of a query, with what reading its candidates has shown of the data."""

    # The first entities that were judged, matches or not. They show what a filter could not compare.
    candidates: list[Json] = field(default_factory=list)
    # Every member that some entity had as the broker listed it.
    seen_names: set[str] = field(default_factory=set)
    # Every member that some entity of the selected types has, if the scan saw them all.
    names: set[str] | None = None


async def resolve_query(broker: BrokerSession, query: Query) -> Query:
    """Return the query with its filter and its `attrs` in the names that replies use."""
    attrs = query.attrs and await as_returned(broker, query.attrs)
    return replace(query, filter=await resolve(broker, query.filter), attrs=attrs)


async def resolve(broker: BrokerSession, wanted: Filter) -> Filter:
    """Return the filter with the names and the vocabulary terms that replies use.

    Little but an IRI costs a request. A type is left to the broker, unless it is one of several that must all hold.
    """
    geo, types = wanted.geo, list(wanted.types)
    if geo:
        geo = replace(geo, geoproperty=(await as_returned(broker, [geo.geoproperty]))[0])
    if any(len(names) > 1 for names in types):
        types = [tuple([await type_as_returned(broker, name) for name in names]) for names in types]
        # The broker shows no name for a type that only past entities had.
        wanted = replace(wanted, types_resolved=not isinstance(broker, PastSession))
    required = await as_returned(broker, wanted.required_attributes)
    q = await _with_vocabulary(broker, wanted.q, wanted) if wanted.q and broker.context_url else wanted.q
    also = tuple([await resolve(broker, each) for each in wanted.also])
    return replace(wanted, q=q, geo=geo, types=tuple(types), required_attributes=tuple(required), also=also)


async def _with_vocabulary(broker: BrokerSession, q: Node, wanted: Filter) -> Node:
    """Return `q` with the terms that replies use for its IRIs. The IRIs stay, for Properties and for the broker."""
    from fiware_mcp.ngsi.q.vocabulary import texts_in, with_terms

    asked: dict[Path, list[str]] = {}
    for term in terms(q):
        asked.setdefault(term.path, []).extend(texts_in(term))
    types = [names[0] for names in wanted.types]
    found = {
        path: await terms_as_returned(broker, path.names, texts, () if path.links else types)
        for path, texts in asked.items()
        if texts
    }
    return map_terms(q, lambda term: with_terms(term, found.get(term.path, {})))
