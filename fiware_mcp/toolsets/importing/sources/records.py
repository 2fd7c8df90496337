"""What the readers of all formats give: records, each with its place in the file."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from fiware_mcp.results import Failure, Hint, Json, invalid, shorten
from fiware_mcp.toolsets.importing.columns import headings
from fiware_mcp.toolsets.importing.options import ImportOptions, retry

# The most that one import reads, once it is unpacked.
MAX_BYTES = 1_000_000_000
# The most characters in one row or entity. Parsed, it can take thirty times as many bytes.
MAX_RECORD = 10_000_000
# UTF-16 decodes as UTF-8 if it is all ASCII, and then has a NUL within so many characters.
_START = 1_000
_CODE_PAGES = {"cp1252": "Western Europe and the Americas", "cp1250": "Central Europe"}


class Record(NamedTuple):
    """The values of a row or an object, or what is wrong with it. Flat values are named as in `flat.py`."""

    number: int
    values: Json
    problem: str | None = None
    is_flat: bool = True


@dataclass(frozen=True)
class FileRecords:
    """The records of an open file, and what its reader has learned about the file."""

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


def feature_values(members: Json, feature_id: Any, geometry: Any, options: ImportOptions) -> Json:
    """Return a feature's properties together with its geometry and its id.

    GIS programs number their features, so an id among the properties comes before the feature's own.
    """
    values = dict(members)
    has_id = options.id_column or any(headings.field_of(name, options) == "id" for name in members)
    if feature_id is not None and not has_id:
        values[headings.FEATURE_ID] = feature_id
    if geometry is not None:
        values[headings.GEOMETRY] = geometry
    return values


def without_blanks(members: Json) -> Json:
    """Return the members trimmed, without empty ones: a GIS table pads its fields, and has a space for no value."""
    trimmed = ((name, value.strip() if isinstance(value, str) else value) for name, value in members.items())
    return {name: value for name, value in trimmed if value is not None and value != ""}


@contextmanager
def open_text(path: Path, options: ImportOptions) -> Iterator[TextIO]:
    """Open a file as text in the caller's encoding, or else UTF-8. Bytes that do not decode raise a failure."""
    encoding = options.encoding or "UTF-8"
    try:
        file = path.open(encoding="utf-8-sig" if encoding.lower() in ("utf-8", "utf8") else encoding, newline="")
    except (LookupError, ValueError):
        raise invalid(f"No encoding is called {shorten(encoding)!r}. Examples are cp1252, cp1250 and utf-16.") from None
    with file:
        try:
            if "\0" in file.read(_START):
                raise wrong_encoding(None, options)
            file.seek(0)
            yield file
        except UnicodeError as error:
            raise wrong_encoding(error, options) from None


def wrong_encoding(error: UnicodeError | None, options: ImportOptions) -> Failure:
    """Return the failure for a file in another encoding. Without an `error`, it decoded but has NUL characters."""
    near = ": it has NUL characters or the mark of UTF-16"
    hints = [Hint("encoding", "It needs encoding=utf-16, which the retry gives.", retry(encoding="utf-16"))]
    if isinstance(error, UnicodeDecodeError) and not error.object.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        near = f": see {repr(error.object[max(0, error.start - 20) : error.end + 20])[1:]}"
        # The sample is taken where the code pages differ, so that a reader can tell which is right.
        texts = {name: error.object.decode(name, "replace") for name in _CODE_PAGES}
        at = next((at for at, chars in enumerate(zip(*texts.values(), strict=True)) if len(set(chars)) > 1), None)
        start = max(0, (error.start if at is None else at) - 20)
        hints = [
            Hint("encoding", f"With encoding={name}, of {use}, it has {texts[name][start : start + 40]!r}.")
            for name, use in list(_CODE_PAGES.items())[: 1 if at is None else None]
        ]
    return invalid(
        f"The file is not {shorten(options.encoding or 'UTF-8')} text{near}. Name its encoding in the argument "
        "encoding, and check the accents in the preview.",
        *(() if options.encoding else hints),
    )


def lines(file: TextIO) -> Iterator[str]:
    """Yield the lines of a file, and raise a failure at one that is longer than `MAX_RECORD`."""
    while line := file.readline(MAX_RECORD + 1):
        if len(line) > MAX_RECORD:
            raise record_too_large()
        yield line


def check_size(size: int) -> None:
    """Refuse a file that has more bytes, once it is unpacked, than one import may read."""
    if size > MAX_BYTES:
        raise Failure("limit", f"The file holds more than {MAX_BYTES:,} bytes, the limit of one import. Split it.")


def record_too_large() -> Failure:
    """Return the failure for a row or an entity that has more than `MAX_RECORD` characters."""
    return Failure("limit", f"A row or an entity has more than {MAX_RECORD:,} characters, which is the limit.")


def check_count(count: int, options: ImportOptions) -> None:
    """Refuse a file that has more entities or rows than one import may read."""
    if count > options.most:
        message = f"The file has more than {options.most:,} entities or rows, the limit of one import. Split it."
        raise Failure("limit", message)
