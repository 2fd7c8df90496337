"""Deciding what a column holds, from all its values. Where they allow two readings, the caller is asked."""

from dataclasses import dataclass, replace

from fiware_mcp.files import flat
from fiware_mcp.files.columns import dates, names, numbers, targets, values
from fiware_mcp.files.columns.projection import Projection
from fiware_mcp.files.columns.survey import Survey
from fiware_mcp.files.columns.targets import Target
from fiware_mcp.files.columns.traits import Seen, Sighting, Trait
from fiware_mcp.files.columns.values import Calendar, Parser
from fiware_mcp.files.options import Options, retry
from fiware_mcp.ngsi.attributes import SYSTEM_TIMES
from fiware_mcp.results import Hint, Retry, invalid, shorten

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
        hints = [hint for name, seen in free.items() for hint in self._hints(name, seen)]
        return fixed | chosen, _few_of_each_kind(hints) + self._marker_hints(free)

    def _fixed(self, name: str) -> Parser | None:
        """The parser of a column whose target, or a code in it, decides what it is."""
        target, seen, is_cell = self.targets[name], self.survey.columns[name], self.survey.is_table
        member = flat.split(target.field)[1] or target.field
        if target.links_to:
            return values.link(target.links_to, is_cell=is_cell)
        if target.field in (targets.NORTH_FIRST, targets.EAST_FIRST):
            return values.pair(target.field, self.system)
        if target.field == "location" and not target.path:
            return values.geometry(self.system, is_cell=is_cell)
        if target.field in self.position:
            return values.coordinate("latitude" if target.field.lower() in flat.LATITUDES else "longitude", self.system)
        if member in _MOMENTS and not seen.first("structure"):
            return self._moment(name, seen)
        if member in _NAMES:
            return values.text(is_cell=True, holds_names=True) if is_cell else values.as_given("text")
        has_code = seen.first("code") or (seen.first("long") and not self.survey.is_verbatim)
        if name in self.options.text_columns or (has_code and not self._has_dates(seen)):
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
        if not self._has_dates(seen):
            return parser
        calendar, order = self._calendar(name, seen)
        if not seen.first("timed"):
            return values.day(calendar, f"date{order}", parser)
        return values.date_time(calendar, f"date and time{order}{self._zone_note(seen)}", parser)

    def _has_dates(self, seen: Seen) -> bool:
        """What is NGSI-LD already stays as it is written, unless the caller says how its dates are meant."""
        asked = self.options.date_format or self.options.timezone
        return seen.mostly("date") and bool(asked or not self.survey.is_verbatim)

    def _moment(self, name: str, seen: Seen) -> Parser:
        calendar, order = self._calendar(name, seen)
        if self.targets[name].field == names.TIME:
            return values.moments(calendar, f"time{order}{self._zone_note(seen, otherwise='UTC')}")
        if not calendar.zone and (local := seen.first("local")):
            raise invalid(
                f"{self._at(name, local)} has no zone, and NGSI-LD needs a date-time in UTC. Give timezone, such as "
                "Europe/Madrid.",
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
        as_text = Hint("text_column", "This keeps the column as it is written.", self._as_text(name))
        if not orders:
            clash = (seen.first("date", without=order) for order in dates.ORDERS[:2])
            examples = " and ".join(self._example(each) for each in clash if each)
            raise invalid(f"The column {name!r} mixes orders of day and month: {examples}. Correct it.", as_text)
        if given.order in orders:
            orders = [given.order]
        elif given.order and given.order != "year first" and (other := seen.first("date", without=given.order)):
            raise invalid(f"{self._at(name, other)} cannot be {given.order}, as date_format says.", as_text)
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
            message = f"{self._at(name, unclear)} has a day and a month that could be swapped. Set date_format."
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
            examples = " and ".join(map(self._example, shown.values()))
            as_text = Hint("text_column", "This keeps the column as it is written.", self._as_text(name))
            raise invalid(f"The column {name!r} {clash}: {examples}. Correct it, or list it in text_columns.", as_text)
        if len(marks := set(shown) or in_file) == 1:
            return numbers.MARKS[marks.pop()]
        # Where commas separate the cells, a point is a decimal point unless the file shows otherwise.
        trusts_point = not marks and self.survey.source.separator == ","
        if unclear := seen.first("has comma" if trusts_point else "ambiguous", without=ignored):
            retries = [
                Hint("ambiguous_number", f"With a decimal {word} it is {number}.", retry(decimal=word))
                for word, mark in numbers.MARKS.items()
                if (number := numbers.parse(numbers.quantity(unclear.value.strip())[0], mark))
            ]
            raise invalid(f"{self._at(name, unclear)} has a fraction or thousands. Set decimal.", *retries)
        return "."

    def _hints(self, name: str, seen: Seen) -> list[Hint]:
        found, shown = [], repr(shorten(name))
        kind: Trait = "date" if self._has_dates(seen) else "number"
        odd, count = seen.first(without="date"), seen.count(without="date")
        if kind == "number":
            ignored: Trait | None = "quantity" if self.targets[name].unit else None
            odd, count = seen.first("text", without=ignored), seen.count("text", without=ignored)
        if odd and seen.first(kind) and (self.survey.is_table or kind == "date"):
            message = (
                f"The column {shown} has {kind}s, and something else in {count:,} of its cells, such as "
                f"{self._example(odd)}. Each is read as it stands; text_columns makes all text."
            )
            found.append(Hint("mixed_column", message, self._as_text(name)))
        if kind == "date" and not self.options.timezone and (local := seen.first("local", "timed")):
            message = f"The column {shown} has times without a zone, such as {self._example(local)}. They get none, and"
            found.append(Hint("local_times", f"{message} compare as UTC. timezone converts them."))
        if kind != "date" and seen.mostly("date") and (spelled := seen.first("not iso")):
            message = f"The file is NGSI-LD, so {self._example(spelled)} in {shown} stays text, which compares wrongly."
            found.append(Hint("dates_as_text", f"{message} date_format or timezone makes ISO dates."))
        return found + self._unit_hints(name, seen)

    def _unit_hints(self, name: str, seen: Seen) -> list[Hint]:
        example = seen.first("quantity")
        if not (example and seen.mostly("quantity")) or self.targets[name].unit or self.survey.is_verbatim:
            return []
        unit = targets.symbol_code(numbers.quantity(example.value.strip())[1])
        message = f"{self._at(name, example)} stays text, because of its unit. The retry makes it a number in {unit}."
        return [
            Hint("unit_in_cells", message, self.options.renaming({name: str(replace(self.targets[name], unit=unit))}))
        ]

    def _marker_hints(self, columns: dict[str, Seen]) -> list[Hint]:
        typed = [seen for seen in columns.values() if seen.first("number") or seen.mostly("date")]
        markers = sorted({marker for seen in typed for marker in seen.markers})
        if not markers or self.survey.is_verbatim:
            return []
        shown = ", ".join(map(repr, markers))
        message = f"Among numbers or dates, {shown} stays text. If it means that there is no value, list it in absent."
        return [Hint("absent_markers", message, retry(absent=[*self.options.absent, *markers]))]

    def _as_text(self, name: str) -> Retry:
        return retry(text_columns=[*self.options.text_columns, name])

    def _example(self, sighting: Sighting) -> str:
        return f"{shorten(str(sighting.value).strip(), 40)!r} on {self.survey.place(sighting.number)}"

    def _at(self, name: str, sighting: Sighting) -> str:
        shown = shorten(str(sighting.value).strip(), 40)
        return f"{self.survey.place(sighting.number).capitalize()}: {shown!r} in the column {shorten(name)!r}"


def _few_of_each_kind(hints: list[Hint]) -> list[Hint]:
    kinds = dict.fromkeys(hint.kind for hint in hints)
    return [hint for kind in kinds for hint in [each for each in hints if each.kind == kind][:5]]
