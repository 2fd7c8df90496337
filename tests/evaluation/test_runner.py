import json
import sys
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from evaluation import asking, runner
from evaluation.conversation import Call
from evaluation.facts import Facts, top
from evaluation.question import Budget, same
from evaluation.questions import QUESTIONS
from fiware_mcp import __version__
from tests.support import environment

NOON = datetime(2026, 6, 15, 12, tzinfo=UTC)
FACTS = Facts(NOON)
CALLS = [Call("get_types", {}, "ñ")]


def python(code):
    return [sys.executable, "-c", code, "{config}"]


@pytest.fixture
def run(tmp_path):
    def run(*words):
        status = runner.main(["--out", str(tmp_path / "run.json"), *words])
        return status, json.loads((tmp_path / "run.json").read_bytes())

    return run


def test_the_stand_in_is_recorded_and_scored_and_never_passes_for_a_model(run, monkeypatch, capsys):
    monkeypatch.setenv("PYTHONPATH", environment()["PYTHONPATH"])
    client = [sys.executable, str(Path(__file__).with_name("stand_in.py")), "{config}"]
    status, record = run("--model", "a-model", "--only", "peak-time", "--only", "ozone", "--", *client)
    assert (status, record["kind"], record["model"]) == (0, "scripted", None), record
    assert "A script, not a model: 2 of 2 right" in capsys.readouterr().out
    assert (record["versions"]["fiware-mcp"], record["versions"]["client"]["name"]) == (__version__, runner.STAND_IN)
    assert (record["summary"]["right_within_budget"], record["summary"]["calls"]) == (2, 4)
    call = record["questions"][0]["calls"][1]
    assert (call["tool"], call["arguments"]["start"]) == ("get_history", "-7d")
    assert json.loads(call["text"])["data"][0]["at"]["max"] == record["questions"][0]["given"]


def test_a_question_reaches_the_client_as_text(tmp_path):
    question = replace(QUESTIONS["room-count"], text=f"24 °C? $(touch {tmp_path}/ran) `x` \"; {{config}} '")
    echo = python("import sys; sys.stdout.buffer.write(sys.stdin.buffer.read())")
    assert question.text in asking.put(question, FACTS, echo, 60)["reply"]
    assert list(tmp_path.iterdir()) == []


def test_an_answer_without_calls_is_not_right(run):
    status, record = run("--scripted", "--only", "ozone", "--", *python("print('ANSWER: null')"))
    assert (status, record["summary"]["outcomes"]) == (1, {"no_calls": 1})


def test_a_client_that_fails_at_once_stops_the_run_and_is_quoted(run, capsys):
    status, record = run("--scripted", "--", *python("raise SystemExit('not signed in')"))
    assert (status, record["summary"]["outcomes"]) == (1, {"client_failed": 1})
    assert "not signed in" in capsys.readouterr().err


def test_a_client_that_hangs_is_ended(run):
    hangs = python("import time; time.sleep(600)")
    status, record = run("--scripted", "--only", "ozone", "--timeout", "0.2", "--", *hangs)
    assert (status, record["summary"]["outcomes"]) == (1, {"timeout": 1})


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--", *python("")], "--model --scripted is required"),
        (["--scripted", "--", "no such client {config}"], "there is no program"),
        (["--scripted", "--", sys.executable], "needs {config}"),
        (["--scripted", "--only", "nothing", "--", *python("")], "invalid choice"),
        (["--scripted", "--timeout", "0", "--", *python("")], "above 0"),
        (["--scripted", "--", *python("")], "must be a new file"),
    ],
)
def test_bad_arguments_are_named_and_an_earlier_record_is_kept(run, tmp_path, capsys, words, cause):
    (tmp_path / "run.json").write_text("earlier")
    with pytest.raises(SystemExit):
        run(*words)
    assert (cause in capsys.readouterr().err, (tmp_path / "run.json").read_text()) == (True, "earlier")


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ("There are 34.\nANSWER: 34\n", "right"),
        ("**ANSWER:** `34`\r\n", "right"),
        ("ANSWER: 34\nNo, wait.\nANSWER: 35", "wrong"),
        ("ANSWER: null", "wrong"),
        ("ANSWER: 34 rooms", "unscored"),
        ("There are 34.", "unscored"),
    ],
)
def test_only_the_last_answer_line_is_scored(reply, outcome):
    assert asking.score(QUESTIONS["room-count"], FACTS, reply, 0, CALLS)[0] == outcome


@pytest.mark.parametrize(
    ("right", "accepted", "refused"),
    [
        (None, [None], [0, [], "null"]),
        (1, [1.0, 1.05], [True, "1", 1.2, None, float("nan"), 10**400]),
        ("Salón Azul", [" salón azul"], ["Salón", ["Salón Azul"]]),
        ({"a", "b"}, [["B", "a"]], [["a"], ["a", "b", "b"], "ab", [1, 2]]),
        (["a", "b"], [["a", "b"]], [["b", "a"], ["a"], "ab"]),
        ({"diesel": 6}, [{"Diesel": 6}], [{"diesel": 7}, {"petrol": 6}, {"diesel": 6, "petrol": 0}, 6]),
        (NOON, ["2026-06-15T14:00:00+02:00"], ["2026-06-15T12:00:00", "noon", 12]),
    ],
)
def test_answers_are_compared_by_their_kind(right, accepted, refused):
    assert [given for given in accepted + refused if same(given, right, 0.06)] == accepted


def test_a_budget_limits_both_calls_and_bytes():
    assert [Budget(*limits).allows(CALLS * 2) for limits in ((2, 4), (1, 4), (2, 3))] == [True, False, False]


def test_a_tie_cannot_be_an_answer():
    assert top([1, 1, 2], float) == [2]
    with pytest.raises(ValueError, match="tie"):
        top([1, 1, 2], float, 2)
