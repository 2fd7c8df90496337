"""Why a request did not reach the broker, and the setting that mends it."""

import re
import ssl
from collections.abc import Iterator

import httpx

from fiware_mcp.config.network import NetworkSettings
from fiware_mcp.results import Failure

_REFUSED_CERTIFICATE = re.compile("ALERT_(CERTIFICATE_|BAD_CERTIFICATE|UNKNOWN_CA|UNSUPPORTED_CERTIFICATE)")


def failure(settings: NetworkSettings, url: httpx.URL, error: Exception) -> Failure:
    """Return the failure for a request that the network, a proxy or TLS stopped before the broker could act on it."""
    address = f"{url.scheme}://{url.netloc.decode()}"
    if isinstance(error, httpx.ProxyError):
        status = str(error)[:3]
        wish = "wants other credentials" if status == "407" else f"refused to connect to {address}"
        message = f"The proxy (NGSI_LD_PROXY_URL) {wish}" + (f": HTTP {status}." if status.isdecimal() else ".")
    elif is_unverified(error):
        whose = f"{address}, or of the proxy," if (settings.proxy_for(address) or "").startswith("https") else address
        message = f"The TLS certificate of {whose} could not be verified. NGSI_LD_CA_FILE adds a private CA."
    elif is_certificate_refused(error):
        wish = "refused the client certificate" if settings.client_cert else "demands a client certificate"
        message = f"{address} {wish} (NGSI_LD_CLIENT_CERT)."
    elif "HANDSHAKE_FAILURE" in str(error):  # TLS 1.2 has no alert of its own for a missing certificate.
        message = f"{address} refused the TLS handshake. It may demand a client certificate (NGSI_LD_CLIENT_CERT)."
    elif "SSL" in str(error):
        message = f"No TLS connection could be made to {address}. Does it serve plain http?"
    elif settings.proxy_for(address):
        message = f"Could not connect to {address} through the proxy (NGSI_LD_PROXY_URL). Check that it is running."
    else:
        message = f"Could not connect to {address}. Check that the broker is running at that address."
    return Failure("connection", message, "unavailable")


def is_unverified(error: BaseException) -> bool:
    """Return whether the error comes of a server's certificate that is not trusted. Each system words it otherwise."""
    return any(isinstance(cause, ssl.SSLCertVerificationError) for cause in _causes(error))


def is_certificate_refused(error: BaseException) -> bool:
    """Return whether the server refused our certificate, or the lack of one. TLS 1.3 says so only at the first read."""
    return any(isinstance(cause, ssl.SSLError) and _REFUSED_CERTIFICATE.search(str(cause)) for cause in _causes(error))


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
