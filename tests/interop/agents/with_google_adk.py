"""An agent of Google's ADK. Arguments: the model's URL, and the server as JSON."""

import asyncio
import json
import os
import sys

from google.adk.agents import Agent
from google.adk.runners import InMemoryRunner
from google.adk.tools.mcp_tool import McpToolset, StdioConnectionParams
from mcp import StdioServerParameters


async def main(url, server):
    os.environ.update(GOOGLE_GEMINI_BASE_URL=url, GOOGLE_API_KEY="none")
    connection = StdioConnectionParams(server_params=StdioServerParameters(**json.loads(server)), timeout=120)
    agent = Agent(name="town", model="gemini-2.5-flash", tools=[McpToolset(connection_params=connection)])
    async with InMemoryRunner(agent) as runner:
        await runner.run_debug("Go.", quiet=True)


asyncio.run(main(*sys.argv[1:]))
