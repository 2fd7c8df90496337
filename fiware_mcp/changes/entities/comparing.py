"""How a stored entity differs from what was written, whatever shape the broker has given it."""

from dataclasses import dataclass, field
from typing import Any

from fiware_mcp.changes.entities.reading import Reader, Stored
from fiware_mcp.changes.entities.steps import terms_of
from fiware_mcp.changes.plan import Step
from fiware_mcp.ngsi.attributes import as_list, types_of
from fiware_mcp.ngsi.names import is_iri, same_name
from fiware_mcp.ngsi.writing.differences import datasets, differences, equivalent, names, same
from fiware_mcp.ngsi.writing.terms import Terms
from fiware_mcp.results import Json


@dataclass
class Findings:
    """How an entity that was read back differs from the wanted one. Each entry has a name, `sent` and `stored`."""

    wrong: list[Json] = field(default_factory=list)
    reshaped: list[Json] = field(default_factory=list)
    rounded: list[Json] = field(default_factory=list)

    def compare(self, name: str, sent: Any, stored: Any, terms: Terms) -> None:
        if same(sent, stored, name):
            return
        entry = {"attribute": name, "sent": sent, "stored": stored}
        if equivalent(sent, stored, terms.iris, name):
            self.reshaped.append(entry)
        elif equivalent(sent, stored, terms.iris, name, rounded=True):
            self.rounded.append(entry)
        else:
            self.wrong.append(entry)


async def findings(reader: Reader, step: Step, stored: Stored | None) -> Findings:
    """Compare every attribute that the step touches, with all its instances."""
    found, terms = Findings(), terms_of(step)
    if step.after is None or stored is None:
        if step.after is not None or stored is not None:
            found.wrong.append({"attribute": "the entity", "sent": None, "stored": stored and "still stored"})
        return found
    if step.before is None and not same_types(step.after["type"], stored, terms):
        found.wrong.append({"attribute": "type", "sent": step.after["type"], "stored": stored.named.get("type")})
    for name in touched(step):
        key = await locate(reader, stored, name, terms)
        wanted, actual = datasets(step.after, name), datasets(stored.named, key or "")
        for dataset in wanted | actual:
            found.compare(name, wanted.get(dataset), actual.get(dataset), terms)
    return found


async def mismatches(reader: Reader, stored: Stored, entity: Json, terms: Terms) -> list[str]:
    """The members in which a stored entity is not the given one, however the broker has reshaped it."""
    notes = {"context": terms.url, "terms": terms.iris, "opaque": terms.opaque}
    found = await findings(reader, Step(entity["id"], None, entity, notes=notes), stored)
    given = [await locate(reader, stored, name, terms) for name in names(entity)]
    extra = [key for key in names(stored.named) if key not in given]
    return list(dict.fromkeys([*(entry["attribute"] for entry in found.wrong), *extra]))


def same_types(given: Any, stored: Stored, terms: Terms) -> bool:
    """Whether the entity has each of these types."""
    named, iris = types_of(stored.named), types_of(stored.expanded)

    def has(name: str) -> bool:
        if name in named or name in iris:
            return True
        return (is_iri(name) or bool(terms.opaque)) and any(same_name(name, each, {}) for each in iris)

    return all(has(terms.expand(name)) for name in as_list(given))


def touched(step: Step) -> list[str]:
    changed = (each.name for each in differences(step.before, step.after)) if step.before else names(step.after)
    return list(dict.fromkeys([*changed, *step.notes.get("iris", ())]))


async def locate(reader: Reader, stored: Stored, name: str, terms: Terms) -> str | None:
    key = await reader.key(stored, terms.expand(name))
    if key is None and terms.opaque:  # It is new, so only its stored name can show its IRI.
        return next((each for each in names(stored.named) if same_name(name, each, terms.iris)), None)
    return key
