"""Saying, when a watch is created, that its condition looks mistaken."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.core import diagnosis
from fiware_mcp.core.statistics import describe_values, statistics_of
from fiware_mcp.core.warnings.namesakes import warn_of_namesakes
from fiware_mcp.core.warnings.traps import warn_of_traps
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.q.syntax import Literal, Node, Term, map_terms, render, render_literal, terms
from fiware_mcp.ngsi.wording import clause, counted, quoted
from fiware_mcp.results import Failure, Hint, Json, Retry
from fiware_mcp.toolsets.watches.reading import WatchResult
from fiware_mcp.toolsets.watches.watch import WatchCondition

_SAMPLE = 1_000
# To a query these mean that a condition is in the way. A watch waits for just that condition, and must keep it.
_NOT_YET = ("no_match", "excluding_clause")


async def advise(broker: BrokerSession, condition: WatchCondition, found: WatchResult) -> list[Hint]:
    """Return hints on a selection that may never fire or never clear, with the calls that mend it."""
    selection, clear = broker.connection.definitions.applied_to(condition.selection), condition.clear
    wanted, doubts = selection.parse(), list[Hint]()
    if (wanted.q or clear) and (wanted.types or wanted.ids):
        with suppress(Failure):
            sample = await _sample(broker.without_hints(), wanted, found)
            doubts += _scale_hints(wanted.q, sample) if wanted.q else ()
            if clear:
                doubts += [*map(about_clear_q, _scale_hints(clear, sample)), *await _unclearable(broker, wanted, clear)]
            if wanted.q and found.names:
                warn_of_traps(broker, wanted, [], None, sample)
    if not found.names:
        await diagnosis.explain_empty(broker, selection)
    await warn_of_namesakes(broker, wanted, stored=found.candidates.names if found.candidates else None)
    return [*doubts, *(replace(hint, retry=None) if hint.kind in _NOT_YET else hint for hint in broker.hints)]


async def _unclearable(broker: BrokerSession, wanted: Filter, clear: Node) -> list[Hint]:
    """Return a hint for each attribute in `clear_q` that no entity has, since an alarm may then never leave."""
    hints = []
    for path in dict.fromkeys(term.path for term in terms(clear) if term.op != "!"):
        having = Filter(types=wanted.types, ids=wanted.ids, q=Term(path))
        if not (await query.collect(broker.without_hints(), having, most=1)).data:
            message = f"clear_q reads {quoted(str(path))}, which none of the entities has, so an alarm may never leave."
            hints.append(Hint("unknown_attribute", message))
    return hints


async def _sample(broker: BrokerSession, wanted: Filter, found: WatchResult) -> list[Json]:
    if found.candidates is not None:
        return list(islice(found.candidates.entities(), _SAMPLE))
    return list((await query.collect(broker, Filter(types=wanted.types, ids=wanted.ids), most=_SAMPLE)).data)


def _scale_hints(q: Node, sample: list[Json]) -> Iterator[Hint]:
    """Yield a hint for each percentage in `q` that is compared with fractions, since that watch would never fire."""
    for term in terms(q):
        asked = [float(each.value) for each in term.literals if each.kind == "number"]
        if not asked or len(asked) < len(term.literals) or not 1 < max(asked) <= 100:
            continue
        statistics = statistics_of(sample, term.path)
        stored = statistics.numbers
        in_range = stored.keys() <= {None, "C62", "P1"} and all(0 <= n.min <= n.max <= 1 for n in stored.values())
        # Values that are only 0 or 1 may be counts, which can grow.
        if in_range and any(0 < edge < 1 for n in stored.values() for edge in (n.min, n.max, n.sum % 1)):
            scaled = term.with_literals([Literal.of(round(number / 100, 12)) for number in asked])
            message = (
                f"In {counted(len(sample))}, {term.path} {describe_values(statistics)}. "
                "If that is a scale from 0 to 1, "
                f"nothing can ever cross {clause(term)}, and the condition should be {clause(scaled)}."
            )
            yield Hint("other_scale", message, Retry({"q": _with_term(q, term, scaled)}))


def _with_term(q: Node, old: Term, new: Term) -> str:
    return render(map_terms(q, lambda each: new if each == old else each), lambda v: v.span or render_literal(v))


def about_clear_q(hint: Hint) -> Hint:
    """Return a hint that was written for `q`, with its retry changed to mend `clear_q`."""
    return replace(hint, retry=hint.retry and Retry({"clear_q": hint.retry.arguments["q"]}))
