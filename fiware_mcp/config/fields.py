"""The kinds of value that settings take, and the error for a bad one."""

import json
import re
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

PREFIX = "NGSI_LD_"
API_ROOT = "/ngsi-ld/v1"


class SettingsError(ValueError):
    """A setting that stops the start. The message is one line and holds no secret."""


def _http_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:  # Its message would quote the URL.
        usable = False
    if not usable or not re.fullmatch(r"[!-~]+", url) or re.search(r'[<>"]', url):
        raise ValueError("must be an http:// or https:// URL")
    return url


def _plain_url(url: str) -> str:
    if "@" in urlsplit(url).netloc or "?" in url or "#" in url:
        raise ValueError("must have no credentials, query or fragment")
    return url


def _base_url(url: str) -> str:
    if "@" in urlsplit(url).netloc or "?" in url or "#" in url:
        raise ValueError(f"must have no credentials, query or fragment; put credentials in {PREFIX}HEADERS")
    return url.rstrip("/").removesuffix(API_ROOT)


def _json(value: Any) -> Any:
    try:
        return json.loads(value) if isinstance(value, str) else value
    except json.JSONDecodeError as error:
        raise ValueError(f"is not valid JSON (character {error.pos + 1})") from None


def _items(value: Any) -> Any:
    if isinstance(value, str) and not value.lstrip().startswith(("[", "{", '"')):
        return [item.strip() for item in value.split(",") if item.strip()]
    return _json(value)


def _header_value(value: str) -> str:
    if not re.fullmatch(r"[ -~]*", value):
        raise ValueError("must be printable ASCII on one line")
    return value.strip()


def _switch(value: Any) -> bool:
    """Return a switch's state. "1" and "yes" are refused: no guess opens a live city to writes, or lifts a guard."""
    if (word := str(value).lower()) not in ("true", "false"):
        raise ValueError("must be true or false")
    return word == "true"


HttpUrl = Annotated[
    str, BeforeValidator(lambda url: url.strip() if isinstance(url, str) else url), AfterValidator(_http_url)
]
PlainUrl = Annotated[HttpUrl, AfterValidator(_plain_url)]
BaseUrl = Annotated[HttpUrl, AfterValidator(_base_url)]
HeaderValue = Annotated[str, AfterValidator(_header_value)]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Switch = Annotated[bool, BeforeValidator(_switch)]
FROM_JSON = BeforeValidator(_json)
FROM_LIST = BeforeValidator(_items)


def first_problem(error: ValidationError) -> tuple[list[str], str]:
    """Return the path and the reason of the first validation error, without the value, which may be a secret."""
    first = error.errors()[0]
    plain = {"missing": "is required", "extra_forbidden": "is not a known key"}
    return [str(step) for step in first["loc"]], plain.get(first["type"], first["msg"].removeprefix("Value error, "))
