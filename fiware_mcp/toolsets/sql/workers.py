"""The processes that run DuckDB. A statement that exhausts one costs the server nothing but that process."""

import os
import pickle
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

import anyio
from anyio.abc import Process
from anyio.streams.buffered import BufferedByteReceiveStream
from anyio.to_thread import run_sync
from pydantic_core import from_json

from fiware_mcp.broker.snapshots.blocks import pack
from fiware_mcp.broker.snapshots.cache import Slot
from fiware_mcp.broker.snapshots.snapshot import Snapshot
from fiware_mcp.config import Settings
from fiware_mcp.results import Failure, Json, invalid
from fiware_mcp.toolsets.sql.messages import LENGTH, Keep, Load, Parse, Request

MAX_WORKERS = 3
_BYTES_AT_ONCE = 1 << 20
# Beside the tables of the current statement, a worker keeps earlier ones while there are no more than this.
_MAX_STAGING_TABLES, _MAX_PACKED_BYTES = 32, 64 << 20
# The interpreter may need these to start. The rest of the environment may hold credentials.
_INHERITED = ("SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "PYTHONTZPATH", "PROJ_DATA")


class TableContents(NamedTuple):
    """The snapshot that one of a worker's staging tables is to hold."""

    staging_id: int
    suffix: str
    snapshot: Snapshot


@dataclass
class _Loaded:
    """The state of a staging table in a worker."""

    version: int
    size: int
    # DuckDB frees no deleted row, so a staging table is built anew once it has replaced more rows than it holds.
    replaced: int = 0


class Worker:
    """One worker process, and the record of the staging tables that it holds."""

    def __init__(self, process: Process, settings: Settings) -> None:
        assert process.stdout
        self._process, self._settings, self._replies = process, settings, BufferedByteReceiveStream(process.stdout)
        # Its database holds one caller's data at a time.
        self.caller: str | None = None
        self._loaded: dict[int, _Loaded] = {}
        self._in_step = True
        # The time that it has spent on statements.
        self.seconds = 0.0

    @classmethod
    async def start(cls, settings: Settings) -> "Worker":
        """Start a worker process with the operator's limits and without the server's credentials, and return it."""
        paths = [str(Path(__file__).parents[3]), *(path for path in sys.path if Path(path).is_absolute())]
        environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        environment |= {"PYTHONPATH": os.pathsep.join(paths), "OPENBLAS_NUM_THREADS": "1"}
        limits = map(str, (settings.sql_memory_mb, settings.sql_timeout))
        command = [sys.executable, "-P", "-m", f"{__package__}.worker", *limits]
        process = await anyio.open_process(command, env=environment, cwd=Path(sys.executable).anchor, stderr=None)
        return cls(process, settings)

    @property
    def is_usable(self) -> bool:
        """Return whether the process still runs, and was not left in mid-request or by a load that failed."""
        return self._in_step and self._process.returncode is None

    async def ask(self, request: Request, *, timed: bool = False) -> Json:
        """Send the worker a request and return its reply. With `timed`, give up after the time limit.

        Raise a `Failure` if the worker refuses the request, or is exhausted by it.
        """
        assert self._process.stdin
        message, self._in_step = pickle.dumps(request), False
        began, seconds, megabytes = time.monotonic(), self._settings.sql_timeout, self._settings.sql_memory_mb
        try:
            with anyio.fail_after(seconds if timed else None):
                await self._process.stdin.send(LENGTH.pack(len(message)) + message)
                (length,) = LENGTH.unpack(await self._replies.receive_exactly(LENGTH.size))
                reply: Json = from_json(await self._replies.receive_exactly(length))
        except TimeoutError:
            raise _exhausted(f"The statement was stopped after {seconds:g} s (NGSI_LD_SQL_TIMEOUT)") from None
        except (anyio.IncompleteRead, anyio.BrokenResourceError, OSError):
            if isinstance(request, Parse):
                said = "The process that runs SQL did not answer. The server's log says why."
                raise Failure("connection", said) from None
            raise _exhausted("The process that ran the statement ended, probably for lack of memory") from None
        finally:
            self.seconds += time.monotonic() - began if timed else 0
        if "exhausted" in reply:
            raise _exhausted(f"The statement needs more than {megabytes:,} MB (NGSI_LD_SQL_MEMORY_MB)")
        # After a load that failed, what the staging table holds is unknown.
        self._in_step = not (isinstance(request, Load) and reply)
        if "refused" in reply:
            raise invalid(reply["refused"])
        if not self._in_step:
            raise Failure("invalid_response", f"The entities could not be made a table: {reply['failed']}")
        return reply

    async def load(self, caller: str, tables: Sequence[TableContents]) -> None:
        """Bring the worker's staging tables up to these snapshots, by sending only what it lacks.

        Tables of another caller are dropped, and so are the oldest beyond the limits.
        """
        if caller != self.caller:
            self.caller, self._loaded = caller, {}
        wanted = {contents.staging_id: (contents, self._changes(contents)) for contents in tables}
        kept = {number: self._loaded[number] for number, (_, changed) in wanted.items() if changed is not None}
        size = sum(contents.snapshot.size for contents, _ in wanted.values())
        others: dict[int, _Loaded] = {}
        for number, loaded in reversed(self._loaded.items()):
            size += 0 if number in wanted else loaded.size
            if number not in wanted and size <= _MAX_PACKED_BYTES and len(others) < _MAX_STAGING_TABLES:
                others = {number: loaded, **others}
        self._loaded = others | kept
        await self.ask(Keep(list(self._loaded)))
        for number, (contents, changed) in wanted.items():
            if changed is None or changed:
                await self._send(contents, changed)
            replaced = kept[number].replaced + len(changed) if changed is not None else 0
            self._loaded[number] = _Loaded(contents.snapshot.version, contents.snapshot.size, replaced)

    def _changes(self, contents: TableContents) -> set[str] | None:
        loaded = self._loaded.get(contents.staging_id)
        if loaded is None or loaded.replaced > len(contents.snapshot.index):
            return None
        return contents.snapshot.changed_since(loaded.version)

    async def _send(self, contents: TableContents, changed: set[str] | None) -> None:
        snapshot, removed = contents.snapshot, list(changed or ())
        added = snapshot.blocks if changed is None else await run_sync(lambda: pack(list(snapshot.entities(changed))))
        step = max(1, _BYTES_AT_ONCE * len(added) // (sum(block.size for block in added) or 1))
        for start in range(0, len(added) or 1, step):
            part = list(added[start : start + step])
            await self.ask(Load(contents.staging_id, contents.suffix, [] if start else removed, part))

    async def aclose(self) -> None:
        """Kill the process and wait for it to end, even if the task is cancelled."""
        with anyio.CancelScope(shield=True):
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._process.aclose()


class Pool:
    """The workers of a server, which are started as they are needed and kept for the next statement."""

    def __init__(self) -> None:
        self._slots = anyio.Semaphore(MAX_WORKERS)
        self._all: set[Worker] = set()
        self._idle: list[Worker] = []

    @asynccontextmanager
    async def worker(self, caller: str | None, settings: Settings) -> AsyncIterator[Worker]:
        """Lend a worker for the length of the block, preferring one that holds this caller's tables.

        This waits while all are busy. A worker that is left in mid-request is killed.
        """
        async with self._slots:
            for ended in [each for each in self._idle if not each.is_usable]:
                self._idle.remove(ended)
                await self._end(ended)
            own = [each for each in self._idle if caller is None or each.caller in (caller, None)]
            if own or (self._idle and len(self._all) >= MAX_WORKERS):
                worker = own[-1] if own else self._idle[0]
                self._idle.remove(worker)
            else:
                self._all.add(worker := await Worker.start(settings))
            try:
                yield worker
            finally:
                if worker.is_usable and worker in self._all:
                    self._idle.append(worker)
                else:
                    await self._end(worker)

    async def _end(self, worker: Worker) -> None:
        self._all.discard(worker)
        await worker.aclose()

    async def aclose(self) -> None:
        """Kill every worker, whether it is idle or busy."""
        self._idle = []
        for worker in list(self._all):
            await self._end(worker)


@dataclass
class Lane:
    """The way into a pool for one piece of unattended work, which takes turns with others at a single worker."""

    pool: "Pool | Lane"
    turn: AbstractAsyncContextManager[object]
    # The time that its statements have taken.
    seconds: float = 0

    @asynccontextmanager
    async def worker(self, caller: str | None, settings: Settings) -> AsyncIterator[Worker]:
        """Lend one of the pool's workers for the length of the block, once it is this work's turn."""
        async with self.turn, self.pool.worker(caller, settings) as worker:
            before = worker.seconds
            try:
                yield worker
            finally:
                self.seconds += worker.seconds - before

    async def aclose(self) -> None:
        """Do nothing, since the workers belong to the pool."""


@dataclass
class Engine:
    """What lasts from one statement to the next. A server has one."""

    # The type of each column that statements have seen, so that they still run when its last value has gone.
    former: WeakKeyDictionary[Slot, dict[str, str]] = field(default_factory=WeakKeyDictionary)
    pool: Pool | Lane = field(default_factory=Pool)

    async def warm_up(self, settings: Settings) -> None:
        """Start a worker without waiting for it, so that it loads its libraries while the server loads its own."""
        async with self.pool.worker(None, settings):
            pass

    async def aclose(self) -> None:
        """Kill the engine's worker processes."""
        await self.pool.aclose()


def _exhausted(reason: str) -> Failure:
    return Failure("limit", f"{reason}. Look for a join without a condition, or filter and aggregate earlier.")
