"""Each guide is followed on the demo as a reader would follow it, and prints what it shows.

In a `console` block, `$ ` starts a command and the lines after it are some of those that it prints, in their order.
There `…` stands for any text, and CHANGE_ID for the id of a change. A block after "Save this as `NAME`:" is a file.
"""

import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from tests.support import ROOT, SERVER, environment, free_port, needs

GUIDES = sorted((ROOT / "docs/guides").glob("*.md"))
QUESTION = "Go ahead? [y/n] (n):"


def steps(page):
    """Each command with the lines that the page shows under it. A command goes on until its quotes close."""
    for block in re.findall(r"```console\n(.*?)```", page, re.S):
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
        self.folder, self.stack, self.port = folder, stack, free_port()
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
        process = self._start(f"exec env {command} --port {self.port}", stdin=subprocess.DEVNULL)
        for _ in range(2400):
            assert process.poll() is None, command
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.05)
        pytest.fail(f"Nothing listens after: {command}")

    def run(self, command):
        keyboard, terminal = os.openpty()
        for descriptor in (keyboard, terminal):
            self.stack.callback(os.close, descriptor)
        os.write(keyboard, b"y\n")
        script = f"{command}\nexport -p > {shlex.quote(str(self.variables))}"
        process = self._start(script, stdin=terminal, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        printed, _ = process.communicate(timeout=180)
        assert process.returncode == 0, f"{command}\n{printed}"
        return printed


@pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.stem)
def test_a_guide_prints_what_it_shows(guide, tmp_path):
    needs(shutil.which("bash") and hasattr(os, "openpty"), "bash and a terminal")
    with ExitStack() as stack:
        reader, change = Reader(tmp_path, stack), ""
        page = guide.read_text(encoding="utf-8").replace(":5001/", f":{reader.port}/")
        for name, content in re.findall(r"Save this as `(.*?)`:\n\n```\w+\n(.*?)```", page, re.S):
            (tmp_path / name).write_text(content, encoding="utf-8")
        *_, (_, result) = found = list(steps(page))
        assert result, "A guide ends with a result that the reader can see."
        for command, shown in found:
            if command.endswith("&"):
                reader.serve(command.removesuffix("&"))
                continue
            printed = reader.run(command.replace("CHANGE_ID", change))
            seen = match(shown, printed)
            assert seen, f"{command}\n{printed}"
            change = seen.groupdict().get("change", change)


@pytest.mark.parametrize("shown", [["updated 1"], ["failed 0", "updated 12"], ["updated"]])
def test_another_value_order_or_part_of_a_line_is_no_match(shown):
    printed = "updated   12\nunchanged  0\nfailed     0\n"
    assert match(["updated 12", "failed …"], printed)
    assert not match(shown, printed)
