"""Subscriptions on a hand-built broker that loses, alters or garbles them."""

import json
from datetime import timedelta

import httpx
import pytest

from fiware_mcp import Settings, SettingsError, create_server
from fiware_mcp.ngsi import times
from tests.support import hand_built, hint

NOT_FOUND = {"type": "https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}
WISH = {"type": "Room", "q": "t>30", "endpoint": "https://hooks.example/in?token=s3cret"}
OTHER = {
    "id": "urn:s:1",
    "type": "Subscription",
    "entities": [{"type": "Room"}],
    "notification": {"endpoint": {"uri": "https://other.example/"}},
}


class Subscriptions:
    """`on_create(body)` may alter the body, and its reply, if it gives one, replaces the usual 201."""

    def __init__(self, *stored, on_create=lambda body: None, keeps=True):
        self.stored, self.on_create, self.keeps = {each["id"]: each for each in stored}, on_create, keeps

    def __call__(self, request):
        _, found, name = request.url.path.partition("/subscriptions")
        if not found:
            return httpx.Response(200, json=[], headers={"NGSILD-Results-Count": "0"})
        if request.method == "POST":
            body = json.loads(request.content)
            self.stored |= {body["id"]: body} if self.keeps else {}
            return self.on_create(body) or httpx.Response(201)
        if not name:
            return httpx.Response(200, json=list(self.stored.values()))
        if name[1:] not in self.stored:
            return httpx.Response(404, json=NOT_FOUND)
        if request.method == "DELETE":
            del self.stored[name[1:]]
            return httpx.Response(204)
        return httpx.Response(200, json=self.stored[name[1:]])


@pytest.fixture
def serve(tmp_path):
    defaults = {
        "toolsets": ["core", "changes", "subscriptions"],
        "enable_writes": True,
        "enable_deletes": True,
        "confirm_writes": "none",
        "notify_urls": ["https://hooks.example"],
        "state_url": f"sqlite:///{tmp_path}/state.db",
    }
    return lambda broker, **settings: hand_built(broker, **defaults | settings)


@pytest.mark.parametrize(
    ("settings", "wish", "kind"),
    [
        ({"enable_writes": False, "enable_deletes": False, "toolsets": ["subscriptions"]}, {}, "read_only"),
        ({"notify_urls": []}, {}, "forbidden"),
        ({"writable_types": ["Van"]}, {}, "forbidden"),
        ({}, {"expires": "-1h"}, "validation"),
        ({}, {"type": "Room;Lab"}, "validation"),
        ({}, {"watch": ["id"]}, "validation"),
        ({"dialect": "scorpio"}, {"q": 'name=="a;b"'}, "validation"),
        ({"dialect": "scorpio"}, {"q": "t.accuracy>1"}, "validation"),
        ({"dialect": "antares"}, {"q": "t.observedAt>2026-01-01T00:00:00Z"}, "validation"),
        ({"dialect": "orion-ld"}, {"q": "t>0.0000001"}, "validation"),
        ({"dialect": "orion-ld"}, {"q": "|".join(f"t=={n}" for n in range(11))}, "validation"),
    ],
)
async def test_a_refused_subscription_sends_nothing(serve, settings, wish, kind):
    async with serve(Subscriptions(), **settings) as tools:
        result = await tools.call("create_subscription", **WISH | wish)
        assert (result["error"]["kind"], tools.sent) == (kind, [])


async def test_the_same_wish_has_the_same_id_and_is_not_created_twice(serve):
    async with serve(broker := Subscriptions(), writable_types=["Room"]) as tools:
        first, again = [await tools.call("create_subscription", **WISH) for _ in range(2)]
    assert list(broker.stored) == [first["data"]["id"]] == [again["data"]["id"]]
    assert again["error"]["cause"] == "already_exists"
    assert hint(first, "nothing_matches")["retry"]["arguments"] == {"type": "Room", "q": "t>30"}


async def test_a_span_as_expiry_can_be_confirmed_later(serve, monkeypatch):
    async with serve(Subscriptions(), confirm_writes="bulk") as tools:
        asked = await tools.call("create_subscription", **WISH, expires="+7d")
        later = times.now() + timedelta(seconds=30)
        monkeypatch.setattr(times, "now", lambda: later)
        assert (await tools.retry(hint(asked, "confirm")))["data"]["created"] == 1


async def test_a_subscription_stored_without_its_filter_is_a_failure_and_can_be_undone(serve):
    async with serve(broker := Subscriptions(on_create=lambda body: body.pop("q") and None)) as tools:
        result = await tools.call("create_subscription", **WISH)
        assert result["error"]["kind"] == "not_applied"
        await tools.data("undo_change", change_id=result["change_id"])
    assert broker.stored == {}


async def test_a_subscription_that_is_accepted_and_lost_is_a_failure(serve):
    async with serve(Subscriptions(keeps=False)) as tools:
        assert (await tools.call("create_subscription", **WISH))["error"]["kind"] == "not_applied"


async def test_a_subscription_whose_reply_is_lost_is_found_by_reading_back(serve):
    def drop(body):
        raise httpx.ReadError("lost")

    async with serve(Subscriptions(on_create=drop)) as tools:
        assert (await tools.data("create_subscription", **WISH))["created"] == 1


async def test_a_refusal_that_quotes_the_endpoint_does_not_show_its_token(serve):
    def refuse(body):
        return httpx.Response(400, json={"detail": f"Bad URL {body['notification']['endpoint']['uri']}"})

    async with serve(Subscriptions(on_create=refuse, keeps=False)) as tools:
        result = await tools.call("create_subscription", **WISH)
        journalled = await tools.call("list_changes", change_id=result["change_id"])
    assert "Bad URL" in result["error"]["message"]
    assert "s3cret" not in json.dumps([result, journalled])


async def test_undo_leaves_a_subscription_that_was_edited_since(serve):
    async with serve(broker := Subscriptions()) as tools:
        created = await tools.call("create_subscription", **WISH)
        broker.stored[created["data"]["id"]]["q"] = "t>40"
        assert (await tools.call("undo_change", change_id=created["change_id"]))["error"][
            "cause"
        ] == "changed_meanwhile"
    assert len(broker.stored) == 1


async def test_deleting_needs_deletes_but_undoing_ones_own_creation_does_not(serve):
    async with serve(broker := Subscriptions(), enable_deletes=False) as tools:
        created = await tools.call("create_subscription", **WISH)
        refused = await tools.call("delete_subscription", subscription_id=created["data"]["id"])
        assert (refused["error"]["kind"], len(broker.stored)) == ("forbidden", 1)
        await tools.data("undo_change", change_id=created["change_id"])
    assert broker.stored == {}


@pytest.mark.parametrize(
    ("dialect", "members"),
    [
        ("orion-ld", {"q": "t>30;!"}),
        ("scorpio", {"q": "t>30", "jsonldContext": "https://other.example/context.jsonld"}),
        ("antares", {"q": "t>30", "entities": [{"type": "https://other.example/Room"}]}),
    ],
)
async def test_a_deletion_that_could_not_be_restored_faithfully_says_so_first(serve, dialect, members):
    async with serve(broker := Subscriptions(OTHER | members), dialect=dialect) as tools:
        preview = await tools.call("delete_subscription", subscription_id="urn:s:1", dry_run=True)
        assert (preview["data"]["changes"][0]["undoable"], bool(hint(preview, "no_undo"))) == (False, True)
        deleted = await tools.call("delete_subscription", subscription_id="urn:s:1")
        assert (await tools.call("undo_change", change_id=deleted["change_id"]))["error"]["cause"] == "unsupported"
    assert broker.stored == {}


async def test_orion_lds_spelling_of_q_is_listed_as_it_was_written(serve):
    listed = ["t>30.250000;n==%22a.b>1.50%22", "(address.city==%22Bonn%22|t.observedAt>1.000000)", "!"]
    broker = Subscriptions(*({**OTHER, "id": f"urn:s:{n}", "q": q} for n, q in enumerate(listed)))
    async with serve(broker, dialect="orion-ld") as tools:
        result = await tools.call("list_subscriptions")
    written = ['t>30.25;n=="a.b>1.50"', '(address[city]=="Bonn"|t.observedAt>1.0)', "!"]
    assert [each["q"] for each in result["data"]] == written
    assert "of urn:s:2;" in hint(result, "filter_not_shown")["message"]


async def test_undo_restores_a_subscription_only_to_an_allowed_endpoint(serve):
    async with serve(broker := Subscriptions(OTHER)) as tools:
        preview = await tools.call("delete_subscription", subscription_id="urn:s:1", dry_run=True)
        assert preview["data"]["changes"][0]["undoable"] is False
        assert "NGSI_LD_NOTIFY_URLS" in hint(preview, "no_undo")["message"]
        deleted = await tools.call("delete_subscription", subscription_id="urn:s:1")
        refused = await tools.call("undo_change", change_id=deleted["change_id"])
        assert (refused["error"]["kind"], broker.stored) == ("forbidden", {})
    async with serve(broker, notify_urls=["https://other.example"]) as tools:
        await tools.data("undo_change", change_id=deleted["change_id"])
    assert broker.stored == {"urn:s:1": OTHER}


@pytest.mark.parametrize("url", ["hooks.example", "https://a:s3cret@hooks.example", "https://hooks.example?k=s3cret"])
def test_a_bad_notify_url_stops_the_start_without_being_shown(url):
    with pytest.raises(SettingsError, match=r"\ANGSI_LD_NOTIFY_URLS: item 2 must .*\Z") as raised:
        create_server(Settings(notify_urls=["https://hooks.example", url]))
    assert "s3cret" not in str(raised.value)


TERMS = {
    "hot": 'type = "Room"\nq = "t>30"',
    "ours": 'id = ["urn:r:1"]',
    "silent": 'q = "modifiedAt<-1h"',
    "stale": 'observed_before = "-1d"',
    "named": 'search = "lab"',
    "east": 'idPattern = "east"',
    "park": 'scopeQ = "/Park"',
    "here": 'georel = "intersects"\ngeometry = "Point"\ncoordinates = [1, 2]',
}


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.toml"
    path.write_text("".join(f'[terms.{name}]\ndescription = "A word"\n{keys}\n' for name, keys in TERMS.items()))
    return path


async def test_a_term_is_written_out_and_the_result_says_that_the_broker_keeps_that_meaning(serve, words):
    broker = Subscriptions()
    async with serve(broker, config=words) as tools:
        result = await tools.call("create_subscription", endpoint=WISH["endpoint"], terms=["hot", "ours"], q="floor>1")
    [stored] = broker.stored.values()
    assert (stored["entities"], stored["q"]) == ([{"type": "Room", "id": "urn:r:1"}], "floor>1;t>30")
    said = " ".join(each["message"] for each in result["hints"])
    assert "It stands for type=Room q=t>30" in said
    assert "does not follow a changed definition" in said


@pytest.mark.parametrize(
    ("wish", "told"),
    [
        ({"terms": ["ours"], "type": None}, "needs a type"),
        ({"terms": ["ours"], "id": ["urn:r:2"]}, "no entity in common"),
        ({"terms": ["hot"], "type": "Lab"}, "with both"),
        ({"terms": ["hot"], "context_url": "https://c.example/c.jsonld"}, "default context"),
        ({"terms": ["cold"]}, "No term is called"),
        ({"terms": ["silent"]}, "follows the clock"),
        ({"q": "seen<-1h"}, "follows the clock"),
        ({"terms": ["stale"]}, "observed_before"),
        ({"terms": ["named"]}, "search"),
        ({"terms": ["east"]}, "idPattern"),
        ({"terms": ["park"]}, "scopeQ"),
        ({"terms": ["here"], "georel": "intersects", "geometry": "Point", "coordinates": [3, 4]}, "second geo"),
    ],
)
async def test_what_a_subscription_cannot_express_is_refused_and_not_left_out(serve, words, wish, told):
    async with serve(Subscriptions(), config=words, context_urls=["https://c.example/c.jsonld"]) as tools:
        result = await tools.call("create_subscription", **WISH | wish)
        assert (told in result["error"]["message"], tools.sent) == (True, [])
