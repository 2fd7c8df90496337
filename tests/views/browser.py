"""Chromium with the test host in it, for the browser tests and the benchmark."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support import needs
from tests.views.drawing import serving

HOST = Path(__file__).parent / "host"
VIEW = "document.getElementById('view').vega"


class Browser:
    def __init__(self, process):
        self.process = process

    def __call__(self, *command):
        print(json.dumps(command), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        assert "error" not in answer, answer["error"]
        return answer["value"]

    async def open(self, client, tool, arguments, theme="light", **options):
        """As a host does: find the tool's page, read it, and hand it the result."""
        declared = next(each for each in (await client.list_tools()).tools if each.name == tool)
        (page,) = (await client.read_resource(declared.meta["ui"]["resourceUri"])).contents
        result = (await client.call_tool(tool, arguments)).model_dump(mode="json", by_alias=True, exclude_none=True)
        given = {"html": page.text, "csp": page.meta["ui"].get("csp"), "input": arguments, "result": result}
        self("open", given | {"theme": theme, **options})

    async def map(self, entities, settings=None, **arguments):
        async with serving(entities, **settings or {}) as client:
            await self.open(client, "show_map", {"type": "Thing", **arguments})

    def signal(self, name):
        return self("inApp", f"{VIEW}.signal('{name}')")

    def drawn(self, kind):
        """The centre, on the page, of each of the data's marks of that kind."""
        return self(
            "inApp",
            f"""(() => {{
                const found = [];
                const visit = (mark, x, y) => mark.items.forEach((item) => {{
                    const {{x1, x2, y1, y2}} = item.bounds;
                    const centre = mark.marktype === 'shape' ? [(x1 + x2) / 2, (y1 + y2) / 2] : [item.x, item.y];
                    if (mark.marktype === '{kind}' && mark.role === 'mark') found.push([x + centre[0], y + centre[1]]);
                    item.items?.forEach((inner) => visit(inner, x + (item.x || 0), y + (item.y || 0)));
                }});
                for (const canvas of document.querySelectorAll('canvas')) {{
                    const view = canvas.parentNode.vega, [x, y] = view.origin(), at = canvas.getBoundingClientRect();
                    visit(view.scenegraph().root, at.x + x + view.padding().left, at.y + y + view.padding().top);
                }}
                return found;
            }})()""",
        )

    def tip_at(self, x, y):
        self("hover", x, y)
        return self("inApp", "tip.hidden ? null : [...tip.children].map((each) => each.textContent)")

    def pixel(self, x, y):
        return self(
            "inApp",
            f"""(() => {{
                const all = new OffscreenCanvas(1, 1).getContext('2d');
                for (const canvas of document.querySelectorAll('canvas')) {{
                    const at = canvas.getBoundingClientRect();
                    all.drawImage(canvas, at.x - {round(x)}, at.y - {round(y)});
                }}
                return [...all.getImageData(0, 0, 1, 1).data].slice(0, 3);
            }})()""",
        )


@contextmanager
def launched():
    chromium = needs(shutil.which("chromium") or shutil.which("google-chrome"), "Chromium")
    needs(shutil.which("node") and (HOST / "node_modules").is_dir(), "Node, and npm install in tests/views/host")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "encoding": "utf-8"}
    with subprocess.Popen(["node", "drive.js", chromium], cwd=HOST, **pipes) as process:
        yield Browser(process)
        process.stdin.close()
