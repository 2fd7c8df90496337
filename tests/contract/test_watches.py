"""A watch fires on every broker. The test moves the clock, so each step is exactly one evaluation."""

import pytest

from fiware_mcp.ngsi import times
from tests.contract.fixed_clock import NOW
from tests.support import hint, prop
from tests.toolsets.watches.support import Street, bin_id, crossings, hurry

pytestmark = [pytest.mark.anyio, pytest.mark.in_process]

SETTINGS = {"toolsets": ["watches"], "min_watch_seconds": 1}


def bin_at(number, level):
    return {"id": bin_id(number), "type": "Bin", "level": prop(level)}


@pytest.fixture
async def evaluate(tools, monkeypatch):
    clock = Street()
    clock.now = NOW
    monkeypatch.setattr(times, "now", lambda: clock.now)
    return lambda: clock.evaluate(tools, 1)


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    hurry(monkeypatch.setattr)


@pytest.mark.parametrize(
    "condition",
    [
        pytest.param({"type": "Bin", "q": "level>0.9"}, id="held"),
        pytest.param({"id": [bin_id(number) for number in (1, 2, 3)], "q": "level>0.9"}, id="ids"),
        pytest.param({"sql": "SELECT id, level FROM Bin WHERE level > 0.9"}, id="sql"),
    ],
)
async def test_each_crossing_is_one_event(tools, store, evaluate, condition):
    def write(method, path, **body):
        if store.active:
            store.http.request(method, f"/entities/{path}", json=body or None).raise_for_status()

    store.seed([bin_at(1, 0.25), bin_at(2, 0.95)])
    assert (await tools.data("create_watch", name="full", every="1s", **condition))["matching_now"] == 1
    assert await evaluate() == []

    write("PATCH", f"{bin_id(1)}/attrs", level=prop(0.96))
    [event] = await evaluate()
    assert (event["kind"], event["id"], event["values"]) == ("entered", bin_id(1), {"level": 0.96})
    write("PATCH", f"{bin_id(1)}/attrs", level=prop(0.97))
    assert await evaluate() == []

    # The number of entities stays the same.
    write("PATCH", f"{bin_id(1)}/attrs", level=prop(0.5))
    write("DELETE", bin_id(2))
    store.seed([bin_at(3, 0.99)])
    assert crossings(await evaluate()) == [("left", "1"), ("left", "2"), ("entered", "3")]


async def test_a_condition_that_cannot_match_is_explained(tools, store):
    store.seed([bin_at(1, 0.25), bin_at(2, 0.95)])
    created = await tools.call("create_watch", name="full", type="Bin", q="level>90")
    assert created["data"]["matching_now"] == 0
    assert (await tools.retry(hint(created, "other_scale")))["data"]["matching_now"] == 1
