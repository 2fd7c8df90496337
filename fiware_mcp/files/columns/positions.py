"""Finding the columns that hold a position. One is used only if the file shows which coordinate is which."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from fiware_mcp.files import flat
from fiware_mcp.files.columns import names
from fiware_mcp.files.columns.survey import Survey
from fiware_mcp.files.columns.targets import EAST_FIRST, NORTH_FIRST
from fiware_mcp.files.columns.traits import Seen
from fiware_mcp.files.literals.coordinates import Axis
from fiware_mcp.files.options import Options
from fiware_mcp.results import Hint, invalid, shorten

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
_GLUED = re.compile(r"([ck]oord\w*|wgs|utm)")
_POSITIONAL = re.compile(
    r"geo|[ck]oord|posi[tczç]|locat|locali|ubica|standort|gps|point|punt|lat.*l(on|ng)|l(on|ng).*lat"
)
_POSITION_FIELDS = {"location", NORTH_FIRST, EAST_FIRST, *flat.LATITUDES, *flat.LONGITUDES}
_MOST_HINTS = 4


@dataclass(frozen=True)
class Candidate:
    """The `columns` that would use a position. Of those that are certain, the lowest `rank` is taken."""

    columns: dict[str, str]
    is_certain: bool
    is_projected: bool
    rank: int

    def __str__(self) -> str:
        return " and ".join(f"{shorten(name)!r} as {field}" for name, field in self.columns.items())


def find(survey: Survey, options: Options, *, projected: bool) -> tuple[dict[str, str], list[Hint]]:
    """The entries of `columns` that the caller need not give, and hints on positions that stay unused.

    `projected` says whether the coordinate system is known to be one of metres or feet.
    """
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
    if not chosen and (usual := names.coordinates(free)):
        chosen = dict(zip(usual, ("longitude", "latitude"), strict=True))
    unused = [each for each in candidates if each.columns.keys().isdisjoint(chosen)]
    if chosen and survey.is_verbatim:
        unused = []
    hints = [_unused(each, options, has_other=bool(chosen)) for each in unused[: 1 if chosen else _MOST_HINTS]]
    # The usual names stay as they are, because the objects of a JSON file may each use another of them.
    renamed = {name: field for name, field in chosen.items() if name.lower() not in _POSITION_FIELDS}
    return renamed | (_kept_apart(fields, list(chosen)) if renamed else {}), hints


def _is_position(field: str) -> bool:
    return field.partition("(")[0].replace(" ", "").lower() in _POSITION_FIELDS


def _kept_apart(fields: Mapping[str, str], chosen: list[str]) -> dict[str, str]:
    """A latitude and a longitude that are not the chosen position become ordinary attributes."""
    is_whole = len(chosen) > 1 or fields[chosen[0]].lower() not in flat.LATITUDES | flat.LONGITUDES
    usual = [name for name in fields if fields[name].lower() in flat.LATITUDES | flat.LONGITUDES and name not in chosen]
    return {name: f"{fields[name]}.value" for name in usual if is_whole}


def _location_column(name: str, seen: Seen, options: Options) -> dict[str, str]:
    if seen.mostly("pair"):
        orders = list(_pairs(name, seen))
        if len(orders) == 1:
            return orders[0].columns
        message = f"The column {name!r} has pairs of coordinates in an unknown order. Give the order in columns."
        raise invalid(message, *(_unused(each, options, has_other=False) for each in orders))
    if not (seen.first("geometry") or seen.first("structure")) and (example := seen.first()):
        raise invalid(
            f"NGSI-LD keeps the name location for a geometry, and the column {name!r} has "
            f"{shorten(repr(example.value))}. Rename it with columns.",
            options.rename_hint("This keeps it as an ordinary attribute.", {name: "place"}),
        )
    return {}


def _in_one_column(columns: Mapping[str, Seen]) -> Iterator[Candidate]:
    for name, seen in columns.items():
        if seen.mostly("geometry"):
            yield Candidate({name: "location"}, True, bool(seen.first("geometry", "projected")), rank=1)
        elif seen.mostly("pair") and (seen.mostly("precise") or _POSITIONAL.search("".join(names.words(name)))):
            yield from _pairs(name, seen)


def _pairs(name: str, seen: Seen) -> Iterator[Candidate]:
    heading = "".join(names.words(name))
    possible: dict[str, Axis] = {NORTH_FIRST: "latitude", EAST_FIRST: "longitude"}
    orders = [order for order, axis in possible.items() if seen.always(axis, among="pair")]
    for order, pattern in ((NORTH_FIRST, "lat.*l(on|ng)"), (EAST_FIRST, "l(on|ng).*lat")):
        if order in orders and re.search(pattern, heading):
            orders = [order]
    is_certain = len(orders) == 1 and bool(_POSITIONAL.search(heading))
    for order in orders:
        yield Candidate({name: order}, is_certain, bool(seen.first("pair", "projected")), rank=4)


def _in_two_columns(columns: Mapping[str, Seen], *, has_crs: bool) -> Iterator[Candidate]:
    """Two headings belong together if they differ only in the word for their axis."""
    groups: dict[tuple[tuple[str, ...], bool], dict[Axis, str]] = {}
    for name, seen in columns.items():
        words = [part for word in names.words(name) for part in _GLUED.split(word) if part]
        found = sorted((word for word in words if word in _AXES), key=lambda word: not _AXES[word][1])
        if found and seen.mostly("coordinate"):
            axis, is_clear = _AXES[found[0]]
            rest = tuple(word for word in words if word not in found)
            groups.setdefault((rest, is_clear or any(map(_GEOGRAPHIC.fullmatch, rest))), {}).setdefault(axis, name)
    for (rest, is_clear), group in groups.items():
        if len(group) < 2:
            continue
        east, north = group["longitude"], group["latitude"]
        is_projected = columns[east].mostly("projected") or columns[north].mostly("projected")
        if not (is_clear or is_projected or columns[north].first("fraction")):
            continue
        rank = 0 if north.lower() in flat.LATITUDES else 3 if rest else 2
        yield Candidate({east: "longitude", north: "latitude"}, is_clear or has_crs, is_projected, rank)
        if not (is_clear or is_projected) and columns[east].always("latitude", among="coordinate"):
            yield Candidate({east: "latitude", north: "longitude"}, False, False, rank)


def _unused(candidate: Candidate, options: Options, *, has_other: bool) -> Hint:
    columns = " and ".join(repr(shorten(name)) for name in candidate.columns)
    outcome = "The location comes from other columns" if has_other else "The entities get no location"
    needs = (
        " The values are not degrees, so add crs, as EPSG:25832." if candidate.is_projected and not options.crs else ""
    )
    message = f"{outcome}, though {columns} may be a position. The retry reads {candidate}.{needs}"
    return Hint("unused_position", message, options.renaming(candidate.columns))
