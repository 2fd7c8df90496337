"""A selection as a map."""

from collections import Counter
from dataclasses import replace
from typing import Any

import anyio.to_thread

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names import as_returned
from fiware_mcp.core import diagnosis
from fiware_mcp.core.columns import PathColumn, PathColumns
from fiware_mcp.core.diagnosis.unknown_paths import explain_unknown_paths
from fiware_mcp.core.statistics import items, unit_of
from fiware_mcp.core.warnings.namesakes import Namesakes
from fiware_mcp.ngsi.attributes import content, instances, targets, types_of
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.q.syntax import render_as_given, terms
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.registry.percentages import PERCENT, scale_hints
from fiware_mcp.results import Json, Result, Retry, is_complete
from fiware_mcp.toolsets.views.entity_names import display_names, name_of
from fiware_mcp.toolsets.views.labels import cell, filter_notes, label, short_id, type_names
from fiware_mcp.toolsets.views.maps.drawing import MapRequest, draw_places
from fiware_mcp.toolsets.views.maps.places import Place, Places

# The names of so many targets of a relationship are looked up, the commonest first.
_NAMED_TARGETS = 100


class _PlaceCollector:
    """A collector of the places in a scan. Of several instances it takes the default, or the first by datasetId."""

    def __init__(self, geoproperty: str, colour: PathColumn | None, text: PathColumn | None) -> None:
        self.geoproperty, self._colour, self._text = geoproperty, colour, text
        self.places = Places(["name", "id", *["type"] * bool(colour)], ("entity", "entities"))
        self.types: set[str] = set()
        self.targets: Counter[str] = Counter()
        self.several: Counter[str] = Counter()
        self.percentages: list[Json] = []

    def take(self, entity: Json) -> None:
        """Add the entity to `places`, with its location, the value that colours it, and its label."""
        self.types.update(map(local_name, types_of(entity)))
        kind, name = label(", ".join(map(str, types_of(entity)))), name_of(entity)
        value, unit = self._read(self._colour, entity) if self._colour else (kind, None)
        labelled, its_unit = self._read(self._text, entity) if self._text else (name, None)
        details = [label(entity["id"], 200), *[kind] * bool(self._colour)]
        found = instances(entity.get(self.geoproperty))
        self.several["locations"] += len(found) > 1
        location = content(min(found, key=lambda instance: instance.get("datasetId", ""))) if found else None
        place = Place(name or short_id(entity["id"]), value, unit, details, cell(labelled, its_unit), labelled, name)
        self.places.add(place, location)

    def _read(self, column: PathColumn, entity: Json) -> tuple[Any, str | None]:
        found = column.read(entity)
        self.several["values"] += len(found) > 1
        if (first := min(found, key=lambda each: each.instance.get("datasetId", ""), default=None)) is None:
            return None, None
        self.targets.update(targets(first.instance))
        values = list(items(first.value))
        if (unit := unit_of(first.instance)) == PERCENT:
            self.percentages += ({column.text: {"unitCode": unit, "value": each}} for each in values)
        return values[0] if len(values) == 1 else values or None, unit


async def map_entities(
    broker: BrokerSession, selection: Selection, title: str | None, color_by: str | None, label_by: str | None
) -> tuple[Result, Json]:
    """Scan the selected entities, and return the result that summarises their map, and the map's view."""
    columns, asked = PathColumns(), selection.geoproperty or "location"
    # Without a geo filter, geoproperty only chooses what is drawn.
    selection = selection if selection.georel else replace(selection, geoproperty=None)
    paths = {name: path for name, path in (("color_by", color_by), ("label_by", label_by)) if path}
    wanted = selection.parse()
    (geoproperty,) = await as_returned(broker, [asked])
    gathered = _PlaceCollector(geoproperty, *(columns.add(path) if path else None for path in (color_by, label_by)))
    namesakes = Namesakes(broker, wanted)
    result = await namesakes.beside(columns.scan(broker, wanted, gathered.take, also=[geoproperty, "name"]))
    places, complete = gathered.places, is_complete(result.coverage)
    notes = filter_notes(selection)
    if result.coverage and not complete:
        # Without a filter, each entity that was not read would have been on the map.
        unread = 0 if notes else (result.coverage.total or 0) - places.matched
        places.unread = unread if unread > 0 else None
    if places.matched:
        await explain_unknown_paths(
            broker, wanted, columns.all, lambda better: {name: better.get(path, path) for name, path in paths.items()}
        )
        notes += _note_absent_types(broker, wanted, gathered.types) if complete else []
    elif complete:
        await diagnosis.explain_empty(broker, selection)
    await namesakes.warn([*columns.attributes, geoproperty], result.names)
    _add_hints(broker, gathered)
    await _name_targets(broker, gathered)
    if color_by:
        _set_background(places.located)
    heading = title or (type_names(selection) or "Entities") + f" by {label(color_by)}" * bool(color_by)
    request = MapRequest(heading, notes, color_by or "type", label_by, broker.hints + result.hints, result.coverage)
    drawing = await anyio.to_thread.run_sync(draw_places, places, request)
    broker.hints.extend(drawing.hints)
    result.data = drawing.summary
    return result, drawing.view


def _set_background(places: list[Place]) -> None:
    """Mark as background the places whose type never has the value, such as districts among containers."""
    valued = {place.details[-1] for place in places if place.value is not None}
    for place in places if valued else ():
        place.background = None if place.details[-1] in valued else place.details[-1]


async def _name_targets(broker: BrokerSession, gathered: _PlaceCollector) -> None:
    names = await display_names(broker, [target for target, _ in gathered.targets.most_common(_NAMED_TARGETS)])
    for place in gathered.places.located if names else ():
        place.value_name = names.get(place.value) if isinstance(place.value, str) else None
        place.label = names.get(place.label or "", place.label)


def _note_absent_types(broker: BrokerSession, wanted: Filter, seen: set[str]) -> list[str]:
    """Return a note, and add a hint, if a selected type has no match.

    A filter holds for every type of the selection, though it is often meant for one.
    """
    absent = ["+".join(each) for each in wanted.types if not seen.issuperset(map(local_name, each))]
    if not absent:
        return []
    note, retry = f"No {label(', '.join(absent), 200)} matches", None
    message = f"{note}, so the map has none."
    if wanted.q:
        lacking = ";".join(dict.fromkeys(f"!{term.path.attribute}" for term in terms(wanted.q)))
        message += " q holds for every type. The retry also keeps entities that lack its attributes."
        retry = Retry({"q": f"({render_as_given(wanted.q)})|({lacking})"})
    broker.hint("type_not_drawn", message, retry)
    return [note]


def _add_hints(broker: BrokerSession, gathered: _PlaceCollector) -> None:
    places = gathered.places
    if missing := places.unlocated + places.invalid:
        broker.hint(
            "not_located",
            f"{missing:,} of {places.matched:,} matches have no valid {label(gathered.geoproperty)} and are not drawn. "
            "geoproperty draws another attribute; an entity that they relate to may have the location.",
        )
    broker.hints.extend(scale_hints(gathered.percentages))
    for what, count in gathered.several.items():
        if count:
            message = f"Entities with several {what} ({count:,}) show the default instance, or else the first."
            broker.hint("several_instances", message)
