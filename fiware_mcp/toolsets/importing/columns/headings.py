"""What the names of a file's columns, or of its objects' members, stand for."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, count

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.ngsi.validate import check_attribute_name
from fiware_mcp.results import Failure, invalid, shorten
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.workdir import flat

# The names under which a feature's own id and geometry stand among its properties.
FEATURE_ID, GEOMETRY = "(id)", "(geometry)"
# The field of a reading's time.
TIME = "observedAt"

_KNOWN = {name.lower(): name for name in (*ENTITY_MEMBERS, "location")}
_KNOWN |= {"@id": "id", "@type": "type", FEATURE_ID: "id", GEOMETRY: "location"}
_REPEATED = re.compile(r"\A([^:]*\S)#\d+\Z")
_KEY_WORDS = {"id", "key", "code", "codigo", "codice", "no", "nr", "number", "numero", "nummer", "ref", "identifiant"}
_KEY_WORDS |= {"objectid", "fid", "gid", "uid", "uuid", "globalid", "identifier", "kennung", "stationcode"}
_CODE_WORDS = re.compile(r"zip|post|phone|\b(plz|cp|cap|tel|cod|insee)\b")
_ZONE = re.compile(r"(?<![a-z])(?:UTC|GMT)(?: ?([+-]) ?(0?\d|1[0-4])(?::?([0-5]\d))?)?(?![a-z\d]| ?[+/-] ?\w)", re.I)
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\d_]+")


def same_name(one: str, other: str) -> bool:
    """Return whether two names are equal, apart from letter case and surrounding spaces."""
    return one.strip().casefold() == other.strip().casefold()


def choose(wanted: str, known: Sequence[str], noun: str) -> str:
    """Return the known name that equals `wanted`, if need be in another letter case, or raise a failure listing all."""
    if found := [name for name in known if name == wanted] or [name for name in known if same_name(name, wanted)]:
        return found[0]
    raise invalid(f"No {noun} is called {shorten(wanted)!r}. The file has: {listing(known)}.")


def listing(names: Iterable[str]) -> str:
    """Return names for a message: each once, joined by commas, and cut to 600 characters."""
    return shorten(", ".join(dict.fromkeys(names)), 600)


def words(name: str) -> list[str]:
    """Return the words of a heading, in lower case and without accents."""
    plain = "".join(char for char in unicodedata.normalize("NFKD", name) if not unicodedata.combining(char))
    return [word.lower() for word in _WORD.findall(plain.replace("ł", "l").replace("ß", "ss"))]


def is_named_like_key(name: str) -> bool:
    """Return whether a heading has a word that suggests an identifier, such as id, code or ref."""
    return not _KEY_WORDS.isdisjoint(words(name))


def is_code(name: str) -> bool:
    """Return whether a heading suggests that its digits are a label, such as a postcode, and no amount or day."""
    return is_named_like_key(name) or bool(_CODE_WORDS.search(" ".join(words(name))))


def field_of(name: str, options: ImportOptions) -> str:
    """Return what a column is read as, in the notation of `targets.py`, or "" if it is dropped."""
    if options.id_column and same_name(name, options.id_column):
        return "id"
    if options.time_column and same_name(name, options.time_column):
        return TIME
    name = options.columns[name] if name in options.columns else _REPEATED.sub(r"\1", name)
    return _KNOWN.get(name.lower(), name)


def zone_name(name: str, options: ImportOptions) -> str | None:
    """Return the time zone of a column: the caller's, or else the one in a heading such as `Time, GMT-07:00`."""
    if options.timezone or not (found := _ZONE.search(name)):
        return options.timezone
    return f"{found[1]}{found[2]:0>2}:{found[3] or '00'}" if found[1] else "UTC"


def joined_columns(key: str | None) -> list[str]:
    """Return the columns that a key such as `Date+Time` joins, or none if it has no plus sign."""
    return [part.strip() for part in key.split("+")] if key and "+" in key else []


def is_key(name: str, options: ImportOptions) -> bool:
    """Return whether a column is the id column or the named time column, or a part of either."""
    joined = (*joined_columns(options.id_column), *joined_columns(options.time_column))
    field = field_of(name, options)
    return field == "id" or bool(options.time_column and field == TIME) or any(same_name(name, part) for part in joined)


def by_axis(fields: Collection[str]) -> tuple[list[str], list[str]]:
    """Return the fields that are named as a longitude, and those that are named as a latitude."""
    east, north = ([name for name in fields if name.lower() in each] for each in (flat.LONGITUDES, flat.LATITUDES))
    return east, north


def coordinate_fields(fields: Collection[str]) -> tuple[str, str] | None:
    """Return the longitude and the latitude field, or None if either is absent. More than one pair is refused."""
    east, north = by_axis(fields)
    if east and north and len(east + north) > 2:
        raise invalid(f"Which of {', '.join(east + north)} give the location? Rename the others with columns.")
    return (east[0], north[0]) if east and north else None


def is_legal(field: str) -> bool:
    """Return whether a field names a legal attribute, or a member of the entity such as `id`."""
    try:
        check_attribute_name(flat.split(field)[0], field)
    except Failure:
        return field in ENTITY_MEMBERS
    return True


def legal_name(name: str, taken: Collection[str] = ()) -> str:
    """Return a name in camel case that an attribute can have, numbered if it is `taken` already."""
    found = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).replace("%", " percent "))
    joined = "".join(word[0].upper() + word[1:] for word in found)
    first = found[0] if found else ""
    camel = (first.lower() if first.isupper() else first[:1].lower() + first[1:]) + joined[len(first) :]
    stem = camel if is_legal(camel) and camel.lower() not in _KNOWN else f"column{joined}"
    numbered = chain([stem], (f"{stem}{number}" for number in count(2)))
    return next(each for each in numbered if each not in taken)
