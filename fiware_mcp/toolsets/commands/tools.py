"""The tool that operates devices."""

import contextlib
from typing import Annotated

from pydantic import Field

from fiware_mcp import strict_json
from fiware_mcp.ngsi.selection import MAX_NAME, Ids
from fiware_mcp.registry.arguments import JsonText
from fiware_mcp.registry.tool import Call, Effect, tool
from fiware_mcp.results import Failure
from fiware_mcp.writing.options import Answer, WriteOptions

# A person must be able to read the list of devices that they agree to.
MAX_DEVICES = 50


@tool(Effect.COMMAND)
async def send_command(
    call: Call,
    *,
    id: Annotated[Ids, Field(description="Full ids of the devices' entities")],
    command: Annotated[str, Field(max_length=MAX_NAME, description="Its name; get_attributes lists a type's commands")],
    value: JsonText = "",
    wait: Annotated[float, Field(ge=0, le=50, description="Seconds to wait for the devices' answers")] = 10,
    options: WriteOptions,
) -> Answer:
    """Operate up to 50 devices, such as switching a lamp: ordinary writes cannot. Always needs the user's
    confirmation, and cannot be undone. Only the status ok is success. Never repeat a pending or unknown one unasked.
    """
    from fiware_mcp.toolsets.commands.sending import Command, send

    if len(id) > MAX_DEVICES:
        message = f"One command goes to at most {MAX_DEVICES} devices, so nothing was sent."
        raise Failure("limit", message, "too_many_results")
    with contextlib.suppress(ValueError):
        value = strict_json.loads(value.encode())
    return await send(options.request(call), Command(id, command, value), wait)
