"""A street of bins to watch, and receivers for notifications. Run as a module, it is the command in a hurry."""

import email
import email.policy
import inspect
import json
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from importlib import import_module
from types import SimpleNamespace

import anyio
import httpx
from mcp import Client

from fiware_mcp import Settings, create_server
from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.toolsets.watches import events
from fiware_mcp.toolsets.watches import tools as watch_tools
from fiware_mcp.toolsets.watches.delivery import ChannelSender
from fiware_mcp.toolsets.watches.runner import WatchRunner
from tests.serving.support import on_socket
from tests.support import Tools, free_port, hand_built, prop

FULL = {"name": "full", "type": "Bin", "q": "level>0.9"}
NOTIFYING = FULL | {"notify": "ops"}


def down(request, response):
    return httpx.Response(500)


def bin_id(number):
    return f"urn:ngsi-ld:Bin:{number}"


def hurry(assign, seconds=0.02):
    """Shorten every pause of the background work."""
    for module, name in (
        ("tools", "START_DELAY_SECONDS"),
        ("resources", "POLL_SECONDS"),
        ("runner", "TICK_SECONDS"),
        ("delivery", "POLL_SECONDS"),
        ("listing", "POLL_SECONDS"),
    ):
        assign(import_module(f"fiware_mcp.toolsets.watches.{module}"), name, seconds)


async def until(check, seconds=60):
    """The first true result of `check`, which may be a coroutine function."""
    with anyio.fail_after(seconds):
        while True:
            result = check()
            if result := await result if inspect.isawaitable(result) else result:
                return result
            await anyio.sleep(0.02)


def crossings(found):
    return [(event["kind"], event["id"] and event["id"].removeprefix("urn:ngsi-ld:Bin:")) for event in found]


class Street:
    """A broker. `fault(request, response)`, if set, gives the reply in its place."""

    def __init__(self, monkeypatch=None):
        self.monkeypatch, self.now = monkeypatch, datetime(2026, 6, 15, 12, tzinfo=UTC)
        self.store, self.fault = DemoStore(), None
        self.answer = transport(self.store).handler

    def __call__(self, request):
        response = self.answer(request)
        return self.fault(request, response) if self.fault else response

    def add(self, number, level, **others):
        self.store.create({"id": bin_id(number), "type": "Bin", "level": prop(level), **others})

    def set(self, number, level, **others):
        self.store.update(bin_id(number), {"level": prop(level), **others})

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    async def after(self, seconds, server):
        """Let the time pass, and return the crossings of the stepped server's next step."""
        self.wait(seconds)
        return crossings(await server.step())

    def tools(self, **settings):
        return hand_built(self, **{"toolsets": ["watches"], **settings})

    @asynccontextmanager
    async def watching(self, watch=FULL, **settings):
        async with self.tools(**settings) as tools:
            await tools.data("create_watch", **watch)
            yield tools

    async def evaluate(self, tools, seconds=30):
        """Let the time pass, and return the events of the evaluation that follows."""
        self.wait(seconds)
        now = format_time(self.now)

        async def has_run():
            return all(watch["last_run"] == now for watch in await tools.data("list_watches"))

        await until(has_run)
        return await tools.data("get_events", since=now)

    @asynccontextmanager
    async def stepped(self, **settings):
        """A server whose background work happens only in `step()`. It ends as if killed, with its leases held."""
        settings = {"dialect": "standard", "toolsets": ["watches"], "run_watches": False} | settings
        server = create_server(Settings(**settings), transport=httpx.MockTransport(self))
        async with Client(server) as client:
            yield Stepped(client, server.runtime)

    def channel(self, folder, url, more=""):
        """The path of a config file with the channel `ops`."""
        self.monkeypatch.setenv("OPS_URL", url)
        path = folder / "server.toml"
        path.write_text(f'[channels.ops]\nurl_env = "OPS_URL"\n{more}', encoding="utf-8")
        return path


class Stepped(Tools):
    def __init__(self, client, runtime):
        super().__init__(client)
        self.store = watch_tools.store_of(runtime)
        self.runner = WatchRunner(self.store, partial(watch_tools._as_owner, runtime))
        channels = runtime.settings.channels.items()
        self.senders = [ChannelSender(self.store, name, channel, runtime.settings) for name, channel in channels]

    async def evaluate(self):
        async with anyio.create_task_group() as tasks:
            await self.runner.start_due(tasks)

    async def send(self):
        for sender in self.senders:
            await sender.send_due()

    async def step(self):
        """Evaluate and send what is due, and return the events that this has recorded."""
        after = await events.newest_number(self.store)
        await self.evaluate()
        await self.send()
        return await self.data("get_events", after=after)

    async def listed(self, name="full"):
        return (await self.data("list_watches", name=name))[0]


@contextmanager
def webhook():
    """It keeps the JSON bodies that it has `taken`, and answers with its `status`, or 413 to what it `refuses`."""
    hook = SimpleNamespace(taken=[], tries=0, status=200, refuses=lambda body: False)
    hook.events = lambda: [event for body in hook.taken for event in body["events"]]

    def receive(request):
        status, hook.tries = hook.status, hook.tries + 1
        if request.method == "GET":  # Where a redirect leads.
            return httpx.Response(200)
        if status == 200 and hook.refuses(request.content):
            status = 413
        if status == 200:
            hook.taken.append(json.loads(request.content))
        text = "ok" if status == 200 else f"no such hook: {request.url}"
        return httpx.Response(status, text=text, headers={"location": "/elsewhere"})

    with on_socket(receive) as base:
        hook.address = base.removeprefix("http://")
        hook.url = f"json://{hook.address}/hooks/s3cret-token"
        yield hook


@contextmanager
def mail_server(**options):
    from aiosmtpd.controller import Controller

    class Mailbox(list):
        async def handle_DATA(self, server, session, envelope):
            self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
            return "250 OK"

    mailbox = Mailbox()
    controller = Controller(
        mailbox, hostname="127.0.0.1", port=free_port(), server_hostname="localhost", ready_timeout=30, **options
    )
    mailbox.url = f"mailto://127.0.0.1:{controller.port}?from=watch@example.org&to=ops@example.org"
    controller.start()
    try:
        yield mailbox
    finally:
        controller.stop()


if __name__ == "__main__":
    from fiware_mcp.cli import main
    from fiware_mcp.toolsets.watches import store

    hurry(setattr, 0.1)
    store.LEASE_SECONDS = 2.0
    main()
