"""What a report is asked to hold. The server imports this when it starts, so it stays light."""

from dataclasses import dataclass, fields
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from fiware_mcp.results import Json, invalid, shorten

Show = Literal["table", "bar", "line", "scatter", "map"]
MAX_SECTIONS = 30
_MAX_TEXT = 10_000


@dataclass(frozen=True)
class Section:
    """One section of a report, as the caller asked for it."""

    heading: str | None = None
    text: str | None = None
    sql: str | None = None
    show: Show = "table"
    color_by: str | None = None
    label_by: str | None = None
    start: str | None = None
    end: str | None = None
    attrs: list[str] | None = None
    period: str | None = None


_MEMBERS: Json = {field.name: {"type": "string"} for field in fields(Section)} | {
    "text": {"type": "string", "description": "Plain paragraphs"},
    "show": {"type": "string", "enum": list(get_args(Show))},
    "attrs": {"type": "array", "items": {"type": "string"}},
}
# The schema is written out, because that of a nested class would not be flat.
Sections = Annotated[
    list[Json],
    Field(
        description="Each has heading, text, sql or several. start, end, attrs and period are as in query_sql",
        json_schema_extra={"items": {"type": "object", "properties": _MEMBERS}},
    ),
]


def read_sections(given: list[Json]) -> list[Section]:
    """Check the caller's sections and return them parsed, or raise a `validation` failure that names the mistake."""
    if not 1 <= len(given) <= MAX_SECTIONS:
        raise invalid(f"A report has 1 to {MAX_SECTIONS} sections, and this one has {len(given):,}.")
    sections = []
    for number, members in enumerate(given, 1):
        stated = {name: value for name, value in members.items() if not _is_blank(value)}
        if mistake := _mistake(stated):
            raise invalid(f"{section_name(number, stated.get('heading'))}: {mistake}")
        sections.append(Section(**stated))
    return sections


def section_name(number: int, heading: Any) -> str:
    """Return how a message names a section, such as "Section 2 (Faults)"."""
    return f"Section {number}" + (f" ({shorten(heading, 60)})" if isinstance(heading, str) else "")


def _is_blank(value: Any) -> bool:
    return value in (None, []) or (isinstance(value, str) and not value.strip())


def _mistake(members: Json) -> str | None:
    for name, value in members.items():
        if name not in _MEMBERS:
            return f"{shorten(name)!r} is not known. A section has: {', '.join(_MEMBERS)}."
        if name == "attrs":
            if not isinstance(value, list) or not all(isinstance(each, str) and each.strip() for each in value):
                return 'attrs has to be a list of names, such as ["speed"].'
        elif not isinstance(value, str):
            return f"{name} has to be text."
        elif len(value) > _MAX_TEXT:
            return f"{name} is longer than {_MAX_TEXT:,} characters."
    if not members:
        return "It is empty. Give it heading, text or sql."
    if members.get("show", "table") not in get_args(Show):
        return f"show has to be one of {', '.join(get_args(Show))}."
    if "sql" not in members and (idle := [name for name in members if name not in ("heading", "text")]):
        return f"{idle[0]} needs sql."
    if members.get("show") != "map" and (idle := [name for name in members if name in ("color_by", "label_by")]):
        return f'{idle[0]} needs show "map". A chart takes its series from the columns.'
    return None
