"""A vocabulary term or a type matches its IRI and its term in the call's context, however the two are spelt."""

import json

import pytest

from fiware_mcp.ngsi import times
from tests.contract.fixed_clock import NOW
from tests.contract.targets import CONTEXTS
from tests.support import ids, prop, rel
from tests.toolsets.watches.support import Street, hurry

CONTEXT = "estate"
IRIS = json.loads((CONTEXTS / "estate.jsonld").read_text())["@context"]
DEFAULT = "https://uri.etsi.org/ngsi-ld/default-context/"


def vocab(term, **members):
    return {"type": "VocabProperty", "vocab": term, **members}


def shed(number, **attributes):
    return {"id": f"urn:ngsi-ld:Shed:{number}", "type": "Shed", **attributes}


ENTITIES = [
    shed(
        1, category=vocab("barn"), formerly=vocab("stable"), roof=prop(1, madeOf=vocab("slate"), state=vocab("sound"))
    ),
    shed(2, category=vocab("stable"), formerly=vocab("barn"), roof=prop(1, madeOf=vocab("thatch"))),
    shed(3, category=vocab(["silo", "dairy"]), beside=rel("urn:ngsi-ld:Shed:1")),
    shed(4, category=prop("barn"), beside=rel("urn:ngsi-ld:Shed:2")),
    shed(5, category=prop(IRIS["barn"])),
    shed(6, category=vocab("mill")),
    shed(7, category=vocab("hut")),
    shed(8, category=vocab(IRIS["estate"] + "kiln")),
    {"id": "urn:ngsi-ld:Plot:9", "type": "Plot", "area": prop(1)},
]
# Each filter, in which <term> stands for that term's IRI, and the numbers of its matches.
CASES = {
    "iri": {"category==<barn>": "15", "formerly==<barn>": "2", "category!=<barn>": "234678"},
    "term": {'category=="barn"': "14", 'category!="barn"': "235678"},
    "lists": {"category==<barn>,<stable>": "125", 'category!=<barn>,"stable"': "34678"},
    "arrays": {"category==<dairy>": "3", "category==<silo>": "3", "category!=<silo>": "1245678"},
    "urn": {"category==<mill>": "6", "category!=<mill>": "1234578"},
    "sub-attributes": {"roof.madeOf==<slate>": "1", "roof.madeOf!=<slate>": "2", 'roof.madeOf=="thatch"': "2"},
    "sibling-sub-attributes": {"roof.madeOf==<sound>": "", "roof.state==<sound>": "1", "roof.state!=<slate>": "1"},
    "linked": {"beside{category}==<barn>": "3", "beside{category}!=<barn>": "4", "beside{roof.madeOf}==<thatch>": "4"},
    "namesakes": {
        'category=="https://other.example/barn"': "",
        f'formerly=="{DEFAULT}barn"': "",
        'formerly!="https://other.example/barn"': "12",
        'category=="https://other.example/hut"': "",
    },
    "unmapped": {f'category=="{DEFAULT}hut"': "7", 'category=="https://estate.example/ns#kiln"': "8"},
    "not-stored": {"category==<loft>": "", "formerly!=<loft>": "12"},
    "types": {"type==<Plot>": "9", "type!=<Shed>": "9", 'type=="https://other.example/Plot"': ""},
    "linked-types": {"beside{type}==<Shed>": "34"},
}


async def found(tools, q, **selection):
    for term, iri in IRIS.items():
        q = q.replace(f"<{term}>", f'"{iri}"')
    result = await tools.call("query_entities", q=q, **{"type": "Shed,Plot", **selection})
    return "".join(sorted(each[-1] for each in ids(result)))


@pytest.mark.parametrize("case", CASES)
async def test_a_term_matches_its_iri(tools, case):
    assert {q: await found(tools, q) for q in CASES[case]} == CASES[case]


async def test_instances_with_a_dataset_id_match(tools, store):
    planned = vocab("loft", datasetId="urn:ngsi-ld:Dataset:planned")
    store.seed([shed(0, category=[vocab("stable"), planned])], CONTEXT)
    assert await found(tools, "category==<loft>") == "0"
    assert await found(tools, "category==<stable>") == "02"
    assert await found(tools, "category!=<stable>") == "01345678"


async def test_a_term_is_found_once_it_is_stored(tools, store):
    assert await found(tools, "category==<loft>") == ""
    store.seed([shed(0, category=vocab("loft"))], CONTEXT)
    assert await found(tools, "category==<loft>") == "0"


async def test_a_namesake_in_the_default_vocabulary_does_not_hide_a_term(tools, store):
    store.seed([shed(0, category=vocab(DEFAULT + "loft"))], CONTEXT)
    assert await found(tools, "category==<loft>") == ""
    store.seed([shed("X", formerly=vocab("loft"))], CONTEXT)
    assert await found(tools, "formerly==<loft>") == "X"


async def test_without_a_context_a_short_term_is_of_the_default_vocabulary(connect, store):
    store.seed([{"id": "urn:ngsi-ld:Hut:0", "type": "Hut", "use": vocab("barn")}])
    tools = await connect(context_url=None)
    assert await found(tools, f'use=="{DEFAULT}barn"', type="Hut") == "0"
    assert await found(tools, 'use=="https://other.example/barn"', type="Hut") == ""


@pytest.mark.in_process
@pytest.mark.parametrize(
    ("first", "then"),
    [('beside=="urn:ngsi-ld:Shed:1"', 'beside=="urn:ngsi-ld:Shed:2"'), ("category==<stable>", "formerly==<stable>")],
    ids=["relationship", "term"],
)
async def test_what_was_learnt_is_not_asked_again(tools, first, then):
    await found(tools, first)
    assert await found(tools, then)
    assert len([request for request in tools.sent if "attrs" in request.url.params]) == 0


@pytest.mark.in_process
async def test_a_watch_fires_for_a_term_that_was_not_stored_when_it_began(connect, store, monkeypatch):
    hurry(monkeypatch.setattr)
    tools, clock = await connect(toolsets=["watches"], min_watch_seconds=1), Street()
    clock.now = NOW
    monkeypatch.setattr(times, "now", lambda: clock.now)
    watch = {"name": "lofts", "every": "1s", "type": "Shed", "q": f'category=="{IRIS["loft"]}"'}
    assert (await tools.data("create_watch", **watch))["matching_now"] == 0
    store.seed([shed(0, category=vocab("loft"))], CONTEXT)
    [event] = await clock.evaluate(tools, 1)
    assert (event["kind"], event["id"]) == ("entered", shed(0)["id"])
