"""A server, an issuer and a broker, each on a loopback socket of its own."""

import base64
import json
import socket
import threading
import time
from contextlib import asynccontextmanager, contextmanager, nullcontext
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import anyio
import httpx
import httpx2
import jwt
import uvicorn
from cryptography.hazmat.primitives.asymmetric import rsa
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from fiware_mcp import Settings, create_app, create_server
from tests.support import Tools, Watched, prop

AUDIENCE = "fiware-mcp"
ROOM = {"id": "urn:ngsi-ld:Room:1", "type": "Room", "name": prop("a stored value")}
PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
HELLO = {
    "jsonrpc": "2.0",
    "id": 1,
    "method": "initialize",
    "params": {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}},
}
MODES = ("auto", "legacy")


def key_of(name):
    return f"{name}-0123456789abcdef"


def api_keys(**scopes):
    return {name: {"key": key_of(name), "scopes": granted.split()} for name, granted in scopes.items()}


def one_room(request):
    if request.url.path.endswith("/entities"):
        return httpx.Response(200, json=[ROOM], headers={"ngsild-results-count": "1"})
    return httpx.Response(200, json=ROOM)


def build(handler=one_room, **settings):
    """A server on a hand-built broker, and the requests that it sends there."""
    transport = Watched(httpx.MockTransport(handler))
    defaults = {} if "config" in settings else {"dialect": "standard"}
    return create_server(Settings(**defaults | settings), transport=transport), transport.sent


@asynccontextmanager
async def listening(app):
    """The base URL of an ASGI application that runs in this event loop."""
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=5))
    server.capture_signals = nullcontext
    with socket.create_server(("127.0.0.1", 0)) as listener:
        failure = None
        async with anyio.create_task_group() as group:
            group.start_soon(server.serve, [listener])
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}"
            except Exception as error:  # Raised outside the group, which would wrap it and cancel the server.
                failure = error
            server.should_exit = True
        if failure:
            raise failure


@asynccontextmanager
async def serving(handler=one_room, host="127.0.0.1", **settings):
    """As (URL of /mcp, requests to the broker). It is told that it is on `host`, but listens on loopback."""
    server, sent = build(handler, **settings)
    async with listening(create_app(server, host=host)) as base:
        yield f"{base}/mcp", sent


@asynccontextmanager
async def connect(url, token=None, transport=None, **options):
    headers = {"authorization": f"Bearer {token}"} if token else {}
    async with (
        httpx2.AsyncClient(headers=headers, trust_env=False, timeout=30, verify=False, transport=transport) as http,
        Client(streamable_http_client(url, http_client=http), **options) as client,
    ):
        tools = Tools(client)
        tools.http = http
        yield tools


async def send(url, token=None, *, method="POST", body=HELLO, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    headers |= {"accept": "application/json, text/event-stream"} | (
        {"authorization": f"Bearer {token}"} if token else {}
    )
    async with httpx.AsyncClient(trust_env=False, verify=False) as http:
        return await http.request(method, url, json=body if method == "POST" else None, headers=headers)


async def status(url, token=None, **headers):
    return (await send(url, token, **headers)).status_code


async def tool_names(tools):
    return {tool.name for tool in (await tools.client.list_tools()).tools}


@contextmanager
def on_socket(handler, tls=None):
    """The base URL at which `handler(httpx.Request)` answers, from threads."""

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            response = handler(
                httpx.Request(self.command, base + self.path, headers=self.headers.items(), content=body)
            )
            self.send_response(response.status_code)
            for name, value in response.headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(response.read())

        do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = answer

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        base = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield base
        finally:
            server.shutdown()


@cache
def private_key(key_id):
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


def unsigned(header, claims):
    return "".join(
        base64.urlsafe_b64encode(json.dumps(part).encode()).decode().rstrip("=") + "." for part in (header, claims)
    )


class Issuer:
    """Publishes the keys named in `published`, and signs real tokens. A test may set `grant` to issue one."""

    def __init__(self):
        self.url, self.published, self.down, self.requests, self.metadata = None, ["first"], False, [], {}

    def __call__(self, request):
        self.requests.append(request.url.path)
        if self.down:
            return httpx.Response(502)
        if request.method == "POST":
            return self.grant()
        if request.url.path == "/realms/town/.well-known/openid-configuration":
            return httpx.Response(200, json={"issuer": self.url, "jwks_uri": f"{self.url}/certs"} | self.metadata)
        if not request.url.path.endswith("/certs"):
            return httpx.Response(404)
        public = {
            name: jwt.algorithms.RSAAlgorithm.to_jwk(private_key(name).public_key(), True) for name in self.published
        }
        return httpx.Response(200, json={"keys": [key | {"kid": name, "use": "sig"} for name, key in public.items()]})

    @property
    def settings(self):
        return {"oidc_issuer": self.url, "oidc_audience": AUDIENCE}

    def claims(self, **changed):
        usual = {"iss": self.url, "aud": AUDIENCE, "sub": "u1", "azp": "chat", "scope": "ngsi:read"}
        return {
            name: value for name, value in (usual | {"exp": time.time() + 300} | changed).items() if value is not None
        }

    def token(self, kid="first", signed_by=None, **changed):
        return jwt.encode(self.claims(**changed), private_key(signed_by or kid), "RS256", {"kid": kid})
