"""A filter as the members of a subscription that say when it fires, in a form that this broker gets right."""

from dataclasses import replace

from fiware_mcp.broker.dialects import Dialect
from fiware_mcp.broker.dialects.subscriptions import SubscriptionRules
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.filters.patterns import escape_pattern
from fiware_mcp.ngsi.q import syntax
from fiware_mcp.ngsi.q.syntax import Node, Term
from fiware_mcp.results import Failure, Json, invalid, shorten

MAX_IDS = 100


async def trigger_members(broker: BrokerSession, wanted: Filter) -> Json:
    """Return the filter as a subscription's `entities`, `q` and `geoQ`, and hint at what the broker may still miss.

    Raises:
        Failure: with the cause `unsupported`, for a filter that the broker would get wrong.
    """
    _check_expressible(wanted)
    dialect = await broker.dialect()
    rules = dialect.subscriptions
    members: Json = {"entities": _selectors(wanted, rules)}
    caveats = []
    if wanted.q is not None:
        members["q"] = syntax.render(_spell_q(wanted.q, rules, dialect))
        caveats.append(rules.caveat)
    if geo := wanted.geo:
        if not rules.geo(geo):
            within = rules.geo(replace(geo, relation="within"))
            other = "Use within and a Polygon." if within else "Subscribe to the ids of the entities in that area."
            raise _unsupported(dialect, f"the geo filter {geo.relation}", other)
        members["geoQ"] = geo.as_json()
        caveats.append(rules.near_caveat if geo.relation == "near" else None)
    if said := " ".join(filter(None, caveats)):
        broker.hint("filter_caveat", f"The broker itself decides when to notify, and it is {dialect.label}. {said}")
    return members


def _check_expressible(wanted: Filter) -> None:
    """Refuse a filter that a subscription cannot hold whole. Terms can bring more than the tool has arguments for."""
    if not wanted.types:
        raise invalid("A subscription needs a type. Give type, or a term that has one.")
    if any(len(together) > 1 for together in wanted.types):
        raise invalid("A subscription takes one type, or several as A,B. It cannot ask for an entity with both.")
    if wanted.ids == ():
        raise invalid("The ids and the terms have no entity in common, so the subscription would never notify.")
    if len(wanted.ids or ()) > MAX_IDS:
        raise invalid(f"id: a subscription names at most {MAX_IDS} entities. Select by type and q instead.")
    spans = (each.span for term in (syntax.terms(wanted.q) if wanted.q else ()) for each in term.literals)
    parts = {
        "idPattern": wanted.id_pattern,
        "scopeQ": wanted.scope_q,
        "search": wanted.search,
        "observed_before": wanted.observed_before,
        "observed_after": wanted.observed_after,
        "a second geo filter": wanted.also,
        "a time that follows the clock, such as -1h": any(spans),
    }
    if lacking := [name for name, part in parts.items() if part]:
        message = f"A subscription cannot express {lacking[0]}, so nothing was created. create_watch can."
        raise Failure("validation", message, "unsupported")


def _selectors(wanted: Filter, rules: SubscriptionRules) -> list[Json]:
    narrowings: list[Json] = [{"id": entity_id} for entity_id in wanted.ids or ()] or [{}]
    if wanted.ids and rules.ids_as_pattern:
        narrowings = [{"idPattern": "^(" + "|".join(map(escape_pattern, wanted.ids)) + ")$"}]
    return [{"type": name, **narrowing} for (name,) in wanted.types for narrowing in narrowings]


def _spell_q(node: Node, rules: SubscriptionRules, dialect: Dialect) -> Node:
    def spell(term: Term) -> Node:
        if (spelt := rules.term(term)) is None:
            advice = "Compare an attribute with a number, a boolean or plain text, or filter in the receiver."
            raise _unsupported(dialect, f"`{shorten(syntax.render(term), 200)}`", advice)
        return spelt

    spelt = syntax.map_terms(node, spell)
    if not rules.fits(spelt):
        raise _unsupported(dialect, "so long a q", "Use fewer conditions, or several subscriptions.")
    return spelt


def _unsupported(dialect: Dialect, what: str, advice: str) -> Failure:
    message = f"In a subscription, {dialect.label} cannot be relied on for {what}, so nothing was created. {advice}"
    return Failure("validation", message, "unsupported")
