"""What one request may see, and cutting an entity down to that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

import httpx

from fiware_mcp.broker.http.caches import ConnectionCache
from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.policy.hidden import HiddenAttributes
from fiware_mcp.broker.policy.meanings import Meanings
from fiware_mcp.broker.policy.readable import ReadableTypes
from fiware_mcp.broker.policy.upstream import ApiRequest, Upstream, refused
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, INSTANCE_MEMBERS, types_of
from fiware_mcp.ngsi.writing.terms import Terms
from fiware_mcp.results import Json, shorten


class RowJudge(Protocol):
    """What the policy asks about NGSI_LD_READABLE_ROWS. The classes in rows/ answer, and say what each method does."""

    @property
    def headers(self) -> dict[str, str]: ...
    async def covers(self, name: str) -> bool: ...
    async def affects(self, selection: str) -> bool: ...
    async def answers(self, selection: str) -> bool: ...
    async def admitted(self, entities: Sequence[Json], *, whole_types: bool = True) -> list[Json]: ...
    async def page(self, request: ApiRequest) -> httpx.Response: ...
    async def stored_types(self) -> list[Json]: ...
    async def describe(self, name: str, *, by_one: bool = False, in_full: bool = False) -> Json | None: ...
    async def check_outcome(self, entity_id: str, body: Json, terms: Terms, *, is_new: bool) -> None: ...
    async def is_taken(self, entity_id: str, body: Json, terms: Terms) -> bool: ...


ROW_JUDGES = ConnectionCache[None, Callable[["RestrictedView"], RowJudge]](1)


@dataclass(frozen=True)
class ViewedCall:
    """What the policy knows of the call that a request belongs to. `BrokerSession` describes these members."""

    hint: Callable[[str, str], None]
    write_only: bool
    began: float | None
    exact: bool
    purpose: str | None
    row_lists: dict[str, tuple[list[str], bool]]


class RestrictedView:
    """The types, rows and attributes that one request may see."""

    def __init__(self, connection: Connection, context: str | None, call: ViewedCall) -> None:
        self.upstream, self.call, self.meanings = Upstream(connection, context), call, Meanings()
        settings = connection.settings
        lists = [settings.readable_types, settings.writable_types if call.write_only else None]
        self.types = ReadableTypes(self.upstream, [each for each in lists if each is not None], self.meanings)
        self.attributes = HiddenAttributes(self.upstream)
        # Verdicts on the attributes of this reply, so that one which cannot be remembered is sought only once.
        self._verdicts: dict[str, bool] = {}

    def under(self, context: str | None) -> "RestrictedView":
        """Return a view with the same rules, for the names of another context."""
        return RestrictedView(self.upstream.connection, context, self.call)

    @cached_property
    def rows(self) -> RowJudge | None:
        """Return the judge of rows, or None if the connection has no rule for them."""
        connection = self.upstream.connection
        if not connection.settings.readable_rows:
            return None
        if (judge := ROW_JUDGES.of(connection).get(None)) is None:
            raise refused("This command cannot apply NGSI_LD_READABLE_ROWS, so it does not use the connection.")
        return judge(self)

    async def in_rows(self, entities: list[Json], *, whole_types: bool = True) -> list[Json]:
        """Return the entities that no rule for rows hides. Unset `whole_types` for those of history."""
        return await self.rows.admitted(entities, whole_types=whole_types) if self.rows else entities

    async def conceal(self, entity: Json, history: ApiRequest | None = None) -> Json | None:
        """Return the entity without its hidden attributes and unreadable types, or None if it has no readable type.

        For a temporal entity, `history` is the request that reads it again.
        """
        if not self.types.all_readable:
            if not (shown := await self.types.shown(types_of(entity))):
                return None
            if shown != types_of(entity):
                if history and await self._has_other_past(entity, shown):
                    return None
                entity = entity | {"type": shown[0] if len(shown) == 1 else shown}
        if self.attributes.none_hidden:
            return entity
        kept = {}
        for name, member in entity.items():
            if name in ENTITY_MEMBERS:
                kept[name] = member
                continue
            if (hidden := self._verdicts.get(name)) is None:
                read = self.upstream.reader_of(history) if history else self.upstream.reader(entity["id"])
                if (verdict := await self.attributes.hides_in(read, name)) is not None:
                    self._verdicts[name] = verdict
                hidden = self.withholds(verdict)
            if not hidden:
                plain = isinstance(member, dict) and member.keys() <= INSTANCE_MEMBERS
                kept[name] = member if plain else await self._without_hidden(member, name, None if history else entity)
        return kept

    async def _has_other_past(self, temporal: Json, readable: list[str]) -> bool:
        """Return whether a temporal entity has an unreadable type that the present one lacks, and hint at that.

        Scorpio makes one history of all entities that have had an id, and does not say whose each reading was.
        """
        present = await self.upstream.entity(self.upstream.get("entities", temporal["id"])) or {}
        if is_other := not {*types_of(temporal)} <= {*readable, *types_of(present)}:
            message = f"The history of {shorten(temporal['id'], 200)} was left out: it may hold another entity's."
            self.call.hint("withheld", message)
        return is_other

    async def _without_hidden(self, member: Any, attribute: str, entity: Json | None) -> Any:
        if isinstance(member, list):
            return [await self._without_hidden(each, attribute, entity) for each in member]
        if not isinstance(member, dict):
            return member
        kept = {}
        for name, held in member.items():
            if name in INSTANCE_MEMBERS:
                kept[name] = held
                continue
            verdict = await self.attributes.hides_below(attribute, name, entity)
            # No tool shows the sub-attributes of past readings, so there nothing goes missing.
            if not (self.withholds(verdict) if entity else verdict is not False):
                kept[name] = await self._without_hidden(held, attribute, entity)
        return kept

    def withholds(self, verdict: bool | None) -> bool:
        """Return whether to leave an attribute out. One that is in doubt stays hidden, with a hint."""
        if verdict is None:
            message = "An attribute was left out, because the broker could not show that it is not a hidden one."
            self.call.hint("withheld", f"{message} Try again, or read without a context.")
        return verdict is not False
