"""What the values of a column look like, gathered in memory that does not grow with the file."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from fiware_mcp.toolsets.importing.columns import targets
from fiware_mcp.toolsets.importing.literals import coordinates, dates, numbers
from fiware_mcp.toolsets.workdir import cells

# fmt: off
Trait = Literal[
    "text", "marker", "error", "boolean", "structure",
    # `point` and `comma` can be read only with that decimal mark, and `ambiguous` differently with each.
    # A `quantity` is text that has a number and the symbol of a unit, and `quoted` a number in a JSON string.
    "number", "quantity", "quoted", "point", "comma", "ambiguous", "has comma", "code", "long",
    # `swappable` is another day in another order, `local` has no zone, and a `clock` no date.
    "date", "day first", "month first", "year first", "swappable", "timed", "local", "not iso", "clock", "serial",
    # A `coordinate` may be one. The axes say what it, or the first of a `pair`, can be.
    "coordinate", "pair", "geometry", "latitude", "longitude", "fraction", "precise", "projected",
]
# fmt: on
Traits = frozenset[Trait]

_MARKERS = re.compile(r"n/?a|n\.a\.|nan|null|nil|k\. ?a\.|n\.?/?[dc]\.?|s/d|[-–—?.]{1,3}|\\N", re.I)
# What a spreadsheet shows for a formula that failed, in any language: #N/A, #DIV/0!, #WERT!, #¿NOMBRE?, Err:502.
_ERROR = re.compile(r"#(N/?[ADVB]|[¡¿]?[A-ZÀ-Ý_/]{3,12}0?[!?])|Err:\d{3}")
# Digits that would not survive as a number, such as 007 and +4930123456.
_CODE = re.compile(r"0\d+|\+\d{7,}", re.ASCII)
# As in a SIM card's number. Brokers and JavaScript keep only 15.
_LONG_DIGITS = 16
_ISO = re.compile(r"\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d(\.\d+)?Z?)?", re.ASCII)
_DIGIT = re.compile(r"\d")
_PRECISE = re.compile(r"[.,]\d{3}|°")
# What a spreadsheet counts for the years 1990 to 2035.
_SERIAL_DAYS = (32_874, 49_675)
_CACHED_LENGTH = 80
_MOST_MARKERS = 10


@dataclass
class Sighting:
    """The first of `count` values with the same traits, and the number of its record."""

    number: int
    value: Any
    count: int = 0


@dataclass
class ColumnTraits:
    """The values of one column, counted by their traits, and the markers of a missing value among them."""

    sightings: dict[Traits, Sighting] = field(default_factory=dict)
    markers: set[str] = field(default_factory=set)

    def add(self, traits: Traits, number: int, value: Any) -> None:
        """Count a value of the record with this number, and keep it as the example if its traits are new."""
        if (sighting := self.sightings.get(traits)) is None:
            sighting = self.sightings[traits] = Sighting(number, value)
        sighting.count += 1
        if "marker" in traits and len(self.markers) < _MOST_MARKERS:
            self.markers.add(value.strip())

    def count(self, *having: Trait, without: Trait | None = None) -> int:
        """Return how many values have all the traits `having`, and lack the trait `without`."""
        return sum(each.count for each in self._with(having, without))

    def first(self, *having: Trait, without: Trait | None = None) -> Sighting | None:
        """Return the first value that has all the traits `having` and lacks `without`, or None."""
        return next(iter(self._with(having, without)), None)

    def mostly(self, trait: Trait) -> bool:
        """Return whether at least half of the values have a trait, apart from markers of a missing value."""
        return 0 < self.count(trait) >= self.count(without="marker") / 2

    def always(self, trait: Trait, among: Trait) -> bool:
        """Return whether every value that has the trait `among` also has `trait`."""
        return self.first(among, without=trait) is None

    def _with(self, having: tuple[Trait, ...], without: Trait | None) -> list[Sighting]:
        return [each for traits, each in self.sightings.items() if traits.issuperset(having) and without not in traits]


def traits_of(value: Any, is_cell: bool, date_pattern: str | None) -> Traits:
    """Return what a value could be read as. Only in a cell may text stand for a number or for JSON."""
    if isinstance(value, str):
        return (_of_short_text if len(value) <= _CACHED_LENGTH else _of_text)(value, is_cell, date_pattern)
    if isinstance(value, bool):
        return frozenset({"boolean"})
    if isinstance(value, dict | list):
        return frozenset({"structure", *_of_position(value)})
    as_date = _of_date(str(value), date_pattern) if date_pattern else ()
    return frozenset({"number", *as_date, *_of_coordinate(coordinates.parse_coordinate(value))})


def _of_text(value: str, is_cell: bool, date_pattern: str | None) -> Traits:
    text = value.strip()
    if is_cell and cells.is_marked(value):
        return frozenset({"text"})
    if is_cell and text.lower() in cells.BOOLEANS:
        return frozenset({"boolean"})
    if is_cell and _ERROR.fullmatch(text):
        return frozenset({"text", "marker", "error"})
    if not text or _MARKERS.fullmatch(text):
        return frozenset({"text", "marker"})
    kind: Trait = "structure" if is_cell and text.startswith(("[", "{")) else "text"
    if not _DIGIT.search(text) and not text.endswith("EMPTY"):
        return frozenset({kind})
    if dates.is_clock(text):
        return frozenset({"text", "clock"})
    as_number = _of_number(text)
    if as_number and not is_cell:
        as_number = (
            ["text", "quoted", *as_number[1:]] if "number" in as_number and "long" not in as_number else ["text"]
        )
    as_date = _of_date(text, date_pattern) if date_pattern or not as_number else []
    as_position = _of_coordinate(coordinates.parse_coordinate(text)) or ([] if as_date else _of_position(text))
    as_quantity = _of_quantity(text) if is_cell and not as_number else []
    return frozenset((*(as_number or [kind]), *as_quantity, *as_date, *as_position))


_of_short_text = lru_cache(maxsize=20_000)(_of_text)


def _of_number(text: str) -> list[Trait]:
    if _CODE.fullmatch(text):
        return ["text", "code"]
    if text.isascii() and text.isdigit():
        return ["number", "long"] if len(text) >= _LONG_DIGITS else ["number"]
    with_point, with_comma = numbers.parse(text, "."), numbers.parse(text, ",")
    if with_point is None:  # 1.100.200 may be a version, and so says nothing of the decimal mark.
        return [] if with_comma is None else ["number", "comma"] if "," in text else ["number"]
    if with_comma is None:
        return ["number", "point"]
    if with_point == with_comma:
        return ["number"]
    return ["number", "ambiguous", "has comma"] if "," in text else ["number", "ambiguous"]


def _of_quantity(text: str) -> list[Trait]:
    digits, symbol = numbers.split_quantity(text)
    found = _of_number(digits) if targets.symbol_code(symbol) else []
    return ["quantity", *found[1:]] if "number" in found else []


def _of_date(text: str, pattern: str | None) -> list[Trait]:
    if not (written := dates.parse(text, pattern)):
        return []
    more: dict[Trait, object] = {
        "swappable": len(set(written.days.values())) > 1,
        "timed": written.clock or written.zone,
        "local": not written.zone,
        "not iso": not _ISO.fullmatch(text),
    }
    return ["date", *written.days, *(trait for trait, holds in more.items() if holds)]


def _of_coordinate(found: coordinates.Coordinate | None) -> list[Trait]:
    if found is None:
        return []
    fraction: list[Trait] = ["fraction"] if found.value % 1 else []
    serial: list[Trait] = ["serial"] if _SERIAL_DAYS[0] <= found.value < _SERIAL_DAYS[1] else []
    return ["coordinate", *fraction, *serial, *_axes(found)]


def _axes(found: coordinates.Coordinate) -> list[Trait]:
    if abs(found.value) > 360:
        return ["projected"]
    return [found.axis] if found.axis else ["latitude", "longitude"] if abs(found.value) <= 90 else ["longitude"]


def _of_position(value: Any) -> list[Trait]:
    if found := coordinates.parse_shape(value):
        is_projected = not found.crs and any(abs(each) > 360 for each in coordinates.first_position(found.geometry))
        return ["geometry", "projected"] if is_projected else ["geometry"]
    if not (both := coordinates.parse_pair(value)):
        return []
    first, second = map(_axes, both)
    traits: list[Trait] = ["pair", "precise"] if _PRECISE.search(str(value)) else ["pair"]
    if "projected" in first + second:
        return [*traits, "projected", "latitude", "longitude"]
    return traits + [axis for axis in first if ("longitude" if axis == "latitude" else "latitude") in second]
