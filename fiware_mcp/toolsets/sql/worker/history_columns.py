"""The typed columns of a type's readings, summaries and findings."""

from dataclasses import replace
from functools import partial

from duckdb import DuckDBPyConnection

from fiware_mcp.broker.history.quantities import Moves, is_metered
from fiware_mcp.broker.history.wording import a_few
from fiware_mcp.ngsi.conversion import commonest
from fiware_mcp.ngsi.wording import counted, listed, quoted
from fiware_mcp.toolsets.sql.messages import FIGURE_COLUMNS, HISTORY, BoundTable, identifier
from fiware_mcp.toolsets.sql.worker.columns import Caveat, Field, turn_of
from fiware_mcp.toolsets.sql.worker.mixed_units import Spelling, left_out, literal
from fiware_mcp.toolsets.sql.worker.staging import StagingTable

_TIME = "timezone('UTC', make_timestamp({}))"
_NO_PERIOD = (
    "Without period, a _summary row is of the whole range, so its time cannot filter or group readings. "
    "Set period, such as 1d or P1M, or choose the range with start and end."
)


def history_fields(database: DuckDBPyConnection, staged: StagingTable, bound: BoundTable) -> list[Field]:
    """Return the columns of readings or of summaries. Each column of numbers has the caveats of its readings."""
    is_raw = staged.suffix == HISTORY
    readings, numeric = ("1", "(value IS NOT NULL)::INT") if is_raw else ("count", "numbers")
    series = database.execute(
        f"SELECT attribute, count(*), count(*) FILTER ({numeric} > 0), count(unit), count(datasetId), sum({readings}), "
        f"sum({numeric}), list(DISTINCT unit ORDER BY unit) FILTER ({numeric} > 0) FROM {staged.name} "
        "GROUP BY 1 ORDER BY 1"
    ).fetchall()
    rows, numbers, with_unit, with_dataset = (sum(each[index] for each in series) for index in range(1, 5))
    units = {attribute: found for attribute, *_, found in series if found}
    value, subject = Field("value", "DOUBLE", "value", numbers), "value" if is_raw else "Each figure"
    value.turns = {attribute: turn_of(attribute, found, bound) for attribute, found in units.items()}
    if len(every := {unit for found in units.values() for unit in found}) == 1:
        (value.unit,) = every
    if len(units) == 1:
        (value.attribute,) = units
    elif units:
        held = "holds the readings" if is_raw else "has rows"
        message = f"{subject} {held} of {listed(units)} together. Filter or group by attribute, or set attrs."
        value.caveats.append(Caveat("mixed_attributes", message, ("attribute",)))
    for attribute, *_, count, of_numbers, _ in series:
        if 0 < of_numbers < count:
            others = f"{counted(count - of_numbers, 'reading', 'readings')} of {quoted(attribute)} that hold no number"
            message = (
                f"value is NULL for {others}. The column text has them." if is_raw else f"Only count includes {others}."
            )
            value.caveats.append(Caveat("mixed_types", message, ("text",)))
    if with_dataset:
        message = "Some readings belong to an instance with a datasetId. Group or filter by it to keep them apart."
        value.caveats.append(Caveat("several_instances", message, ("datasetId",)))
    if is_raw and (metered := list(filter(is_metered, every))):
        value.caveats += _reset_caveats(database, staged, metered)
    names = [
        Field("id", "VARCHAR", "entity", rows),
        Field("attribute", "VARCHAR", "attribute", rows),
        Field(
            "time",
            "TIMESTAMPTZ",
            _TIME.format("micros"),
            rows,
            only_shown=None if is_raw or bound.has_period else _NO_PERIOD,
        ),
    ]
    kept_apart = [Field("unit", "VARCHAR", "unit", with_unit), Field("datasetId", "VARCHAR", "datasetId", with_dataset)]
    if is_raw:
        place = "CASE WHEN text LIKE '{%coordinates%' THEN try(st_geomfromgeojson(text)) END"
        [(places,)] = database.execute(f"SELECT count({place}) FROM {staged.name}").fetchall()
        # These are hidden so that, in a join with the type's own table, `location` alone is the entity's.
        location = Field("location", "GEOMETRY", place, places, hidden=True)
        until = Field("until", "TIMESTAMPTZ", _TIME.format("until"), rows, hidden=True)
        figures = [value, previous := replace(value, name="previous", expression="previous", hidden=True)]
        text = Field("text", "VARCHAR", "text", rows - numbers)
        fields = [*names, value, text, *kept_apart, location, until, previous]
    else:
        figures = [replace(value, name=name, expression=identifier(name)) for name in FIGURE_COLUMNS]
        for each in figures:
            if each.name.startswith("hours"):
                each.hidden, each.unit, each.attribute = True, "HUR", None
            if each.name.startswith(("hours", "sum", "increase")):
                each.turns = {}
        fields = [*names, *kept_apart, Field("count", "BIGINT", "count", rows), *figures]
    if mixed := [attribute for attribute, found in units.items() if len(found) > 1]:
        counts = database.execute(
            f"SELECT attribute, unit, sum({numeric}) FROM {staged.name} WHERE list_contains(?, attribute) GROUP BY ALL",
            [mixed],
        ).fetchall()
        fields[0].in_one_unit = partial(_of_one_unit, figures, counts)
    return fields


def _reset_caveats(database: DuckDBPyConnection, staged: StagingTable, metered: list[str]) -> list[Caveat]:
    """Return a caveat if a meter's readings fall, since their lowest and highest then say nothing of its use."""
    keys = "entity, attribute, datasetId, unit"
    series = database.execute(
        "SELECT entity, unit, countif(value > prior), countif(value < prior) AS falls, "
        "countif(value < prior AND value > prior / 2) "
        f"FROM (SELECT *, lag(value) OVER (PARTITION BY {keys} ORDER BY micros) AS prior FROM {staged.name} "
        f"WHERE value IS NOT NULL AND list_contains(?, unit)) GROUP BY {keys} HAVING falls > 0",
        [metered],
    )
    fallen = {each for each, unit, *moves in series.fetchall() if Moves(*moves).are_a_counters(unit)}
    message = f"A counter fell in {a_few(fallen)}, so max - min is not its use. A _summary has that in increase."
    return [Caveat("counter_reset", message, ("previous",))] if fallen else []


def _of_one_unit(figures: list[Field], counts: list[tuple[str, str | None, int]], spelling: Spelling) -> list[Field]:
    """Return a history's columns of numbers without those in a unit that could not be converted to the commonest."""
    if spelling.shows_all or "unit" in spelling.columns:
        return []
    apart, caveats = [], []
    for attribute in sorted({each[0] for each in counts}):
        units = {unit: count for name, unit, count in counts if name == attribute and unit and count}
        target = commonest(units)
        if others := sorted(units.keys() - {target}):
            apart.append(f"(attribute = {literal(attribute)} AND unit <> {literal(target)})")
            left = sum(units[each] for each in others)
            caveats.append(Caveat("unconverted_units", left_out(quoted(attribute), "unit", left, others, target)))
        if any(name == attribute and not unit and count for name, unit, count in counts):
            message = f"Some readings of {quoted(attribute)} have no unit, and were taken as they are."
            caveats.append(Caveat("mixed_units", f"{message} Group or filter by unit."))
    kept = f"CASE WHEN {' OR '.join(apart) or 'false'} THEN NULL ELSE"
    return [replace(one, expression=f"{kept} {one.expression} END", caveats=one.caveats + caveats) for one in figures]


def findings_fields(database: DuckDBPyConnection, staged: StagingTable) -> list[Field]:
    """Return the columns of the faults of a type's sensors."""
    [(rows,)] = database.execute(f"SELECT count(*) FROM {staged.name}").fetchall()
    texts = {"id": "entity", "attribute": "attribute", "kind": "fault"}
    return [
        *(Field(name, "VARCHAR", stored, rows) for name, stored in texts.items()),
        Field("since", "TIMESTAMPTZ", _TIME.format("micros"), rows),
        Field("until", "TIMESTAMPTZ", _TIME.format("until"), rows),
        *(Field(name, "VARCHAR", name, rows) for name in ("detail", "datasetId")),
    ]
