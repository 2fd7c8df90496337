"""The routes beside a shared server's /mcp, for the commands that use them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urljoin

import httpx2
from mcp.client.oauth import OAuthError

from fiware_mcp.cli.client import ServerChoice, bearer_auth, remote_problem
from fiware_mcp.cli.constants import TOKEN_VARIABLE
from fiware_mcp.cli.terminal import CommandError
from fiware_mcp.results import Json


@asynccontextmanager
async def routes_beside(url: str) -> AsyncIterator[httpx2.AsyncClient]:
    """Open an HTTP client for the routes that lie beside the MCP endpoint at `url`."""
    ServerChoice(url=url)  # Refuses an address that is none, or holds a credential.
    base_url = urljoin(url.rstrip("/"), ".")
    try:
        async with httpx2.AsyncClient(base_url=base_url, auth=bearer_auth(), timeout=120) as http:
            yield http
    except (httpx2.TransportError, OAuthError) as error:
        raise CommandError(remote_problem(url, error)) from error


def result_of(url: str, response: httpx2.Response, needs: str) -> Json:
    """Return the result object in a route's response, or raise a `CommandError` that says what the route `needs`."""
    try:
        body = response.json()
    except ValueError:
        body = None
    if isinstance(body, dict) and "ok" in body:
        return body
    if response.status_code in (httpx2.codes.UNAUTHORIZED, httpx2.codes.FORBIDDEN):
        raise CommandError(f"{url} needs a token in {TOKEN_VARIABLE} that it accepts.")
    raise CommandError(f"The route beside {url} answered {response.status_code}. {needs}")
