"""A call that lacks a scope starts the step-up flow, wherever the issuer could grant that scope."""

from urllib.parse import parse_qs, urlsplit

import httpx
import httpx2
import pytest
from mcp import Client
from mcp.client.auth import OAuthClientProvider
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.auth import AuthorizationCodeResult, OAuthClientInformationFull, OAuthClientMetadata

from tests.serving.support import MODES, ROOM, api_keys, connect, key_of, send, serving, tool_names
from tests.support import Tools
from tests.writing.support import Town

WRITING = {"enable_writes": True, "oidc_scopes": ["ngsi:read"]}
CREATE = {"name": "create_entity", "arguments": {"entity": ROOM}}


def call(params):
    return {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}


@pytest.mark.parametrize(
    ("held", "asked"),
    [
        ("ngsi:read", "ngsi:read ngsi:write"),
        ("ngsi:read ngsi:command other", "ngsi:read ngsi:command ngsi:write"),
        ("ngsi:read:default", "ngsi:read ngsi:read:default ngsi:write:default"),
    ],
)
async def test_the_challenge_names_the_scopes_to_ask_for(issuer, held, asked):
    async with serving(**issuer.settings, **WRITING) as (url, sent):
        refused = await send(url, issuer.token(scope=held), body=call(CREATE))
        challenge = refused.headers["www-authenticate"]
        assert (refused.status_code, sent) == (403, [])
        assert challenge.startswith('Bearer error="insufficient_scope", ')
        assert f' scope="{asked}"' in challenge
        metadata = await send(challenge.partition('resource_metadata="')[2].rstrip('"'), method="GET")
        assert metadata.json()["authorization_servers"] == [issuer.url]


@pytest.mark.parametrize("mode", MODES)
async def test_the_sdks_client_steps_up_and_its_call_goes_through(issuer, mode):
    town, asked, back = Town(), [], {"redirect_uris": ["http://127.0.0.1/back"], "token_endpoint_auth_method": "none"}

    class Storage:
        async def get_tokens(self): ...
        async def set_tokens(self, tokens): ...
        async def set_client_info(self, info): ...
        async def get_client_info(self):
            return OAuthClientInformationFull(client_id="chat", **back)

    async def browse(address):
        asked.append(parse_qs(urlsplit(address).query))

    async def come_back():
        return AuthorizationCodeResult(code="granted", state=asked[-1]["state"][0])

    def grant():
        token = issuer.token(scope=asked[-1]["scope"][0])
        return httpx.Response(200, json={"access_token": token, "token_type": "Bearer"})

    issuer.grant = grant
    issuer.metadata = {"authorization_endpoint": f"{issuer.url}/auth", "token_endpoint": f"{issuer.url}/token"}
    issuer.metadata |= {"response_types_supported": ["code"], "code_challenge_methods_supported": ["S256"]}
    async with serving(town, **issuer.settings, **WRITING) as (url, _):
        auth = OAuthClientProvider(url, OAuthClientMetadata(**back), Storage(), browse, come_back)
        async with (
            httpx2.AsyncClient(auth=auth, trust_env=False) as http,
            Client(streamable_http_client(url, http_client=http), mode=mode) as client,
        ):
            assert {"create_entity", "delete_entities"} & await tool_names(Tools(client)) == {"create_entity"}
            await Tools(client).data("create_entity", entity=ROOM)
    assert ([each["scope"] for each in asked], town.entities) == ([["ngsi:read"], ["ngsi:read ngsi:write"]], [ROOM])


@pytest.mark.parametrize("settings", [{"oidc_scopes": ["openid"]}, {"enable_writes": False}, {"key": True}])
async def test_there_is_no_challenge_that_could_not_help(issuer, settings):
    settings = WRITING | settings
    token = key_of("ada") if settings.pop("key", None) else issuer.token()
    async with (
        serving(**issuer.settings, **settings, api_keys=api_keys(ada="ngsi:read")) as (url, _),
        connect(url, token) as tools,
    ):
        assert "create_entity" not in await tool_names(tools)
        assert (await tools.call("create_entity", entity=ROOM))["error"]["kind"] == "forbidden"


@pytest.mark.parametrize("body", [[], call([]), call(CREATE | {"arguments": 5}), call({"name": ["x"]})])
async def test_a_malformed_message_is_left_to_the_sdk(issuer, body):
    async with serving(**issuer.settings, **WRITING) as (url, _):
        assert (await send(url, issuer.token(), body=body)).status_code == 400
