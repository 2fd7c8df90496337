"""The operator's settings, read from `NGSI_LD_*` environment variables (docs/settings.md)."""

import json
import re
import ssl
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    DirectoryPath,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

PREFIX = "NGSI_LD_"
API_ROOT = "/ngsi-ld/v1"
TENANT_HEADER = "ngsild-tenant"
# The server sets these itself: they choose the destination, the context and how a message is framed.
RESERVED_HEADERS = frozenset(
    {"host", "accept", "content-type", "link", "content-length", "transfer-encoding", "connection"}
    | {"accept-encoding", "content-encoding", "keep-alive", "te", "trailer", "upgrade"}
)
Toolset = Literal["core", "analysis", "history", "files", "changes", "subscriptions", "views"]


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


HttpUrl = Annotated[
    str, BeforeValidator(lambda url: url.strip() if isinstance(url, str) else url), AfterValidator(_http_url)
]
BaseUrl = Annotated[HttpUrl, AfterValidator(_base_url)]
HeaderValue = Annotated[str, AfterValidator(_header_value)]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]
# Anything but "true" leaves a guard on: "1" and "yes" do not open a live city to writes.
Switch = Annotated[bool, BeforeValidator(lambda value: str(value).lower() == "true")]
FROM_JSON = BeforeValidator(_json)
FROM_LIST = BeforeValidator(_items)


class ConnectionSettings(BaseModel):
    """One broker and tenant, and what may be done there."""

    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True, defer_build=True)

    broker_url: BaseUrl = "http://localhost:1026"
    temporal_url: BaseUrl | None = None
    dialect: Literal["auto", "standard", "orion-ld", "scorpio", "stellio", "antares"] = "auto"
    timeout: Seconds = 10
    headers: Annotated[dict[str, HeaderValue], NoDecode, FROM_JSON] = Field(default={}, repr=False)
    tenant: HeaderValue | None = None
    ca_file: Path | None = None
    context_url: HttpUrl | None = None
    context_urls: Annotated[list[HttpUrl], NoDecode, FROM_LIST] = []
    max_response_bytes: int = Field(default=2_000_000, ge=1)
    max_concurrent_requests: int = Field(default=16, ge=1)
    max_scan: int = Field(default=200_000, ge=1)
    scan_timeout: Seconds = 50
    enable_writes: Switch = False
    enable_deletes: Switch = False
    writable_types: Annotated[list[str] | None, NoDecode, FROM_LIST] = None
    confirm_writes: Literal["bulk", "all", "none"] = "bulk"
    confirm_with: Literal["any", "user"] = "any"
    notify_urls: Annotated[list[str], NoDecode, FROM_LIST] = []

    @field_validator("headers")
    @classmethod
    def _own_headers(cls, headers: dict[str, str]) -> dict[str, str]:
        for name in headers:
            if not re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.ASCII):
                raise ValueError("holds a name that is not a header name")
            if name.lower() in RESERVED_HEADERS:
                raise ValueError(f"must not set {name}: the server sets it")
        return {name.lower(): value for name, value in headers.items()}

    @field_validator("ca_file")
    @classmethod
    def _certificates(cls, path: Path | None) -> Path | None:
        try:
            if path:
                ssl.create_default_context(cafile=path)
        except OSError:
            raise ValueError("must be a readable file of PEM certificates") from None
        return path

    @model_validator(mode="after")
    def _one_tenant(self) -> Self:
        in_headers = self.headers.get(TENANT_HEADER)
        if self.tenant and in_headers and self.tenant != in_headers:
            raise ValueError(f"{PREFIX}TENANT and {PREFIX}HEADERS name different tenants")
        self.tenant = self.tenant or in_headers
        return self

    @property
    def contexts(self) -> list[str]:
        """The allowed contexts, the default one first."""
        return list(dict.fromkeys(filter(None, [self.context_url, *self.context_urls])))


class Settings(BaseSettings, ConnectionSettings):
    """The whole server. Keywords take the place of environment variables."""

    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, validate_default=False)

    max_result_bytes: int = Field(default=48_000, ge=1_000)
    toolsets: Annotated[list[Toolset] | None, NoDecode, FROM_LIST] = None
    disabled_tools: Annotated[list[str], NoDecode, FROM_LIST] = []
    allowed_hosts: Annotated[list[str], NoDecode, FROM_LIST] = []
    allowed_origins: Annotated[list[str], NoDecode, FROM_LIST] = []
    state_url: str | None = Field(default=None, repr=False)
    journal_days: int = Field(default=30, ge=1)
    workdir: DirectoryPath | None = None
    tile_url: HttpUrl | None = None

    @property
    def connections(self) -> dict[str, ConnectionSettings]:
        return {"default": self}


def load_settings(**overrides: Any) -> Settings:
    """Read the environment.

    Raises:
        SettingsError: naming the first bad setting.
    """
    try:
        return Settings(**overrides)
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"].removeprefix("Value error, ")
        raise SettingsError(f"{PREFIX}{str(first['loc'][0]).upper()}: {reason}" if first["loc"] else reason) from None
