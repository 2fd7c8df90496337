"""An agent of LangChain. Arguments: the model's URL, and the server as JSON."""

import asyncio
import json
import sys

from langchain.agents import create_agent
from langchain_mcp_adapters.client import MultiServerMCPClient
from langchain_mcp_adapters.tools import load_mcp_tools
from langchain_openai import ChatOpenAI


async def main(url, server):
    client = MultiServerMCPClient({"fiware": {"transport": "stdio", **json.loads(server)}})
    # Without a session it starts the server anew for each call, and the demo would forget its writes.
    async with client.session("fiware") as session:
        agent = create_agent(ChatOpenAI(model="stand-in", base_url=url, api_key="none"), await load_mcp_tools(session))
        await agent.ainvoke({"messages": "Go."}, {"recursion_limit": 60})


asyncio.run(main(*sys.argv[1:]))
