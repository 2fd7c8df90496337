"""The worker's loop: it gives up what it could do harm with, and then answers requests until its input ends."""

import builtins
import faulthandler
import gc
import pickle
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from pydantic_core import to_json

from fiware_mcp.toolsets.sql.messages import LENGTH, Request, Run

# DuckDB would import these if they are installed, only to see whether a value is one of theirs.
_UNUSED = ("pandas", "polars", "pyarrow")
# What Python and the libraries take beside DuckDB's own memory.
_OVERHEAD_MB = 600


def main(memory_mb: int, seconds: float) -> None:
    """Limit this process's memory, and then answer requests from stdin on stdout until stdin ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the server too, which ends its workers.
    sys.modules.update(dict.fromkeys(_UNUSED))  # type: ignore[arg-type]
    from fiware_mcp.toolsets.sql.worker.session import WorkerSession

    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    session = WorkerSession(memory_mb)
    # Loading makes many objects and no cycles, so looking for cycles often would only slow it.
    gc.freeze()
    gc.set_threshold(100_000)
    _limit_memory(memory_mb + _OVERHEAD_MB)
    while header := requests.read(LENGTH.size):
        request: Request = pickle.loads(requests.read(*LENGTH.unpack(header)))
        # The server ends a statement that takes too long. This ends one whose server has died.
        faulthandler.dump_traceback_later(seconds * 2 + 10, exit=True)
        if isinstance(request, Run):
            session.load_zone(request)
        with _opening_nothing() if isinstance(request, Run) else nullcontext():
            reply = to_json(session.answer(request), inf_nan_mode="null")
        faulthandler.cancel_dump_traceback_later()
        replies.write(LENGTH.pack(len(reply)) + reply)
        replies.flush()


def _limit_memory(megabytes: int) -> None:
    """Cap the process's memory on Linux. DuckDB's own limit does not count single values, such as a huge text."""
    if sys.platform == "linux":
        import resource

        for limit, most in ((resource.RLIMIT_DATA, megabytes << 20), (resource.RLIMIT_CORE, 0)):
            hard = resource.getrlimit(limit)[1]
            resource.setrlimit(limit, (most if hard == resource.RLIM_INFINITY else min(most, hard), hard))


@contextmanager
def _opening_nothing() -> Iterator[None]:
    """Have the system refuse every new file and socket, behind DuckDB's own refusal. Only imports get one."""
    if sys.platform == "win32":
        yield
        return
    import resource

    usual, importing = resource.getrlimit(resource.RLIMIT_NOFILE)[0], builtins.__import__

    @contextmanager
    def descriptors(most: int) -> Iterator[None]:
        before = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_NOFILE, before)

    builtins.__import__ = descriptors(usual)(importing)
    try:
        with descriptors(0):
            yield
    finally:
        builtins.__import__ = importing


if __name__ == "__main__":
    main(int(sys.argv[1]), float(sys.argv[2]))
