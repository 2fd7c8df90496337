"""SQL: the same tables on every broker, which follow writes by others, and whole history."""

from datetime import UTC, datetime, timedelta

import httpx
import pytest

from tests.contract.recorded_history import await_history, seed_history
from tests.support import hint, point, prop, rel

CONTEXT = "campus"
PARK = "urn:ngsi-ld:Park:1"
SQUARE = {"type": "Polygon", "coordinates": [[[7, 50], [7.01, 50], [7.01, 50.01], [7, 50.01], [7, 50]]]}
ENTITIES = [
    {"id": PARK, "type": "Park", "label": prop("Green"), "location": {"type": "GeoProperty", "value": SQUARE}},
    *(
        {
            "id": f"urn:ngsi-ld:Lamp:{number}",
            "type": "Lamp",
            "power": prop(10 * number, unitCode="WTT", observedAt=f"2026-06-14T0{number}:00:00Z"),
            "installed": prop(f"202{number % 2}-03-01"),
            "checked": prop({"@type": "DateTime", "@value": f"2026-01-0{number}T12:00:00Z"}),
            "fitting": prop({"maker": "Lux", "height": number}),
            "inPark": rel(PARK),
            "location": point(round(7 + 0.003 * number, 3), 50.005),
        }
        for number in range(1, 5)
    ),
]


def at(minutes):
    return (datetime(2026, 6, 14, tzinfo=UTC) + timedelta(minutes=minutes)).strftime("%Y-%m-%dT%H:%M:%SZ")


def readings(minutes, **members):
    return [prop(minute, observedAt=at(minute), **members) for minute in minutes]


# Series of different lengths and paces, some longer than Scorpio's 50 and Antares' 9.
MINUTES = {"a": range(0, 560, 10), "b": range(3, 30), "c": range(500, 530, 2), "d": [7], "e": []}
MAST = "urn:ngsi-ld:Dataset:mast"


async def rows(tools, sql, **arguments):
    result = await tools.call("query_sql", sql=sql, **arguments)
    assert result["ok"], result
    assert result["coverage"]["complete"], result["hints"]
    return result["data"]["rows"]


async def test_a_type_is_a_typed_table_that_joins_by_link_and_by_place(tools):
    assert await rows(tools, 'SELECT *, "power.observedAt" FROM Lamp LIMIT 1') == [
        [
            *("urn:ngsi-ld:Lamp:1", "2026-01-01T12:00:00Z", {"maker": "Lux", "height": 1}, PARK, "2021-03-01"),
            *({"type": "Point", "coordinates": [7.003, 50.005]}, 10, "2026-06-14T01:00:00Z"),
        ]
    ]
    statement = (
        "SELECT p.label, year(l.installed), sum(l.power) AS power, count(*) FILTER (ST_Within(l.location, p.location)) "
        "FROM Lamp l JOIN Park p ON l.inPark = p.id GROUP BY ALL ORDER BY 2"
    )
    data = await tools.data("query_sql", sql=statement)
    assert (data["rows"], data["units"]) == ([["Green", 2020, 60, 1], ["Green", 2021, 40, 2]], {"power": "WTT"})


async def test_a_wrong_table_gets_a_retry_that_works(tools):
    result = await tools.call("query_sql", sql="SELECT count(*) FROM Lamps")
    assert (await tools.retry(hint(result, "unknown_type")))["data"]["rows"] == [[4]]


async def test_the_next_statement_sees_what_someone_else_has_written(connect, store, target, network):
    tools = await connect(context_url=None)
    valves = [{"id": f"urn:ngsi-ld:Valve:{n}", "type": "Valve", "flow": prop(n), "note": prop("new")} for n in range(4)]
    store.seed(valves[:3])
    store.own(valves[3]["id"])
    statement = "SELECT count(*), sum(flow), count(note) FROM Valve"
    assert await rows(tools, statement) == [[3, 3, 3]]
    root = f"{target.url}/ngsi-ld/v1/entities"
    async with httpx.AsyncClient(transport=network(), headers=store.headers, timeout=60) as other:
        for method, path, body, expected in (
            ("PATCH", f"/{valves[1]['id']}/attrs", {"flow": prop(11)}, [3, 13, 3]),
            ("DELETE", f"/{valves[2]['id']}/attrs/note", None, [3, 13, 2]),
            ("POST", "", valves[3], [4, 16, 3]),
            ("DELETE", f"/{valves[1]['id']}", None, [3, 5, 2]),
        ):
            (await other.request(method, root + path, json=body)).raise_for_status()
            assert await rows(tools, statement) == [expected], (method, path)


@pytest.mark.in_process
async def test_a_history_table_has_every_reading_once_or_the_broker_has_no_history(connect, store):
    tools = await connect(context_url=None)
    ids = {name: f"urn:ngsi-ld:Gauge:{name}" for name in MINUTES}
    past = {name: {"depth": readings(minutes, unitCode="CMT")} for name, minutes in MINUTES.items() if minutes}
    past["a"]["wind"] = [*readings(range(0, 60, 5)), *readings(range(100, 112), datasetId=MAST)]
    seed_history(store, [{"id": ids[name], "type": "Gauge", **series} for name, series in past.items()])
    store.seed([{"id": each, "type": "Gauge", "site": prop(name)} for name, each in ids.items()])
    await_history(store, ids["e"], "site", 1)
    # Scorpio records a deletion too, so the history goes after its entity.
    store.owned[-len(ids) - len(past) :] = [
        *store.owned[-len(ids) :],
        *(f"/temporal/entities/{each}" for each in ids.values()),
    ]

    statement = "SELECT site, list(value ORDER BY time) FROM Gauge_history JOIN Gauge USING (id) GROUP BY 1 ORDER BY 1"
    result = await tools.call("query_sql", sql=statement, attrs=["depth"], start=at(7), end=at(520))
    if not result["ok"]:
        assert (result["error"]["cause"], "no history API" in result["error"]["message"]) == ("unsupported", True)
        return
    expected = [[name, [each for each in minutes if 7 <= each < 520]] for name, minutes in MINUTES.items() if minutes]
    assert (result["data"]["rows"], result["coverage"]["complete"]) == (expected, True)
    alone = [each.url.params["timeproperty"] for each in tools.sent if "/temporal/entities/" in each.url.path]
    broker = (await tools.data("get_broker_info"))["broker"]["name"]
    # Antares cuts the reply for all the gauges, and erases the history of a deleted one.
    if broker in ("scorpio", "stellio"):
        assert ("observedAt" in alone, [each["kind"] for each in result["hints"]]) == (False, ["unknown_attribute"])
    statement = (
        "SELECT datasetId, count(*), sum(value) FROM Gauge_history WHERE attribute = 'wind' GROUP BY 1 ORDER BY 3"
    )
    assert await rows(tools, statement) == [[None, 12, 330], [MAST, 12, 1266]]
    assert await rows(tools, "SELECT DISTINCT text FROM Gauge_history ORDER BY 1", attrs=["site"]) == [
        [each] for each in ids
    ]
