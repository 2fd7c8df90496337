"""Whose a watch is, what it may read, and who hears of it."""

import json

import anyio
import pytest
from mcp import MCPError, types

from fiware_mcp.toolsets.watches import runner
from tests.serving.support import Issuer, api_keys, connect, key_of, on_socket, serving
from tests.support import hint, prop
from tests.toolsets.watches.support import FULL, NOTIFYING, bin_id, crossings, until, webhook

pytestmark = pytest.mark.anyio

KEYS = api_keys(ann="ngsi:read", bob="ngsi:read", root="ngsi:read ngsi:admin")
URI = "ngsi-ld://watches/full"


def signed_in(street, **settings):
    return serving(street, **{"toolsets": ["watches"], "api_keys": KEYS} | settings)


async def test_a_watch_is_its_owners_alone(street):
    async with (
        signed_in(street) as (url, _),
        connect(url, key_of("ann")) as ann,
        connect(url, key_of("bob")) as bob,
        connect(url, key_of("root")) as root,
    ):
        await ann.data("create_watch", **FULL)
        street.set(1, 0.99)
        assert crossings(await street.evaluate(ann)) == [("entered", "1")]
        assert await bob.data("list_watches") == await bob.data("get_events") == await root.data("get_events") == []
        assert (await bob.client.list_resources()).resources == []
        with pytest.raises(MCPError, match="No watch is called"):
            await bob.client.read_resource(URI)
        assert (await bob.call("delete_watch", name="full"))["error"]["cause"] == "not_found"
        assert (await bob.call("delete_watch", name="full", owner="key:ann"))["error"]["kind"] == "forbidden"

        await bob.data("create_watch", **FULL)
        assert [each["owner"] for each in await root.data("list_watches", owner="*")] == ["key:ann", "key:bob"]
        await root.data("delete_watch", name="full", owner="key:ann")
        assert (len(await ann.data("list_watches")), len(await bob.data("list_watches"))) == (0, 1)


async def test_a_watch_stops_reading_when_its_key_is_removed(street):
    async with signed_in(street) as (url, _), connect(url, key_of("ann")) as ann:
        await ann.data("create_watch", **FULL)
    street.set(1, 0.99)
    street.wait(30)
    async with signed_in(street, api_keys={"root": KEYS["root"]}) as (url, sent), connect(url, key_of("root")) as root:

        async def failing():
            return (await root.data("list_watches", owner="key:ann"))[0].get("error")

        assert await until(failing) == "key:ann can no longer sign in to this server."
        assert sent == []


async def test_a_persons_watch_lapses_after_a_warning_and_goes_on_when_they_return(street, hook, monkeypatch):
    monkeypatch.setattr(runner, "_DROP_EVERY_SECONDS", 0.05)
    issuer, day = Issuer(), 86_400
    with on_socket(issuer) as base:
        issuer.url = f"{base}/realms/town"
        settings = issuer.settings | {"config": hook.config, "dialect": "standard", "watch_owner_days": 20}
        settings["oidc_scopes"] = ["openid"]  # Without step-up, a token that lacks a scope still reaches the tool.
        async with signed_in(street, **settings) as (url, _), connect(url, key_of("root")) as root:

            async def visit(tool="list_watches", scope="ngsi:read", **arguments):
                async with connect(url, issuer.token(preferred_username="ann", scope=scope)) as ann:
                    return await ann.call(tool, **arguments)

            async def listed():
                return (await root.data("list_watches", owner="oidc:u1"))[0]

            assert (await visit("create_watch", **NOTIFYING))["ok"]
            await root.data("create_watch", **FULL)
            street.wait(10 * day)
            await visit("get_events")
            assert (await listed())["lapses"] == "2026-07-15T12:00:00Z"

            street.wait(14 * day)
            await visit(scope="ngsi:write")  # She may no longer read.
            [warning] = await until(hook.events)
            assert warning["kind"] == "lapsing"
            assert "2026-07-15T12:00:00Z, unless its owner ann" in warning["values"]["reason"]
            assert hint(await root.call("list_watches", owner="*"), "lapsing")

            street.wait(6 * day)

            async def has_failed():
                return "error" in await listed()

            await until(has_failed)
            street.set(1, 0.99)
            assert crossings(await street.evaluate(root, 180)) == [("entered", "1")]  # A key's watch does not lapse.
            await until(lambda: hook.events()[1:])
            assert (await listed())["state"] == "lapsed"

            street.wait(1)
            await visit()
            await until(lambda: hook.events()[3:])
    assert crossings(hook.events()) == [("lapsing", None), ("failed", None), ("recovered", None), ("entered", "1")]


async def test_a_channel_may_be_kept_for_some_callers(street, tmp_path):
    config = street.channel(tmp_path, "json://127.0.0.1/hook", 'callers = ["key:ann"]\ndescription = "The night shift"')
    async with (
        signed_in(street, config=config, dialect="standard") as (url, _),
        connect(url, key_of("ann")) as ann,
        connect(url, key_of("bob")) as bob,
    ):
        assert hint(await ann.call("list_watches"), "channels")["message"] == "notify may name: ops (The night shift)."
        assert (await ann.call("create_watch", **FULL, notify="ops"))["ok"]
        refused = await bob.call("create_watch", **FULL, notify="ops")
        assert not refused["ok"]
        assert "ops" not in json.dumps([refused, await bob.call("list_watches")])


async def test_what_was_recorded_before_a_new_access_rule_is_not_shown_and_is_sent_without_values(street, tmp_path):
    with webhook() as hook:
        hook.status, config = 503, street.channel(tmp_path, hook.url)
        async with street.watching(FULL | {"notify": "ops"}, config=config) as tools:
            street.set(1, 0.99, owner=prop("Ann Private"))
            assert "Ann Private" in json.dumps(await street.evaluate(tools))
        hook.status = 200
        async with street.tools(config=config, hidden_attributes=["owner"]) as tools:
            assert await street.evaluate(tools) == []
            results = [await tools.call("get_events"), await tools.call("list_watches", name="full")]
            assert "1 event is not shown" in hint(results[0], "events_withheld")["message"]
            await until(lambda: hook.taken)
    assert "Ann Private" not in json.dumps([results, hook.taken])
    assert crossings(hook.events()) == [("entered", "1")]


async def test_a_server_for_another_broker_neither_runs_nor_shows_a_watch(street):
    async with street.watching() as tools:
        street.set(1, 0.99)
        await street.evaluate(tools)
    street.wait(60)
    async with street.tools(tenant="other") as tools:
        events = await tools.call("get_events", wait=0.3)
        assert (events["data"], tools.sent) == ([], [])
        assert {"other_broker", "not_running"} <= {each["kind"] for each in events["hints"]}


async def test_a_watch_is_a_resource_that_tells_only_its_owner_of_events(street):
    async with signed_in(street) as (url, _), connect(url, key_of("ann")) as ann, connect(url, key_of("bob")) as bob:
        await ann.data("create_watch", **FULL)
        await bob.data("create_watch", **FULL | {"q": "level<0.1"})
        assert [str(each.uri) for each in (await ann.client.list_resources()).resources] == [URI]
        async with (
            ann.client.listen(resource_subscriptions=[URI]) as anns,
            bob.client.listen(resource_subscriptions=[URI]) as bobs,
        ):
            street.set(1, 0.99)
            await street.evaluate(ann)
            with anyio.fail_after(30):
                assert (await anext(aiter(anns))).uri == URI
            with anyio.move_on_after(0.3) as silence:
                await anext(aiter(bobs))
            assert silence.cancelled_caught
        [watch] = json.loads((await ann.client.read_resource(URI)).contents[0].text)["data"]
        assert watch["first_matches"] == [bin_id(1), bin_id(3)]
        assert crossings(watch["latest_events"]) == [("entered", "1")]


@pytest.mark.filterwarnings("ignore:resources/(un)?subscribe is removed")
async def test_an_older_client_subscribes_with_its_session(street):
    heard = []

    async def hear(message):
        if isinstance(message, types.ResourceUpdatedNotification):
            heard.append(str(message.params.uri))

    async with (
        serving(street, toolsets=["watches"]) as (url, _),
        connect(url, mode="legacy", message_handler=hear) as tools,
    ):
        uri = (await tools.data("create_watch", **FULL | {"name": "cubos llenos ñ"}))["uri"]
        await tools.client.subscribe_resource(uri)
        street.set(1, 0.99)
        await street.evaluate(tools)
        assert await until(lambda: heard) == [uri]
        assert "cubos llenos ñ" in (await tools.client.read_resource(uri)).contents[0].text
        await tools.client.unsubscribe_resource(uri)
        street.set(1, 0)
        await street.evaluate(tools)
        await anyio.sleep(0.2)
        assert heard == [uri]
