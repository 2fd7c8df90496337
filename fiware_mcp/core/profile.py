"""What entities really hold: each attribute's kind, values and units, and its paths in `q`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.core.statistics import Statistics, Times, by_count, items
from fiware_mcp.ngsi.attributes import (
    RELATIONSHIP_KINDS,
    attributes,
    content,
    instances,
    sub_attributes,
    targets,
    types_of,
)
from fiware_mcp.ngsi.geo.geojson import read_geometry
from fiware_mcp.ngsi.q.paths import resolve, untyped
from fiware_mcp.ngsi.q.syntax import Path
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.results import Failure, Json, shorten

MAX_ATTRIBUTES = 500
MAX_PATHS = 20  # Inside one attribute.
_MAX_DEPTH = 3
_TARGETS_CHECKED = 20  # For one attribute.
_ALL_VALUES, _SOME_VALUES = 12, 5
# What the grammar of `q` accepts as an attribute's name, and as a member's.
_NAME = re.compile(r"\d*[^\W\d][\w-]*(:\d*[^\W\d][\w-]*)?")
_MEMBER = re.compile(r"[\w@$][\w:-]*")


class AttributeProfile:
    """What one attribute holds, over the `count` entities that have it.

    `statistics` is of the attribute's own values, and `paths` of what lies inside it.
    """

    def __init__(self, name: str) -> None:
        self.name, self.count, self.most_instances = name, 0, 0
        self.statistics = Statistics()
        self.paths: dict[Path, Statistics] = {}
        self.more_paths = False
        self.datasets: set[str] = set()
        self.geometries: Counter[str] = Counter()
        self.targets: set[str] = set()
        # Of the targets that were looked up.
        self.target_types: Counter[str] = Counter()
        self.targets_checked = self.targets_absent = 0
        self._path = Path((name,))

    @property
    def kind(self) -> str:
        """Return the attribute's commonest kind, such as Property."""
        return str(by_count(self.statistics.kinds)[0][0])

    def add(self, entity: Json) -> None:
        """Count the instances that a normalized entity has of this attribute."""
        found = resolve(entity, self._path)
        self.count += 1
        self.most_instances = max(self.most_instances, len(found))
        for value, instance in found:
            self.statistics.add(value, instance)
            if "datasetId" in instance and len(self.datasets) < _ALL_VALUES:
                self.datasets.add(str(instance["datasetId"]))
            if instance.get("type") == "GeoProperty":
                self.geometries[str((read_geometry(value) or {}).get("type"))] += 1
            if len(self.targets) < 1_000:
                self.targets.update(targets(instance))
            for path, inner, holder in _inner_values(self._path, instance):
                if path not in self.paths and len(self.paths) >= MAX_PATHS:
                    self.more_paths = True
                else:
                    (self.paths.get(path) or self.paths.setdefault(path, Statistics())).add(inner, holder)

    def as_json(self) -> Json:
        """Return the attribute's profile as `get_attributes` shows it."""
        statistics, kind = self.statistics, self.kind
        shown: Json = {"kind": kind, "count": self.count, "q": self.name if _NAME.fullmatch(self.name) else None}
        if len(statistics.kinds) > 1:
            shown["kinds"] = dict(by_count(statistics.kinds))
        if kind == "GeoProperty":
            del shown["q"]
            shown["geometries"] = dict(by_count(self.geometries))
        elif kind in RELATIONSHIP_KINDS:
            shown |= _commonest(statistics, 3) | self._targets_json()
        else:
            shown |= _values_json(statistics)
        if statistics.observed.count:
            shown["observed"] = _span_json(statistics.observed)
        if self.most_instances > 1 or self.datasets:
            shown["instances"] = {"most": self.most_instances, "datasetIds": sorted(self.datasets)}
        if self.paths and _NAME.fullmatch(self.name):
            inner = {str(path): {"count": each.count, **_values_json(each)} for path, each in self.paths.items()}
            shown["paths"] = dict(sorted(inner.items()))
        return shown | ({"more_paths": True} if self.more_paths else {})

    def _targets_json(self) -> Json:
        if not self.targets_checked:
            return {"target_types": None}
        shown = {"target_types": [name for name, _ in by_count(self.target_types)]}
        absent = {"targets_absent": self.targets_absent} if self.targets_absent else {}
        return {**shown, "targets_checked": self.targets_checked, **absent}


class Profile:
    """What some normalized entities hold, attribute by attribute."""

    def __init__(self, entities: Iterable[Json] = ()) -> None:
        self.sampled = 0
        self.attributes: dict[str, AttributeProfile] = {}
        self.more_attributes = False
        self.add(entities)

    def add(self, entities: Iterable[Json]) -> None:
        """Count the attributes of more entities. Past MAX_ATTRIBUTES, new names are left out."""
        for entity in entities:
            self.sampled += 1
            for name, member in attributes(entity):
                if not instances(member):
                    continue
                if name not in self.attributes:
                    if len(self.attributes) >= MAX_ATTRIBUTES:
                        self.more_attributes = True
                        continue
                    self.attributes[name] = AttributeProfile(name)
                self.attributes[name].add(entity)

    def paths(self) -> dict[Path, Statistics]:
        """Return the statistics of every attribute, member and sub-attribute that was seen, by path."""
        found = {Path((name,)): attribute.statistics for name, attribute in self.attributes.items()}
        return found | {path: each for held in self.attributes.values() for path, each in held.paths.items()}

    async def look_up_targets(self, broker: BrokerSession) -> None:
        """Read a few targets of each relationship, and note their types. An id need not name its type."""
        chosen = {name: _spread(sorted(self.attributes[name].targets)) for name in sorted(self.attributes)}
        ids = [target for some in chosen.values() for target in some]
        try:
            found = await query.by_id(broker.without_hints(), ids, attrs=()) if ids else {}
        except Failure:
            return  # `target_types` stays null, and the rest of the profile is still true.
        for name, some in chosen.items():
            attribute, checked = self.attributes[name], [found[target] for target in some if target in found]
            attribute.targets_checked, attribute.targets_absent = len(checked), checked.count(None)
            attribute.target_types = Counter(kind for entity in checked if entity for kind in types_of(entity))

    def as_json(self) -> Json:
        """Return the profile as `get_attributes` shows it."""
        described = {name: self.attributes[name].as_json() for name in sorted(self.attributes)}
        more = {"more_attributes": True} if self.more_attributes else {}
        return {"sampled": self.sampled, "attributes": described, **more}


def _values_json(statistics: Statistics) -> Json:
    """Return the value types, units, and range or commonest values as JSON. Each unit gets its own range."""
    shown: Json = {"value_types": dict(by_count(statistics.value_types))}
    if any(statistics.units):
        shown["units"] = {unit or "none": count for unit, count in by_count(statistics.units)}
    ranges = {unit or "none": {"min": each.min, "max": each.max} for unit, each in statistics.numbers.items()}
    if len(ranges) > 1:
        shown["ranges"] = dict(sorted(ranges.items()))
    elif ranges:
        shown["range"] = next(iter(ranges.values()))
    if statistics.times.count:
        shown["dates"] = _span_json(statistics.times)
    only_dates = statistics.times.count == statistics.item_types["text"] + statistics.item_types["boolean"]
    return shown | _commonest(statistics, 1 if only_dates else _ALL_VALUES)


def _commonest(statistics: Statistics, most: int) -> Json:
    """Return the commonest `values` and, only if those are not all, how many `distinct` ones there are."""
    tally = statistics.values
    listed = tally.commonest(most if len(tally) <= most else min(most, _SOME_VALUES))
    if not listed:
        return {}
    if len(listed) < len(tally) and listed[0][1] == 1:
        listed = listed[:3]
    shown: Json = {"values": [[shorten(value) if isinstance(value, str) else value, count] for value, count in listed]}
    if len(listed) < len(tally):
        shown["distinct" if tally.complete else "distinct_at_least"] = len(tally)
    return shown


def _span_json(times: Times) -> Json:
    assert times.earliest
    assert times.latest
    return {"min": format_time(times.earliest), "max": format_time(times.latest)}


def _spread(ids: list[str]) -> list[str]:
    """Return a few ids from evenly over the sorted list, where those of one type usually stand together."""
    if len(ids) <= _TARGETS_CHECKED:
        return ids
    return [ids[step * (len(ids) - 1) // (_TARGETS_CHECKED - 1)] for step in range(_TARGETS_CHECKED)]


def _inner_values(path: Path, instance: Json) -> Iterator[tuple[Path, Any, Json]]:
    """Yield the path of each member and sub-attribute of an instance, with its value and the holding instance."""
    if instance.get("type") != "GeoProperty":
        for members, value in _members(untyped(content(instance)), ()):
            yield Path(path.names, members), value, instance
    for name, _ in sub_attributes(instance):
        if len(path.names) < _MAX_DEPTH and _NAME.fullmatch(name):
            inner = Path((*path.names, name))
            for value, held in resolve(instance, Path((name,))):
                yield inner, value, held
                yield from _inner_values(inner, held)


def _members(value: Any, above: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Yield the names that lead to each innermost member of a value, with what that holds.

    A path enters arrays, so what the items of one hold under a name is one array, as it is for `q`.
    """
    objects = [item for item in items(value) if isinstance(item, dict)] if len(above) < _MAX_DEPTH else []
    if above and not objects:
        yield above, value
    held: dict[str, list[Any]] = {}
    for each in objects:
        for name in filter(_MEMBER.fullmatch, each):
            held.setdefault(name, []).append(untyped(each[name]))
    for name, found in sorted(held.items()):
        yield from _members(found if len(found) > 1 else found[0], (*above, name))
