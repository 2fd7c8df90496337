"""An agent of pydantic-ai. Arguments: the model's URL, and the server as JSON."""

import asyncio
import json
import sys

from fastmcp.client.transports import StdioTransport
from pydantic_ai import Agent
from pydantic_ai.mcp import MCPToolset
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider


async def main(url, server):
    model = OpenAIChatModel("stand-in", provider=OpenAIProvider(base_url=url, api_key="none"))
    tools = MCPToolset(StdioTransport(**json.loads(server), keep_alive=False), init_timeout=120)
    async with Agent(model, toolsets=[tools]) as agent:
        await agent.run("Go.")


asyncio.run(main(*sys.argv[1:]))
