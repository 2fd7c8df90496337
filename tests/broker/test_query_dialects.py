"""What is sent to each kind of broker, and to each release of one."""

import httpx
import pytest

from fiware_mcp.broker import query
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.results import Failure
from tests.broker.support import LAMPS, filtering, lamps, on, on_release, only_hint, scanned, select, serving
from tests.support import prop

MEASURED = {"orion-ld": "post-v1.7.0", "scorpio": "5.0.3-SNAPSHOT", "antares": "0.1.0"}


def stellio(stored):
    def handle(request):
        params = request.url.params
        if request.url.path.endswith("/types"):
            return httpx.Response(200, json={"typeList": ["Lamp"]})
        if request.url.path.endswith("/csourceRegistrations"):
            return httpx.Response(200, json=[])
        if int(params["limit"]) > 100:
            return httpx.Response(403, json={"type": "https://uri.etsi.org/ngsi-ld/errors/TooManyResults"})
        if not {"type", "attrs", "q"} & params.keys():
            return httpx.Response(400, json={"title": "One of 'type', 'attrs', 'q' must be provided"})
        return filtering(stored)(request)

    return handle


@pytest.mark.parametrize("dialect", ["stellio", "standard"])
async def test_stellio_is_read_whether_or_not_it_is_recognised(dialect):
    stored = [*lamps(250), *({"id": f"urn:{n}", "type": "Lamp", "name": prop(n)} for n in ("a+b", "a b", "5%20"))]
    async with on(stellio(stored), dialect=dialect) as (broker, sent):
        assert (await scanned(broker))[0] == stored
        assert (await query.page(broker, Filter(ids=("urn:lamp:7",)), limit=5)).data == [stored[7]]
        for entity in stored[250:]:
            wanted = select(type="Lamp", q=f'name=="{entity["name"]["value"]}"')
            assert (await query.page(broker, wanted, limit=5)).data == [entity]
        sent.clear()
        await scanned(broker)
        await query.by_id(broker, ["urn:lamp:7"])
    assert len(sent) == 3 + 2, "a refused form is not tried again"


async def test_an_unknown_broker_is_sent_only_types_while_the_candidates_fit_one_page():
    wanted = select(type="Lamp,(Pole;Sign)", q="watts==1,2", idPattern="(?i)LAMP")
    async with on(serving(lamps(3))) as (broker, sent):
        result = await query.page(broker, wanted, limit=20)
    (request,) = sent
    assert dict(request.url.params) == {"type": "Lamp,Pole", "limit": "1000", "count": "true"}
    assert (result.data, result.checked, broker.hints) == (lamps(3)[1:], "all", [])


@pytest.mark.parametrize(
    ("name", "version", "q"),
    [
        ("scorpio", "5.0.3", "(watts==7..7|watts!=-:..1.7976931348623157e308|watts~=.:)"),
        ("scorpio", "5.1.0", "watts==7"),
        ("antares", "0.2.0", "watts==7"),
        ("orion-ld", "post-v1.7.0", "watts==7"),
        ("orion-ld", "1.12.0", "watts==7"),
    ],
)
async def test_only_a_measured_release_gets_more_than_the_plainest_forms(name, version, q):
    async with on_release(
        name,
        version,
        filtering(lamps(200)) if name != "scorpio" else serving(lamps(8)[7:] if version == "5.0.3" else lamps(200)),
        max_scan=150,
    ) as (broker, sent):
        result = await query.page(broker, select(type="Lamp", q="watts==7"), limit=5)
    assert result.data == [lamps(8)[7]]
    assert next(request.url.params["q"] for request in sent if "=" in request.url.params.get("q", "")) == q


async def test_a_measured_release_that_returns_a_wrong_entity_is_asked_without_the_filter():
    async with on_release("antares", "0.1.0", serving(lamps(3))) as (broker, sent):
        result = await query.page(broker, select(type="Lamp", q="watts>0"), limit=5)
    assert (result.data, result.pagination.total, result.checked) == (lamps(3)[1:], 2, "all")
    assert ["q" in request.url.params for request in sent] == [True, False]


async def test_a_wrong_entity_on_a_later_page_brings_back_the_matches_that_the_broker_lost():
    stored = lamps(1_501)[::-1]

    def handle(request):
        return serving(stored[1:] if "q" in request.url.params else stored)(request)

    async with on_release("antares", "0.1.0", handle) as (broker, _):
        found, coverage = await scanned(broker, select(type="Lamp", q="watts>0"))
    assert (found, broker.hints) == ([*stored[1:-1], stored[0]], [])
    assert coverage == {"scanned": 1_501, "total": 1_501, "complete": True}


async def test_an_unknown_brokers_refusal_is_passed_on():
    async with on(lambda _: httpx.Response(400, json={"title": "No"})) as (broker, sent):
        with pytest.raises(Failure, match="400"):
            await query.page(broker, select(type="Lamp", q="watts>0"), limit=5)
    assert len(sent) == 1


@pytest.mark.parametrize("name", MEASURED)
async def test_a_broker_that_refuses_q_is_asked_without_it(name):
    def handle(request):
        return httpx.Response(400) if "q" in request.url.params else serving(lamps(1_500))(request)

    async with on_release(name, MEASURED[name], handle) as (broker, _):
        result = await query.page(broker, select(type="Lamp", q="watts>1497"), limit=5)
    assert (result.data, result.pagination.total, result.checked) == (lamps(1_500)[1_498:], 2, "all")


@pytest.mark.parametrize(("unjudged", "requests"), [([], 2), (lamps(1), 7)])
async def test_many_candidates_are_scanned_only_if_the_broker_cannot_judge_some(unjudged, requests):
    sent = []  # The handler also runs while the broker is recognised, before the list below exists.

    def handle(request):
        return serving(lamps(2_500) if "count" in request.url.params or len(sent) > 2 else unjudged)(request)

    async with on_release("scorpio", "5.0.3", handle) as (broker, sent):  # noqa: F811
        result = await query.page(broker, select(type="Lamp", q="watts>=0"), limit=3, offset=2)
    assert (result.data, result.pagination.total, len(sent)) == (lamps(5)[2:], 2_500, requests)


@pytest.mark.parametrize("name", ["orion-ld", "scorpio"])
async def test_changes_since_a_time_are_left_to_the_broker_where_that_was_measured(name):
    stored = [lamp | {"modifiedAt": f"2026-06-15T11:00:0{n}.500Z"} for n, lamp in enumerate(lamps(4))]
    wanted = select(type="Lamp", q="modifiedAt>2026-06-15T11:00:02.500Z", exact=True)
    async with on_release(name, MEASURED[name], filtering(stored)) as (broker, sent):
        assert (await scanned(broker, wanted, sys_attrs=True))[0] == stored[3:]
    assert [request.url.params["q"] for request in sent if "q" in request.url.params] == [
        "modifiedAt>2026-06-15T11:00:01Z"
    ]


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize(("in_one_batch", "complete"), [(300, True), (6_000, False)])
async def test_orion_ld_is_read_beyond_the_offset_that_its_database_can_sort(in_one_batch, complete, exact):
    stored = [
        lamp | dict.fromkeys(("createdAt", "modifiedAt"), f"2026-06-15T11:00:{n // in_one_batch:02}Z")
        for n, lamp in enumerate(lamps(6_000))
    ]

    def handle(request):
        params, response = request.url.params, filtering(stored)(request)
        is_too_deep = int(params.get("offset", 0)) + int(params.get("limit", 0)) > 3_000
        count = {name: value for name, value in response.headers.items() if name == "ngsild-results-count"}
        return httpx.Response(200, json=[], headers=count) if is_too_deep else response

    async with on(handle, dialect="orion-ld", exact=exact) as (broker, _):
        found, coverage = await scanned(broker, sys_attrs=True)
    assert (found == stored, coverage["complete"], coverage["total"]) == (complete, complete, 6_000)


def too_deep_beyond(offset, pages):
    """Orion-LD, which sends an empty page for any later offset."""

    def handle(request):
        return httpx.Response(200, json=[]) if int(request.url.params.get("offset", 0)) > offset else pages(request)

    return handle


@pytest.mark.parametrize(("in_one_batch", "complete"), [(500, True), (2_500, False)])
async def test_an_empty_deep_page_without_a_count_is_not_the_end(in_one_batch, complete):
    stored = [lamp | {"createdAt": f"2026-06-15T11:00:0{n // in_one_batch}Z"} for n, lamp in enumerate(lamps(2_500))]
    async with on(too_deep_beyond(1_500, filtering(stored, counts=False)), dialect="orion-ld") as (broker, _):
        found, coverage = await scanned(broker, sys_attrs=True)
        assert (found == stored, coverage["complete"]) == (complete, complete)
        page = await query.page(broker, LAMPS, limit=5, offset=2_200)
    assert (len(page.data), page.coverage.complete) == (5 * complete, complete)


@pytest.mark.parametrize("counts", [True, False])
async def test_a_filter_on_creation_that_finds_nothing_does_not_end_the_list(counts):
    stored = [lamp | {"createdAt": "2026-06-15T11:00:00Z"} for lamp in lamps(2_500)]
    pages = too_deep_beyond(1_500, filtering(stored, sees=lambda _: {}, counts=counts))
    async with on(pages, dialect="orion-ld", exact=True) as (broker, _):
        assert not (await scanned(broker, sys_attrs=True))[1]["complete"]


@pytest.mark.parametrize(
    ("name", "q", "projection"),
    [
        ("antares", None, {"pick": "id,type,scope,name"}),
        ("scorpio", "watts>1", {"pick": "id,type,scope,name,watts"}),
        ("orion-ld", "watts>1", {"attrs": "name,watts"}),
        ("orion-ld", "!watts", {}),
        ("orion-ld", None, {}),
    ],
)
async def test_attributes_are_chosen_only_in_ways_that_drop_no_match(name, q, projection):
    async with on_release(name, MEASURED[name], serving([])) as (broker, sent):
        await scanned(broker, select(type="Lamp", q=q) if q else LAMPS, attrs=["name"])
    assert {name: value for name, value in sent[0].url.params.items() if name in ("pick", "attrs")} == projection


def default_mode(stored, posts=200):
    """Orion-LD without -mongocOnly."""
    listed = [entity | {"watts": entity["watts"][0]} for entity in stored]

    def handle(request):
        if request.method == "POST":
            return httpx.Response(posts, json=stored, headers={"NGSILD-Results-Count": str(len(stored))})
        is_refused = "," in request.url.params.get("id", "") and "," in request.url.params.get("type", "")
        return httpx.Response(400) if is_refused else serving(listed)(request)

    return handle


TWO_INSTANCES = [lamp | {"watts": [prop(0), prop(9, datasetId="urn:night")]} for lamp in lamps(2)]


@pytest.mark.parametrize("selected", [{"type": "Lamp"}, {"type": "Lamp,Pole", "id": ["urn:lamp:0", "urn:lamp:1"]}])
async def test_orion_lds_default_mode_is_read_with_its_instances(selected):
    async with on(default_mode(TWO_INSTANCES), dialect="orion-ld") as (broker, _):
        assert (await scanned(broker, select(**selected, q="watts==9")))[0] == TWO_INSTANCES
    assert not broker.hints


async def test_a_gateway_that_refuses_the_post_gets_a_hint_about_instances():
    async with on(default_mode(TWO_INSTANCES, posts=403), dialect="orion-ld") as (broker, _):
        assert len((await scanned(broker))[0]) == 2
    assert only_hint(broker)[0] == "instances_missing"
