"""What one request may see, and cutting an entity down to that."""

from collections.abc import Callable
from typing import Any

from fiware_mcp.broker.link.connection import Connection
from fiware_mcp.broker.link.visibility.hidden import HiddenAttributes
from fiware_mcp.broker.link.visibility.readable import ReadableTypes
from fiware_mcp.broker.link.visibility.upstream import Request, Upstream
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, INSTANCE_MEMBERS, types_of
from fiware_mcp.results import Json


class View:
    """`hint` takes a kind and a message for the call's result."""

    def __init__(
        self, connection: Connection, context: str | None, hint: Callable[[str, str], None], write_only: bool
    ) -> None:
        self.upstream, self.hint, self._write_only = Upstream(connection, context), hint, write_only
        settings = connection.settings
        lists = [settings.readable_types, settings.writable_types if write_only else None]
        self.types = ReadableTypes(self.upstream, [each for each in lists if each is not None])
        self.attributes = HiddenAttributes(self.upstream)
        # Verdicts on the attributes of this reply, so that one which cannot be remembered is sought only once.
        self._verdicts: dict[str, bool] = {}

    def under(self, context: str | None) -> "View":
        return View(self.upstream.connection, context, self.hint, self._write_only)

    async def conceal(self, entity: Json, history: Request | None = None) -> Json | None:
        """The visible part of an entity, or None if it has no readable type. `history` reads a temporal one again."""
        if not self.types.all:
            if not (shown := await self.types.shown(types_of(entity))):
                return None
            if shown != types_of(entity):
                entity = entity | {"type": shown[0] if len(shown) == 1 else shown}
        if self.attributes.none:
            return entity
        kept = {}
        for name, member in entity.items():
            if name in ENTITY_MEMBERS:
                kept[name] = member
                continue
            if (hidden := self._verdicts.get(name)) is None:
                source = history or self.upstream.get("entities", entity["id"])
                if (verdict := await self.attributes.hides_in(source, name)) is not None:
                    self._verdicts[name] = verdict
                hidden = self._withholds(verdict)
            if not hidden:
                plain = isinstance(member, dict) and member.keys() <= INSTANCE_MEMBERS
                kept[name] = member if plain else await self._without_hidden(member, name, None if history else entity)
        return kept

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
            if not (self._withholds(verdict) if entity else verdict is not False):
                kept[name] = await self._without_hidden(held, attribute, entity)
        return kept

    def _withholds(self, verdict: bool | None) -> bool:
        """What is in doubt stays hidden."""
        if verdict is None:
            message = "An attribute was left out, because the broker could not show that it is not a hidden one."
            self.hint("withheld", f"{message} Try again, or read without a context.")
        return verdict is not False
