"""Listing types where `/types` reads a window of entities, and never answering from a memory that is out of date."""

import re
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import httpx
import pytest

from fiware_mcp.broker import discovery
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY
from tests.broker.support import on
from tests.support import hand_built, hint


@dataclass
class Windowed:
    """Orion-LD's discovery. Each entity is (type, attribute names, modifiedAt), and the clock is not this machine's."""

    entities: list
    registered: dict = field(default_factory=dict)
    now: datetime = datetime(2020, 1, 2, tzinfo=UTC)
    hidden_headers: tuple = ()
    sortable: int = 10**9  # A request that reaches further is answered with nothing.
    batch: int = 700  # So many entities were created at one time.

    def __call__(self, request):
        path, params = request.url.path.removeprefix("/ngsi-ld/v1"), request.url.params
        if path == "/csourceRegistrations":
            parts = [{"entities": [{"type": kind}], "propertyNames": names} for kind, names in self.registered.items()]
            return httpx.Response(200, json=[{"id": "urn:source:1", "information": parts}] if parts else [])
        if path == "/types":
            window = self.page(self.entities, params)
            details = [
                {"id": DEFAULT_VOCABULARY + kind, "typeName": kind, "attributeNames": names}
                for kind, names, *_ in [*window, *self.registered.items()]
            ]
            names = {"typeList": sorted({each["typeName"] for each in details})}
            return httpx.Response(200, json=details if "details" in params else names)
        kind = path.removeprefix("/types/") if path.startswith("/types/") else params.get("type")
        found = [(*each, f"2019-01-0{1 + n // self.batch}T00:00:00Z", n) for n, each in enumerate(self.entities)]
        found = [each for each in found if kind in (None, each[0])]
        if path.startswith("/types/"):
            details = [{"attributeName": name} for name in {name for _, names, *_ in found for name in names}]
            info = {"id": DEFAULT_VOCABULARY + kind, "typeName": kind, "attributeDetails": details}
            return httpx.Response(200 if found else 404, json=info)
        condition, moment = re.fullmatch(r"(\D*)(.*)", params.get("q", "")).groups()
        holds = {
            "": lambda each: True,
            "modifiedAt>": lambda each: each[2] > datetime.fromisoformat(moment),
            "createdAt>": lambda each: datetime.fromisoformat(each[3]) > datetime.fromisoformat(moment),
        }
        found = list(filter(holds[condition], found))
        page = [
            {"id": f"urn:e:{each[4]}", "type": each[0], "createdAt": each[3], **dict.fromkeys(each[1], 1)}
            for each in self.page(found, params)
        ]
        headers = {"ngsild-results-count": str(len(found)), "date": format_datetime(self.now, usegmt=True)}
        headers = {name: value for name, value in headers.items() if name not in self.hidden_headers}
        return httpx.Response(200, json=page, headers=headers)

    def page(self, found, params):
        start = int(params.get("offset", 0))
        reached = found[: start + int(params.get("limit", 1_000))]
        return reached[start:] if len(reached) <= self.sortable else []

    def truth(self):
        found = {}
        for kind, names, *_ in [*self.entities, *self.registered.items()]:
            found[kind] = sorted({*found.get(kind, ()), *names})
        return found


def city(**options):
    old = datetime(2020, 1, 1, tzinfo=UTC)
    lamps = [("Lamp", ["watts"], old)] * 2_100
    return Windowed([*lamps, ("Lamp", ["rare"], old), ("Zoo", [], old)], {"Bus": ["line"]}, **options)


async def listed(tools):
    data = await tools.data("get_types")
    assert [each["id"] for each in data] == [DEFAULT_VOCABULARY + each["typeName"] for each in data]
    return {each["typeName"]: each["attributeNames"] for each in data}


async def test_a_repeated_listing_reads_no_further_window_and_no_large_type():
    async with hand_built(broker := city(), dialect="orion-ld") as tools:
        for _ in range(2):
            assert await listed(tools) == broker.truth()
            assert not [each for each in tools.sent if "details" in each.url.params]
        assert not [each for each in tools.sent if "offset=1000" in str(each.url) or each.url.path.endswith("/Lamp")]


@pytest.mark.parametrize("hidden_headers", [(), ("date",), ("date", "ngsild-results-count")])
@pytest.mark.parametrize(
    ("index", "replacement"),
    [(5, ("Lamp", ["new"])), (2_100, ("Lamp", [])), (2_100, None), (2_101, None), (2_101, ("Park", ["area"]))],
    ids=["attribute added", "attribute deleted", "its entity deleted", "type deleted", "type replaced"],
)
async def test_a_change_between_two_listings_shows(index, replacement, hidden_headers):
    broker = city(hidden_headers=hidden_headers)
    broker.registered = {} if len(hidden_headers) == 2 else broker.registered
    async with on(broker, dialect="orion-ld") as (session, _):
        await discovery.types(session)
        # It is stamped before the first listing, as a write is that takes a while to be stored.
        broker.entities[index : index + 1] = [(*replacement, broker.now - timedelta(seconds=2))] if replacement else []
        result = await discovery.types(session)
    assert {each["typeName"]: each["attributeNames"] for each in result.data} == broker.truth()


@pytest.mark.parametrize("registered", [{}, {"Bus": ["line"]}, {"Lamp": ["watts"]}])
@pytest.mark.parametrize(("batch", "complete"), [(700, True), (2_500, False)])
async def test_types_past_the_offset_that_the_database_can_sort_are_found_or_reported(registered, batch, complete):
    broker = city(sortable=2_000, batch=batch)
    broker.registered, broker.entities = registered, broker.entities[:2_000] + broker.entities
    async with hand_built(broker, dialect="orion-ld") as tools:
        result = await tools.call("get_types")
    assert ({each["typeName"]: each["attributeNames"] for each in result["data"]} == broker.truth()) is complete
    assert complete or hint(result, "incomplete")


async def test_the_scan_limit_bounds_the_windows_and_the_description():
    async with hand_built(city(), dialect="orion-ld", max_scan=2_000) as tools:
        result = await tools.call("get_types")
    assert {each["typeName"]: each["attributeNames"] for each in result["data"]} == {"Bus": ["line"], "Lamp": ["watts"]}
    assert (result["coverage"]["complete"], result["pagination"]["total"]) == (False, None)
    assert "Lamp" in hint(result, "attributes_sampled")["message"]


async def test_shortened_ids_of_many_types_are_all_expanded():
    details = [{"id": f"T{n}", "typeName": f"T{n}"} for n in range(5_000)]
    async with on(lambda _: httpx.Response(200, json=details)) as (broker, _):
        assert all(each["id"] == DEFAULT_VOCABULARY + each["typeName"] for each in (await discovery.types(broker)).data)


async def test_broker_info_asks_the_version_route_once_in_each_call():
    versions = iter(["1.7.0", "1.8.0"])

    def handler(request):
        body = {"orionld version": next(versions)} if request.url.path == "/version" else {"typeList": []}
        return httpx.Response(200, json=body)

    async with hand_built(handler, dialect="auto") as tools:
        first, second = [await tools.data("get_broker_info") for _ in range(2)]
    assert first["broker"] == {"name": "orion-ld", "version": "1.7.0"}
    assert second["version_probe"]["data"] == {"orionld version": "1.8.0"}
