"""What a caller says about how a file is to be read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field

from fiware_mcp.results import Hint, Retry

MAX_ENTITIES = 200_000
# As `id_column`, this numbers the rows.
ROW_NUMBER = "#"


@dataclass(frozen=True)
class ImportArguments:
    """The arguments that both imports take. `columns/targets.py` has the notation of `columns`."""

    type: Annotated[str | None, Field(description="For rows that have none")] = None
    id_column: Annotated[str | None, Field(description='Default: id. "#" numbers the rows; "A+B" joins two')] = None
    columns: Annotated[
        dict[str, str] | None,
        Field(
            description='Heading to "name", "power (kW)", "address[street]", "room -> Room", "latitude", or "" to drop'
        ),
    ] = None
    text_columns: Annotated[list[str] | None, Field(description="Kept as written, even if digits or dates")] = None
    absent: Annotated[list[str] | None, Field(description='Cells that mean no value: ["n/a"]')] = None
    skip_rows: Annotated[list[int] | None, Field(description="Row numbers, as errors give them")] = None
    decimal: Annotated[Literal["point", "comma"] | None, Field(description="The decimal mark, if unclear")] = None
    date_format: Annotated[str | None, Field(description="Such as DD/MM/YYYY")] = None
    timezone: Annotated[str | None, Field(description="Of local times, such as Europe/Madrid")] = None
    crs: Annotated[str | None, Field(description="Of projected coordinates, such as EPSG:25832")] = None
    sheet: Annotated[str | None, Field(description="Name of a sheet or GIS layer")] = None
    header_row: Annotated[int | None, Field(ge=0, description="Its number, if unclear; 0 for no header")] = None
    separator: Annotated[Literal[",", ";", "\t", "|"] | None, Field(description="Of CSV, if misjudged")] = None
    encoding: Annotated[str | None, Field(description="Default: UTF-8")] = None


@dataclass(frozen=True)
class ImportOptions(ImportArguments):
    """How a file is read: the arguments with empty lists for those not given, and what only one import takes."""

    columns: dict[str, str] = field(default_factory=dict)
    text_columns: list[str] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)
    skip_rows: list[int] = field(default_factory=list)
    time_column: str | None = None
    attribute: str | None = None
    most: int = MAX_ENTITIES

    @classmethod
    def of(cls, given: ImportArguments, **more: Any) -> "ImportOptions":
        """Return the options for a call's arguments."""
        return cls(**{name: value for name, value in (vars(given) | more).items() if value is not None})

    def renaming(self, columns: Mapping[str, str]) -> Retry:
        """Return a retry of the same call with these entries added to `columns`."""
        return retry(columns={**self.columns, **columns})

    def as_text(self, column: str) -> Retry:
        """Return a retry of the same call with this column added to `text_columns`."""
        return retry(text_columns=[*self.text_columns, column])

    def rename_hint(self, message: str, columns: Mapping[str, str]) -> Hint:
        """Return a hint with this message, whose retry adds these entries to `columns`."""
        return Hint("rename_columns", message, self.renaming(columns))


def retry(**arguments: object) -> Retry:
    """Return a retry of the same call with these arguments, for which an earlier confirmation does not hold."""
    return Retry({**arguments, "confirm": None})
