"""One network policy for the broker, its token endpoint, the issuer, channels and `models add`, on real sockets."""

import json
import ssl
from contextlib import suppress
from urllib.parse import urlsplit

import anyio.to_thread
import jwt
import pytest
import requests
from aiosmtpd.controller import Controller
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from mcp import Client

from fiware_mcp.broker.http.credentials import ClientCredentials
from fiware_mcp.broker.http.transport import Transport
from fiware_mcp.config import Settings, SettingsError, load_settings
from fiware_mcp.config.channels import Channel
from fiware_mcp.results import Failure
from fiware_mcp.server import create_server
from fiware_mcp.serving.sign_in.issuer import Issuer
from fiware_mcp.toolsets.models.download import add_subject
from fiware_mcp.toolsets.watches import messages, services
from tests.network import PASSWORD, Authority, proxy, site
from tests.support import Tools, free_port

KEY = jwt.algorithms.ECAlgorithm.to_jwk(ec.generate_private_key(ec.SECP256R1()).public_key(), as_dict=True)
EVENT = {"number": 1, "watch": "w", "time": "2026-06-15T12:00:00Z", "kind": "entered", "id": "urn:a", "values": {}}


def everything(handler):
    """One document that serves as an entity, a token, an issuer's metadata and keys, a list of models and a schema."""
    url = handler.server.url
    document = {"id": "urn:room:1", "type": "Room", "access_token": "t0ken", "issuer": url, "jwks_uri": f"{url}/keys"}
    document |= {"keys": [KEY], "officialList": [{"repoName": "dataModel.Garden", "dataModels": ["Pond"]}]}
    handler.reply(200, json.dumps(document).encode())


async def read(url, **settings):
    async with Client(create_server(Settings(broker_url=url, dialect="standard", **settings))) as client:
        return await Tools(client).call("get_entity", entity_id="urn:room:1")


async def broker(url, _, **settings):
    return (await read(url, **settings))["ok"]


async def token_endpoint(url, _, **settings):
    with suppress(Failure):
        oauth = {"oauth_token_url": url, "oauth_client_id": "a", "oauth_client_secret": "b"}
        return await ClientCredentials(Settings(**oauth, **settings)).header() == "Bearer t0ken"


async def issuer(url, _, **settings):
    return await Issuer(Settings(oidc_issuer=url, oidc_audience="mcp", **settings)).usable()


async def models(url, folder, **settings):
    with suppress(Failure):
        return (await add_subject(folder, "Garden", url, Settings(**settings))).models == ["Pond"]


async def channel(url, _=None, **settings):
    with suppress(services.Undelivered):
        batch = messages.Batch([EVENT])
        await anyio.to_thread.run_sync(
            services.send, Channel(url=url.replace("http", "json")), batch, Settings(**settings)
        )
        return True


every_party = pytest.mark.parametrize("reaches", [broker, token_endpoint, issuer, models, channel])


@pytest.fixture
def authority(tmp_path):
    return Authority(tmp_path)


@every_party
@pytest.mark.parametrize("tls", ["nowhere", "to the site", "to both"])
async def test_the_named_proxy_is_used(reaches, tls, authority, tmp_path):
    with (
        site(everything, authority.server_tls(mutual=True) if tls != "nowhere" else None) as target,
        proxy(authority.server_tls() if tls == "to both" else None) as way,
    ):
        settings = authority.trust | authority.identity
        assert not await reaches(target.url, tmp_path, proxy_url=way.url, **settings)
        assert target.seen == []
        assert await reaches(target.url, tmp_path, proxy_url=way.signed_in, **settings)
    assert way.seen == [target.server_port] * len(target.seen)


@every_party
async def test_no_other_proxy_is_used(reaches, tmp_path, monkeypatch):
    with site(everything) as target, proxy() as way:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, way.signed_in)
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        assert await reaches(target.url, tmp_path)
        assert await reaches(target.url, tmp_path, proxy_url=way.signed_in, no_proxy="example.org,127.0.0.1")
    assert way.seen == []


@every_party
async def test_a_server_is_trusted_through_the_system_or_the_ca_file(reaches, authority, tmp_path, monkeypatch):
    with site(everything, authority.server_tls()) as target:
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(authority.trust["ca_file"]))
        assert not await reaches(target.url, tmp_path)
        assert await reaches(target.url, tmp_path, **authority.trust)
        monkeypatch.setattr(ssl.SSLContext, "set_default_verify_paths", system_store(authority))
        assert await reaches(target.url, tmp_path)


def system_store(authority):
    return lambda context: context.load_verify_locations(authority.trust["ca_file"])


@every_party
async def test_a_client_certificate_is_presented(reaches, authority, tmp_path):
    with site(everything, authority.server_tls(mutual=True)) as target:
        assert not await reaches(target.url, tmp_path, **authority.trust)
        assert await reaches(target.url, tmp_path, **authority.trust, **authority.identity)


async def test_mail_follows_the_same_trust(authority):
    class Mailbox(list):
        async def handle_DATA(self, server, session, envelope):
            self.append(envelope)
            return "250 OK"

    mailbox, tls = Mailbox(), authority.server_tls(mutual=True)
    server = Controller(
        mailbox, "127.0.0.1", free_port(), server_hostname="localhost", tls_context=tls, ready_timeout=30
    )
    server.start()
    try:
        url = f"mailtos://127.0.0.1:{server.port}?from=watch@example.org&to=ops@example.org"
        assert not await channel(url, **authority.identity)
        assert await channel(url, **authority.trust, **authority.identity)
    finally:
        server.stop()
    assert len(mailbox) == 1


async def test_a_channel_follows_no_redirect_and_leaves_other_users_of_requests_alone():
    with site(everything) as target, site(lambda handler: handler.reply(302, location=target.url)) as moved:
        assert not await channel(moved.url)
        assert target.seen == []
        assert (await anyio.to_thread.run_sync(requests.get, moved.url)).json()["id"] == "urn:room:1"


async def test_the_temporal_api_takes_its_own_way():
    with site(everything) as target, proxy() as way:
        elsewhere = target.url.replace("127.0.0.1", "localhost")
        settings = Settings(
            broker_url=target.url, temporal_url=elsewhere, proxy_url=way.signed_in, no_proxy="localhost"
        )
        async with Transport(settings) as transport:
            await transport.exchange("GET", elsewhere)
            assert way.seen == []
            await transport.exchange("GET", target.url)
            assert way.seen == [target.server_port]


async def test_each_obstacle_is_named_with_its_setting(authority):
    async def said(url, **settings):
        return (await read(url, **authority.trust, **settings))["error"]["message"]

    with site(everything) as plain, site(everything, authority.server_tls(mutual=True)) as strict, proxy() as way:
        assert "demands a client certificate (NGSI_LD_CLIENT_CERT)" in await said(strict.url)
        for url in (plain.url, strict.url):
            assert "(NGSI_LD_PROXY_URL) wants other credentials" in await said(url, proxy_url=way.url)
        assert "through the proxy" in await said(plain.url, proxy_url=f"http://127.0.0.1:{free_port()}")


async def test_a_quoted_proxy_password_is_hidden():
    def quote(handler):
        handler.reply(502, json.dumps({"detail": f"{handler.headers['proxy-authorization']} {PASSWORD}"}).encode())

    with site(quote) as target, proxy() as way:
        result = await read(target.url, proxy_url=way.signed_in)
    assert "Basic [hidden] [hidden]" in json.dumps(result)


def test_an_encrypted_key_stops_the_start(authority):
    key = authority.identity["client_key"]
    locked = serialization.BestAvailableEncryption(b"s3cret")
    loaded = serialization.load_pem_private_key(key.read_bytes(), None)
    key.write_bytes(loaded.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, locked))
    with pytest.raises(SettingsError, match=r"NGSI_LD_CLIENT_CERT: .* unencrypted key"):
        load_settings(**authority.identity)


def test_a_named_connection_inherits_the_proxy_but_not_the_certificate(authority, tmp_path, monkeypatch):
    monkeypatch.setenv("OTHER_PROXY", "http://ann:s3cret@other.example.org")
    table = '[connections.{}]\nbroker_url = "https://broker.example.org"\n'.format
    own = 'proxy_url_env = "OTHER_PROXY"\nclient_cert = "client.pem"\nclient_key = "client.key"\n'
    (config := tmp_path / "server.toml").write_text(table("plain") + table("own") + own)
    found = load_settings(config=config, proxy_url="http://proxy.example.org", **authority.identity).connections
    assert {name: (urlsplit(each.proxy_url).hostname, each.client_cert) for name, each in found.items()} == {
        "plain": ("proxy.example.org", None),
        "own": ("other.example.org", tmp_path / "client.pem"),
    }
    config.write_text(table("bad") + 'proxy_url = "http://ann:s3cret@other.example.org"')
    with pytest.raises(SettingsError, match="proxy_url_env"):
        load_settings(config=config)
