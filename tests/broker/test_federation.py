"""Brokers that answer for other sources, and gateways that stand in front of them."""

import httpx
import pytest

from fiware_mcp.broker import query
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.results import is_complete
from tests.broker.support import LAMPS, lamps, on, only_hint, scanned, serving
from tests.support import hand_built, hint, prop


def united(*sources):
    """As Stellio does: the same limit and offset for every source, and the count of the largest."""

    def handle(request):
        offset, limit = int(request.url.params.get("offset", 0)), int(request.url.params["limit"])
        page = [entity for source in sources for entity in source[offset : offset + limit]]
        return httpx.Response(200, json=page, headers={"NGSILD-Results-Count": str(max(map(len, sources)))})

    return handle


@pytest.mark.parametrize("dialect", ["stellio", "standard"])
@pytest.mark.parametrize(("local", "remote"), [(5, 5), (15, 15), (5, 30), (200, 100), (1_200, 1_100)])
async def test_united_pages_give_each_entity_once_and_the_whole_count(dialect, local, remote):
    stored = lamps(local + remote)
    async with on(united(stored[:local], stored[local:]), dialect=dialect) as (broker, _):
        found, coverage = await scanned(broker)
        assert sorted(found, key=lambda lamp: lamp["watts"]["value"]) == stored
        assert coverage == {"scanned": len(stored), "total": len(stored), "complete": True}
        assert (await query.count(broker, LAMPS)).data == len(stored)
        if local < 100:
            paged = [(await query.page(broker, LAMPS, limit=20, offset=offset)).data for offset in (0, 20)]
            assert sorted(paged[0] + paged[1], key=stored.index) == stored


async def test_a_warning_is_a_gap_in_every_kind_of_answer():
    def handle(request):
        response = serving(lamps(3))(request)
        response.headers["NGSILD-Warning"] = '199 - "the source at the depot did not answer"'
        return response

    async with on(handle) as (broker, _):
        page, count = await query.page(broker, LAMPS, limit=5), await query.count(broker, LAMPS)
        assert (page.data, page.pagination.total, page.pagination.has_more) == (lamps(3), None, None)
        assert not any(is_complete(each.coverage) for each in (page, count, await query.collect(broker, LAMPS)))
        assert list(await query.by_id(broker, ["urn:lamp:1", "urn:depot:1"])) == ["urn:lamp:1"]
    assert {hint.kind for hint in broker.hints} == {"broker_warning", "incomplete"}


def federating(registrations):
    pump = {"id": "urn:pump:1", "type": "Pump"}

    def handle(request):
        params = request.url.params
        if request.url.path.endswith("/csourceRegistrations"):
            return registrations
        if request.url.path.endswith("/types"):
            return httpx.Response(200, json={"typeList": ["Lamp"]})
        if "type" not in params and "local" not in params:
            return httpx.Response(400)
        return serving(lamps(1) + [pump] * ("Pump" in params.get("type", "")))(request)

    return handle


@pytest.mark.parametrize("wanted", [Filter(), Filter(ids=("urn:lamp:0", "urn:pump:1"))])
async def test_a_query_without_a_type_reaches_registered_sources(wanted):
    registration = {"id": "urn:r", "endpoint": "http://depot", "information": [{"entities": [{"type": "Pump"}]}]}
    async with on(federating(httpx.Response(200, json=[registration]))) as (broker, _):
        assert [entity["id"] for entity in (await scanned(broker, wanted))[0]] == ["urn:lamp:0", "urn:pump:1"]


async def test_local_is_used_with_a_hint_where_registrations_may_not_be_read():
    async with on(federating(httpx.Response(403))) as (broker, _):
        assert (await scanned(broker, Filter()))[0] == lamps(1)
    assert only_hint(broker)[0] == "local_only"


async def test_one_403_does_not_shrink_pages_for_good():
    def handle(request):
        return httpx.Response(403) if len(sent) == 1 else serving(lamps(500))(request)

    async with on(handle) as (broker, sent):
        assert (await scanned(broker))[0] == lamps(500)
        before = len(sent)
        await scanned(broker)
    assert len(sent) == before + 1


async def test_a_full_page_without_a_count_says_how_to_get_one():
    async with on(serving(lamps(30), counts=False)) as (broker, _):
        assert (await query.page(broker, LAMPS, limit=20)).pagination.total is None
        assert (await query.count(broker, LAMPS)).data == 30
    assert only_hint(broker)[0] == "no_count"


REMOTE = {"id": "urn:lamp:remote", "type": "Lamp", "watts": prop(60)}


def orion_ld(information, *, headers=None, **members):
    """Asks a registered source for one entity, and for no list."""
    registration = {"id": "urn:r", "endpoint": "http://depot", "information": [information], **members}

    def handle(request):
        if request.url.path.endswith("/csourceRegistrations"):
            return httpx.Response(200, json=[registration])
        if request.url.path.endswith("/types"):
            return httpx.Response(200, json={"typeList": ["Lamp"]})
        if not request.url.path.endswith("/entities"):
            found = [each for each in (*lamps(3), REMOTE) if request.url.path.endswith(each["id"])]
            return httpx.Response(200, json=found[0]) if found else httpx.Response(404)
        response = serving(lamps(3))(request)
        response.headers.update(headers or {})
        return response

    return hand_built(handle, dialect="orion-ld")


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("query_entities", {"type": "Lamp"}),
        ("query_entities", {"q": "watts>1"}),
        ("aggregate_entities", {"type": "Lamp"}),
        ("aggregate_entities", {"type": "Lamp", "metrics": ["sum:watts"]}),
        ("query_sql", {"sql": "SELECT count(*) FROM Lamp"}),
    ],
)
async def test_a_list_that_orion_ld_does_not_forward_is_incomplete(tool, arguments):
    async with orion_ld({"entities": [{"type": "Lamp"}]}) as tools:
        result = await tools.call(tool, **arguments)
    assert (result["coverage"]["complete"], result["coverage"]["total"], result.get("checked")) == (False, None, None)
    assert "entityMaps" in hint(result, "federated_left_out")["message"]


async def test_entities_that_are_named_are_read_from_their_source():
    async with orion_ld({"entities": [{"type": "Lamp", "id": REMOTE["id"]}]}) as tools:
        listed = await tools.call("query_entities", type="Lamp", q="watts>1")
        remote = await tools.retry(hint(listed, "federated_left_out"))
        both = await tools.call("aggregate_entities", id=["urn:lamp:2", REMOTE["id"]], metrics=["sum:watts"])
    assert (listed["data"], remote["data"], remote["checked"]) == (lamps(3)[2:], [REMOTE], "all")
    assert (both["data"][0]["sum:watts"], both["coverage"]) == (62, {"scanned": 2, "total": 2, "complete": True})


STORED_LAMP = {"entities": [{"type": "Lamp", "id": "urn:lamp:1"}], "propertyNames": ["on"]}


@pytest.mark.parametrize(
    ("information", "options", "q", "complete"),
    [
        ({"entities": [{"type": "Pump"}]}, {}, "watts>1", True),
        ({"entities": [{"type": "Lamp"}]}, {"operations": ["updateOps"]}, "watts>1", True),
        ({"entities": [{"type": "Lamp"}]}, {"headers": {"NGSILD-EntityMap": "urn:map:1"}}, "watts>1", True),
        (STORED_LAMP, {}, "watts>1", True),
        (STORED_LAMP, {}, "watts>1|on==true", False),
        (STORED_LAMP | {"entities": [{"type": "Lamp", "id": REMOTE["id"]}]}, {}, "watts>1", False),
    ],
)
async def test_only_a_source_that_can_change_the_answer_makes_it_incomplete(information, options, q, complete):
    async with orion_ld(information, **options) as tools:
        assert (await tools.call("query_entities", type="Lamp", q=q))["coverage"]["complete"] == complete


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("query_sql", {"sql": "SELECT sum(watts) FROM Lamp"}),
        ("aggregate_entities", {"type": "Lamp", "q": "watts>1"}),
    ],
)
@pytest.mark.parametrize(("provided", "is_whole"), [("watts", False), ("colour", True)])
async def test_a_source_of_an_attribute_that_is_read_makes_the_answer_incomplete(tool, arguments, provided, is_whole):
    async with orion_ld({"entities": [{"type": "Lamp", "id": "urn:lamp:1"}], "propertyNames": [provided]}) as tools:
        assert (await tools.call(tool, **arguments))["coverage"]["complete"] == is_whole


@pytest.mark.parametrize("arguments", [{"search": "red"}, {"observed_after": "-1h"}])
async def test_a_filter_over_all_attributes_is_incomplete_whichever_a_source_adds(arguments):
    async with orion_ld({"entities": [{"type": "Lamp", "id": "urn:lamp:1"}], "propertyNames": ["colour"]}) as tools:
        assert not (await tools.call("aggregate_entities", type="Lamp", **arguments))["coverage"]["complete"]
