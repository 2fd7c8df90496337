"""How a stored entity differs from what was written, whatever shape the broker has given it."""

from dataclasses import dataclass, field
from typing import Any

from fiware_mcp.ngsi.attributes import as_list, types_of
from fiware_mcp.ngsi.names import is_iri, same_name
from fiware_mcp.ngsi.writing.differences import datasets, differences, equivalent, names, same
from fiware_mcp.ngsi.writing.terms import Terms
from fiware_mcp.results import Json
from fiware_mcp.writing.entities.reading import EntityReader, StoredEntity
from fiware_mcp.writing.entities.steps import Naming, terms_of
from fiware_mcp.writing.plan import Step


@dataclass
class ReadBackFindings:
    """The differences between a read-back entity and the wanted one, each with `attribute`, `sent` and `stored`."""

    wrong: list[Json] = field(default_factory=list)
    reshaped: list[Json] = field(default_factory=list)
    rounded: list[Json] = field(default_factory=list)

    def compare(self, name: str, sent: Any, stored: Any, terms: Terms) -> None:
        """Record an instance as reshaped, rounded or wrong, unless it is stored just as it was sent."""
        if same(sent, stored, name):
            return
        entry = {"attribute": name, "sent": sent, "stored": stored}
        if equivalent(sent, stored, terms.iris, name):
            self.reshaped.append(entry)
        elif equivalent(sent, stored, terms.iris, name, rounded=True):
            self.rounded.append(entry)
        else:
            self.wrong.append(entry)


async def findings(reader: EntityReader, step: Step, stored: StoredEntity | None) -> ReadBackFindings:
    """Return how the stored entity differs from the step's wanted state, in every attribute that the step touches."""
    found, terms = ReadBackFindings(), terms_of(step)
    if step.after is None or stored is None:
        if step.after is not None or stored is not None:
            found.wrong.append({"attribute": "the entity", "sent": None, "stored": stored and "still stored"})
        return found
    if step.before is None and not same_types(step.after["type"], stored, terms):
        found.wrong.append({"attribute": "type", "sent": step.after["type"], "stored": stored.named.get("type")})
    for name in touched_names(step):
        key = await locate(reader, stored, name, terms)
        wanted, actual = datasets(step.after, name), datasets(stored.named, key or "")
        for dataset in wanted | actual:
            found.compare(name, wanted.get(dataset), actual.get(dataset), terms)
    return found


async def mismatches(reader: EntityReader, stored: StoredEntity, entity: Json, terms: Terms) -> list[str]:
    """Return the names of the members in which a stored entity differs from the given one, beyond mere reshaping."""
    found = await findings(reader, Step(entity["id"], None, entity, notes=Naming(terms).notes()), stored)
    given = [await locate(reader, stored, name, terms) for name in names(entity)]
    extra = [key for key in names(stored.named) if key not in given]
    return list(dict.fromkeys([*(entry["attribute"] for entry in found.wrong), *extra]))


def same_types(given: Any, stored: StoredEntity, terms: Terms) -> bool:
    """Return whether the stored entity has each of the `given` types."""
    named, iris = types_of(stored.named), types_of(stored.expanded)

    def has(name: str) -> bool:
        if name in named or name in iris:
            return True
        return (is_iri(name) or bool(terms.opaque)) and any(same_name(name, each, {}) for each in iris)

    return all(has(terms.expand(name)) for name in as_list(given))


def touched_names(step: Step) -> list[str]:
    """Return the names of the attributes that the step sets, rewrites or removes."""
    changed = (each.name for each in differences(step.before, step.after)) if step.before else names(step.after)
    return list(dict.fromkeys([*changed, *step.notes.get("iris", ())]))


async def locate(reader: EntityReader, stored: StoredEntity, name: str, terms: Terms) -> str | None:
    """Return the member of `stored.named` that a written name stands for under `terms`, or None if there is none."""
    key = await reader.key(stored, terms.expand(name))
    if key is None and terms.opaque:  # It is new, so only its stored name can show its IRI.
        return next((each for each in names(stored.named) if same_name(name, each, terms.iris)), None)
    return key
