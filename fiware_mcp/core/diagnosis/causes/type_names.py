"""A type that no entity has: misspelt, stored under another IRI, or on an empty broker."""

from dataclasses import replace

from fiware_mcp.broker import discovery
from fiware_mcp.broker.names import type_as_returned
from fiware_mcp.core.diagnosis.causes import contexts
from fiware_mcp.core.diagnosis.state import Diagnosis
from fiware_mcp.core.warnings.namesakes import namesake_message, selected_types
from fiware_mcp.ngsi.filters.alternatives import render_alternatives
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY, expanded, is_iri, local_name, namesakes
from fiware_mcp.ngsi.near_names import meant, nearest
from fiware_mcp.ngsi.wording import listed, quoted
from fiware_mcp.results import Retry

_MAX_NAMES = 5


async def check(diagnosis: Diagnosis) -> bool:
    """Mend the filter's types, and return whether there are then entities to check its other parts on."""
    if not diagnosis.wanted.types and not diagnosis.sample.entities:
        say_empty(diagnosis)
        return False
    for name in selected_types(diagnosis.wanted)[:_MAX_NAMES]:
        if not _is_in_sample(diagnosis, name):
            await _check_name(diagnosis, name)
    if diagnosis.wanted.types != diagnosis.asked.types or not diagnosis.hints:
        await _update_sample(diagnosis)
    if not diagnosis.sample.entities and diagnosis.broker.context_url:
        await _check_default_vocabulary(diagnosis)
    if not diagnosis.sample.entities and not diagnosis.hints:
        message = f"No entity has the type {quoted(render_alternatives(diagnosis.wanted.types))}."
        if any(len(group) > 1 for group in diagnosis.wanted.types):
            message += " A;B asks for entities that have both types, and A,B for either."
            diagnosis.mend("unknown_type", message, types=tuple((name,) for name in selected_types(diagnosis.wanted)))
            await diagnosis.take_sample()
        else:
            diagnosis.conclude("unknown_type", message, Retry({}, "get_types"))
    return bool(diagnosis.sample.entities)


async def check_namesakes(diagnosis: Diagnosis) -> None:
    """Add a hint if the type's short name is also stored under another IRI, which may be the one meant."""
    if (
        diagnosis.wanted.ids
        or len(names := selected_types(diagnosis.wanted)) != 1
        or diagnosis.wanted.types != diagnosis.asked.types
    ):
        return
    stored, _ = await _stored_types(diagnosis)
    # A type that was asked for by its IRI is listed under its short name.
    others = [expanded(name) for name in namesakes(names[0], stored) if name not in diagnosis.sample.types]
    if others:
        wanted = replace(diagnosis.wanted, types=tuple((name,) for name in others))
        retry = diagnosis.retry(wanted) if await diagnosis.count_at_broker(wanted) else None
        diagnosis.conclude("same_short_name", namesake_message(names[0], others), retry)


def say_empty(diagnosis: Diagnosis) -> None:
    """Add the hint that the broker holds no entities."""
    diagnosis.conclude("empty_broker", "The broker holds no entities.")


async def _check_name(diagnosis: Diagnosis, name: str) -> None:
    # The types of listed entities are in hand, and no others matter.
    stored, complete = (
        (sorted(diagnosis.sample.types), True) if diagnosis.wanted.ids else await _stored_types(diagnosis)
    )
    if name in stored or name in map(expanded, stored):
        return
    if (returned := await type_as_returned(diagnosis.broker, name)) in stored:
        diagnosis.wanted = replace(diagnosis.wanted, types=_replaced(diagnosis.wanted, name, [returned]))
        return
    if namesakes(name, stored):
        await _mend_iri(diagnosis, name, namesakes(name, stored))
        return
    if not stored and complete:
        say_empty(diagnosis)
        return
    if diagnosis.wanted.ids:
        message = diagnosis.sample.none_has(f"the type {quoted(name)}") + "."
    else:
        message = f"No entity {'' if complete else 'that was read '}has the type {quoted(name)}."
    near = nearest(name, stored)
    message += f" Nearest: {listed(near)}." if near else f" Stored types: {listed(stored)}."
    if short := meant(name, map(local_name, stored)):
        diagnosis.mend("unknown_type", message, types=_replaced(diagnosis.wanted, name, [short]))
        if short not in stored:
            await _mend_iri(diagnosis, short, namesakes(short, stored))
    elif not diagnosis.wanted.ids:
        diagnosis.conclude("unknown_type", message, Retry({}, "get_types"))


async def _check_default_vocabulary(diagnosis: Diagnosis) -> None:
    """Mend a type of the default vocabulary that is listed short though the context maps that name elsewhere."""
    stored, _ = await _stored_types(diagnosis)
    for name in selected_types(diagnosis.wanted)[:_MAX_NAMES]:
        hidden = name in stored and not is_iri(name) and (name,) in diagnosis.sample.scope.types
        if hidden and await diagnosis.count_at_broker(Filter.of_type(DEFAULT_VOCABULARY + name)):
            await _mend_iri(diagnosis, name, [DEFAULT_VOCABULARY + name])
            await _update_sample(diagnosis)
            return


async def _update_sample(diagnosis: Diagnosis) -> None:
    if diagnosis.sample.scope != diagnosis.scope:
        await diagnosis.take_sample()


async def _mend_iri(diagnosis: Diagnosis, name: str, stored: list[str]) -> None:
    iris = [expanded(other) for other in stored]
    message = f"The type {quoted(name)} is stored as {listed(iris, 3)}"
    if is_iri(name):
        diagnosis.mend("context_mismatch", f"{message}.", types=_replaced(diagnosis.wanted, name, iris))
        return
    # The other context must not lose the listed types that this one finds.
    needed = {
        name,
        *(each for each in selected_types(diagnosis.wanted) if not is_iri(each) and each in diagnosis.sample.types),
    }
    switched, advice = await contexts.switch(diagnosis, iris[0], lambda sample: needed <= sample.types)
    message += f", which this call's @context does not give that name. {advice}"
    if switched:
        diagnosis.mend("context_mismatch", message)
    else:
        message += " The full IRI works as a type."
        diagnosis.mend("context_mismatch", message, types=_replaced(diagnosis.wanted, name, iris))


def _is_in_sample(diagnosis: Diagnosis, name: str) -> bool:
    sample = diagnosis.sample
    return name in sample.types or (is_iri(name) and local_name(name) in sample.types and bool(sample.scope.types))


def _replaced(wanted: Filter, name: str, by: list[str]) -> tuple[tuple[str, ...], ...]:
    groups = (tuple(new if each == name else each for each in group) for group in wanted.types for new in by)
    return tuple(dict.fromkeys(groups))


async def _stored_types(diagnosis: Diagnosis) -> tuple[list[str], bool]:
    """Return the names of the stored types, and whether they are all."""
    if diagnosis.stored_types is None:
        broker = diagnosis.broker.without_hints()
        names = await discovery.type_names(broker)
        complete = not broker.hints  # Discovery gives a hint exactly when its list may be partial.
        diagnosis.stored_types = names, complete
    return diagnosis.stored_types
