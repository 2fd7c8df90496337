"""Two server processes that share one PostgreSQL and one broker."""

import itertools
import json
import threading
from contextlib import ExitStack
from types import SimpleNamespace

import anyio
import httpx2
import pytest
from mcp.types import ElicitResult

from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.serving.replicas import SharedState
from tests.serving.postgres import postgres
from tests.serving.support import MODES, api_keys, connect, key_of, on_socket, send, serving
from tests.support import free_port, http_server, prop

EVERYTHING = "ngsi:read ngsi:write ngsi:delete"


@pytest.fixture(scope="module")
def database():
    with postgres() as url:
        yield url


@pytest.fixture(scope="module")
def cluster(database, tmp_path_factory):
    """`start()` adds a replica, as (URL, process)."""
    store, lock, audit = DemoStore([], {}), threading.Lock(), tmp_path_factory.mktemp("audit") / "audit.jsonl"
    handler = transport(store).handler

    def one_at_a_time(request):
        with lock:
            return handler(request)

    with on_socket(one_at_a_time) as broker, ExitStack() as processes:
        settings = {"broker_url": broker, "dialect": "standard", "state_url": database, "audit_log": audit}
        settings |= {"enable_writes": True, "enable_deletes": True, "api_keys": api_keys(a=EVERYTHING, b=EVERYTHING)}

        def start():
            return processes.enter_context(http_server(**settings))

        yield SimpleNamespace(store=store, start=start, audit=audit, first=start()[0], second=start()[0])


class Alternating(httpx2.AsyncHTTPTransport):
    """A load balancer that never sends two requests in a row to one replica."""

    def __init__(self, *urls):
        super().__init__()
        self.ports = itertools.cycle(httpx2.URL(url).port for url in urls)

    async def handle_async_request(self, request):
        request.url = request.url.copy_with(port=next(self.ports))
        return await super().handle_async_request(request)


def valve(name):
    return {"id": f"urn:ngsi-ld:Valve:{name}", "type": "Valve", "open": prop(True)}


async def preview(tools, entity):
    result = await tools.call("upsert_entities", entities=[entity])
    assert result["error"]["kind"] == "confirmation_required"
    return {"entities": [entity], "confirm": result["data"]["confirm"]}


async def test_preview_on_one_confirm_on_another_kill_it_and_undo_on_the_first(cluster):
    entity, (other, process) = valve("undone"), cluster.start()
    async with connect(cluster.first, key_of("a")) as first:
        confirmed = await preview(first, entity)
        async with connect(other, key_of("a")) as second:
            change_id = (await second.call("upsert_entities", **confirmed))["change_id"]
        assert entity["id"] in cluster.store.entities
        process.kill()
        process.wait()
        undo = await first.call("undo_change", change_id=change_id)
        await send(f"{cluster.second.removesuffix('mcp')}approvals/{undo['data']['confirm']}", key_of("a"))
        await first.data("undo_change", change_id=change_id, confirm=undo["data"]["confirm"])
    assert entity["id"] not in cluster.store.entities
    lines = [json.loads(line) for line in cluster.audit.read_text().splitlines()]
    assert ("key:a", "upsert_entities", "ok") in {
        (line["caller"], line["tool"], line["outcome"]) for line in lines if line["change_id"] == change_id
    }


async def test_a_confirmation_and_a_change_are_their_callers_alone(cluster):
    entity = valve("owned")
    async with connect(cluster.first, key_of("a")) as owner, connect(cluster.second, key_of("b")) as other:
        confirmed = await preview(owner, entity)
        assert not (await other.call("upsert_entities", **confirmed))["ok"]
        assert entity["id"] not in cluster.store.entities
        change_id = (await owner.call("upsert_entities", **confirmed))["change_id"]
        assert change_id in json.dumps(await owner.data("list_changes"))
        assert change_id not in json.dumps(await other.data("list_changes"))
        assert (await other.call("undo_change", change_id=change_id))["error"]["cause"] == "not_found"


async def test_a_confirmation_sent_to_both_at_once_runs_once(cluster):
    results = []

    async def confirm(tools):
        results.append(await tools.call("upsert_entities", **confirmed))

    async with connect(cluster.first, key_of("a")) as first, connect(cluster.second, key_of("a")) as second:
        confirmed = await preview(first, valve("raced"))
        async with anyio.create_task_group() as group:
            for tools in (first, second, first, second):
                group.start_soon(confirm, tools)
    assert [result["data"]["created"] for result in results] == [1] * 4
    assert sum('"repeated"' in json.dumps(result.get("hints")) for result in results) == 3


def agreeing(asked):
    async def agree(_, params):
        asked.append(params.message)
        return ElicitResult(action="accept", content=dict.fromkeys(params.requested_schema["properties"], True))

    return agree


async def test_the_answer_to_one_replicas_question_is_taken_by_the_other(cluster):
    entity, asked, balancer = valve("asked"), [], Alternating(cluster.first, cluster.second)
    async with connect(cluster.first, key_of("a"), balancer, elicitation_callback=agreeing(asked)) as tools:
        await tools.client.list_tools()
        await tools.data("upsert_entities", entities=[entity])
    assert len(asked) == 1
    assert entity["id"] in cluster.store.entities


async def test_a_legacy_client_needs_no_session_and_confirms_by_argument(cluster):
    entity, asked, balancer = valve("legacy"), [], Alternating(cluster.first, cluster.second)
    assert "mcp-session-id" not in (await send(cluster.first, key_of("a"))).headers
    async with connect(
        cluster.first, key_of("a"), balancer, mode="legacy", elicitation_callback=agreeing(asked)
    ) as tools:
        await tools.data("upsert_entities", **await preview(tools, entity))
    assert not asked
    assert entity["id"] in cluster.store.entities


@pytest.mark.parametrize("mode", MODES)
async def test_without_postgresql_every_client_can_be_asked(mode):
    asked, settings = [], {"enable_writes": True, "api_keys": api_keys(a=EVERYTHING)}
    async with (
        serving(transport(DemoStore([], {})).handler, **settings) as (url, _),
        connect(url, key_of("a"), mode=mode, elicitation_callback=agreeing(asked)) as tools,
    ):
        await tools.data("upsert_entities", entities=[valve("single")])
    assert len(asked) == 1


async def test_replicas_that_start_together_agree_on_the_key(database):
    import psycopg

    with psycopg.connect(database, autocommit=True) as connection:
        connection.execute("CREATE DATABASE fresh")
    states = [SharedState(database.removesuffix("postgres") + "fresh") for _ in range(4)]
    async with anyio.create_task_group() as group:
        for state in states:
            group.start_soon(state.usable)
    assert {state.unseal(states[0].seal(b"plan")) for state in states} == {b"plan"}


async def test_readiness_follows_the_database_and_never_shows_its_password(cluster, caplog):
    assert (await send(cluster.first.replace("/mcp", "/readyz"), method="GET")).json()["state"] == "up"
    async with serving(state_url=f"postgresql://mcp:hunter2@127.0.0.1:{free_port()}/mcp") as (url, _):
        reply = await send(url.replace("/mcp", "/readyz"), method="GET")
    assert (reply.status_code, reply.json()["state"]) == (503, "down")
    assert "NGSI_LD_STATE_URL" in caplog.text
    assert "hunter2" not in caplog.text
