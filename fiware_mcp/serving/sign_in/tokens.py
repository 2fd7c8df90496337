"""From a bearer token to a caller and their scopes: API keys, and OpenID Connect access tokens."""

import hashlib
import hmac
import logging
from typing import Any

import jwt
from mcp.server.auth.provider import AccessToken

from fiware_mcp.config import Settings
from fiware_mcp.serving.sign_in.issuer import ALGORITHMS, Issuer

logger = logging.getLogger(__name__)

# For an issuer whose clock is ahead. The SDK then holds a token to its expiry exactly.
_CLOCK_SKEW = 30


class Verifier:
    """The SDK's `TokenVerifier`, for our API keys and the issuer's tokens."""

    def __init__(self, settings: Settings) -> None:
        self._keys = [(_digest(entry["key"]), name, entry["scopes"]) for name, entry in settings.api_keys.items()]
        self._audience = settings.oidc_audience or ""
        self.issuer = Issuer(settings) if settings.oidc_issuer else None

    async def verify_token(self, token: str) -> AccessToken | None:
        """Return the identity and scopes behind an API key or an OIDC access token, or None if it is not valid.

        Raise `IssuerUnavailable` for a token that cannot be judged now.
        """
        # Digests have one length, and every key is compared, so the time taken says nothing about any of them.
        digest = _digest(token)
        matches = [(name, scopes) for known, name, scopes in self._keys if hmac.compare_digest(known, digest)]
        if matches:
            return AccessToken(token=token, client_id=matches[0][0], scopes=matches[0][1])
        try:
            return await self._verify_jwt(token, self.issuer) if self.issuer else None
        except jwt.PyJWTError as error:
            logger.info("A token was refused: %s", type(error).__name__)
            return None

    async def _verify_jwt(self, token: str, issuer: Issuer) -> AccessToken:
        header = jwt.get_unverified_header(token)
        if header.get("alg") not in ALGORITHMS:
            raise jwt.InvalidAlgorithmError
        if (key := await issuer.key(header.get("kid"))) is None:
            raise jwt.InvalidKeyError
        claims = jwt.decode(
            token,
            key,
            algorithms=[key.algorithm_name],
            audience=self._audience,
            issuer=issuer.url,
            leeway=_CLOCK_SKEW,
            options={"require": ["exp", "iss", "aud", "sub"]},
        )
        # Keycloak signs its ID and logout tokens with the same key, and tells them apart in `typ`.
        if not claims["sub"] or claims.get("typ") in ("ID", "Logout"):
            raise jwt.InvalidTokenError
        return AccessToken(
            token=token,
            client_id=str(claims.get("azp") or claims.get("client_id") or ""),
            subject=claims["sub"],
            scopes=_granted(claims, self._audience),
            expires_at=int(claims["exp"]),
            claims=claims,
        )


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def _granted(claims: dict[str, Any], audience: str) -> list[str]:
    """Return a token's scopes and roles alike. Of Keycloak's client roles, only those of our own client count."""
    granted: set[str] = set()
    for path in (["scope"], ["scp"], ["roles"], ["realm_access", "roles"], ["resource_access", audience, "roles"]):
        found: Any = claims
        for step in path:
            found = found.get(step) if isinstance(found, dict) else None
        names = found.split() if isinstance(found, str) else found if isinstance(found, list) else []
        granted.update(name for name in names if isinstance(name, str))
    return sorted(granted)
