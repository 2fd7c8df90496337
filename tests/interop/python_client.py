"""Drives the server with the Python SDK 1.x, and prints what it got as JSON. Arguments: URL, or COMMAND ARG…"""

import asyncio
import json
import os
import sys

from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.types import ElicitResult


async def main(first, *args):
    asked = []

    async def accept(_, params):
        asked.append(params.message)
        return ElicitResult(action="accept", content=dict.fromkeys(params.requestedSchema["properties"], True))

    if first.startswith("http"):
        transport = streamable_http_client(first)
    else:
        transport = stdio_client(StdioServerParameters(command=first, args=list(args), env=dict(os.environ)))
    async with transport as (read, write, *_), ClientSession(read, write, elicitation_callback=accept) as session:
        await session.initialize()
        tools = [tool.name for tool in (await session.list_tools()).tools]
        results = [(await session.call_tool(*call)).structuredContent for call in json.loads(os.environ["CALLS"])]
    print(json.dumps({"tools": tools, "results": results, "asked": len(asked)}))


asyncio.run(main(*sys.argv[1:]))
