"""Finding the columns that hold a position. One is used only if the file shows which coordinate is which."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from fiware_mcp.results import Hint, compact, invalid, shorten
from fiware_mcp.toolsets.importing.columns import headings
from fiware_mcp.toolsets.importing.columns.survey import Survey
from fiware_mcp.toolsets.importing.columns.targets import EAST_FIRST, NORTH_FIRST
from fiware_mcp.toolsets.importing.columns.traits import ColumnTraits
from fiware_mcp.toolsets.importing.literals.coordinates import Axis, parse_coordinate
from fiware_mcp.toolsets.importing.literals.projection import Projection
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.workdir import flat

_CLEAR: dict[Axis, str] = {
    "latitude": "lat latitude latitud latitudine latitudo latitudinea latitudi breitengrad breedtegraad breddgrad "
    "breddegrad leveysaste northing hochwert nordwert",
    "longitude": "lon lng long longitude longitud longitudine longitudo longitudinea longitudi langengrad laengengrad "
    "lengtegraad langdgrad lengdegrad pituusaste easting rechtswert ostwert",
}
# These also mean width and length, or are north in some countries and east in others.
_UNCLEAR: dict[Axis, str] = {
    "latitude": "y breite szerokosc sirka szelesseg nord north norte",
    "longitude": "x lange laenge dlugosc delka hosszusag ost east este",
}
_AXES = {
    word: (axis, table is _CLEAR) for table in (_CLEAR, _UNCLEAR) for axis in table for word in table[axis].split()
}
_GEOGRAPHIC = re.compile(r"geogr\w*|zemepisna")
# The headings of flattened GeoJSON, such as location.coordinates.0.
_GEOJSON_AXIS = re.compile(r"(?:location|geo|geom|geometry) (?:value )?coordinates ([01])$")
_GLUED = re.compile(r"([ck]oord\w*|wgs|utm)")
_POSITIONAL = re.compile(
    r"geo|[ck]oord|posi[tczç]|locat|locali|ubica|standort|gps|point|punt|lat.*l(on|ng)|l(on|ng).*lat"
)
_POSITION_FIELDS = {"location", NORTH_FIRST, EAST_FIRST, *flat.COORDINATES}
_MOST_HINTS = 4


@dataclass(frozen=True)
class PositionColumns:
    """A possible position, as the `columns` that would use it. Of the certain ones, the lowest `rank` is taken."""

    columns: dict[str, str]
    is_certain: bool
    is_projected: bool
    rank: int
    is_xy: bool = False

    def __str__(self) -> str:
        return " and ".join(f"{shorten(name)!r} as {field}" for name, field in self.columns.items())


def find_position(
    survey: Survey, options: ImportOptions, system: Projection | None
) -> tuple[dict[str, str], list[Hint]]:
    """Return the entries of `columns` that select the file's position, and hints on positions that stay unused."""
    projected = bool(system and system.is_projected)
    fields = {name: survey.field_of(name, options) for name in survey.columns}
    free = {
        name: seen
        for name, seen in survey.columns.items()
        if name not in options.columns and name not in options.text_columns and fields[name] != "id"
    }
    named = [name for name in fields if name not in free and _is_position(fields[name])]
    own = next((name for name in free if fields[name] == "location"), None)
    if named:
        return _kept_apart(fields, named), []
    if own is not None:
        return _location_column(own, free[own], options), []
    candidates = [*_in_one_column(free), *_in_two_columns(free, has_crs=options.crs is not None)]
    usable = [each for each in candidates if each.is_certain and each.is_projected == projected]
    best = [each for each in usable if each.rank == min(other.rank for other in usable)]
    if survey.is_verbatim and not options.crs:
        best = []
    chosen = best[0].columns if len(best) == 1 else {}
    if chosen and system and system.x_is_north and best[0].is_xy:
        chosen = _by_area(survey, system, *chosen)
    if not chosen and (usual := headings.coordinate_fields(free)):
        chosen = dict(zip(usual, ("longitude", "latitude"), strict=True))
    unused = [each for each in candidates if each.columns.keys().isdisjoint(chosen)]
    if chosen and survey.is_verbatim:
        unused = []
    hints = [
        _unused(each, options, projected, has_other=bool(chosen)) for each in unused[: 1 if chosen else _MOST_HINTS]
    ]
    # The usual names stay as they are, because the objects of a JSON file may each use another of them.
    renamed = {name: field for name, field in chosen.items() if name.lower() not in _POSITION_FIELDS}
    return renamed | (_kept_apart(fields, list(chosen)) if renamed else {}), hints


def _by_area(survey: Survey, system: Projection, x: str, y: str) -> dict[str, str]:
    """Return the order of x and y in a system whose x is north, where GIS programs write east as x all the same.

    The system's area decides. If it allows both orders, the caller is asked.
    """
    samples = (survey.columns[name].first("projected") or survey.columns[name].first("coordinate") for name in (x, y))
    parsed = (parse_coordinate(str(each.value).strip()) for each in samples if each)
    value = dict(zip((x, y), (each.value if each else 0 for each in parsed), strict=True))
    orders = [(east, north) for east, north in ((x, y), (y, x)) if not system.is_swapped(value[east], value[north])]
    if len(orders) == 1:
        return dict(zip(orders[0], ("longitude", "latitude"), strict=True))
    places = (system.degrees(value[east], value[north]) for east, north in orders)
    as_east, as_north = (f"latitude {latitude:.4f}, longitude {longitude:.4f}" for longitude, latitude in places)
    raise invalid(
        f"Is {x!r} east or north? {system.name} has north first, and GIS programs write east first. As east it puts "
        f"the first row at {as_east}, and as north at {as_north}. In columns, name the east column as longitude and "
        "the north one as latitude."
    )


def _is_position(field: str) -> bool:
    return field.partition("(")[0].replace(" ", "").lower() in _POSITION_FIELDS


def _kept_apart(fields: Mapping[str, str], chosen: list[str]) -> dict[str, str]:
    """Return entries that make ordinary attributes of a latitude and longitude that are not the chosen position."""
    is_whole = len(chosen) > 1 or fields[chosen[0]].lower() not in flat.COORDINATES
    usual = [name for name in fields if fields[name].lower() in flat.COORDINATES and name not in chosen]
    return {name: f"{fields[name]}.value" for name in usual if is_whole}


def _location_column(name: str, seen: ColumnTraits, options: ImportOptions) -> dict[str, str]:
    if seen.mostly("pair"):
        orders = list(_pairs(name, seen))
        if len(orders) == 1:
            return orders[0].columns
        message = f"The column {name!r} has pairs of coordinates in an unknown order. Give the order in columns."
        raise invalid(message, *(_unused(each, options, bool(options.crs), has_other=False) for each in orders))
    if not (seen.first("geometry") or seen.first("structure")) and (example := seen.first()):
        raise invalid(
            f"NGSI-LD keeps the name location for a geometry, and the column {name!r} has "
            f"{shorten(repr(example.value))}. Rename it with columns.",
            options.rename_hint("This keeps it as an ordinary attribute.", {name: "place"}),
        )
    return {}


def _in_one_column(columns: Mapping[str, ColumnTraits]) -> Iterator[PositionColumns]:
    for name, seen in columns.items():
        if seen.mostly("geometry"):
            yield PositionColumns({name: "location"}, True, bool(seen.first("geometry", "projected")), rank=1)
        elif seen.mostly("pair") and (seen.mostly("precise") or _POSITIONAL.search("".join(headings.words(name)))):
            yield from _pairs(name, seen)


def _pairs(name: str, seen: ColumnTraits) -> Iterator[PositionColumns]:
    heading = "".join(headings.words(name))
    possible: dict[str, Axis] = {NORTH_FIRST: "latitude", EAST_FIRST: "longitude"}
    orders = [order for order, axis in possible.items() if seen.always(axis, among="pair")]
    for order, pattern in ((NORTH_FIRST, "lat.*l(on|ng)"), (EAST_FIRST, "l(on|ng).*lat")):
        if order in orders and re.search(pattern, heading):
            orders = [order]
    is_certain = len(orders) == 1 and bool(_POSITIONAL.search(heading))
    for order in orders:
        yield PositionColumns({name: order}, is_certain, bool(seen.first("pair", "projected")), rank=4)


def _in_two_columns(columns: Mapping[str, ColumnTraits], *, has_crs: bool) -> Iterator[PositionColumns]:
    """Yield the positions in two columns whose headings differ only in the word for their axis."""
    groups: dict[tuple[tuple[str, ...], bool], dict[Axis, str]] = {}
    called_x = set[str]()
    for name, seen in columns.items():
        spelled = _GEOJSON_AXIS.sub(lambda found: "lat" if found[1] == "1" else "lon", " ".join(headings.words(name)))
        words = [part for word in spelled.split() for part in _GLUED.split(word) if part]
        found = sorted((word for word in words if word in _AXES), key=lambda word: not _AXES[word][1])
        if found and seen.mostly("coordinate"):
            axis, is_clear = _AXES[found[0]]
            called_x |= {name} if found == ["x"] else set()
            rest = tuple(word for word in words if word not in found)
            groups.setdefault((rest, is_clear or any(map(_GEOGRAPHIC.fullmatch, rest))), {}).setdefault(axis, name)
    for (rest, is_clear), group in groups.items():
        if len(group) < 2:
            continue
        east, north = group["longitude"], group["latitude"]
        is_projected = columns[east].mostly("projected") or columns[north].mostly("projected")
        if not (is_clear or is_projected or columns[north].first("fraction")):
            continue
        is_xy = not is_clear and east in called_x
        rank = 0 if north.lower() in flat.LATITUDES else 3 if rest else 2
        yield PositionColumns({east: "longitude", north: "latitude"}, is_clear or has_crs, is_projected, rank, is_xy)
        if not (is_clear or is_projected) and columns[east].always("latitude", among="coordinate"):
            yield PositionColumns({east: "latitude", north: "longitude"}, False, False, rank)


def _unused(candidate: PositionColumns, options: ImportOptions, has_system: bool, *, has_other: bool) -> Hint:
    columns = " and ".join(repr(shorten(name)) for name in candidate.columns)
    outcome = "The location comes from other columns" if has_other else "The entities get no location"
    message = f"{outcome}, though {columns} may be a position."
    if candidate.is_projected and not has_system:  # The system may decide the order, so no retry settles it here.
        return Hint("unused_position", f"{message} The values are not degrees, so add crs, as EPSG:25832.")
    chosen = compact({**options.columns, **candidate.columns})
    return Hint("unused_position", f"{message} To read {candidate}, give columns={chosen}")
