"""NGSI_LD_WRITABLE_TYPES. Its entries are IRIs or names of the default context, never of the caller's."""

from collections.abc import Sequence

from fiware_mcp.broker import contexts, query
from fiware_mcp.broker.session import Broker
from fiware_mcp.changes.entities.reading import Reader
from fiware_mcp.changes.entities.steps import terms_of
from fiware_mcp.changes.plan import Step
from fiware_mcp.ngsi.attributes import DEFAULT_VOCABULARY, types_of
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.ngsi.terms import Terms, is_absolute
from fiware_mcp.results import Failure, shorten


async def authorise(broker: Broker, steps: Sequence[Step]) -> None:
    if broker.settings.writable_types is None:
        return
    allowed = _Allowed(broker, broker.settings.writable_types)
    for step in steps:
        if known := step.notes.get("types"):
            await allowed.check_stored(step.id, known["context"], known["named"], known["iris"])
        else:
            await allowed.check_submitted(step.id, terms_of(step), types_of(step.after or {}))


class _Allowed:
    def __init__(self, broker: Broker, listed: Sequence[str]) -> None:
        self._broker, self._listed = broker.aside(), listed
        self._default = Terms.of(broker.settings.context_url, contexts.is_core).url
        self._asked: dict[tuple[str | None, str], bool] = {}

    async def check_stored(self, entity_id: str, url: str | None, named: list[str], iris: list[str]) -> None:
        if not iris or len(named) != len(iris):
            raise self._refusal(entity_id, "(unknown)")
        for name, iri in zip(named, iris, strict=True):
            if not (self._lists(url, name) or self._lists(None, iri) or await self._ask(None, iri)):
                raise self._refusal(entity_id, iri)

    async def check_submitted(self, entity_id: str, terms: Terms, given: list[str]) -> None:
        if terms.opaque:
            message = f"Only some types are writable, and what this @context means cannot be known: {terms.opaque}."
            raise Failure("forbidden", f"{message} Use context_url instead.", "unauthorized")
        for name in map(terms.expand, given):
            if not (self._lists(terms.url, name) or await self._ask(terms.url, name)):
                raise self._refusal(entity_id, name)

    def _lists(self, url: str | None, name: str) -> bool:
        """Whether the list has the type that `name` is under that context, as far as that needs no broker."""
        if url is None and ":" not in name:
            name = DEFAULT_VOCABULARY + name
        if is_absolute(name):
            short = self._default is None and name.removeprefix(DEFAULT_VOCABULARY)
            return name in self._listed or short in self._listed
        return url == self._default and name in self._listed

    async def _ask(self, url: str | None, name: str) -> bool:
        """Any stored entity of the type shows its IRI, and its name under the default context."""
        if (url, name) not in self._asked:
            self._asked[url, name] = False
            try:
                found = await query.page(self._broker.with_context(url), Filter.of_type(name), limit=5, attrs=())
            except Failure as failure:
                if failure.cause != "unknown_tenant":
                    raise
                return False
            example = next((entity["id"] for entity in found.data if len(types_of(entity)) == 1), None)
            if example and (stored := (await Reader(self._broker, self._default).read([example]))[example]):
                named, iri = types_of(stored.named)[0], types_of(stored.expanded)[0]
                self._asked[url, name] = self._lists(self._default, named) or self._lists(None, iri)
        return self._asked[url, name]

    def _refusal(self, entity_id: str, name: str) -> Failure:
        message = (
            f"{shorten(entity_id, 200)} has the type {shorten(name, 200)}, which is not known to be writable, so "
            f"nothing was written. NGSI_LD_WRITABLE_TYPES has: {shorten(', '.join(self._listed), 300) or 'none'} "
            "(full IRIs, or names of the default context)."
        )
        return Failure("forbidden", message, "unauthorized")
