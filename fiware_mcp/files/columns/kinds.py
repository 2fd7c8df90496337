"""Deciding what a column holds, from all its values. Where they allow two readings, the caller is asked."""

from dataclasses import dataclass

from fiware_mcp.files import flat
from fiware_mcp.files.columns import doubts, names, targets, values
from fiware_mcp.files.columns.survey import Survey
from fiware_mcp.files.columns.targets import Target
from fiware_mcp.files.columns.traits import Seen, Trait
from fiware_mcp.files.columns.values import Calendar, Parser
from fiware_mcp.files.literals import dates, numbers
from fiware_mcp.files.literals.projection import Projection
from fiware_mcp.files.options import Options, retry
from fiware_mcp.ngsi.attributes import SYSTEM_TIMES
from fiware_mcp.results import Hint, invalid

_NAMES = ("id", "type", "scope", "unitCode", "object", "vocab")
_MOMENTS = ("observedAt", "expiresAt", *SYSTEM_TIMES)
_MARKS: tuple[Trait, ...] = ("point", "comma")
_FORMATS = {"day first": "DD/MM/YYYY", "month first": "MM/DD/YYYY", "year first": "YY-MM-DD"}
_KINDS: tuple[Trait, ...] = ("number", "boolean", "structure", "text")


@dataclass(frozen=True)
class Chooser:
    """`targets` has every column that is read, and `position` the fields that are a longitude and a latitude."""

    survey: Survey
    options: Options
    targets: dict[str, Target]
    position: tuple[str, ...]
    system: Projection | None

    def parsers(self) -> tuple[dict[str, Parser], list[Hint]]:
        fixed = {name: parser for name in self.targets if (parser := self._fixed(name))}
        # Coordinates are often pasted in from a map, so they say nothing of the other columns.
        free = {name: self.survey.columns[name] for name in self.targets if name not in fixed}
        marks = {mark for seen in free.values() for mark in _MARKS if seen.first(mark, without="quantity")}
        chosen = {name: self._free(name, seen, marks) for name, seen in free.items()}
        return fixed | chosen, doubts.about(self.survey, self.options, {name: self.targets[name] for name in free})

    def _fixed(self, name: str) -> Parser | None:
        """The parser of a column whose target, or a code in it, decides what it is."""
        target, seen, is_cell = self.targets[name], self.survey.columns[name], self.survey.is_table
        member = flat.split(target.field)[1] or target.field
        if target.links_to:
            return values.link(target.links_to, is_cell=is_cell)
        if target.field in targets.PAIRS:
            return values.pair(target.field, self.system)
        if target.field == "location" and not target.path:
            parser = values.geometry(self.system, is_cell=is_cell)
            return values.repairing(parser) if target.treatment == targets.REPAIRED else parser
        if target.field in self.position:
            return values.coordinate("latitude" if target.field.lower() in flat.LATITUDES else "longitude", self.system)
        if target.treatment == dates.SERIAL:
            calendar = Calendar(dates.ORDERS[0], dates.SERIAL, dates.zone_of(self.options.timezone), is_cell)
            read = values.date_time if seen.first("fraction") else values.day
            return read(calendar, "date", values.text(is_cell=is_cell))
        if member in _MOMENTS and not seen.first("structure"):
            return self._moment(name, seen)
        if member in _NAMES:
            return values.text(is_cell=True, holds_names=True) if is_cell else values.as_given("text")
        has_code = seen.first("code") or (seen.first("long") and not self.survey.is_verbatim)
        if name in self.options.text_columns or (has_code and not self.survey.has_dates(name, self.options)):
            return values.text(is_cell=is_cell)
        return None

    def _free(self, name: str, seen: Seen, marks: set[Trait]) -> Parser:
        shown = {kind: seen.first(kind) for kind in _KINDS}
        if self.targets[name].unit and seen.first("quantity"):
            shown |= {"number": seen.first("quantity"), "text": seen.first("text", without="quantity")}
        note = " and ".join(kind for kind in shown if shown[kind]).replace("structure", "object or array")
        parser = values.as_given(note)
        if self.survey.is_table:
            mark = self._decimal_mark(name, seen, marks)
            note += ", decimal comma" if mark == "," and (seen.first("comma") or seen.first("ambiguous")) else ""
            parser = values.plain(mark, note, self.targets[name].unit)
        elif self.options.decimal and self.survey.has_quoted_numbers(name):
            parser = values.unquoted(numbers.MARKS[self.options.decimal])
        if not self.survey.has_dates(name, self.options):
            return parser
        calendar, order = self._calendar(name, seen)
        if not seen.first("timed"):
            return values.day(calendar, f"date{order}", parser)
        return values.date_time(calendar, f"date and time{order}{self._zone_note(seen)}", parser)

    def _moment(self, name: str, seen: Seen) -> Parser:
        calendar, order = self._calendar(name, seen)
        if self.targets[name].field == names.TIME:
            return values.moments(calendar, f"time{order}{self._zone_note(seen, otherwise='UTC')}")
        if not calendar.zone and (local := seen.first("local")):
            raise invalid(
                f"{self.survey.at(name, local)} has no zone, and NGSI-LD needs a date-time in UTC. Give timezone, "
                "such as Europe/Madrid.",
                Hint("local_times", "This takes the times as UTC.", retry(timezone="UTC")),
            )
        return values.date_time(calendar, f"time{order}{self._zone_note(seen)}", None)

    def _zone_note(self, seen: Seen, otherwise: str | None = None) -> str:
        zone = self.options.timezone or otherwise
        return "" if not seen.first("local") else f", in {zone}" if zone else ", without a zone"

    def _calendar(self, name: str, seen: Seen) -> tuple[Calendar, str]:
        """With the words for its order, if the spelling leaves that open."""
        given = dates.Format.of(self.options.date_format)
        orders = [order for order in dates.ORDERS if seen.always(order, among="date")]
        as_text = Hint("text_column", "This keeps the column as it is written.", self.options.as_text(name))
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
            retries = [
                Hint(
                    "ambiguous_date",
                    f"With the {order} it is {written.days[order]}.",
                    retry(date_format=_FORMATS[order]),
                )
                for order in orders
            ]
            message = f"{self.survey.at(name, unclear)} has a day and a month that could be swapped. Set date_format."
            raise invalid(message, *retries, *([] if self.targets[name].field == names.TIME else [as_text]))
        calendar = Calendar(orders[0], given.pattern, dates.zone_of(self.options.timezone), self.survey.is_table)
        return calendar, "" if all(seen.always(order, among="date") for order in dates.ORDERS) else f", {orders[0]}"

    def _decimal_mark(self, name: str, seen: Seen, in_file: set[Trait]) -> str:
        ignored: Trait | None = None if self.targets[name].unit else "quantity"
        shown = {mark: found for mark in _MARKS if (found := seen.first(mark, without=ignored))}
        wanted = self.options.decimal
        if wanted and shown.keys() <= {wanted}:
            return numbers.MARKS[wanted]
        if len(shown) > 1 or wanted:
            clash = f"does not have a decimal {wanted}" if wanted else "mixes decimal points and commas"
            examples = " and ".join(map(self.survey.example, shown.values()))
            as_text = Hint("text_column", "This keeps the column as it is written.", self.options.as_text(name))
            raise invalid(f"The column {name!r} {clash}: {examples}. Correct it, or list it in text_columns.", as_text)
        if len(marks := set(shown) or in_file) == 1:
            return numbers.MARKS[min(marks)]
        # Where commas separate the cells, a point is a decimal point unless the file shows otherwise.
        trusts_point = not marks and self.survey.source.separator == ","
        if unclear := seen.first("has comma" if trusts_point else "ambiguous", without=ignored):
            retries = [
                Hint("ambiguous_number", f"With a decimal {word} it is {number}.", retry(decimal=word))
                for word, mark in numbers.MARKS.items()
                if (number := numbers.parse(numbers.quantity(unclear.value.strip())[0], mark))
            ]
            raise invalid(f"{self.survey.at(name, unclear)} has a fraction or thousands. Set decimal.", *retries)
        return "."
