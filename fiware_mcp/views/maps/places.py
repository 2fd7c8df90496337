"""What a map is made of: the things that have a location, and the count of those that have none."""

from dataclasses import dataclass, field
from typing import Any

from fiware_mcp.ngsi.geo.geojson import flatten, geometry_problem, positions, read_geometry
from fiware_mcp.results import Json
from fiware_mcp.views.maps.mercator import Box


@dataclass(slots=True)
class Place:
    """`name` heads its row in the view's table, and `details` end it. `label` may be written on the map.

    A place that is only there to find one's way by has the name of its kind as `background`.
    Where `value` is the id of another entity, `called` is that one's name.
    """

    name: str
    value: Any
    unit: str | None
    details: list[str]
    label: str | None
    background: str | None = None
    called: str | None = None
    geometry: Json = field(default_factory=dict)
    box: Box = ()


@dataclass
class Places:
    """`columns` names a place's name and its details. `nouns` are what one place is called, and several."""

    columns: list[str]
    nouns: tuple[str, str]
    located: list[Place] = field(default_factory=list)
    unlocated: int = 0
    invalid: int = 0

    @property
    def matched(self) -> int:
        return len(self.located) + self.unlocated + self.invalid

    def add(self, place: Place, location: Any) -> None:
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
