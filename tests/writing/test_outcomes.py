"""What is reported, and journalled, when a broker fails in ways that real ones will not on demand."""

import json

import anyio
import httpx
import pytest

from tests.support import hint, prop, rel
from tests.writing.support import Town, room

ONE = room(1)["id"]
HEAT = {"entity_id": ONE, "attributes": {"temperature": prop(30, unitCode="CEL")}}


async def statuses(tools):
    return [change["status"] for change in await tools.data("list_changes")]


async def test_a_204_for_nothing_is_not_applied():
    town = Town(room(1))
    town.on_write = lambda request, answer: httpx.Response(204)
    async with town.tools() as tools:
        result = await tools.call("update_entity", **HEAT)
    assert (result["status"], result["error"]["kind"]) == (204, "not_applied")
    assert result["data"]["differences"][0]["stored"] == room(1)["temperature"]


async def test_an_untouched_attribute_that_vanishes_is_reported_and_restored():
    def lose_floor(request, answer):
        del town.store.entities[ONE]["floor"]
        town.on_write = None
        return answer(request)

    town = Town(room(1))
    town.on_write = lose_floor
    async with town.tools() as tools:
        result = await tools.call("update_entity", **HEAT)
        assert (result["error"]["kind"], result["data"]["differences"][0]["attribute"]) == ("not_applied", "floor")
        await tools.data("undo_change", change_id=result["change_id"])
    assert town.entities == [room(1)]


async def test_another_sensors_write_is_a_hint_and_outlasts_the_undo():
    def sensor(request, answer):
        town.store.update(ONE, {"floor": prop(9)})
        return answer(request)

    town = Town(room(1))
    town.on_write = sensor
    async with town.tools() as tools:
        result = await tools.call("update_entity", **HEAT)
        assert (result["ok"], "floor" in hint(result, "also_changed")["message"]) == (True, True)
        await tools.data("undo_change", change_id=result["change_id"])
    assert town.entities == [room(1, floor=prop(9))]


async def test_a_207_is_a_failure_with_the_brokers_report():
    report = {"updated": ["temperature"], "notUpdated": [{"attributeName": "floor", "reason": "locked"}]}

    def half(request, answer):
        town.store.update(ONE, HEAT["attributes"])
        town.on_write = None
        return httpx.Response(207, json=report)

    town = Town(room(1))
    town.on_write = half
    async with town.tools() as tools:
        result = await tools.call("update_entity", entity_id=ONE, attributes=HEAT["attributes"] | {"floor": 2})
        assert (result["status"], result["error"]["kind"], result["data"]) == (207, "partial_update", report)
        assert await statuses(tools) == ["partial"]
        await tools.data("undo_change", change_id=result["change_id"])
    assert town.entities == [room(1)]


@pytest.mark.parametrize("arrives", [True, False])
@pytest.mark.parametrize(
    ("tool", "arguments"),
    [("update_entity", HEAT), ("create_entity", {"entity": room(2)}), ("delete_entities", {"id": [ONE]})],
)
async def test_an_unanswered_write_is_sent_once_listed_as_unknown_and_can_be_undone(tool, arguments, arrives):
    def cut(request, answer):
        town.on_write = None
        if arrives:
            answer(request)
        raise httpx.ReadError("cut")

    town = Town(room(1))
    town.on_write = cut
    async with town.tools() as tools:
        result = await tools.call(tool, **arguments)
        assert "may have been applied" in result["error"]["message"]
        assert (len(town.writes), await statuses(tools)) == (1, ["unknown"])
        undone = await tools.data("undo_change", change_id=result["change_id"])
    assert (town.entities, undone["unchanged"]) == ([room(1)], 0 if arrives else 1)


async def test_an_unknown_write_is_not_undone_over_someone_elses():
    town = Town(room(1))
    town.on_write = lambda request, answer: httpx.Response(504)
    async with town.tools() as tools:
        result = await tools.call("update_entity", **HEAT)
        town.store.update(ONE, {"temperature": prop(5)})
        assert (await tools.call("undo_change", change_id=result["change_id"]))["error"]["cause"] == "changed_meanwhile"
    assert len(town.writes) == 1


async def test_a_cancelled_write_is_journalled_as_unknown():
    arrived = anyio.Event()

    async def hang(request, answer):
        answer(request)
        arrived.set()
        await anyio.sleep_forever()

    town = Town(room(1))
    town.on_write = hang
    async with town.tools() as tools:
        async with anyio.create_task_group() as group:
            group.start_soon(lambda: tools.call("update_entity", **HEAT))
            await arrived.wait()
            group.cancel_scope.cancel()
        town.on_write = None
        (change,) = await tools.data("list_changes")
        assert change["status"] == "unknown"
        await tools.data("undo_change", change_id=change["change_id"])
    assert town.entities == [room(1)]


async def test_an_entity_that_someone_else_created_first_is_never_undone():
    def race(request, answer):
        town.store.create(room(1))
        return answer(request)

    town = Town()
    town.on_write = race
    async with town.tools() as tools:
        result = await tools.call("create_entity", entity=room(1))
        assert (result["status"], await statuses(tools)) == (409, ["failed"])
        await tools.data("undo_change", change_id=result["change_id"])
    assert town.entities == [room(1)]


@pytest.mark.parametrize(("status", "id_key", "error_key"), [(207, "entityId", "error"), (400, "id", "ProblemDetails")])
async def test_batch_errors_are_reported_by_id_in_either_spelling(status, id_key, error_key):
    def refuse_second(request, answer):
        first, second = json.loads(request.content)
        town.store.create(first)
        problem = {"title": "No", "status": 400}
        return httpx.Response(status, json={"errors": [{id_key: second["id"], error_key: problem}]})

    town = Town()
    town.on_write = refuse_second
    async with town.tools() as tools:
        result = await tools.call("upsert_entities", entities=[room(1), room(2)])
    assert (result["error"]["kind"], result["data"]["created"]) == ("partial_update", 1)
    assert [(each["id"], each["cause"]) for each in result["data"]["failures"]] == [(room(2)["id"], "bad_request")]


async def test_a_bulk_write_stops_when_the_broker_goes_away_and_its_result_stays_small():
    def second_fails(request, answer):
        if len(town.writes) == 2:
            raise httpx.ReadError("cut")
        return answer(request)

    town = Town()
    town.on_write = second_fails
    async with town.tools() as tools:
        result = await tools.call("upsert_entities", entities=[room(number) for number in range(450)])
        (change,) = (await tools.retry(hint(result, "journal")))["data"]
    assert [result["data"][name] for name in ("created", "unknown", "not_sent")] == [200, 200, 50]
    assert (len(town.writes), len(result["data"]["failures"])) == (2, 20)
    assert {step["outcome"] for step in change["steps"]} == {"unknown"}


@pytest.mark.parametrize("reply", [httpx.Response(502), httpx.Response(504), httpx.Response(200, text="<html>")])
async def test_a_gateways_answer_says_that_the_write_may_have_been_applied(reply):
    town = Town(room(1))
    town.on_write = lambda request, answer: answer(request) and reply
    async with town.tools() as tools:
        result = await tools.call("update_entity", **HEAT)
        assert (result["status"], await statuses(tools)) == (reply.status_code, ["unknown"])
    assert "may have been applied" in result["error"]["message"]


@pytest.mark.parametrize("arrives", [True, False])
async def test_after_a_500_the_read_back_decides(arrives):
    town = Town(room(1))
    town.on_write = lambda request, answer: (arrives and answer(request), httpx.Response(500))[1]
    async with town.tools() as tools:
        result = await tools.call("update_entity", **HEAT)
        assert (result["ok"], await statuses(tools)) == (arrives, ["applied" if arrives else "failed"])
    assert not arrives or "500" in hint(result, "applied_despite_error")["message"]


@pytest.mark.parametrize(
    "reply", [httpx.Response(404, text="<html>"), httpx.Response(200, json={"id": ONE})], ids=["absent", "untyped"]
)
@pytest.mark.parametrize(("tool", "arguments"), [("update_entity", HEAT), ("create_entity", {"entity": room(2)})])
async def test_a_write_whose_read_back_is_wrong_can_still_be_undone(tool, arguments, reply):
    def hide(request, answer):
        town.on_write, town.answer = None, lambda _: reply
        return answer(request)

    town = Town(room(1))
    town.on_write, usual = hide, town.answer
    async with town.tools() as tools:
        result = await tools.call(tool, **arguments)
        town.answer = usual
        await tools.data("undo_change", change_id=result["change_id"])
    assert (result["ok"], town.entities) == (False, [room(1)])


async def test_bare_text_over_a_relationship_says_that_the_kind_changes():
    async with Town(room(1, inBuilding=rel("urn:a:1"))).tools() as tools:
        result = await tools.call("update_entity", entity_id=ONE, attributes={"inBuilding": "urn:a:2"}, merge=True)
    assert "was a Relationship, and becomes a Property" in hint(result, "kind_changed")["message"]


async def test_a_removal_in_two_requests_that_is_cut_between_them_is_undone_without_a_trace():
    def replace_whole(request, answer):
        if request.method == "DELETE":
            raise httpx.ReadError("cut")
        town.store.entities[ONE]["probe"] = json.loads(request.content)["probe"]
        return httpx.Response(204)

    before = room(1, probe=[prop(1, datasetId="urn:probe:a"), prop(2, datasetId="urn:probe:b")])
    town = Town(before)
    town.on_write = replace_whole
    async with town.tools(dialect="scorpio") as tools:
        result = await tools.call("delete_attributes", id=[ONE], attrs=["probe"])
        assert town.entities == [room(1, probe=prop(1))]
        await tools.data("undo_change", change_id=result["change_id"])
    assert town.entities == [before]
