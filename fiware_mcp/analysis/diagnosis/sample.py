"""The entities that a diagnosis looks at, and how much may be said from them."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from fiware_mcp.analysis.offloading import until_cancelled
from fiware_mcp.analysis.profile import Profile
from fiware_mcp.analysis.statistics import Statistics
from fiware_mcp.analysis.wording import counted
from fiware_mcp.ngsi.attributes import attributes, types_of
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.q.paths import resolve
from fiware_mcp.ngsi.q.syntax import Node, Path, terms
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Json, shorten


@dataclass(frozen=True)
class Sample:
    """The first entities of `scope`, which has only ids or only types. `complete` means all of them."""

    scope: Filter = field(default_factory=Filter)
    entities: list[Json] = field(default_factory=list)
    complete: bool = True
    _matches: dict[str, list[Json]] = field(default_factory=dict, init=False)

    @cached_property
    def profile(self) -> Profile:
        return Profile(self.entities)

    @cached_property
    def names(self) -> set[str]:
        return {name for entity in self.entities for name, _ in attributes(entity)}

    @cached_property
    def types(self) -> set[str]:
        return {name for entity in self.entities for name in types_of(entity)}

    @property
    def size(self) -> str:
        """Such as "47 Animal entities"."""
        names = {local_name(name) for group in self.scope.types for name in group}
        label = f"{shorten(names.pop(), 60)} " if len(names) == 1 else ""
        ending = " of those types" if len(names) > 1 else ""
        if self.scope.ids:
            label = "listed "
        return counted(len(self.entities), f"{label}entity", f"{label}entities") + ending

    @property
    def subject(self) -> str:
        return f"the {self.size}" if self.complete else f"a sample of {self.size}"

    def none_has(self, what: str) -> str:
        if not self.complete:
            return f"In {self.subject}, none has {what}"
        if len(self.entities) == 1:
            return f"{self.size} exists and it does not have {what}"
        return f"{self.size} exist and none has {what}"

    def matching(self, wanted: Filter) -> list[Json]:
        """A filter can be slow, so each is evaluated once, and this and `satisfies` must run in a thread."""
        # The broker has applied the scope's types, and it knows which IRI a short name stands for.
        wanted = replace(wanted, types=()) if self.scope.types else wanted
        if (key := repr(wanted)) not in self._matches:
            self._matches[key] = list(filter(wanted.compile(), until_cancelled(self.entities)))
        return self._matches[key]

    def satisfies(self, node: Node) -> bool:
        return bool(self.matching(Filter(q=node)))


def follows_links(wanted: Filter) -> bool:
    """Such a filter reads entities that a sample does not hold."""
    return wanted.q is not None and any(term.path.links for term in terms(wanted.q))


def statistics_of(entities: list[Json], path: Path) -> Statistics:
    statistics = Statistics()
    for entity in entities:
        for found in resolve(entity, path):
            statistics.add(*found)
    return statistics
