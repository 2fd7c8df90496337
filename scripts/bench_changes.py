"""Memory and CPU of one streamed change and of its undo, at one size and at ten times that size.

    python scripts/bench_changes.py [SMALL]

Each size runs in a process of its own, against a stand-in broker that keeps its entities on disk.
"""

import json
import resource
import sqlite3
import subprocess
import sys
import tempfile
import time

import anyio
import httpx

from fiware_mcp.access import Caller
from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.config import Settings
from fiware_mcp.state.database import StateDatabase
from fiware_mcp.toolsets.changes import undo
from fiware_mcp.writing import writes
from fiware_mcp.writing.plan import WriteCall


def stand_in(folder):
    db = sqlite3.connect(f"{folder}/broker.db")
    db.execute("CREATE TABLE entities (id TEXT PRIMARY KEY, body TEXT)")

    def answer(request):
        if request.method == "GET" and not request.url.path.endswith("/entities"):
            return httpx.Response(200, json=[])
        if request.method == "GET":
            ids = request.url.params["id"].split(",")
            rows = db.execute(f"SELECT body FROM entities WHERE id IN ({','.join('?' * len(ids))})", ids).fetchall()
            headers = {"NGSILD-Results-Count": str(len(rows))}
            return httpx.Response(200, headers=headers, text=f"[{','.join(body for (body,) in rows)}]")
        items = json.loads(request.content)
        if request.url.path.endswith("/delete"):
            db.executemany("DELETE FROM entities WHERE id = ?", [(each,) for each in items])
        else:
            db.executemany("INSERT INTO entities VALUES (?, ?)", [(each["id"], json.dumps(each)) for each in items])
        return httpx.Response(204)

    return httpx.MockTransport(answer)


def lights(count):
    for number in range(count):
        place = {"type": "Point", "coordinates": [number / 1e5, 50.5]}
        light = {"id": f"urn:ngsi-ld:Light:{number}", "type": "Light", "status": "ok", "location": place}
        yield f"line {number}", light | {"power": {"value": number % 90, "unitCode": "WTT"}}


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


async def measure(count, folder):
    settings = Settings(dialect="standard", enable_writes=True, state_url=f"sqlite:///{folder}/journal.db")
    broker = BrokerSession.on(Connection("default", settings, stand_in(folder)))
    request = WriteCall(
        "import_entities", {}, broker, Caller(), settings, StateDatabase(settings.state_url), confirmed=True
    )
    await undo.undo(request, (await writes.upsert_stream(request, lights(2))).change_id)
    idle, started = peak_megabytes(), time.process_time()
    written = await writes.upsert_stream(request, lights(count))
    between = time.process_time()
    undone = await undo.undo(request, written.change_id)
    assert (written.data["created"], undone.data["deleted"]) == (count, count)
    return {"write": between - started, "undo": time.process_time() - between, "added": peak_megabytes() - idle}


def main():
    if sys.argv[1:2] == ["--one"]:
        with tempfile.TemporaryDirectory() as folder:
            print(json.dumps(anyio.run(measure, int(sys.argv[2]), folder)))
        return
    small, found = int(sys.argv[1]) if sys.argv[1:] else 10_000, []
    for count in (small, small * 10):
        found.append(json.loads(subprocess.check_output([sys.executable, __file__, "--one", str(count)])))
        print(
            "{count:,} entities: write {write:.1f} s, undo {undo:.1f} s, {added:.0f} MB".format(
                count=count, **found[-1]
            )
        )
    print("CPU ratio:", ", ".join(f"{name} {found[1][name] / found[0][name]:.1f}" for name in ("write", "undo")))


if __name__ == "__main__":
    main()
