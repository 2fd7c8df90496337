"""DuckDB's types and values as the kinds and the JSON of a result."""

import json
import math
from datetime import date, datetime, time
from decimal import Decimal
from functools import lru_cache
from typing import Any

import shapely
from shapely.errors import ShapelyError

from fiware_mcp.sql.table import Kind
from fiware_mcp.sql.worker.tree import Refused

_NUMBERS = ("INT", "INTEGER", "DOUBLE", "FLOAT", "BIGNUM")


@lru_cache(256)
def kind_of(type: str) -> Kind:
    if type.endswith("]") or type.startswith(("JSON", "STRUCT", "MAP", "UNION", "VARIANT", "TUPLE")):
        return "json"
    if type.endswith(_NUMBERS) or type.startswith("DECIMAL"):
        return "number"
    if type.startswith("TIMESTAMP"):
        return "time"
    if type.lower().startswith(("geometry", "geography")):
        return "geometry"
    return "date" if type == "DATE" else "boolean" if type == "BOOLEAN" else "text"


def plain(value: Any, type: str) -> Any:
    """A value of that DuckDB type as JSON holds it. A number that is not finite becomes None."""
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, str):
        if kind_of(type) in ("date", "time"):  # DuckDB gives as text what Python's dates cannot hold.
            raise Refused("The result has a date outside the years 1 to 9999. Cast it to VARCHAR.")
        return json.loads(value) if type == "JSON" else int(value) if type == "BIGNUM" else value
    if isinstance(value, float | Decimal):
        whole = isinstance(value, Decimal) and value == value.to_integral_value()
        return int(value) if whole else float(value) if math.isfinite(value) else None
    if isinstance(value, datetime | date | time):
        return value.isoformat()
    if isinstance(value, list | tuple):
        return [plain(item, type.removesuffix("[]")) for item in value]
    if isinstance(value, dict):
        return {str(key): plain(member, "") for key, member in value.items()}
    if isinstance(value, bytes):
        return _geojson(value) if kind_of(type) == "geometry" else value.hex()
    return str(value)


def _geojson(wkb: bytes) -> Any:
    try:
        return shapely.from_wkb(wkb).__geo_interface__
    except ShapelyError as error:
        raise Refused(f"The result has a geometry that is not valid ({error}).") from None
