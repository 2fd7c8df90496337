"""The entities of a copy's source, worded so that they mean the same on its target.

Names travel as IRIs, which mean the same under every context. A context is used where the target needs short names,
and where only one of the two brokers expands the members of values.
"""

from dataclasses import dataclass, field

from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names import type_iri
from fiware_mcp.broker.writes.accepted import unsupported, unwritable_names
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY, iri_of, is_iri
from fiware_mcp.ngsi.writing import members
from fiware_mcp.ngsi.writing.differences import names
from fiware_mcp.ngsi.writing.forms import is_placeholder
from fiware_mcp.ngsi.writing.normalize import normalize_entity
from fiware_mcp.results import Failure, Hint, Json, shorten
from fiware_mcp.writing.entities import warnings
from fiware_mcp.writing.entities.planner import WriteItem
from fiware_mcp.writing.entities.reading import EntityReader, StoredEntity
from fiware_mcp.writing.plan import changed_meanwhile


@dataclass
class Originals:
    """The source's entities as items to write to the target. `is_context_given` says that the caller named one."""

    source: BrokerSession
    target: BrokerSession
    source_rules: WriteRules
    rules: WriteRules
    is_context_given: bool
    _types: dict[str, str | None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        source, settings, expands = self.source, self.target.settings, self.rules.expands_members
        # A connection's rules may list types by their short names.
        self._lists_types = settings.writable_types is not None or settings.readable_types is not None
        self._members_differ = expands is None or expands != self.source_rules.expands_members
        may_need_terms = self.rules.iris_need_terms or self._lists_types
        allowed = [url for url in (source.context_url, *source.settings.contexts) if url]
        # Members mean what the source's own context says, which another one cannot stand in for.
        usable = allowed if may_need_terms or not source.context_url else allowed[:1]
        self._shared = next((url for url in usable if url in settings.contexts), None)
        url = self._shared if may_need_terms or self._members_differ else None
        if self._members_differ and expands is False:
            url = url or next(iter(allowed), None)
        self.reader = EntityReader(source, url)

    async def item(self, stored: StoredEntity | None) -> WriteItem:
        """Return the item that writes a source entity to the target, or raise if its meaning would change."""
        if stored is None:
            raise changed_meanwhile("It has been deleted from the source since it was selected.")
        entity, url = stored.expanded, None
        needs_terms = stored.named != entity and (self._lists_types or unwritable_names(self.rules, entity))
        has_members = self._members_differ and bool(members.member_names(entity))
        if self._shared and (needs_terms or (has_members and self.rules.expands_members is not False)):
            entity, url = await self._under_context(stored), self._shared
        if has_members and self.rules.expands_members is False:
            entity = self._with_terms_as_members(entity, stored)
        elif has_members and not url and self.rules.expands_members and self.source_rules.expands_members is False:
            self._check_needs_no_context(members.member_names(members.with_iri_names(entity)))
        if self.rules.expands_members and any(map(is_placeholder, entity.values())):
            message = "The target cannot store an IoT Agent's placeholder for no value, so those are left out."
            warnings.add(self.target, Hint("placeholder_skipped", message))
            entity = {name: member for name, member in entity.items() if not is_placeholder(member)}
        return WriteItem.of(self.target.with_context(url), normalize_entity(entity))

    def _with_terms_as_members(self, entity: Json, stored: StoredEntity) -> Json:
        """Return the entity with its values as the context shows them, for a target that keeps them as written."""
        terms = members.terms_by_iri(stored.expanded, stored.named)
        entity = members.with_members_renamed(entity, lambda name: terms.get(name) or members.as_written(name))
        if self.source_rules.expands_members:
            left = [name for name in members.member_names(entity) if "/" in name]
            if unclear := [name for name in left if name not in members.member_names(stored.named)]:
                raise unsupported(f"What the context calls the member {shorten(unclear[0], 200)} is not clear.")
            self._check_needs_no_context(left)
        return entity

    def _check_needs_no_context(self, member_names: list[str]) -> None:
        if member_names and not self.is_context_given:
            raise unsupported(
                f"Only one of these brokers expands the members of a value, so {shorten(member_names[0], 120)} would "
                "read differently on the target. Give as context_url the context that it was written with, and have "
                "both connections allow it."
            )

    async def _under_context(self, stored: StoredEntity) -> Json:
        """Return the entity in the context's names, with an IRI for each name that would mean something else there.

        Orion-LD shortens a name of the default vocabulary even where the context gives that name another IRI.
        """
        entity = dict(stored.named)
        for name in names(stored.named):
            try:
                await self.reader.iri(stored, name, name)
            except Failure as failure:
                is_default = name in stored.expanded and not is_iri(name) and len(entity) == len(stored.expanded)
                if failure.cause != "unsupported" or not is_default:
                    raise
                entity[DEFAULT_VOCABULARY + name] = entity.pop(name)
        kinds = [await self._type(name) if name in types_of(stored.expanded) else name for name in types_of(entity)]
        return entity | {"type": kinds[0] if len(kinds) == 1 else kinds}

    async def _type(self, name: str) -> str:
        """Return how a type that reads alike with the context and without it has to be written under the context."""
        if name not in self._types:
            self._types[name] = await type_iri(self.source.with_context(self.reader.context_url), name)
        return name if self._types[name] == iri_of(name) else iri_of(name)
