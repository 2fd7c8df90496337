"""A report as one HTML page, which loads nothing. The template escapes every value.

The page is whole without its one script, which only sorts tables. Its policy lets no other script run.
"""

import math
import re
from base64 import b64encode
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from hashlib import sha256
from importlib.resources import files
from typing import Any, BinaryIO

from jinja2 import Environment, StrictUndefined

from fiware_mcp import __version__
from fiware_mcp.results import Json
from fiware_mcp.toolsets import views
from fiware_mcp.toolsets.exporting.columns import NumberFormat, clock_precision, headings, is_key_figures
from fiware_mcp.toolsets.exporting.contents import Report
from fiware_mcp.toolsets.sql.table import Column, Table
from fiware_mcp.toolsets.views.frame import PAPER_WIDTH, PHONE_WIDTH
from fiware_mcp.toolsets.views.labels import ID_PREFIX

# Widths are in digits: what fits across paper, what a cell's padding takes, and the longest word that is never broken.
_PAPER, _PADDING, _WORD = 96, 2, 22
_UNBROKEN = ("number", "date", "time")
_NO_VALUE = "–"


@dataclass(frozen=True)
class TextTable:
    """A table as text."""

    headings: list[str]
    kinds: list[str]
    rows: list[tuple[str, ...]]

    @cached_property
    def widths(self) -> list[int]:
        """Return the width that each column needs, so that no number and no usual word is broken."""
        widths = []
        for at, (heading, kind) in enumerate(zip(self.headings, self.kinds, strict=True)):
            cells = {row[at] for row in self.rows}
            longest = max(map(len, cells), default=0)
            words = [word for text in (heading, *(() if kind in _UNBROKEN else cells)) for word in text.split()]
            # Letters are wider than digits, and long text needs room for a few words in a line.
            word = min(_WORD, math.ceil(1.15 * max(map(len, words), default=0)))
            widths.append(max(word, longest if kind in _UNBROKEN else min(longest // 3, _WORD)))
        return widths

    @property
    def width(self) -> int:
        """Return the width that the whole table needs."""
        return sum(self.widths) + _PADDING * len(self.widths)

    def strips(self) -> list["TextTable"]:
        """Split the table into tables that fit across paper, which all begin with the first column."""
        groups = [[0]]
        for at in range(1, len(self.kinds)):
            if groups[-1][1:] and sum(self.widths[each] + _PADDING for each in (*groups[-1], at)) > _PAPER:
                groups.append([0])
            groups[-1].append(at)
        return [
            TextTable(
                [self.headings[at] for at in group],
                [self.kinds[at] for at in group],
                [tuple(row[at] for at in group) for row in self.rows],
            )
            for group in groups
        ]


def write_page(file: BinaryIO, report: Report) -> None:
    """Write the report to the file as one self-contained HTML page."""
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters.update(listing=_listing, pictures=_pictures, paragraphs=_paragraphs)
    environment.tests.update(key_figures=is_key_figures)
    own = files(__package__)
    script = "".join(each.read_text("utf-8") for each in (files(views) / "page" / "sorting.js", own / "page.js"))
    digest = b64encode(sha256(script.encode()).digest()).decode()
    template = environment.from_string((own / "page.html").read_text("utf-8"))
    file.write(template.render(report=report, version=__version__, script=script, digest=digest).encode())


def _paragraphs(text: str | None) -> list[str]:
    return re.split(r"\n\s*\n", text.strip()) if text else []


def _pictures(view: Json) -> dict[str, list[str]]:
    """Return the addresses of a view's pictures for paper and for a phone, on which the wide ones cannot be read."""
    from fiware_mcp.toolsets.views import render

    return {"wide": render.data_urls(view, PAPER_WIDTH), "narrow": render.data_urls(view, PHONE_WIDTH)}


def _listing(table: Table) -> TextTable:
    texts = [_texts(column, [row[at] for row in table.rows]) for at, column in enumerate(table.columns)]
    return TextTable(headings(table), [column.kind for column in table.columns], list(zip(*texts, strict=True)))


def _texts(column: Column, values: list[Any]) -> list[str]:
    digits = NumberFormat.of(column, values if column.kind == "number" else ())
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
    """Return a value as words: an id loses its prefix, as in a picture, and JSON its punctuation."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{name}: {_nested(member)}" for name, member in value.items())
    if isinstance(value, list):
        return ", ".join(map(_nested, value))
    return _NO_VALUE if value is None else str(value).removeprefix(ID_PREFIX)


def _nested(value: Any) -> str:
    return f"({_words(value)})" if isinstance(value, dict | list) else _words(value)
