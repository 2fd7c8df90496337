import re
import shlex
import subprocess

import pytest

from tests.support import ROOT, SERVER, environment

EXAMPLES = re.findall(
    r"^fiware-mcp ((?:call|tools) --demo .*)", (ROOT / "docs/command-line.md").read_text("utf-8"), re.M
)


def test_the_tour_answers_every_question_whatever_the_settings():
    env = environment(toolsets="core", timeout="soon") | {"COLUMNS": "100", "PYTHONUTF8": "1"}
    run = subprocess.run([*SERVER, "demo"], env=env, capture_output=True, encoding="utf-8", timeout=120)
    assert (run.returncode, run.stderr) == (0, "")
    answers = [
        "Room +34",
        "CarPark:market +7",
        "health +2 +1394000",
        "ST_Within",
        "Old Town +9",
        "AirQualitySensor:07",
        "Hint: ",
        "Vehicle:truck-03",
    ]
    assert re.search(".*".join([*answers, "missing_target", "stale"]), run.stdout, re.S)
    assert re.fullmatch("claude mcp add fiware -- .* --demo", run.stdout.splitlines()[-1])


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_examples_in_the_manual_run(cli, example):
    run = cli(*shlex.split(example), width=100)
    assert run.status == 0, run.out + run.err
