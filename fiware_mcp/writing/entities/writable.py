"""NGSI_LD_WRITABLE_TYPES. Its entries are IRIs or names of the default context, never of the caller's."""

from collections.abc import Sequence

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names import type_iri
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.ngsi.writing.terms import Terms
from fiware_mcp.results import Failure, shorten
from fiware_mcp.writing.entities.steps import terms_of
from fiware_mcp.writing.plan import Step


async def authorise(broker: BrokerSession, steps: Sequence[Step]) -> None:
    """Raise if any step writes an entity whose type is not known to be in NGSI_LD_WRITABLE_TYPES."""
    if broker.settings.writable_types is None:
        return
    writable = _WritableTypes(broker, broker.settings.writable_types)
    for step in steps:
        await (writable.check_stored(step) if step.notes.get("types") else writable.check_submitted(step))


class _WritableTypes:
    """The listed types, with the IRIs that one authorisation has looked up."""

    def __init__(self, broker: BrokerSession, listed: Sequence[str]) -> None:
        self._broker, self._listed = broker.without_hints(), listed
        self._default = Terms.of(broker.settings.context_url).url
        self._iris: dict[tuple[str | None, str], str | None] = {}

    async def check_stored(self, step: Step) -> None:
        """Raise unless every type that the step's entity was stored with is writable."""
        url, named, iris = (step.notes["types"][member] for member in ("context", "named", "iris"))
        if not iris or len(named) != len(iris):
            raise self._refusal(step, "(unknown)")
        for name, iri in zip(named, iris, strict=True):
            # Orion-LD shortens a type of the default vocabulary even if the context gives that name another IRI.
            # An entity that an undo brings back is not there to ask about, and passed when it was deleted.
            trusted = name != iri or step.before is None
            if not ((trusted and self._lists_name(url, name)) or await self._lists_iri(await self._iri(None, iri))):
                raise self._refusal(step, iri)

    async def check_submitted(self, step: Step) -> None:
        """Raise unless every type that the step gives its new entity is writable."""
        terms = terms_of(step)
        if terms.opaque:
            message = f"Only some types are writable, and what this @context means cannot be known: {terms.opaque}."
            raise Failure("forbidden", f"{message} Use context_url instead.", "unauthorized")
        for name in map(terms.expand, types_of(step.after or {})):
            if not (self._lists_name(terms.url, name) or await self._lists_iri(await self._iri(terms.url, name))):
                raise self._refusal(step, name)

    def _lists_name(self, url: str | None, name: str) -> bool:
        return url == self._default and name in self._listed

    async def _lists_iri(self, iri: str | None) -> bool:
        if iri is None or iri in self._listed:
            return iri is not None
        for name in self._listed:
            if await self._iri(self._default, name) == iri:
                return True
        return False

    async def _iri(self, url: str | None, name: str) -> str | None:
        if (url, name) not in self._iris:
            self._iris[url, name] = await type_iri(self._broker.with_context(url), name)
        return self._iris[url, name]

    def _refusal(self, step: Step, name: str) -> Failure:
        message = (
            f"{shorten(step.id, 200)} has the type {shorten(name, 200)}, which is not known to be writable, so "
            f"nothing was written. NGSI_LD_WRITABLE_TYPES has: {shorten(', '.join(self._listed), 300) or 'none'} "
            "(full IRIs, or names of the default context)."
        )
        return Failure("forbidden", message, "unauthorized")
