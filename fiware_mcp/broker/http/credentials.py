"""Signing in to a broker with OAuth2 client credentials."""

import re
import ssl
import time

import anyio
import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.httpx_client import AsyncOAuth2Client

from fiware_mcp.broker.http import unreachable
from fiware_mcp.config import ConnectionSettings
from fiware_mcp.results import Failure

_EARLY_SECONDS = 60
_UNSTATED_LIFETIME = 300
# A token endpoint that fails, or whose tokens the broker refuses, is asked at most this often.
_PAUSE_SECONDS = 2
# RFC 6749, 5.2. Other text from the endpoint is not passed on, as it may quote the secret.
_REFUSALS = ("invalid_client", "invalid_grant", "invalid_scope", "unauthorized_client", "unsupported_grant_type")


class ClientCredentials:
    """One connection's token, which concurrent calls share and which is renewed before it expires."""

    def __init__(self, settings: ConnectionSettings) -> None:
        self._settings = settings
        self._lock = anyio.Lock()
        self._header = ""
        self._problem = ("", "")
        self._renew_at = self._expires_at = self._pause_until = 0.0

    async def header(self) -> str:
        """Return the value of the `Authorization` header, after fetching a new token if one is due.

        Raises:
            Failure: if there is no token to be had. Nothing has then been sent to the broker.
        """
        # While one call renews the token, the others go on with the old one.
        now = time.monotonic()
        if now < self._expires_at and (now < self._renew_at or self._lock.locked()):
            return self._header
        async with self._lock:
            if time.monotonic() >= self._renew_at:
                await self._renew()
        if time.monotonic() >= self._expires_at:
            cause, reason = self._problem
            raise Failure("connection", f"Could not sign in to the broker: {reason}. Nothing was sent.", cause)
        return self._header

    def refused(self, header: str) -> None:
        """Note that the broker answered 401 to this header, so that a later request gets a new token.

        None is repeated.
        """
        if header == self._header:
            self._renew_at = min(self._renew_at, self._pause_until)

    async def _renew(self) -> None:
        started, endpoint = time.monotonic(), "the token endpoint (NGSI_LD_OAUTH_TOKEN_URL)"
        try:
            with anyio.fail_after(self._settings.timeout):
                token, lifetime = await self._fetch()
        except TimeoutError:
            self._problem = "unavailable", f"{endpoint} did not answer within {self._settings.timeout:g} s"
        except (httpx2.HTTPError, ssl.SSLError) as error:
            unverified = unreachable.is_unverified(error)
            reason = "has a TLS certificate that could not be verified" if unverified else "is not available"
            self._problem = "unavailable", f"{endpoint} {reason}"
        except AuthlibBaseError as error:
            code = f" ({error.error})" if error.error in _REFUSALS else ""
            self._problem = "unauthorized", f"{endpoint} refused the client's id, secret or scope{code}"
        except (ValueError, KeyError, TypeError, AttributeError):
            self._problem = "unavailable", f"{endpoint} did not answer with a usable token"
        else:
            self._problem = "unavailable", f"{endpoint} gave a token that has already expired"
            self._header, self._expires_at = f"Bearer {token}", started + lifetime
            self._renew_at = self._expires_at - min(_EARLY_SECONDS, lifetime / 2)
            self._pause_until = started + _PAUSE_SECONDS
            return
        self._renew_at = self._pause_until = time.monotonic() + _PAUSE_SECONDS

    async def _fetch(self) -> tuple[str, float]:
        """Return a new token and its lifetime in seconds. This grant has no refresh token (RFC 6749, 4.4.3)."""
        settings = self._settings
        async with AsyncOAuth2Client(
            settings.oauth_client_id,
            settings.oauth_client_secret,
            scope=settings.oauth_scope,
            timeout=None,
            **settings.client_options(httpx2, settings.oauth_token_url or ""),
        ) as client:
            answer = await client.fetch_token(settings.oauth_token_url, grant_type="client_credentials")
        token, lifetime = answer["access_token"], float(answer.get("expires_in") or _UNSTATED_LIFETIME)
        if not re.fullmatch(r"[!-~]+", token) or not lifetime > 0:
            raise ValueError("not a token")
        return token, lifetime
