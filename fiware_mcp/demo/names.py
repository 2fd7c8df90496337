"""As much of JSON-LD as the demo needs: terms and prefixes. Names in the default vocabulary are stored short."""

from collections.abc import Callable, Mapping
from typing import Any

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, INSTANCE_MEMBERS, as_list
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY, is_core_context, is_iri
from fiware_mcp.results import Json


class Problem(Exception):
    """An error reply: its status, its problem type (clause 5.5.2) and a detail."""

    def __init__(self, status: int, name: str, detail: str) -> None:
        self.status = status
        self.body = {"type": f"https://uri.etsi.org/ngsi-ld/errors/{name}", "title": name, "detail": detail}


class DemoContext:
    """The terms of one JSON-LD context, which turn a request's names into stored ones and back."""

    def __init__(self, context: Any, documents: Mapping[str, Json]) -> None:
        """Read a context. `documents` holds the remote contexts by URL: the demo downloads none."""
        self._terms: dict[str, str] = {}
        self._read(context, documents)
        self._short = {self.stored(term): term for term in self._terms}

    def _read(self, context: Any, documents: Mapping[str, Json]) -> None:
        for part in as_list(context):
            if isinstance(part, dict):
                iris = {term: iri.get("@id") if isinstance(iri, dict) else iri for term, iri in part.items()}
                self._terms |= {term: iri for term, iri in iris.items() if isinstance(iri, str) and term[:1] != "@"}
            elif part in documents:
                self._read(documents[part]["@context"], documents)
            elif not is_core_context(part):
                raise Problem(504, "LdContextNotAvailable", f"The demo downloads no context: {part}")

    def stored(self, name: str) -> str:
        """Return the name under which a term is stored: its IRI, or the short name in the default vocabulary."""
        iri = self._terms.get(name, name)
        prefix, colon, rest = iri.partition(":")
        return (self._terms[prefix] + rest if colon and prefix in self._terms else iri).removeprefix(DEFAULT_VOCABULARY)

    def iri(self, stored: str) -> str:
        """Return the full IRI of a stored name."""
        return stored if is_iri(stored) else DEFAULT_VOCABULARY + stored

    def shown(self, stored: str) -> str:
        """Return a stored name as a reply spells it: the context's term for it, else itself, or its IRI on a clash."""
        return self._short.get(stored) or (self.iri(stored) if stored in self._terms else stored)

    def expand(self, entity: Json) -> Json:
        """Return a copy of an entity with its types and attributes under their stored names, and no @context."""
        return _renamed(entity, self.stored)

    def compact(self, entity: Json) -> Json:
        """Return a stored entity with its types and attributes named as this context names them."""
        return _renamed(entity, self.shown) if self._terms else entity


def _renamed(holder: Json, rename: Callable[[str], str], members: frozenset[str] = ENTITY_MEMBERS) -> Json:
    def each(value: Any, kind: type, change: Callable[[Any], Any]) -> Any:
        if isinstance(value, list):
            return [each(item, kind, change) for item in value]
        return change(value) if isinstance(value, kind) else value

    renamed = {}
    for name, member in holder.items():
        if name in (("type",) if members is ENTITY_MEMBERS else ("vocab", "objectType")) and name in members:
            renamed[name] = each(member, str, rename)
        elif name not in members:
            renamed[rename(name)] = each(member, dict, lambda instance: _renamed(instance, rename, INSTANCE_MEMBERS))
        elif name != "@context":
            renamed[name] = member
    return renamed
