"""Why an answer is empty, from live data (docs/hints.md).

Each function adds hints to the call and never raises. An explanation sends at most 8 requests under one deadline;
a warning sends none.
"""

from collections.abc import Sequence

from anyio.to_thread import run_sync

from fiware_mcp.analysis.diagnosis.causes import attribute_names, conditions, ids, places, terms, type_names
from fiware_mcp.analysis.diagnosis.inquiry import Inquiry, inquire
from fiware_mcp.analysis.diagnosis.memory import remember, remember_iris, remember_types
from fiware_mcp.analysis.diagnosis.names import nearest
from fiware_mcp.analysis.diagnosis.traps import warn_of_namesakes, warn_of_traps
from fiware_mcp.analysis.wording import past_the_end
from fiware_mcp.broker import query
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.names import picked
from fiware_mcp.ngsi.selection import Filter, Selection

__all__ = [
    "explain_empty",
    "explain_missing_entity",
    "explain_unknown_type",
    "nearest",
    "remember",
    "remember_iris",
    "remember_types",
    "warn_of_namesakes",
    "warn_of_traps",
]


async def explain_empty(
    broker: Broker,
    selection: Selection,
    *,
    attrs: Sequence[str] | None = None,
    offset: int = 0,
    total: int | None = None,
) -> None:
    """Say why a selection gave nothing. Pass `attrs` only if the tool has that argument and it filtered."""

    async def explain(inquiry: Inquiry) -> None:
        inquiry.begin(await query.resolve(inquiry.broker, selection.parse()), await _attributes(inquiry, attrs))
        matches = await inquiry.count_at_broker(inquiry.wanted) if offset and total is None else total
        if matches and offset >= matches:
            inquiry.hints.append(past_the_end(offset, matches, "match", "matches"))
            return
        inquiry.always = {"offset": None}
        terms.move_id_and_type(inquiry)
        # Ids that alone found nothing are absent, and a long list would take more requests to read than are allowed.
        if total != 0 or not inquiry.asked.ids or inquiry.asked != inquiry.scope:
            await inquiry.take_sample()
        if await ids.check(inquiry) and await type_names.check(inquiry):
            await _check_filters(inquiry)

    await inquire(broker, explain)


async def explain_unknown_type(broker: Broker, name: str, argument: str) -> None:
    """Say why no entity has the type that the tool's `argument` names."""

    async def explain(inquiry: Inquiry) -> None:
        inquiry.begin(Filter.of_type(name))
        inquiry.type_argument = argument
        if await type_names.check(inquiry):
            await inquiry.settle()

    await inquire(broker, explain)


async def explain_missing_entity(broker: Broker, entity_id: str, attrs: Sequence[str] | None = None) -> None:
    """Say why reading an entity gave 404. No retry names another entity."""

    async def explain(inquiry: Inquiry) -> None:
        inquiry.begin(Filter(ids=(entity_id,)), await _attributes(inquiry, attrs))
        if inquiry.wanted.required_attributes:
            await ids.look_up(inquiry, entity_id)
        if await ids.check(inquiry):
            await attribute_names.check(inquiry)
            await inquiry.settle()
            ids.blame_attrs(inquiry)

    await inquire(broker, explain)


async def _check_filters(inquiry: Inquiry) -> None:
    """Mend what can be mended, each step on top of the last, and then blame what still excludes everything."""
    terms.join_alternatives(inquiry)
    await attribute_names.check(inquiry)
    await run_sync(terms.check, inquiry)
    await places.check(inquiry)
    if not await inquiry.settle() and not inquiry.stuck:
        await conditions.blame(inquiry)
        await type_names.check_namesakes(inquiry)


async def _attributes(inquiry: Inquiry, attrs: Sequence[str] | None) -> tuple[str, ...]:
    return tuple(await picked(inquiry.broker, attrs) or ())
