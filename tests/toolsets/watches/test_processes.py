"""Exactly once, across processes that die, stall and take over."""

import json
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import anyio
import pytest

from fiware_mcp import Settings
from fiware_mcp.state.database import StateDatabase
from fiware_mcp.toolsets.watches.store import WatchStore
from fiware_mcp.toolsets.watches.watch import Alarms, Event, Outcome, clock
from tests.serving.postgres import postgres
from tests.serving.support import connect, on_socket
from tests.support import ROOT, SERVER, environment, hint, http_server
from tests.toolsets.watches.support import FULL, Street, bin_id, crossings, until, webhook

pytestmark = pytest.mark.anyio

HURRIED = [sys.executable, "-m", "tests.toolsets.watches.support"]
OFTEN = FULL | {"every": "0.2s"}


@pytest.fixture
def broker():
    """A street on a socket and on the real clock, with the settings that lead to it."""
    street = Street()
    for number in (1, 2, 3):
        street.add(number, 0.1)
    with on_socket(street) as url:
        street.settings = {"broker_url": url, "dialect": "standard", "toolsets": ["watches"], "min_watch_seconds": 0.1}
        yield street


@contextmanager
def watcher(*flags, command=HURRIED, **settings):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen([*command, "watch", *flags], env=environment(**settings), cwd=ROOT, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


async def next_events(tools, after):
    return crossings(await tools.data("get_events", after=after, wait=60))


async def test_a_crossing_is_reported_once_across_a_kill(broker):
    async with broker.watching(OFTEN, run_watches=False, **broker.settings) as tools:
        with watcher(**broker.settings) as first:
            broker.set(1, 1)
            assert await next_events(tools, 0) == [("entered", "1")]

            # It dies with a crossing on its way to it, and another happens while nothing runs.
            def kill(request, response):
                first.kill()
                return response

            broker.fault = kill
            broker.set(2, 1)
            await until(lambda: first.poll() is not None)
            assert first.returncode == -signal.SIGKILL
        broker.fault = None
        broker.set(3, 1)

        async def is_abandoned():
            return (await tools.data("list_watches"))[0]["state"] == "not_running"

        await until(is_abandoned)
        assert "fiware-mcp watch" in hint(await tools.call("list_watches"), "not_running")["message"]
        with watcher("--json", **broker.settings) as second:
            assert await next_events(tools, 1) == [("entered", "2"), ("entered", "3")]
            broker.set(1, 0)
            assert await next_events(tools, 3) == [("left", "1")]
            printed = [json.loads(second.stdout.readline())["number"] for _ in range(3)]
            second.terminate()
            assert (second.wait(30), printed) == (0, [2, 3, 4])
        assert await is_abandoned()  # It gave up its lease.
        assert len(await tools.data("get_events")) == 4


async def test_two_replicas_on_postgresql_report_and_send_each_crossing_once(broker, tmp_path, monkeypatch):
    broker.monkeypatch, replicas = monkeypatch, {}
    frozen = []

    def freeze(request, response):
        """The holder stops with an evaluation under way, and will wake up with this stale reply."""
        if not frozen:
            replicas[request.headers["x-replica"]][1].send_signal(signal.SIGSTOP)
            frozen.append(request.headers["x-replica"])
        return response

    with postgres() as state_url, webhook() as hook, ExitStack() as stack:
        config = broker.channel(tmp_path, hook.url, 'format = "json"\nthrottle = 0.1')
        for name in "ab":
            settings = broker.settings | {"state_url": state_url, "config": config, "headers": {"x-replica": name}}
            replicas[name] = stack.enter_context(http_server(command=HURRIED, **settings))

        async def sent(tools, count):
            async def is_marked():
                return not (await tools.data("list_watches"))[0]["delivery"]["unsent"]

            await until(lambda: sum(len(each["events"]) for each in hook.taken) >= count)
            await until(is_marked)

        async with connect(replicas["a"][0]) as a, connect(replicas["b"][0]) as b:
            await a.data("create_watch", **OFTEN, notify="ops")
            broker.set(1, 1)
            assert await next_events(a, 0) == await next_events(b, 0) == [("entered", "1")]
            await sent(a, 1)

            broker.fault = freeze
            [first] = await until(lambda: frozen)
            stalled, second, awake = (a, "b", b) if first == "a" else (b, "a", a)
            broker.set(2, 1)
            assert await next_events(awake, 1) == [("entered", "2")]
            replicas[first][1].send_signal(signal.SIGCONT)
            await sent(stalled, 2)
            await anyio.sleep(1)

            replicas[second][1].kill()
            broker.set(1, 0)
            assert await next_events(stalled, 2) == [("left", "1")]
            await sent(stalled, 3)
            recorded = await stalled.data("get_events")
    assert crossings(recorded) == [("entered", "1"), ("entered", "2"), ("left", "1")]
    assert [event for each in hook.taken for event in each["events"]] == recorded


async def test_only_the_holder_records_and_only_once(street, any_database):
    async with street.watching(run_watches=False) as tools:
        settings = Settings()
        store = WatchStore(StateDatabase(settings.state_url), settings)
        street.wait(30)
        [stale] = await store.claim("first")
        assert await store.claim("second") == []
        street.wait(30)
        [watch] = await store.claim("second")

        def entering(seen):
            return [Outcome(seen, Alarms({bin_id(1)}), [Event("entered", bin_id(1))])]

        assert await store.record(entering(stale), "first", clock()) == set()
        assert await store.record(entering(watch), "second", clock()) == {watch.id}
        assert await store.record(entering(watch), "second", clock()) == set()
        assert crossings(await tools.data("get_events")) == [("entered", "1")]


def test_the_command_tries_a_channel(tmp_path, monkeypatch):
    with webhook() as hook:
        config = Street(monkeypatch).channel(tmp_path, hook.url)
        command = [*SERVER, "watch", "--config", str(config), "--test", "ops"]
        subprocess.run(command, env=environment(), check=True, capture_output=True)
        hook.status = 404
        refused = subprocess.run(command, env=environment(), capture_output=True, text=True)
    assert [each["title"] for each in hook.taken] == ["test: 1 entered"]
    assert (refused.returncode, refused.stderr) == (2, "fiware-mcp: channels.ops: the service answered HTTP 404.\n")
