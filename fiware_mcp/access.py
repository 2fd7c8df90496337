"""Who is calling, and what they may do."""

from dataclasses import dataclass

from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.provider import AccessToken

SCOPES = READ, WRITE, DELETE = "ngsi:read", "ngsi:write", "ngsi:delete"
ADMIN, COMMAND = "ngsi:admin", "ngsi:command"


@dataclass(frozen=True)
class Caller:
    """Without sign-in there is one caller, whom only the settings limit.

    `name` owns changes and exports. It is `local`, `key:NAME` or `oidc:SUBJECT`, so no two kinds can collide.
    `username` is only for people to read: a user may be able to change it.
    """

    name: str = "local"
    scopes: frozenset[str] | None = None
    username: str | None = None

    @classmethod
    def of(cls, token: AccessToken) -> "Caller":
        """A person is their subject: the client id is the host's, and everyone who uses that host shares it."""
        name = f"oidc:{token.subject}" if token.subject else f"key:{token.client_id}"
        username = (token.claims or {}).get("preferred_username")
        return cls(name, frozenset(token.scopes), username if isinstance(username, str) else None)

    def may(self, scope: str, connection: str) -> bool:
        """`ngsi:write` holds for every connection, `ngsi:write:NAME` for one."""
        return self.scopes is None or scope in self.scopes or f"{scope}:{connection}" in self.scopes

    def sees(self, connection: str) -> bool:
        return any(self.may(scope, connection) for scope in SCOPES)


def current_caller() -> Caller:
    """The caller of the request that is being served."""
    token = get_access_token()
    return Caller.of(token) if token else Caller()
