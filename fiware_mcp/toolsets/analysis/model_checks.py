"""A model's faults as findings, for `check_data` and for imports."""

from collections import Counter
from dataclasses import replace

from fiware_mcp.broker import discovery
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.core.ordering import TopRows
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.ngsi.wording import counted
from fiware_mcp.results import Json
from fiware_mcp.toolsets.analysis.findings import Check, Finding
from fiware_mcp.toolsets.models.faults import KINDS, Fault, ValueValidator
from fiware_mcp.toolsets.models.model import Model

_SUMMARISED = 20


class Departures:
    """The check for one kind of departure from a Smart Data Model."""

    def __init__(self, kind: str, most: int, judge: ValueValidator) -> None:
        self._kind, self._judge, self._cases = kind, judge, TopRows(most)
        self._affected: Counter[tuple[str, str, str]] = Counter()

    def add(self, entity: Json) -> None:
        """Note the entity's faults of this kind."""
        for fault in self._judge.faults(entity):
            if fault.kind == self._kind:
                self._cases.add((entity["id"], fault))
                self._affected[fault.attribute, fault.problem, "" if fault.value else fault.nearest] += 1

    def finding(self) -> Finding:
        """Return the faults that were noted, with a count for each attribute and problem."""
        cases = [{"id": name, **fault.as_json()} for name, fault in self._cases.items()]
        affected = [
            {**Fault(self._kind, name, problem, nearest=nearest).as_json(), "count": count}
            for (name, problem, nearest), count in sorted(self._affected.items(), key=lambda pair: (-pair[1], pair[0]))
        ]
        have = counted(len({each["attribute"] for each in affected}), "attribute has", "attributes have")
        total = counted(self._cases.count, "case", "cases")
        message = f"{have} {KINDS[self._kind]} {self._judge.model.name}; {total} in all."
        return Finding(self._cases.count, cases, message, {"affected": affected[:_SUMMARISED]})


def checks_of(broker: BrokerSession, model: Model, most: int) -> dict[str, Check]:
    """Return a check for each kind of departure from the model. Each keeps its first `most` cases."""
    judge = ValueValidator(model, broker.settings.hidden_attributes)
    return {kind: Departures(kind, most, judge) for kind in KINDS}


async def narrowed(broker: BrokerSession, model: Model, selection: Selection) -> Selection:
    """Return the selection, limited to the model's type if it names none, under whichever IRIs that is stored."""
    if selection.type:
        return selection
    stored = [name for name in await discovery.type_names(broker) if local_name(name) == model.name]
    return replace(selection, type=",".join(stored) or model.name)
