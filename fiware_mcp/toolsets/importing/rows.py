"""What the imports of entities and of readings share: a row's id and type, and the report of bad rows."""

from dataclasses import dataclass, field
from typing import Any

from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.writing import forms
from fiware_mcp.results import Failure, Hint, Json, invalid, shorten
from fiware_mcp.toolsets.importing.columns import headings, targets
from fiware_mcp.toolsets.importing.columns.survey import Survey
from fiware_mcp.toolsets.importing.literals.numbers import Share
from fiware_mcp.toolsets.importing.options import ROW_NUMBER, ImportOptions, retry
from fiware_mcp.toolsets.importing.sources.records import Record
from fiware_mcp.toolsets.workdir import flat

# The cause of a row's failure that another id column may mend. It does not leave the import.
BAD_ID = "bad_id"
# The cause of a row's failure that it contradicts an earlier row. Either may be right, or both.
CLASH = "clash"
_REPORTED = 20
_MOST_SKIPPED = 200
_NOWHERE = {"type": "Point", "coordinates": [0, 0]}


def check_id_column(survey: Survey, options: ImportOptions) -> None:
    """Refuse a file without an id column, with retries that name a likely one or number the rows."""
    if not survey.columns:
        return  # Every row has a problem of its own to report.
    known, wanted = survey.names, options.id_column
    if any(headings.same_name(name, wanted) if wanted else headings.field_of(name, options) == "id" for name in known):
        return
    raise invalid(
        f"No column is called {shorten(wanted or 'id')!r}. Name the one that identifies each entity in id_column. "
        f"The file has: {headings.listing(known)}.",
        *id_column_hints(survey, options),
    )


def id_column_hints(survey: Survey, options: ImportOptions, *, unique: bool = True) -> list[Hint]:
    """Return retries with the columns that are named like keys and, where each row is an entity, with row numbers."""
    likely = [name for name in survey.columns if headings.is_named_like_key(name)][:10]
    distinct = _unique(survey, likely)
    hints = [
        Hint("id_column", f"{shorten(name)!r} may identify the entities.", retry(id_column=name))
        # A column that differs in every row of readings counts them, and names no entity.
        for name in [name for name in likely if (name in distinct) == unique][:2]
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


def type_of(given: Any, survey: Survey, options: ImportOptions) -> Any:
    """Return a row's own type, or else the caller's. A row with neither, or whose type differs, is refused."""
    if given is None and options.type is None:
        raise invalid("It has no type. Add one, or give the argument type.")
    if given is not None and options.type and options.type not in as_list(given):
        column = next((name for name in survey.columns if headings.field_of(name, options) == "type"), "type")
        raise invalid(
            f"Its type is {shorten(repr(given))}, not {shorten(options.type)}. Leave the argument type out, or if the "
            f"column {column!r} is an attribute, rename it with columns.",
            options.rename_hint(
                "This keeps it as an attribute.", {column: headings.legal_name("category", survey.columns)}
            ),
        )
    return options.type if given is None else given


def clash(message: str) -> Failure:
    """Return the failure of a row that contradicts an earlier one."""
    return Failure("validation", message, CLASH)


def id_of(given: Any, entity_type: Any) -> Any:
    """Return the entity id for a row's key. An empty key is refused, and one that is no text or integer is kept."""
    if given is None or given == "":
        raise Failure(
            "validation", "It has no id. Add one, or name the column or member that has it in id_column.", BAD_ID
        )
    if type(given) not in (str, int):
        return given
    return targets.entity_id(str(given), str(next(iter(as_list(entity_type)), "")))


def members_of(fields: Json) -> Json:
    """Return a row's fields as the members of an entity, with a sheet's percentages on the scale of their unit."""
    shares = {
        name: value.in_unit(fields.get(f"{flat.split(name)[0]}.unitCode"))
        for name, value in fields.items()
        if isinstance(value, Share)
    }
    return flat.unflatten(fields | shares)


def without_placeholders(members: Json) -> Json:
    """Return an entity's members without the attributes that an IoT Agent has only provisioned.

    Their value is a JSON-LD null, {"@type": "Intangible", "@value": null}. The position of such a device is 0, 0.
    """
    kept = {}
    for name, member in members.items():
        if isinstance(member, list) and any(map(_is_placeholder, member)) and forms.is_instance_list(member):
            member = [each for each in member if not _is_placeholder(each)] or None
        if member is not None and not _is_placeholder(member):
            kept[name] = member
    if len(kept) < len(members) and isinstance(place := kept.get("location"), dict):
        return {n: member for n, member in kept.items() if n != "location" or place.get("value", place) != _NOWHERE}
    return kept


def _is_placeholder(member: Any) -> bool:
    """Return whether this is the placeholder, which a file may also have bare or as a Relationship's object."""
    if not isinstance(member, dict):
        return False
    return forms.is_placeholder({"value": member.get("value", member.get("object", member))})


def skip_rows_hints(numbers: list[int], total: int, options: ImportOptions) -> list[Hint]:
    """Return the retry without these bad rows, or none if they are all the rows or too many to list."""
    if not 0 < len(numbers) < total or len(numbers) > _MOST_SKIPPED:
        return []
    message = "This leaves the bad rows out, and imports the others."
    return [Hint("skip_rows", message, retry(skip_rows=[*options.skip_rows, *numbers]))]


@dataclass
class BadRows:
    """The failures of a file's first bad rows, and how many bad rows there are."""

    survey: Survey
    options: ImportOptions
    count: int = 0
    notes: int = 0
    first: dict[int, Failure] = field(default_factory=dict)

    def add(self, record: Record, failure: Failure) -> None:
        """Count a bad row, and keep its failure if it is one of the first 200."""
        self.count += record.number not in self.first
        self.notes += bool(record.problem and self.survey.is_table and len(record.values) < 2)
        if len(self.first) < _MOST_SKIPPED:
            self.first.setdefault(record.number, failure.with_traceback(None))

    def _are_to_blame(self) -> bool:
        """Return whether the rows themselves seem to be at fault, so that leaving them out loses no good data.

        Rows that clash, that an argument would mend, or that are over a tenth of the file point to a misreading.
        """
        if any(each.cause == CLASH or each.result.hints for each in self.first.values()):
            return False
        return self.count == len(self.first) and self.count - self.notes <= max(1, len(self.survey.records) // 10)

    def refusal(self, *ways_out: Hint) -> Failure:
        """Return the failure that refuses the whole file, with its first bad rows and these hints."""
        total, failures = len(self.survey.records), list(self.first.items())
        rows = [{"label": self.survey.place(number), "message": each.message} for number, each in failures[:_REPORTED]]
        hints = [*failures[0][1].result.hints, *ways_out]
        if self._are_to_blame():
            hints += skip_rows_hints(list(self.first), total, self.options)
        message = f"{rows[0]['label'].capitalize()}: {rows[0]['message']} Bad rows: {self.count:,} of {total:,}."
        data = {"failed": self.count, "failures": rows}
        return Failure("validation", f"{message} Nothing was written.", "bad_request", data=data, hints=hints)
