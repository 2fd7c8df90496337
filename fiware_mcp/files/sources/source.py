"""What the readers of all formats give: records, each with its place in the file."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from fiware_mcp.files.columns import names
from fiware_mcp.files.formats import MAX_BYTES
from fiware_mcp.files.options import Options, retry
from fiware_mcp.results import Failure, Hint, Json, invalid, shorten

# The most characters in one row or entity. Parsed, it can take thirty times as many bytes.
MAX_RECORD = 10_000_000


class Record(NamedTuple):
    """The values of a row or an object, or what is wrong with it. Flat values are named as in `flat.py`."""

    number: int
    values: Json
    problem: str | None = None
    is_flat: bool = True


@dataclass(frozen=True)
class Source:
    records: Iterable[Record]
    # What the records' numbers count, such as "line".
    noun: str
    # A table's headings. Its values are cells, whose text may stand for a number or for JSON.
    header: Sequence[str] | None = None
    separator: str | None = None
    # Set for a CSV file that has the signature of export_entities.
    is_export: bool = False
    crs: str | None = None
    hints: Sequence[Hint] = ()


def feature_values(members: Json, feature_id: Any, geometry: Any, options: Options) -> Json:
    """GIS programs number their features, so an id among the properties comes before the feature's own."""
    values = dict(members)
    if feature_id is not None and not options.id_column and "id" not in (names.field_of(n, options) for n in members):
        values[names.FEATURE_ID] = feature_id
    if geometry is not None:
        values[names.GEOMETRY] = geometry
    return values


def without_blanks(members: Json) -> Json:
    """The fields of a GIS table are padded, and hold a space where they have no value."""
    trimmed = ((name, value.strip() if isinstance(value, str) else value) for name, value in members.items())
    return {name: value for name, value in trimmed if value is not None and value != ""}


@contextmanager
def open_text(path: Path, options: Options) -> Iterator[TextIO]:
    encoding = options.encoding or "UTF-8"
    try:
        file = path.open(encoding="utf-8-sig" if encoding.lower() in ("utf-8", "utf8") else encoding, newline="")
    except (LookupError, ValueError):
        raise invalid(f"No encoding is called {shorten(encoding)!r}. Examples are cp1252, cp1250 and utf-16.") from None
    with file:
        try:
            yield file
        except UnicodeError as error:
            raise wrong_encoding(error, options) from None


def wrong_encoding(error: UnicodeError | None, options: Options) -> Failure:
    """Without an `error`, the text was decoded but has NUL characters."""
    near = "" if error else ": it has NUL characters, as UTF-16 does"
    if isinstance(error, UnicodeDecodeError):
        near = f": see {repr(error.object[max(0, error.start - 20) : error.end + 20])[1:]}"
    usual = {"cp1252": "Excel's CSV in Western Europe and the Americas", "utf-16": 'Excel\'s "Unicode Text"'}
    hints = [Hint("encoding", f"{name} is that of {use}.", retry(encoding=name)) for name, use in usual.items()]
    return invalid(
        f"The file is not {shorten(options.encoding or 'UTF-8')} text{near}. Name its encoding in the argument "
        "encoding, and check the accents in the preview.",
        *(() if options.encoding else hints),
    )


def lines(file: TextIO) -> Iterator[str]:
    while line := file.readline(MAX_RECORD + 1):
        if len(line) > MAX_RECORD:
            raise record_too_large()
        yield line


def too_large() -> Failure:
    return Failure("limit", f"The file holds more than {MAX_BYTES:,} bytes, the limit of one import. Split it.")


def record_too_large() -> Failure:
    return Failure("limit", f"A row or an entity has more than {MAX_RECORD:,} characters, which is the limit.")


def too_many(options: Options) -> Failure:
    message = f"The file has more than {options.most:,} entities or rows, the limit of one import. Split it."
    return Failure("limit", message)
