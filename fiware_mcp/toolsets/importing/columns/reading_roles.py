"""Which columns of a table of readings hold the times and the units, and which only counts the rows."""

from dataclasses import replace

from fiware_mcp.results import Hint, invalid, shorten
from fiware_mcp.toolsets.importing.columns import headings, targets
from fiware_mcp.toolsets.importing.columns.survey import Survey
from fiware_mcp.toolsets.importing.options import ImportOptions, retry
from fiware_mcp.toolsets.importing.sources import time_columns

# The fields of a table with a row for each reading, by the headings that they usually have.
LONG = {"attribute": "attribute", "parameter": "attribute", "variable": "attribute", "metric": "attribute"}
LONG |= {"value": "value", "text": "text", "unit": "unit", "unitcode": "unit", "datasetid": "datasetId"}
LONG |= dict.fromkeys(("units", "uom", "einheit", "unidad", "unité", "unità", "unidade", "eenheid"), "unit")
KEYS = ("id", "type", headings.TIME)


def with_roles(survey: Survey, options: ImportOptions) -> ImportOptions:
    """Return the options with the time column, a column of units and a row counter settled, or raise a failure."""
    _check_time_headings(survey, options)
    counters = {name: "" for name in survey.columns if name in ("#", "#1") and _counts_rows(survey, name)}
    options = replace(options, columns={**counters, **options.columns})
    return _with_unit_column(survey, replace(options, time_column=_time_column(survey, options)))


def _counts_rows(survey: Survey, name: str) -> bool:
    cells = (str(record.values.get(name)).strip() for record in survey.records if not record.problem)
    first = next(cells)
    return first in ("0", "1") and all(cell == str(number) for number, cell in enumerate(cells, int(first) + 1))


def _check_time_headings(survey: Survey, options: ImportOptions) -> None:
    """Refuse headings that are times, unless the caller has said what their cells are."""
    if timed := [name for name in survey.columns if time_columns.time_in(headings.field_of(name, options))]:
        raise invalid(
            f"The headings {shorten(', '.join(timed), 80)} are times, and name no attribute. Say what their cells are "
            'in the argument attribute, such as "energy (kWh)". A span of time is recorded at its start.'
        )


def _with_unit_column(survey: Survey, options: ImportOptions) -> ImportOptions:
    """Return options in which a column of units gives those of the table's one column of numbers.

    Several units may be several quantities, so the caller is asked.
    """
    fields = {name: field for name in survey.columns if (field := headings.field_of(name, options)) not in ("", *KEYS)}
    roles = {name: LONG.get(field.lower()) for name, field in fields.items()}
    units = [name for name in fields if roles[name] == "unit" and name not in options.columns]
    numbers = [name for name in fields if survey.columns[name].mostly("number")]
    if len(units) != 1 or len(numbers) != 1 or "attribute" in roles.values():
        return options
    (column,), (number,) = units, numbers
    found = {str(record.values.get(column, "")).strip() for record in survey.records if not record.problem} - {""}
    codes = {symbol: targets.unit_code(symbol) for symbol in sorted(found)}
    if not all(codes.values()) or not headings.is_legal(name := targets.parse(fields[number]).field):
        return options
    if len(set(codes.values())) == 1:
        return replace(options, columns={**options.columns, column: f"{name}.unitCode"})
    series = {symbol: f"{name}{code} ({code})" for symbol, code in codes.items()}
    raise invalid(
        f"The column {number!r} has the units {headings.listing(codes)}. Are those several quantities? Name each in "
        f'columns, as the retry does. For one quantity, give {{"{column}": "{name}.unitCode"}}.',
        options.rename_hint("This makes an attribute for each unit.", {number: "value", column: "attribute", **series}),
    )


def _time_column(survey: Survey, options: ImportOptions) -> str:
    wanted = options.time_column
    if wanted and options.attribute and time_columns.HEADING not in wanted:
        message = "The times of day are in the headings, so time_column has to end in +(heading)."
        raise invalid(message, Hint("time_column", "This adds them.", retry(time_column=f"{wanted}+(heading)")))
    if wanted and any(headings.same_name(name, wanted) for name in survey.columns):
        return wanted
    read = {name: seen for name, seen in survey.columns.items() if headings.field_of(name, options)}
    dated = [name for name, seen in read.items() if seen.mostly("date")]
    clocks = [name for name, seen in read.items() if seen.mostly("clock")]
    # A day without its time of day would put every reading at midnight.
    possible = [name for name in dated if not clocks or survey.columns[name].first("timed")]
    if not wanted and len(dated) == 1 and possible:
        return dated[0]
    possible += [f"{day}+{clock}" for day in dated if day not in possible for clock in clocks]
    problem = f"No column is called {shorten(wanted)!r}." if wanted else "Which column has the times of the readings?"
    raise invalid(
        f'{problem} Name it in time_column, or two as "Date+Time". The file has: {headings.listing(survey.columns)}.',
        *(Hint("time_column", f"This takes {name!r}.", retry(time_column=name)) for name in possible[:3]),
    )
