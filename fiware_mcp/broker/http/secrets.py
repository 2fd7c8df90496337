"""Taking our own credentials out of a reply. Gateways quote what they refuse, and escape it in many ways."""

import base64
import html
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from urllib.parse import unquote

import httpx

from fiware_mcp.config import CREDENTIAL_HEADER, TENANT_HEADER

HIDDEN = b"[hidden]"
# A shorter text would also be found where it is no secret.
_SHORTEST = 6
# A value of this length is taken for a credential, whatever its header is called.
_KEY_LENGTH = 20
_LAYERS = 3
_JSON_ESCAPE = re.compile(r'\\(?:u([0-9a-fA-F]{4})|(["/\\]))')
# A word ends before an escaped quote, so that JSON stays JSON.
_WORD = re.compile(rb'(?:[^\s"<>\\]|\\{1,8}[^\s"<>\\])+')
_STORED = re.compile(rb'\s*[\[{].*?"id"\s*:\s*"[A-Za-z][\w+.-]*:', re.DOTALL)


def redacted(status: int, headers: httpx.Headers, body: bytes, sent: Mapping[str, str]) -> httpx.Response:
    """Return the response with every secret of the `sent` headers hidden in its headers and its body.

    Entities and subscriptions stay as they are stored, or an undo would write the placeholder back.
    """
    succeeded = httpx.codes.is_success(status)
    if secrets := _secrets(sent, succeeded):
        headers = httpx.Headers([(name, _without(secrets, value)) for name, value in headers.raw])
        if not (succeeded and _STORED.match(body)):
            body = _without(secrets, body)
    return httpx.Response(status, headers=headers, content=body)


def proxy_header(proxy_url: str | None) -> dict[str, str]:
    """Return the header in which a proxy is sent the credentials in its URL, or none. Its error pages may quote it."""
    if not proxy_url or not (credentials := httpx.Proxy(proxy_url).raw_auth):
        return {}
    return {"proxy-authorization": f"Basic {base64.b64encode(b':'.join(credentials)).decode()}"}


def _without(secrets: set[str], text: bytes) -> bytes:
    """Return the text with each word that holds a secret hidden. If a secret spans words, the whole text is."""
    if not _holds(secrets, text):
        return text
    text = _WORD.sub(lambda word: HIDDEN if _holds(secrets, word[0]) else word[0], text)
    return HIDDEN if _holds(secrets, text) else text


def _holds(secrets: set[str], raw: bytes) -> bool:
    """Return whether a secret is in the text, also under nested layers of JSON's, a URL's and HTML's escapes."""
    layers = [raw.decode("latin-1")]
    for decode in (_unescape_json, unquote, html.unescape) * _LAYERS:
        layers.append(decode(layers[-1]))
    return any(secret in text for text in set(layers) for secret in secrets)


def _unescape_json(text: str) -> str:
    return _JSON_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)) if escape[1] else escape[2], text)


def _secrets(sent: Mapping[str, str], succeeded: bool) -> set[str]:
    """Return the texts to hide.

    A successful reply may hold ids in which an ordinary header's value, such as a city's name, occurs by chance.
    """
    return {
        secret
        for name, value in sent.items()
        if name != TENANT_HEADER and (not succeeded or CREDENTIAL_HEADER.search(name) or len(value) >= _KEY_LENGTH)
        for part in _parts(name, value)
        if len(secret := part.rstrip("=")) >= _SHORTEST
    }


def _parts(name: str, value: str) -> Iterator[str]:
    """Yield what a gateway may quote by itself: a token without its scheme, one cookie, a password."""
    if name == "cookie":
        yield from (pair.partition("=")[2].strip(' "') for pair in value.split(";"))
        return
    scheme, _, token = value.rpartition(" ")
    yield token
    if scheme.lower() == "basic":
        with suppress(ValueError):
            yield base64.b64decode(token).decode("ascii").partition(":")[2]
