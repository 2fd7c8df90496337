"""The pooled HTTP client under the generated operations: one deadline, one size cap, one error boundary."""

import ssl
import time
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import quote

import anyio
import httpx

from fiware_mcp.broker.http import unreachable
from fiware_mcp.broker.http.replies import Unanswered, is_not_permitted, refusal
from fiware_mcp.broker.http.secrets import proxy_header, redacted
from fiware_mcp.config import TENANT_HEADER, ConnectionSettings
from fiware_mcp.results import Failure, compact

_MAYBE_APPLIED = " The write may have been applied: read the entity before you try again."
_LEAST_WAIT = 0.25


class Transport(httpx.AsyncClient):
    """A connection's HTTP client. It never follows a redirect, uses the environment's proxy or repeats a write."""

    def __init__(self, settings: ConnectionSettings, transport: httpx.AsyncBaseTransport | None = None) -> None:
        headers = {**settings.headers, "accept": "application/ld+json", "accept-encoding": "gzip"}
        if settings.tenant:
            headers[TENANT_HEADER] = settings.tenant
        most = settings.max_concurrent_requests
        limits = httpx.Limits(max_connections=most, max_keepalive_connections=most)

        def route_to(url: str) -> httpx.AsyncBaseTransport:
            return transport or httpx.AsyncHTTPTransport(limits=limits, **settings.client_options(httpx, url))

        temporal, mounts = settings.temporal_url, {}
        if temporal and settings.proxy_for(temporal) != settings.proxy_for(settings.broker_url):
            mounts[f"all://{httpx.URL(temporal).netloc.decode()}"] = route_to(temporal)
        super().__init__(
            headers=headers,
            timeout=None,
            follow_redirects=False,
            trust_env=False,
            transport=route_to(settings.broker_url),
            mounts=mounts,
        )
        self._settings = settings
        self._secrets = settings.headers | proxy_header(settings.proxy_url)
        # How many writes have ended, however they did. What was listed before one may be out of date.
        self.writes = 0
        # Waiting here is fair and cheap; httpx's own queue is rescanned on every request.
        self._slots = anyio.Semaphore(most, fast_acquire=True)
        self._credentials = None
        if settings.oauth_token_url:
            from fiware_mcp.broker.http.credentials import ClientCredentials

            self._credentials = ClientCredentials(settings)

    async def exchange(
        self,
        method: str,
        url: str,
        params: dict[str, Any] | None = None,
        headers: dict[str, str] | None = None,
        json: Any = None,
        tenant: bool = True,
    ) -> httpx.Response:
        """Send a request and read its 2xx reply whole. A read waits out a 429 if its deadline allows.

        Raises:
            Failure: for any other outcome; `Unanswered` if the broker may have acted on the request.
        """
        request, left = self._build(method, url + _query_string(params), headers, json), self._settings.timeout
        if not tenant:
            request.headers.pop(TENANT_HEADER, None)
        while True:
            async with self._free_slot():
                started = time.monotonic()
                try:
                    response = await self._send_once(request, left)
                finally:
                    self.writes += not _is_read(request)
                left -= time.monotonic() - started
            # Raised here, since the generated operations crash on a status that Python does not know.
            if response.status_code <= httpx.codes.MULTI_STATUS:
                return response
            if not _is_read(request) or (wait := _asked_wait(response)) is None or wait >= left:
                raise refusal(response.status_code, response.headers, response.content)
            await anyio.sleep(wait)
            left -= wait

    def _build(self, method: str, url: str, headers: dict[str, str] | None, json: Any) -> httpx.Request:
        sent = httpx.Headers(headers)
        if json is not None:
            first = json[0] if isinstance(json, list) and json else json
            inline = isinstance(first, dict) and "@context" in first
            # 6.3.5: the context travels in the body or in the Link header, never in both.
            sent["content-type"] = "application/ld+json" if inline else "application/json"
            if inline:
                sent.pop("link", None)
        try:
            return self.build_request(
                method, url, headers=sent, content=None if json is None else compact(json).encode()
            )
        except httpx.InvalidURL as error:
            raise Failure("limit", f"The request does not fit in a URL: {error}.", "bad_request") from error

    @asynccontextmanager
    async def _free_slot(self) -> AsyncIterator[None]:
        """Wait for one of the concurrent slots, and hold it. The wait does not count against the broker's timeout."""
        patience = max(self._settings.timeout, self._settings.scan_timeout)
        with anyio.move_on_after(patience) as waiting:
            await self._slots.acquire()
        if waiting.cancelled_caught:
            message = (
                f"This request waited {patience:g} s behind this server's other requests to the broker "
                "(NGSI_LD_MAX_CONCURRENT_REQUESTS), and was not sent. Try again."
            )
            raise Failure("limit", message, "rate_limited")
        try:
            yield
        finally:
            self._slots.release()

    async def _send_once(self, request: httpx.Request, seconds: float) -> httpx.Response:
        """Send the request, and return the whole reply, whatever its status, without our credentials."""
        secrets = self._secrets
        if self._credentials:
            request.headers["authorization"] = await self._credentials.header()
            secrets = secrets | {"authorization": request.headers["authorization"]}
        warning = "" if _is_read(request) else _MAYBE_APPLIED
        try:
            with anyio.fail_after(seconds):
                response = await self.send(request, stream=True)
                try:
                    body = await self._read(response, warning)
                finally:
                    with anyio.CancelScope(shield=True):
                        await response.aclose()
        except (httpx.ConnectError, httpx.ProxyError) as error:
            raise unreachable.failure(self._settings, request.url, error) from error
        except (TimeoutError, httpx.TimeoutException) as error:
            message = f"The broker did not finish answering within {self._settings.timeout:g} s (NGSI_LD_TIMEOUT)."
            raise Unanswered("timeout", message + warning, "unavailable") from error
        except (httpx.RequestError, ssl.SSLError) as error:
            if unreachable.is_certificate_refused(error):
                raise unreachable.failure(self._settings, request.url, error) from error
            message = "The connection to the broker was lost before its reply was complete."
            raise Unanswered("connection", message + warning, "unavailable") from error
        status = response.status_code
        if status == httpx.codes.PROXY_AUTHENTICATION_REQUIRED:
            raise unreachable.failure(self._settings, request.url, httpx.ProxyError(str(status)))
        if self._credentials and status == httpx.codes.UNAUTHORIZED and not is_not_permitted(status, body):
            self._credentials.refused(secrets["authorization"])
        response.headers.pop("content-encoding", None)
        return redacted(status, response.headers, body, secrets)

    async def _read(self, response: httpx.Response, warning: str) -> bytes:
        """Return the body, decoded here because httpx would inflate a whole chunk before its size could be checked."""
        most, status = self._settings.max_response_bytes, response.status_code
        encoded = response.headers.get("content-encoding", "identity").lower() != "identity"
        inflater = zlib.decompressobj(wbits=zlib.MAX_WBITS | 32) if encoded else None
        damaged = "The broker's compressed reply is cut, damaged or not gzip." + warning
        body, received = bytearray(), 0
        assert isinstance(response.stream, httpx.AsyncByteStream)
        async for chunk in response.stream:
            received += len(chunk)
            try:
                body += inflater.decompress(chunk, most + 1 - len(body)) if inflater else chunk
            except zlib.error as error:
                raise Unanswered("invalid_response", damaged, status=status) from error
            if max(len(body), received) > most:
                message = f"The broker's reply is larger than {most:,} bytes (NGSI_LD_MAX_RESPONSE_BYTES)." + (
                    warning or " Ask for fewer entities with limit, or for fewer attrs."
                )
                raise Unanswered("response_too_large", message, status=status)
        if inflater and received and (not inflater.eof or inflater.unused_data):
            raise Unanswered("invalid_response", damaged, status=status)
        return bytes(body)


def _is_read(request: httpx.Request) -> bool:
    """Return whether the request changes nothing. A query may come as a POST, also a temporal one (6.23, 6.24)."""
    is_query = request.method == "POST" and request.url.path.endswith("/entityOperations/query")
    return is_query or request.method == "GET"


def _asked_wait(response: httpx.Response) -> float | None:
    """Return the seconds for which a 429 asks us to wait, given as a number or as a date (RFC 9110, 10.2.3)."""
    if response.status_code != httpx.codes.TOO_MANY_REQUESTS:
        return None
    given = response.headers.get("retry-after", "")
    try:
        seconds = float(given) if given.isdecimal() else parsedate_to_datetime(given).timestamp() - time.time()
    except (ValueError, OverflowError):
        return None
    return max(seconds, _LEAST_WAIT)


def _query_string(params: dict[str, Any] | None) -> str:
    """Return the query of a URL.

    NGSI-LD separates list items with commas, and not every broker reads `+` as a space.
    """

    def text(value: Any) -> str:
        if isinstance(value, list):
            return ",".join(map(text, value))
        return quote(str(value).lower() if isinstance(value, bool) else str(value), safe=":,")

    return "?" + "&".join(f"{name}={text(value)}" for name, value in params.items()) if params else ""
