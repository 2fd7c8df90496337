"""Background tasks, and acting for a caller after their call has ended."""

import anyio
import pytest
from mcp import Client

from fiware_mcp import Caller, access, create_app, current_caller
from fiware_mcp.registry import background
from fiware_mcp.results import Failure
from tests.serving.support import api_keys, build, listening


class Worker:
    closed = False

    async def aclose(self):
        self.closed = True


def with_service():
    server, events = build()[0], []

    async def service():
        events.append("started")
        try:
            await anyio.sleep_forever()
        finally:
            with anyio.CancelScope(shield=True):
                await anyio.lowlevel.checkpoint()
                events.append("stopped")

    server.runtime.background.serve(service)
    return server, events


@pytest.mark.parametrize("run", [Client, lambda server: listening(create_app(server, host="127.0.0.1"))])
async def test_a_service_and_a_shared_worker_last_as_long_as_the_server(run):
    server, events = with_service()
    async with run(server):
        with anyio.fail_after(10):
            while not events:  # noqa: ASYNC110
                await anyio.sleep(0.01)
        worker = server.runtime.background.shared(Worker)
        assert server.runtime.background.shared(Worker) is worker
        assert (events, worker.closed) == (["started"], False)
    assert (events, worker.closed) == (["started", "stopped"], True)


async def test_a_service_outlasts_the_client_that_started_it_and_starts_again():
    server, events = with_service()
    second_came = anyio.Event()

    async def first(task_status):
        async with Client(server):
            task_status.started()
            await second_came.wait()

    async with anyio.create_task_group() as group:
        await group.start(first)
        async with Client(server):
            second_came.set()
            await anyio.wait_all_tasks_blocked()
            assert events == ["started"]
    async with Client(server):
        await anyio.wait_all_tasks_blocked()
    assert events == ["started", "stopped"] * 2


async def test_a_service_that_fails_is_logged_and_restarted(monkeypatch, caplog):
    monkeypatch.setattr(background, "RESTART_SECONDS", 0)
    owner, outcomes = background.Background(), ["done", ValueError("broken")]

    async def service():
        if isinstance(outcome := outcomes.pop(), Exception):
            raise outcome

    owner.serve(service)
    async with owner.lifespan():
        await anyio.wait_all_tasks_blocked()
    assert not outcomes
    assert "broken" in caplog.text


async def test_a_task_does_not_inherit_the_caller_who_started_it():
    owner, seen = background.Background(), []

    async def note():
        seen.append(current_caller().name)

    async with owner.lifespan():
        with access.acting_as(Caller("key:ann")):
            owner.start(note)
        await anyio.wait_all_tasks_blocked()
    assert seen == ["local"]


def test_a_stored_key_acts_with_the_scopes_that_it_has_today(tmp_path):
    two_brokers = tmp_path / "config.toml"
    two_brokers.write_text("""
        connections.city.broker_url = "http://city.test"
        connections.farm.broker_url = "http://farm.test"
    """)
    runtime = build(config=two_brokers, api_keys=api_keys(ann="ngsi:read:farm ngsi:command:city ngsi:admin"))[0].runtime
    with runtime.acting_as(Caller("key:ann", frozenset({"ngsi:read"})).as_json()):
        assert runtime.broker("farm").connection.name == "farm"
        with pytest.raises(Failure, match="needs the scope ngsi:read on city"):
            runtime.broker("city")
    assert current_caller() == Caller()
    for gone in ("key:bob", "oidc:u1"):
        with pytest.raises(Failure, match="can no longer sign in"):
            runtime.acting_as(Caller(gone, frozenset({"ngsi:read"})).as_json())
