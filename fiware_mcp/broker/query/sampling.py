"""Whether a broker may be left to filter: a sample of the candidates shows if it would omit any match."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from fiware_mcp.broker.concurrently import both
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.query import checking, projection
from fiware_mcp.broker.query.fetching import Page, fetch, is_refusal
from fiware_mcp.broker.query.planning import Plan
from fiware_mcp.broker.query.request import Request
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, instances
from fiware_mcp.ngsi.q.paths import resolve
from fiware_mcp.ngsi.q.syntax import EQUALITY, Term, terms
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Failure, Json

SAMPLE_SIZE = 100
_VALUE_TYPES = {"number": (int, float), "bool": (bool,)}


async def agreed_page(broker: Broker, wanted: Filter, wide: Plan, first: Page, narrow: Plan, limit: int) -> Page | None:
    """The first page of the `narrow` plan, if it loses no match of a sample; otherwise None.

    `first` is the first page of the `wide` plan. Both plans list entities in the broker's one order, so the matches
    in the sample must be at the start of the narrow page.
    """
    sent = Filter(q=narrow.sent_terms, geo=narrow.request.geo and wanted.geo, id_pattern=narrow.request.id_pattern)
    # The sample must vouch for this part. Where both plans have the same `q`, that is measured and needs none.
    unproven = Filter(q=sent.q if narrow.request.q != wide.request.q else None, geo=sent.geo)
    names = list(dict.fromkeys(projection.read_by(unproven) or ()))
    everyone = replace(wide.request, q=None, expand_values=(), attrs=(), pick=())
    held_by_all = all(name in entity for entity in first.entities for name in names)
    try:
        sample = first.entities
        if not held_by_all:
            sample = sample + (await fetch(broker, replace(everyone, attrs=tuple(names)), SAMPLE_SIZE)).entities
        if not are_simple(unproven, sample):
            return None
        expected = {entity["id"] for entity in await checking.passing(sent.compile(), sample)}
        page, all_are_reached = await both(
            fetch(broker, narrow.request, max(limit, len(expected) if narrow.is_whole else SAMPLE_SIZE)),
            _reaches_all(broker, everyone, unproven, first.total if held_by_all and not wide.request.q else None),
        )
    except Failure as failure:
        if not is_refusal(failure):
            raise
        return None
    complete = all_are_reached and expected <= {entity["id"] for entity in page.entities}
    return page if complete and are_simple(unproven, page.entities) else None


def are_simple(unproven: Filter, entities: Sequence[Json]) -> bool:
    """Whether what the filter reads has one instance, and a value of the type that it is compared with."""
    comparisons = [term for term in terms(unproven.q) if term.op] if unproven.q else []
    comparisons = [term for term in comparisons if term.path.attribute not in ENTITY_MEMBERS]
    names = projection.read_by(unproven) or ()
    return all(
        not any("datasetId" in instance for name in names for instance in instances(entity.get(name)))
        and all(_is_comparable(term, *found) for term in comparisons for found in resolve(entity, term.path))
        for entity in entities
    )


def _is_comparable(term: Term, value: Any, instance: Json) -> bool:
    if instance.get("type") == "Relationship":
        return term.op in EQUALITY and term.literals[0].is_text
    is_typed = isinstance(instance.get("value"), dict) and not term.path.members
    if instance.get("type") != "Property" or is_typed:
        return False
    expected = _VALUE_TYPES.get(term.literals[0].kind, (str,))
    # Brokers agree that one item of an array is enough for `==`, and on nothing else about arrays.
    items = value if isinstance(value, list) and term.op == "==" and not term.range else [value]
    return all(type(item) in expected for item in items)


async def _reaches_all(broker: Broker, everyone: Request, unproven: Filter, holding_all: int | None) -> bool:
    """Whether `q` sees each attribute on as many entities as `attrs` does, which also finds those beyond the sample.

    `holding_all` is the number of candidates, where each of them may have all the attributes. That saves requests.
    """
    names = list(dict.fromkeys(projection.read_by(Filter(q=unproven.q)) or ()))

    async def count(request: Request) -> int | None:
        return (await fetch(broker, request, 0)).total

    if not names or (holding_all and await count(replace(everyone, q=";".join(names))) == holding_all):
        return True
    for name in names:
        reached, holding = await both(count(replace(everyone, q=name)), count(replace(everyone, attrs=(name,))))
        if reached != holding:
            return False
    return True
