"""The settings of one connection."""

import hashlib
import re
import ssl
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator
from pydantic_settings import NoDecode

from fiware_mcp.config.fields import (
    FROM_JSON,
    FROM_LIST,
    PREFIX,
    BaseUrl,
    HeaderValue,
    HttpUrl,
    PlainUrl,
    Seconds,
    Switch,
)

TENANT_HEADER = "ngsild-tenant"
CREDENTIAL_HEADER = re.compile("auth|token|key|secret|cookie|password", re.I)
# The server sets these itself: they choose the destination, the context and how a message is framed.
RESERVED_HEADERS = frozenset(
    {"host", "accept", "content-type", "link", "content-length", "transfer-encoding", "connection"}
    | {"accept-encoding", "content-encoding", "keep-alive", "te", "trailer", "upgrade"}
)
# Members that every entity or attribute may have, and that are therefore always shown.
_NOT_ATTRIBUTES = frozenset(
    {"id", "type", "scope", "createdAt", "modifiedAt", "expiresAt"}
    | {"value", "object", "objectType", "observedAt", "unitCode", "datasetId"}
)


class ConnectionSettings(BaseModel):
    """One broker and tenant, and what may be done there."""

    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True, defer_build=True)

    broker_url: BaseUrl = "http://localhost:1026"
    temporal_url: BaseUrl | None = None
    dialect: Literal["auto", "standard", "orion-ld", "scorpio", "stellio", "antares"] = "auto"
    timeout: Seconds = 10
    headers: Annotated[dict[str, HeaderValue], NoDecode, FROM_JSON] = Field(default={}, repr=False)
    tenant: HeaderValue | None = None
    oauth_token_url: PlainUrl | None = None
    oauth_client_id: str | None = None
    oauth_client_secret: str | None = Field(default=None, repr=False)
    oauth_scope: str | None = None
    ca_file: Path | None = None
    context_url: HttpUrl | None = None
    context_urls: Annotated[list[HttpUrl], NoDecode, FROM_LIST] = []
    max_response_bytes: int = Field(default=2_000_000, ge=1)
    max_concurrent_requests: int = Field(default=16, ge=1)
    max_scan: int = Field(default=200_000, ge=1)
    scan_timeout: Seconds = 50
    exact: Switch = False
    readable_types: Annotated[list[str] | None, NoDecode, FROM_LIST] = None
    hidden_attributes: Annotated[list[str], NoDecode, FROM_LIST] = []
    enable_writes: Switch = False
    enable_deletes: Switch = False
    enable_commands: Switch = False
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

    @field_validator("readable_types", "hidden_attributes")
    @classmethod
    def _names(cls, names: list[str] | None) -> list[str] | None:
        """An entry that matched nothing would leave in view what the operator meant to hide."""
        for name in names or ():
            if not re.fullmatch(r"[\w-]+|(urn:|[A-Za-z][\w+.-]*://)[^\s,;|()*]+", name):
                raise ValueError("must list short names or full IRIs, without prefixes, paths or wildcards")
        return names

    @field_validator("hidden_attributes")
    @classmethod
    def _attributes(cls, names: list[str]) -> list[str]:
        if not _NOT_ATTRIBUTES.isdisjoint(names):
            raise ValueError(f"must list attributes, which {', '.join(sorted(_NOT_ATTRIBUTES & {*names}))} is not")
        return names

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

    @model_validator(mode="after")
    def _whole_credentials(self) -> Self:
        needed = ("oauth_token_url", "oauth_client_id", "oauth_client_secret")
        missing = [name for name in needed if not getattr(self, name)]
        if missing and (self.oauth_scope or len(missing) < len(needed)):
            raise ValueError(f"{PREFIX}{missing[0].upper()}: is required for OAuth2 client credentials")
        if not missing and "authorization" in self.headers:
            raise ValueError(f"{PREFIX}HEADERS: must not set Authorization beside {PREFIX}OAUTH_TOKEN_URL")
        return self

    @property
    def contexts(self) -> list[str]:
        """The allowed contexts, the default one first."""
        return list(dict.fromkeys(filter(None, [self.context_url, *self.context_urls])))

    @property
    def restricted(self) -> bool:
        """Whether callers see only a part of the broker's data."""
        return self.readable_types is not None or bool(self.hidden_attributes)

    @property
    def view_key(self) -> str:
        """Differs whenever what callers may see does. Stored data that is kept under it cannot outlast a new rule."""
        if not self.restricted:
            return ""
        types = self.readable_types and sorted(self.readable_types)
        rules = repr((types, sorted(self.hidden_attributes), self.context_url))
        return "#" + hashlib.sha256(rules.encode()).hexdigest()[:12]

    def reworded(self, message: str) -> str:
        """A message that names `NGSI_LD_*` variables, in the terms in which this connection is set up."""
        return message
