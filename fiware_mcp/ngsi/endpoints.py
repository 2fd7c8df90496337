"""Notification endpoints: whether one is allowed, and how to show one without its secrets."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from fiware_mcp.results import Failure, invalid, shorten

HIDDEN = "[hidden]"

_PORTS = {"http": 80, "https": 443, "mqtt": 1883, "mqtts": 8883}
# Only what every URL parser reads alike: the broker's decides where notifications go, not ours.
_URL = re.compile(
    r"[a-z]+://([a-z0-9_.-]+|\[[0-9a-f:.]+\])(:\d{1,5})?(/[\w.~!$&'()*+,=:@%/-]*)?(\?[\w.~!$&'()*+,;=:@%/?-]*)?",
    re.ASCII | re.IGNORECASE,
)
_URL_IN_TEXT = re.compile(r"[a-z][a-z0-9+.-]{0,20}://[^\s\"<>]+", re.IGNORECASE)
# Webhook services put their token in the path, as one long run of letters and digits.
_TOKEN = re.compile(r"(?=[^/]*\d)[\w=:@.~%+-]{20,}|[A-Za-z]{24,}")


class Address(NamedTuple):
    """The parts of a notification URL that decide whether it is allowed."""

    scheme: str
    host: str
    port: int
    segments: tuple[str, ...]

    @classmethod
    def parse(cls, url: str) -> "Address":
        """Return the address of a plain URL, or raise a ValueError that says what is wrong without quoting it."""
        if "@" in re.split(r"[/?#]", url.partition("//")[2], maxsplit=1)[0]:
            raise ValueError("must not have a user name or password")
        if not _URL.fullmatch(url) or (parts := urlsplit(url)).scheme not in _PORTS:
            raise ValueError("must be a plain http, https, mqtt or mqtts URL, with no spaces and no fragment")
        segments = tuple(map(unquote, parts.path.removesuffix("/").split("/")[1:]))
        if any(segment in ("", ".", "..") or re.search(r"[/\\%;\x00-\x20]", segment) for segment in segments):
            raise ValueError("must have a path without empty or dot segments, and without encoded separators")
        port = _PORTS[parts.scheme] if parts.port is None else parts.port
        return cls(parts.scheme, parts.hostname or "", port, segments)

    def covers(self, other: "Address") -> bool:
        """Return whether the other address has this scheme, host and port, and a path at or below this one."""
        return self[:3] == other[:3] and other.segments[: len(self.segments)] == self.segments


def check_entry(url: str) -> None:
    """Raise a ValueError for a URL that cannot be an item of NGSI_LD_NOTIFY_URLS."""
    Address.parse(url)
    if "?" in url:
        raise ValueError("must have no query: any query is allowed on an allowed path")


def check_endpoint(url: str, allowed: Iterable[str]) -> None:
    """Refuse an endpoint that is not at or below one of the allowed URLs."""
    try:
        address = Address.parse(url)
    except ValueError as error:
        raise invalid(f"endpoint {str(error).rstrip('.')}.") from None
    entries = list(allowed)
    if any(Address.parse(entry).covers(address) for entry in entries):
        return
    named = shorten(", ".join(map(without_secrets, entries)), 600) or "none"
    raise Failure(
        "forbidden",
        f"Notifications may not go to {shorten(without_secrets(url), 200)}. Allowed, with the paths below them: "
        f"{named}. The operator can add it to NGSI_LD_NOTIFY_URLS.",
    )


def without_secrets(url: str) -> str:
    """Return the URL without credentials, query values, fragment and path tokens. It takes any text, as brokers do."""
    scheme, mark, rest = url.partition("://") if "://" in url else ("", "", url)
    # A password may hold / or ? unescaped, so everything up to the last @ goes when it could be one.
    if re.match(r"[^/?#]*@|[^/?#:\[]*:(?!\d+([/?#]|$)).*@", rest, re.DOTALL):
        rest = f"{HIDDEN}@{rest.rpartition('@')[2]}"
    located, asks, query = rest.partition("#")[0].partition("?")
    host, *segments = located.split("/")
    path = "".join("/" + (HIDDEN if _TOKEN.fullmatch(each) else re.sub(";.*", f";{HIDDEN}", each)) for each in segments)
    names = [re.match(r"[\w.-]{1,19}=(?=[^=])|", pair) for pair in query.split("&") if pair]
    return f"{scheme}{mark}{host}{path}{asks}" + "&".join(f"{name[0] if name else ''}{HIDDEN}" for name in names)


def text_without_secrets(text: str) -> str:
    """Return the text with the secrets hidden in each URL that it holds."""
    return _URL_IN_TEXT.sub(lambda url: without_secrets(url[0]), text)
