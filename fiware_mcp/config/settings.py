"""The settings of the whole server."""

import re
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import DirectoryPath, Field, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from fiware_mcp.config.connection import ConnectionSettings
from fiware_mcp.config.fields import (
    FROM_JSON,
    FROM_LIST,
    PREFIX,
    HttpUrl,
    PlainUrl,
    Seconds,
    SettingsError,
    Switch,
    first_problem,
)
from fiware_mcp.config.keys import check_api_keys

if TYPE_CHECKING:
    from fiware_mcp.config.channels import Channel
    from fiware_mcp.config.file import ConfigFile


class Settings(BaseSettings, ConnectionSettings):
    """The settings of the whole server. Keywords take the place of environment variables."""

    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, validate_default=False)

    config: Path | None = None
    max_result_bytes: int = Field(default=36_000, ge=1_000)
    toolsets: Annotated[list[str] | None, NoDecode, FROM_LIST] = None
    disabled_tools: Annotated[list[str], NoDecode, FROM_LIST] = []
    state_url: str | None = Field(default=None, repr=False)
    journal_days: int = Field(default=30, ge=1)
    sql_timeout: Seconds = 30
    sql_memory_mb: int = Field(default=1_024, ge=32)
    sql_cache_mb: int = Field(default=256, ge=1)
    workdir: DirectoryPath | None = None
    models: DirectoryPath | None = None
    max_upload_bytes: int = Field(default=500_000_000, ge=0)
    tile_url: HttpUrl | None = None
    tile_attribution: str | None = None
    pictures: Switch = True

    run_watches: Switch = True
    max_watches: int = Field(default=100, ge=1)
    min_watch_seconds: Seconds = 5
    event_days: int = Field(default=30, ge=1, le=36_500)
    watch_owner_days: int = Field(default=30, ge=1, le=36_500)

    allowed_hosts: Annotated[list[str], NoDecode, FROM_LIST] = []
    allowed_origins: Annotated[list[str], NoDecode, FROM_LIST] = []
    public_url: PlainUrl | None = None
    shutdown_timeout: Seconds = 60
    max_sessions: int = Field(default=250, ge=1)
    rate_limit: str | None = None
    audit_log: str | None = None

    api_keys: Annotated[dict[str, Any], NoDecode, FROM_JSON] = Field(default={}, repr=False)
    oidc_issuer: PlainUrl | None = None
    oidc_audience: str | None = None
    oidc_discovery_url: HttpUrl | None = None
    oidc_scopes: Annotated[list[str] | None, NoDecode, FROM_LIST] = None
    allow_anonymous_writes: Switch = False

    @field_validator("rate_limit")
    @classmethod
    def _rates(cls, text: str | None) -> str | None:
        if text is not None:
            from limits import parse_many

            try:
                usable = all(rate.amount > 0 for rate in parse_many(text))
            except ValueError:
                usable = False
            if not usable:
                raise ValueError("must be a rate such as 600/minute, or several, as in 20/second;600/minute")
        return text

    @field_validator("allowed_hosts")
    @classmethod
    def _hosts(cls, hosts: list[str]) -> list[str]:
        if not all(re.fullmatch(r"([\w.-]+|\[[0-9A-Fa-f:.]+\])(:(\d+|\*))?", host) for host in hosts):
            raise ValueError("must list host names such as mcp.example.org, with no scheme, path or wildcard")
        return hosts

    @field_validator("allowed_origins")
    @classmethod
    def _origins(cls, origins: list[str]) -> list[str]:
        origins = [origin.removesuffix("/") for origin in origins]
        if not all(re.fullmatch(r"(?!https?://\*)[a-z][a-z0-9+.-]*://[^/\s]+", origin, re.I) for origin in origins):
            raise ValueError("must list origins such as https://chat.example.org, with no path or wildcard host")
        return origins

    @field_validator("oidc_scopes")
    @classmethod
    def _scope_names(cls, scopes: list[str] | None) -> list[str] | None:
        if not all(re.fullmatch(r"[!#-\[\]-~]+", scope) for scope in scopes or ()):  # RFC 6749, 3.3
            raise ValueError("must list scope names, separated by commas")
        return scopes

    @model_validator(mode="after")
    def _whole_sign_in(self) -> Self:
        if self.oidc_issuer and not self.oidc_audience:
            raise ValueError(f"{PREFIX}OIDC_AUDIENCE: is required with {PREFIX}OIDC_ISSUER")
        if not self.oidc_issuer and (self.oidc_audience or self.oidc_discovery_url or self.oidc_scopes):
            raise ValueError(f"{PREFIX}OIDC_ISSUER: is required with the other OIDC settings")
        if "api_keys" in self.model_fields_set and not self.api_keys and not self.oidc_issuer:
            raise ValueError(f"{PREFIX}API_KEYS: holds no key; to serve without sign-in, unset it")
        check_api_keys(self.api_keys, list(self.connections))
        return self

    @cached_property
    def file(self) -> "ConfigFile | None":
        """Return the contents of the TOML file that `config` names, read once, or None if it names none."""
        if self.config is None:
            return None
        from fiware_mcp.config.file import ConfigFile

        return ConfigFile(self.config, self)

    @property
    def connections(self) -> dict[str, ConnectionSettings]:
        """Return the connections by name: the file's if it has any, and otherwise the environment's as "default"."""
        return self.file.connections if self.file and self.file.connections else {"default": self}

    @property
    def channels(self) -> "dict[str, Channel]":
        """Return the file's channels for watch events by name, or none if there is no file."""
        return self.file.channels if self.file else {}

    @property
    def signs_in(self) -> bool:
        """Return whether callers over HTTP must sign in, with an API key or through OIDC."""
        return bool(self.api_keys or self.oidc_issuer)

    @property
    def replicated(self) -> bool:
        """Return whether other processes may serve the same clients, which a state database in PostgreSQL allows."""
        return (self.state_url or "").startswith("postgres")


def load_settings(**overrides: Any) -> Settings:
    """Return the settings from the environment and the file that `config` names. Keywords override variables.

    Raises:
        SettingsError: naming the first bad setting.
    """
    try:
        return Settings(**overrides)
    except ValidationError as error:
        where, reason = first_problem(error)
        raise SettingsError(f"{PREFIX}{where[0].upper()}: {reason}" if where else reason) from None
