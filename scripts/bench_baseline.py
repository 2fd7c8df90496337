"""A bare SDK server, for scripts/bench.py to compare with. Given a JSON file, it also has a tool that returns it."""

import json
import sys
from pathlib import Path

from mcp.server import MCPServer
from mcp.types import CallToolResult, TextContent

server = MCPServer("baseline", log_level=None)


@server.tool(structured_output=False)
async def empty() -> str:
    return ""


if len(sys.argv) > 1:
    answers = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))

    @server.tool()
    async def same(name: str) -> CallToolResult:
        text = json.dumps(answers[name], separators=(",", ":"))
        return CallToolResult(content=[TextContent(type="text", text=text)], structured_content=answers[name])


server.run()
