"""Splitting a filter into the requests that a broker gets right and the rest, which we evaluate."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from urllib.parse import quote

from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.dialects.terms import Sent, is_plain_name, joined
from fiware_mcp.broker.query import projection
from fiware_mcp.broker.query.pushdown import push, push_plainly, unwrapped
from fiware_mcp.ngsi.attributes import SYSTEM_TIMES
from fiware_mcp.ngsi.filters.patterns import is_portable
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.q.syntax import Path, Term, all_of, any_of
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Json, compact

# Netty and Vert.x, under Stellio and Scorpio, refuse a request line of more than 4,096 bytes.
_URL_BYTES = 3_600
_Q_BYTES, _PART_BYTES = 1_500, 700
_MOST_ATTRS = 40
_SELECTORS = ("type_", "attrs", "q", "georel")


@dataclass(frozen=True)
class Plan:
    """A request that returns every true match, before its ids and types are split to fit a URL."""

    request: Json
    # What must still be evaluated here. None if the request returns nothing else.
    rest: Filter | None = None
    # What the broker was trusted with and its replies can be checked against.
    check: Filter | None = None
    # The `q` for the candidates that the broker cannot judge. If there are none, `rest` excludes nothing.
    doubt: str | None = None

    @cached_property
    def checker(self) -> Callable[[Json], bool]:
        return (self.check or Filter()).compile()

    @property
    def is_untyped(self) -> bool:
        """Whether it has none of the parameters of which clause 5.7.2.4 demands one."""
        return not any(name in self.request for name in _SELECTORS)

    @property
    def received(self) -> list[str] | None:
        """The attributes that replies are limited to, if they are."""
        names: list[str] | None = self.request.get("attrs") or self.request.get("pick")
        return names

    def requests(self) -> list[Json]:
        """The requests to send, in order. One that is long is split by its types and then by its ids."""
        found = [part for each in _split(self.request, "type_") for part in _split(each, "id")]
        return [{**each, "type_": ",".join(each["type_"])} if "type_" in each else each for each in found]


def plan(
    rules: QueryRules, wanted: Filter, attrs: Sequence[str] | None, *, sys_attrs: bool, bare: bool = False
) -> Plan:
    """`attrs` names the attributes that the caller reads. A `bare` plan sends no more than types and ids."""
    # A list of ids bounds the candidates already, and leaves less room in the URL.
    bare = bare or (rules.measured and wanted.ids is not None)
    request: Json = {} if wanted.ids is None else {"id": list(wanted.ids)}
    rest = _send_types(request, rules, replace(wanted, ids=None))
    if not bare:
        rest = _send_geo(request, rules, _send_texts(request, rules, rest))
    sent, rest = (None, rest) if bare else _send_q(request, rules, rest)
    if sys_attrs or projection.reads_system_times(wanted):
        request["options"] = ["sysAttrs"]
    rest = _send_attrs(request, rules, wanted, rest, attrs)
    doubt = None
    if sent and sent.doubts and sent.exact and replace(rest, q=None, having=()) == Filter():
        doubt = _encoded(f"{sent.q};{joined('|', sent.doubts)}", rules)
    # Types and `having` are left out: a context may give an IRI any short name, and only the broker has read it.
    check = Filter(ids=wanted.ids, id_pattern=request.get("id_pattern"))
    trusted = replace(check, q=None if rest.q else wanted.q, geo=None if rest.geo else wanted.geo)
    needed = projection.read_by(trusted) or []
    if {*needed} <= {*request.get("attrs", needed)}:
        check = replace(trusted, scope_q=None if "attrs" in request else request.get("scope_q"))
    return Plan(request, None if rest == Filter() else rest, None if check == Filter() else check, doubt)


def narrowed(rules: QueryRules, wide: Plan) -> Plan | None:
    """The plan with a `q` that misses some matches, for when there are too many candidates to read."""
    if not rules.q_misses or wide.rest is None or wide.rest.q is None:
        return None
    sent = push_plainly(wide.rest.q)
    return replace(wide, request={**wide.request, "q": unwrapped(sent.q)}) if sent else None


def _send_types(request: Json, rules: QueryRules, rest: Filter) -> Filter:
    if not rest.types:
        return rest
    if rules.measured and any(len(names) > 1 for names in rest.types):
        request["type_"] = list(dict.fromkeys(names[0] for names in rest.types))
        return rest
    request["type_"] = [names[0] if len(names) == 1 else f"({';'.join(names)})" for names in rest.types]
    return replace(rest, types=())


def _send_texts(request: Json, rules: QueryRules, rest: Filter) -> Filter:
    pattern = rest.id_pattern
    if pattern is not None and _size(pattern) <= _PART_BYTES and (not rules.measured or is_portable(pattern)):
        request["id_pattern"], rest = pattern, replace(rest, id_pattern=None)
    if rest.scope_q is not None and rules.scopes and _size(rest.scope_q) <= _PART_BYTES:
        request["scope_q"], rest = rest.scope_q, replace(rest, scope_q=None)
    return rest


def _send_geo(request: Json, rules: QueryRules, rest: Filter) -> Filter:
    geo = rest.geo
    if geo and rules.exact_geo(geo) and _size(compact(geo.coordinates)) <= _PART_BYTES:
        rest = replace(rest, geo=None)
    else:
        geo = geo.enclosing() if geo and rules.boxed_geo(geo) else None
    if geo:
        request |= {"georel": geo.georel, "geometry": geo.geometry, "coordinates": compact(geo.coordinates)}
        if geo.geoproperty != "location":
            request["geoproperty"] = geo.geoproperty
    return rest


def _send_q(request: Json, rules: QueryRules, rest: Filter) -> tuple[Sent | None, Filter]:
    if rest.q is None:
        return None, rest
    node, having = rest.q, rest.having
    if having and rules.picks and all(map(is_plain_name, having)):
        # Said in `q`, it leaves `pick` free to fetch the attributes that the filter reads.
        node, having = all_of([node, any_of(Term(Path((name,))) for name in having)]), ()
    sent = push(node, rules.translator(node))
    # Scorpio needs the outer parentheses: without them, `a|b` escapes the query's other conditions.
    text = sent and _encoded(sent.q if rules.measured else unwrapped(sent.q), rules)
    if sent is None or _size(text) > _Q_BYTES:
        return None, rest
    request["q"] = text
    if sent.expand:
        request["expand_values"] = ",".join(sent.expand)
    if sent.exact and not sent.doubts:
        return sent, replace(rest, q=None, having=having)
    return replace(sent, exact=sent.exact and not having), rest


def _send_attrs(request: Json, rules: QueryRules, wanted: Filter, rest: Filter, attrs: Sequence[str] | None) -> Filter:
    """Ask for no more attributes than are read, where that loses no entity."""
    only_having = replace(rest, having=()) == Filter() and attrs is not None and {*attrs} <= {*rest.having}
    if rest.having and only_having and _can_be_asked_for(rest.having):
        request["attrs"] = list(rest.having)
        return Filter()
    needed = projection.read_by(wanted)
    if attrs is None or needed is None or not _can_be_asked_for(names := list(dict.fromkeys([*attrs, *needed]))):
        return rest
    if rules.picks and all(map(is_plain_name, names)):
        times = sorted(SYSTEM_TIMES - {"deletedAt"}) if "options" in request else []
        request["pick"] = ["id", "type", "scope", *times, *names]
    elif rest != Filter() and wanted.scope_q is None and projection.needs_an_attribute(wanted):
        request["attrs"] = names
        if {*names} == {*rest.having}:
            return replace(rest, having=())
    return rest


def _can_be_asked_for(names: Sequence[str]) -> bool:
    """Orion-LD returns nothing if `attrs` names one attribute twice, by its short name and by its IRI."""
    return _size(names) <= _PART_BYTES and len(names) <= _MOST_ATTRS and len({*map(local_name, names)}) == len(names)


def _encoded(q: str, rules: QueryRules) -> str:
    if not rules.decodes_twice:
        return q
    return q.replace("%", "%25").replace("+", "%2B").replace("&", "%26")


def _size(value: object) -> int:
    """Bytes in a URL."""
    if isinstance(value, list | tuple):
        return sum(_size(item) + 1 for item in value)
    return len(quote(str(value), safe=":,"))


def _split(request: Json, name: str) -> Iterator[Json]:
    if name not in request:
        yield request
        return
    others = sum(len(key) + _size(value) + 2 for key, value in request.items() if key not in (name, "id"))
    room = _URL_BYTES - others - (_Q_BYTES if name != "id" and "id" in request else 0)
    part: list[str] = []
    used = 0
    for item in request[name]:
        size = _size(item) + 1
        if part and used + size > room:
            yield {**request, name: part}
            part, used = [], 0
        part.append(item)
        used += size
    if part:
        yield {**request, name: part}
