import re
import tomllib

from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from tests.core.test_definitions import TOWN, WORDS
from tests.support import prop


def test_doctor_names_the_definitions_that_match_nothing(cli, serve, tmp_path):
    typos = "[terms.dark]\ndescription = 'Off'\nq = 'status==\"of\"'\n[attributes.Streetlight.dimm]\nkind = 'level'\n"
    found = []
    for words in (WORDS, WORDS + typos):
        (path := tmp_path / "words.toml").write_text(words, encoding="utf-8")
        run = cli("doctor", "--json", "--config", path, broker_url=serve(transport(DemoStore(TOWN)).handler))
        found += [(each["status"], each["finding"]) for each in run.json["checks"] if each["name"] == "definitions"]
    assert found == [
        ("ok", "Each matches something."),
        ("warn", "These match nothing now: terms.dark, attributes.Streetlight.dimm."),
    ]


def test_a_draft_with_all_its_guesses_taken_starts_and_matches(cli, serve, tmp_path):
    states = ['say "hi"', "it's\n[terms.evil]", "ok"]
    odd = [{"id": f"urn:Odd:{n}", "type": "Odd", "state": prop(states[n % 3]), "a.b": prop(n / 9)} for n in range(9)]
    url, path = serve(transport(DemoStore(TOWN + odd)).handler), tmp_path / "words.toml"
    assert cli("definitions", "--out", path, broker_url=url).status == 0
    draft = path.read_text(encoding="utf-8")
    assert "terms" not in tomllib.loads(draft)
    again = cli("definitions", "--out", path, broker_url=url)
    assert (again.status, path.read_text(encoding="utf-8")) == (2, draft)

    taken = re.sub(r"(?m)^# (?=\[terms|\w+ = )", "", draft).replace('description = ""', 'description = "Mine"')
    path.write_text(taken, encoding="utf-8")
    assert tomllib.loads(taken)["attributes"]["Odd"]["a.b"]["range"] == [0, 1]
    counted = cli("call", "aggregate_entities", "terms=odd_state", "--json", "--config", path, broker_url=url)
    assert counted.json["data"][0]["count"] == 9
    checks = cli("doctor", "--json", "--config", path, broker_url=url).json["checks"]
    assert [each["status"] for each in checks if each["name"] == "definitions"] == ["ok"]


def test_doctor_names_a_range_whose_unit_fits_no_stored_one(cli, serve, tmp_path):
    room = {"id": "urn:Room:1", "type": "Room"} | dict.fromkeys(("air", "wall"), prop(70, unitCode="FAH"))
    ranges = "[attributes.Room]\nair = {range = [0, 40], unit = 'CEL'}\nwall = {range = [0, 40], unit = 'celsius'}\n"
    (path := tmp_path / "words.toml").write_text(ranges, encoding="utf-8")
    run = cli("doctor", "--json", "--config", path, broker_url=serve(transport(DemoStore([room])).handler))
    (finding,) = [each["finding"] for each in run.json["checks"] if each["name"] == "definitions"]
    assert finding == "These match nothing now: attributes.Room.wall.unit."
