"""A type that no entity has: misspelt, stored under another IRI, or on an empty broker."""

from dataclasses import replace

from fiware_mcp.analysis.diagnosis.causes import contexts
from fiware_mcp.analysis.diagnosis.inquiry import Inquiry
from fiware_mcp.analysis.diagnosis.memory import remember_types
from fiware_mcp.analysis.diagnosis.names import meant, nearest
from fiware_mcp.analysis.wording import listed, quoted
from fiware_mcp.broker import discovery
from fiware_mcp.broker.names import type_as_returned
from fiware_mcp.ngsi.filters.alternatives import render_alternatives
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY, expanded, is_iri, local_name, namesakes
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Retry

_MAX_NAMES = 5


async def check(inquiry: Inquiry) -> bool:
    """Mend the types. True if there are then entities to check the other filters on."""
    if not inquiry.wanted.types and not inquiry.sample.entities:
        say_empty(inquiry)
        return False
    for name in _asked(inquiry)[:_MAX_NAMES]:
        if not _seen(inquiry, name):
            await _check_name(inquiry, name)
    if inquiry.wanted.types != inquiry.asked.types or not inquiry.hints:
        await _update_sample(inquiry)
    if not inquiry.sample.entities and inquiry.broker.context_url:
        await _check_default_vocabulary(inquiry)
    if not inquiry.sample.entities and not inquiry.hints:
        message = f"No entity has the type {quoted(render_alternatives(inquiry.wanted.types))}."
        if any(len(group) > 1 for group in inquiry.wanted.types):
            message += " A;B asks for entities that have both types, and A,B for either."
            inquiry.mend("unknown_type", message, types=tuple((name,) for name in _asked(inquiry)))
            await inquiry.take_sample()
        else:
            inquiry.conclude("unknown_type", message, Retry({}, "get_types"))
    return bool(inquiry.sample.entities)


async def check_namesakes(inquiry: Inquiry) -> None:
    """The type exists, but the entities that were meant may be those of the same short name under another IRI."""
    if inquiry.wanted.ids or len(names := _asked(inquiry)) != 1 or inquiry.wanted.types != inquiry.asked.types:
        return
    stored, _ = await _stored(inquiry)
    # A type that was asked for by its IRI is listed under its short name.
    others = [expanded(name) for name in namesakes(names[0], stored) if name not in inquiry.sample.types]
    if others:
        wanted = replace(inquiry.wanted, types=tuple((name,) for name in others))
        retry = inquiry.retry(wanted) if await inquiry.count_at_broker(wanted) else None
        inquiry.conclude("same_short_name", namesake_message(names[0], others), retry)


def namesake_message(name: str, others: list[str]) -> str:
    return f"Entities of another type with the short name of {quoted(name)} were not searched: {listed(others, 3)}."


def say_empty(inquiry: Inquiry) -> None:
    inquiry.conclude("empty_broker", "The broker holds no entities.")


async def _check_name(inquiry: Inquiry, name: str) -> None:
    # The types of listed entities are in hand, and no others matter.
    stored, complete = (sorted(inquiry.sample.types), True) if inquiry.wanted.ids else await _stored(inquiry)
    if name in stored or name in map(expanded, stored):
        return
    if (returned := await type_as_returned(inquiry.broker, name)) in stored:
        inquiry.wanted = replace(inquiry.wanted, types=_replaced(inquiry.wanted, name, [returned]))
        return
    if namesakes(name, stored):
        await _mend_iri(inquiry, name, namesakes(name, stored))
        return
    if not stored and complete:
        say_empty(inquiry)
        return
    if inquiry.wanted.ids:
        message = inquiry.sample.none_has(f"the type {quoted(name)}") + "."
    else:
        message = f"No entity {'' if complete else 'that was read '}has the type {quoted(name)}."
    near = nearest(name, stored)
    message += f" Nearest: {listed(near)}." if near else f" Stored types: {listed(stored)}."
    if short := meant(name, map(local_name, stored)):
        inquiry.mend("unknown_type", message, types=_replaced(inquiry.wanted, name, [short]))
        if short not in stored:
            await _mend_iri(inquiry, short, namesakes(short, stored))
    elif not inquiry.wanted.ids:
        inquiry.conclude("unknown_type", message, Retry({}, "get_types"))


async def _check_default_vocabulary(inquiry: Inquiry) -> None:
    """A broker may list a type of the default vocabulary short, although the context maps that name elsewhere."""
    stored, _ = await _stored(inquiry)
    for name in _asked(inquiry)[:_MAX_NAMES]:
        hidden = name in stored and not is_iri(name) and (name,) in inquiry.sample.scope.types
        if hidden and await inquiry.count_at_broker(Filter.of_type(DEFAULT_VOCABULARY + name)):
            await _mend_iri(inquiry, name, [DEFAULT_VOCABULARY + name])
            await _update_sample(inquiry)
            return


async def _update_sample(inquiry: Inquiry) -> None:
    if inquiry.sample.scope != inquiry.scope:
        await inquiry.take_sample()


async def _mend_iri(inquiry: Inquiry, name: str, stored: list[str]) -> None:
    iris = [expanded(other) for other in stored]
    message = f"The type {quoted(name)} is stored as {listed(iris, 3)}"
    if is_iri(name):
        inquiry.mend("context_mismatch", f"{message}.", types=_replaced(inquiry.wanted, name, iris))
        return
    # The other context must not lose the listed types that this one finds.
    needed = {name, *(each for each in _asked(inquiry) if not is_iri(each) and each in inquiry.sample.types)}
    switched, advice = await contexts.switch(inquiry, iris[0], lambda sample: needed <= sample.types)
    message += f", which this call's @context does not give that name. {advice}"
    if switched:
        inquiry.mend("context_mismatch", message)
    else:
        message += " The full IRI works as a type."
        inquiry.mend("context_mismatch", message, types=_replaced(inquiry.wanted, name, iris))


def _asked(inquiry: Inquiry) -> list[str]:
    return list(dict.fromkeys(name for group in inquiry.wanted.types for name in group))


def _seen(inquiry: Inquiry, name: str) -> bool:
    sample = inquiry.sample
    return name in sample.types or (is_iri(name) and local_name(name) in sample.types and bool(sample.scope.types))


def _replaced(wanted: Filter, name: str, by: list[str]) -> tuple[tuple[str, ...], ...]:
    groups = (tuple(new if each == name else each for each in group) for group in wanted.types for new in by)
    return tuple(dict.fromkeys(groups))


async def _stored(inquiry: Inquiry) -> tuple[list[str], bool]:
    """The names of the stored types, and whether they are all."""
    if inquiry.stored_types is None:
        broker = inquiry.broker.aside()
        names = await discovery.type_names(broker)
        complete = not broker.hints  # Discovery gives a hint exactly when its list may be partial.
        inquiry.stored_types = names, complete
        if complete:
            remember_types(broker, names)
    return inquiry.stored_types
