"""Filters that some broker answers wrongly. Each has one expected outcome, on every broker."""

import pytest

from tests.support import hint, ids, point, prop, rel

CONTEXT = "campus"
HALL, ANNEX = "urn:q:hall", "urn:q:annex"
AWKWARD = ["a+b", "R&D", "100%", "a;b", "a|b", "(a)", "a..b", "a,b", "O'Brien", 'say "hi"', "a b", "a"]
SQUARE = [[[7.09, 50.69], [7.11, 50.69], [7.11, 50.71], [7.09, 50.71], [7.09, 50.69]]]


def vocab(term):
    return {"type": "VocabProperty", "vocab": term}


def moment(text):
    return prop({"@type": "DateTime", "@value": text})


ENTITIES = [
    {
        "id": "urn:q:1",
        "type": "Room",
        "name": prop("Alpha"),
        "floor": prop(7),
        "temperature": prop(21.5, unitCode="CEL", observedAt="2026-06-15T11:00:00.000Z"),
        "category": vocab("lab"),
        "inBuilding": rel(HALL),
        "address": prop({"city": "Bonn"}),
        "cleaned": prop("2021-08-01T10:00:00.000Z"),
        "opened": moment("2020-01-01T00:00:00.000Z"),
        "caption": {"type": "LanguageProperty", "languageMap": {"en": "red", "de": "rot"}},
        "location": point(7.1, 50.7),
    },
    {
        "id": "urn:q:2",
        "type": "Room",
        "name": prop("beta"),
        "floor": prop("7"),
        "temperature": prop(18, unitCode="FAH", observedAt="2026-06-10T11:00:00.000Z"),
        "category": vocab("office"),
        "inBuilding": rel(ANNEX),
        "address": prop({"city": "Köln"}),
        "cleaned": prop("2022-03-01T01:00:00+02:00"),
        "opened": moment("2024-01-01T00:00:00.000Z"),
        "location": point(7.1, 50.7089),  # 990 m north of the first.
    },
    {
        "id": "urn:q:3",
        "type": "Room",
        "name": prop("Gamma"),
        "floor": prop(True),
        "temperature": [prop(15), prop(30, datasetId="urn:q:ceiling"), prop(16, datasetId="urn:q:window")],
        "location": point(7.1142, 50.7),  # 1,003 m east of the first, though under 1,002 m on a sphere.
    },
    {"id": HALL, "type": "Building", "name": prop("Main hall")},
    {"id": ANNEX, "type": "Building", "name": prop("Annex")},
    {"id": "urn:q:bare", "type": "Sensor"},
    *({"id": f"urn:q:note:{n}", "type": "Note", "name": prop(text)} for n, text in enumerate(AWKWARD)),
]
EVERY_ID = sorted(entity["id"] for entity in ENTITIES)


async def found(tools, **selection):
    result = await tools.call("query_entities", **{"attrs": ["id"], "limit": 100, **selection})
    assert result["pagination"]["total"] == len(ids(result)), result
    return sorted(ids(result))


async def rooms(tools, **selection):
    """The numbers of the matching rooms, as in "13"."""
    return "".join(each[-1] for each in await found(tools, type="Room", **selection))


ROWS = {
    "absence": {"!category": "3", "category": "12", "!category|floor==7": "13"},
    "lists": {'name=="Alpha","Gamma"': "13", 'name!="Alpha","Gamma"': "2", "temperature==18,21.5": "12"},
    "number-or-text": {"floor==7": "1", 'floor=="7"': "2", "floor!=7": "23", "floor>0": "1", "floor<9": "1"},
    "relationship": {f"inBuilding=={HALL}": "1", f'inBuilding=="{HALL}"': "1", f"inBuilding!={HALL}": "2"},
    "vocabulary": {
        'category=="lab"': "1",
        "category==office": "2",
        'category!="lab"': "2",
        'category=="https://campus.example/ns#lab"': "1",
        "category!=7": "12",
    },
    "patterns": {'name~="^A"': "1", "name~=a$": "123", 'name~="(?i)^B"': "2", 'cleaned~="2021-08"': "1"},
    "dates": {
        "cleaned==2021-08-01T10:00:00Z": "1",
        "cleaned==2022-02-28T23:00:00Z": "2",
        "opened>2022-01-01T00:00:00Z": "2",
        "temperature.observedAt>=2026-06-14T00:00:00Z": "1",
        "modifiedAt>2020-01-01T00:00:00Z;floor==7": "1",
    },
    "metadata": {'temperature.unitCode=="CEL"': "1", 'address[city]=="Köln"': "2"},
    "language": {'caption=="rot"': "1", 'caption[en]=="red"': "1", 'caption[*]=="rot"': "1"},
    "instances": {"temperature>25": "3", "temperature!=15": "123", "temperature==16..18": "23"},
    "linked": {'inBuilding{name}=="Annex"': "2", 'inBuilding{Building:name}~="hall"': "1"},
    "alternatives": {'name=="Annex"|floor==7': "1", '(floor==7|floor=="7");temperature<20': "2"},
}


@pytest.mark.parametrize("row", ROWS)
async def test_q_means_what_the_standard_says(tools, row):
    assert {q: await rooms(tools, q=q) for q in ROWS[row]} == ROWS[row]


async def test_a_dotted_path_is_no_member_and_no_value(tools):
    assert await rooms(tools, q='address.city=="Bonn"|temperature.value>3|floor=="7"') == "2"


async def test_punctuation_in_a_value_is_text(tools):
    for number, text in enumerate(AWKWARD):
        quoted = text.replace('"', '\\"')
        assert await found(tools, type="Note", q=f'name=="{quoted}"') == [f"urn:q:note:{number}"], text


async def test_no_type_is_needed(tools):
    assert await found(tools) == EVERY_ID
    assert await found(tools, type="*") == EVERY_ID
    assert await found(tools, idPattern="q:(1|bare)$") == ["urn:q:1", "urn:q:bare"]
    assert await found(tools, id=["urn:q:bare", HALL, "urn:q:none"]) == ["urn:q:bare", HALL]
    assert await found(tools, search="KOLN") == ["urn:q:2"]


async def test_a_thousand_ids_are_looked_up(tools):
    many = [f"urn:q:{number}" for number in range(998, 0, -1)]
    assert await found(tools, id=[HALL, *many, ANNEX]) == ["urn:q:1", "urn:q:2", "urn:q:3", ANNEX, HALL]


async def test_either_sign_selects_several_types(tools):
    for types in ("Building|Sensor", "Building,Sensor", "https://campus.example/ns#Building,Sensor"):
        assert await found(tools, type=types) == [ANNEX, "urn:q:bare", HALL]


async def test_only_the_attributes_asked_for_are_returned(tools):
    for attrs, members in ((["id"], {"id", "type"}), (["name"], {"id", "type", "name"})):
        (room,) = await tools.data("query_entities", type="Room", q="floor==7;createdAt>2020-01-01", attrs=attrs)
        assert room.keys() - {"@context"} == members
        assert "createdAt" not in room.get("name", {})
    assert await rooms(tools, attrs=["category"], q="temperature>20") == "1"
    assert await rooms(tools, attrs=["https://campus.example/ns#temperature"], q="temperature>20") == "13"


async def test_distances_are_on_the_ellipsoid_and_counted(tools):
    at = {"geometry": "Point", "coordinates": [7.1, 50.7]}
    assert await rooms(tools, georel="near;maxDistance==1002", **at) == "12"
    assert await rooms(tools, georel="near;minDistance==1002", **at) == "3"
    assert await rooms(tools, georel="within", geometry="Polygon", coordinates=SQUARE) == "12"
    assert await rooms(tools, georel="disjoint", geometry="Polygon", coordinates=SQUARE) == "3"
    assert await rooms(tools, georel="equals", **at) == "1"


async def test_the_newest_observation_selects_silent_entities(tools):
    assert await rooms(tools, observed_before="2026-06-12T00:00:00Z") == "2"
    assert await rooms(tools, observed_after="2026-06-12T00:00:00Z") == "1"


async def test_pages_of_a_filter_hold_every_match_once(tools):
    pages = [await tools.call("query_entities", type="Note", q="name~=^a", limit=3, offset=at) for at in (0, 3, 6)]
    assert [page["pagination"]["next_offset"] for page in pages] == [3, 6, None]
    assert len({each for page in pages for each in ids(page)}) == pages[0]["pagination"]["total"] == 7


async def test_key_values_show_every_instance(tools):
    (room,) = await tools.data("query_entities", id=["urn:q:3"], representation="keyValues", sys_attrs=True)
    assert "modifiedAt" in room
    assert all(str(value) in str(room["temperature"]) for value in (15, 30, 16))


async def test_a_malformed_q_is_refused_and_its_retry_runs(tools):
    for q in ("floor==7 AND temperature>20", "floor==7&&temperature>20", "name=='Alpha'"):
        refused = await tools.call("query_entities", type="Room", q=q)
        assert refused["error"]["kind"] == "validation"
        assert ids(await tools.retry(hint(refused, "q_syntax"))) == ["urn:q:1"]
    for q in ("floor>", "(floor"):
        assert (await tools.call("query_entities", type="Room", q=q))["error"]["kind"] == "validation"


async def test_a_bad_geometry_is_refused_and_its_retry_runs(tools):
    unclosed = await tools.call(
        "query_entities", type="Room", georel="within", geometry="Polygon", coordinates=[SQUARE[0][:-1]]
    )
    assert sorted(ids(await tools.retry(hint(unclosed, "geo_syntax")))) == ["urn:q:1", "urn:q:2"]
    beyond = await tools.call("query_entities", georel="near;maxDistance==9", geometry="Point", coordinates=[7, 95])
    assert beyond["error"]["kind"] == "validation"


async def test_a_scan_that_hits_its_limit_says_so(connect):
    tools = await connect(max_scan=5)
    result = await tools.call("query_entities", type="Note", search="note")
    assert result["coverage"] == {"scanned": 5, "total": len(AWKWARD), "complete": False}
    assert (result["pagination"]["total"], result["pagination"]["incomplete"]) == (None, True)
    assert "NGSI_LD_MAX_SCAN" in hint(result, "incomplete")["message"]


@pytest.mark.in_process
async def test_an_ordinary_filter_costs_one_listing_and_at_most_one_count(tools):
    # The first call also finds out which broker this is, and that inBuilding holds no vocabulary terms.
    await found(tools, type="Room", q=f"inBuilding=={ANNEX}")
    near = {"georel": "near;maxDistance==500", "geometry": "Point", "coordinates": [7.1, 50.7]}
    for selection in ({"q": "temperature>20"}, {"q": 'name=="Alpha"'}, {"q": f"inBuilding=={HALL}"}, near):
        assert "1" in await rooms(tools, **selection)
        counts = [request for request in tools.sent if request.url.params["limit"] == "0"]
        assert (len(tools.sent) - len(counts), len(counts) <= 1) == (1, True), selection
