"""The tools that create watches and report their events, and the services that run them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal

import anyio
from cachetools import TTLCache
from mcp.server import MCPServer
from mcp.server.context import CallNext, HandlerResult, ServerMiddleware, ServerRequestContext
from pydantic import AfterValidator, Field

from fiware_mcp import access
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.selection import MAX_NAME, Names, Selection
from fiware_mcp.registry.common import Limit, Offset
from fiware_mcp.registry.tool import Call, Effect, Runtime, tool
from fiware_mcp.results import Failure, Json, Result, invalid
from fiware_mcp.toolsets.exporting.sections import Sections
from fiware_mcp.toolsets.history.request import MaxGap, Threshold
from fiware_mcp.toolsets.sql.statement import End, Period, Start, Timezone

if TYPE_CHECKING:
    from fiware_mcp.toolsets.sql.database import SqlDatabase
    from fiware_mcp.toolsets.watches.listing import OwnWatches
    from fiware_mcp.toolsets.watches.store import WatchStore
    from fiware_mcp.toolsets.watches.watch import Watch

# A command that makes one call and exits has usually done so by then, and takes no watch from a lasting process.
START_DELAY_SECONDS = 1.0
# A person's visits are written to the database no more often than this.
_VISIT_SECONDS = 600


def _plain_name(name: str) -> str:
    """Return the name, or refuse one that could be markup, since it goes into the titles of messages."""
    if name != name.strip(" .") or not all(each.isalnum() or each in " ._-" for each in name):
        raise ValueError("must be letters, digits, - and _, with spaces or dots only between them")
    return name


Name = Annotated[str, Field(max_length=60, description="Yours to choose: full-bins"), AfterValidator(_plain_name)]
_CHANNEL = Field(description="A channel of the operator's; list_watches names them")
Owner = Annotated[str | None, Field(description="With ngsi:admin: another caller, or * for all")]


@tool(Effect.WATCH, max_bytes=100_000)
async def create_watch(
    call: Call,
    name: Name,
    selection: Selection,
    sql: Annotated[str | None, Field(description="In place of filters: a SELECT; each row is a match")] = None,
    key: Annotated[Names | None, Field(description="Columns that tell rows apart; default id, or the first")] = None,
    start: Start = None,
    end: End = None,
    timezone: Timezone = None,
    period: Period = None,
    threshold: Threshold = None,
    max_gap: MaxGap = None,
    attrs: Annotated[Names | None, Field(description="Values in events; with sql, those in _history tables")] = None,
    every: Annotated[str, Field(description="How often to evaluate")] = "30s",
    hold: Annotated[str | None, Field(description="How long it must match first, such as 10m")] = None,
    clear_q: Annotated[str | None, Field(description="A match leaves only once this q holds: co2<800")] = None,
    clear_hold: Annotated[str | None, Field(description="How long it must be clear before it leaves")] = None,
    notify: Annotated[str | None, _CHANNEL] = None,
    replace: Annotated[bool, Field(description="Change your watch of this name")] = False,
) -> Result:
    """Tell me when: keep evaluating filters or sql, and record one event whenever an entity starts or stops
    matching. Spans follow the clock, so q modifiedAt<-1h finds silence. Needs no receiver and writes nothing to the
    broker, unlike a subscription. Reports what matches now; get_events gives what happens next.
    """
    from fiware_mcp.toolsets.watches import creating

    if (sql is None) != bool(selection.arguments()):
        raise invalid("Say what to watch with either sql, or filters such as type and q, but not both.")
    if sql is None and (start or end or timezone or period or threshold is not None or max_gap or key):
        advice = "With filters, use a span in q, such as modifiedAt>-1h."
        raise invalid(f"start, end, period, timezone, threshold, max_gap and key belong to sql. {advice}")
    if sql is not None and clear_q is not None:
        raise invalid("clear_q belongs to filters such as type and q. With sql, use clear_hold.")
    result = await creating.create_watch(call, name, _definition(call) | {"every": every}, replacing=replace)
    await call.mcp.notify_resources_changed()
    return result


@tool(Effect.WATCH, max_bytes=100_000)
async def schedule_report(
    call: Call,
    name: Name,
    cron: Annotated[str, Field(max_length=200, description="Minute hour day month weekday: 0 7 * * MON")],
    notify: Annotated[str, _CHANNEL],
    title: Annotated[str, Field(max_length=200)],
    sections: Sections,
    timezone: Annotated[str | None, Field(description="For cron and sql: Europe/Berlin; default UTC")] = None,
    format: Literal["html", "xlsx"] = "html",
    replace: Annotated[bool, Field(description="Change your schedule of this name")] = False,
) -> Result:
    """Send a report to a channel at set times. title and sections are as in create_report. The message has its key
    figures (sections with one row of numbers). Give history a span, such as start -7d. list_watches and delete_watch
    cover it.
    """
    from fiware_mcp.toolsets.watches import creating

    result = await creating.schedule_report(call, name, _definition(call) | {"format": format}, replacing=replace)
    await call.mcp.notify_resources_changed()
    return result


@tool(Effect.WATCH, takes_context=False)
async def mute_watch(
    call: Call,
    name: str,
    until: Annotated[str, Field(description="ISO time, or +2h; now unmutes")],
    id: Annotated[str | None, Field(max_length=MAX_NAME, description="Only this entity or row")] = None,
) -> Result:
    """Silence a watch's messages until a time. Events are still recorded, and what is still open then is sent."""
    from fiware_mcp.toolsets.watches import muting

    own = _own_watches(call)
    [watch] = await own.watches(name)
    may_see = own.may_see_data(watch) and own.store.rules.shows_alarms(watch)
    return await muting.mute(own.store, watch, until, id, may_see_alarms=may_see)


@tool(Effect.READ, takes_context=False)
async def list_watches(
    call: Call,
    name: Annotated[str | None, Field(description="Only this one, with its matches and latest events")] = None,
    owner: Owner = None,
    limit: Limit = 100,
    offset: Offset = 0,
) -> Result:
    """List your watches and scheduled reports: condition, how many match, when each last ran, mutes, and failures
    to evaluate or to notify. For what they recorded, use get_events.
    """
    result = await _own_watches(call).listing(name, owner, limit, offset)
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
    call: Call,
    name: str,
    owner: Annotated[str | None, Field(description="With ngsi:admin: another caller")] = None,
) -> Result:
    """Stop the watch or scheduled report of this name, and delete its events. To change one, create with replace."""
    if owner == "*":
        raise invalid("Name one owner, as list_watches shows them.")
    own = _own_watches(call)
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
    from fiware_mcp.toolsets.watches.events import EventRange

    period = EventRange(after, times.parse_moment(since, "since").timestamp() if since else 0)
    return await _own_watches(call).events(watch, period, wait, limit, offset, call.broker.progress)


def install(server: MCPServer[Any], runtime: Runtime) -> None:
    """Add the background service that runs watches, and the watches' resources, where each is enabled."""
    if runtime.settings.run_watches:
        runtime.background.serve(partial(_run_watches, runtime))
    if runtime.settings.oidc_issuer:
        server.middleware.append(_noting_visits(runtime))
    if "list_watches" in runtime.tools:
        from fiware_mcp.toolsets.watches import resources

        resources.install(server, runtime, partial(store_of, runtime))


def store_of(runtime: Runtime) -> "WatchStore":
    """Return the store of watches in this server's state database."""
    from fiware_mcp.toolsets.watches.store import WatchStore

    return WatchStore(runtime.database, runtime.settings)


def _definition(call: Call) -> Json:
    return {key: value for key, value in call.arguments.items() if key not in ("name", "replace", "connection")}


def _noting_visits(runtime: Runtime) -> ServerMiddleware[Any]:
    """Return the middleware by which any request of a person keeps their watches from lapsing."""
    noted: TTLCache[access.Caller, bool] = TTLCache(10_000, _VISIT_SECONDS, lambda: times.now().timestamp())

    async def note_visit(ctx: ServerRequestContext[Any, Any], call_next: CallNext) -> HandlerResult:
        if (caller := access.current_caller()).name.startswith("oidc:") and caller not in noted:
            from fiware_mcp.toolsets.watches import owners

            noted[caller] = True  # Also if it fails, so that a database that is down delays one request only.
            with suppress(Failure):
                await owners.renew(store_of(runtime), caller)
        return await call_next(ctx)

    return note_visit


def _own_watches(call: Call) -> "OwnWatches":
    from fiware_mcp.toolsets.watches.listing import OwnWatches

    return OwnWatches(store_of(call.runtime), call.caller, call.arguments.get("connection"))


async def _run_watches(runtime: Runtime) -> None:
    await anyio.sleep(START_DELAY_SECONDS)
    from fiware_mcp.toolsets.watches.delivery import ChannelSender
    from fiware_mcp.toolsets.watches.runner import WatchRunner

    store = store_of(runtime)
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(WatchRunner(store, partial(_as_owner, runtime)).run)
        for name, channel in runtime.settings.channels.items():
            tasks.start_soon(ChannelSender(store, name, channel, runtime.settings).run)


@contextmanager
def _as_owner(runtime: Runtime, watch: "Watch") -> Iterator[tuple[BrokerSession, "SqlDatabase"]]:
    from fiware_mcp.toolsets.sql.tools import database_for

    with runtime.acting_as(watch.caller):
        broker = runtime.broker(watch.connections[0], watch.condition.context_url)
        yield broker, database_for(runtime, broker)
