import io
import json
import re
import shlex

import pytest

from fiware_mcp.cli.arguments import read_arguments, with_stdin
from fiware_mcp.cli.render import call_line
from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from tests.support import free_port, http_server, prop

SCHEMA = {
    "properties": {
        "search": {"type": "string"},
        "limit": {"type": "integer"},
        "merge": {"type": "boolean"},
        "attrs": {"type": "array", "items": {"type": "string"}},
        "coordinates": {"type": "array", "items": {}},
        "entity": {"type": "object"},
    }
}
CAFE = "entity_id=urn:ngsi-ld:Building:cafe"


@pytest.mark.parametrize(
    ("word", "value"),
    [
        ("search=007", "007"),
        ("search=true", "true"),
        ('search=a=="b"', 'a=="b"'),
        ("search=", ""),
        ("limit=7", 7),
        ("merge=True", True),
        ("attrs=7, name", ["7", "name"]),
        ('attrs=["a"]', ["a"]),
        ("attrs=", []),
        ("coordinates=-4.6,41.9", [-4.6, 41.9]),
        ("coordinates=[[1,2],[3,4]]", [[1, 2], [3, 4]]),
        ('entity={"id":"é"}', {"id": "é"}),
        ("unknown=1", "1"),
    ],
)
def test_a_value_takes_the_type_in_the_schema_and_is_written_back_as_a_word(word, value):
    arguments = {word.partition("=")[0]: value}
    assert read_arguments([word], SCHEMA) == arguments
    assert read_arguments(shlex.split(call_line("tool", arguments))[1:], SCHEMA) == arguments


def test_json_from_a_word_or_stdin_combines_with_pairs(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO('\ufeff{"search": "é"}'.encode())))
    assert read_arguments(with_stdin(['{"merge": true}', "-", "limit=1"]), SCHEMA) == {
        "merge": True,
        "search": "é",
        "limit": 1,
    }


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["query_entities", "limit=many"], "limit must be a whole number"),
        (["query_entities", "limit=true"], "limit must be a whole number"),
        (["query_entities", "Room"], "neither key=value nor"),
        (["query_entities", "{'type': 1}"], "must be a JSON object"),
        (["query_entities", "type=A", "type=B"], "type is given twice"),
        (["get_entity"], "entity_id is required"),
        (["query_entites"], "Did you mean query_entities?"),
        (["get_types", "--url", "http://127.0.0.1/mcp"], "only one of"),
    ],
)
def test_a_call_that_cannot_be_made_is_one_line_and_status_2(cli, words, said):
    run = cli("call", "--demo", *words)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert said in run.err


def test_a_pipe_gets_the_result_object(cli):
    run = cli("call", "--demo", "get_entity", CAFE, "representation=keyValues")
    assert (run.status, run.json["data"]["name"]) == (0, "Café Almíbar")


def test_a_result_that_is_not_ok_is_printed_with_status_1(cli):
    run = cli("call", "--demo", "--json", "get_entity", "entity_id=urn:ngsi-ld:Building:none", width=100)
    assert (run.status, run.json["error"]["cause"]) == (1, "not_found")


@pytest.mark.parametrize("representation", ["normalized", "table"])
def test_a_terminal_gets_a_table_with_units_and_the_next_page(cli, representation):
    words = ["type=Vehicle", "attrs=speed", "limit=2", f"representation={representation}"]
    lines = cli("call", "--demo", "query_entities", *words, width=80).out.splitlines()
    assert lines[0].split() == ["id", "speed", "(KMH)"]
    assert lines[2].split() == ["urn:ngsi-ld:Vehicle:ambulance-01", "42"]
    assert lines[4].startswith("2 of 24 · next: offset=2")


def test_rows_too_wide_for_the_terminal_become_blocks_and_lose_nothing(cli):
    shown = cli("call", "--demo", "query_entities", "id=urn:ngsi-ld:Building:cafe", width=60).out
    assert re.search(r"^annualEnergy \(KWH\) +23000$", shown, re.M)
    assert max(map(len, shown.splitlines())) <= 60


@pytest.mark.parametrize("width", [None, 200], ids=["json", "table"])
@pytest.mark.parametrize(
    "words", [["get_entity", "entity_id=urn:a:1"], ["query_entities", "type=A"]], ids=["one", "many"]
)
def test_stored_text_is_neither_markup_nor_an_escape_sequence(cli, serve, words, width):
    note = "[bold]x[/] :smile: \x1b]0;title\x07\x9b2J\u202e\r"
    url = serve(transport(DemoStore([{"id": "urn:a:1", "type": "A", "[/note]": prop(note)}])).handler)
    run = cli("call", *words, width=width, broker_url=url)
    assert "[bold]x[/] :smile: \\u001b]0;title\\u0007\\u009b2J\\u202e" in run.out
    assert "[/note]" in run.out
    assert not re.search("[\x1b\x07\x9b\u202e\r]", run.out)
    assert width or json.dumps(note) in json.dumps(run.json)


def test_tools_lists_every_tool_and_describes_one(cli):
    assert "get_types" in [tool["name"] for tool in cli("tools", "--demo").json]
    assert re.search(
        r"^limit +integer +at most 100; default 20$", cli("tools", "--demo", "query_entities", width=120).out, re.M
    )


def test_a_server_at_a_url_is_called_with_the_token_in_the_environment(cli, monkeypatch):
    key = "right-0123456789abcdef"
    with http_server("--demo", api_keys={"me": {"key": key, "scopes": ["ngsi:read"]}}) as (url, _):
        for token in ("", "wrong-0123456789abcdef"):
            monkeypatch.setenv("FIWARE_MCP_TOKEN", token)
            run = cli("call", "--url", url, "get_entity", CAFE)
            assert (run.status, "FIWARE_MCP_TOKEN" in run.err, "0123456789" in run.err) == (2, True, False)
        monkeypatch.setenv("FIWARE_MCP_TOKEN", key)
        assert cli("call", "--url", url, "get_entity", CAFE).json["data"]["yearBuilt"]["value"] == 1956


def test_a_url_with_nothing_behind_it_or_with_credentials_is_named(cli):
    assert "Could not reach" in cli("tools", "--url", f"http://127.0.0.1:{free_port()}/mcp").err
    run = cli("tools", "--url", "http://me:hunter2@127.0.0.1/mcp")
    assert (run.status, "hunter2" in run.err) == (2, False)


@pytest.mark.parametrize(
    ("typed", "status", "said"), [("y\n", 0, "change_id"), ("\n", 1, "declined"), ("", 1, "declined")]
)
def test_a_confirmation_is_asked_at_the_terminal(cli, monkeypatch, typed, status, said):
    keyboard = io.StringIO(typed)
    keyboard.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", keyboard)
    words = ["update_entities", "type=BusRoute", 'attributes={"night": true}']
    run = cli("call", "--demo", *words, width=100, enable_writes="true")
    assert (run.status, said in run.out, "update 2" in run.err) == (status, True, True)


@pytest.mark.parametrize("dry_run", ["true", "false"])
def test_a_change_is_shown_as_before_and_after(cli, monkeypatch, dry_run):
    keyboard = io.StringIO("n\n")
    keyboard.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", keyboard)
    sql = """sql=SELECT 'urn:ngsi-ld:IndoorSensor:11' AS id, 18.1 AS temperature, 'CEL' AS "temperature.unitCode" """
    run = cli("call", "--demo", "update_entities", sql, f"dry_run={dry_run}", width=100, enable_writes="true")
    assert re.search(r"pdate urn:ngsi-ld:IndoorSensor:11.*\n +temperature: 64.6 °F → 18.1 °C", run.out + run.err)


def test_a_retry_that_mends_several_mistakes_is_shown_once(cli):
    run = cli("call", "--demo", "query_entities", "type=Vehicles", "q=speed.value>50", width=300)
    assert re.findall("^(Hint|Try):", run.out, re.MULTILINE) == ["Hint", "Hint", "Try"]


def test_a_script_gets_a_preview_in_place_of_a_question(cli):
    run = cli("call", "--demo", "update_entities", "type=BusRoute", 'attributes={"night": true}', enable_writes="true")
    assert (run.status, run.json["error"]["kind"]) == (1, "confirmation_required")


def test_out_saves_a_view_and_refuses_a_result_without_one(cli, tmp_path):
    assert cli("call", "--demo", "show_map", "type=CarPark", "--out", tmp_path / "map.html").status == 0
    assert "urn:ngsi-ld:CarPark:market" in (tmp_path / "map.html").read_text("utf-8")
    assert cli("call", "--demo", "get_types", "--out", tmp_path / "types.html").status == 2
    assert not (tmp_path / "types.html").exists()
