"""A client for the runner with no model in it: it makes the reference calls of the question on standard input."""

import asyncio
import json
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters
from mcp.types import Implementation

from evaluation.conversation import Conversation
from evaluation.questions import QUESTIONS
from evaluation.runner import STAND_IN


async def reply(server, prompt):
    (question,) = (each for each in QUESTIONS.values() if each.text in prompt)
    async with Client(
        StdioServerParameters(**server), client_info=Implementation(name=STAND_IN, version="1")
    ) as client:
        ask = Conversation(client)
        await ask.begin()
        return f"I looked it up.\nANSWER: {json.dumps(await question.reference(ask))}"


if __name__ == "__main__":
    (server,) = json.loads(Path(sys.argv[1]).read_bytes())["mcpServers"].values()
    print(asyncio.run(reply(server, sys.stdin.buffer.read().decode())))
