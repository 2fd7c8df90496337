"""Bringing coordinates of another reference system into WGS 84, the only one that NGSI-LD has (clause 4.7)."""

import math
import re
from functools import lru_cache
from typing import Any

from fiware_mcp.results import Json, invalid, shorten

_CODE = re.compile(r"(?:(?:EPSG|ESRI):{0,2} ?)?(\d{4,6})", re.IGNORECASE | re.ASCII)
_WGS84 = re.compile(r"(?:.*[:/])?(?:CRS:?84|4326)|WGS ?84", re.IGNORECASE)
# Countries use one zone well beyond its edges. Most wrong systems land farther away than this.
_MARGIN_DEGREES = 15
# A position is taken for swapped if the other order brings it this much nearer to the system's area.
_NEARER_DEGREES = 2
# About a centimetre. Only points are rounded: it would make a narrow polygon cross itself.
_DECIMALS = 7


class Projection:
    """A conversion to WGS 84. It takes east first, as every GIS format does, whatever order the system defines."""

    def __init__(self, name: str, *, checks_area: bool) -> None:
        from pyproj import CRS, Transformer
        from pyproj.exceptions import ProjError

        try:
            # A PROJ string can name files for PROJ to open.
            if re.search(r"proj4?\s*=|\+[a-z]|\"PROJ4|PARAMETERFILE", name, re.IGNORECASE):
                raise ProjError(name)
            code = _CODE.fullmatch(name)
            system = CRS(f"{'ESRI' if len(code[1]) == 6 and code[1] < '2' else 'EPSG'}:{code[1]}" if code else name)
            self._transformer = Transformer.from_crs(system, "OGC:CRS84", always_xy=True)
        except ProjError:
            message = f"The coordinate system {shorten(name, 120)!r} is not known. Give crs a code such as EPSG:25832."
            raise invalid(message) from None
        self.name, self.is_projected = system.name, system.is_projected
        self.x_is_north = any(axis.direction in ("north", "south") for axis in system.axis_info[:1])
        self._area, self._margin = system.area_of_use, _MARGIN_DEGREES if checks_area else math.inf

    def to_wgs84(self, geometry: Json) -> Json:
        """Return a geometry in WGS 84. A malformed one comes back as it is, and one out of area is refused."""
        try:
            moved = self._moved(geometry["coordinates"])
            if geometry["type"] == "Point":
                moved = [round(each, _DECIMALS) for each in moved]
            return {"type": geometry["type"], "coordinates": moved}
        except (TypeError, LookupError, ValueError, OverflowError, RecursionError):
            return geometry  # Validation says what is wrong with it.

    def _moved(self, coordinates: list[Any]) -> list[Any]:
        if isinstance(coordinates[0], list):
            return [self._moved(part) for part in coordinates]
        given = float(coordinates[0]), float(coordinates[1])
        east, north = self.degrees(*given)
        distance = self._distance(east, north)
        if distance > _NEARER_DEGREES and self.is_swapped(*given):
            raise invalid(
                f"The position {coordinates[:2]} lies outside the area of {self.name}, and seems to have north first. "
                'In columns, name its two columns as latitude and longitude, or a geometry as "location (swapped)".'
            )
        if distance > self._margin or math.isinf(distance):
            raise invalid(f"The position {coordinates[:2]} lies outside the area of {self.name}. Check crs.")
        return [east, north, *coordinates[2:3]]

    def degrees(self, east: float, north: float) -> tuple[float, float]:
        """Return the longitude and latitude of a position, unchecked."""
        return self._transformer.transform(east, north)

    def is_swapped(self, east: float, north: float) -> bool:
        """Return whether a position lies clearly nearer to the system's area with its two numbers exchanged."""
        exchanged = self._distance(*self.degrees(north, east))
        return exchanged < min(self._distance(*self.degrees(east, north)) - _NEARER_DEGREES, _NEARER_DEGREES)

    def _distance(self, east: float, north: float) -> float:
        """Return by how many degrees a position lies outside the system's area."""
        if not (math.isfinite(east) and math.isfinite(north)):
            return math.inf
        if not (area := self._area):
            return 0
        width, offset = (area.east - area.west) % 360 or 360, (east - area.west) % 360
        return max(0, min(offset - width, 360 - offset), area.south - north, north - area.north)


@lru_cache(maxsize=16)
def projection(name: str | None, *, checks_area: bool = False) -> Projection | None:
    """Return the conversion from the named system, or None for coordinates that are in WGS 84 already.

    `checks_area` refuses positions far outside the system's area. It is for a system that the file does not name.
    """
    if name is None or _WGS84.fullmatch(name.strip()):
        return None
    return Projection(name.strip(), checks_area=checks_area)
