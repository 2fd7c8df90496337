"""DuckDB's types and values as the kinds and the JSON of a result."""

import json
import math
import re
from contextlib import suppress
from datetime import date, datetime, time
from decimal import Decimal
from functools import lru_cache
from typing import Any

import shapely
from shapely.errors import ShapelyError

from fiware_mcp.toolsets.sql.table import Kind
from fiware_mcp.toolsets.sql.worker.tree import Refused

_NUMBERS = ("INT", "INTEGER", "DOUBLE", "FLOAT", "BIGNUM")
_INSTANT = re.compile(r"TIMESTAMP WITH TIME ZONE|TIMESTAMPTZ_NS")
_INSTANT_TEXT = re.compile(r"\d{4}-\d\d-\d\d [\d:.]+[+-][\d:]+")


@lru_cache(256)
def kind_of(type: str) -> Kind:
    """Return the kind of result column, such as "number" or "time", for the name of a DuckDB type."""
    if type.endswith("]") or type.startswith(("JSON", "STRUCT", "MAP", "UNION", "VARIANT", "TUPLE")):
        return "json"
    if type.endswith(_NUMBERS) or type.startswith("DECIMAL"):
        return "number"
    if type.startswith("TIMESTAMP"):
        return "time"
    if type.lower().startswith(("geometry", "geography")):
        return "geometry"
    return "date" if type == "DATE" else "boolean" if type == "BOOLEAN" else "text"


def fetched_as(type: str) -> str:
    """Return the type in which to fetch a column: its own, with text for what Python would change.

    Python turns an interval's months into 30 days, and shows an instant by its own zone data, which may not be the
    data by which DuckDB has computed it.
    """
    return "VARCHAR" if type == "INTERVAL" else _INSTANT.sub("VARCHAR", type)


def to_json_value(value: Any, type: str) -> Any:
    """Return a value of that DuckDB type as JSON holds it. A number that is not finite becomes None."""
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, str):
        if _INSTANT.search(type) and _INSTANT_TEXT.fullmatch(value):
            with suppress(ValueError):
                return datetime.fromisoformat(value).isoformat()
        if kind_of(type) in ("date", "time"):  # DuckDB gives as text what Python's dates cannot hold.
            raise Refused("The result has a date outside the years 1 to 9999. Cast it to VARCHAR.")
        return json.loads(value) if type == "JSON" else int(value) if type == "BIGNUM" else value
    if isinstance(value, float | Decimal):
        whole = isinstance(value, Decimal) and value == value.to_integral_value()
        return int(value) if whole else float(value) if math.isfinite(value) else None
    if isinstance(value, datetime | date | time):
        return value.isoformat()
    if isinstance(value, list | tuple):
        return [to_json_value(item, type.removesuffix("[]")) for item in value]
    if isinstance(value, dict):
        return {str(key): to_json_value(member, type) for key, member in value.items()}
    if isinstance(value, bytes):
        return _geojson(value) if kind_of(type) == "geometry" else value.hex()
    return str(value)


def _geojson(wkb: bytes) -> Any:
    try:
        return shapely.from_wkb(wkb).__geo_interface__
    except ShapelyError as error:
        raise Refused(f"The result has a geometry that is not valid ({error}).") from None
