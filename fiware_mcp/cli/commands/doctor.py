"""The `doctor` command: why the server does not work with a broker, and the fix. It only reads."""

import difflib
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
from fiware_mcp.broker.dialects.history import NO_HISTORY
from fiware_mcp.broker.history import temporal
from fiware_mcp.broker.link.connection import Connection
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.cli.client import choose_connections, read_settings
from fiware_mcp.cli.terminal import print_json, show, text
from fiware_mcp.config import PREFIX, TENANT_HEADER, ConnectionSettings, Settings, SettingsError
from fiware_mcp.ngsi.names import is_iri
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Failure, Json, shorten
from fiware_mcp.server import create_server

_STYLES = {"ok": "green", "warn": "yellow", "fail": "bold red"}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Check:
    name: str
    status: Literal["ok", "warn", "fail"]
    finding: str
    fix: str | None = None


async def doctor(config: Path | None, only: str | None, as_json: bool) -> bool:
    """True unless a check fails. Lines appear as they are found, since a dead broker takes a while."""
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


def _show(check: Check) -> None:
    row = Table.grid(padding=(0, 1))
    row.add_column(width=5)
    row.add_column(width=12, style="bold")
    row.add_column(overflow="fold")
    row.add_row(text(check.status, _STYLES[check.status]), text(check.name), text(check.finding))
    if check.fix:
        row.add_row("", "", Text.assemble(text("Fix: ", "cyan"), text(check.fix)))
    show(row)


async def _all_checks(config: Path | None, only: str | None) -> AsyncIterator[tuple[str | None, Check]]:
    try:
        settings = read_settings(config)
        create_server(settings)
    except SettingsError as error:
        yield None, Check("settings", "fail", str(error), "Correct or unset it: the server does not start like this.")
        return
    chosen = choose_connections(settings, only)
    for check in list(_doubtful_variables()) or [Check("settings", "ok", "Valid.")]:
        yield None, check
    for name, each in chosen.items():
        async with aclosing(Connection(name, each)) as connection:
            async for check in connection_checks(connection):
                yield (
                    name,
                    replace(check, finding=each.reworded(check.finding), fix=check.fix and each.reworded(check.fix)),
                )


def _doubtful_variables() -> Iterator[Check]:
    """What the server passes over in silence."""
    known = [name.upper() for name in Settings.model_fields]
    for variable, value in sorted(os.environ.items()):
        name = variable.removeprefix(PREFIX)
        if name == variable:
            continue
        if name not in known and (near := difflib.get_close_matches(name, known, 1, 0.7)):
            yield Check("settings", "warn", f"{variable} is not a setting.", f"Did you mean {PREFIX}{near[0]}?")
        elif name in known and name.startswith(("ENABLE_", "ALLOW_")) and value.lower() not in ("true", "false", ""):
            yield Check("settings", "warn", f"{variable} is off: only true turns it on.", "Set it to true or false.")


async def connection_checks(connection: Connection) -> AsyncIterator[Check]:
    """Each check needs the ones before it, up to the tenant, so the first failure among those ends the list."""
    broker, settings = Broker(connection), connection.settings
    try:
        await discovery.probe(broker)
        names = await discovery.type_names(broker)
    except Failure as failure:
        if failure.result.status is not None:
            yield Check("connection", "ok", f"{settings.broker_url} answers.")
        yield await _why_not(connection, failure)
        return
    yield Check("connection", "ok", f"{settings.broker_url} answers.")
    yield _tls(settings)
    yield Check("credentials", "ok", "Accepted." if _has_credentials(settings) else "None set, and none asked for.")
    yield await _guarded("broker", _broker(broker))
    yield _tenant(settings, names)
    usable = []
    for url in settings.contexts:
        yield (check := await _context(broker, url))
        usable += [url] if check.status == "ok" else []
    if names and usable == settings.contexts:
        yield await _guarded("types", _types(broker, names))
    yield await _guarded("history", _history(broker))
    yield Check("writes", "ok", _write_policy(settings))


async def _guarded(name: str, check: Awaitable[Check]) -> Check:
    try:
        return await check
    except Failure as failure:
        address = "NGSI_LD_TEMPORAL_URL, if it is set, and " if name == "history" else ""
        return Check(name, "fail", failure.message, f"Check {address}the broker's log, and run this again.")


async def _why_not(connection: Connection, failure: Failure) -> Check:
    settings, said, status = connection.settings, failure.message, failure.result.status
    if failure.cause == "unauthorized" or "NGSI_LD_OAUTH_TOKEN_URL" in said:
        example = """NGSI_LD_HEADERS='{"Authorization": "Bearer …"}'"""
        fix = f"Set or renew them in {example}, or set NGSI_LD_OAUTH_TOKEN_URL, _CLIENT_ID and _CLIENT_SECRET."
        return Check(
            "credentials", "fail", said, "Check the NGSI_LD_OAUTH_* settings." if settings.oauth_token_url else fix
        )
    if failure.cause == "unknown_tenant":
        fix = "Correct NGSI_LD_TENANT, or unset it for the default tenant. A new one exists after its first write."
        return Check("tenant", "fail", f"The broker has no tenant {settings.tenant!r}.", fix)
    if status is None and "TLS" in said:
        fix = "Check the scheme and host name in NGSI_LD_BROKER_URL, and name a private CA in NGSI_LD_CA_FILE."
        return Check("tls", "fail", said, fix)
    if status is None:
        fix = "Start the broker, or set NGSI_LD_BROKER_URL to its address. In a container, localhost is the container."
        return Check(
            "connection",
            "fail",
            said,
            "Raise NGSI_LD_TIMEOUT, or check the broker's load." if failure.kind == "timeout" else fix,
        )
    with suppress(Failure):
        if older := ngsi_v2.describe((await connection.probe(ngsi_v2.VERSION_PATH)).data):
            return Check(
                "broker", "fail", f"This is {shorten(older)}, which speaks NGSI-v2 and not NGSI-LD.", ngsi_v2.ADVICE
            )
    if status >= 500 or status == 429:
        return Check("broker", "fail", said, "Check the broker's log and its database, and run this again.")
    if settings.tenant and (status == 400 or failure.cause == "unsupported"):
        return Check("tenant", "fail", said, "Check NGSI_LD_TENANT, and that the broker is started with tenants on.")
    moved = failure.result.headers.get("location")
    fix = "Set NGSI_LD_BROKER_URL to the address that /ngsi-ld/v1 lies under"
    return Check(
        "broker",
        "fail",
        f"No NGSI-LD API here. {said}",
        fix + (f"; it points to {shorten(moved.partition('?')[0])}." if moved else "."),
    )


def _has_credentials(settings: ConnectionSettings) -> bool:
    return bool(settings.oauth_token_url or settings.headers.keys() - {TENANT_HEADER})


def _tls(settings: ConnectionSettings) -> Check:
    url = urlsplit(settings.broker_url)
    if url.scheme == "https":
        return Check("tls", "ok", "The certificate is verified.")
    if _has_credentials(settings) and url.hostname not in _LOOPBACK:
        return Check("tls", "warn", "Credentials travel unencrypted.", "Use an https:// address in NGSI_LD_BROKER_URL.")
    return Check("tls", "ok", "Not used.")


async def _broker(broker: Broker) -> Check:
    dialect = await broker.dialect()
    if broker.settings.dialect != "auto":
        return Check("broker", "ok", f"Treated as {dialect.label}, as NGSI_LD_DIALECT says.")
    if dialect is STANDARD:
        fix = "If it is Orion-LD, Scorpio, Stellio or Antares, name it in NGSI_LD_DIALECT to avoid its faults."
        return Check("broker", "warn", "It speaks NGSI-LD, but was not recognised.", fix)
    return Check("broker", "ok", f"{dialect.label} {dialect.version or '(it does not tell its release)'}")


def _tenant(settings: ConnectionSettings, names: list[str]) -> Check:
    tenant = f"The tenant {settings.tenant!r}" if settings.tenant else "The default tenant"
    if names:
        return Check("tenant", "ok", f"{tenant} holds {len(names):,} entity type{'s' * (len(names) > 1)}.")
    fix = "Check NGSI_LD_TENANT, or put the demo's town there with `fiware-mcp load`."
    return Check("tenant", "warn", f"{tenant} holds no entities.", fix)


async def _context(broker: Broker, url: str) -> Check:
    try:
        # A query has to expand its type, whereas an empty list of types needs no context.
        await query.count(broker.with_context(url), Filter.of_type("ContextProbe"))
    except Failure as failure:
        if failure.cause != "context_unavailable" and failure.kind != "timeout":
            return Check(
                "context", "fail", f"{url}: {failure.message}", "Check that it is a JSON-LD document with an @context."
            )
        fix = "The broker downloads it, not this server: serve it, as JSON-LD, at an address that the broker can reach."
        if urlsplit(url).hostname in _LOOPBACK:
            fix += " For a broker in a container, localhost is the container."
        return Check("context", "fail", f"The broker cannot fetch {url}.", fix)
    return Check("context", "ok", f"The broker can fetch {url}.")


async def _types(broker: Broker, without_context: list[str]) -> Check:
    """A type that stays an IRI under every context cannot be found by the short name that people use."""
    settings = broker.settings
    listings = {url: await discovery.type_names(broker.with_context(url)) for url in settings.contexts}
    default = listings[settings.context_url] if settings.context_url else without_context
    long = [name for name in default if is_iri(name)]
    if not long:
        return Check("types", "ok", f"All have short names: {shorten(', '.join(default), 200)}")
    finding = f"{len(long):,} of {len(default):,} have no short name by default, such as {shorten(long[0], 200)}."
    others = [url for url, names in listings.items() if not set(long) & set(names)]
    if others:
        return Check(
            "types",
            "warn",
            finding,
            f"{others[0]} names them: pass it as context_url, or make it NGSI_LD_CONTEXT_URL.",
        )
    return Check("types", "warn", finding, "Set NGSI_LD_CONTEXT_URL to the context that the data was written with.")


async def _history(broker: Broker) -> Check:
    if await temporal.supports_history(broker):
        return Check("history", "ok", "The temporal API answers.")
    return Check("history", "warn", "There is no temporal API, so get_history cannot work.", NO_HISTORY)


def _write_policy(settings: ConnectionSettings) -> str:
    if not settings.enable_writes:
        return "Off. NGSI_LD_ENABLE_WRITES=true turns them on."
    types = "" if settings.writable_types is None else f", for {', '.join(settings.writable_types) or 'no type'}"
    return f"On{types}, with deletes {'on' if settings.enable_deletes else 'off'}. None was tried."
