"""Who is calling, and what they may do."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.provider import AccessToken

from fiware_mcp.results import Json

SCOPES = READ, WRITE, DELETE, COMMAND, ADMIN = "ngsi:read", "ngsi:write", "ngsi:delete", "ngsi:command", "ngsi:admin"


@dataclass(frozen=True)
class Caller:
    """Someone who uses the server, with their scopes. Without sign-in there is one, whom only the settings limit.

    `name` owns changes and exports. It is `local`, `key:NAME` or `oidc:SUBJECT`, so no two kinds can collide.
    `username` is only for people to read: a user may be able to change it.
    """

    name: str = "local"
    scopes: frozenset[str] | None = None
    username: str | None = None

    @classmethod
    def of(cls, token: AccessToken) -> "Caller":
        """Return the caller whom an access token stands for.

        A person is their subject: the client id is the host's, and everyone who uses that host shares it.
        """
        name = f"oidc:{token.subject}" if token.subject else f"key:{token.client_id}"
        username = (token.claims or {}).get("preferred_username")
        return cls(name, frozenset(token.scopes), username if isinstance(username, str) else None)

    def may(self, scope: str, connection: str) -> bool:
        """Return whether the caller has a scope there. `ngsi:write` holds everywhere, and `ngsi:write:NAME` on one."""
        return self.scopes is None or scope in self.scopes or f"{scope}:{connection}" in self.scopes

    def sees(self, connection: str) -> bool:
        """Return whether the caller has any scope on a connection."""
        return any(self.may(scope, connection) for scope in SCOPES)

    def as_json(self) -> Json:
        """Return the caller as JSON, to store for work that goes on after the call. It holds no key or token."""
        return {**vars(self), "scopes": None if self.scopes is None else sorted(self.scopes)}


_ACTING: ContextVar[Caller | None] = ContextVar("acting", default=None)


@contextmanager
def acting_as(caller: Caller) -> Iterator[Caller]:
    """Make this the current caller, for work that no request carries."""
    token = _ACTING.set(caller)
    try:
        yield caller
    finally:
        _ACTING.reset(token)


def current_caller() -> Caller:
    """Return the caller of the request that is being served, or the one that `acting_as` has set."""
    if acting := _ACTING.get():
        return acting
    token = get_access_token()
    return Caller.of(token) if token else Caller()
