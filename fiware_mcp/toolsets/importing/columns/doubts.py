"""Hints on columns that are read as they stand, and may have been meant otherwise."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from fiware_mcp.results import Hint, shorten
from fiware_mcp.toolsets.importing.columns import headings, targets
from fiware_mcp.toolsets.importing.columns.survey import Survey
from fiware_mcp.toolsets.importing.columns.targets import ColumnTarget
from fiware_mcp.toolsets.importing.columns.traits import Trait
from fiware_mcp.toolsets.importing.literals import dates, numbers
from fiware_mcp.toolsets.importing.options import ImportOptions, retry

_MOST_OF_A_KIND = 5


def column_hints(survey: Survey, options: ImportOptions, columns: Mapping[str, ColumnTarget]) -> list[Hint]:
    """Return hints on the columns that may have been misread, at most five of each kind."""
    by_kind: dict[str, list[Hint]] = {}
    for name, target in columns.items():
        is_dated = survey.has_dates(name, options)
        for hint in _of_dates(survey, options, name) if is_dated else _of_others(survey, options, name, target):
            by_kind.setdefault(hint.kind, []).append(hint)
    found = [hint for hints in by_kind.values() for hint in hints[:_MOST_OF_A_KIND]]
    return found if survey.is_verbatim else [*found, *_of_file(survey, options, columns)]


def _mixed(
    survey: Survey, options: ImportOptions, name: str, kind: str, *having: Trait, without: Trait | None
) -> Iterator[Hint]:
    """Yield a hint if a column has values that are not of its `kind`, which `having` and `without` describe."""
    seen = survey.columns[name]
    if odd := seen.first(*having, without=without):
        count = seen.count(*having, without=without)
        message = (
            f"The column {shorten(name)!r} has {kind}, and something else in {count:,} of its cells, "
            f"such as {survey.example(odd)}. Each is read as it stands; text_columns makes all text."
        )
        yield Hint("mixed_column", message, options.as_text(name))


def _of_dates(survey: Survey, options: ImportOptions, name: str) -> Iterator[Hint]:
    yield from _mixed(survey, options, name, "dates", without="date")
    if not headings.zone_name(name, options) and (local := survey.columns[name].first("local", "timed")):
        message = f"{survey.at(name, local)} has no zone. It gets none, and compares as UTC. timezone converts it."
        yield Hint("local_times", message)


def _of_others(survey: Survey, options: ImportOptions, name: str, target: ColumnTarget) -> Iterator[Hint]:
    seen = survey.columns[name]
    if survey.is_table and seen.first("number"):
        yield from _mixed(survey, options, name, "numbers", "text", without="quantity" if target.unit else None)
    if seen.mostly("date") and (spelled := seen.first("not iso")):
        message = f"{survey.at(name, spelled)} stays text, since the file is NGSI-LD, and may compare wrongly."
        yield Hint("dates_as_text", f"{message} date_format or timezone makes ISO dates.")
    if survey.is_verbatim or target.unit:
        return
    if seen.mostly("quantity") and (example := seen.first("quantity")):
        unit = targets.symbol_code(numbers.split_quantity(example.value.strip())[1])
        message = f"{survey.at(name, example)} stays text, because of its unit. The retry makes it a number in {unit}."
        yield Hint("unit_in_cells", message, options.renaming({name: str(replace(target, unit=unit))}))
    are_days = survey.is_table and not headings.is_code(name) and not seen.first(without="serial")
    if are_days and (example := seen.first()):
        message = f"{survey.at(name, example)} stays a number. If it is a date that lost its format, use the retry."
        yield Hint("serial_dates", message, options.renaming({name: str(replace(target, treatment=dates.SERIAL))}))


def _of_file(survey: Survey, options: ImportOptions, columns: Mapping[str, ColumnTarget]) -> Iterator[Hint]:
    typed = [seen for name in columns if (seen := survey.columns[name]).first("number") or seen.mostly("date")]
    if markers := sorted({marker for seen in typed for marker in seen.markers}):
        shown = ", ".join(map(repr, markers))
        message = f"Among numbers or dates, {shown} stays text. If it means that there is no value, list it in absent."
        yield Hint("absent_markers", message, retry(absent=[*options.absent, *markers]))
    if not options.decimal and (quoted := [name for name in columns if survey.has_quoted_numbers(name)]):
        message = f"The numbers in {headings.listing(quoted)} are in quotes, and stay text. decimal reads them."
        marks = {mark for name in quoted for mark in ("point", "comma") if survey.columns[name].first(mark)}
        is_unclear = len(marks) > 1 or (not marks and any(survey.columns[name].first("has comma") for name in quoted))
        yield Hint("quoted_numbers", message, None if is_unclear else retry(decimal=min(marks, default="point")))
