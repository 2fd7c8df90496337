"""Reading as from a broker that holds only the readable rows."""

import json
from collections import defaultdict
from collections.abc import AsyncGenerator, Callable, Iterable, Iterator, Sequence
from contextlib import aclosing, contextmanager
from dataclasses import replace

import httpx
from anyio.to_thread import run_sync

from fiware_mcp.broker import discovery, query
from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.pages import is_refusal
from fiware_mcp.broker.listing.sending import query_rules
from fiware_mcp.broker.names import as_returned
from fiware_mcp.broker.policy.rows.rules import RowRule
from fiware_mcp.broker.policy.upstream import ApiRequest, Upstream, malformed, refused
from fiware_mcp.broker.policy.view import RestrictedView
from fiware_mcp.broker.query import checking
from fiware_mcp.broker.query.projection import project
from fiware_mcp.broker.query.resolving import Query
from fiware_mcp.broker.query.scanning import Scan
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, attributes, instances, kind_of, types_of
from fiware_mcp.ngsi.filters.entity_types import parse_types
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.q.syntax import all_of
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Failure, Json, compact

_SELECTING = ("type", "id", "idPattern", "q", "georel", "geometry", "geoproperty", "scopeQ")
_PAGING = ("limit", "offset", "count")
_DEFAULT_LIMIT = 20
# So many entities are looked up by their ids for less than their types are read.
_FEW = 100
# With these hints a scan says that it may have missed entities. Their messages count hidden ones too.
_GAPS = ("incomplete", "lower_bound", "broker_warning")
_PARTIAL = "not all entities could be checked against NGSI_LD_READABLE_ROWS within the limits of a scan"


class ReadableRows:
    """The judge of rows for one request. An entity is in view if it meets the rule of each of its types."""

    def __init__(self, whole: Connection, rules: list[RowRule], view: RestrictedView) -> None:
        self._whole, self._rules, self._view = whole, rules, view
        self._default = view.upstream.under(whole.settings.context_url)
        self._read = [name for rule in rules for name in rule.names if name not in ENTITY_MEMBERS]
        self._tests: dict[RowRule, Callable[[Json], bool]] = {}
        # The rules that each type of the default context falls under.
        self._ruling: dict[str, list[RowRule]] = {}
        self._is_partial = False

    @property
    def headers(self) -> dict[str, str]:
        """Return the headers of an answer, with a warning if what was read for it may lack entities."""
        return {"content-type": "application/ld+json"} | ({"ngsild-warning": _PARTIAL} if self._is_partial else {})

    async def covers(self, name: str) -> bool:
        """Return whether a type certainly has a rule."""
        return bool(await self._covering(self._view.upstream, [name], in_doubt=False))

    async def affects(self, selection: str) -> bool:
        """Return whether an entity of these types may be hidden, so that the broker's own answer will not do."""
        upstream, names = self._view.upstream, [name for names in parse_types(selection) for name in names]
        if not names or await self._covering(upstream, names):
            return True
        if not (await self._whole.dialect()).writes.several_types:
            return False
        for rule in self._rules:
            ruled = (
                rule.type if upstream == self._default else await self._view.meanings.type_iri(self._default, rule.type)
            )
            for name in names if ruled else ():
                try:
                    if (await upstream.reply(upstream.get("entities", type=f"({name};{ruled})", limit=1))).data:
                        return True
                except Failure as failure:
                    if not is_refusal(failure):
                        raise
                    return True
        return False

    async def answers(self, selection: str) -> bool:
        """Return whether a list of these types is made here. It is wherever a GET would lose instances."""
        with self._session(None) as broker:
            return (await query_rules(broker)).lists_by_post or await self.affects(selection)

    async def admitted(self, entities: Sequence[Json], *, whole_types: bool = True) -> list[Json]:
        """Return those that are in view now, by their ids and types. One that is gone meets no rule.

        Without `whole_types`, as in history, an entity may have more types than it names here.
        """
        upstream, open_types = self._view.upstream, set[tuple[str, ...]]()
        for names in {tuple(types_of(each)) for each in entities}:
            is_ruled = await (self._covering(upstream, names) if whole_types else self.affects(",".join(names) or "*"))
            open_types |= set() if is_ruled else {names}
        current = await self._current([each["id"] for each in entities if tuple(types_of(each)) not in open_types])
        meeting = {each["id"] for each in await self._meeting([*filter(None, current.values())])}

        async def is_admitted(entity: Json) -> bool:
            if tuple(names := types_of(entity)) in open_types:
                return True
            if (now := current[entity["id"]]) is None:
                return bool(names) and not await self._covering(upstream, names)
            # The id may have had a type with a rule that the present entity is not held to.
            held_to = {rule for name in types_of(now) for rule in self._ruling[name]}
            return now["id"] in meeting and held_to.issuperset(await self._covering(upstream, names, in_doubt=False))

        return [each for each in entities if await is_admitted(each)]

    async def page(self, request: ApiRequest) -> httpx.Response:
        """Answer `GET /entities` by the standard's rules, with a page and a count of the visible matches alone.

        Each first page is read afresh. The list behind it is kept for the call's later pages.
        """
        params, kept = request.params, self._view.call.row_lists
        offset, limit = params.get("offset", 0), params.get("limit", _DEFAULT_LIMIT)
        key = repr((self._view.upstream.context, {name: each for name, each in params.items() if name not in _PAGING}))
        if offset and key in kept:
            texts, self._is_partial = kept[key]
        else:
            kept.pop(key, None)
            needs_all = offset or params.get("count")
            texts = await self._listed(params, None if needs_all else limit, bare=not limit)
            if needs_all and 0 < limit < offset + len(texts):
                kept[key] = texts, self._is_partial
        counted = {"ngsild-results-count": str(len(texts))} if params.get("count") and not self._is_partial else {}
        content = f"[{','.join(texts[offset : offset + limit])}]".encode()
        return httpx.Response(200, headers=self.headers | counted, content=content)

    async def stored_types(self) -> list[Json]:
        """Return all the broker's types, as `/types` lists them with details."""
        with self._session(self._view.upstream.context) as broker:
            found: list[Json] = (await discovery.types(broker)).data
        return found

    async def describe(self, name: str, *, by_one: bool = False, in_full: bool = False) -> Json | None:
        """Return a type as `/types/{name}` would describe its visible entities, or None if it has none.

        `by_one` reads no more than the first entity. `in_full` adds the IRIs and the context that the broker gives.
        """
        upstream, meanings = self._view.upstream, self._view.meanings
        count, types, kinds = 0, list[str](), defaultdict[str, set[str]](set)
        async with aclosing(self._visible(upstream, Query(Filter.of_type(name)))) as batches:
            async for batch in batches:
                count, types = count + len(batch), types_of(batch[0])
                for attribute, member in (pair for entity in batch for pair in attributes(entity)):
                    kinds[attribute].update(kind_of(each) or "Property" for each in instances(member))
                if by_one:
                    break
        if not count:
            return None
        alike = [each for each in types if await meanings.same((upstream, each), (upstream, name), is_type=True)]
        with self._session(upstream.context) as broker:
            whole = (await discovery.type_info(broker, name)).data if in_full else {}
        iris = {each.get("attributeName"): each["id"] for each in whole.get("attributeDetails", ())}
        details = [
            {"id": iris.get(each, each), "type": "Attribute", "attributeName": each, "attributeTypes": sorted(held)}
            for each, held in kinds.items()
        ]
        head = {"id": await meanings.type_iri(upstream, name) or name, "type": "EntityTypeInfo"}
        head |= {"typeName": next(iter(alike), name)}
        context = {"@context": whole["@context"]} if "@context" in whole else {}
        return head | {"entityCount": count, "attributeDetails": details} | context

    async def _listed(self, params: Json, most: int | None, *, bare: bool) -> list[str]:
        """Return the visible matches of a request as JSON texts: all, or at least `most`. `bare` ones only count."""
        upstream, wanted = self._view.upstream, _filter_of(params)
        with self._session(upstream.context) as broker:
            attrs = [] if bare else await as_returned(broker, wanted.required_attributes) or None
        found: dict[str, str] = {}
        async with aclosing(self._visible(upstream, Query(wanted, attrs, "options" in params))) as batches:
            async for batch in batches:
                shown = [each for entity in batch[:most] if (each := await self._view.conceal(project(entity, attrs)))]
                found |= await run_sync(_as_texts, shown)
                if most and len(found) >= most:
                    break
        if upstream == self._default or bare or wanted.ids:
            return list(found.values())
        # They were judged before they were read, and one may have changed hands in between.
        still = await self._visible_ids(Filter(ids=tuple(found)) if len(found) <= _FEW else wanted, afresh=True)
        return [text for entity_id, text in found.items() if entity_id in still]

    async def _visible(
        self, upstream: Upstream, asked: Query, *, afresh: bool = False
    ) -> AsyncGenerator[list[Json], None]:
        """Yield the matches of a query that are in view, in batches, with nothing of them concealed yet."""
        wanted, ids = replace(asked.filter, exact=self._view.call.exact), None
        if upstream == self._default:
            # As a part of the filter, a rule is left to a broker that is measured to get it right.
            own = [rule.q for rule in self._rules if wanted.types == ((rule.type,),)]
            wanted = replace(wanted, q=all_of([*own, *filter(None, [wanted.q])]) if own else wanted.q)
            asked = replace(asked, attrs=None if asked.attrs is None else [*asked.attrs, *self._read])
        with self._session(upstream.context, afresh=afresh) as broker:
            async with Scan(broker, replace(asked, filter=wanted, federates=False)) as scan:
                async for batch in scan:
                    if upstream == self._default:
                        batch = await self._meeting(batch)
                    elif wanted.ids:
                        batch = await self.admitted(batch)
                    else:
                        ids = await self._visible_ids(wanted) if ids is None else ids
                        batch = [each for each in batch if each["id"] in ids]
                    if batch:
                        yield batch

    async def _visible_ids(self, wanted: Filter, *, afresh: bool = False) -> set[str]:
        """Return the ids in view among the filter's ids or else types, which are those of the request's context."""
        upstream, meanings, types = self._view.upstream, self._view.meanings, list[tuple[str, ...]]()
        for name, *_ in wanted.types:
            own = [
                rule.type
                for rule in self._rules
                if await meanings.same((upstream, name), (self._default, rule.type), is_type=True)
            ]
            if known := next(iter(own), None) or await meanings.type_iri(upstream, name):
                types.append((known,))
        scope = Query(Filter(tuple(types), wanted.ids), attrs=())
        return {each["id"] async for batch in self._visible(self._default, scope, afresh=afresh) for each in batch}

    async def _current(self, ids: list[str]) -> dict[str, Json | None]:
        """Return these entities as the rules read them. One that does not exist is None."""
        with self._session(self._default.context, afresh=True) as broker:
            found = await query.by_id(broker, ids, attrs=self._read) if ids else {}
        if not found.keys() >= set(ids):
            raise Failure("limit", f"The answer is withheld, because {_PARTIAL}. Ask for fewer, or try again.")
        return found

    async def _meeting(self, entities: list[Json]) -> list[Json]:
        """Return those entities of the default context that meet the rules of all their types."""
        for name in {name for entity in entities for name in types_of(entity)} - self._ruling.keys():
            self._ruling[name] = await self._covering(self._default, [name])
            for rule in self._ruling[name]:
                await self._test(rule)

        def meets(entity: Json) -> bool:
            types = types_of(entity)
            return bool(types) and all(self._tests[rule](entity) for name in types for rule in self._ruling[name])

        return await checking.passing(meets, entities)

    async def _test(self, rule: RowRule) -> Callable[[Json], bool]:
        """Return the function that tests an entity of the default context against the rule."""
        if rule not in self._tests:
            with self._session(self._default.context) as broker:
                resolved = await query.resolve(broker, Filter(((rule.type,),), q=rule.q))
            self._tests[rule] = Filter(q=resolved.q).compile()
        return self._tests[rule]

    async def _covering(self, upstream: Upstream, names: Iterable[str], *, in_doubt: bool = True) -> list[RowRule]:
        """Return the rules that these types fall under and, with `in_doubt`, those that they may."""
        meanings, counting = self._view.meanings, (True, None) if in_doubt else (True,)
        return [
            rule for name in names for rule in self._rules if await rule.covers(meanings, upstream, name) in counting
        ]

    @contextmanager
    def _session(self, context: str | None, *, afresh: bool = False) -> Iterator[BrokerSession]:
        """Give a session on the whole broker. Of its hints and of odd replies, no word reaches the caller.

        It shares the call's deadline and what the call has shown to be current, unless it reads `afresh`.
        """
        broker = BrokerSession(self._whole, context, began=None if afresh else self._view.call.began)
        try:
            yield broker
        except Failure as failure:
            if failure.kind == "invalid_response":
                raise malformed(failure.result.status or 200) from failure
            raise
        finally:
            self._is_partial |= any(hint.kind in _GAPS for hint in broker.hints)


def _filter_of(params: Json) -> Filter:
    """Return the filter of a request for a list, or raise if it has a parameter that is not answered here."""
    if unknown := sorted(params.keys() - {*_SELECTING, *_PAGING, "coordinates", "attrs", "local", "options"}):
        raise refused(f"This connection shows only some entities, so it cannot ask the broker for {unknown[0]}.")
    given = {name: params[name] for name in _SELECTING if name in params}
    wanted = Selection(**given, coordinates=json.loads(params.get("coordinates", "null"))).parse()
    return replace(wanted, required_attributes=tuple(params.get("attrs", ())))


def _as_texts(entities: list[Json]) -> dict[str, str]:
    return {each["id"]: compact(each) for each in entities}
