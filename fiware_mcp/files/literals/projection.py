"""Bringing coordinates of another reference system into WGS 84, the only one that NGSI-LD has (clause 4.7)."""

import math
import re
from functools import lru_cache
from typing import Any

from fiware_mcp.results import Json, invalid, shorten

_CODE = re.compile(r"(?:(?:EPSG|ESRI):{0,2} ?)?(\d{4,6})", re.IGNORECASE | re.ASCII)
_WGS84 = re.compile(r"(?:.*[:/])?(?:CRS:?84|4326)|WGS ?84", re.IGNORECASE)
# Countries use one zone well beyond its edges. Swapped axes and most wrong systems land farther away than this.
_MARGIN_DEGREES = 15
# About a centimetre. Only points are rounded: it would make a narrow polygon cross itself.
_DECIMALS = 7


class Projection:
    """East comes first in what it takes, whichever order the system defines, as in every GIS format."""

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
        self._area = system.area_of_use if checks_area else None

    def to_wgs84(self, geometry: Json) -> Json:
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
        east, north = self._transformer.transform(float(coordinates[0]), float(coordinates[1]))
        if not (math.isfinite(east) and math.isfinite(north) and self._covers(east, north)):
            raise invalid(
                f"The position {coordinates[:2]} lies outside the area of {self.name}. Check crs. If east and north "
                "are swapped, name them in columns as longitude and latitude."
            )
        return [east, north, *coordinates[2:3]]

    def _covers(self, east: float, north: float) -> bool:
        if not (area := self._area):
            return True
        width = (area.east - area.west) % 360 or 360
        across = (east - area.west + _MARGIN_DEGREES) % 360 <= width + 2 * _MARGIN_DEGREES
        return across and area.south - _MARGIN_DEGREES <= north <= area.north + _MARGIN_DEGREES


@lru_cache(maxsize=16)
def projection(name: str | None, *, checks_area: bool = False) -> Projection | None:
    """None for coordinates that are in WGS 84 already. `checks_area` is for a system that the file does not name."""
    if name is None or _WGS84.fullmatch(name.strip()):
        return None
    return Projection(name.strip(), checks_area=checks_area)
