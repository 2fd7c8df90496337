"""Refusing a write that would set, replace or delete what is out of view.

Because of that, the journal never needs hidden data to undo a change.
"""

from collections.abc import Sequence
from dataclasses import replace

from fiware_mcp.broker.names.sub_attributes import below
from fiware_mcp.broker.policy.upstream import ApiRequest, not_found, refused
from fiware_mcp.broker.policy.view import RestrictedView
from fiware_mcp.config import API_ROOT
from fiware_mcp.ngsi.attributes import as_list, attributes, types_of
from fiware_mcp.ngsi.writing.terms import Terms, without_core_entries
from fiware_mcp.results import Failure, Json, shorten


async def check_request(view: RestrictedView, method: str, route: Sequence[str], request: ApiRequest) -> None:
    """Raise if a write request would touch what is out of view, or is of a kind that is not known here.

    Planning has checked the same, but the entity may have gained hidden data since.
    """
    body = request.body
    match method, *(route[1:] if route[0] == "temporal" else route):
        case ("POST", "entities") | ("POST", "entityOperations", "create") if route[0] != "temporal":
            for entity in as_list(body):
                _, terms = await _check_names(view, entity)
                if view.rows and view.call.purpose != "undo":
                    await view.rows.check_outcome(entity["id"], entity, terms, is_new=True)
        case ("POST", "entities") | ("POST", "entityOperations", "update"):
            for entity in as_list(body):
                await check(view, entity["id"], entity)
        case "POST", "entityOperations", "delete":
            for entity_id in body:
                await check(view, entity_id, None)
        case "DELETE", "entities", entity_id if route[0] != "temporal":
            await check(view, entity_id, None)
        case ("POST" | "PATCH", "entities", entity_id, "attrs") | ("PATCH", "entities", entity_id):
            await check(view, entity_id, body)
        case "PATCH" | "DELETE", "entities", entity_id, "attrs", name, *_:
            instance = dict(body or {})  # An empty one stands for a deletion.
            context = {"@context": instance.pop("@context")} if "@context" in instance else {}
            await check(view, entity_id, {name: instance} | context)
        case _:
            raise refused("This connection shows only a part of the data, so it cannot make that kind of write.")


async def check(view: RestrictedView, entity_id: str, body: Json | None) -> None:
    """Raise if writing to this entity would set, replace or delete anything that is out of view.

    `body` has the attributes that are set or deleted. None stands for deleting the entity.
    """
    view, terms = (view, Terms()) if body is None else await _check_names(view, body)
    source = view.upstream.get("entities", entity_id)
    stored = await view.upstream.entity(source)
    if stored is None:
        await _check_history(view, entity_id, types_of(body or {}))
        # An undo brings back what was in view when it was deleted.
        if view.rows and body and "id" in body and view.call.purpose != "undo":
            await view.rows.check_outcome(entity_id, body, terms, is_new=True)
            if await view.rows.is_taken(entity_id, body, terms):
                raise _unusable_id(entity_id)
        return
    is_admitted = await view.types.admits(stored, source) and await view.in_rows([stored])
    if not is_admitted and view.rows and body and "id" in body:  # So that the refusal is that of a free id.
        await view.rows.check_outcome(entity_id, body, terms, is_new=True)
    shown = is_admitted and await view.conceal(stored)
    if not shown:
        raise _unusable_id(entity_id) if body and "id" in body else not_found("entity")
    if view.rows and body:
        await view.rows.check_outcome(entity_id, body, terms, is_new=False)
    if shown == stored:
        return
    if body is None or types_of(shown) != types_of(stored):
        raise refused(
            f"{shorten(entity_id, 200)} also holds data that this connection does not show, which this would put at "
            "risk. Change it on a connection that shows all of it."
        )
    for name in (terms.expand(name) for name, _ in attributes(body)):
        held = await view.upstream.entity(source, [name]) or {}
        if any(shown.get(key) != stored.get(key) for key, _ in attributes(held)):
            raise refused(f"{shorten(name)} holds data that this connection does not show, and which would be lost.")


async def _check_names(view: RestrictedView, body: Json) -> tuple[RestrictedView, Terms]:
    """Raise if the body names anything out of view, and else return the view under its context, and that context."""
    terms = Terms.of(without_core_entries(body["@context"]) if "@context" in body else view.upstream.context)
    if terms.opaque:
        raise refused(f"What this @context means cannot be known: {terms.opaque}. Use context_url instead.")
    view = view if terms.url == view.upstream.context else view.under(terms.url)
    for name in map(terms.expand, types_of(body)):
        if not await view.types.may_write(name):
            raise refused(f"This connection does not show the type {shorten(name, 200)}, so it cannot write it.")
    for given, member in () if view.attributes.none_hidden else attributes(body):
        name = terms.expand(given)
        verdicts = {
            each: await _would_hide(view, each, name) for each in {terms.expand(sub.name) for sub in below(member)}
        }
        verdicts[name] = verdicts.get(name) or await _would_hide(view, name)
        # A deletion creates no attribute, and a command must be one that the device has.
        is_in_doubt = bool(member) and view.call.purpose != "command" and None in verdicts.values()
        if is_in_doubt or any(verdicts.values()):  # Two messages would show whether any entity has a hidden one.
            raise refused(
                f"{shorten(name)} is or holds an attribute that this connection hides, and cannot write, or a new one "
                "that the broker cannot tell from those. Name a new attribute by its full IRI."
            )
    return view, terms


async def _would_hide(view: RestrictedView, name: str, parent: str | None = None) -> bool | None:
    """Return whether a written attribute, or a sub-attribute of `parent`, is a hidden one, or None if in doubt."""
    hidden, upstream, meanings = view.attributes, view.upstream, view.meanings
    if parent and (verdict := await hidden.hides_below(parent, name)) is not None:
        return verdict
    if (verdict := await hidden.hides(name)) is not None:
        return verdict
    # No entity has it as an attribute, so only its IRI can tell.
    meant, settings = await meanings.of(upstream, name), upstream.connection.settings
    default = upstream.under(settings.context_url)
    verdicts = {await meanings.same((upstream, name), (default, entry)) for entry in settings.hidden_attributes}
    if True in verdicts or (meant and hidden.is_listed(meant)):
        return True
    if meant or None not in verdicts:
        return False
    return await hidden.hides_below(parent, name, await upstream.example(q=f"{parent}.{name}")) if parent else None


async def _check_history(view: RestrictedView, entity_id: str, types: list[str]) -> None:
    """Raise if a new entity with this id would bring a deleted one's history into view, which some brokers keep."""
    settings = view.upstream.connection.settings
    if view.types.all_readable:
        return
    latest = view.upstream.get("temporal", "entities", entity_id, lastN=1)
    # Mintaka serves the API at its root, unless it is given a base path.
    for root in [settings.temporal_url + API_ROOT, settings.temporal_url] if settings.temporal_url else [latest.root]:
        source = replace(latest, root=root)
        try:
            past = await view.upstream.entity(source)
        except Failure as failure:
            if failure.cause not in ("unsupported", "bad_request"):
                raise
            continue
        if past and types and types_of(past) != types and not await view.types.admits(past, source):
            raise _unusable_id(entity_id)


def _unusable_id(entity_id: str) -> Failure:
    return refused(f"The id {shorten(entity_id, 200)} cannot be used on this connection. Choose another.")
