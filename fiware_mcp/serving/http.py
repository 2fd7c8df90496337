"""The HTTP application: Streamable HTTP at /mcp behind its checks, and the routes beside it."""

import ipaddress
import logging
import re
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from mcp.server import MCPServer
from mcp.server.transport_security import TransportSecurityMiddleware, TransportSecuritySettings
from starlette.applications import Starlette
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.routing import Route, request_response
from starlette.types import ASGIApp, Receive, Scope, Send

from fiware_mcp.config import Settings, SettingsError
from fiware_mcp.serving.health import Health
from fiware_mcp.serving.limits import BodyLimit, SessionLimit
from fiware_mcp.serving.shutdown import Drain

if TYPE_CHECKING:
    from fiware_mcp.serving.guarded import GuardedServer

logger = logging.getLogger(__name__)

_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_LEAST_BODY_LIMIT = 4 * 1024 * 1024


def build_app(server: "GuardedServer", host: str | None, **options: Any) -> Starlette:
    """`host` is the address that it will listen on, if that is known. `options` are the SDK's.

    Raises:
        SettingsError: if it would let anyone on the network write.
    """
    settings = server.runtime.settings
    _check_exposure(settings, host)
    security = options["transport_security"] = options.get("transport_security") or transport_security(settings, host)
    options.setdefault("stateless_http", settings.replicated)
    # JSON can be spelt at greater length than a tool measures it, and the tool's own refusal says more.
    largest = max((each.declaration.max_bytes for each in server.runtime.tools.values()), default=0)
    most = options.setdefault("max_request_body_size", max(2 * largest, _LEAST_BODY_LIMIT))
    app = MCPServer.streamable_http_app(server, **options)
    path = options.get("streamable_http_path", "/mcp")
    endpoint = next(route for route in app.routes if isinstance(route, Route) and route.path == path)
    endpoint.app = app.state.drain = Drain(BodyLimit(SessionLimit(endpoint.app, settings.max_sessions), most))
    issuer = sign_in = None
    if settings.signs_in:
        from fiware_mcp.serving.sign_in.guard import METADATA_PATH, SignIn

        sign_in = SignIn(path, settings, server.audit)
        if issuer := sign_in.verifier.issuer:
            # The metadata is public, so any page may read it.
            checked = _Checked(
                request_response(sign_in.metadata), security.model_copy(update={"validate_origin": False})
            )
            public = CORSMiddleware(checked, allow_origins=["*"], allow_headers=["*"])
            app.routes.extend(
                Route(where, public, methods=["GET", "OPTIONS"]) for where in (METADATA_PATH + path, METADATA_PATH)
            )

    def guarded(inner: ASGIApp) -> ASGIApp:
        return _Checked(_for_pages(sign_in.guard(inner) if sign_in else inner, settings.allowed_origins), security)

    endpoint.app = guarded(endpoint.app)
    if settings.workdir:
        from fiware_mcp.serving.transfers import Transfers

        transfers = Transfers(server.runtime, settings.workdir, server.audit, server.gate.rate if server.gate else None)
        files, beside = guarded(request_response(transfers.answer)), path.rstrip("/").rpartition("/")[0]
        app.routes.append(Route(beside + "/uploads/{path:path}", files, methods=["PUT", "DELETE", "OPTIONS"]))
        app.routes.append(Route(beside + "/files/{connection}/{path:path}", files, methods=["GET", "OPTIONS"]))
    health = Health(server.runtime, issuer, server.shared_state)
    app.routes.extend([Route("/healthz", health.alive), Route("/readyz", health.ready)])
    return app


def transport_security(settings: Settings, host: str | None) -> TransportSecuritySettings:
    """Host and Origin checks for every bind address; the SDK would drop them beyond loopback."""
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


def _for_pages(app: ASGIApp, origins: list[str]) -> ASGIApp:
    """A browser lets a page at an allowed origin call only if CORS says so too."""
    if not origins:
        return app
    return CORSMiddleware(
        app,
        allow_origin_regex="(?i)" + "|".join(re.escape(origin).replace(r"\*", "[^/]+") for origin in origins),
        allow_methods=["GET", "POST", "PUT", "DELETE"],
        allow_headers=["*"],
        expose_headers=["mcp-session-id", "www-authenticate", "retry-after"],
    )


class _Checked:
    """The SDK checks Host and Origin only after sign-in, whose refusals quote the host."""

    def __init__(self, app: ASGIApp, security: TransportSecuritySettings) -> None:
        self._app, self._checks = app, TransportSecurityMiddleware(security)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = await self._checks.validate_request(Request(scope))
        await (refusal or self._app)(scope, receive, send)
