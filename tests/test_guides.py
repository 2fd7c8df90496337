"""Each guide is followed as a reader would follow it, and prints what it shows.

That is on the demo, and with FIWARE_INTEGRATION=1 also on the broker at NGSI_LD_BROKER_URL.

In a `console` block, `$ ` starts a command and the lines after it are some of those that it prints, in their order.
There `…` stands for any text, and CHANGE_ID for the id of a change. A block after "Save this as `NAME`:" is a file.
A block after `<!-- only with: X -->` is run only with the `demo`, a `broker`, `history`, `no history` or, if
NGSI_LD_HISTORY_URL is set too, `troe`.
"""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx
import pytest

from fiware_mcp.demo.town import Town
from tests.contract.store import Store
from tests.contract.targets import BROKER, HISTORY_URL, LIVE
from tests.support import ROOT, SERVER, environment, free_port, needs

GUIDES = sorted((ROOT / "docs/guides").glob("*.md"))
COMPOSE_HISTORY = "postgresql://orion:orion@localhost/orion"
QUESTION = "Go ahead? [y/n] (n):"
AGENT = ROOT / "tests/live/agent"
# The ports that the guides name. A test puts free ones in their place.
SERVER_PORT, HOOK_PORT, AGENT_PORT = "5001", "8099", "4041"


def steps(page, having):
    """Each command with the lines that the page shows under it. A command goes on until its quotes close."""
    for needed, block in re.findall(r"(?:<!-- only with: ([a-z ]+) -->\n)?```console\n(.*?)```", page, re.S):
        assert needed in ("", "demo", "broker", "history", "no history", "troe")
        if needed and needed not in having:
            continue
        for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, *shown = step.splitlines()
            while not _is_whole(command):
                command += "\n" + shown.pop(0)
            yield command, shown


def _is_whole(command):
    try:
        return bool(shlex.split(command))
    except ValueError:
        return False


def match(shown, printed):
    """The match of the shown lines with whole printed lines, whatever the width of the columns; or None."""
    lines = [re.escape(" ".join(line.split())) for line in shown]
    pattern = r"(?s:.*?)".join(f"^{line}$" for line in lines).replace("…", ".*")
    plain = re.sub(r"\x1b\[[\d;?]*[A-Za-z]", "", printed).replace(QUESTION, f"{QUESTION} y\n")
    tidy = "\n".join(" ".join(line.split()) for line in plain.splitlines())
    return re.search(pattern.replace("CHANGE_ID", r"(?P<change>\b[0-9a-f]{8,})"), tidy, re.M)


class Reader:
    """A person at a terminal, who answers yes. Exported variables last from one command to the next."""

    def __init__(self, folder, stack):
        self.folder, self.stack = folder, stack
        self.ports = {named: free_port() for named in (SERVER_PORT, HOOK_PORT, AGENT_PORT)}
        self.variables = folder / ".variables"
        self.variables.write_text("")
        command = folder / ".bin/fiware-mcp"
        command.parent.mkdir()
        command.write_text(f'#!/bin/sh\nexec {shlex.join(SERVER)} "$@"\n')
        command.chmod(0o755)
        path = os.pathsep.join([str(command.parent), os.path.dirname(sys.executable), os.environ["PATH"]])
        self.env = environment() | {"PATH": path, "TTY_COMPATIBLE": "1", "COLUMNS": "160", "PYTHONUTF8": "1"}

    def _start(self, script, **streams):
        words = ["bash", "-ec", f". {shlex.quote(str(self.variables))}\n{script}"]
        process = subprocess.Popen(words, cwd=self.folder, env=self.env, encoding="utf-8", **streams)
        self.stack.enter_context(process)
        self.stack.callback(process.kill)
        return process

    def serve(self, command):
        """Start a command in the background, and wait for its port if it has one."""
        process = self._start(f"exec env {command}", stdin=subprocess.DEVNULL)
        if not (port := SERVER_PORT if "--http" in command else HOOK_PORT if "hook.py" in command else None):
            return
        for _ in range(2400):
            assert process.poll() is None, command
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.ports[port])) == 0:
                    return
            time.sleep(0.05)
        pytest.fail(f"Nothing listens after: {command}")

    def run(self, command, seconds=180):
        keyboard, terminal = os.openpty()
        for descriptor in (keyboard, terminal):
            self.stack.callback(os.close, descriptor)
        os.write(keyboard, b"y\n")
        script = f"{command}\nexport -p > {shlex.quote(str(self.variables))}"
        process = self._start(script, stdin=terminal, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        printed, _ = process.communicate(timeout=seconds)
        assert process.returncode == 0, f"{command}\n{printed}"
        return printed

    def follow(self, page, having):
        """Run the page's commands, and fail if any does not print what the page shows."""
        for named, port in self.ports.items():
            page = re.sub(rf"\b{named}\b", str(port), page)
        for name, content in re.findall(r"Save this as `(.*?)`:\n\n```\w+\n(.*?)```", page, re.S):
            (self.folder / name).write_text(content, encoding="utf-8")
        *_, (_, result) = found = list(steps(page, having))
        assert result, "A guide ends with a result that the reader can see."
        change, option, differing = "", "--demo", []
        for written, shown in found:
            command = on_the_demo(written, option) if "demo" in having else written
            if command.endswith("&"):
                self.serve(command.removesuffix("&"))
                option = f"--url http://127.0.0.1:{self.ports[SERVER_PORT]}/mcp"
                continue
            printed = self.run(command.replace("CHANGE_ID", change))
            print(f"$ {command}\n{printed}")
            if seen := match(shown, printed):
                change = seen.groupdict().get("change", change)
            else:
                differing.append(command)
        assert differing == []


def on_the_demo(command, option):
    """The command with the option that the guides tell a reader without a broker to add."""
    if "--demo" in command or "--url" in command:
        return command
    return re.sub(r"\bfiware-mcp( [a-z]+)?", rf"\g<0> {option}", command, count=1)


@pytest.fixture
def reader(tmp_path):
    needs(shutil.which("bash") and hasattr(os, "openpty"), "bash and a terminal")
    with ExitStack() as stack:
        yield Reader(tmp_path, stack)


class Light(BaseHTTPRequestHandler):
    """The device behind the agent. It also serves the context that the agent must have, which renames nothing."""

    def do_POST(self):
        self.answer(f"The lights are {json.loads(self.rfile.read(int(self.headers['content-length'])))}")

    def do_GET(self):
        self.answer(json.dumps({"@context": {"unused": "https://example.org/unused"}}))

    def answer(self, text):
        self.send_response(200)
        self.send_header("content-type", "application/ld+json")
        self.send_header("content-length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())


def start_agent(reader, tenant):
    """Run a real IoT Agent and its light on loopback. At the end the device is removed, as the guide says."""
    node = shutil.which("node")
    needs(node and (AGENT / "node_modules").is_dir(), "Node.js and `npm install --prefix tests/live/agent`")
    light = reader.stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Light))
    Thread(target=light.serve_forever, daemon=True).start()
    reader.stack.callback(light.shutdown)
    port, url = reader.ports[AGENT_PORT], f"http://127.0.0.1:{light.server_port}"
    options = {"port": port, "broker": BROKER.url, "tenant": tenant, "context": f"{url}/context.jsonld", "device": url}
    words = [node, "--no-deprecation", AGENT / "agent.js", json.dumps(options)]
    agent = reader.stack.enter_context(subprocess.Popen(words, stdout=subprocess.PIPE, text=True))
    reader.stack.callback(agent.kill)
    assert "ready\n" in agent.stdout
    device = f"http://127.0.0.1:{port}/iot/devices/chamber-lights"
    headers = {"fiware-service": tenant, "fiware-servicepath": "/"}
    reader.stack.callback(lambda: httpx.delete(device, headers=headers, timeout=60, trust_env=False).raise_for_status())


@pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.stem)
def test_a_guide_prints_what_it_shows_on_the_demo(guide, reader):
    # Nothing listens there, so a command that did not use the demo would fail, and not reach a developer's broker.
    page = guide.read_text(encoding="utf-8").replace("localhost:1026", f"127.0.0.1:{free_port()}")
    reader.follow(page, {"demo", "history"})


@pytest.mark.skipif(not LIVE, reason="needs FIWARE_INTEGRATION=1 and a broker on this machine")
@pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.stem)
def test_a_guide_prints_what_it_shows_on_a_broker(guide, reader):
    store = Store(BROKER, f"guide{GUIDES.index(guide) + 1}")
    reader.stack.callback(store.clear)
    store.own(*(entity["id"] for entity in Town(datetime.now(UTC)).entities))
    reader.env = environment(headers=BROKER.headers, dialect=BROKER.dialect, timeout=60) | reader.env
    reader.env |= {"NGSI_LD_HISTORY_URL": HISTORY_URL} if HISTORY_URL else {}
    loaded = reader.run(
        f"NGSI_LD_BROKER_URL={BROKER.url} NGSI_LD_TENANT={store.tenant} NGSI_LD_ENABLE_WRITES=true fiware-mcp load",
        seconds=900,
    )
    if guide.stem == "device":
        start_agent(reader, store.tenant)
    page = guide.read_text(encoding="utf-8").replace("http://localhost:1026", BROKER.url)
    history = "no history" if "takes no past readings" in loaded else "history"
    page = page.replace(COMPOSE_HISTORY, HISTORY_URL or "").replace("brisavento", store.tenant)
    reader.follow(page, {"broker", history, *["troe"] * bool(HISTORY_URL)})


@pytest.mark.parametrize("shown", [["updated 1"], ["failed 0", "updated 12"], ["updated"]])
def test_another_value_order_or_part_of_a_line_is_no_match(shown):
    printed = "updated   12\nunchanged  0\nfailed     0\n"
    assert match(["updated 12", "failed …"], printed)
    assert not match(shown, printed)
