"""A PostgreSQL server of the test's own, on a loopback port."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from tests.support import free_port, needs


@contextmanager
def postgres():
    """Its URL. Debian keeps the server's programs off the PATH, and they refuse to run as root."""
    needs(find_spec("psycopg"), "the extra fiware-mcp[postgres]")
    installed = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")), shutil.which("pg_ctl")]
    pg_ctl, port = needs(installed[0], "PostgreSQL"), free_port()
    owner = {"user": "postgres", "group": "postgres"} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory() as folder:
        if owner:
            shutil.chown(folder, **owner)

        def control(*arguments):
            subprocess.run([pg_ctl, "-s", "-D", "data", *arguments], cwd=folder, check=True, timeout=120, **owner)

        control("init", "-o", "-U mcp -A trust -E UTF8 --no-locale --no-sync")
        control("start", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k '' -F")
        try:
            yield f"postgresql://mcp@127.0.0.1:{port}/postgres"
        finally:
            control("stop", "-m", "immediate")
