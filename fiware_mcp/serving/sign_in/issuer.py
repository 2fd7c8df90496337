"""An OpenID Connect issuer's signing keys, cached and followed as they rotate."""

import json
import logging
import math
import time
from typing import Any

import anyio
import httpx
import jwt

from fiware_mcp.config import Settings

logger = logging.getLogger(__name__)

# Fixed, and asymmetric: a token never chooses `none`, or HMAC with a public key as its secret.
ALGORITHMS = ("RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA")
FRESH_SECONDS = 300
STALE_SECONDS = 3600  # How long known keys outlast an issuer that is down.
UNKNOWN_KEY_SECONDS = 10  # Anyone can send an unknown key id, so that causes at most one fetch in this time.
RETRY_SECONDS = 2
_MAX_BYTES = 1_000_000


class IssuerUnavailable(Exception):
    """The error for a token that cannot be judged now, which does not make it invalid."""


class Issuer:
    """The OpenID Connect issuer of the settings, with its cached signing keys."""

    def __init__(self, settings: Settings) -> None:
        self.url = settings.oidc_issuer or ""
        self._discovery = settings.oidc_discovery_url or self.url.rstrip("/") + "/.well-known/openid-configuration"
        self._settings = settings
        self._lock = anyio.Lock()
        self._keys: dict[str | None, jwt.PyJWK] = {}
        self._fetched = self._failed = self._searched = -math.inf

    async def key(self, key_id: str | None) -> jwt.PyJWK | None:
        """Return the signing key with this id, fetching the keys if need be, or None if the issuer has no such key.

        Raises:
            IssuerUnavailable: if that cannot be found out.
        """
        # While one request fetches, those with a known key go on.
        if not (self._known(key_id) and (_age(self._fetched) < FRESH_SECONDS or self._lock.locked())):
            async with self._lock:
                if _age(self._fetched) >= FRESH_SECONDS:
                    await self._refresh()
                elif not self._known(key_id) and _age(self._searched) >= UNKNOWN_KEY_SECONDS and await self._refresh():
                    self._searched = time.monotonic()
        key = self._known(key_id)
        if key is None and self._failed > self._fetched:
            raise IssuerUnavailable
        return key

    async def usable(self) -> bool:
        """Return whether there are keys recent enough to judge tokens, after fetching them again if that is due."""
        if _age(self._fetched) >= FRESH_SECONDS:
            async with self._lock:
                if _age(self._fetched) >= FRESH_SECONDS:
                    await self._refresh()
        return _age(self._fetched) < STALE_SECONDS

    def _known(self, key_id: str | None) -> jwt.PyJWK | None:
        if _age(self._fetched) >= STALE_SECONDS:
            return None
        # OpenID Connect Core 10.1: the id may be left out where there is only one key.
        return next(iter(self._keys.values())) if key_id is None and len(self._keys) == 1 else self._keys.get(key_id)

    async def _refresh(self) -> bool:
        if _age(self._failed) < RETRY_SECONDS:
            return False
        try:
            with anyio.fail_after(self._settings.timeout):
                self._keys = await self._fetch()
        except (OSError, httpx.HTTPError, httpx.InvalidURL, jwt.PyJWTError, ValueError) as error:
            self._failed = time.monotonic()
            reason = str(error).partition("\n")[0] or type(error).__name__
            logger.warning("The signing keys of %s could not be fetched: %s", self.url, reason)
            return False
        self._fetched = time.monotonic()
        return True

    async def _fetch(self) -> dict[str | None, jwt.PyJWK]:
        metadata = await _document(self._settings, self._discovery)
        if metadata.get("issuer") != self.url:
            raise ValueError(f"it calls itself {str(metadata.get('issuer'))[:200]!r}; see NGSI_LD_OIDC_ISSUER")
        address = str(metadata.get("jwks_uri"))
        if self._discovery.startswith("https:") and not address.startswith("https:"):
            raise ValueError("its jwks_uri is not https")
        published = (await _document(self._settings, address)).get("keys")
        if not isinstance(published, list) or not all(isinstance(key, dict) for key in published):
            raise ValueError("its jwks_uri does not give a key set")
        keys = jwt.PyJWKSet([key for key in published if key.get("use", "sig") == "sig"]).keys
        return {key.key_id: key for key in keys if key.algorithm_name in ALGORITHMS}


def _age(moment: float) -> float:
    return time.monotonic() - moment


async def _document(settings: Settings, url: str) -> dict[str, Any]:
    body = bytearray()
    client = httpx.AsyncClient(timeout=None, **settings.client_options(httpx, url))
    async with client, client.stream("GET", url) as response:
        async for chunk in response.raise_for_status().aiter_bytes():
            body += chunk
            if len(body) > _MAX_BYTES:
                raise ValueError("its reply is too large")
    if not isinstance(document := json.loads(body), dict):
        raise ValueError("its reply is not a JSON object")
    return document
