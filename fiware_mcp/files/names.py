"""What the names of a file's columns, or of its objects' members, stand for."""

import re
from collections.abc import Sequence

from fiware_mcp.files import flat
from fiware_mcp.files.source import Options
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.ngsi.validate import check_attribute_name
from fiware_mcp.results import Failure, Hint, Retry, invalid, shorten

_KNOWN = {name.lower(): name for name in (*ENTITY_MEMBERS, "location")} | {"@id": "id", "@type": "type"}


def same(one: str, other: str) -> bool:
    return one.strip().casefold() == other.strip().casefold()


def field_of(name: str, options: Options) -> str:
    """The field that a column is read as; empty if it is dropped."""
    if options.id_column and same(name, options.id_column):
        return "id"
    name = options.columns.get(name, name)
    return _KNOWN.get(name.lower(), name)


def coordinates(fields: Sequence[str]) -> tuple[str, str] | None:
    """The longitude and latitude fields, if there is one of each."""
    east = [name for name in fields if name.lower() in flat.LONGITUDES]
    north = [name for name in fields if name.lower() in flat.LATITUDES]
    if east and north and len(east + north) > 2:
        raise invalid(f"Which of {', '.join(east + north)} give the location? Rename the others with columns.")
    return (east[0], north[0]) if east and north else None


def check_header(header: Sequence[str], options: Options, line: int) -> list[str]:
    """The field of each column. Raises a failure whose retry renames the columns that cannot be attributes."""
    for name in (*options.columns, *options.text_columns):
        if name not in header:
            raise invalid(f"No column is called {shorten(name)!r}. Line {line} has: {shorten(', '.join(header), 600)}.")
    fields = [field_of(name, options) for name in header]
    seen: dict[str, str] = {}
    for name, field in zip(header, fields, strict=True):
        if field and field in seen:
            raise invalid(
                f"Line {line}: the columns {shorten(seen[field])!r} and {shorten(name)!r} are both read as "
                f"{shorten(field)}. Rename one in the file, or with columns."
            )
        seen[field] = name
    if illegal := [name for field, name in seen.items() if field and not _is_legal(field)]:
        renamed = {name: _legal_name(name) for name in illegal}
        hint = Hint("rename_columns", "These names are legal.", Retry({"columns": {**options.columns, **renamed}}))
        raise invalid(
            f"Line {line}: no attribute can be called {shorten(', '.join(map(repr, illegal)), 400)}. A name starts "
            'with a letter, has only letters, digits, _ and -, and is not reserved. columns renames; "" drops.',
            hint,
        )
    return fields


def _is_legal(field: str) -> bool:
    try:
        check_attribute_name(flat.split(field)[0], field)
    except Failure:
        return field in ENTITY_MEMBERS
    return True


def _legal_name(name: str) -> str:
    words = "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", name))
    return camel if _is_legal(camel := words[:1].lower() + words[1:]) else f"column{words}"
