"""What a map is made of: the things that have a location, and the count of those that have none."""

from dataclasses import dataclass, field
from typing import Any

from fiware_mcp.ngsi.geo.geojson import flatten, geometry_problem, positions, read_geometry
from fiware_mcp.results import Json
from fiware_mcp.toolsets.views.maps.mercator import Box


@dataclass(slots=True)
class Place:
    """One entity or row on a map.

    `name` heads its row in the view's table, and `details` end it. `label` may be written on the map, and states the
    number `labelled` if it is one. A large area shows its `area_name` too. A place that is only there to find one's
    way by has the name of its kind as `background`. Where `value` is the id of another entity, `value_name` is that
    one's name.
    """

    name: str
    value: Any
    unit: str | None
    details: list[str]
    label: str | None
    labelled: Any
    area_name: str | None
    background: str | None = None
    value_name: str | None = None
    geometry: Json = field(default_factory=dict)
    box: Box = ()


@dataclass
class Places:
    """The places of a map, and the counts of those whose location is missing or invalid.

    `columns` names a place's name and its details. `nouns` are what one place is called, and several.
    `unread` counts the further places that were not read, and is None if there may be any number of them.
    """

    columns: list[str]
    nouns: tuple[str, str]
    located: list[Place] = field(default_factory=list)
    unlocated: int = 0
    invalid: int = 0
    unread: int | None = 0
    # The decimals of the values, if they are fixed.
    decimals: int | None = None

    @property
    def matched(self) -> int:
        """Return how many places were added, with or without a valid location."""
        return len(self.located) + self.unlocated + self.invalid

    def add(self, place: Place, location: Any) -> None:
        """Keep the place with `location` as its geometry, or only count it if that is missing or invalid."""
        geometry = read_geometry(location)
        if location is None:
            self.unlocated += 1
        elif geometry is None or geometry_problem(geometry.get("type"), geometry.get("coordinates")):
            self.invalid += 1
        else:
            kind, coordinates = geometry["type"], flatten(geometry["coordinates"])
            east, north = zip(*positions(kind, coordinates), strict=True)
            place.geometry = {"type": kind, "coordinates": coordinates}
            place.box = min(east), min(north), max(east), max(north)
            self.located.append(place)
