"""Putting one question to a client command, and scoring its reply."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from evaluation.conversation import Call
from evaluation.facts import Facts
from evaluation.question import Question, as_json
from fiware_mcp.demo import DEFINITIONS
from fiware_mcp.results import Json

ROOT = Path(__file__).resolve().parent.parent
CONFIG = "{config}"
PROMPT = """\
Answer this question about the town of Brisavento with the fiware tools. The time is {now}.

{text}

End your reply with one line: ANSWER: and then JSON, which is {form}. If the data cannot tell, it is null.
"""
_ANSWER = re.compile(r"^[ \t*`]*ANSWER\**:(.*)$", re.MULTILINE)


def put(question: Question, facts: Facts, command: list[str], timeout: float, *, defined: bool = False) -> Json:
    """The record of one question, asked of a new process in a folder that holds nothing of the answers."""
    prompt = PROMPT.format(now=facts.now.isoformat(), text=question.text, form=question.form)
    with TemporaryDirectory() as folder:
        log, config = Path(folder, "calls.jsonl"), Path(folder, "mcp.json")
        log.touch()
        config.write_text(json.dumps(_config(log, facts.now, defined)), encoding="utf-8")
        started = time.monotonic()
        reply, errors, status = _run([word.replace(CONFIG, str(config)) for word in command], prompt, folder, timeout)
        lines = [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]
    calls = [Call(**line["call"]) for line in lines]
    outcome, given = score(question, facts, reply, status, calls)
    return {
        "id": question.id,
        "category": question.category,
        "prompt": prompt,
        "expected": as_json(question.answer(facts)),
        "given": given,
        "outcome": outcome,
        "within_budget": bool(calls) and question.budget.allows(calls),
        "bytes": sum(call.size for call in calls),
        "seconds": round(time.monotonic() - started, 1),
        "client": lines[0]["client"] if lines else None,
        "calls": [asdict(call) for call in calls],
        "reply": reply,
        "stderr": errors,
        "exit_status": status,
    }


def score(question: Question, facts: Facts, reply: str, status: int | None, calls: list[Call]) -> tuple[str, Any]:
    """The outcome, and the answer that was given."""
    if status != 0:
        return "timeout" if status is None else "client_failed", None
    try:
        given = json.loads(_ANSWER.findall(reply)[-1].strip(" \r\t*`"), parse_constant=str)
    except (IndexError, ValueError):
        return "unscored", None
    if not calls:  # A client that never reached the server would get every unanswerable question right.
        return "no_calls", given
    return "right" if question.accepts(given, facts) else "wrong", given


def _config(log: Path, now: datetime, defined: bool) -> Json:
    server = {
        "command": sys.executable,
        "args": ["-m", "evaluation.recorder", str(log), now.isoformat(), *[str(DEFINITIONS)] * defined],
        "env": {"PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "generated")])},
    }
    return {"mcpServers": {"fiware": server}}


def _run(command: list[str], prompt: str, folder: str, timeout: float) -> tuple[str, str, int | None]:
    """Output, errors and exit status, which is None after the timeout.

    The prompt goes to standard input, so that it stays text even if the command is a shell. The output goes to
    files, since a child that outlives the client would hold a pipe open.
    """
    out, err = Path(folder, "stdout"), Path(folder, "stderr")
    status = None
    with (
        out.open("wb") as stdout,
        err.open("wb") as stderr,
        subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=stdout, stderr=stderr, cwd=folder, start_new_session=True
        ) as client,
    ):
        try:
            with suppress(subprocess.TimeoutExpired):
                client.communicate(prompt.encode(), timeout)
                status = client.returncode
        finally:
            if client.returncode is None:
                _kill(client)
    return out.read_text("utf-8", "replace"), err.read_text("utf-8", "replace"), status


def _kill(client: "subprocess.Popen[bytes]") -> None:
    """With the server that it started, where there are process groups."""
    if os.name == "posix":
        os.killpg(client.pid, signal.SIGKILL)
    else:
        client.kill()
