"""Which type or attribute a name stands for under a context, as far as the broker shows it."""

import re

from fiware_mcp.broker.http.replies import is_transient
from fiware_mcp.broker.names import asking
from fiware_mcp.broker.policy.upstream import Upstream
from fiware_mcp.ngsi.names import CORE_TERMS, bare_name, expanded, iri_of, is_absolute, is_iri, local_name
from fiware_mcp.results import Failure

# How Orion-LD and Stellio say that no entity has a type, as "title: detail". Both give the name expanded.
_NO_SUCH_TYPE = re.compile(r"Entity Type Not Found: (\S+)|Type (\S+) does not exist: None")


class Meanings:
    """The look-ups of one request. A name that the broker cannot explain is asked about only once."""

    def __init__(self) -> None:
        self._untyped: set[tuple[str | None, str]] = set()
        self._unknown: set[tuple[str | None, str, bool]] = set()
        self._stored: dict[tuple[str | None, str, bool], bool] = {}

    async def of(self, upstream: Upstream, name: str, *, is_type: bool = False) -> str | None:
        """Return the name as it reads without a context, or None if the broker does not show that."""
        if upstream.context is None or is_absolute(expanded(name)) or name in CORE_TERMS:
            return bare_name(name)
        learnt, key = upstream.learnt.meanings, (upstream.context, name, is_type)
        if name not in learnt and key not in self._unknown:
            stored = await (self.type_iri(upstream, name) if is_type else _of_an_example(upstream, name))
            if found := stored or await _expansion(upstream, name):
                learnt[name] = bare_name(found)
            else:
                self._unknown.add(key)
        return learnt.get(name)

    async def same(
        self, one: tuple[Upstream, str], other: tuple[Upstream, str], *, is_type: bool = False
    ) -> bool | None:
        """Return whether two names, each under its context, stand for one thing, or None if that cannot be known."""
        if one == other:
            return True
        meant = [await self.of(*each, is_type=is_type) for each in (one, other)]
        if None not in meant:
            return meant[0] == meant[1]
        # What some entity has is not what none has.
        stored = {await self.is_stored(*each, is_type=is_type) for each in (one, other)}
        return False if len(stored) > 1 else None

    async def is_stored(self, upstream: Upstream, name: str, *, is_type: bool = False) -> bool:
        """Return whether any entity has this attribute or type."""
        if (key := (upstream.context, name, is_type)) not in self._stored:
            self._stored[key] = bool(await (upstream.example(type=name) if is_type else upstream.example(attrs=[name])))
        return self._stored[key]

    async def type_iri(self, upstream: Upstream, name: str) -> str | None:
        """Return the IRI of a type, or None if a context is in use and no stored entity can show it."""
        if upstream.context is None or is_absolute(expanded(name)):
            return iri_of(name)
        learnt = upstream.learnt.type_iris
        if name not in learnt and (upstream.context, name) not in self._untyped:
            named, iris = await asking.example_types(upstream, name)
            # An only type is the one that was asked for, however the reply spells it.
            if len(named) == len(iris) and (name in named or len(named) == 1):
                learnt[name] = iris[named.index(name) if name in named else 0]
            else:
                self._untyped.add((upstream.context, name))
        return learnt.get(name)


async def _of_an_example(upstream: Upstream, name: str) -> str | None:
    """Return the name without a context of the attribute that some entity shows when it is asked for this one."""
    read, shown = await asking.example_attribute(upstream, name)
    if read is None:
        return None
    name = shown[0] if len(shown) == 1 else name
    held = await asking.shown_names(read, None)
    # Orion-LD shortens a name of the default vocabulary whatever the context says, so the IRIs are tried first.
    for each in sorted(held, key=lambda each: (not is_iri(each), local_name(each) != name)):
        if name in await asking.shown_as(read, upstream.context, each):
            return each
    return None


async def _expansion(upstream: Upstream, name: str) -> str | None:
    """Return the IRI of a name that no entity has, which some brokers give when asked for a type of that name."""
    try:
        found = (await upstream.reply(upstream.get("types", name))).data
        iri = found.get("id") if isinstance(found, dict) else None
    except Failure as failure:
        if failure.kind != "broker_error" or is_transient(failure) or failure.cause == "context_unavailable":
            raise
        problem = failure.result.data if isinstance(failure.result.data, dict) else {}
        said = _NO_SUCH_TYPE.fullmatch(f"{problem.get('title')}: {problem.get('detail')}")
        iri = said and (said[1] or said[2])
    return iri if isinstance(iri, str) and is_absolute(iri) else None
