"""The entities that a diagnosis looks at, and how much may be said from them."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from fiware_mcp.broker.offloading import until_cancelled
from fiware_mcp.broker.query.projection import paths_in
from fiware_mcp.core.profile import Profile
from fiware_mcp.ngsi.attributes import attributes, types_of
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.q.syntax import Node
from fiware_mcp.ngsi.wording import counted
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
        """Return the profile of these entities."""
        return Profile(self.entities)

    @cached_property
    def names(self) -> set[str]:
        """Return the names of the attributes that any of these entities has."""
        return {name for entity in self.entities for name, _ in attributes(entity)}

    @cached_property
    def types(self) -> set[str]:
        """Return the types that any of these entities has."""
        return {name for entity in self.entities for name in types_of(entity)}

    @property
    def size(self) -> str:
        """Return the sample's size in words, such as "47 Animal entities"."""
        names = {local_name(name) for group in self.scope.types for name in group}
        label = f"{shorten(names.pop(), 60)} " if len(names) == 1 else ""
        ending = " of those types" if len(names) > 1 else ""
        if self.scope.ids:
            label = "listed "
        return counted(len(self.entities), f"{label}entity", f"{label}entities") + ending

    @property
    def subject(self) -> str:
        """Return "the 47 Animal entities", or "a sample of …" if there are more."""
        return f"the {self.size}" if self.complete else f"a sample of {self.size}"

    def none_has(self, what: str) -> str:
        """Return a sentence that says that none of these entities has `what`, and whether they are all."""
        if not self.complete:
            return f"In {self.subject}, none has {what}"
        if len(self.entities) == 1:
            return f"{self.size} exists and it does not have {what}"
        return f"{self.size} exist and none has {what}"

    def matching(self, wanted: Filter) -> list[Json]:
        """Return the entities that match a filter. It can be slow, so the answer is kept; call it in a thread."""
        # The broker has applied the scope's types, and it knows which IRI a short name stands for.
        wanted = replace(wanted, types=()) if self.scope.types else wanted
        if (key := repr(wanted)) not in self._matches:
            self._matches[key] = list(filter(wanted.compile(), until_cancelled(self.entities)))
        return self._matches[key]

    def satisfies(self, node: Node) -> bool:
        """Return whether any entity meets a condition of q. Call it in a thread."""
        return bool(self.matching(Filter(q=node)))


def follows_links(wanted: Filter) -> bool:
    """Return whether the filter's q reads linked entities, which a sample does not hold."""
    return any(path.links for path in paths_in(wanted))
