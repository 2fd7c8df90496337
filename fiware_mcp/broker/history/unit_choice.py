"""The unit in which each attribute's readings are given: its commonest, to which the others are converted."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from fiware_mcp.broker.history.stores.interface import HistoryPart
from fiware_mcp.ngsi.conversion import Conversion, commonest, conversion, converted_message
from fiware_mcp.ngsi.wording import quoted
from fiware_mcp.results import Hint


@dataclass
class UnitChoice:
    """The unit of each attribute. It is chosen among the current values, so that every page has the same."""

    targets: dict[str, str] = field(default_factory=dict)
    # By attribute, the units from which readings have been converted.
    converted: dict[str, set[str]] = field(default_factory=dict)

    def choose(self, counts: Mapping[str, Counter[str]]) -> None:
        """Give each attribute that has no unit yet its commonest."""
        self.targets = {name: commonest(units) for name, units in counts.items() if units} | self.targets

    def convert(self, parts: list[HistoryPart]) -> None:
        """Convert the readings and summaries of these parts, where their unit allows that."""
        found = [{each.unit for some in (part.readings, part.summaries) for each in some} for part in parts]
        counts = defaultdict[str, Counter[str]](Counter)
        for part, units in zip(parts, found, strict=True):
            counts[part.attribute].update(filter(None, units))
        self.choose(counts)
        for part, units in zip(parts, found, strict=True):
            target = self.targets.get(part.attribute, "")
            ways = {unit: way for unit in units if unit and unit != target and (way := conversion(unit, target))}
            if ways:
                self.converted.setdefault(part.attribute, set()).update(ways)
                _convert(part, target, ways)

    def hints(self) -> Iterator[Hint]:
        """Yield a hint for each attribute of which readings were converted."""
        for name, sources in sorted(self.converted.items()):
            yield Hint("converted_units", converted_message(quoted(name), sources, self.targets[name]))


def _convert(part: HistoryPart, target: str, ways: dict[str, Conversion]) -> None:
    part.is_converted = True
    part.readings = [
        each._replace(value=ways[each.unit].of(each.value), unit=target) if each.unit in ways else each
        for each in part.readings
    ]
    part.summaries = [each.converted(target, ways[each.unit]) if each.unit in ways else each for each in part.summaries]
