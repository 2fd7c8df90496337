"""The `demo` command: questions about the town, answered by a real server over stdio."""

import os
import sys
from collections.abc import Callable

from mcp import Client, StdioServerParameters
from rich.padding import Padding

from fiware_mcp.cli import render
from fiware_mcp.cli.app import command
from fiware_mcp.cli.client import call_tool
from fiware_mcp.cli.commands.hosts import claude_code_line
from fiware_mcp.cli.terminal import out, show, text
from fiware_mcp.config import PREFIX
from fiware_mcp.config.launching import launcher
from fiware_mcp.results import Json

# A question, and the call that a model would make for it.
STOPS: list[tuple[str, str, Json]] = [
    ("What does the town have most of?", "aggregate_entities", {"group_by": ["type"], "limit": 5}),
    (
        "Where can I park near the town hall?",
        "query_entities",
        {
            "type": "CarPark",
            "q": "freeSpaces>0",
            "georel": "near;maxDistance==1000",
            "geometry": "Point",
            "coordinates": [-4.62, 41.9306],
            "order_by": "@distance",
            "attrs": ["freeSpaces", "eurosPerHour"],
            "limit": 3,
        },
    ),
    (
        "Which kinds of building use the most energy?",
        "aggregate_entities",
        {
            "type": "Building",
            "group_by": ["category"],
            "metrics": ["count", "sum:annualEnergy"],
            "order_by": "-sum:annualEnergy",
            "limit": 3,
        },
    ),
    (
        "How many vehicles are in each district, and how fast do they go?",
        "query_sql",
        {
            "sql": "SELECT d.name, count(*) AS vehicles, round(avg(v.speed), 1) AS speed FROM Vehicle v "
            "JOIN District d ON ST_Within(v.location, d.location) GROUP BY 1 ORDER BY 2 DESC, 1"
        },
    ),
    (
        "Where was the air worst this week?",
        "get_history",
        {
            "type": "AirQualitySensor",
            "attrs": ["pm25"],
            "start": "-7d",
            "summary_only": True,
            "order_by": "-max",
            "limit": 3,
        },
    ),
    (
        "Which vehicles are in maintenance?",
        "query_entities",
        {"type": "Vehicle", "q": 'status=="Maintenance"', "attrs": ["status", "mileage"]},
    ),
    ("Can I trust this data?", "check_data", {"stale_after": "24h"}),
]
# These tools say more of each row than a tour has room for.
_ABRIDGED: dict[str, Callable[[Json], Json]] = {
    "get_history": lambda series: {
        "id": series["id"],
        **{name: series["summary"][name] for name in ("last", "max")},
        "time of max": series["at"]["max"],
        "unit": series["unit"],
    },
    "check_data": lambda finding: {name: finding[name] for name in ("kind", "message")},
}


@command("demo")
async def tour() -> bool:
    """Start a demo server, print each of the tour's questions with its answer, and return whether all were `ok`."""
    # The tour needs the default tools, whatever the settings around it.
    environment = {name: value for name, value in os.environ.items() if not name.upper().startswith(PREFIX)}
    server = StdioServerParameters(command=sys.executable, args=["-m", "fiware_mcp", "--demo"], env=environment)
    show(text("Brisavento is an invented town. Each answer is one MCP call to `fiware-mcp --demo`."))
    answered = []
    async with Client(server) as client:
        for question, tool, arguments in STOPS:
            body = await _show_answer(client, question, tool, arguments)
            retries = [hint["retry"] for hint in body.get("hints", []) if "retry" in hint]
            if body["data"] == [] and retries:
                remark = "Nothing matched, and the result says why. The model follows its hint."
                body = await _show_answer(client, remark, **retries[0])
            answered.append(body["ok"])
    show("")
    show(text("Now ask your own. `fiware-mcp config --help` connects other clients, and this connects Claude Code:"))
    out.print(text(claude_code_line([*launcher(), "--demo"], {}), "bold cyan"), soft_wrap=True)
    return all(answered)


async def _show_answer(client: Client, question: str, tool: str, arguments: Json) -> Json:
    show("", text(question, "bold"))
    show(Padding(text(render.call_line(tool, arguments), "cyan"), (0, 0, 1, 2), expand=False))
    body: Json = (await call_tool(client, tool, arguments)).structured_content
    if body["ok"] and tool in _ABRIDGED:
        body["data"] = [_ABRIDGED[tool](row) for row in body["data"]]
    for part in render.result(body):
        show(Padding(part, (0, 0, 0, 2), expand=False))
    return body
