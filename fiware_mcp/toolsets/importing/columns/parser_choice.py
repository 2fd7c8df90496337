"""Deciding what a column holds, from all its values. Where they allow two readings, the caller is asked."""

from dataclasses import dataclass
from datetime import tzinfo

from fiware_mcp.ngsi.attributes import SYSTEM_TIMES
from fiware_mcp.results import Hint, invalid
from fiware_mcp.toolsets.importing.columns import doubts, headings, parsers, targets
from fiware_mcp.toolsets.importing.columns.parsers import DateReader, Parser
from fiware_mcp.toolsets.importing.columns.survey import Survey
from fiware_mcp.toolsets.importing.columns.targets import ColumnTarget
from fiware_mcp.toolsets.importing.columns.traits import ColumnTraits, Trait
from fiware_mcp.toolsets.importing.literals import dates, numbers
from fiware_mcp.toolsets.importing.literals.projection import Projection
from fiware_mcp.toolsets.importing.options import ImportOptions, retry
from fiware_mcp.toolsets.workdir import flat

_NAMES = ("type", "scope", "unitCode", "object", "vocab")
_MOMENTS = ("observedAt", "expiresAt", *SYSTEM_TIMES)
_MARKS: tuple[Trait, ...] = ("point", "comma")
_FORMATS = {"day first": "DD/MM/YYYY", "month first": "MM/DD/YYYY", "year first": "YY-MM-DD"}
_KINDS: tuple[Trait, ...] = ("number", "boolean", "structure", "text")


@dataclass(frozen=True)
class ParserChooser:
    """Chooses the parser of each column.

    `targets` has every column that is read, and `position` the fields that are a longitude and a latitude.
    """

    survey: Survey
    options: ImportOptions
    targets: dict[str, ColumnTarget]
    position: tuple[str, ...]
    system: Projection | None

    def parsers(self) -> tuple[dict[str, Parser], list[Hint]]:
        """Return each column's parser, and hints on doubtful ones. Ambiguous dates or numbers raise a failure."""
        self._check_errors()
        fixed = {name: parser for name in self.targets if (parser := self._parser_by_target(name))}
        # Coordinates are often pasted in from a map, so they say nothing of the other columns.
        free = {name: self.survey.columns[name] for name in self.targets if name not in fixed}
        marks = {mark for seen in free.values() for mark in _MARKS if seen.first(mark, without="quantity")}
        chosen = {name: self._parser_by_values(name, seen, marks) for name, seen in free.items()}
        hints = doubts.column_hints(self.survey, self.options, {name: self.targets[name] for name in free})
        return fixed | chosen, hints

    def _check_errors(self) -> None:
        """Refuse a table with the result of a failed formula, which is neither a value nor known to be none."""
        read = (name for name in self.targets if name not in self.options.text_columns)
        failed = {name: seen for name in read if (seen := self.survey.columns[name]).first("error")}
        if failed and not self.survey.is_verbatim and (example := failed[name := next(iter(failed))].first("error")):
            errors = sorted({marker for seen in failed.values() for marker in seen.markers if marker[0] in "#E"})
            count = sum(seen.count("error") for seen in failed.values())
            raise invalid(
                f"{self.survey.at(name, example)} is the error of a formula. Cells with one: {count:,}. Correct them, "
                "or list the errors in absent.",
                Hint("error_cells", "This takes those cells as empty.", retry(absent=[*self.options.absent, *errors])),
            )

    def _parser_by_target(self, name: str) -> Parser | None:
        """Return the parser of a column whose target, or a code in it, decides what it is; otherwise None."""
        target, seen, is_cell = self.targets[name], self.survey.columns[name], self.survey.is_table
        member, is_text = flat.split(target.field)[1] or target.field, name in self.options.text_columns
        if target.links_to or member == "id":
            are_whole = not (seen.first(without="number") or seen.first("fraction") or is_text)
            keys = parsers.key(is_cell=is_cell, are_whole=are_whole)
            return parsers.link(target.links_to, keys) if target.links_to else keys
        if target.field in targets.PAIRS:
            return parsers.pair(target.field, self.system)
        if target.field == "location" and not target.path:
            parser = parsers.geometry(self.system, is_cell=is_cell, north_first=target.treatment == targets.SWAPPED)
            return parsers.repairing(parser) if target.treatment == targets.REPAIRED else parser
        if target.field in self.position:
            is_north = target.field.lower() in flat.LATITUDES
            return parsers.coordinate("latitude" if is_north else "longitude", self.system)
        if target.treatment == dates.SERIAL:
            calendar = DateReader(dates.ORDERS[0], dates.SERIAL, self._zone(name), is_cell)
            read = parsers.date_time if seen.first("fraction") else parsers.day
            return read(calendar, "date", parsers.text(is_cell=is_cell))
        if member in _MOMENTS and not seen.first("structure"):
            return self._time_parser(name, seen)
        if member == "unitCode" and not self.survey.is_verbatim:
            return parsers.unit(is_cell=is_cell)
        if member in _NAMES:
            return parsers.names(is_cell=is_cell)
        has_code = seen.first("code") or (seen.first("long") and not self.survey.is_verbatim)
        if is_text or (has_code and not self.survey.has_dates(name, self.options)):
            return parsers.text(is_cell=is_cell)
        return None

    def _parser_by_values(self, name: str, seen: ColumnTraits, marks: set[Trait]) -> Parser:
        shown = {kind: seen.first(kind) for kind in _KINDS}
        if self.targets[name].unit and seen.first("quantity"):
            shown |= {"number": seen.first("quantity"), "text": seen.first("text", without="quantity")}
        note = " and ".join(kind for kind in shown if shown[kind]).replace("structure", "object or array")
        parser = parsers.as_given(note)
        if self.survey.is_table:
            mark = self._decimal_mark(name, seen, marks)
            note += ", decimal comma" if mark == "," and (seen.first("comma") or seen.first("ambiguous")) else ""
            parser = parsers.plain(mark, note, self.targets[name].unit)
        elif self.options.decimal and self.survey.has_quoted_numbers(name):
            parser = parsers.unquoted(numbers.MARKS[self.options.decimal])
        if not self.survey.has_dates(name, self.options):
            return parser
        calendar, order = self._calendar(name, seen)
        if not seen.first("timed"):
            return parsers.day(calendar, f"date{order}", parser)
        return parsers.date_time(calendar, f"date and time{order}{self._zone_note(name, seen)}", parser)

    def _time_parser(self, name: str, seen: ColumnTraits) -> Parser:
        calendar, order = self._calendar(name, seen)
        if self.targets[name].field == headings.TIME:
            return parsers.moments(calendar, f"time{order}{self._zone_note(name, seen, otherwise='UTC')}")
        if not calendar.zone and (local := seen.first("local")):
            raise invalid(
                f"{self.survey.at(name, local)} has no zone, and NGSI-LD needs a date-time in UTC. Give timezone, "
                "such as Europe/Madrid or UTC."
            )
        return parsers.date_time(calendar, f"time{order}{self._zone_note(name, seen)}", None)

    def _text_hint(self, name: str) -> Hint:
        return Hint("text_column", "This keeps the column as it is written.", self.options.as_text(name))

    def _zone(self, name: str) -> tzinfo | None:
        return dates.zone_of(headings.zone_name(name, self.options))

    def _zone_note(self, name: str, seen: ColumnTraits, otherwise: str | None = None) -> str:
        zone = headings.zone_name(name, self.options) or otherwise
        return "" if not seen.first("local") else f", in {zone}" if zone else ", without a zone"

    def _calendar(self, name: str, seen: ColumnTraits) -> tuple[DateReader, str]:
        """Return how a column's dates are read, and words that name their order if the spelling leaves it open."""
        given = dates.DateFormat.of(self.options.date_format)
        orders = [order for order in dates.ORDERS if seen.always(order, among="date")]
        as_text = self._text_hint(name)
        if not orders:
            clash = (seen.first("date", without=order) for order in dates.ORDERS[:2])
            examples = " and ".join(self.survey.example(each) for each in clash if each)
            raise invalid(f"The column {name!r} mixes orders of day and month: {examples}. Correct it.", as_text)
        if given.order in orders:
            orders = [given.order]
        elif given.order and given.order != "year first" and (other := seen.first("date", without=given.order)):
            raise invalid(f"{self.survey.at(name, other)} cannot be {given.order}, as date_format says.", as_text)
        if len(orders) > 1 and (unclear := seen.first("swappable")):
            written = dates.parse(str(unclear.value).strip())
            assert written
            readings = [
                Hint("ambiguous_date", f"With date_format={_FORMATS[order]} it is {written.days[order]}.")
                for order in orders
            ]
            message = f"{self.survey.at(name, unclear)} has a day and a month that could be swapped. Set date_format."
            raise invalid(message, *readings, *([] if self.targets[name].field == headings.TIME else [as_text]))
        calendar = DateReader(orders[0], given.pattern, self._zone(name), self.survey.is_table)
        return calendar, "" if all(seen.always(order, among="date") for order in dates.ORDERS) else f", {orders[0]}"

    def _decimal_mark(self, name: str, seen: ColumnTraits, in_file: set[Trait]) -> str:
        ignored: Trait | None = None if self.targets[name].unit else "quantity"
        shown = {mark: found for mark in _MARKS if (found := seen.first(mark, without=ignored))}
        wanted = self.options.decimal
        if wanted and shown.keys() <= {wanted}:
            return numbers.MARKS[wanted]
        if len(shown) > 1 or wanted:
            clash = f"does not have a decimal {wanted}" if wanted else "mixes decimal points and commas"
            examples = " and ".join(map(self.survey.example, shown.values()))
            message = f"The column {name!r} {clash}: {examples}. Correct it, or list it in text_columns."
            raise invalid(message, self._text_hint(name))
        if len(marks := set(shown) or in_file) == 1:
            return numbers.MARKS[min(marks)]
        # Where commas separate the cells, a point is a decimal point unless the file shows otherwise.
        trusts_point = not marks and self.survey.source.separator == ","
        if unclear := seen.first("has comma" if trusts_point else "ambiguous", without=ignored):
            readings = [
                Hint("ambiguous_number", f"With decimal={word} it is {number}.")
                for word, mark in numbers.MARKS.items()
                if (number := numbers.parse(numbers.split_quantity(unclear.value.strip())[0], mark))
            ]
            raise invalid(f"{self.survey.at(name, unclear)} has a fraction or thousands. Set decimal.", *readings)
        return "."
