"""What is sent to each kind of broker. The replies are hand-built; Stellio's follow its source."""

from urllib.parse import unquote_plus

import httpx
import pytest

from fiware_mcp.broker import query
from fiware_mcp.ngsi.q.evaluate import compile_filter
from fiware_mcp.ngsi.q.parser import parse
from fiware_mcp.ngsi.selection import Filter, Selection
from fiware_mcp.results import Failure
from tests.broker.test_scan import LAMPS, lamps, on, only_hint, scanned, serving
from tests.support import prop


def select(**arguments):
    return Selection(**arguments).parse()


def stellio(stored):
    def handle(request):
        params = request.url.params
        if request.url.path.endswith("/types"):
            return httpx.Response(200, json={"typeList": ["Lamp"]})
        if int(params["limit"]) > 100:
            return httpx.Response(403, json={"type": "https://uri.etsi.org/ngsi-ld/errors/TooManyResults"})
        if not {"type", "attrs", "q"} & params.keys():
            return httpx.Response(400, json={"title": "One of 'type', 'attrs', 'q' must be provided"})
        matches = compile_filter(parse(unquote_plus(params["q"]))) if "q" in params else bool
        return serving(list(filter(matches, stored)))(request)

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


async def test_an_unknown_broker_gets_the_standard_request_and_a_check():
    wanted = select(type="Lamp,(Pole;Sign)", q="watts==1,2", idPattern="(?i)LAMP")
    async with on(serving(lamps(3))) as (broker, sent):
        result = await query.page(broker, wanted, limit=20)
    (request,) = sent
    assert dict(request.url.params) == {
        "type": "Lamp,(Pole;Sign)",
        "idPattern": "(?i)LAMP",
        "q": "watts==1,2",
        "limit": "20",
        "count": "true",
    }
    assert (result.data, result.coverage) == (lamps(3), None)
    kind, message = only_hint(broker)
    assert (kind, "urn:lamp:0" in message) == ("broker_mismatch", True)


async def test_a_scan_leaves_out_what_an_unknown_broker_should_not_have_sent():
    async with on(serving(lamps(3))) as (broker, _):
        assert (await scanned(broker, select(type="Lamp", q="watts>0")))[0] == lamps(3)[1:]
    assert only_hint(broker)[0] == "broker_mismatch"


async def test_an_unknown_brokers_refusal_is_passed_on():
    async with on(lambda _: httpx.Response(400, json={"title": "No"})) as (broker, sent):
        with pytest.raises(Failure, match="400"):
            await query.page(broker, select(type="Lamp", q="watts>0"), limit=5)
    assert len(sent) == 1


@pytest.mark.parametrize("dialect", ["scorpio", "antares"])
async def test_a_release_that_refuses_a_measured_form_is_asked_without_it(dialect):
    def handle(request):
        return httpx.Response(400) if "q" in request.url.params else serving(lamps(5))(request)

    async with on(handle, dialect=dialect) as (broker, _):
        result = await query.page(broker, select(type="Lamp", q="watts>2"), limit=5)
    assert (result.data, result.pagination.total) == (lamps(5)[3:], 2)


@pytest.mark.parametrize(("doubtful", "requests"), [([], 2), (lamps(1), 5)])
async def test_many_candidates_are_scanned_only_if_the_broker_cannot_judge_some(doubtful, requests):
    def handle(request):
        return serving(lamps(2_500) if "count" in request.url.params or len(sent) > 2 else doubtful)(request)

    async with on(handle, dialect="scorpio") as (broker, sent):
        result = await query.page(broker, select(type="Lamp", q="watts>=0"), limit=3, offset=2)
    assert (result.data, result.pagination.total, len(sent)) == (lamps(5)[2:], 2_500, requests)


async def test_orion_ld_applies_q_itself_only_where_a_scan_could_not_finish():
    def handle(request):
        return serving(lamps(50)[48:] if request.url.params.get("q") == "watts>47" else lamps(50))(request)

    for max_scan, complete in ((50, True), (49, False)):
        async with on(handle, dialect="orion-ld", max_scan=max_scan) as (broker, sent):
            found, coverage = await scanned(broker, select(type="Lamp", q="watts>47"))
        assert (found, coverage["complete"], "q" in sent[-1].url.params) == (lamps(50)[48:], complete, not complete)
    assert "datasetId" in only_hint(broker)[1]


@pytest.mark.parametrize(
    ("dialect", "q", "projection"),
    [
        ("antares", None, {"pick": "id,type,scope,name"}),
        ("scorpio", "watts>1", {"pick": "id,type,scope,name,watts"}),
        ("orion-ld", "watts>1", {"attrs": "name,watts"}),
        ("orion-ld", "!watts", {}),
        ("orion-ld", None, {}),
        ("standard", None, {}),
    ],
)
async def test_attributes_are_chosen_only_in_ways_that_drop_no_match(dialect, q, projection):
    async with on(serving([]), dialect=dialect) as (broker, sent):
        await scanned(broker, select(type="Lamp", q=q) if q else LAMPS, attrs=["name"])
    assert {name: value for name, value in sent[0].url.params.items() if name in ("pick", "attrs")} == projection
