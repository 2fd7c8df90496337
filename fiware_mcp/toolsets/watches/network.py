"""Holding Apprise to the server's network policy.

Apprise takes no proxy, trust store or client certificate. Its services call `requests.post` and
`ssl.create_default_context`, so both are wrapped here. Outside a block of `applied`, the wrappers change nothing.
"""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import requests
from requests.adapters import HTTPAdapter

from fiware_mcp.config.network import NetworkSettings

_policy: ContextVar[NetworkSettings | None] = ContextVar("policy", default=None)
_default_context = ssl.create_default_context


@contextmanager
def applied(policy: NetworkSettings) -> Iterator[None]:
    """Make what Apprise sends within the block follow the policy. Apprise hands the context on to its threads."""
    token = _policy.set(policy)
    try:
        yield
    finally:
        _policy.reset(token)


class _Adapter(HTTPAdapter):
    def __init__(self, policy: NetworkSettings, *, verify: bool) -> None:
        self._policy, self._tls = policy, policy.tls_context()
        self._tls.check_hostname = verify
        super().__init__()

    def init_poolmanager(self, *arguments: Any, **options: Any) -> None:
        super().init_poolmanager(*arguments, **options, ssl_context=self._tls)

    def proxy_manager_for(self, proxy: str, **options: Any) -> Any:
        contexts = {"ssl_context": self._tls, "proxy_ssl_context": self._policy.tls_context()}
        return super().proxy_manager_for(proxy, **options, **contexts)

    def cert_verify(self, *arguments: Any, **options: Any) -> None:
        """Do nothing, where requests would add its own bundle of certificates to those that are trusted."""


class _Session(requests.Session):
    def request(self, method: Any, url: Any, *arguments: Any, **options: Any) -> requests.Response:
        if policy := _policy.get():
            self.trust_env = False
            adapter = _Adapter(policy, verify=options.get("verify") is not False)
            self.mount("http://", adapter)
            self.mount("https://", adapter)
            # A redirect would lead to an address that the operator has not named, or turn the message into a GET.
            options |= {"allow_redirects": False, "proxies": {"all": proxy} if (proxy := policy.proxy_for(url)) else {}}
        return super().request(method, url, *arguments, **options)


def _tls_context(*arguments: Any, **options: Any) -> ssl.SSLContext:
    return policy.tls_context() if (policy := _policy.get()) else _default_context(*arguments, **options)


requests.sessions.Session = _Session  # type: ignore[misc]
ssl.create_default_context = _tls_context
