"""What it costs to learn the term of an IRI, and what happens where the broker's own `q` is of no help."""

import httpx
import pytest

from fiware_mcp.broker import query
from fiware_mcp.demo import api
from fiware_mcp.demo.names import DemoContext
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY
from fiware_mcp.results import Failure
from tests.broker.support import on, only_hint, select
from tests.support import prop, rel

URL, NS = "https://estate.example/context.jsonld", "https://estate.example/id/"
TERMS = {term: f"{NS}{number}" for number, term in enumerate(("barn", "silo", "slate", "sound", "madeOf", "state"))}
PREFIXES = {"ours": NS, "theirs": "https://other.example/id/", "usual": DEFAULT_VOCABULARY}
CONTEXTS = {URL: {"@context": TERMS | PREFIXES}}
BARN = f'category=="{TERMS["barn"]}"'


def vocab(term):
    return {"type": "VocabProperty", "vocab": term}


def sheds(*attributes, without_q=False, largest_limit=1_000):
    entities = [{"id": f"urn:shed:{number:04}", "type": "Shed", **each} for number, each in enumerate(attributes)]
    demo = api.transport(DemoStore(map(DemoContext(URL, CONTEXTS).expand, entities)), CONTEXTS)

    def handle(request):
        params = request.url.params
        if int(params.get("limit", 0)) > largest_limit:
            return httpx.Response(403, json={"type": "https://uri.etsi.org/ngsi-ld/errors/TooManyResults"})
        if without_q and "q" in params:
            return httpx.Response(400, json={"type": "https://uri.etsi.org/ngsi-ld/errors/BadRequestData"})
        return demo.handler(request)

    return handle


async def terms(broker, q):
    return (await query.resolve(broker, select(q=q))).q.values[0].terms


@pytest.mark.parametrize(
    ("q", "context_url"),
    [('category=="barn"', URL), (BARN, None), ("id==urn:shed:0000", URL), ("category.datasetId==urn:set:1", URL)],
)
async def test_most_filters_cost_no_request(q, context_url):
    async with on(sheds({"category": vocab("barn")}), context_url=context_url) as (broker, sent):
        assert await query.resolve(broker, select(q=q)) == select(q=q)
        assert sent == []


async def test_a_relationship_costs_one_request_for_all_its_targets():
    async with on(sheds({"beside": rel("urn:shed:1")}), context_url=URL) as (broker, sent):
        for number in range(3):
            assert await terms(broker, f"beside==urn:shed:{number}") == ()
        assert len(sent) == 1


async def test_the_terms_show_in_the_filter_and_are_not_looked_up_twice():
    async with on(sheds({"category": vocab("silo")}), context_url=URL) as (broker, sent):
        wanted = select(q=f'{BARN},"{TERMS["silo"]}"')
        resolved = await query.resolve(broker, wanted)
        assert "silo" in repr(resolved)
        sent.clear()
        assert await query.resolve(broker, resolved) == resolved
        assert sent == []


@pytest.mark.parametrize("largest_limit", [1_000, 50])
async def test_a_term_that_q_does_not_reach_is_found_on_a_later_page(largest_limit):
    stored = [*[{"category": vocab("silo")}] * 1_000, {"category": vocab("barn")}]
    async with on(sheds(*stored, without_q=True, largest_limit=largest_limit), context_url=URL) as (broker, _):
        assert await terms(broker, BARN) == ("barn",)
        assert broker.hints == []


async def test_a_search_that_was_cut_short_says_so():
    stored = [*[{"category": vocab("silo")}] * 5, {"category": vocab("barn")}]
    async with on(sheds(*stored, without_q=True), context_url=URL, max_scan=5) as (broker, _):
        assert await terms(broker, BARN) == ()
        assert only_hint(broker)[0] == "incomplete"


async def test_sub_attributes_that_cannot_be_told_apart_are_not_guessed():
    roof = prop(1, madeOf=vocab("slate"), state=vocab("sound"))
    async with on(sheds({"roof": roof}, without_q=True), context_url=URL) as (broker, _):
        with pytest.raises(Failure, match="write the term"):
            await terms(broker, f'roof.madeOf=="{TERMS["slate"]}"')


@pytest.mark.parametrize(
    ("q", "numbers"),
    [
        ('category=="ours:0"', [0]),
        ('category!="ours:0"', [1, 2, 3]),
        ('category=="ours:hut"', [2]),
        ('category=="theirs:barn"', [3]),
        ('category=="ours:barn"', []),
        ('category=="undefined:barn"', []),
        ('type=="usual:Shed"', [0, 1, 2, 3]),
        ('type=="theirs:Shed"', []),
    ],
)
async def test_a_prefixed_term_means_its_iri_and_not_the_word_that_it_ends_in(q, numbers):
    stored = [{"category": vocab(term)} for term in ("barn", "silo", "ours:hut", "theirs:barn")]
    async with on(sheds(*stored), context_url=URL) as (broker, _):
        found = await query.collect(broker, select(type="Shed", q=q))
        assert [int(each["id"][-1]) for each in found.data] == numbers


async def test_a_prefix_that_the_broker_does_not_resolve_is_not_guessed():
    async with on(sheds({"category": vocab("barn")}, without_q=True), context_url=URL) as (broker, _):
        with pytest.raises(Failure, match="write the term"):
            await terms(broker, 'category=="theirs:barn"')
