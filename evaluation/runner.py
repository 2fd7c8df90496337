"""Put the questions to a model: `python -m evaluation.runner --model NAME --out FILE -- CLIENT ... {config}`."""

import argparse
import json
import os
import platform
import shutil
import sys
from collections import Counter
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from evaluation.asking import CONFIG, put
from evaluation.facts import Facts
from evaluation.questions import QUESTIONS
from fiware_mcp import __version__
from fiware_mcp.results import Json

# A client of this name is a script, whatever --model says.
STAND_IN = "scripted-stand-in"


def main(arguments: list[str] | None = None) -> int:
    options = _options(arguments)
    facts = Facts(datetime.now(UTC).replace(microsecond=0))
    records: list[Json] = []
    for name in options.only:
        defined = QUESTIONS[name].category == "definitions" and not options.no_definitions
        records.append(record := put(QUESTIONS[name], facts, options.command, options.timeout, defined=defined))
        print(f"{name}: {record['outcome']}, calls {len(record['calls'])}, bytes {record['bytes']:,}", flush=True)
        # Written each time, so that a run that is interrupted keeps what it has paid for.
        run = _report(options, facts, records)
        options.out.write_text(json.dumps(run, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
        if record["outcome"] == "client_failed" and len(records) == 1:
            print(f"The client failed on the first question, so the run stops.\n{record['stderr']}", file=sys.stderr)
            break
    who = f"Model {run['model']}" if run["kind"] == "model" else "A script, not a model"
    print(f"{who}: {run['summary']['outcomes'].get('right', 0)} of {len(records)} right. See {options.out}.")
    return int(any(record["outcome"] in ("client_failed", "timeout", "no_calls") for record in records))


def _report(options: argparse.Namespace, facts: Facts, records: list[Json]) -> Json:
    clients = [record["client"] for record in records if record["client"]]
    scripted = options.scripted or any(client.get("name") == STAND_IN for client in clients)
    right = [record for record in records if record["outcome"] == "right"]
    return {
        "kind": "scripted" if scripted else "model",
        "model": None if scripted else options.model,
        "time": facts.now.isoformat(),
        "command": options.command,
        "versions": {
            "fiware-mcp": __version__,
            "mcp": version("mcp"),
            "python": platform.python_version(),
            "client": clients[0] if clients else None,
        },
        "summary": {
            "asked": len(records),
            "of": len(QUESTIONS),
            "outcomes": Counter(record["outcome"] for record in records),
            "right_by_category": Counter(record["category"] for record in right),
            "right_within_budget": sum(record["within_budget"] for record in right),
            "calls": sum(len(record["calls"]) for record in records),
            "bytes": sum(record["bytes"] for record in records),
        },
        "questions": records,
    }


def _options(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m evaluation.runner",
        description="Put questions on the demo's town to a model. The command runs once for each, in a temporary "
        f"folder. It reads the prompt from standard input, starts the server that the file {CONFIG} describes, "
        "and prints its reply.",
    )
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument("--model", metavar="NAME", help="the model that the command uses, for the record")
    who.add_argument("--scripted", action="store_true", help="the command uses no model")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="a new JSON file for the record")
    parser.add_argument("--only", action="append", choices=QUESTIONS, metavar="ID", help="ask this one; repeatable")
    parser.add_argument("--no-definitions", action="store_true", help="withhold them from the questions that need them")
    parser.add_argument("--timeout", type=float, default=300, metavar="SECONDS", help="for each (default: 300)")
    parser.add_argument("command", nargs="+", help="after --, the client and its arguments")
    options = parser.parse_args(arguments)
    options.only = list(dict.fromkeys(options.only or QUESTIONS))
    if not (program := shutil.which(options.command[0])):
        parser.error(f"there is no program {options.command[0]!r}; give it and its arguments as separate words")
    options.command[0] = os.path.abspath(program)
    if not any(CONFIG in word for word in options.command):
        parser.error(f"the command needs {CONFIG}, which stands for the file that says how to start the server")
    if not 0 < options.timeout <= 86_400:
        parser.error("--timeout must be above 0 and at most 86400")
    try:
        options.out.touch(exist_ok=False)
    except OSError as error:
        parser.error(f"--out must be a new file: {error}")
    return options


if __name__ == "__main__":
    sys.exit(main())
