import json
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx
import pytest

from fiware_mcp.cli import main, terminal


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(monkeypatch, capsys):
    """`cli(*words, **settings)` runs the command in this process. With `width`, its output is a terminal."""

    def run(*words, width=None, **settings):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["fiware-mcp", *map(str, words)])
            patch.setenv("TTY_COMPATIBLE", "1" if width else "0")
            patch.setattr(terminal.out, "_width", width or 200)
            for console in (terminal.out, terminal.err):
                patch.setattr(console, "_color_system", None)
            for name, value in settings.items():
                patch.setenv(f"NGSI_LD_{name.upper()}", value if isinstance(value, str) else json.dumps(value))
            with pytest.raises(SystemExit) as stopped:
                main()
        return Run(stopped.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def serve():
    """`serve(handler)` puts a function from httpx requests to responses on a loopback port, and gives its URL."""

    def serve(handler, tls=None):
        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                body = self.rfile.read(int(self.headers.get("content-length", 0)))
                response = handler(
                    httpx.Request(self.command, url + self.path, headers=self.headers.items(), content=body)
                )
                self.send_response(response.status_code)
                for name, value in response.headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(response.content)

            do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = answer

            def log_message(self, *_):
                pass

        server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        url = f"http{'s' if tls else ''}://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        stack.callback(server.shutdown)
        return url

    with ExitStack() as stack:
        yield serve
