"""The town as plain rows, from which answers are computed. It uses none of the product's query or geometry code."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any

from fiware_mcp.demo.town import Town

Row = dict[str, Any]
EARTH_RADIUS = 6_371_009


class Facts:
    """A row has each attribute's content under its short name, whatever its IRI."""

    def __init__(self, now: datetime) -> None:
        town = Town(now)
        self.now = now
        self._stored = {entity["id"]: entity for entity in town.entities}
        self._past = {entity["id"]: entity for entity in town.history}
        self.by_id = {entity["id"]: _row(entity) for entity in town.entities}

    def all(self, entity_type: str, **equal: Any) -> list[Row]:
        wanted = {"type": entity_type, **equal}.items()
        return [row for row in self.by_id.values() if all(row.get(name) == value for name, value in wanted)]

    def named(self, entity_type: str, name: str) -> Row:
        (row,) = self.all(entity_type, name=name)
        return row

    def vehicle(self, label: str) -> Row:
        return self.by_id[f"urn:ngsi-ld:Vehicle:{label}"]

    def follow(self, row: Row, *relationships: str) -> Row:
        """The row at the end of a chain of relationships; an empty one if the chain breaks."""
        for name in relationships:
            row = self.by_id.get(row.get(name, ""), {})
        return row

    def celsius(self, sensor: Row, value: float) -> float:
        return (value - 32) / 1.8 if self._stored[sensor["id"]]["temperature"]["unitCode"] == "FAH" else value

    def last_heard(self, row: Row) -> datetime:
        members = self._stored[row["id"]].values()
        return max(
            datetime.fromisoformat(m["observedAt"]) for m in members if isinstance(m, dict) and "observedAt" in m
        )

    def readings(self, row: Row, name: str, start: datetime, end: datetime | None = None) -> dict[datetime, float]:
        """The past readings and the current one by time, from `start` up to but without `end`."""
        series = [*self._past[row["id"]][name], self._stored[row["id"]][name]]
        timed = {datetime.fromisoformat(reading["observedAt"]): reading["value"] for reading in series}
        return {time: value for time, value in timed.items() if start <= time and (end is None or time < end)}

    def ago(self, **span: float) -> datetime:
        return self.now - timedelta(**span)


def _row(entity: Row) -> Row:
    def content(member: Any) -> Any:
        if not isinstance(member, dict):
            return member
        return next(member[key] for key in ("value", "object", "vocab", "languageMap") if key in member)

    return {name.rpartition("/")[2]: content(member) for name, member in entity.items()}


def top(items: Iterable[Any], key: Callable[[Any], float], count: int = 1) -> list[Any]:
    """The highest, in order. A tie would give a question two right answers, so it is an error."""
    ranked = sorted(items, key=key, reverse=True)
    if any(key(one) == key(other) for one, other in pairwise(ranked[: count + 1])):
        raise ValueError("The ranking has a tie.")
    return ranked[:count]


def highest(items: Iterable[Any], key: Callable[[Any], float]) -> Any:
    return top(items, key)[0]


def largest_group(amounts: Iterable[tuple[str, float]]) -> str:
    totals: dict[str, float] = defaultdict(float)
    for group, amount in amounts:
        totals[group] += amount
    return highest(totals, totals.__getitem__)


def metres(one: Row, other: Row) -> float:
    """Between two points, by the haversine formula: within 0.5 % of the distance on the ellipsoid."""
    (x1, y1), (x2, y2) = (map(math.radians, row["location"]["coordinates"]) for row in (one, other))
    half = math.sin((y2 - y1) / 2) ** 2 + math.cos(y1) * math.cos(y2) * math.sin((x2 - x1) / 2) ** 2
    return 2 * EARTH_RADIUS * math.asin(math.sqrt(half))


def inside(point: Row, area: Row) -> bool:
    """A ray from a point inside a polygon crosses an odd number of its edges."""
    x, y = point["location"]["coordinates"]
    edges = pairwise(area["location"]["coordinates"][0])
    crossed = sum((y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in edges)
    return crossed % 2 == 1


def area(row: Row) -> float:
    """A polygon's square metres, by the shoelace formula on a flat map of its surroundings."""
    ring = row["location"]["coordinates"][0]
    square_degrees = abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise(ring))) / 2
    return square_degrees * math.radians(EARTH_RADIUS) ** 2 * math.cos(math.radians(ring[0][1]))
