"""The `watch` command: running watches with no client, and trying a channel."""

import asyncio
import json
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

import anyio
import typer
from mcp import Client

from fiware_mcp.access import Caller
from fiware_mcp.cli.app import AsJson, Config, Demo, command
from fiware_mcp.cli.client import ServerChoice, call_tool
from fiware_mcp.cli.terminal import CommandError, err, out, text
from fiware_mcp.config import Settings
from fiware_mcp.demo import demo_transport
from fiware_mcp.ngsi.wording import counted
from fiware_mcp.registry.tool import Runtime
from fiware_mcp.results import Failure
from fiware_mcp.server import create_server
from fiware_mcp.serving.guarded import GuardedServer
from fiware_mcp.toolsets.watches import events, messages, services
from fiware_mcp.toolsets.watches.listing import OwnWatches
from fiware_mcp.toolsets.watches.store import WatchStore
from fiware_mcp.toolsets.watches.tools import store_of
from fiware_mcp.toolsets.watches.watch import clock, iso

DEMO_WATCH = {"name": "full-bins", "type": "WasteContainer", "q": "fillLevel>90", "attrs": ["wasteKind"], "every": "5s"}


@command("watch", "With --demo, it watches the town's bins fill.")
async def watch(
    demo: Demo = False,
    config: Config = None,
    test: Annotated[str | None, typer.Option("--test", metavar="CHANNEL", help="Send a test message and exit.")] = None,
    as_json: AsJson = False,
) -> None:
    """Run every caller's watches until SIGTERM or Ctrl-C, and print the events of those made without sign-in."""
    settings = ServerChoice(demo, config=config).with_settings(toolsets=["watches"], run_watches=True).settings()
    if test:
        _try_channel(settings, test)
        return
    for name, channel in settings.channels.items():
        with _channel_errors(name):
            services.check(channel)
    server = create_server(settings, transport=demo_transport(live=True) if demo else None)
    assert isinstance(server, GuardedServer)
    with anyio.CancelScope() as running:
        with suppress(NotImplementedError):  # Windows has no such signal.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, running.cancel)
        async with server.runtime.background.lifespan():
            if demo:
                async with Client(server) as client:
                    await call_tool(client, "create_watch", DEMO_WATCH)
                err.print(text(f"The town's bins are filling. The watch full-bins is {DEMO_WATCH['q']}.", "dim"))
            await _print_events(server.runtime, as_json)


def _try_channel(settings: Settings, name: str) -> None:
    """Send a test message to the named channel, or raise a `CommandError` that says why not."""
    if name not in settings.channels:
        raise CommandError(f"No channel is called {name!r}. The file has: {', '.join(settings.channels) or 'none'}.")
    event = {"number": 0, "watch": "test", "time": iso(clock()), "kind": "entered", "id": "urn:ngsi-ld:Test:1"}
    with _channel_errors(name):
        services.send(settings.channels[name], messages.Batch([event | {"values": None}]), settings)
    out.print(text(f"The channel {name} took a test message."))


@contextmanager
def _channel_errors(channel: str) -> Iterator[None]:
    try:
        yield
    except services.Undelivered as error:
        raise CommandError(f"channels.{channel}: {error}.") from None


async def _print_events(runtime: Runtime, as_json: bool) -> None:
    store = store_of(runtime)
    try:
        after, found = await events.newest_number(store), await store.runnable()
    except Failure as failure:
        raise CommandError(failure.message) from None
    err.print(text(f"Running {counted(len(found), 'watch', 'watches')}. Ctrl-C stops.", "dim"))
    while True:
        await anyio.sleep(0.5)
        with suppress(Failure):  # The runner logs a database that is down.
            after = await _print_after(store, after, as_json)


async def _print_after(store: WatchStore, after: int, as_json: bool) -> int:
    newest = await events.newest_number(store)
    found = await OwnWatches(store, Caller()).watches() if newest > after else []
    own = [each for each in found if store.rules.serves(each)]
    while own and (page := await events.page(store, own, events.EventRange(after), 1_000)).events:
        for event in page.events:
            print(json.dumps(event) if as_json else messages.line(event), flush=True)
        after = page.events[-1]["number"]
    return max(after, newest)
