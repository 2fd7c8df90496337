"""Running our own statements on the database of NGSI_LD_HISTORY_URL: read-only, within a time, and cancellable.

Statements run in threads, because psycopg's asynchronous connections do not work with the event loop of Windows.
"""

import math
import re
import threading
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import aclosing, asynccontextmanager, nullcontext, suppress
from itertools import islice
from typing import Any, Literal

import anyio
from anyio.to_thread import run_sync

from fiware_mcp.broker.http.caches import ConnectionCache
from fiware_mcp.broker.http.session import GRACE_SECONDS, BrokerSession
from fiware_mcp.ngsi.wording import quoted
from fiware_mcp.results import Failure, Json

try:
    import psycopg
    from psycopg.conninfo import conninfo_to_dict
except ImportError as missing:
    _NEEDS_EXTRA = "NGSI_LD_HISTORY_URL needs the PostgreSQL driver: install fiware-mcp[postgres]."
    raise Failure("connection", _NEEDS_EXTRA, "unsupported") from missing

Row = tuple[Any, ...]
Layout = Literal["troe", "quantumleap"]

BATCH_ROWS = 10_000
_AT_ONCE = 8
# PostgreSQL cuts a longer name, so that two tenants could share it.
_NAME_BYTES = 63
_SLOTS = ConnectionCache[None, anyio.Semaphore](1)
_LAYOUTS = ConnectionCache[None, Layout](1, seconds=600)
# The planner takes each reading for a period of its own, and would sort them all on disk where hashing does. Its
# costs are then too high to say when compiling pays. The first setting takes the others to the workers of Citus.
_SETUP = """
    SET LOCAL citus.propagate_set_commands = 'local'; SET LOCAL statement_timeout = {}; SET LOCAL TimeZone = 'UTC';
    SET LOCAL DateStyle = 'ISO'; SET LOCAL enable_sort = off; SET LOCAL jit = off; SET LOCAL work_mem = '64MB'
"""
_FIND_LAYOUT = "SELECT to_regclass('attributes') IS NOT NULL, to_regclass('md_ets_metadata') IS NOT NULL"
_STILL_WORKS = "Current data is not affected."


def address_of(broker: BrokerSession) -> Json:
    """Return the parameters of the connection's history database, which include its password."""
    try:
        address: Json = conninfo_to_dict(broker.settings.history_url or "")
    except psycopg.Error:  # Its message quotes the URL.
        address = {}
    if not address.get("dbname"):
        example = "postgresql://user:password@host/database"
        message = f"NGSI_LD_HISTORY_URL must look like {example}, with special characters percent-encoded."
        raise Failure("connection", message)
    return address


def tenant_name(broker: BrokerSession, prefix: str) -> str | None:
    """Return the prefix with the connection's tenant, in lower case as both writers have it. None is the default."""
    settings = broker.settings
    # Orion-LD also takes its tenant from the header of NGSIv2.
    tenants = {each.lower() for each in (settings.tenant, settings.headers.get("fiware-service")) if each}
    if len(tenants) > 1:
        message = "NGSI_LD_TENANT and the header Fiware-Service name different tenants, so no history is read."
        raise Failure("forbidden", message, "unknown_tenant")
    name = prefix + tenants.pop() if tenants else None
    if name and len(name.encode()) > _NAME_BYTES:
        message = f"PostgreSQL cuts the name {quoted(name)} short, so it could hold the history of another tenant."
        raise Failure("forbidden", message, "unknown_tenant")
    return name


async def layout_of(broker: BrokerSession) -> Layout:
    """Return whose tables the history database has: by NGSI_LD_HISTORY_LAYOUT, or else by a look at it."""
    if broker.settings.history_layout != "auto":
        return broker.settings.history_layout
    known = broker.cache(_LAYOUTS)
    if not (layout := known.get(None)):
        ((is_troe, is_quantumleap),) = await HistoryDatabase(broker).rows(_FIND_LAYOUT)
        if is_troe == is_quantumleap:
            advice = "Set NGSI_LD_HISTORY_LAYOUT." if is_troe else "It must name the default tenant's database."
            has = "both Orion-LD's and" if is_troe else "neither Orion-LD's nor"
            message = f"The database of NGSI_LD_HISTORY_URL has {has} QuantumLeap's tables. {advice}"
            raise Failure("connection", message, "unsupported")
        layout = known[None] = "troe" if is_troe else "quantumleap"
    return layout


class HistoryDatabase:
    """The database of NGSI_LD_HISTORY_URL, or the one called `name` on the same server.

    Each statement has a connection of its own, so nothing is kept open, and nothing can pass from one to the next.
    """

    def __init__(self, broker: BrokerSession, name: str | None = None) -> None:
        self._broker, self._address = broker, address_of(broker)
        self.name: str = name or self._address["dbname"]
        self._has_slot = False

    async def rows(self, statement: str, values: Json | None = None) -> list[Row]:
        """Return all the rows of a statement."""
        async with aclosing(self.batches(statement, values)) as batches:
            return [row async for batch in batches for row in batch]

    async def batches(self, statement: str, values: Json | None = None) -> AsyncGenerator[list[Row], None]:
        """Yield the rows of a statement as they arrive. Closing this early cancels the statement."""
        settings = self._broker.settings
        address = {"application_name": "fiware-mcp", "connect_timeout": math.ceil(settings.timeout), **self._address}
        running = _RunningStatement(address | {"dbname": self.name}, settings.scan_timeout, statement, values or {})
        # The server's own timeout comes first, unless the server has stopped answering.
        patience = settings.timeout + settings.scan_timeout + GRACE_SECONDS
        async with self._slot():
            try:
                while True:
                    with anyio.fail_after(patience):
                        batch = await run_sync(running.take, abandon_on_cancel=True)
                    if not batch:
                        return
                    yield batch
            except (psycopg.Error, TimeoutError) as error:
                raise self._failure(error) from None
            finally:
                threading.Thread(target=running.stop, daemon=True).start()

    @asynccontextmanager
    async def _slot(self) -> AsyncIterator[None]:
        """Wait for a turn. A statement that runs while another's rows are read shares it, or all could wait forever."""
        had_slot, slots = self._has_slot, self._broker.cache(_SLOTS).setdefault(None, anyio.Semaphore(_AT_ONCE))
        async with nullcontext() if had_slot else slots:
            self._has_slot = True
            try:
                yield
            finally:
                self._has_slot = had_slot

    def _failure(self, error: Exception) -> Failure:
        """Return the failure for an error of the driver. Its text is never passed on: it may quote the URL or data."""
        said, state = str(error), getattr(error, "sqlstate", None)
        subject = f"The history database {quoted(self.name)}"
        if isinstance(error, TimeoutError | psycopg.errors.QueryCanceled):
            message = (
                f"{subject} did not answer within {self._broker.settings.scan_timeout:g} s (NGSI_LD_SCAN_TIMEOUT). "
                "Ask for a shorter range or fewer entities. `fiware-mcp doctor` shows whether an index is missing."
            )
            return Failure("timeout", message, "unavailable")
        if isinstance(error, psycopg.errors.InsufficientPrivilege) or "permission denied" in said:
            message = f"{subject} does not let this role read it. `fiware-mcp doctor` prints the grants."
            return Failure("connection", f"{message} {_STILL_WORKS}", "unauthorized")
        if re.search(r"authentication failed|no password supplied|pg_hba|role .* (does not exist|is not perm)", said):
            message = f"{subject} refused the sign-in. Check the user and password in NGSI_LD_HISTORY_URL."
            return Failure("connection", f"{message} {_STILL_WORKS}", "unauthorized")
        if re.search("database .* does not exist", said):
            is_tenants = self.name != self._address["dbname"]
            advice = "Orion-LD makes it at the tenant's first write" if is_tenants else "Check NGSI_LD_HISTORY_URL"
            return Failure("connection", f"{subject} does not exist. {advice}.", "unknown_tenant")
        if isinstance(error, psycopg.errors.UndefinedTable | psycopg.errors.UndefinedColumn):
            message = f"{subject} lacks the tables of its layout. Check NGSI_LD_HISTORY_URL and NGSI_LD_HISTORY_LAYOUT."
            return Failure("connection", message, "unsupported")
        if state:
            return Failure("connection", f"{subject} failed with {type(error).__name__} ({state}). {_STILL_WORKS}")
        message = f"{subject} cannot be reached. Check NGSI_LD_HISTORY_URL, and that PostgreSQL is running."
        return Failure("connection", f"{message} {_STILL_WORKS}", "unavailable")


class _RunningStatement:
    """A statement that one thread reads from, while another may stop it."""

    def __init__(self, address: Json, seconds: float, statement: str, values: Json) -> None:
        self._connection: psycopg.Connection[Row] | None = None
        self._lock, self._stopped, self._finished = threading.Lock(), False, False
        self._rows = self._run(address, seconds, statement, values)

    def _run(self, address: Json, seconds: float, statement: str, values: Json) -> Iterator[Row]:
        self._connection = connection = psycopg.connect(**address, prepare_threshold=None)
        connection.read_only = True
        connection.execute(_SETUP.format(min(math.ceil(seconds * 1000), 2**31 - 1)).encode())
        if not self._stopped:
            size = BATCH_ROWS if psycopg.capabilities.has_stream_chunked() else 1
            yield from connection.cursor(binary=True).stream(statement.encode(), values, size=size)
        self._finished = True

    def take(self) -> list[Row]:
        """Return the next rows, or none after the last."""
        with self._lock:
            return [] if self._stopped else list(islice(self._rows, BATCH_ROWS))

    def stop(self) -> None:
        """Cancel the statement if it still runs, and close its connection."""
        self._stopped = True
        with suppress(psycopg.Error):
            if self._connection and not self._finished:
                self._connection.cancel_safe()
        with self._lock:
            if self._connection:
                self._connection.close()
