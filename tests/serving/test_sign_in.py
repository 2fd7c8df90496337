import base64
import hmac
import re
import time

import anyio
import jwt
import pytest
from cryptography.hazmat.primitives import serialization
from mcp import MCPError
from starlette.applications import Starlette
from starlette.routing import Mount

from fiware_mcp import create_app, current_caller
from fiware_mcp.serving.sign_in import issuer as keys
from tests.serving.support import (
    AUDIENCE,
    MODES,
    ROOM,
    api_keys,
    build,
    connect,
    key_of,
    listening,
    private_key,
    send,
    serving,
    status,
    unsigned,
)


@pytest.mark.parametrize("mode", MODES)
async def test_keys_and_tokens_work_side_by_side_and_never_reach_the_broker(issuer, mode):
    async with serving(api_keys=api_keys(app="ngsi:read"), **issuer.settings) as (url, sent):
        for token in (key_of("app"), issuer.token()):
            async with connect(url, token, mode=mode) as tools:
                assert await tools.data("get_entity", entity_id=ROOM["id"]) == ROOM
    assert sent
    assert not any("authorization" in request.headers for request in sent)


async def test_only_the_whole_key_is_accepted():
    key = key_of("app")
    async with serving(api_keys=api_keys(app="ngsi:read")) as (url, _):
        assert await status(url, key) == 200
        for wrong in (None, key[:-1], key + "0", key.upper(), "app"):
            assert await status(url, wrong) == 401
        assert await status(url, authorization=b"Bearer \xe9\xff") == 401
        assert await status(f"{url}?access_token={key}") == 401
        assert "resource_metadata" not in (await send(url)).headers["www-authenticate"]


async def test_bad_tokens_are_refused(issuer):
    public = private_key("first").public_key()
    pem = public.public_bytes(serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo)
    confused = unsigned({"alg": "HS256", "kid": "first"}, issuer.claims())
    confused += base64.urlsafe_b64encode(hmac.digest(pem, confused[:-1].encode(), "sha256")).decode().rstrip("=")
    bad = {
        "expired": issuer.token(exp=time.time() - 5),
        "no expiry": issuer.token(exp=None),
        "not yet valid": issuer.token(nbf=time.time() + 600),
        "wrong audience": issuer.token(aud="account"),
        "no audience": issuer.token(aud=None),
        "wrong issuer": issuer.token(iss=issuer.url + "2"),
        "part of the issuer": issuer.token(iss=issuer.url[:-1]),
        "no subject": issuer.token(sub=None),
        "empty subject": issuer.token(sub=""),
        "an ID token": issuer.token(typ="ID"),
        "another's signature": issuer.token(signed_by="second"),
        "another algorithm": jwt.encode(issuer.claims(), private_key("first"), "PS256", {"kid": "first"}),
        "alg none": unsigned({"alg": "none", "kid": "first"}, issuer.claims()),
        "alg as a list": unsigned({"alg": ["RS256"], "kid": "first"}, issuer.claims()),
        "kid as a list": unsigned({"alg": "RS256", "kid": ["first"]}, issuer.claims()),
        "the public key as an HMAC secret": confused,
        "not a token": "a.b.c",
    }
    async with serving(**issuer.settings) as (url, _):
        assert await status(url, issuer.token(aud=["account", AUDIENCE])) == 200
        assert {name: await status(url, token) for name, token in bad.items()} == dict.fromkeys(bad, 401)


async def test_scopes_and_roles_grant_access_but_not_those_of_another_client(issuer):
    roles = {"roles": ["ngsi:read"]}
    async with serving(**issuer.settings) as (url, _):
        for claims in ({"realm_access": roles}, {"resource_access": {AUDIENCE: roles}}, roles, {"scp": "a ngsi:read"}):
            assert await status(url, issuer.token(scope=None, **claims)) == 200
        for claims in ({}, {"resource_access": {"other": roles}}, {"realm_access": 1}, {"scp": "ngsi:read:other"}):
            refusal = await send(url, issuer.token(scope="openid profile", **claims))
            assert refusal.status_code == 403
            assert 'error="insufficient_scope"' in refusal.headers["www-authenticate"]


async def test_a_caller_is_the_person_and_no_key_can_take_their_name(issuer):
    server, _ = build(api_keys=api_keys(**{"u1": "ngsi:read", "oidc:u1": "ngsi:read"}), **issuer.settings)
    server.add_tool(lambda: current_caller().name, "who", meta={"fiware-mcp/scope": "ngsi:read"})
    names = []
    async with listening(create_app(server)) as base:
        for token in (issuer.token(), issuer.token(azp="ide"), issuer.token(sub="u2"), key_of("u1"), key_of("oidc:u1")):
            async with connect(f"{base}/mcp", token) as tools:
                names.append((await tools.client.call_tool("who")).content[0].text)
    assert names == ["oidc:u1", "oidc:u1", "oidc:u2", "key:u1", "key:oidc:u1"]


async def test_a_session_is_its_owners_and_follows_their_current_scopes(issuer):
    async with serving(**issuer.settings) as (url, _):
        session = (await send(url, issuer.token())).headers["mcp-session-id"]
        assert await status(url, issuer.token(sub="u2"), mcp_session_id=session) == 404
        async with connect(url, issuer.token(), mode="legacy") as tools:
            assert (await tools.call("get_entity", entity_id=ROOM["id"]))["ok"]
            tools.http.headers["authorization"] = f"Bearer {issuer.token(scope='ngsi:write')}"
            with pytest.raises(MCPError):  # It is challenged for the scope, which this client cannot ask for.
                await tools.call("get_entity", entity_id=ROOM["id"])


async def test_a_rotated_key_is_taken_up_at_once_and_the_old_one_dropped(issuer, clock):
    async with serving(**issuer.settings) as (url, _):
        assert await status(url, issuer.token()) == 200
        issuer.published = ["second"]
        assert await status(url, issuer.token("second")) == 200
        assert await status(url, issuer.token()) == 401
        issuer.published = ["first"]
        clock.now += keys.FRESH_SECONDS + 1
        assert await status(url, issuer.token("second")) == 401


async def test_unknown_key_ids_cannot_flood_the_issuer(issuer, clock):
    async with serving(**issuer.settings) as (url, _):
        async with anyio.create_task_group() as group:
            for _ in range(10):
                group.start_soon(status, url, issuer.token())
        assert len(issuer.requests) == 2
        assert {await status(url, issuer.token(f"made-up-{n}", signed_by="first")) for n in range(10)} == {401}
        assert len(issuer.requests) == 4
        issuer.published.append("second")
        clock.now += keys.UNKNOWN_KEY_SECONDS + 1
        assert await status(url, issuer.token("second")) == 200


async def test_an_issuer_that_is_down_makes_no_token_invalid(issuer, clock):
    issuer.down = True
    async with serving(api_keys=api_keys(app="ngsi:read"), **issuer.settings) as (url, _):
        for _ in range(3):
            refusal = await send(url, issuer.token())
            assert (refusal.status_code, refusal.headers["retry-after"]) == (503, "2")
        assert len(issuer.requests) == 1
        assert await status(url, key_of("app")) == 200
        issuer.down = False
        clock.now += keys.RETRY_SECONDS + 1
        assert await status(url, issuer.token()) == 200
        issuer.down = True
        clock.now += keys.FRESH_SECONDS + 1
        assert await status(url, issuer.token()) == 200
        assert await status(url, issuer.token("second")) == 503
        clock.now += keys.STALE_SECONDS
        assert await status(url, issuer.token()) == 503


async def test_metadata_of_another_issuer_is_not_trusted(issuer, caplog):
    issuer.metadata = {"issuer": "https://other.test"}
    async with serving(**issuer.settings) as (url, _):
        assert await status(url, issuer.token()) == 503
    assert "it calls itself 'https://other.test'" in caplog.text


async def test_discovery_may_have_an_inner_address(issuer):
    issuer.metadata = {"issuer": "https://login.test/realms/town"}
    settings = {"oidc_issuer": issuer.metadata["issuer"], "oidc_audience": AUDIENCE}
    async with serving(oidc_discovery_url=f"{issuer.url}/.well-known/openid-configuration", **settings) as (url, _):
        assert await status(url, issuer.token(iss=issuer.metadata["issuer"])) == 200
        assert await status(url, issuer.token()) == 401


async def advertised(url):
    return re.search(r'resource_metadata="([^"]+)"', (await send(url)).headers["www-authenticate"])[1]


@pytest.mark.parametrize(
    ("settings", "scopes"),
    [
        ({}, ["ngsi:read"]),
        ({"enable_writes": True, "enable_deletes": True}, ["ngsi:read", "ngsi:write", "ngsi:delete"]),
        ({"oidc_scopes": "[]"}, None),
    ],
)
async def test_a_refusal_leads_a_host_to_the_issuer(issuer, settings, scopes):
    async with serving(**issuer.settings, **settings) as (url, _):
        address = await advertised(url)
        assert address == url.replace("/mcp", "/.well-known/oauth-protected-resource/mcp")
        metadata = (await send(address, method="GET", origin="https://any.test")).json()
        assert await status(address, method="GET", host="evil.test") == 421
    assert (metadata["resource"], metadata["authorization_servers"]) == (url, [issuer.url])
    assert metadata.get("scopes_supported") == scopes


@pytest.mark.parametrize("public", ["https://city.test/ai", "https://city.test/ai/mcp"])
async def test_behind_a_proxy_the_public_address_is_advertised(issuer, public):
    async with serving(public_url=public, **issuer.settings) as (url, _):
        assert await advertised(url) == "https://city.test/ai/.well-known/oauth-protected-resource/mcp"
        assert await status(url, issuer.token(), host="city.test") == 200


async def test_mounted_under_a_prefix_the_advertised_metadata_answers(issuer):
    inner = create_app(build(**issuer.settings)[0])
    outer = Starlette(routes=[Mount("/city/ai", inner)], lifespan=inner.router.lifespan_context)
    async with listening(outer) as base:
        url = f"{base}/city/ai/mcp"
        assert (await send(await advertised(url), method="GET")).json()["resource"] == url
        async with connect(url, issuer.token()) as tools:
            assert await tools.data("get_entity", entity_id=ROOM["id"]) == ROOM


async def test_the_sdks_own_ways_to_serve_do_not_go_round_sign_in():
    server, _ = build(api_keys=api_keys(app="ngsi:read"))
    async with listening(server.streamable_http_app(streamable_http_path="/other")) as base:
        assert [await status(f"{base}/other", token) for token in (None, key_of("app"))] == [401, 200]
    with pytest.raises(ValueError, match="streamable-http"):
        server.sse_app()
