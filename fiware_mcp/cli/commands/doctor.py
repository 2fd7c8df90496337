"""The `doctor` command: why the server does not work with a broker, and the fix. It only reads."""

import os
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import aclosing, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from rich.table import Table
from rich.text import Text

from fiware_mcp.broker import discovery, query
from fiware_mcp.broker.dialects import STANDARD, ngsi_v2
from fiware_mcp.broker.history.stores import open_store
from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.cli.app import AsJson, Config, ConnectionName, command
from fiware_mcp.cli.client import choose_connections, read_settings
from fiware_mcp.cli.commands.definitions import unmatched
from fiware_mcp.cli.terminal import print_json, show, text
from fiware_mcp.config import PREFIX, TENANT_HEADER, ConnectionSettings, Settings, SettingsError
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import is_iri
from fiware_mcp.ngsi.near_names import misspelt
from fiware_mcp.ngsi.wording import counted
from fiware_mcp.results import Failure, Json, shorten
from fiware_mcp.server import create_server
from fiware_mcp.serving.guarded import GuardedServer
from fiware_mcp.state import database
from fiware_mcp.toolsets.watches import services

_STYLES = {"ok": "green", "warn": "yellow", "fail": "bold red"}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class DoctorFinding:
    """The outcome of one check, with what to do about it."""

    name: str
    status: Literal["ok", "warn", "fail"]
    finding: str
    fix: str | None = None


def _ok(name: str, finding: str) -> DoctorFinding:
    return DoctorFinding(name, "ok", finding)


def _warn(name: str, finding: str, fix: str) -> DoctorFinding:
    return DoctorFinding(name, "warn", finding, fix)


def _fail(name: str, finding: str, fix: str) -> DoctorFinding:
    return DoctorFinding(name, "fail", finding, fix)


@command("doctor", "It writes nothing.")
async def doctor(config: Config = None, only: ConnectionName = None, as_json: AsJson = False) -> bool:
    """Check the settings and each connection, or `only` one, print the findings, and return whether none failed.

    Lines appear as they are found, since a dead broker takes a while.
    """
    report: list[Json] = []
    async for connection, check in _all_checks(config, only):
        if not as_json:
            if connection not in (None, "default") and connection != report[-1]["connection"]:
                show("", text(connection, "bold"))
            _show(check)
        report.append({"connection": connection, **asdict(check)})
    healthy = all(check["status"] != "fail" for check in report)
    if as_json:
        print_json({"ok": healthy, "checks": report})
    return healthy


def _show(check: DoctorFinding) -> None:
    row = Table.grid(padding=(0, 1))
    row.add_column(width=5)
    row.add_column(width=12, style="bold")
    row.add_column(overflow="fold")
    row.add_row(text(check.status, _STYLES[check.status]), text(check.name), text(check.finding))
    for number, line in enumerate((check.fix or "").splitlines()):
        row.add_row("", "", Text.assemble(text("" if number else "Fix: ", "cyan"), text(line)))
    show(row)


async def _all_checks(config: Path | None, only: str | None) -> AsyncIterator[tuple[str | None, DoctorFinding]]:
    try:
        settings = read_settings(config)
        server = create_server(settings)
    except SettingsError as error:
        yield None, _fail("settings", str(error), "Correct or unset it: the server does not start like this.")
        return
    assert isinstance(server, GuardedServer)
    chosen = choose_connections(settings, only)
    for check in list(_doubtful_variables()) or [_ok("settings", "Valid.")]:
        yield None, check
    async for check in _broken_services(settings):
        yield None, check
    for name, each in chosen.items():
        async with aclosing(server.runtime.connections[name]) as connection:
            async for check in connection_checks(connection):
                fix = check.fix and each.reworded(check.fix)
                yield name, replace(check, finding=each.reworded(check.finding), fix=fix)


def _doubtful_variables() -> Iterator[DoctorFinding]:
    """Yield a warning for each `NGSI_LD_*` variable that the server passes over in silence."""
    known = [name.upper() for name in Settings.model_fields]
    for variable in sorted(os.environ):
        name = variable.removeprefix(PREFIX)
        if name != variable and name not in known and (near := misspelt(name, known, 70)):
            yield _warn("settings", f"{variable} is not a setting.", f"Did you mean {PREFIX}{near}?")


async def _broken_services(settings: Settings) -> AsyncIterator[DoctorFinding]:
    """Yield a finding for a journal or a channel that cannot be used, which the server would only meet later."""
    try:
        await database.check(settings.state_url)
    except Failure as failure:
        yield _fail("journal", failure.message, "Writes and watches need it. Queries work without it.")
    for name, channel in settings.channels.items():
        try:
            services.check(channel)
        except services.Undelivered as error:
            yield _fail("channel", f"{name}: {error}.", f"Mend it, and try it with `fiware-mcp watch --test {name}`.")


async def connection_checks(connection: Connection) -> AsyncIterator[DoctorFinding]:
    """Check one connection, from whether the broker answers to its write policy, and yield each finding.

    Each check needs the ones before it, up to the tenant, so the first failure among those ends the list.
    """
    broker, settings = BrokerSession(connection), connection.settings
    try:
        await discovery.probe(broker)
        names = await discovery.type_names(broker)
    except Failure as failure:
        if failure.result.status is not None:
            yield _ok("connection", f"{settings.broker_url} answers.")
        yield await _explain_failure(connection, failure)
        return
    yield _ok("connection", f"{settings.broker_url} answers.")
    yield _check_tls(settings)
    yield _ok("credentials", "Accepted." if _has_credentials(settings) else "None set, and none asked for.")
    yield await _or_failure("broker", _check_broker(broker))
    yield _check_tenant(settings, names)
    usable = []
    for url in settings.contexts:
        yield (check := await _check_context(broker, url))
        usable += [url] if check.status == "ok" else []
    if names and usable == settings.contexts:
        yield await _or_failure("types", _check_types(broker, names))
    if connection.definitions.terms or connection.definitions.attributes:
        yield await _or_failure("definitions", _check_definitions(broker.with_context(settings.context_url)))
    if settings.readable_rows:
        yield await _or_failure("rows", _check_rows(broker.with_context(settings.context_url)))
    async for check in _check_history(broker):
        yield check
    yield _ok("writes", _write_policy(settings))


async def _or_failure(name: str, check: Awaitable[DoctorFinding]) -> DoctorFinding:
    try:
        return await check
    except Failure as failure:
        return _fail(name, failure.message, "Check the broker's log, and run this again.")


async def _explain_failure(connection: Connection, failure: Failure) -> DoctorFinding:
    settings, said, status = connection.settings, failure.message, failure.result.status
    if failure.cause == "unauthorized" or "NGSI_LD_OAUTH_TOKEN_URL" in said:
        example = """NGSI_LD_HEADERS='{"Authorization": "Bearer …"}'"""
        fix = f"Set or renew them in {example}, or set NGSI_LD_OAUTH_TOKEN_URL, _CLIENT_ID and _CLIENT_SECRET."
        return _fail("credentials", said, "Check the NGSI_LD_OAUTH_* settings." if settings.oauth_token_url else fix)
    if failure.cause == "unknown_tenant":
        fix = "Correct NGSI_LD_TENANT, or unset it for the default tenant. A new one exists after its first write."
        return _fail("tenant", f"The broker has no tenant {settings.tenant!r}.", fix)
    if "NGSI_LD_PROXY_URL" in said:
        fix = "Check NGSI_LD_PROXY_URL, or name the broker's host in NGSI_LD_NO_PROXY if it is reached directly."
        return _fail("proxy", said, fix)
    if "NGSI_LD_CLIENT_CERT" in said:
        return _fail("tls", said, "Name a certificate that the broker accepts in NGSI_LD_CLIENT_CERT and _KEY.")
    if status is None and "TLS" in said:
        fix = "Check the scheme and host name in NGSI_LD_BROKER_URL, and name a private CA in NGSI_LD_CA_FILE."
        return _fail("tls", said, fix)
    if status is None:
        fix = "Start the broker, or set NGSI_LD_BROKER_URL to its address. In a container, localhost is the container."
        if failure.kind == "timeout":
            fix = "Raise NGSI_LD_TIMEOUT, or check the broker's load."
        if not settings.proxy_url and any(name.upper() in ("HTTP_PROXY", "HTTPS_PROXY") for name in os.environ):
            fix += " HTTP_PROXY and HTTPS_PROXY are not used: if the way leads through one, set NGSI_LD_PROXY_URL."
        return _fail("connection", said, fix)
    with suppress(Failure):
        if older := ngsi_v2.describe((await connection.probe(ngsi_v2.VERSION_PATH)).data):
            return _fail("broker", f"This is {shorten(older)}, which speaks NGSI-v2 and not NGSI-LD.", ngsi_v2.ADVICE)
    if status >= 500 or status == 429:
        return _fail("broker", said, "Check the broker's log and its database, and run this again.")
    if settings.tenant and (status == 400 or failure.cause == "unsupported"):
        return _fail("tenant", said, "Check NGSI_LD_TENANT, and that the broker is started with tenants on.")
    moved = failure.result.headers.get("location")
    fix = "Set NGSI_LD_BROKER_URL to the address that /ngsi-ld/v1 lies under"
    fix += f"; it points to {shorten(moved.partition('?')[0])}." if moved else "."
    return _fail("broker", f"No NGSI-LD API here. {said}", fix)


def _has_credentials(settings: ConnectionSettings) -> bool:
    return bool(settings.oauth_token_url or settings.headers.keys() - {TENANT_HEADER})


def _check_tls(settings: ConnectionSettings) -> DoctorFinding:
    url = urlsplit(settings.broker_url)
    if url.scheme == "https":
        return _ok("tls", "The certificate is verified.")
    if _has_credentials(settings) and url.hostname not in _LOOPBACK:
        return _warn("tls", "Credentials travel unencrypted.", "Use an https:// address in NGSI_LD_BROKER_URL.")
    return _ok("tls", "Not used.")


async def _check_broker(broker: BrokerSession) -> DoctorFinding:
    dialect = await broker.dialect()
    if broker.settings.dialect != "auto":
        return _ok("broker", f"Treated as {dialect.label}, as NGSI_LD_DIALECT says.")
    if dialect is STANDARD:
        fix = "If it is Orion-LD, Scorpio, Stellio or Antares, name it in NGSI_LD_DIALECT to avoid its faults."
        return _warn("broker", "It speaks NGSI-LD, but was not recognised.", fix)
    return _ok("broker", f"{dialect.label} {dialect.version or '(it does not tell its release)'}")


def _check_tenant(settings: ConnectionSettings, names: list[str]) -> DoctorFinding:
    tenant = f"The tenant {settings.tenant!r}" if settings.tenant else "The default tenant"
    if names:
        return _ok("tenant", f"{tenant} holds {counted(len(names), 'entity type', 'entity types')}.")
    fix = "Check NGSI_LD_TENANT, or put the demo's town there with `fiware-mcp load`."
    return _warn("tenant", f"{tenant} holds no entities.", fix)


async def _check_context(broker: BrokerSession, url: str) -> DoctorFinding:
    try:
        # A query has to expand its type, whereas an empty list of types needs no context.
        await query.count(broker.with_context(url), Filter.of_type("ContextProbe"))
    except Failure as failure:
        if failure.cause != "context_unavailable" and failure.kind != "timeout":
            return _fail("context", f"{url}: {failure.message}", "Check that it is JSON-LD with an @context.")
        fix = "The broker downloads it, not this server: serve it, as JSON-LD, at an address that the broker can reach."
        if urlsplit(url).hostname in _LOOPBACK:
            fix += " For a broker in a container, localhost is the container."
        return _fail("context", f"The broker cannot fetch {url}.", fix)
    return _ok("context", f"The broker can fetch {url}.")


async def _check_types(broker: BrokerSession, without_context: list[str]) -> DoctorFinding:
    """Warn of types that stay IRIs under the default context, which the short names that people use do not find."""
    settings = broker.settings
    listings = {url: await discovery.type_names(broker.with_context(url)) for url in settings.contexts}
    default = listings[settings.context_url] if settings.context_url else without_context
    long = [name for name in default if is_iri(name)]
    if not long:
        return _ok("types", f"All have short names: {shorten(', '.join(default), 200)}")
    finding = f"{len(long):,} of {len(default):,} have no short name by default, such as {shorten(long[0], 200)}."
    if other := next((url for url, names in listings.items() if not set(long) & set(names)), None):
        return _warn("types", finding, f"{other} names them: pass it as context_url, or make it NGSI_LD_CONTEXT_URL.")
    return _warn("types", finding, "Set NGSI_LD_CONTEXT_URL to the context that the data was written with.")


async def _check_definitions(broker: BrokerSession) -> DoctorFinding:
    if keys := [key async for key in unmatched(broker)]:
        fix = "Check their names and values with `fiware-mcp call get_attributes`. A term may also be rightly empty."
        return _warn("definitions", f"These match nothing now: {', '.join(keys)}.", fix)
    return _ok("definitions", "Each matches something.")


async def _check_rows(broker: BrokerSession) -> DoctorFinding:
    counts = {name: (await query.count(broker, Filter.of_type(name))).data for name in broker.settings.readable_rows}
    if empty := [name for name, count in counts.items() if not count]:
        fix = "Check the type and the rule in NGSI_LD_READABLE_ROWS. A misspelt type leaves the real one open."
        return _warn("rows", f"No entity meets the rule for {', '.join(empty)}.", fix)
    return _ok("rows", f"In view: {', '.join(f'{count:,} of type {name}' for name, count in counts.items())}.")


async def _check_history(broker: BrokerSession) -> AsyncIterator[DoctorFinding]:
    store = None
    try:
        yield _ok("history", await (store := await open_store(broker)).check())
        for finding, statements in await store.advice():
            yield _warn("history", finding, "\n".join(["As the database's owner, run:", *statements]))
    except Failure as failure:
        if broker.settings.history_url:
            grants = store.grants() if store and failure.cause == "unauthorized" else []
            fix = "\n".join(["Check NGSI_LD_HISTORY_URL.", *["A role that may read needs:"] * bool(grants), *grants])
            yield _fail("history", failure.message, fix)
        elif failure.cause == "unsupported":
            yield _warn("history", "There is no temporal API, so get_history cannot work.", failure.message)
        else:
            fix = "Check NGSI_LD_TEMPORAL_URL, if it is set, and the broker's log, and run this again."
            yield _fail("history", failure.message, fix)


def _write_policy(settings: ConnectionSettings) -> str:
    if not settings.enable_writes:
        return "Off. NGSI_LD_ENABLE_WRITES=true turns them on."
    types = "" if settings.writable_types is None else f", for {', '.join(settings.writable_types) or 'no type'}"
    return f"On{types}, with deletes {'on' if settings.enable_deletes else 'off'}. None was tried."
