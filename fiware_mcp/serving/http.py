"""The HTTP application: Streamable HTTP at /mcp behind its checks, and the routes beside it."""

import ipaddress
import logging
import re
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from mcp.server import MCPServer
from mcp.server.mcpserver.tools import Tool
from mcp.server.transport_security import TransportSecurityMiddleware, TransportSecuritySettings
from starlette.applications import Starlette
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, request_response
from starlette.types import ASGIApp, Receive, Scope, Send

from fiware_mcp.config import Settings, SettingsError
from fiware_mcp.registry.tool import Runtime
from fiware_mcp.serving.health import Health
from fiware_mcp.serving.limits import BodyLimit, SessionLimit
from fiware_mcp.serving.routes import RouteChecks
from fiware_mcp.serving.shutdown import Drain

if TYPE_CHECKING:
    from fiware_mcp.serving.audit import Audit
    from fiware_mcp.serving.gate import Gate
    from fiware_mcp.serving.replicas import SharedState
    from fiware_mcp.serving.transfers import Transfers

logger = logging.getLogger(__name__)

_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_LEAST_BODY_LIMIT = 4 * 1024 * 1024


def build_app(
    server: MCPServer[None],
    runtime: Runtime,
    find_tool: Callable[[object], Tool | None],
    host: str | None,
    audit: "Audit | None",
    gate: "Gate | None",
    shared_state: "SharedState | None",
    **options: Any,
) -> Starlette:
    """Return the server's ASGI application: /mcp behind its checks, and the routes for health, files and sign-in.

    `host` is the address that it will listen on, if that is known. `options` are the SDK's.

    Raises:
        SettingsError: if it would let anyone on the network write.
    """
    settings = runtime.settings
    _check_exposure(settings, host)
    security = options["transport_security"] = options.get("transport_security") or _transport_security(settings, host)
    options.setdefault("stateless_http", settings.replicated)
    # JSON can be spelt at greater length than a tool measures it, and the tool's own refusal says more.
    largest = max((each.declaration.max_bytes for each in runtime.tools.values()), default=0)
    most = options.setdefault("max_request_body_size", max(2 * largest, _LEAST_BODY_LIMIT))
    app = MCPServer.streamable_http_app(server, **options)
    path = options.get("streamable_http_path", "/mcp")
    endpoint = next(route for route in app.routes if isinstance(route, Route) and route.path == path)
    calls: ASGIApp = SessionLimit(endpoint.app, settings.max_sessions)
    issuer = sign_in = None
    if settings.signs_in:
        from fiware_mcp.serving.sign_in.guard import METADATA_PATH, SignIn

        sign_in = SignIn(path, settings, audit)
        if issuer := sign_in.verifier.issuer:
            from fiware_mcp.serving.sign_in.step_up import StepUp

            calls = StepUp(calls, runtime, find_tool, sign_in.metadata_url, audit, most)
            # The metadata is public, so any page may read it.
            checked = _HostCheck(
                request_response(sign_in.metadata), security.model_copy(update={"validate_origin": False})
            )
            public = CORSMiddleware(checked, allow_origins=["*"], allow_headers=["*"])
            app.routes.extend(
                Route(where, public, methods=["GET", "OPTIONS"]) for where in (METADATA_PATH + path, METADATA_PATH)
            )

    def guarded(inner: ASGIApp) -> ASGIApp:
        return _HostCheck(_with_cors(sign_in.guard(inner) if sign_in else inner, settings.allowed_origins), security)

    app.state.drain = Drain(BodyLimit(calls, most))
    endpoint.app = guarded(app.state.drain)
    beside, checks = path.rstrip("/").rpartition("/")[0], RouteChecks(audit, gate.rate if gate else None)
    if any(each.enable_writes or each.enable_commands for each in settings.connections.values()):
        approving = guarded(request_response(partial(checks.approval, runtime)))
        app.routes.append(Route(beside + "/approvals/{token}", approving, methods=["GET", "POST", "DELETE", "OPTIONS"]))
    if settings.workdir:
        files = guarded(_file_transfers(runtime, settings.workdir, checks))
        app.routes.append(Route(beside + "/uploads/{path:path}", files, methods=["PUT", "DELETE", "OPTIONS"]))
        app.routes.append(Route(beside + "/files/{connection}/{path:path}", files, methods=["GET", "OPTIONS"]))
    health = Health(runtime, issuer, shared_state)
    app.routes.extend([Route("/healthz", health.alive), Route("/readyz", health.ready)])
    return app


def _file_transfers(runtime: Runtime, workdir: Path, checks: RouteChecks) -> ASGIApp:
    """Return the routes for files. They build on a toolset, so they are loaded only when one is first asked for."""

    @cache
    def transfers() -> "Transfers":
        from fiware_mcp.serving.transfers import Transfers

        return Transfers(runtime, workdir, checks)

    async def answer(request: Request) -> Response:
        return await transfers().answer(request)

    return request_response(answer)


def _transport_security(settings: Settings, host: str | None) -> TransportSecuritySettings:
    """Return the allowed hosts and origins for any bind address. The SDK would drop the checks beyond loopback."""
    bound = () if not host or host in ("0.0.0.0", "::") else (f"[{host}]" if ":" in host else host,)
    hosts = [*_LOOPBACK, *bound, *settings.allowed_hosts]
    origins = [f"http://{name}{port}" for name in (*_LOOPBACK, *bound) for port in ("", ":*")]
    if settings.public_url:
        public = urlsplit(settings.public_url)
        hosts.append(re.sub(r":\d+$", "", public.netloc))
        origins.append(f"{public.scheme}://{public.netloc}")
    return TransportSecuritySettings(
        allowed_hosts=[*hosts, *(f"{name}:*" for name in hosts)],
        allowed_origins=[*origins, *settings.allowed_origins],
    )


def _check_exposure(settings: Settings, host: str | None) -> None:
    issuer = urlsplit(settings.oidc_discovery_url or settings.oidc_issuer or "")
    if issuer.scheme == "http" and not _is_loopback(issuer.hostname):
        logger.warning("Signing keys are fetched over plain HTTP: whoever can alter that traffic can sign in.")
    if settings.signs_in:
        return
    writes = any(each.enable_writes or each.enable_commands for each in settings.connections.values())
    if writes and not _is_loopback(host) and not settings.allow_anonymous_writes:
        raise SettingsError(
            "Writes or commands are enabled beyond loopback without sign-in: set NGSI_LD_API_KEYS or "
            "NGSI_LD_OIDC_ISSUER, or NGSI_LD_ALLOW_ANONYMOUS_WRITES=true"
        )
    # A name for the server means a proxy in front, which opens even a loopback address to the network.
    if not _is_loopback(host) or settings.allowed_hosts or settings.public_url:
        logger.warning(
            "There is no sign-in: anyone who can reach this server can %s the broker's data. "
            "Set NGSI_LD_API_KEYS or NGSI_LD_OIDC_ISSUER.",
            "read and change" if writes else "read",
        )


def _is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


def _with_cors(app: ASGIApp, origins: list[str]) -> ASGIApp:
    """Return the application with CORS for these origins, without which a browser lets no page there call it."""
    if not origins:
        return app
    return CORSMiddleware(
        app,
        allow_origin_regex="(?i)" + "|".join(re.escape(origin).replace(r"\*", "[^/]+") for origin in origins),
        allow_methods=["GET", "POST", "PUT", "DELETE"],
        allow_headers=["*"],
        expose_headers=["mcp-session-id", "www-authenticate", "retry-after"],
    )


class _HostCheck:
    """ASGI middleware that checks Host and Origin. The SDK does so after sign-in, whose refusals quote the host."""

    def __init__(self, app: ASGIApp, security: TransportSecuritySettings) -> None:
        self._app, self._checks = app, TransportSecurityMiddleware(security)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = await self._checks.validate_request(Request(scope))
        await (refusal or self._app)(scope, receive, send)
