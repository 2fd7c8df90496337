"""The tools that create watches and report their events, and the services that run them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import anyio
from mcp.server import MCPServer
from pydantic import AfterValidator, Field

from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.selection import Names, Selection
from fiware_mcp.results import Result, invalid
from fiware_mcp.sql.statement import End, Start, Timezone
from fiware_mcp.tools.common import Limit, Offset
from fiware_mcp.tools.registry import Call, Effect, Runtime, tool

if TYPE_CHECKING:
    from fiware_mcp.sql.database import Database
    from fiware_mcp.watches.listing import OwnWatches
    from fiware_mcp.watches.state.store import Store
    from fiware_mcp.watches.watch import Watch

# A command that makes one call and exits has usually done so by then, and takes no watch from a lasting process.
START_DELAY_SECONDS = 1.0


def _plain_name(name: str) -> str:
    """A name goes into the titles of messages, where no markup may."""
    if name != name.strip(" .") or not all(each.isalnum() or each in " ._-" for each in name):
        raise ValueError("must be letters, digits, - and _, with spaces or dots only between them")
    return name


Owner = Annotated[str | None, Field(description="With ngsi:admin: another caller, or * for all")]


@tool(Effect.WATCH, max_bytes=100_000)
async def create_watch(
    call: Call,
    name: Annotated[str, Field(max_length=60, description="Yours to choose: full-bins"), AfterValidator(_plain_name)],
    selection: Selection,
    sql: Annotated[
        str | None, Field(description="In place of filters: a SELECT; its first column names what matches")
    ] = None,
    start: Start = None,
    end: End = None,
    timezone: Timezone = None,
    attrs: Annotated[Names | None, Field(description="Values in events; with sql, those in _history tables")] = None,
    every: Annotated[str, Field(description="How often to evaluate")] = "30s",
    hold: Annotated[str | None, Field(description="How long it must match first, such as 10m")] = None,
    notify: Annotated[str | None, Field(description="A channel of the operator's; list_watches names them")] = None,
    replace: Annotated[bool, Field(description="Change your watch of this name")] = False,
) -> Result:
    """Tell me when: keep evaluating filters or sql, and record one event whenever an entity starts or stops
    matching. Spans follow the clock, so q modifiedAt<-1h finds silence. Needs no receiver and writes nothing to the
    broker, unlike a subscription. Reports what matches now; get_events gives what happens next.
    """
    from fiware_mcp.tools.reading.sql import database_for
    from fiware_mcp.watches import creating

    if (sql is None) != bool(selection.arguments()):
        raise invalid("Say what to watch with either sql, or filters such as type and q, but not both.")
    if sql is None and (start or end or timezone):
        raise invalid("start, end and timezone belong to sql. With filters, use a span in q, such as modifiedAt>-1h.")
    given = {key: value for key, value in call.arguments.items() if key not in ("name", "replace", "connection")}
    store, arguments = store_of(call.runtime), given | {"every": every}
    database = database_for(call.runtime, call.broker)
    result = await creating.create(store, call.broker, database, call.caller, name, arguments, replacing=replace)
    await call.mcp.notify_resources_changed()
    return result


@tool(Effect.READ, takes_context=False)
async def list_watches(
    call: Call,
    name: Annotated[str | None, Field(description="Only this one, with its matches and latest events")] = None,
    owner: Owner = None,
    limit: Limit = 100,
    offset: Offset = 0,
) -> Result:
    """List your watches: condition, how many match, when each last ran, and failures to evaluate or to notify.
    For what they recorded, use get_events.
    """
    result = await _own(call).listing(name, owner, limit, offset)
    channels = [
        f"{each} ({channel.description})" if channel.description else each
        for each, channel in call.settings.channels.items()
        if channel.admits(call.caller.name)
    ]
    if channels and not name:
        call.broker.hint("channels", f"notify may name: {', '.join(channels)}.")
    return result


@tool(Effect.UNWATCH, takes_context=False)
async def delete_watch(
    call: Call, name: str, owner: Annotated[str | None, Field(description="With ngsi:admin: another caller")] = None
) -> Result:
    """Stop the watch of this name, and delete it with its events. To change one, use create_watch with replace."""
    if owner == "*":
        raise invalid("Name one owner, as list_watches shows them.")
    own = _own(call)
    [watch] = await own.watches(name, owner)
    deleted = await own.store.delete(watch)
    await call.mcp.notify_resources_changed()
    return Result({"name": name, "deleted_events": deleted})


@tool(Effect.READ, takes_context=False)
async def get_events(
    call: Call,
    watch: Annotated[str | None, Field(description="A watch's name; default all of yours")] = None,
    after: Annotated[int, Field(ge=0, le=2**53, description="The number of the last event that you have")] = 0,
    since: Annotated[str | None, Field(description="ISO time, or -24h")] = None,
    wait: Annotated[float, Field(ge=0, le=300, description="Seconds to wait if there is none yet")] = 0,
    limit: Limit = 100,
    offset: Offset = 0,
) -> Result:
    """What your watches have recorded, oldest first: an entity entered or left the matches, or evaluating failed
    or recovered. To wait for the next event, pass after and wait. For past readings use get_history.
    """
    from fiware_mcp.ngsi import times
    from fiware_mcp.watches.state.events import Period

    period = Period(after, times.parse_moment(since, "since").timestamp() if since else 0)
    return await _own(call).events(watch, period, wait, limit, offset, call.broker.progress)


def install(server: MCPServer[Any], runtime: Runtime) -> None:
    if runtime.settings.run_watches:
        runtime.background.serve(partial(_run, runtime))
    if "list_watches" in runtime.tools:
        from fiware_mcp.tools.resources import watches as resources

        resources.install(server, runtime, partial(store_of, runtime))


def store_of(runtime: Runtime) -> "Store":
    from fiware_mcp.changes.state.database import Database
    from fiware_mcp.watches.state.store import Store

    first = next(iter(runtime.connections.values()))
    return Store(Database.of(first, runtime.settings), runtime.settings)


def _own(call: Call) -> "OwnWatches":
    from fiware_mcp.watches.listing import OwnWatches

    return OwnWatches(store_of(call.runtime), call.caller, call.arguments.get("connection"))


async def _run(runtime: Runtime) -> None:
    await anyio.sleep(START_DELAY_SECONDS)
    from fiware_mcp.watches.delivery import Courier
    from fiware_mcp.watches.runner import Runner

    store = store_of(runtime)
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(Runner(store, partial(_as_owner, runtime)).run)
        for name, channel in runtime.settings.channels.items():
            tasks.start_soon(Courier(store, name, channel).run)


@contextmanager
def _as_owner(runtime: Runtime, watch: "Watch") -> Iterator[tuple[Broker, "Database"]]:
    from fiware_mcp.tools.reading.sql import database_for

    with runtime.acting_as(watch.caller):
        broker = runtime.broker(watch.connections[0], watch.condition.context_url)
        yield broker, database_for(runtime, broker)
