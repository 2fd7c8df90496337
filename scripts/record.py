"""Record cassettes/<broker>/ from a live broker, for all contract tests or some. Nothing changes unless all pass."""

import argparse
import asyncio
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from datetime import date
from pathlib import Path

from fiware_mcp.broker.dialects import STANDARD, Dialect
from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.config import load_settings
from fiware_mcp.results import Failure, Json
from tests.contract.targets import CASSETTES, CONTEXT_BASE, RECORDING_CONTEXT_PORT

START_SECONDS = 180


async def identify(url: str) -> tuple[Dialect, Json | None]:
    """Which broker answers, and what it says of its build. One that is still starting is waited for."""
    connection = Connection("record", load_settings(broker_url=url))
    deadline = time.monotonic() + START_SECONDS
    try:
        while True:
            try:
                await connection.probe("/ngsi-ld/v1/types")
                break
            except Failure as failure:
                if failure.cause != "unavailable" or time.monotonic() > deadline:
                    sys.exit(failure.message)
                await asyncio.sleep(2)
        dialect = await connection.dialect()
        routes = dialect.version_routes
        return dialect, (await connection.probe(routes[0].path)).data if routes else None
    finally:
        await connection.aclose()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("--build", help="what the broker does not say itself: its image, flags, database and changes")
    parser.add_argument("--only", nargs="+", metavar="TEST", help="test files or ids; other cassettes stay as they are")
    options = parser.parse_args()
    dialect, reported = asyncio.run(identify(options.url))
    if dialect is STANDARD:
        sys.exit("This broker was not recognised. Name it in NGSI_LD_DIALECT: a cassette carries its broker's name.")
    folder = CASSETTES / dialect.name
    if options.only and (
        not folder.exists() or json.loads((folder / "broker.json").read_bytes())["url"] != options.url
    ):
        sys.exit(f"--only needs the other cassettes in {folder} to be from the same address: see its broker.json.")
    with tempfile.TemporaryDirectory() as scratch:
        earlier = Path(scratch, "earlier")
        if folder.exists():
            (shutil.copytree if options.only else shutil.move)(folder, earlier)
        status = 1
        try:
            status = subprocess.call(
                [sys.executable, "-m", "pytest", *(options.only or ["tests/contract"]), "-q", "--record-mode=rewrite"],
                env={**os.environ, "FIWARE_RECORD": dialect.name, "NGSI_LD_BROKER_URL": options.url},
            )
        finally:
            if status:
                shutil.rmtree(folder, ignore_errors=True)
                if earlier.exists():
                    shutil.move(earlier, folder)
    if status == 0 and not options.only:
        build = {
            "broker": dialect.label,
            "build": options.build,
            "reported": reported,
            "recorded": date.today().isoformat(),
            "url": options.url,
            "tenant": os.environ.get("FIWARE_TENANT") or None,
            "dialect": os.environ.get("NGSI_LD_DIALECT") or None,
            "context_base": CONTEXT_BASE or f"http://127.0.0.1:{RECORDING_CONTEXT_PORT}",
        }
        (folder / "broker.json").write_text(json.dumps(build, indent=2) + "\n", encoding="utf-8")
    return status


if __name__ == "__main__":
    sys.exit(main())
