"""Gathering the entities of a map: all are counted, and as many are kept as its size allows."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from fiware_mcp.ngsi.attributes import content, instances, types_of
from fiware_mcp.ngsi.geo.geojson import geometry_problem, positions, read_geometry
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.results import Json, compact
from fiware_mcp.views import MAX_BYTES, mercator
from fiware_mcp.views.labels import label

MAX_DRAWN = 10_000
_SPECIFICATION = 30_000  # What the view takes without any entity.
_PER_ENTITY = 70  # The names of its members, and its colour.


@dataclass(frozen=True)
class Place:
    """`box` is (west, south, east, north) in degrees, and `geometry` is projected."""

    id: str
    type: str
    name: str | None
    value: Any
    unit: str | None
    geometry: Json
    box: tuple[float, float, float, float]


@dataclass
class Places:
    geoproperty: str
    drawn: list[Place] = field(default_factory=list)
    matched: int = 0
    unlocated: int = 0
    invalid: int = 0
    left_out: int = 0
    simplified: int = 0
    several: Counter[str] = field(default_factory=Counter)
    _bytes: int = _SPECIFICATION

    def add(self, entity: Json, value: Any, unit: str | None) -> None:
        self.matched += 1
        found = instances(entity.get(self.geoproperty, entity.get(local_name(self.geoproperty))))
        if not found:
            self.unlocated += 1
            return
        geometry = read_geometry(content(min(found, key=lambda instance: instance.get("datasetId", ""))))
        if geometry is None or geometry_problem(geometry.get("type"), geometry.get("coordinates")):
            self.invalid += 1
        elif self.left_out or len(self.drawn) == MAX_DRAWN:
            self.left_out += 1
        else:
            self.several["locations"] += len(found) > 1
            self._keep(entity, geometry, value, unit)

    def _keep(self, entity: Json, geometry: Json, value: Any, unit: str | None) -> None:
        east, north = zip(*(each[:2] for each in positions(geometry["type"], geometry["coordinates"])), strict=True)
        if geometry["type"] == "Point":
            projected, simplified = {"type": "Point", "coordinates": mercator.project(east[0], north[0])}, False
        else:
            projected, simplified = mercator.outline(geometry)
        kind, name = label(", ".join(map(str, types_of(entity)))), _name(entity)
        place = Place(
            label(entity["id"], 200), kind, name, value, unit, projected, (min(east), min(north), max(east), max(north))
        )
        shown = compact([place.id, kind, name, label(value), unit, projected]).encode()
        # Crossing the antimeridian can add a digit to every position.
        self._bytes += len(shown) + shown.count(b"[-") + _PER_ENTITY
        if self._bytes > MAX_BYTES:
            self.left_out += 1
        else:
            self.drawn.append(place)
            self.simplified += simplified


def _name(entity: Json) -> str | None:
    name = next(map(content, instances(entity.get("name"))), None)
    if isinstance(name, dict):  # A language map.
        name = name.get("en", next(iter(name.values()), None))
    return None if name is None else label(name)
