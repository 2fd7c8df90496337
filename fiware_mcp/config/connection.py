"""The settings of one connection."""

import hashlib
import re
from collections.abc import Collection, Sequence
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, field_validator, model_validator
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
    SettingsError,
    Switch,
)
from fiware_mcp.config.network import NetworkSettings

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


class ConnectionSettings(NetworkSettings, BaseModel):
    """One broker and tenant, and what may be done there."""

    broker_url: BaseUrl = "http://localhost:1026"
    temporal_url: BaseUrl | None = None
    history_url: str | None = Field(default=None, repr=False, pattern="^postgres(ql)?://")
    history_layout: Literal["auto", "troe", "quantumleap"] = "auto"
    dialect: Literal["auto", "standard", "orion-ld", "scorpio", "stellio", "antares"] = "auto"
    timeout: Seconds = 10
    headers: Annotated[dict[str, HeaderValue], NoDecode, FROM_JSON] = Field(default={}, repr=False)
    tenant: HeaderValue | None = None
    oauth_token_url: PlainUrl | None = None
    oauth_client_id: str | None = None
    oauth_client_secret: str | None = Field(default=None, repr=False)
    oauth_scope: str | None = None
    context_url: HttpUrl | None = None
    context_urls: Annotated[list[HttpUrl], NoDecode, FROM_LIST] = []
    max_response_bytes: int = Field(default=2_000_000, ge=1)
    max_concurrent_requests: int = Field(default=16, ge=1)
    max_scan: int = Field(default=200_000, ge=1)
    max_readings: int = Field(default=1_000_000, ge=1)
    scan_timeout: Seconds = 50
    exact: Switch = False
    readable_types: Annotated[list[str] | None, NoDecode, FROM_LIST] = None
    # By type, the `q` that its entities must meet. broker/policy/rows/ parses it.
    readable_rows: Annotated[dict[str, str], NoDecode, FROM_JSON] = {}
    hidden_attributes: Annotated[list[str], NoDecode, FROM_LIST] = []
    enable_writes: Switch = False
    enable_deletes: Switch = False
    enable_commands: Switch = False
    writable_types: Annotated[list[str] | None, NoDecode, FROM_LIST] = None
    confirm_writes: Literal["bulk", "all", "none"] = "bulk"
    confirm_with: Literal["auto", "any", "user"] = "auto"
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

    @field_validator("readable_types", "readable_rows", "hidden_attributes")
    @classmethod
    def _exact_names(cls, names: Collection[str] | None) -> Collection[str] | None:
        """Refuse an entry that could match nothing, which would leave in view what the operator meant to hide."""
        for name in names or ():
            if not re.fullmatch(r"[\w-]+|(urn:|[A-Za-z][\w+.-]*://)[^\s,;|()*]+", name):
                raise ValueError("must list short names or full IRIs, without prefixes, paths or wildcards")
        return names

    @field_validator("hidden_attributes")
    @classmethod
    def _only_attributes(cls, names: list[str]) -> list[str]:
        if not _NOT_ATTRIBUTES.isdisjoint(names):
            raise ValueError(f"must list attributes, which {', '.join(sorted(_NOT_ATTRIBUTES & {*names}))} is not")
        return names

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
        """Return the URLs of the allowed JSON-LD contexts, the default one first."""
        return list(dict.fromkeys(filter(None, [self.context_url, *self.context_urls])))

    @property
    def restricted(self) -> bool:
        """Return whether callers see only a part of the broker's data, as types, rows or attributes are hidden."""
        return self.readable_types is not None or bool(self.readable_rows or self.hidden_attributes)

    @property
    def view_key(self) -> str:
        """Return a short hash of the rules on what callers may see, or "" if they see everything.

        Stored data that is kept under it cannot outlast a new rule.
        """
        if not self.restricted:
            return ""
        types = self.readable_types and sorted(self.readable_types)
        rules = repr((types, sorted(self.hidden_attributes), self.context_url, *sorted(self.readable_rows.items())))
        return "#" + hashlib.sha256(rules.encode()).hexdigest()[:12]

    def error(self, keys: Sequence[str], reason: str) -> SettingsError:
        """Return the error that stops the start for one of its settings. Further keys lead to a part of that."""
        return SettingsError(" ".join(": ".join([PREFIX + keys[0].upper(), *keys[1:], reason]).split()))

    def reworded(self, message: str) -> str:
        """Return a message that names `NGSI_LD_*` variables in the terms in which this connection is set up.

        The environment's connection is set up by those variables, so here the message is unchanged.
        """
        return message
