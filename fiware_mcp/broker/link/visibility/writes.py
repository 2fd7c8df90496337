"""Refusing a write that would set, replace or delete what is out of view.

Because of that, the journal never needs hidden data to undo a change.
"""

from collections.abc import Sequence
from dataclasses import replace

from fiware_mcp.broker.link.visibility.upstream import Request, not_found, refused
from fiware_mcp.broker.link.visibility.view import View
from fiware_mcp.config import API_ROOT
from fiware_mcp.ngsi.attributes import as_list, attributes, instances, sub_attributes, types_of
from fiware_mcp.ngsi.writing.inline import without_core_entries
from fiware_mcp.ngsi.writing.terms import Terms
from fiware_mcp.results import Failure, Json, shorten


async def check_request(view: View, method: str, route: Sequence[str], request: Request) -> None:
    """Planning has checked the same, but the entity may have gained hidden data since."""
    body = request.body
    match method, *(route[1:] if route[0] == "temporal" else route):
        case ("POST", "entities") | ("POST", "entityOperations", "create") if route[0] != "temporal":
            for entity in as_list(body):
                await _check_names(view, entity)
        case ("POST", "entities") | ("POST", "entityOperations", "update" | "merge" | "upsert"):
            for entity in as_list(body):
                await check(view, entity["id"], entity)
                if route[-1] == "upsert" and "update" not in request.params.get("options", ()):
                    await check(view, entity["id"], None)
        case "POST", "entityOperations", "delete":
            for entity_id in body:
                await check(view, entity_id, None)
        case "DELETE", "entities", entity_id if route[0] != "temporal":
            await check(view, entity_id, None)
        case ("POST" | "PATCH", "entities", entity_id, "attrs") | ("PATCH", "entities", entity_id):
            await check(view, entity_id, body)
        case "PATCH" | "DELETE", "entities", entity_id, "attrs", name, *_:
            instance = dict(body or {})
            context = {"@context": instance.pop("@context")} if "@context" in instance else {}
            await check(view, entity_id, {name: instance} | context)
        case _:
            raise refused("This connection shows only a part of the data, so it cannot make that kind of write.")


async def check(view: View, entity_id: str, body: Json | None) -> None:
    """`body` has the attributes that are set or deleted. None stands for deleting the entity."""
    view, names = (view, []) if body is None else await _check_names(view, body)
    source = view.upstream.get("entities", entity_id)
    stored = await view.upstream.entity(source)
    if stored is None:
        await _check_history(view, entity_id, types_of(body or {}))
        return
    shown = await view.types.admits(stored, source) and await view.conceal(stored)
    if not shown:
        raise _taken(entity_id) if body and "id" in body else not_found("entity")
    if shown == stored:
        return
    if body is None or types_of(shown) != types_of(stored):
        raise refused(
            f"{shorten(entity_id, 200)} also holds data that this connection does not show, which this would put at "
            "risk. Change it on a connection that shows all of it."
        )
    for name in names:
        held = await view.upstream.entity(source, [name]) or {}
        if any(shown.get(key) != stored.get(key) for key, _ in attributes(held)):
            raise refused(f"{shorten(name)} holds data that this connection does not show, and which would be lost.")


async def _check_names(view: View, body: Json) -> tuple[View, list[str]]:
    """Returns the view under the body's own context, and the body's attributes as that view names them."""
    terms = Terms.of(without_core_entries(body["@context"]) if "@context" in body else view.upstream.context)
    if terms.opaque:
        raise refused(f"What this @context means cannot be known: {terms.opaque}. Use context_url instead.")
    view = view if terms.url == view.upstream.context else view.under(terms.url)
    for name in map(terms.expand, types_of(body)):
        if not await view.types.may_write(name):
            raise refused(f"This connection does not show the type {shorten(name, 200)}, so it cannot write it.")
    names = [terms.expand(name) for name, _ in attributes(body)]
    for name, (_, member) in zip(names, attributes(body), strict=True):
        below = [await view.attributes.hides_below(name, terms.expand(each)) for each in _names_below(member)]
        if any(below) or await view.attributes.hides(name):
            raise refused(f"{shorten(name)} is or holds an attribute that this connection hides, and cannot write.")
    return view, names


async def _check_history(view: View, entity_id: str, types: list[str]) -> None:
    """Some brokers keep a deleted entity's history, which a new entity with that id would bring into view."""
    settings = view.upstream.connection.settings
    if view.types.all:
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
            raise _taken(entity_id)


def _names_below(attribute: object) -> list[str]:
    pairs = [pair for instance in instances(attribute) for pair in sub_attributes(instance)]
    return [each for name, member in pairs for each in (name, *_names_below(member))]


def _taken(entity_id: str) -> Failure:
    return refused(f"The id {shorten(entity_id, 200)} cannot be used on this connection. Choose another.")
