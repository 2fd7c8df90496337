"""What the imports of entities and of readings share: a row's id and type, and the report of bad rows."""

from dataclasses import dataclass, field
from typing import Any

from fiware_mcp.files.columns import names, targets
from fiware_mcp.files.columns.layout import listed
from fiware_mcp.files.columns.survey import Survey
from fiware_mcp.files.options import ROW_NUMBER, Options, retry
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.validate import check_types
from fiware_mcp.results import Failure, Hint, invalid, shorten

# The cause of a row's failure that another id column may mend. It does not leave the import.
BAD_ID = "bad_id"
_REPORTED = 20
_MOST_SKIPPED = 200


def check_key(survey: Survey, options: Options, *, unique: bool = True) -> None:
    """Refuse a file without an id column, with retries that name a likely one or number the rows."""
    if options.type is not None:
        check_types(options.type)
    if not survey.columns:
        return  # Every row has a problem of its own to report.
    known = [*(survey.source.header or ()), *survey.columns]
    wanted = options.id_column
    if any(names.same(name, wanted) if wanted else names.field_of(name, options) == "id" for name in known):
        return
    raise invalid(
        f"No column is called {shorten(wanted or 'id')!r}. Name the one that identifies each entity in id_column. "
        f"The file has: {listed(known)}.",
        *other_keys(survey, options, unique=unique),
    )


def other_keys(survey: Survey, options: Options, *, unique: bool = True) -> list[Hint]:
    """Retries with the columns that are named like keys and, where each row is an entity, with row numbers."""
    likely = [name for name in survey.columns if names.is_named_like_key(name)][:10]
    hints = [
        Hint("id_column", f"{shorten(name)!r} may identify the entities.", retry(id_column=name))
        for name in (_unique(survey, likely) if unique else likely)[:2]
    ]
    numbering = "This numbers the rows. Their ids then depend on their order, and another numbered file reuses them."
    return hints + ([Hint("number_rows", numbering, retry(id_column=ROW_NUMBER))] if unique else [])


def _unique(survey: Survey, columns: list[str]) -> list[str]:
    sound = max(seen.count() for seen in survey.columns.values())
    seen = {name: set[int]() for name in columns if survey.columns[name].count() == sound}
    for record in survey.records if seen else ():
        for name in () if record.problem else seen:
            seen[name].add(hash(str(record.values.get(name))))
    return [name for name, values in seen.items() if len(values) == sound]


def type_of(given: Any, survey: Survey, options: Options) -> Any:
    if given is None and options.type is None:
        raise invalid("It has no type. Add one, or give the argument type.")
    if given is not None and options.type and options.type not in as_list(given):
        column = next((name for name in survey.columns if names.field_of(name, options) == "type"), "type")
        raise invalid(
            f"Its type is {shorten(repr(given))}, not {shorten(options.type)}. Leave the argument type out, or if the "
            f"column {column!r} is an attribute, rename it with columns.",
            options.rename_hint(
                "This keeps it as an attribute.", {column: names.legal_name("category", survey.columns)}
            ),
        )
    return options.type if given is None else given


def bad_id(message: str) -> Failure:
    return Failure("validation", message, BAD_ID)


def id_of(given: Any, entity_type: Any) -> Any:
    if given is None or given == "":
        raise bad_id("It has no id. Add one, or name the column or member that has it in id_column.")
    if type(given) not in (str, int):
        return given
    return targets.entity_id(str(given), str(next(iter(as_list(entity_type)), "")))


def skipping(numbers: list[int], total: int, options: Options) -> list[Hint]:
    """The retry without these bad rows, unless they are all the rows or too many to list."""
    if not 0 < len(numbers) < total or len(numbers) > _MOST_SKIPPED:
        return []
    message = "This leaves the bad rows out, and imports the others."
    return [Hint("skip_rows", message, retry(skip_rows=[*options.skip_rows, *numbers]))]


@dataclass
class BadRows:
    """The first failures, and how many there are."""

    survey: Survey
    options: Options
    count: int = 0
    first: dict[int, Failure] = field(default_factory=dict)

    def add(self, number: int, failure: Failure) -> None:
        self.count += 1
        if len(self.first) < _MOST_SKIPPED:
            self.first[number] = failure.with_traceback(None)

    def refusal(self, *ways_out: Hint) -> Failure:
        total, failures = len(self.survey.records), list(self.first.items())
        rows = [{"label": self.survey.place(number), "message": each.message} for number, each in failures[:_REPORTED]]
        hints = [*failures[0][1].result.hints, *ways_out]
        if self.count == len(failures):
            hints += skipping(list(self.first), total, self.options)
        message = f"{rows[0]['label'].capitalize()}: {rows[0]['message']} Bad rows: {self.count:,} of {total:,}."
        data = {"failed": self.count, "failures": rows}
        return Failure("validation", f"{message} Nothing was written.", "bad_request", data=data, hints=hints)
