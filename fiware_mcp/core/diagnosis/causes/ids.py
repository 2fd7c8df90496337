"""An id that no entity has, or an entity that `attrs` hid. Near ids are listed, and never put in a retry."""

from dataclasses import replace

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from fiware_mcp.broker import entities
from fiware_mcp.core.diagnosis.causes.type_names import say_empty
from fiware_mcp.core.diagnosis.sample import Sample
from fiware_mcp.core.diagnosis.state import Diagnosis
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.filters.search import fold
from fiware_mcp.ngsi.names import expanded, local_name
from fiware_mcp.ngsi.wording import listed, quoted
from fiware_mcp.results import Failure

_MOST_EDITS = 2
_NEAR_IDS = 3


async def check(diagnosis: Diagnosis) -> bool:
    """Return True unless none of the ids that were asked for exists. In that case, add a hint with similar ids."""
    asked = diagnosis.wanted.ids
    if not asked or diagnosis.sample.entities:
        return True
    sample = await diagnosis.read(Filter(), bare=True)
    stored = {entity["id"] for entity in sample.entities}
    if not sample.complete:
        stored |= await _ids_of_likely_type(diagnosis, asked[0])
    message = f"No entity has {'the id' if len(asked) == 1 else 'any of the ids'} {listed(asked, 3)}."
    if near := list(dict.fromkeys(other for each in asked[:3] for other in near_ids(each, stored - {each}))):
        among = "" if sample.complete else f" in a sample of {len(stored):,}"
        message += f" Similar ids{among}, which may be other things: {listed(near, 5)}."
    diagnosis.conclude("unknown_id", message)
    if not stored:
        say_empty(diagnosis)
    return False


async def look_up(diagnosis: Diagnosis, entity_id: str) -> None:
    """Read the entity with all its attributes and, if it exists, make it the sample."""
    try:
        diagnosis.sample = Sample(diagnosis.scope, [(await entities.get(diagnosis.broker, entity_id)).data])
    except Failure as failure:
        if failure.cause != "not_found":
            raise


def near_ids(entity_id: str, stored: set[str]) -> list[str]:
    """Return the stored ids that are a slip away or have nearly the same last part. A common start says nothing."""
    whole, last = fold(entity_id), fold(local_name(entity_id))
    ranked = []
    for other in stored:
        edits = OSA.distance(whole, fold(other), score_cutoff=20)
        if edits <= _MOST_EDITS or (len(last) > 3 and fuzz.ratio(last, fold(local_name(other))) >= 80):
            ranked.append((edits, other))
    return [other for _, other in sorted(ranked)[:_NEAR_IDS]]


def blame_attrs(diagnosis: Diagnosis) -> None:
    """Add the hint that the entity exists, and that the 404 was for its attributes (clause 5.7.1.4)."""
    asked, sample = diagnosis.asked, diagnosis.sample
    message = (
        f"The entity {quoted(sample.entities[0]['id'])} exists. The broker answers 404 when it has none of attrs: "
        f"{listed(asked.required_attributes, 5)}. "
        f"It has: {listed(sorted(map(expanded, sample.names)), 20) or 'no attributes'}. "
        'attrs: ["id"] gives the bare entity.'
    )
    diagnosis.conclude("attrs_filter", message, diagnosis.retry(replace(asked, required_attributes=())))


async def _ids_of_likely_type(diagnosis: Diagnosis, entity_id: str) -> set[str]:
    parts = entity_id.split(":")
    named = Filter.of_type(parts[2]) if len(parts) > 3 and parts[2].isidentifier() else None
    scope = Filter(types=diagnosis.wanted.types) if diagnosis.wanted.types else named
    try:
        return {entity["id"] for entity in (await diagnosis.read(scope, bare=True)).entities} if scope else set()
    except Failure:
        return set()
