"""An agent of OpenAI's Agents SDK, with strict schemas. Arguments: the model's URL, and the server as JSON."""

import asyncio
import json
import sys

from agents import Agent, OpenAIChatCompletionsModel, Runner, set_tracing_disabled
from agents.mcp import MCPServerStdio
from openai import AsyncOpenAI


async def main(url, server):
    set_tracing_disabled(True)
    model = OpenAIChatCompletionsModel("stand-in", AsyncOpenAI(base_url=url, api_key="none"))
    async with MCPServerStdio(json.loads(server), client_session_timeout_seconds=120) as tools:
        agent = Agent("town", model=model, mcp_servers=[tools], mcp_config={"convert_schemas_to_strict": True})
        await Runner.run(agent, "Go.", max_turns=30)


asyncio.run(main(*sys.argv[1:]))
