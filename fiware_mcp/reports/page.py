"""A report as one HTML page, which has no script and loads nothing. The template escapes every value."""

import re
from base64 import b64encode
from dataclasses import dataclass
from datetime import datetime
from importlib.resources import files
from typing import Any, BinaryIO

from jinja2 import Environment, StrictUndefined

from fiware_mcp import __version__
from fiware_mcp.reports.columns import Digits, clock_precision, headings, is_key_figures
from fiware_mcp.reports.contents import Report
from fiware_mcp.results import Json
from fiware_mcp.sql.table import Column, Table

# A drawing of many thousands of marks is smaller, and prints faster, as pixels.
_MAX_SVG_BYTES = 1_000_000
# The most columns that fit across a page.
_STRIP = 11
_NO_VALUE = "–"


@dataclass(frozen=True)
class Listing:
    """A table as text."""

    headings: list[str]
    kinds: list[str]
    rows: list[tuple[str, ...]]

    def strips(self) -> list["Listing"]:
        """Paper cannot scroll, so many columns become several tables, which all begin with the first column."""
        count = len(self.kinds)
        groups = [[0, *range(at, min(at + _STRIP - 1, count))] for at in range(1, max(count, 2), _STRIP - 1)]
        return [
            Listing(
                [self.headings[at] for at in group],
                [self.kinds[at] for at in group],
                [tuple(row[at] for at in group) for row in self.rows],
            )
            for group in groups
        ]


def write_page(file: BinaryIO, report: Report) -> None:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters.update(listing=_listing, picture=_picture, paragraphs=_paragraphs)
    environment.tests.update(key_figures=is_key_figures)
    template = environment.from_string(files(__package__).joinpath("page.html").read_text("utf-8"))
    file.write(template.render(report=report, version=__version__).encode())


def _paragraphs(text: str | None) -> list[str]:
    return re.split(r"\n\s*\n", text.strip()) if text else []


def _picture(view: Json) -> str:
    """An address that holds the picture. Its title and notes are left to the page."""
    from fiware_mcp.views import render

    content, kind = render.svg(view).encode(), "svg+xml"
    if len(content) > _MAX_SVG_BYTES:
        untitled = {name: member for name, member in view["spec"].items() if name != "title"}
        content, kind = render.png({"spec": untitled}), "png"
    return f"data:image/{kind};base64,{b64encode(content).decode()}"


def _listing(table: Table) -> Listing:
    texts = [_texts(column, [row[at] for row in table.rows]) for at, column in enumerate(table.columns)]
    return Listing(headings(table), [column.kind for column in table.columns], list(zip(*texts, strict=True)))


def _texts(column: Column, values: list[Any]) -> list[str]:
    digits = Digits.of(column.name, values if column.kind == "number" else ())
    precision = clock_precision(values if column.kind == "time" else ())

    def text(value: Any) -> str:
        if column.kind == "number":
            return digits.text(value)
        if column.kind == "geometry":
            return str(value["type"])
        if isinstance(value, datetime):
            return value.replace(tzinfo=None).isoformat(" ", precision)
        return _words(value)

    return [_NO_VALUE if value is None else text(value) for value in values]


def _words(value: Any) -> str:
    """An id loses its prefix, as in a picture, and JSON its punctuation."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{name}: {_nested(member)}" for name, member in value.items())
    if isinstance(value, list):
        return ", ".join(map(_nested, value))
    return _NO_VALUE if value is None else str(value).removeprefix("urn:ngsi-ld:")


def _nested(value: Any) -> str:
    return f"({_words(value)})" if isinstance(value, dict | list) else _words(value)
