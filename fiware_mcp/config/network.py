"""The one policy for every request that the server sends: whom it trusts, which proxy it uses, who it says it is."""

import re
import ssl
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator
from pydantic_settings import NoDecode

from fiware_mcp.config.fields import FROM_LIST, PREFIX, HttpUrl

FILES = ("ca_file", "client_cert", "client_key")


class NetworkSettings(BaseModel):
    """How requests leave this machine. Variables such as HTTPS_PROXY, which other programs set, play no part."""

    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True, defer_build=True)

    ca_file: Path | None = None
    client_cert: Path | None = None
    client_key: Path | None = None
    proxy_url: HttpUrl | None = Field(default=None, repr=False)
    no_proxy: Annotated[list[str], NoDecode, FROM_LIST] = []

    @field_validator("ca_file")
    @classmethod
    def _certificates(cls, path: Path | None) -> Path | None:
        try:
            if path:
                ssl.create_default_context(cafile=path)
        except OSError:
            raise ValueError("must be a readable file of PEM certificates") from None
        return path

    @field_validator("proxy_url")
    @classmethod
    def _only_an_address(cls, url: str | None) -> str | None:
        if url and not re.fullmatch(r"\w+://[^/?#]+/?", url):
            raise ValueError("must be like http://USER:PASSWORD@HOST:PORT, with no path; percent-encode the password")
        return url

    @field_validator("no_proxy")
    @classmethod
    def _host_names(cls, hosts: list[str]) -> list[str]:
        if not all(re.fullmatch(r"\*|[\w.-]+|[0-9A-Fa-f]*:[0-9A-Fa-f]*:[0-9A-Fa-f:.]*", host) for host in hosts):
            raise ValueError("must list hosts or domains such as example.org, with no scheme, port or range; or *")
        return [host.lower().strip(".") for host in hosts]

    @model_validator(mode="after")
    def _usable_identity(self) -> Self:
        if self.client_key and not self.client_cert:
            raise ValueError(f"{PREFIX}CLIENT_CERT: is required with {PREFIX}CLIENT_KEY")
        try:
            if self.client_cert:
                self.tls_context()
        except OSError:
            raise ValueError(
                f"{PREFIX}CLIENT_CERT: must be a readable PEM certificate, with its unencrypted key "
                f"in the same file or in {PREFIX}CLIENT_KEY"
            ) from None
        return self

    def tls_context(self) -> ssl.SSLContext:
        """Return a new TLS context that trusts the system's store and `ca_file`, and offers the client certificate."""
        import truststore

        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        if self.ca_file:
            context.load_verify_locations(self.ca_file)
        if self.client_cert:
            # Without a password, OpenSSL would ask for an encrypted key's on the terminal.
            context.load_cert_chain(self.client_cert, self.client_key, password="")
        return context

    def proxy_for(self, url: str) -> str | None:
        """Return the URL of the proxy for a request to this address, or None if the request goes straight there."""
        host = (urlsplit(url).hostname or "").rstrip(".")
        is_exempt = any(each in ("*", host) or host.endswith(f".{each}") for each in self.no_proxy)
        return None if is_exempt else self.proxy_url

    def client_options(self, library: ModuleType, url: str) -> dict[str, Any]:
        """Return the keywords that hold a client or transport of httpx or httpx2 to this policy, for one address."""
        options: dict[str, Any] = {"verify": self.tls_context(), "trust_env": False}
        if proxy := self.proxy_for(url):
            is_tls = urlsplit(proxy).scheme == "https"
            options["proxy"] = library.Proxy(proxy, ssl_context=self.tls_context() if is_tls else None)
        return options
