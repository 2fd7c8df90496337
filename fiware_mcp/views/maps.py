"""A selection as a map, and the summary of what it shows and what it leaves out."""

from dataclasses import replace

from fiware_mcp.analysis import diagnosis
from fiware_mcp.analysis.statistics import items, unit_of
from fiware_mcp.analysis.totals.columns import Columns
from fiware_mcp.analysis.totals.unknown_paths import explain_unknown
from fiware_mcp.analysis.wording import counted
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Json, Result
from fiware_mcp.views import MAX_BYTES
from fiware_mcp.views.colours import colour
from fiware_mcp.views.labels import filters, label, types
from fiware_mcp.views.map_spec import bounds, map_spec
from fiware_mcp.views.places import MAX_DRAWN, Places


async def draw_map(broker: Broker, selection: Selection, color_by: str | None) -> tuple[Result, Json]:
    """The summary, and the view."""
    places, columns = Places(selection.geoproperty or "location"), Columns()
    # Without a geo filter, geoproperty only chooses what is drawn.
    selection = selection if selection.georel else replace(selection, geoproperty=None)
    wanted, column = selection.parse(), columns.add(color_by) if color_by else None

    def take(entity: Json) -> None:
        if column is None:
            places.add(entity, ", ".join(map(str, items(entity.get("type")))), None)
            return
        found = column.read(entity)
        first = min(found, key=lambda each: each.instance.get("datasetId", ""), default=None)
        values = list(items(first.value)) if first else []
        places.several["values"] += len(found) > 1
        places.add(entity, values[0] if len(values) == 1 else values or None, first and unit_of(first.instance))

    result = await columns.scan(broker, wanted, take, also=[places.geoproperty, "name"])
    complete = bool(result.coverage and result.coverage.complete)
    if places.matched:
        await explain_unknown(broker, wanted, columns.all, lambda better: {"color_by": better[color_by or ""]})
    elif complete:
        await diagnosis.explain_empty(broker, selection)
    colouring = colour(color_by or "type", [(place.value, place.unit) for place in places.drawn])
    result.data = {
        "matched": places.matched,
        "drawn": len(places.drawn),
        "without_location": places.unlocated,
        "invalid_location": places.invalid,
        "left_out": places.left_out,
        "bbox": bounds(places.drawn),
        "color": colouring.summary,
    }
    _add_hints(broker, places, colouring.summary)
    title = (types(selection) or "Entities") + (f" by {label(color_by)}" * bool(column))
    spec = map_spec(title, _notes(selection, places, complete), places.drawn, colouring)
    return result, {"kind": "map", "spec": spec, "fields": ["id", "type", label(color_by or "")]}


def _notes(selection: Selection, places: Places, complete: bool) -> list[str]:
    """A picture is passed on without its result, so it says itself what it lacks."""
    drawn = f"{len(places.drawn):,} of " * (len(places.drawn) < places.matched)
    parts = [drawn + counted(places.matched, "entity", "entities")]
    parts += [f"{places.unlocated:,} without a location"] * bool(places.unlocated)
    parts += [f"{places.invalid:,} with an invalid location"] * bool(places.invalid)
    notes = [" · ".join(parts), *filters(selection)]
    notes += [f"Cut: {places.left_out:,} more do not fit in one map"] * bool(places.left_out)
    return notes + ["Incomplete: not every entity could be read"] * (not complete)


def _add_hints(broker: Broker, places: Places, colours: Json) -> None:
    if places.left_out:
        limits = f"A map holds {MAX_DRAWN:,} entities and {MAX_BYTES:,} bytes"
        broker.hint("view_cut", f"{limits}, so {places.left_out:,} are not drawn or summarised. Narrow the selection.")
    if missing := places.unlocated + places.invalid:
        broker.hint(
            "not_located",
            f"{missing:,} of {places.matched:,} matches have no valid {label(places.geoproperty)} and are not drawn. "
            "geoproperty draws another attribute; an entity that they relate to may have the location.",
        )
    if other := colours.get("other_unit"):
        unit = label(colours["unit"] or "no unit")
        broker.hint(
            "mixed_units", f"The scale is in {unit}. Values in another unit are grey, not converted: {other:,}."
        )
    for what, count in places.several.items():
        if count:
            message = f"Entities with several {what} ({count:,}) show the default instance, or else the first."
            broker.hint("several_instances", message)
    if places.simplified:
        broker.hint("view_simplified", f"{places.simplified:,} detailed outlines are drawn with fewer corners.")
