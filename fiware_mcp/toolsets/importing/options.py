"""What a caller says about how a file is to be read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from fiware_mcp.results import Hint, Retry

MAX_ENTITIES = 200_000
# As `id_column`, this numbers the rows.
ROW_NUMBER = "#"


@dataclass(frozen=True)
class ImportOptions:
    """The reading arguments of the import tools. `columns/targets.py` has the notation of `columns`."""

    type: str | None = None
    id_column: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    text_columns: Sequence[str] = ()
    decimal: str | None = None
    absent: Sequence[str] = ()
    skip_rows: Sequence[int] = ()
    sheet: str | None = None
    header_row: int | None = None
    separator: str | None = None
    encoding: str | None = None
    date_format: str | None = None
    timezone: str | None = None
    crs: str | None = None
    time_column: str | None = None
    attribute: str | None = None
    most: int = MAX_ENTITIES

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
