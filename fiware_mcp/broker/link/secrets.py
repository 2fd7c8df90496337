"""Taking our own credentials out of a reply. Gateways quote what they refuse, and escape it in many ways."""

import base64
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from html.entities import html5

import httpx

from fiware_mcp.config import CREDENTIAL_HEADER, TENANT_HEADER

HIDDEN = b"[hidden]"
# A shorter text would also be found where it is no secret.
_SHORTEST = 6
# A value of this length is taken for a credential, whatever its header is called.
_KEY_LENGTH = 20
_STORED = re.compile(rb'\s*[\[{].*?"id"\s*:\s*"[A-Za-z][\w+.-]*:', re.DOTALL)


def redacted(status: int, headers: httpx.Headers, body: bytes, sent: Mapping[str, str]) -> httpx.Response:
    """The reply without the secrets among the headers that the operator has us send.

    Entities and subscriptions stay as they are stored, or an undo would write the placeholder back.
    """
    succeeded = httpx.codes.is_success(status)
    if pattern := _pattern(tuple(sent.items()), succeeded):
        headers = httpx.Headers([(name, pattern.sub(HIDDEN, value)) for name, value in headers.raw])
        if not (succeeded and _STORED.match(body)):
            body = pattern.sub(HIDDEN, body)
    return httpx.Response(status, headers=headers, content=body)


@lru_cache(maxsize=64)
def _pattern(sent: tuple[tuple[str, str], ...], succeeded: bool) -> re.Pattern[bytes] | None:
    """A successful reply may hold ids in which an ordinary header's value, such as a city's name, occurs by chance."""
    secrets = {
        secret
        for name, value in sent
        if name != TENANT_HEADER and (not succeeded or CREDENTIAL_HEADER.search(name) or len(value) >= _KEY_LENGTH)
        for part in _parts(name, value)
        for secret in (part, part.rstrip("="))
        if len(secret) >= _SHORTEST
    }
    spellings = ("".join(map(_spellings, secret)) for secret in sorted(secrets, key=len, reverse=True))
    return re.compile("|".join(spellings).encode()) if secrets else None


def _parts(name: str, value: str) -> Iterator[str]:
    """What a gateway may quote by itself: a token without its scheme, one cookie, a password."""
    if name == "cookie":
        yield from (pair.partition("=")[2].strip(' "') for pair in value.split(";"))
        return
    scheme, _, token = value.rpartition(" ")
    yield token
    if scheme.lower() == "basic":
        with suppress(ValueError):
            yield base64.b64decode(token).decode("ascii").partition(":")[2]


def _spellings(char: str) -> str:
    """A pattern for whatever JSON, a URL or HTML decodes to this character, also where one is nested in another."""
    code = ord(char)
    escapes = [rf"\\+u00{code:02x}", f"%(?:25)*{code:02x}", f"&(?:amp;)*#(?:0*{code}|x0*{code:02x});"]
    if not char.isalnum():
        escapes += [rf"\\+{re.escape(char)}", *(f"&(?:amp;)*{name}" for name in html5 if html5[name] == char)]
    return f"(?:(?i:{'|'.join(escapes)})|{re.escape(char)})"
