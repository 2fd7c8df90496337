"""The processes that run DuckDB. A statement that exhausts one costs the server nothing but that process."""

import os
import pickle
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import anyio
from anyio.abc import Process
from anyio.streams.buffered import BufferedByteReceiveStream
from pydantic_core import from_json

from fiware_mcp.config import Settings
from fiware_mcp.results import Failure, Json, invalid
from fiware_mcp.sql.copies import Copy, Held
from fiware_mcp.sql.messages import LENGTH, Keep, Load, Parse, Request

MAX_WORKERS = 3
_BYTES_AT_ONCE = 1 << 20
# Beside the tables of the current statement, a worker keeps earlier ones while there are no more than this.
_MAX_SHEETS, _MAX_PACKED_BYTES = 32, 64 << 20
# The interpreter may need these to start. The rest of the environment may hold credentials.
_INHERITED = ("SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "PYTHONTZPATH", "PROJ_DATA")


@dataclass(frozen=True)
class Limits:
    memory_mb: int
    seconds: float

    @classmethod
    def of(cls, settings: Settings) -> "Limits":
        return cls(settings.sql_memory_mb, settings.sql_timeout)


@dataclass
class _Loaded:
    version: int
    size: int
    # DuckDB frees no deleted row, so a sheet is built anew once it has replaced more rows than it holds.
    replaced: int = 0


class Worker:
    def __init__(self, process: Process, limits: Limits) -> None:
        assert process.stdout
        self._process, self._limits, self._replies = process, limits, BufferedByteReceiveStream(process.stdout)
        # Its database holds one caller's data at a time.
        self.caller: str | None = None
        self._loaded: dict[int, _Loaded] = {}
        self._in_step = True

    @classmethod
    async def start(cls, limits: Limits) -> "Worker":
        paths = [str(Path(__file__).parents[2]), *(path for path in sys.path if Path(path).is_absolute())]
        environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        environment |= {"PYTHONPATH": os.pathsep.join(paths), "OPENBLAS_NUM_THREADS": "1"}
        command = [sys.executable, "-P", "-m", "fiware_mcp.sql.worker", str(limits.memory_mb), str(limits.seconds)]
        process = await anyio.open_process(command, env=environment, cwd=Path(sys.executable).anchor, stderr=None)
        return cls(process, limits)

    @property
    def is_usable(self) -> bool:
        return self._in_step and self._process.returncode is None

    async def ask(self, request: Request, *, timed: bool = False) -> Json:
        """Raises a Failure if the worker refuses the request, or is exhausted by it."""
        assert self._process.stdin
        message, self._in_step = pickle.dumps(request), False
        try:
            with anyio.fail_after(self._limits.seconds if timed else None):
                await self._process.stdin.send(LENGTH.pack(len(message)) + message)
                (length,) = LENGTH.unpack(await self._replies.receive_exactly(LENGTH.size))
                reply: Json = from_json(await self._replies.receive_exactly(length))
        except TimeoutError:
            raise _exhausted(
                f"The statement was stopped after {self._limits.seconds:g} s (NGSI_LD_SQL_TIMEOUT)"
            ) from None
        except (anyio.IncompleteRead, anyio.BrokenResourceError, OSError):
            if isinstance(request, Parse):
                raise Failure(
                    "connection", "The process that runs SQL did not answer. The server's log says why."
                ) from None
            raise _exhausted("The process that ran the statement ended, probably for lack of memory") from None
        if "exhausted" in reply:
            raise _exhausted(f"The statement needs more than {self._limits.memory_mb:,} MB (NGSI_LD_SQL_MEMORY_MB)")
        # After a load that failed, what the sheet holds is unknown.
        self._in_step = not (isinstance(request, Load) and reply)
        if "refused" in reply:
            raise invalid(reply["refused"])
        if not self._in_step:
            raise Failure("invalid_response", f"The entities could not be made a table: {reply['failed']}")
        return reply

    async def load(self, caller: str, tables: Sequence[tuple[Copy, Held]]) -> None:
        """Give it these versions of the copies, by sending only what it lacks."""
        if caller != self.caller:
            self.caller, self._loaded = caller, {}
        wanted = {copy.number: (copy, held, self._changes(copy, held)) for copy, held in tables}
        kept = {number: self._loaded[number] for number, (*_, changed) in wanted.items() if changed is not None}
        size = sum(copy.size for copy, _, _ in wanted.values())
        others: dict[int, _Loaded] = {}
        for number, loaded in reversed(self._loaded.items()):
            if number not in wanted and (size := size + loaded.size) <= _MAX_PACKED_BYTES and len(others) < _MAX_SHEETS:
                others = {number: loaded, **others}
        self._loaded = others | kept
        await self.ask(Keep(list(self._loaded)))
        for number, (copy, held, changed) in wanted.items():
            if changed is None or changed:
                await self._send(copy, held, changed)
            replaced = kept[number].replaced + len(changed) if changed is not None else 0
            self._loaded[number] = _Loaded(held.version, copy.size, replaced)

    def _changes(self, copy: Copy, held: Held) -> set[str] | None:
        loaded = self._loaded.get(copy.number)
        if loaded is None or loaded.replaced > len(held.entities):
            return None
        return held.changed_since(loaded.version)

    async def _send(self, copy: Copy, held: Held, changed: set[str] | None) -> None:
        packed, removed = held.entities.packed, list(changed or ())
        added = list(packed.values()) if changed is None else [packed[each] for each in changed if each in packed]
        step = max(1, _BYTES_AT_ONCE * len(added) // (sum(map(len, added)) or 1))
        for start in range(0, len(added) or 1, step):
            part = added[start : start + step]
            await self.ask(Load(copy.number, copy.is_history, held.entities.packer, [] if start else removed, part))

    async def aclose(self) -> None:
        with anyio.CancelScope(shield=True):
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._process.aclose()


class Pool:
    """Starts workers as they are needed, and keeps them for the next statement."""

    def __init__(self) -> None:
        self._slots = anyio.Semaphore(MAX_WORKERS)
        self._all: set[Worker] = set()
        self._idle: list[Worker] = []

    @asynccontextmanager
    async def worker(self, caller: str | None, limits: Limits) -> AsyncIterator[Worker]:
        """One that holds this caller's tables if there is one. A worker that is left in mid-request is killed."""
        async with self._slots:
            for ended in [each for each in self._idle if not each.is_usable]:
                self._idle.remove(ended)
                await self._end(ended)
            own = [each for each in self._idle if caller is None or each.caller in (caller, None)]
            if own or (self._idle and len(self._all) >= MAX_WORKERS):
                worker = own[-1] if own else self._idle[0]
                self._idle.remove(worker)
            else:
                self._all.add(worker := await Worker.start(limits))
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
        self._idle = []
        for worker in list(self._all):
            await self._end(worker)


def _exhausted(reason: str) -> Failure:
    return Failure("limit", f"{reason}. Look for a join without a condition, or filter and aggregate earlier.")
