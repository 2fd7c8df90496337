"""`at` and compare_entities on every store."""

import json
import time

import pytest
from mcp import Client

from fiware_mcp.config import Settings
from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.ngsi import times
from fiware_mcp.server import create_server
from tests.contract.targets import LIVE
from tests.support import Tools, hint, point, prop, rel

pytestmark = pytest.mark.usefixtures("shared_workers")
A, B, C, D = (f"urn:ngsi-ld:Meter:{name}" for name in "abcd")
HALL = "urn:ngsi-ld:Building:hall"


def day(number):
    return f"2026-11-{number:02}T00:00:00Z"


def moment():
    """A time after every write so far, and before the next. Some brokers stamp whole seconds."""
    time.sleep(1.1 if LIVE else 0.003)
    now = times.format_time(times.now())
    time.sleep(1.1 if LIVE else 0.003)
    return now


def levels(site, entity_id, values, **members):
    for number, value in enumerate(values, 1):
        site.write(entity_id, level=prop(value, observedAt=day(number), unitCode="MTR"), **members)


async def test_filters_orders_totals_and_sql_judge_the_values_of_then_with_deleted_entities(site, tmp_path):
    levels(site, A, [10.5, 90.5, 20.5])
    levels(site, B, [70.5, 80.5, 5.5])
    levels(site, C, [1.5, 2.5, 99.5])
    site.write(D, level=prop(95.5, observedAt=day(3)))
    site.delete(B)
    then = {"type": "Meter", "at": "2026-11-02T12:00:00Z"}
    async with site.tools(workdir=tmp_path) as tools:
        result = await tools.call("query_entities", q="level>50", order_by="-level", **then)
        assert [(each["id"], each["type"], each["level"]["value"]) for each in result["data"]] == [
            (A, "Meter", 90.5),
            (B, "Meter", 80.5),
        ]
        assert (result["as_of"], result["coverage"]["complete"]) == (then["at"], True)
        level = result["data"][0]["level"]
        assert (level["type"], level["observedAt"], level["unitCode"]) == ("Property", day(2), "MTR")
        assert (await tools.data("aggregate_entities", **then))[0]["count"] == 3
        total = await tools.data("query_sql", sql="SELECT sum(level), count(*) FROM Meter", at=then["at"])
        assert total["rows"] == [[173.5, 3]]
        assert (await tools.data("query_sql", sql="SELECT sum(level) FROM Meter"))["rows"] == [[215.5]]
        await tools.data("export_entities", path="then.json", q="level<50", **then)
        (exported,) = json.loads(next(tmp_path.rglob("then.json")).read_text())
        assert (exported["id"], exported["level"]["value"]) == (C, 2.5)
        (gone,) = await tools.data("query_entities", id=[B], at=day(1), representation="keyValues")
        assert (gone["type"], gone["level"]) == ("Meter", 70.5)
        early = await tools.call("query_entities", type="Meter", at="2026-10-01")
        assert (early["data"], [each["kind"] for each in early["hints"]]) == ([], ["none_then"])


async def test_what_has_no_observed_at_goes_by_when_it_was_written_and_links_are_those_of_then(site):
    site.write(HALL, "Building", name=prop("Old Hall"))
    site.write(A, status=prop("on"), inBuilding=rel(HALL), location=point(7.1, 50.7))
    then = moment()
    site.write(HALL, "Building", name=prop("New Hall"))
    site.write(A, status=prop("off"), inBuilding=rel("urn:ngsi-ld:Building:other"), location=point(8.1, 51.7))
    site.write(A, note=prop("added"))
    async with site.tools() as tools:
        near = {"georel": "near;maxDistance==100", "geometry": "Point", "coordinates": [7.1, 50.7]}
        result = await tools.call("query_entities", type="Meter", q='inBuilding{name}=="Old Hall"', at=then, **near)
        (meter,) = result["data"]
        assert (meter["status"]["value"], meter["inBuilding"]["object"], "note" in meter) == ("on", HALL, False)
        assert "note" in hint(result, "written_later")["message"]
        rows = await tools.data("query_sql", sql="SELECT status, note, now() = '" + then + "' FROM Meter", at=then)
        assert rows["rows"] == [["on", None, True]]


async def test_what_was_gone_by_then_is_absent_or_the_result_says_that_it_cannot_tell(site):
    site.write(A, level=prop(1.5), spare=prop(2.5))
    site.write(B, level=prop(3.5))
    site.delete(B)
    site.delete_attribute(A, "spare")
    then = moment()
    site.write(A, level=prop(4.5))
    async with site.tools() as tools:
        result = await tools.call("query_entities", type="Meter", at=then, representation="keyValues")
        if site.store == "quantumleap":
            assert (result["coverage"]["complete"], B in hint(result, "deleted_entities")["message"]) == (False, True)
        else:
            assert [(each["id"], each["level"], "spare" in each) for each in result["data"]] == [(A, 1.5, False)]
            assert result["coverage"]["complete"]


async def test_a_value_that_the_history_lacks_is_missing_and_not_the_current_one(new_site):
    site = new_site("troe")
    site.write(A, label={"type": "LanguageProperty", "languageMap": {"en": "old"}}, level=prop(1.5))
    then = moment()
    site.write(A, label={"type": "LanguageProperty", "languageMap": {"en": "new"}})
    async with site.tools() as tools:
        result = await tools.call("query_entities", type="Meter", at=then)
    assert ("label" in result["data"][0], result["coverage"]["complete"]) == (False, False)
    assert "label" in hint(result, "not_recorded")["message"]


async def test_a_comparison_counts_what_was_created_deleted_and_changed(site):
    for entity_id in (A, B, C):
        site.write(entity_id, level=prop(60.5, observedAt=day(1)))
    site.write(A, level=prop(10.5, observedAt=day(3)))
    site.write(C, level=prop(60.5, observedAt=day(3)))
    site.write(B, level=prop(60.5, observedAt=day(3)))
    site.write(D, level=prop(70.5, observedAt=day(3)))
    site.delete(B)
    async with site.tools() as tools:
        for selection in ({}, {"q": "level>50"}):
            assert await tools.data("compare_entities", type="Meter", at=day(2), **selection) == {
                "created": 1,
                "deleted": 1,
                "changed": 1,
                "unchanged": 1,
                "differences": [
                    {"id": A, "attribute": "level", "before": 60.5, "after": 10.5},
                    {"id": B, "attribute": None, "before": "Meter", "after": None},
                    {"id": D, "attribute": None, "before": None, "after": "Meter"},
                ],
            }
        page = await tools.call("compare_entities", type="Meter", at=day(2), limit=1, offset=1)
        assert ([each["id"] for each in page["data"]["differences"]], page["pagination"]["total"]) == ([B], 3)


async def test_the_past_hides_what_the_connection_hides(site):
    for entity_id, type in ((A, "Meter"), (B, "Meter"), (C, "Person")):
        secret = prop("secret", observedAt=day(1))
        site.write(entity_id, type, level=prop(1.5, observedAt=day(1)) if type == "Meter" else secret, tariff=secret)
    site.delete(B)
    site.delete(C)
    async with site.tools(readable_types=["Meter"], hidden_attributes=["tariff"]) as tools:
        results = [
            await tools.call(tool, at=day(2), **selection)
            for tool in ("query_entities", "compare_entities")
            for selection in ({"id": [A, B, C]}, {"type": "Meter,Person"}, {})
        ]
    assert [each["id"] for each in results[0]["data"]] == [A, B]
    assert not any(word in json.dumps(results) for word in ("secret", "tariff", C))


@pytest.mark.parametrize(("at", "named"), [("+1h", "future"), ("Tuesday", "not a time")])
async def test_a_bad_time_is_named(new_site, at, named):
    async with new_site("temporal").tools() as tools:
        assert named in (await tools.call("query_entities", type="Meter", at=at))["error"]["message"]
        assert "Give at" in (await tools.call("compare_entities", type="Meter"))["error"]["message"]


async def test_a_restored_copy_differs_in_whatever_was_not_restored(tmp_path):
    def meter(entity_id, value=1.5, **members):
        return {"id": entity_id, "type": "Meter", "level": prop(value, **{"observedAt": day(1)} | members)}

    stores = {
        "live": DemoStore([meter(A), meter(B, unitCode="MTR"), meter(C, 2.5), meter(D)]),
        "copy": DemoStore([meter(A), meter(B), meter(C)]),
    }
    config = tmp_path / "config.toml"
    config.write_text("".join(f'[connections.{name}]\nbroker_url = "http://{name}.test"\n' for name in stores))
    ways = {f"{name}.test": transport(store) for name, store in stores.items()}
    way = type(ways["live.test"])(lambda request: ways[request.url.host].handler(request))
    async with Client(create_server(Settings(config=config), transport=way)) as client:
        found = await Tools(client).data("compare_entities", type="Meter", connection="copy", from_connection="live")
    assert [found[name] for name in ("created", "deleted", "changed", "unchanged")] == [0, 1, 2, 1]
    unit, value, _ = found["differences"]
    assert (unit["before"]["unitCode"], "unitCode" in unit["after"]) == ("MTR", False)
    assert value == {"id": C, "attribute": "level", "before": 2.5, "after": 1.5}
