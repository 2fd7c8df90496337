"""What can be known of an inline @context without downloading the remote ones that it names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.names import CORE_TERMS, CORE_VOCABULARY, DEFAULT_VOCABULARY, is_absolute, is_core_context, is_iri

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
        """The name's IRI if the inline part decides it, and otherwise the name."""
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
