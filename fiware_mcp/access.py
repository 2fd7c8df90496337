"""Who is calling, and what they may do."""

from dataclasses import dataclass

from mcp.server.auth.middleware.auth_context import get_access_token

READ, WRITE, DELETE = "ngsi:read", "ngsi:write", "ngsi:delete"


@dataclass(frozen=True)
class Caller:
    """Without sign-in there is one caller, whom only the settings limit."""

    name: str = "local"
    scopes: frozenset[str] | None = None

    def may(self, scope: str, connection: str) -> bool:
        """`ngsi:write` holds for every connection, `ngsi:write:NAME` for one."""
        return self.scopes is None or scope in self.scopes or f"{scope}:{connection}" in self.scopes


def current_caller() -> Caller:
    token = get_access_token()
    return Caller(token.client_id, frozenset(token.scopes)) if token else Caller()
