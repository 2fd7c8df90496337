"""Why an answer is empty, from live data (docs/hints.md).

Each function adds hints to the call and never raises. An explanation sends at most 8 requests under one deadline.
"""

from collections.abc import Sequence

from anyio.to_thread import run_sync

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names import picked
from fiware_mcp.core.diagnosis.causes import attribute_names, conditions, definitions, ids, places, terms, type_names
from fiware_mcp.core.diagnosis.state import Diagnosis, run_diagnosis
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.ngsi.wording import past_the_end, quoted
from fiware_mcp.results import Retry

__all__ = ["explain_empty", "explain_missing_entity", "explain_unknown_type"]


async def explain_empty(
    broker: BrokerSession,
    selection: Selection,
    *,
    attrs: Sequence[str] | None = None,
    offset: int = 0,
    total: int | None = None,
) -> None:
    """Add hints that say why a selection gave nothing. Pass `attrs` only if the tool has it and it filtered."""
    if any(hint.kind == "none_then" for hint in broker.hints):  # The entities are known, but not at that time.
        return

    async def explain(diagnosis: Diagnosis) -> None:
        diagnosis.begin(
            await query.resolve(diagnosis.broker, selection.parse()), await _picked_attributes(diagnosis, attrs)
        )
        matches = await diagnosis.count_at_broker(diagnosis.wanted) if offset and total is None else total
        if matches and offset >= matches:
            diagnosis.hints.append(past_the_end(offset, matches, "match", "matches"))
            return
        diagnosis.always = {"offset": None}
        if broker.context_url == broker.settings.context_url:
            diagnosis.hints += definitions.offers(broker.connection.definitions, selection)
        if diagnosis.hints:
            return
        if selection.terms:
            diagnosis.spell_out_terms()
        terms.move_id_and_type(diagnosis)
        # Ids that alone found nothing are absent, and a long list would take more requests to read than are allowed.
        if total != 0 or not diagnosis.asked.ids or diagnosis.asked != diagnosis.scope:
            await diagnosis.take_sample()
        if await ids.check(diagnosis) and await type_names.check(diagnosis):
            await _check_filters(diagnosis)

    await run_diagnosis(broker, explain)


async def explain_unknown_type(broker: BrokerSession, name: str, argument: str) -> None:
    """Add hints that say why no entity has the type that the tool's `argument` names."""

    async def explain(diagnosis: Diagnosis) -> None:
        diagnosis.begin(Filter.of_type(name))
        diagnosis.type_argument = argument
        known = broker.connection.definitions
        if (term := definitions.term_for(known, name)) and len(types := known.filter_of(term).types) == 1:
            message = f"Here {quoted(name)} is the term {term.name}, of the type {types[0][0]}."
            diagnosis.conclude("defined_term", message, Retry({argument: types[0][0]}) if types[0][0] != name else None)
        if await type_names.check(diagnosis):
            await diagnosis.settle()

    await run_diagnosis(broker, explain)


async def explain_missing_entity(broker: BrokerSession, entity_id: str, attrs: Sequence[str] | None = None) -> None:
    """Add hints that say why reading an entity gave 404. No retry names another entity."""

    async def explain(diagnosis: Diagnosis) -> None:
        diagnosis.begin(Filter(ids=(entity_id,)), await _picked_attributes(diagnosis, attrs))
        if diagnosis.wanted.required_attributes:
            await ids.look_up(diagnosis, entity_id)
        if await ids.check(diagnosis):
            await attribute_names.check(diagnosis)
            await diagnosis.settle()
            ids.blame_attrs(diagnosis)

    await run_diagnosis(broker, explain)


async def _check_filters(diagnosis: Diagnosis) -> None:
    """Mend what can be mended, each step on top of the last, and then blame what still excludes everything."""
    terms.join_alternatives(diagnosis)
    await attribute_names.check(diagnosis)
    await run_sync(terms.check, diagnosis)
    await places.check(diagnosis)
    if not await diagnosis.settle() and not diagnosis.stuck:
        await conditions.blame(diagnosis)
        await type_names.check_namesakes(diagnosis)


async def _picked_attributes(diagnosis: Diagnosis, attrs: Sequence[str] | None) -> tuple[str, ...]:
    return tuple(await picked(diagnosis.broker, attrs) or ())
