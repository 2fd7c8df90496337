"""History tables on a server that answers for many entities at once, and cuts or refuses its replies."""

from datetime import timedelta

import anyio
import httpx
import pytest

from fiware_mcp.ngsi import times
from tests.support import hint, prop
from tests.toolsets.sql.support import NOW, City, kinds, on, thing

pytestmark = pytest.mark.usefixtures("shared_workers")
STATEMENT = "SELECT id, list(value ORDER BY time) FROM Gauge_history GROUP BY 1 ORDER BY 1"


def reading(minute):
    return prop(minute, observedAt=times.format_time(NOW + timedelta(minutes=minute)))


class Gauges:
    """Each has readings at a pace of its own. A reply holds the newest `limit` of each, for at most `most_ids`."""

    def __init__(self, count, limit=1_000, most_ids=100):
        self.minutes = {f"urn:Gauge:{n:03}": list(range(n, 60 + n, 1 + n % 7)) for n in range(count)}
        self.city = City(*(thing("Gauge", each[-3:], level=reading(at[-1])) for each, at in self.minutes.items()))
        self.limit, self.most_ids = limit, most_ids
        self.rows = [list(pair) for pair in self.minutes.items()]

    def __call__(self, request):
        _, is_temporal, one = request.url.path.partition("/temporal/entities")
        if not is_temporal:
            return self.city(request)
        if not one and "id" not in request.url.params:
            page = list(self.minutes)[int(request.url.params["offset"]) :][: int(request.url.params["limit"])]
            return httpx.Response(200, json=[{"id": each, "type": "Gauge"} for each in page])
        ids = [one[1:]] if one else request.url.params["id"].split(",")
        if len(ids) > self.most_ids:
            return httpx.Response(403, json={"type": "https://uri.etsi.org/ngsi-ld/errors/TooManyResults"})
        end = (times.parse_datetime(request.url.params["timeAt"]) - NOW) / timedelta(minutes=1)
        before = {each: [minute for minute in self.minutes[each] if minute < end] for each in ids}
        found = [{"id": each, "type": "Gauge", "level": [*map(reading, before[each][-self.limit :])]} for each in ids]
        is_cut = any(len(minutes) > self.limit for minutes in before.values())
        return httpx.Response(206 if is_cut else 200, json=found[0] if one else found)


@pytest.mark.parametrize(
    ("limit", "most_ids", "most_requests"), [(1_000, 100, 3), (9, 100, 125), (1_000, 10, 33), (1_000, 1, 33)]
)
async def test_every_reading_comes_once_and_in_few_requests_where_one_reply_holds_many(limit, most_ids, most_requests):
    gauges = Gauges(30, limit, most_ids)
    async with on(gauges, dialect="scorpio") as sql:
        assert await sql.rows(STATEMENT) == gauges.rows
        assert sum("/temporal/" in request.url.path for request in sql.sent) <= most_requests


async def test_a_read_that_runs_out_of_time_goes_on_with_the_other_entities():
    gauges, slow = Gauges(130), [True]

    async def handle(request):
        if "id" in request.url.params and "/temporal/" in request.url.path and slow:
            await anyio.sleep(1.1)
        return gauges(request)

    async with on(handle, dialect="scorpio", scan_timeout=1, max_result_bytes=1_000_000) as sql:
        await sql.ask("SELECT 1")  # The worker starts.
        part = await sql.ask(STATEMENT, limit=200)
        assert part["coverage"] == {"scanned": 100, "total": 130, "complete": False}
        slow.clear()
        whole = await sql.retry(hint(part, "incomplete"))
        assert (whole["data"]["rows"], kinds(whole)) == (gauges.rows, [])
        asked = [request.url.params.get("id", "") for request in sql.sent if "/temporal/" in request.url.path]
        assert not any("urn:Gauge:000" in ids for ids in asked)


async def test_a_history_that_lags_behind_the_current_value_says_so():
    gauges = Gauges(3)
    gauges.city.put(thing("Gauge", "001", level=reading(500)))
    async with on(gauges, dialect="scorpio") as sql:
        assert "urn:Gauge:001" in hint(await sql.ask(STATEMENT), "newer_current_value")["message"]


async def test_mintaka_is_asked_for_each_entity_since_it_drops_them_from_a_reply_for_many():
    members = {f"level{n}": reading(n) for n in range(41)}
    city = City(*(thing("Gauge", str(n), **members) for n in range(25)))

    def mintaka(request):
        _, is_temporal, one = request.url.path.partition("/temporal/entities")
        if not is_temporal:
            return city(request)
        return httpx.Response(200, json={"id": one[1:], "type": "Gauge", **members} if one else [])

    async with on(mintaka, dialect="orion-ld", temporal_url="http://mintaka.test") as sql:
        result = await sql.ask("SELECT count(*) FROM Gauge_history")
    assert (result["data"]["rows"], "Mintaka" in hint(result, "deleted_entities")["message"]) == ([[25 * 41]], True)
