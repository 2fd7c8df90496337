"""Requiring a bearer token at the MCP endpoint, and telling a host where to get one (RFC 9728)."""

from functools import partial

from mcp.server.auth.middleware.auth_context import AuthContextMiddleware
from mcp.server.auth.middleware.bearer_auth import BearerAuthBackend, RequireAuthMiddleware
from pydantic import AnyHttpUrl
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from fiware_mcp import access
from fiware_mcp.config import Settings
from fiware_mcp.serving.audit import Audit
from fiware_mcp.serving.permissions import scopes_to_request
from fiware_mcp.serving.sign_in.issuer import RETRY_SECONDS, IssuerUnavailable
from fiware_mcp.serving.sign_in.tokens import Verifier

METADATA_PATH = "/.well-known/oauth-protected-resource"


class SignIn:
    """Sign-in for the endpoint at `path` and the routes beside it. The Host header must be checked before it."""

    def __init__(self, path: str, settings: Settings, audit: Audit | None) -> None:
        self._path, self._settings, self._audit = path, settings, audit
        self.verifier = Verifier(settings)
        self._backend = BearerAuthBackend(self.verifier)
        self._scopes = scopes_to_request(settings)

    def guard(self, app: ASGIApp) -> ASGIApp:
        """Return the application behind a check that admits only a valid bearer token that may see some connection."""
        return partial(self._admit, AuthContextMiddleware(app))

    async def _admit(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        request, required = Request(scope), []
        try:
            signed_in = await self._backend.authenticate(request)
        except IssuerUnavailable:
            # A 401 would make hosts throw away a token that may be good.
            self._log("unauthenticated", "unavailable")
            body = {"error": "temporarily_unavailable", "error_description": "The issuer's keys cannot be fetched."}
            await JSONResponse(body, 503, {"retry-after": str(RETRY_SECONDS)})(scope, receive, send)
            return
        # Set either way: an application that mounts this one may have put a user of its own there.
        credentials, user = signed_in or (None, None)
        if user is None:
            self._log("unauthenticated", "unauthorized")
        elif not any(map((caller := access.Caller.of(user.access_token)).sees, self._settings.connections)):
            self._log("forbidden", "unauthorized", caller)
            required = [access.READ]
        metadata = AnyHttpUrl(self.metadata_url(request)) if self.verifier.issuer else None
        guarded = RequireAuthMiddleware(app, required, metadata, scopes_supported=self._scopes)
        await guarded({**scope, "auth": credentials, "user": user}, receive, send)

    async def metadata(self, request: Request) -> Response:
        """Answer with the protected resource's metadata, which tells a host the issuer and the scopes to ask for."""
        return JSONResponse(
            {
                "resource": self._base(request) + self._path,
                "authorization_servers": [self._settings.oidc_issuer],
                "bearer_methods_supported": ["header"],
                "resource_name": "fiware-mcp",
                **({"scopes_supported": self._scopes} if self._scopes else {}),
            }
        )

    def metadata_url(self, request: Request) -> str:
        """Return the metadata's address: below the prefix, as a mounted application is not asked for the root."""
        return self._base(request) + METADATA_PATH + self._path

    def _base(self, request: Request) -> str:
        if self._settings.public_url:
            return self._settings.public_url.rstrip("/").removesuffix(self._path)
        return f"{request.url.scheme}://{request.url.netloc}{request.scope.get('root_path', '')}"

    def _log(self, outcome: str, cause: str, caller: access.Caller | None = None) -> None:
        if self._audit:
            who = {"caller": caller.name, "username": caller.username} if caller else {}
            self._audit.write(outcome=outcome, cause=cause, **who)
