"""One contract for the three history stores. Expected figures are worked out here, from the readings."""

import random
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from zoneinfo import ZoneInfo

import pytest

from tests.broker.history.sites import CONTEXT_BASE
from tests.contract.targets import LIVE
from tests.support import hint, point, prop, rel

pytestmark = pytest.mark.usefixtures("shared_workers")
A, B, C = (f"urn:ngsi-ld:Meter:{name}" for name in "abc")
NOVEMBER = {"start": "2026-11-01", "end": "2026-12-01"}


def at(day, hour=0):
    return (datetime(2026, 11, 1, tzinfo=UTC) + timedelta(days=day - 1, hours=hour)).strftime("%Y-%m-%dT%H:%M:%SZ")


def daily(site, entity_id, values, name="energy", type="Meter", **members):
    for day, value in enumerate(values, 1):
        site.write(entity_id, type, **{name: prop(value, observedAt=at(day))}, **members)


def kinds(result):
    """QuantumLeap's limits are named in every result."""
    return [each["kind"] for each in result.get("hints", []) if each["kind"] != "not_recorded"]


async def rows(tools, sql, **arguments):
    return (await tools.data("query_sql", sql=sql, limit=10_000, **arguments))["rows"]


async def test_readings_come_with_their_summary_and_the_end_is_out(site):
    daily(site, A, [9.5, 0.1, 0.2, 7.0, 0.1, 7.0, 3.5])
    async with site.tools() as tools:
        result = await tools.call("get_history", id=[A], attrs=["energy"], start=at(2), end=at(7))
        (series,) = result["data"]
        assert series["points"] == [[at(2), 0.1], [at(3), 0.2], [at(4), 7], [at(5), 0.1], [at(6), 7]]
        figures = {"count": 5, "first": 0.1, "last": 7, "change": 6.9, "min": 0.1, "max": 7, "avg": 2.88}
        figures |= {"sum": 14.4, "time_avg": 2.88, "longest_gap_hours": 24}
        when = {"first": at(2), "last": at(6), "min": at(2), "max": at(4)}
        assert (series["summary"], series["at"], kinds(result)) == (figures, when, [])
        (brief,) = await tools.data("get_history", id=[A], start=at(2), end=at(7), summary_only=True)
        assert (brief["summary"], brief["at"]) == (figures, when)
        (last,) = await tools.data("get_history", id=[A], attrs=["energy"], end=at(7), last_n=2)
        assert last["points"] == [[at(5), 0.1], [at(6), 7]]


async def test_every_kind_of_value_reads_back_as_it_was_written(site):
    values = {
        "label": "Joe's meter",
        "link": "https://example.org/a%27b",
        "sealed": False,
        "parts": {"n": [1, "l'eau"]},
    }
    members = {name: prop(value, observedAt=at(1)) for name, value in values.items()}
    where = point(7.1, 50.7) | {"observedAt": at(1)}
    site.write(A, **members, location=where, owner=rel("urn:ngsi-ld:Person:1", observedAt=at(1)))
    expected = values | {"location": where["value"], "owner": "urn:ngsi-ld:Person:1"}
    async with site.tools() as tools:
        found = await tools.data("get_history", id=[A])
        assert {each["attribute"]: each["points"] for each in found} == {k: [[at(1), v]] for k, v in expected.items()}
        assert {each["datasetId"] for each in found} == {None}
        brief = await tools.data("get_history", id=[A], summary_only=True)
        assert {each["attribute"]: each["summary"]["last"] for each in brief} == expected


async def test_a_series_that_changes_its_kind_of_value_loses_no_reading(site):
    # After a whole number, QuantumLeap puts aside each notification that has anything else.
    values = [20, 21.7, "fault", 22]
    daily(site, A, values, note=prop("kept"))
    async with site.tools() as tools:
        result = await tools.call("get_history", id=[A], attrs=["energy"], **NOVEMBER)
        assert result["data"][0]["points"] == [[at(day), value] for day, value in enumerate(values, 1)]
        assert hint(result, "non_numeric")
        sql = "SELECT count, sum, min, first, last FROM Meter_summary"
        assert await rows(tools, sql, attrs=["energy"], start=at(2), end=at(4)) == [[2, 21.7, 21.7, 21.7, None]]


@pytest.mark.parametrize("zone", ["UTC", "CET", "Etc/GMT+5", "Australia/Lord_Howe"])
async def test_summaries_follow_the_clock_across_its_changes(site, zone):
    chance, clock = random.Random(1), ZoneInfo(zone)
    # Around the changes of both zones, and around the ends of two months and a quarter.
    starts = [datetime(2026, *day, tzinfo=UTC) for day in ((9, 30, 11), (10, 3, 13), (10, 24, 21), (10, 31, 21))]
    moments = [start + timedelta(minutes=40 * step) for start in starts for step in range(9)]
    readings = [(moment, chance.randrange(-999, 9999) / 100 + 0.001) for moment in moments]
    readings = [(moment, round(value, 3)) for moment, value in readings]
    for moment, value in readings:
        site.write(A, energy=prop(value, observedAt=moment.strftime("%Y-%m-%dT%H:%M:%SZ")))
    keys = {
        "1d": lambda local: local.date(),
        "1w": lambda local: local.isocalendar()[:2],
        "P1M": lambda local: local.month,
        "P3M": lambda local: (local.month - 1) // 3,
        "30m": lambda local: (local.date(), local.hour, local.minute // 30, local.utcoffset()),
    }
    if zone != "Australia/Lord_Howe":  # Its clocks change by half an hour.
        keys["1h"] = lambda local: (local.date(), local.hour, local.utcoffset())
    async with site.tools() as tools:
        for period, key in keys.items():
            groups = {}
            for moment, value in readings:
                groups.setdefault(key(moment.astimezone(clock)), []).append(value)
            sums = [sum(Fraction(str(value)) for value in each) for each in groups.values()]
            expected = [
                [len(each), min(each), max(each), float(total), float(total / len(each)), each[0], each[-1]]
                for each, total in zip(groups.values(), sums, strict=True)
            ]
            sql = "SELECT count, min, max, sum, avg, first, last FROM Meter_summary"
            assert await rows(tools, sql, period=period, timezone=zone) == expected, period
            (series,) = await tools.data("get_history", id=[A], aggregate="sum", period=period, timezone=zone)
            assert [value for _, value in series["points"]] == list(map(float, sums)), period
        days = await rows(
            tools, "SELECT DISTINCT hour(time) + minute(time) FROM Meter_summary", period="1d", timezone=zone
        )
        assert days == [[0]]


async def test_a_ranking_covers_every_entity_and_its_page_has_all_figures(site):
    for number in range(7):
        daily(site, f"urn:ngsi-ld:Meter:{number}", [1.5, 1.5 + number * 3 % 7])
    async with site.tools() as tools:
        for order in ("-max", "-change", "-avg", "-last"):
            result = await tools.call("get_history", type="Meter", order_by=order, limit=2, offset=1)
            assert [(each["id"][-1], each["points"][1][1]) for each in result["data"]] == [("4", 6.5), ("6", 5.5)]
            assert (result["pagination"]["total"], result["data"][0]["at"]["min"]) == (7, at(1))
            assert result["coverage"] == {"scanned": 7, "total": 7, "complete": True}


async def test_a_total_keeps_the_readings_of_a_deleted_entity(site):
    daily(site, A, [1_000, 2_000], district=prop("north"))
    daily(site, B, [9_000, 10_000], district=prop("north"))
    daily(site, C, [5], type="Pump")
    site.delete(B)
    async with site.tools() as tools:
        for sql in ("SELECT sum(value) FROM Meter_history", "SELECT sum(sum) FROM Meter_summary"):
            result = await tools.call("query_sql", sql=sql, attrs=["energy"], **NOVEMBER)
            assert (result["data"]["rows"], B in hint(result, "deleted_entities")["message"]) == ([[22_000]], True)
        found = await tools.data("get_history", type="Meter", attrs=["energy"], aggregate="sum", **NOVEMBER)
        assert [(each["id"], each.get("deleted"), each["summary"]["sum"]) for each in found] == [
            (A, None, 3_000),
            (B, True, 19_000),
        ]
        filtered = await tools.call("get_history", type="Meter", q='district=="north"', attrs=["energy"], **NOVEMBER)
        assert [each["id"] for each in filtered["data"]] == [A]
        assert [each["id"] for each in (await tools.retry(hint(filtered, "deleted_entities")))["data"]] == [B]
        assert await tools.data("get_history", type="Meter", id=[C]) == []


async def test_a_type_whose_entities_are_all_gone_still_has_its_history(site):
    daily(site, A, [1, 2])
    daily(site, C, [5], type="Pump")
    site.delete(A)
    async with site.tools() as tools:
        assert await rows(tools, "SELECT id, value FROM Meter_history") == [[A, 1], [A, 2]]
        assert (await tools.call("query_sql", sql="FROM Metre_history"))["error"]["kind"] == "validation"


async def test_an_empty_period_names_the_last_reading(site):
    daily(site, A, [1, 2])
    async with site.tools() as tools:
        result = await tools.call("get_history", id=[A], attrs=["energy"], start=at(20), end=at(21))
        assert ([each["points"] for each in result["data"]], at(2) in hint(result, "no_readings")["message"]) == (
            [[]],
            True,
        )


async def test_readable_types_and_hidden_attributes_hold(site):
    daily(site, A, [1, 2], tariff=prop("secret-1", observedAt=at(1)))
    daily(site, B, [3], tariff=prop("secret-2", observedAt=at(1)))
    for entity_id in (C, "urn:ngsi-ld:Person:gone"):
        daily(site, entity_id, ["secret-3"], type="Person")
    site.delete(B)
    site.delete("urn:ngsi-ld:Person:gone")
    async with site.tools(readable_types=["Meter"], hidden_attributes=["tariff"]) as tools:
        everyone = [A, B, C, "urn:ngsi-ld:Person:gone"]
        results = [
            await tools.call("get_history", **selection, **more)
            for selection in ({"id": everyone}, {"type": "Person"}, {"type": "Meter,Person"})
            for more in ({}, {"summary_only": True}, {"attrs": ["tariff"]}, {"attrs": ["energy"], "last_n": 1})
        ]
        results += [await tools.call("query_sql", sql=f"FROM {name}_history") for name in ("Person", "Meter")]
        results.append(await tools.call("query_sql", sql="FROM Meter_history", attrs=["tariff"]))
        assert "secret" not in str(results)
        assert [(each["id"], each["attribute"]) for each in results[0]["data"]] == [(A, "energy"), (B, "energy")]
        assert [row[3] for row in results[-2]["data"]["rows"]] == [1, 2, 3]


async def test_names_are_those_of_the_context(site):
    if site.store == "quantumleap":
        pytest.skip("QuantumLeap stores names as they were notified")
    url = f"{CONTEXT_BASE}/bins.jsonld"
    daily(site, A, [1, 2], name="https://bins.example/ns/fillLevel", vendorFillLevel=prop(77, observedAt=at(1)))
    async with site.tools(context_url=url) as tools:
        (series,) = await tools.data("get_history", type="Meter", attrs=["vendorFillLevel"])
        assert (series["attribute"], series["points"]) == ("vendorFillLevel", [[at(1), 1], [at(2), 2]])
    async with site.tools(context_url=url, hidden_attributes=["https://bins.example/ns/fillLevel"]) as tools:
        assert await tools.data("get_history", type="Meter", attrs=["vendorFillLevel"]) == []
        assert all(each["summary"]["last"] == 77 for each in await tools.data("get_history", type="Meter"))


async def test_the_history_of_a_row_goes_with_its_present_owner(site):
    gone, ours = "urn:ngsi-ld:Meter:gone", {"readable_rows": {"Meter": 'owner=="us"'}}
    daily(site, A, [1, 2], owner=prop("them"))
    for entity_id, owner in ((B, "us"), (C, "them"), (gone, "them")):
        daily(site, entity_id, ["secret"], owner=prop(owner))
    site.write(A, owner=prop("us"))
    site.write(B, owner=prop("them"))
    site.delete(gone)
    async with site.tools(**ours, enable_writes=True, confirm_writes="none") as tools:
        selections = ({"id": [A, B, C, gone]}, {"type": "Meter"}, {"type": "Meter", "q": "energy>0"})
        results = [await tools.call("get_history", **each, attrs=["energy"]) for each in selections]
        assert [[(each["id"], len(each["points"])) for each in result["data"]] for result in results] == [[(A, 2)]] * 3
        results += [await tools.call("query_entities", **each, at="-1s") for each in selections]
        results += [await tools.call("compare_entities", **each, at=at(2)) for each in selections]
        results += [
            await tools.call("query_sql", sql=f"FROM Meter_{name}", start=at(1))
            for name in ("history", "summary", "findings")
        ]
        assert all(each["ok"] for each in results)
        assert not [word for word in ("secret", B, C, gone) if word in str([each["data"] for each in results])]
        assert gone not in str([each.get("hints") for each in results])
        for type in ("Meter", "Note"):
            heir = await tools.call("create_entity", entity={"id": gone, "type": type, "owner": "us"})
            assert LIVE or "cannot be used" in heir["error"]["message"]  # Antares erases the history instead.
            assert "secret" not in str(await tools.data("get_history", id=[gone]))


async def test_the_id_of_a_deleted_row_can_be_used_again_by_its_last_owner(site):
    daily(site, A, [1], owner=prop("them"))
    site.write(A, owner=prop("us"), energy=prop(2, observedAt=at(2)))
    site.delete(A)
    async with site.tools(readable_rows={"Meter": 'owner=="us"'}, enable_writes=True, confirm_writes="none") as tools:
        assert await tools.data("get_history", id=[A]) == []
        await tools.data("create_entity", entity={"id": A, "type": "Meter", "owner": "us"})
