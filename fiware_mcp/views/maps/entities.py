"""A selection as a map."""

from collections import Counter
from dataclasses import replace
from typing import Any

import anyio.to_thread

from fiware_mcp.analysis import diagnosis
from fiware_mcp.analysis.statistics import items, unit_of
from fiware_mcp.analysis.totals.columns import Column, Columns
from fiware_mcp.analysis.totals.unknown_paths import explain_unknown
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.names import as_returned
from fiware_mcp.ngsi.attributes import content, instances, targets, types_of
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.q.syntax import terms
from fiware_mcp.ngsi.selection import Filter, Selection
from fiware_mcp.results import Json, Result, Retry, is_complete
from fiware_mcp.views import names
from fiware_mcp.views.labels import cell, filters, label, short_id, types
from fiware_mcp.views.maps.drawing import Request, draw_places
from fiware_mcp.views.maps.places import Place, Places

# The names of so many targets of a relationship are looked up, the commonest first.
_NAMED_TARGETS = 100


class _Gathering:
    """The places of a scan. Of an attribute's instances, the default one is shown, or else the first by datasetId."""

    def __init__(self, geoproperty: str, colour: Column | None, text: Column | None) -> None:
        self.geoproperty, self._colour, self._text = geoproperty, colour, text
        self.places = Places(["name", "id", *["type"] * bool(colour)], ("entity", "entities"))
        self.types: set[str] = set()
        self.targets: Counter[str] = Counter()
        self.several: Counter[str] = Counter()

    def take(self, entity: Json) -> None:
        self.types.update(map(local_name, types_of(entity)))
        kind, name = label(", ".join(map(str, types_of(entity)))), names.name_of(entity)
        value, unit = self._read(self._colour, entity) if self._colour else (kind, None)
        text = cell(*self._read(self._text, entity)) if self._text else name
        details = [label(entity["id"], 200), *[kind] * bool(self._colour)]
        found = instances(entity.get(self.geoproperty))
        self.several["locations"] += len(found) > 1
        location = content(min(found, key=lambda instance: instance.get("datasetId", ""))) if found else None
        self.places.add(Place(name or short_id(entity["id"]), value, unit, details, text), location)

    def _read(self, column: Column, entity: Json) -> tuple[Any, str | None]:
        found = column.read(entity)
        self.several["values"] += len(found) > 1
        if (first := min(found, key=lambda each: each.instance.get("datasetId", ""), default=None)) is None:
            return None, None
        self.targets.update(targets(first.instance))
        values = list(items(first.value))
        return values[0] if len(values) == 1 else values or None, unit_of(first.instance)


async def map_entities(
    broker: Broker, selection: Selection, title: str | None, color_by: str | None, label_by: str | None
) -> tuple[Result, Json]:
    """The summary, and the view."""
    columns, asked = Columns(), selection.geoproperty or "location"
    # Without a geo filter, geoproperty only chooses what is drawn.
    selection = selection if selection.georel else replace(selection, geoproperty=None)
    paths = {name: path for name, path in (("color_by", color_by), ("label_by", label_by)) if path}
    wanted = selection.parse()
    (geoproperty,) = await as_returned(broker, [asked])
    gathered = _Gathering(geoproperty, *(columns.add(path) if path else None for path in (color_by, label_by)))
    result = await columns.scan(broker, wanted, gathered.take, also=[geoproperty, "name"])
    places, complete = gathered.places, is_complete(result.coverage)
    notes = filters(selection) + ["Incomplete: not every entity could be read"] * (not complete)
    if places.matched:
        await explain_unknown(
            broker, wanted, columns.all, lambda better: {name: better.get(path, path) for name, path in paths.items()}
        )
        notes += _note_absent_types(broker, selection, wanted, gathered.types) if complete else []
    elif complete:
        await diagnosis.explain_empty(broker, selection)
    _add_hints(broker, gathered)
    await _name_targets(broker, gathered)
    if color_by:
        _set_background(places.located)
    heading = title or (types(selection) or "Entities") + f" by {label(color_by)}" * bool(color_by)
    request = Request(heading, notes, color_by or "type", bool(label_by), broker.hints)
    drawing = await anyio.to_thread.run_sync(draw_places, places, request)
    broker.hints.extend(drawing.hints)
    result.data = drawing.summary
    return result, drawing.view


def _set_background(places: list[Place]) -> None:
    """Types that never have the value, such as districts among containers, are there to find one's way by."""
    valued = {place.details[-1] for place in places if place.value is not None}
    for place in places if valued else ():
        place.background = None if place.details[-1] in valued else place.details[-1]


async def _name_targets(broker: Broker, gathered: _Gathering) -> None:
    called = await names.look_up(broker, [target for target, _ in gathered.targets.most_common(_NAMED_TARGETS)])
    for place in gathered.places.located if called else ():
        place.called = called.get(place.value) if isinstance(place.value, str) else None
        place.label = called.get(place.label or "", place.label)


def _note_absent_types(broker: Broker, selection: Selection, wanted: Filter, seen: set[str]) -> list[str]:
    """A filter holds for every type of the selection, though it is often meant for one."""
    absent = ["+".join(each) for each in wanted.types if not seen.issuperset(map(local_name, each))]
    if not absent:
        return []
    note, retry = f"No {label(', '.join(absent), 200)} matches", None
    message = f"{note}, so the map has none."
    if wanted.q:
        lacking = ";".join(dict.fromkeys(f"!{term.path.attribute}" for term in terms(wanted.q)))
        message += " q holds for every type. The retry also keeps entities that lack its attributes."
        retry = Retry({"q": f"({selection.q})|({lacking})"})
    broker.hint("type_not_drawn", message, retry)
    return [note]


def _add_hints(broker: Broker, gathered: _Gathering) -> None:
    places = gathered.places
    if missing := places.unlocated + places.invalid:
        broker.hint(
            "not_located",
            f"{missing:,} of {places.matched:,} matches have no valid {label(gathered.geoproperty)} and are not drawn. "
            "geoproperty draws another attribute; an entity that they relate to may have the location.",
        )
    for what, count in gathered.several.items():
        if count:
            message = f"Entities with several {what} ({count:,}) show the default instance, or else the first."
            broker.hint("several_instances", message)
