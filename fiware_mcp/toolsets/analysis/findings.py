"""The faults that `check_data` looks for. Each check takes entities one by one, and then gives its finding."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Protocol

from fiware_mcp.core.ordering import TopRows
from fiware_mcp.core.statistics import by_count, items, unit_of, value_type
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import attributes, edges_of, instances, types_of
from fiware_mcp.ngsi.names import CORE_VOCABULARY, DEFAULT_VOCABULARY, EVERYDAY_CORE_TERMS, iri_of, is_iri, local_name
from fiware_mcp.ngsi.near_names import meant
from fiware_mcp.ngsi.wording import counted
from fiware_mcp.results import Json, shorten

_SUMMARISED = 10


@dataclass(frozen=True)
class Finding:
    """What one check found. `cases` are the first of `count`, in an order that does not depend on the broker's."""

    count: int
    cases: list[Json]
    message: str
    details: Json


class Check(Protocol):
    """A search for one kind of fault, which takes entities one by one."""

    def add(self, entity: Json) -> None:
        """Look for the fault in one more entity."""

    def finding(self) -> Finding:
        """Return what was found in all the entities that were added."""


class MissingTargets:
    """The check for relationships to absent entities. It holds an edge only until its target is seen."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._present: set[str] = set()
        self.pending: dict[str, list[tuple[str, str]]] = {}

    def add(self, entity: Json) -> None:
        """Note that the entity exists, and keep its edges to targets that have not been seen."""
        self._present.add(entity["id"])
        self.pending.pop(entity["id"], None)
        for source, attribute, target in edges_of(entity):
            if target not in self._present:
                self.pending.setdefault(target, []).append((source, attribute))

    def finding(self) -> Finding:
        """Return the edges that are pending. Call it when only the targets known to be absent are left."""
        absent = sorted(self.pending)
        cases = (
            {"source": source, "attribute": attribute, "target": target}
            for target in absent
            for source, attribute in sorted(self.pending[target])
        )
        count = sum(map(len, self.pending.values()))
        edges = counted(count, "relationship points", "relationships point")
        message = f"{edges} at {counted(len(absent), 'absent entity', 'absent entities')}."
        details = {"target_count": len(absent), "targets": absent[:_SUMMARISED]}
        return Finding(count, list(islice(cases, self._most)), message, details)


class _Variants:
    """A check of something that should have one form. Each use of another than the commonest is a case."""

    subject: tuple[str, str]
    form: str
    problem: str
    noun = ("attribute has", "attributes have")

    def __init__(self, most: int) -> None:
        self._most = most
        self.uses: dict[tuple[str, str], dict[str, TopRows]] = {}

    def _note(self, subject: tuple[str, str], form: str, entity: Json) -> None:
        forms = self.uses.setdefault(subject, {})
        (forms.get(form) or forms.setdefault(form, TopRows(self._most))).add(entity["id"])

    def finding(self) -> Finding:
        """Return the uses that differ from their subject's commonest form."""
        count, cases, summaries = 0, list[Json](), []
        for subject, forms in sorted(item for item in self.uses.items() if len(item[1]) > 1):
            named = dict(zip(self.subject, subject, strict=True))
            usual, *others = sorted(forms, key=lambda form: (-forms[form].count, form == "none", form))
            counts = {shorten(form, 200): forms[form].count for form in (usual, *others[:_SUMMARISED])}
            summaries.append({**named, "entities": counts})
            for form in others:
                count += forms[form].count
                ids = forms[form].items()[: self._most - len(cases)]
                cases += [{"id": name, **named, self.form: form, "usual": usual} for name in ids]
        affected, odd = counted(len(summaries), *self.noun), counted(count, "use differs", "uses differ")
        message = f"{affected} {self.problem}; {odd} from the commonest."
        return Finding(count, cases, message, {"affected": summaries[:_SUMMARISED]})


class MixedUnits(_Variants):
    subject, form, problem = ("type", "attribute"), "unit", "numbers in several units"

    def add(self, entity: Json) -> None:
        """Note the units in which each of the entity's attributes has numbers."""
        for name, member in attributes(entity):
            numeric = (each for each in instances(member) if "number" in map(value_type, items(each.get("value"))))
            for unit in {unit_of(instance) or "none" for instance in numeric}:
                self._note((_type_label(entity), name), unit, entity)


class MixedTypes(_Variants):
    subject, form, problem = ("type", "attribute"), "value_type", "values of several types"

    def add(self, entity: Json) -> None:
        """Note the types of value that each of the entity's attributes has."""
        for name, member in attributes(entity):
            for form in {form for instance in instances(member) for form in _value_types(instance)}:
                self._note((_type_label(entity), name), form, entity)


class AmbiguousNames(_Variants):
    """The check for short names with several IRIs. Give it entities read without a context, which hides IRIs."""

    subject, form, problem = ("of", "name"), "iri", "stored under several IRIs"
    noun = ("short name is", "short names are")

    def add(self, entity: Json) -> None:
        """Note the IRI behind the short name of each of the entity's types and attributes."""
        for name in types_of(entity):
            self._note(("type", local_name(name)), iri_of(name), entity)
        for name, _ in attributes(entity):
            self._note(("attribute", local_name(name)), iri_of(name), entity)


class OutsideContext:
    """The check for names in the default vocabulary, where a context defines most of the entity's names.

    A broker puts there, without a word, any name that the writer's context lacks, such as a misspelled one.
    It must be given entities that were read without a context.
    """

    def __init__(self, most: int) -> None:
        self._cases = TopRows(most)
        self._undefined: Counter[tuple[str, str]] = Counter()
        self._defined: set[str] = set()

    def add(self, entity: Json) -> None:
        """Note the entity's names in the default vocabulary, if more of its names are defined elsewhere."""
        named = [("type", name) for name in types_of(entity)] + [("attribute", name) for name, _ in attributes(entity)]
        iris = [(of, iri_of(name)) for of, name in named if name not in EVERYDAY_CORE_TERMS]
        undefined = [(of, local_name(iri)) for of, iri in iris if iri.startswith(DEFAULT_VOCABULARY)]
        defined = [iri for _, iri in iris if is_iri(iri) and not iri.startswith(CORE_VOCABULARY)]
        self._defined.update(defined)
        for of, name in undefined if len(defined) > len(undefined) else ():
            self._undefined[of, name] += 1
            self._cases.add((entity["id"], of, name))

    def finding(self) -> Finding:
        """Return the names that were noted, each with the defined name that it may be a slip for."""
        affected: list[Json] = []
        for (of, name), count in sorted(self._undefined.items(), key=lambda pair: (-pair[1], pair[0]))[:_SUMMARISED]:
            near = meant(name, self._defined)
            affected.append({"of": of, "name": name, "entities": count, **({"nearest": near} if near else {})})
        message = (
            f"{counted(len(self._undefined), 'name is', 'names are')} in the default vocabulary, among names that a "
            "context defines. The writer's context lacked them, or spells them otherwise."
        )
        cases = [{"id": entity, "of": of, "name": name} for entity, of, name in self._cases.items()]
        return Finding(self._cases.count, cases, message, {"affected": affected})


class Stale:
    """The check for entities that were last observed before some time."""

    def __init__(self, most: int, before: datetime) -> None:
        self._before, self._oldest = before, TopRows(most)

    def add(self, entity: Json) -> None:
        """Note the entity if its newest observedAt is too old."""
        if (newest := times.newest_observation(entity)) and newest < self._before:
            self._oldest.add((newest, entity["id"]))

    def finding(self) -> Finding:
        """Return the stale entities, the oldest first."""
        cases = [{"id": name, "observedAt": times.format_time(newest)} for newest, name in self._oldest.items()]
        stale = counted(self._oldest.count, "entity was", "entities were")
        message = f"{stale} last observed before {times.format_time(self._before.replace(microsecond=0))}."
        return Finding(self._oldest.count, cases, message, {})


class Unobserved:
    """The check for entities whose age `Stale` cannot judge. The time of their last change is the next best."""

    def __init__(self, most: int, before: datetime) -> None:
        self._before, self._oldest, self._old = before, TopRows(most), 0
        self._types: Counter[str] = Counter()

    def add(self, entity: Json) -> None:
        """Note the entity if it has no observedAt."""
        if times.newest_observation(entity) is None:
            stored = times.parse_datetime(entity.get("modifiedAt") or entity.get("createdAt"))
            self._oldest.add((stored is None, stored, entity["id"]))
            self._old += bool(stored and stored < self._before)
            self._types[_type_label(entity)] += 1

    def finding(self) -> Finding:
        """Return the entities without an observedAt, the longest unchanged first."""
        cases = [{"id": name, "modifiedAt": at and times.format_time(at)} for _, at, name in self._oldest.items()]
        message = (
            f"{counted(self._oldest.count, 'entity has', 'entities have')} no observedAt, so stale_after cannot judge "
            f"{'it' if self._oldest.count == 1 else 'them'}. By modifiedAt, {self._old:,} had no change since "
            f"{times.format_time(self._before.replace(microsecond=0))}."
        )
        details = {"unchanged": self._old, "types": dict(by_count(self._types)[:_SUMMARISED])}
        return Finding(self._oldest.count, cases, message, details)


def _type_label(entity: Json) -> str:
    return ";".join(sorted(types_of(entity)))


def _value_types(instance: Json) -> Iterator[str]:
    """Return an instance's value types. An array has those of its items, since some brokers store [1] as 1."""
    if instance.get("type") == "Property":
        return map(value_type, items(instance.get("value")))
    return iter([str(instance.get("type"))])
