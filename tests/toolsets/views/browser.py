"""Chromium with the test host in it, for the browser tests and the benchmark."""

import json
import re
import shutil
import subprocess
import threading
from base64 import b64decode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from fiware_mcp.toolsets.views import render
from tests.support import needs
from tests.toolsets.views.drawing import serving

HOST = Path(__file__).parent / "host"
VIEW = "document.getElementById('view').vega"
TILE = b64decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==")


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

    async def map(self, entities, settings=None, options=None, **arguments):
        async with serving(entities, **settings or {}) as client:
            await self.open(client, "show_map", {"type": "Thing", **arguments}, **options or {})

    async def chart(self, history, options=None, **arguments):
        async with serving(history=history) as client:
            await self.open(client, "show_chart", {"type": "Thing", **arguments}, **options or {})

    def show(self, view, **options):
        """As a saved page."""
        self("openFile", {"html": render.page(view), **options})

    def texts(self, role="mark"):
        """The text that is drawn and can be seen, of the marks or of the axes' labels."""
        return self(
            "inApp",
            f"""(() => {{
                const visit = (mark) => mark.items.flatMap((item) => [
                    ...(mark.marktype === 'text' && mark.role === '{role}' && item.opacity !== 0 ? [item.text] : []),
                    ...(item.items ?? []).flatMap(visit),
                ]);
                const views = [...document.querySelectorAll('canvas')].map((canvas) => canvas.parentNode.vega);
                return views.flatMap((view) => visit(view.scenegraph().root)).map((text) => [text].flat().join(' '));
            }})()""",
        )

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
        return self.tip()

    def tip(self):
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
def tile_server():
    """Its URL. Under /good it gives tiles, under /failing errors, and under /hanging nothing until it stops.

    Under /slow it gives the tiles of level 18, and hangs for the others.
    """
    stopping = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if re.match("/hanging|/slow/(?!18/)", self.path):
                stopping.wait()
            elif self.path.startswith("/failing"):
                self.send_error(503)
            else:
                self.send_response(200)
                self.end_headers()
                self.wfile.write(TILE)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        stopping.set()
        server.shutdown()


@contextmanager
def launched():
    chromium = needs(shutil.which("chromium") or shutil.which("google-chrome"), "Chromium")
    needs(
        shutil.which("node") and (HOST / "node_modules").is_dir(), "Node, and npm install in tests/toolsets/views/host"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "encoding": "utf-8"}
    with subprocess.Popen(["node", "drive.js", chromium], cwd=HOST, **pipes) as process:
        yield Browser(process)
        process.stdin.close()
