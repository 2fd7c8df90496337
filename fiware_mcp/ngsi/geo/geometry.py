"""The geoquery language (clause 4.10): checking a geo filter, and applying it to an entity."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from fiware_mcp.ngsi.attributes import instances
from fiware_mcp.ngsi.geo import geojson
from fiware_mcp.results import Hint, Json, Retry, invalid, shorten

if TYPE_CHECKING:
    from pyproj import Geod

    from fiware_mcp.ngsi.geo.geodesy import Outline

MAX_POSITIONS = 10_000
RELATIONS = ("near", "within", "contains", "intersects", "equals", "disjoint", "overlaps")

_MAX_GEOREL_LENGTH = 100
_SHORTEST_DEGREE = 110_000  # Metres in a degree of latitude, rounded down.
_BOX_MARGIN, _WIDEST_BOX, _LAST_LATITUDE = 0.0002, 45, 85
_NEAR = re.compile(r"near;(max|min)Distance==((?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)", re.ASCII)
_LOOSE_NEAR = re.compile(r"(?:near[;,:&]?)?(?:(max|min)[_-]?(?:dist(?:ance)?)?)?[=:]*(\d+(?:\.\d+)?)(k?m)?", re.ASCII)
_CONVERSES = {"within": "contains", "contains": "within"}
_OTHER_WORDS = {"inside": "within", "coveredby": "within", "outside": "disjoint"}


@dataclass(frozen=True)
class GeoFilter:
    """A checked geo filter: a relation, a geometry, and the GeoProperty that has to stand in that relation to it."""

    georel: str
    geometry: str
    coordinates: list[Any]
    geoproperty: str
    relation: str
    min_distance: float | None = None
    max_distance: float | None = None

    @classmethod
    def parse(
        cls, georel: str | None, geometry: str | None, coordinates: Any, geoproperty: str | None = None
    ) -> "GeoFilter":
        """Return the filter that these arguments give, or raise a refusal whose retry mends every mistake if it can."""
        given = {"georel": georel, "geometry": geometry, "coordinates": coordinates}
        if _count_positions(coordinates) > MAX_POSITIONS:
            raise invalid(f"coordinates has more than {MAX_POSITIONS:,} positions. Use a simpler outline.")
        if geoproperty is not None and not re.fullmatch(r"\S+", geoproperty):
            raise invalid("geoproperty is the name of one GeoProperty. Leave it out to use location.")
        if problem := _problem(**given):
            raise invalid(problem, *_corrections(given))
        assert georel is not None
        assert geometry is not None
        near = _NEAR.fullmatch(georel)
        distances = {f"{near[1]}_distance": float(near[2])} if near else {}
        return cls(georel, geometry, coordinates, geoproperty or "location", georel.partition(";")[0], **distances)

    def as_json(self) -> Json:
        """Return the filter as the `geoQ` of a query or a subscription."""
        return {name: getattr(self, name) for name in ("georel", "geometry", "coordinates", "geoproperty")}

    def matches(self, entity: Json) -> bool:
        """Return whether an instance of the entity's geoproperty meets the filter.

        Without one, even `disjoint` fails.
        """
        return any(self._holds(*target) for target in self._targets(entity))

    def distance(self, entity: Json) -> float | None:
        """Return the geodesic metres to the entity's nearest geometry: 0 where they meet, and None if it has none."""
        return min((self._metres(*target) for target in self._targets(entity)), default=None)

    def swapped(self) -> "GeoFilter | None":
        """Return the filter with longitude and latitude exchanged, if that is another valid filter."""
        coordinates = geojson.swap_axes(self.coordinates)
        if coordinates == self.coordinates or geojson.geometry_problem(self.geometry, coordinates):
            return None
        return replace(self, coordinates=coordinates)

    def enclosing(self) -> "GeoFilter | None":
        """Return a filter for a box that every match intersects, on a plane, a sphere or the ellipsoid.

        None if matches can be anywhere, or the box would be very wide or reach a pole or the antimeridian.
        """
        if self.relation == "disjoint" or self.min_distance is not None:
            return None
        corners = list(geojson.positions(self.geometry, self.coordinates))
        longitudes, latitudes = [corner[0] for corner in corners], [corner[1] for corner in corners]
        reach = (self.max_distance or 0) / _SHORTEST_DEGREE + _BOX_MARGIN
        south, north = min(latitudes) - reach, max(latitudes) + reach
        reach /= math.cos(math.radians(min(max(-south, north), _LAST_LATITUDE)))
        west, east = min(longitudes) - reach, max(longitudes) + reach
        # On a sphere an edge is a great circle, which leaves its parallel by less than this.
        bulge = math.degrees(math.radians(east - west) ** 2 / 8)
        south, north = south - bulge, north + bulge
        if max(-south, north) > _LAST_LATITUDE or max(-west, east) >= 180 or east - west > _WIDEST_BOX:
            return None
        ring = [[west, south], [east, south], [east, north], [west, north], [west, south]]
        box = [[[round(degrees, 5) for degrees in corner] for corner in ring]]
        return GeoFilter("intersects", "Polygon", box, self.geoproperty, "intersects")

    def _targets(self, entity: Json) -> Iterator[tuple[str, list[Any]]]:
        for instance in instances(entity.get(self.geoproperty)):
            value = geojson.read_geometry(instance.get("value")) if instance.get("type") == "GeoProperty" else None
            if value and not geojson.geometry_problem(value.get("type"), value.get("coordinates")):
                yield value["type"], value["coordinates"]

    def _holds(self, kind: str, coordinates: list[Any]) -> bool:
        if self.max_distance is not None:
            return self._is_within_reach(kind, coordinates) and self._metres(kind, coordinates) <= self.max_distance
        if self.min_distance is not None:
            return self._metres(kind, coordinates) > self.min_distance
        # The other six relations are shapely's predicates of the same names, which are quick from the prepared side.
        converse = _CONVERSES.get(self.relation, self.relation)
        return bool(getattr(self._reference, converse)(_shape(kind, coordinates)))

    def _is_within_reach(self, kind: str, coordinates: list[Any]) -> bool:
        """Return False for a point outside the enclosing box, which saves measuring from it to every edge."""
        if kind != "Point" or self._box is None:
            return True
        (west, south), _, (east, north), *_ = self._box.coordinates[0]
        return bool(west <= coordinates[0] <= east and south <= coordinates[1] <= north)

    @cached_property
    def _box(self) -> "GeoFilter | None":
        return self.enclosing()

    def _metres(self, kind: str, coordinates: list[Any]) -> float:
        if kind == self.geometry == "Point":
            return float(_ellipsoid().inv(self.coordinates[0], self.coordinates[1], coordinates[0], coordinates[1])[2])
        from fiware_mcp.ngsi.geo.geodesy import Outline

        return self._outline.distance(Outline(kind, coordinates))

    @cached_property
    def _reference(self) -> Any:
        import shapely

        shapely.prepare(shape := _shape(self.geometry, self.coordinates))
        return shape

    @cached_property
    def _outline(self) -> "Outline":
        from fiware_mcp.ngsi.geo.geodesy import Outline

        return Outline(self.geometry, self.coordinates)


@cache
def _ellipsoid() -> "Geod":
    from pyproj import Geod

    return Geod(ellps="WGS84")


def _shape(kind: str, coordinates: list[Any]) -> Any:
    import shapely

    if kind == "Point":
        return shapely.Point(coordinates[:2])
    shape = shapely.geometry.shape({"type": kind, "coordinates": geojson.flatten(coordinates)})
    # Brokers store outlines that cross themselves, on which the relations are undefined.
    return shape if shape.is_valid else shapely.make_valid(shape, method="structure")


def _count_positions(coordinates: Any) -> int:
    count, pending = 0, [coordinates]
    while pending and count <= MAX_POSITIONS:
        part = pending.pop()
        if isinstance(part, dict):
            pending.extend(part.values())
        elif isinstance(part, list) and part and isinstance(part[0], list):
            pending.extend(part)
        else:
            count += isinstance(part, list)
    return count


def _problem(georel: Any, geometry: Any, coordinates: Any) -> str | None:
    given = {"georel": georel, "geometry": geometry, "coordinates": coordinates}
    if isinstance(coordinates, dict):
        return "coordinates takes only the array of a GeoJSON geometry, and geometry takes its type."
    if missing := [name for name, value in given.items() if value is None]:
        return f"A geo filter needs georel, geometry and coordinates together; it lacks {' and '.join(missing)}."
    if problem := _georel_problem(georel):
        return f"georel {shorten(georel)!r} {problem}."
    if problem := geojson.geometry_problem(geometry, coordinates) or _outline_problem(geometry, coordinates):
        return f"The geo filter is not valid: {problem}."
    return None


def _georel_problem(georel: str) -> str | None:
    if near := _NEAR.fullmatch(georel):
        return None if 0 < float(near[2]) < math.inf else "needs a finite distance above 0, in metres"
    if georel in RELATIONS[1:]:
        return None
    if "mindistance" in georel.lower() and "maxdistance" in georel.lower():
        return (
            "has two distances, and NGSI-LD takes one. Use maxDistance, and order by @distance to see how far each is"
        )
    return f"is not one of near;maxDistance==<metres>, near;minDistance==<metres>, {', '.join(RELATIONS[1:])}"


def _outline_problem(kind: str, coordinates: list[Any]) -> str | None:
    if not kind.endswith("Polygon"):
        return None
    import shapely

    for shell, *holes in geojson.flatten([coordinates] if kind == "Polygon" else coordinates):
        if not (polygon := shapely.Polygon(shell, holes)).is_valid:
            return (
                f"the polygon has no clear inside ({shapely.is_valid_reason(polygon)}). "
                "List its corners in order around the outline; any further ring is a hole inside the first"
            )
    return None


def _corrections(given: Json) -> list[Hint]:
    geometry, coordinates = given["geometry"], given["coordinates"]
    if isinstance(coordinates, dict):
        # A Feature holds its geometry in `geometry`, and a GeoProperty in `value`.
        inner = geojson.read_geometry(coordinates.get("geometry") or coordinates.get("value")) or coordinates
        geometry, coordinates = inner.get("type", geometry), inner.get("coordinates")
    kind = geojson.geometry_type("Point" if geometry is None else geometry)
    corrected = {
        "georel": given["georel"] and _corrected_georel(given["georel"]),
        "geometry": kind,
        "coordinates": kind and geojson.repair_coordinates(kind, coordinates),
    }
    if _problem(**corrected):
        return []
    changes = {name: value for name, value in corrected.items() if value != given[name]}
    message = f"The retry corrects {' and '.join(changes)}; check that it is what you meant."
    return [Hint("geo_syntax", message, Retry(changes))]


def _corrected_georel(georel: str) -> str:
    if len(georel) > _MAX_GEOREL_LENGTH or not _georel_problem(georel):
        return georel
    text = "".join(georel.lower().split())
    if near := _LOOSE_NEAR.fullmatch(text):
        metres = float(near[2]) * (1000 if near[3] == "km" else 1)
        return f"near;{near[1] or 'max'}Distance=={metres:.12g}"
    return _OTHER_WORDS.get(text, text + "s" if text + "s" in RELATIONS else text)
