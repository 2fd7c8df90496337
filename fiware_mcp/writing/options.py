"""The arguments that every writing tool has. The server imports this when it starts, so it stays light."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated

from mcp.types import InputRequiredResult
from pydantic import Field

from fiware_mcp.registry.tool import Call, CallWrapper
from fiware_mcp.results import Result

if TYPE_CHECKING:
    from fiware_mcp.writing.plan import WriteCall

Answer = Result | InputRequiredResult


@dataclass(frozen=True)
class WriteOptions(CallWrapper):
    """The arguments with which a caller previews or confirms a write."""

    dry_run: Annotated[bool, Field(description="Only preview; write nothing")] = False
    confirm: Annotated[str | None, Field(description="data.confirm of a preview that the user agreed to")] = None

    def request(self, call: Call, *, single: bool = False) -> "WriteCall":
        """Return the `WriteCall` that the write path takes, from this tool call and these options."""
        from fiware_mcp.writing.plan import WriteCall

        asked = call.tool, call.arguments, call.broker, call.caller, call.settings, call.runtime.database, call.mcp
        return WriteCall(*asked, dry_run=self.dry_run, confirm=self.confirm, single=single)

    async def around(self, call: Call, run: Callable[[], Awaitable[Answer]]) -> Answer:
        """Run the tool, unless the call repeats a confirmed one, whose outcome it then gets."""
        from fiware_mcp.writing.repeats import at_most_once

        request = self.request(call)
        return await (run() if self.dry_run or not request.token else at_most_once(request, request.token, run))


@dataclass(frozen=True)
class BulkWriteOptions(WriteOptions):
    """The arguments of a write to many entities, of which some may have to be tried again."""

    retry_of: Annotated[str | None, Field(description="Only the entities that this change_id left alone")] = None

    def request(self, call: Call, *, single: bool = False) -> "WriteCall":
        """Return the `WriteCall` that the write path takes, from this tool call and these options."""
        return replace(super().request(call, single=single), retry_of=self.retry_of)
