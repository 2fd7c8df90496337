import json
from datetime import timedelta

import httpx
import pytest

from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.demo.town import Town
from fiware_mcp.ngsi import times
from tests.support import prop

ROOMS = [{"id": f"urn:ngsi-ld:Room:{number}", "type": "Room", "seats": prop(number)} for number in (1, 2)]


class Broker:
    """An empty broker on loopback. `instead(request)` may answer in its place."""

    def __init__(self, cli, serve):
        self.store, self.writes, self.instead = DemoStore(), [], lambda _: None
        self.cli, self.url = cli, serve(self.answer)

    def answer(self, request):
        if request.method != "GET":
            self.writes.append(request)
        return self.instead(request) or transport(self.store).handler(request)

    def load(self, *words, **settings):
        self.writes.clear()
        return self.cli("load", *words, **{"broker_url": self.url, "enable_writes": "true", **settings})


@pytest.fixture
def broker(cli, serve):
    return Broker(cli, serve)


@pytest.fixture
def rooms(tmp_path):
    (file := tmp_path / "rooms.json").write_text(json.dumps(ROOMS))
    return file


def test_the_town_is_loaded_with_its_history_and_a_later_run_writes_nothing(broker, monkeypatch):
    now = times.now()
    readings = sum(len(series) for past in Town(now).history for series in past.values() if isinstance(series, list))
    first = broker.load().json["data"]
    assert (first["created"], first["readings_added"]) == (168, readings)
    monkeypatch.setattr(times, "now", lambda: now + timedelta(days=3, hours=5))
    second = broker.load().json["data"]
    assert (second["created"], second["unchanged"], second["readings_added"], broker.writes) == (0, 168, 0, [])


@pytest.mark.parametrize(
    ("status", "outcome"), [(501, (0, None)), (204, (1, "not_applied"))], ids=["refused", "dropped"]
)
def test_history_that_is_refused_is_a_hint_and_history_that_is_dropped_a_failure(broker, status, outcome):
    broker.instead = lambda request: request.url.path.endswith("/temporal/entities") and httpx.Response(status)
    run = broker.load()
    assert (run.status, (run.json["error"] or {}).get("kind")) == outcome
    assert (run.json["data"]["created"], run.json["data"]["readings_added"]) == (168, 0)


def test_what_a_broker_cannot_store_of_the_town_is_left_out_and_named(broker):
    run = broker.load("--dry-run", dialect="stellio")
    assert (run.status, run.json["data"]["counts"]["create"]) == (0, 168)
    (message,) = [hint["message"] for hint in run.json["hints"] if hint["kind"] == "not_loaded"]
    for number in ("07", "19"):
        assert f"https://bins.example/ns/fillLevel of urn:ngsi-ld:WasteContainer:{number}" in message


def test_only_what_is_absent_is_added(broker, rooms):
    broker.store.create(ROOMS[0])
    run = broker.load(rooms, width=500)  # The heading holds the file's path, and must not wrap.
    assert [line.split() for line in run.out.splitlines()[1:3]] == [["created", "1"], ["unchanged", "1"]]
    assert list(broker.store.entities) == [room["id"] for room in ROOMS]


def test_a_differing_entity_fails_the_load_and_nothing_is_written(broker, rooms):
    broker.store.create(ROOMS[1] | {"seats": prop(99)})
    run = broker.load(rooms)
    assert (run.status, run.json["error"]["kind"], broker.writes) == (1, "conflict", [])
    assert all(named in run.json["error"]["message"] for named in (ROOMS[1]["id"], "seats"))


def test_without_the_write_switch_only_a_dry_run_works(broker, rooms):
    refused = broker.load(rooms, enable_writes="false")
    assert (refused.status, "NGSI_LD_ENABLE_WRITES=true" in refused.err) == (2, True)
    assert broker.load(rooms, "--dry-run", enable_writes="false").json["data"]["counts"]["create"] == 2
    assert broker.store.entities == {}


@pytest.mark.parametrize("content", [None, "", "[{", '[{"id": "urn:a:1"}]'])
def test_a_bad_file_is_refused_before_anything_is_written(broker, tmp_path, content):
    if content is not None:
        (tmp_path / "bad.json").write_text(content)
    run = broker.load(tmp_path / "bad.json")
    assert (run.status, run.json["ok"], broker.writes) == (1, False, [])


def test_with_several_connections_one_must_be_named(broker, rooms, tmp_path):
    file = tmp_path / "brokers.toml"
    file.write_text("".join(f'[connections.{name}]\nbroker_url="{broker.url}"\nenable_writes=true\n' for name in "ab"))
    assert "--connection: a, b" in broker.load(rooms, "--config", file).err
    assert broker.load(rooms, "--config", file, "--connection", "b").json["data"]["created"] == 2
