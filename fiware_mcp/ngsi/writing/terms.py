"""What can be known of an inline @context without downloading the remote ones that it names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.names import (
    CORE_PREFIX,
    CORE_TERMS,
    CORE_VOCABULARY,
    DEFAULT_VOCABULARY,
    expanded,
    is_absolute,
    is_core_context,
    is_iri,
)
from fiware_mcp.results import Json

_HARMLESS = ("@version", "@protected")


@dataclass(frozen=True)
class Terms:
    """A context as one remote context, which a broker can read with, and the IRIs that are defined on top of it.

    If that does not describe it exactly, `opaque` says why.
    """

    url: str | None = None
    iris: Mapping[str, str] = field(default_factory=dict)
    opaque: str | None = None

    @classmethod
    def of(cls, context: Any) -> "Terms":
        """Return what can be known of an @context, which may be None, a URL, an object or a list of those."""
        url, opaque = None, None
        defined: dict[str, Any] = {}
        for part in as_list(context):
            remote = part.get("@import") if isinstance(part, dict) else part
            if not isinstance(remote, str | None):
                opaque = "it nests arrays"
            elif remote and remote != url and not is_core_context(remote):
                if url or defined:
                    opaque = "a remote context in it may redefine what comes before"
                url = remote
            if isinstance(part, dict):
                own = {name: each for name, each in part.items() if name not in ("@import", *_HARMLESS)}
                # A prefix that is defined again would change the meaning of the terms that used it.
                if any(defined.get(name, each) != each for name, each in own.items()):
                    opaque = "it defines a term twice"
                defined |= own
        if defined.get("@vocab") == DEFAULT_VOCABULARY:
            del defined["@vocab"]
        iris = {name: iri for name in defined if (iri := _iri(name, defined))}
        if unclear := [name for name in defined if name not in iris]:
            opaque = f"its entry {unclear[0][:60]!r} is not a plain mapping to a full IRI"
        return cls(url, iris, opaque)

    def expand(self, name: str) -> str:
        """Return the name's IRI if the inline part of the context decides it, and otherwise the name."""
        prefix, colon, rest = name.partition(":")
        if name in self.iris:
            return self.iris[name]
        return self.iris[prefix] + rest if colon and prefix in self.iris and not rest.startswith("//") else name


def _iri(name: str, defined: Mapping[str, Any]) -> str | None:
    definition = defined[name]
    if isinstance(definition, dict) and definition.keys() <= {"@id", "@type", "@protected"}:
        definition = definition.get("@id")
    if name in CORE_TERMS or name == "urn" or name[:1] == "@" or is_iri(name) or not isinstance(definition, str):
        return None
    prefix, colon, rest = definition.partition(":")
    if colon and isinstance(defined.get(prefix), str) and not rest.startswith("//"):
        definition = defined[prefix] + rest
    core = definition.startswith(CORE_VOCABULARY) and not definition.startswith(DEFAULT_VOCABULARY)
    return definition if is_absolute(definition) and not core else None


_CORE_ENTRIES = {name: CORE_VOCABULARY + name for name in CORE_TERMS if name[0] != "@"}
_CORE_ENTRIES |= {"id": "@id", "type": "@type", CORE_PREFIX: CORE_VOCABULARY}


def without_core_entries(context: Any) -> list[Any]:
    """Return the parts of an inline context without the entries that repeat the core context.

    Generated contexts have those, and so has every request anyway (clause 4.4).
    """
    return [_own_entries(part) if isinstance(part, dict) else part for part in as_list(context)]


def without_imports(context: Any) -> Any:
    """Return the context with each @import as a remote context of its own, ahead of the entries beside it."""
    parts = []
    for part in as_list(context):
        if isinstance(part, dict) and "@import" in part:
            own = {name: entry for name, entry in part.items() if name not in ("@import", "@version")}
            parts += [part["@import"], own] if own else [part["@import"]]
        else:
            parts.append(part)
    return context if parts == as_list(context) else parts


def remote_layers(context: Any) -> list[str]:
    """Return the URLs in a context that is nothing but several remote ones, without the core context; else none."""
    parts = as_list(context)
    remote = [part for part in parts if isinstance(part, str) and not is_core_context(part)]
    return remote if len(remote) > 1 and all(isinstance(part, str) for part in parts) else []


def _own_entries(entries: Json) -> Json:
    def meaning(entry: Any) -> Any:
        iri = entry.get("@id") if isinstance(entry, dict) and entry.keys() <= {"@id", "@type"} else entry
        return expanded(iri) if isinstance(iri, str) and entries.get(CORE_PREFIX) == CORE_VOCABULARY else iri

    repeated = {name for name, iri in _CORE_ENTRIES.items() if meaning(entries.get(name)) == iri}
    return {name: entry for name, entry in entries.items() if name not in repeated}
