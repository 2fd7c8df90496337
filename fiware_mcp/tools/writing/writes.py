"""The core tools that write one entity, and what every tool that writes has in common."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

from mcp.types import InputRequiredResult
from pydantic import Field

from fiware_mcp.ngsi.selection import EntityId
from fiware_mcp.results import Result
from fiware_mcp.tools.registry import Call, Effect, tool

if TYPE_CHECKING:
    from fiware_mcp.changes.plan import Request

Answer = Result | InputRequiredResult


@dataclass(frozen=True)
class WriteOptions:
    dry_run: Annotated[bool, Field(description="Only preview; write nothing")] = False
    confirm: Annotated[str | None, Field(description="data.confirm of a preview that the user agreed to")] = None

    def request(self, call: Call, *, single: bool = False) -> "Request":
        from fiware_mcp.changes.plan import Request

        asked = call.tool, call.arguments, call.broker, call.caller, call.settings, call.mcp
        return Request(*asked, dry_run=self.dry_run, confirm=self.confirm, single=single)


@tool(Effect.CREATE)
async def create_entity(call: Call, entity: dict[str, Any], options: WriteOptions) -> Answer:
    """Create one NGSI-LD entity, normalized or concise: {"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":
    {"value":21,"unitCode":"CEL"}}. Never overwrites. For several, use upsert_entities. Needs writes enabled.
    """
    from fiware_mcp.changes import writes

    return await writes.create(options.request(call, single=True), entity)


@tool(Effect.UPDATE)
async def update_entity(
    call: Call, entity_id: EntityId, attributes: dict[str, Any], options: WriteOptions, merge: bool = False
) -> Answer:
    """Change existing attributes of one entity: {"temperature":{"value":22}}. Never adds or deletes one. Each is
    replaced whole, dropping its unit and metadata; merge keeps what you do not name. To add one, use
    upsert_entities. Needs writes enabled.
    """
    from fiware_mcp.changes import writes

    return await writes.update(options.request(call, single=True), entity_id, attributes, merge=merge)
