"""Subscriptions and registrations. Their endpoints are on the suite's own context server."""

import copy
import json

import pytest

from tests.support import hint, prop

CONTEXT = "campus"
SETTINGS = {
    "toolsets": ["core", "changes", "subscriptions"],
    "enable_writes": True,
    "enable_deletes": True,
    "confirm_writes": "none",
}
ROOMS = [f"urn:ngsi-ld:Room:{number}" for number in (1, 2, 3)]
ENTITIES = [{"id": each, "type": "Room", "temperature": prop(20 + 6 * n)} for n, each in enumerate(ROOMS)]
OURS, THEIRS = "urn:ngsi-ld:Subscription:hot", "urn:ngsi-ld:Subscription:theirs"
HOT = {"type": "Room", "q": "temperature>30", "subscription_id": OURS}
FOREIGN = {
    "id": THEIRS,
    "type": "Subscription",
    "entities": [{"type": "Room"}],
    "watchedAttributes": ["temperature"],
    "q": 'name=="Blue room";temperature>=20.5',
    "throttling": 5,
    "isActive": False,
    "notification": {
        "attributes": ["name"],
        "format": "keyValues",
        "endpoint": {
            "receiverInfo": [{"key": "Authorization", "value": "Bearer s3cret"}],
        },
    },
}
NOTHING_SENT = {"status": "none", "times_sent": 0, "times_failed": 0} | dict.fromkeys(
    ["last_notification", "last_success", "last_failure", "last_failure_reason"]
)


@pytest.fixture
def hooks(target):
    return f"{target.context_base}/hooks"


@pytest.fixture
async def tools(connect, hooks):
    return await connect(notify_urls=[hooks])


@pytest.fixture
async def hot(store, hooks, subscribing):
    store.own(OURS, under="subscriptions")
    return {**HOT, "endpoint": f"{hooks}/hot?token=s3cret"}


@pytest.fixture
async def foreign(hooks, subscribing):
    """A subscription that someone else made."""
    subscription = copy.deepcopy(FOREIGN)
    subscription["notification"]["endpoint"]["uri"] = f"{hooks}/other?key=s3cret"
    return subscription


async def test_a_subscription_is_created_listed_in_one_shape_and_undone(tools, hot, hooks):
    wish = {**hot, "id": ROOMS[1:], "watch": ["temperature"], "description": "Too hot", "expires": "2037-01-01"}
    created = await tools.call("create_subscription", **wish)
    assert (created["ok"], created["data"]["id"], created["data"]["matching_now"]) == (True, OURS, 1)
    assert await tools.data("list_subscriptions") == [
        {
            "id": OURS,
            "name": None,
            "description": "Too hot",
            "status": "active",
            "entities": [{"type": "Room", "id": each} for each in ROOMS[1:]],
            "watch": ["temperature"],
            "q": "temperature>30",
            "geoQ": None,
            "expires": "2037-01-01T00:00:00Z",
            "endpoint": f"{hooks}/hot?token=[hidden]",
            "receiverInfo": [],
            "attributes": [],
            "format": "normalized",
            "delivery": NOTHING_SENT,
        }
    ]
    assert (await tools.call("create_subscription", **wish))["error"]["cause"] == "already_exists"
    assert (await tools.data("undo_change", change_id=created["change_id"]))["deleted"] == 1
    assert await tools.data("list_subscriptions") == []


async def test_nothing_is_created_before_it_is_confirmed(connect, hot, hooks):
    tools = await connect(confirm_writes="bulk", notify_urls=[hooks])
    assert (await tools.data("create_subscription", **hot, dry_run=True))["counts"]["create"] == 1
    asked = await tools.call("create_subscription", **hot)
    assert (asked["error"]["kind"], asked["data"]["matching_now"]) == ("confirmation_required", 1)
    assert "s3cret" not in json.dumps(asked["data"])
    assert await tools.data("list_subscriptions") == []
    assert (await tools.retry(hint(asked, "confirm")))["data"]["created"] == 1


async def test_a_deleted_subscription_comes_back_whole_and_its_secrets_never_show(tools, store, foreign):
    store.seed([foreign], CONTEXT, under="subscriptions")
    (before,) = await tools.data("list_subscriptions")
    assert (before["q"], before["status"]) == (FOREIGN["q"], "paused")
    assert before["receiverInfo"] == [{"key": "Authorization", "value": "[hidden]"}]
    preview = await tools.call("delete_subscription", subscription_id=THEIRS, dry_run=True)
    deleted = await tools.call("delete_subscription", subscription_id=THEIRS)
    assert (deleted["data"]["deleted"], await tools.data("list_subscriptions")) == (1, [])
    assert (await tools.call("delete_subscription", subscription_id=THEIRS))["error"]["cause"] == "not_found"
    journalled = await tools.call("list_changes", change_id=deleted["change_id"])
    undone = await tools.call("undo_change", change_id=deleted["change_id"])
    assert (undone["data"]["created"], await tools.data("list_subscriptions")) == (1, [before])
    assert "s3cret" not in json.dumps([before, preview, deleted, journalled, undone])
    if store.active:
        assert "Bearer s3cret" in store.http.get(f"/subscriptions/{THEIRS}").text


async def test_subscriptions_are_paged(tools, store, foreign):
    store.seed([{**foreign, "id": f"{THEIRS}{n}"} for n in range(3)], CONTEXT, under="subscriptions")
    first = await tools.call("list_subscriptions", limit=2)
    last = await tools.call("list_subscriptions", limit=2, offset=first["pagination"]["next_offset"])
    assert sorted(each["id"] for each in first["data"] + last["data"]) == [f"{THEIRS}{n}" for n in range(3)]
    assert (last["pagination"]["has_more"], last["pagination"]["total"]) == (False, 3)


async def test_a_filter_that_this_broker_would_get_wrong_is_refused(tools, hot):
    name = (await tools.data("get_broker_info"))["broker"]["name"]
    near = {"georel": "near;maxDistance==500", "geometry": "Point", "coordinates": [7.1, 50.7]}
    result = await tools.call("create_subscription", **hot, **near)
    if name in ("orion-ld", "scorpio"):
        assert (result["error"]["cause"], await tools.data("list_subscriptions")) == ("unsupported", [])
    else:
        assert (await tools.data("list_subscriptions"))[0]["geoQ"] == {**near, "geoproperty": "location"}


async def test_registrations_are_listed_in_one_shape_without_secrets(tools, store):
    registration = {
        "id": "urn:ngsi-ld:ContextSourceRegistration:depot",
        "type": "ContextSourceRegistration",
        "information": [{"entities": [{"type": "Van"}], "propertyNames": ["speed"]}],
        "endpoint": store.target.context_base,
        "contextSourceInfo": [{"key": "Authorization", "value": "s3cret"}],
    }
    store.seed([registration], under="csourceRegistrations")
    (listed,) = await tools.data("list_registrations")
    assert (listed["id"], listed["endpoint"], listed["mode"]) == (
        registration["id"],
        registration["endpoint"],
        "inclusive",
    )
    assert listed["information"] == [{**registration["information"][0], "relationshipNames": []}]
    assert listed["contextSourceInfo"] == [{"key": "Authorization", "value": "[hidden]"}]


async def test_a_preview_names_the_subscription_that_watches_a_write(tools, hot):
    assert (await tools.call("create_subscription", **hot, watch=["temperature"]))["ok"]
    heating = await tools.call("update_entities", id=ROOMS[:1], attributes={"temperature": 35}, dry_run=True)
    assert OURS in hint(heating, "subscription_notified")["message"]
    assert "hints" not in await tools.call("update_entities", id=ROOMS[:1], attributes={"floor": 1}, dry_run=True)


async def test_a_registered_command_is_listed_and_is_refused_as_a_write(connect, store):
    def registration(name, names, mode, operations):
        information = [{"entities": [{"id": ROOMS[0], "type": "Room"}], "propertyNames": names}]
        return {"id": f"urn:ngsi-ld:ContextSourceRegistration:{name}", "type": "ContextSourceRegistration"} | {
            "information": information,
            "mode": mode,
            "operations": operations,
            "endpoint": store.target.context_base,
        }

    agent = registration("agent", ["move", "floor"], "exclusive", ["updateOps"])
    store.seed(
        [agent, registration("twin", ["name"], "inclusive", ["updateOps"])], CONTEXT, under="csourceRegistrations"
    )
    tools = await connect(enable_commands=True, toolsets=["core", "changes", "commands"])
    assert (await tools.data("get_attributes", entity_type="Room", sample_limit=0))["commands"] == ["floor", "move"]
    assert "Room" in [each["typeName"] for each in await tools.data("get_types")]
    for name in ("move", "floor", "https://campus.example/ns#floor"):
        refused = await tools.call("upsert_entities", entities=[{"id": ROOMS[0], "type": "Room", name: 1}])
        # Stellio takes no IRI as a name, and says so first.
        assert refused["error"]["cause"] in ("command_attribute", "unsupported" if "/" in name else None), refused
    pointed = await tools.call("update_entity", entity_id=ROOMS[0], attributes={"move": "up"})
    assert (await tools.retry(hint(pointed, "command_attribute")))["data"]["devices"] == ROOMS[:1]
    assert (await tools.call("send_command", id=ROOMS[:2], command="move"))["data"] == {"id": ROOMS[1], "commands": []}
    previews = [
        await tools.call("update_entities", id=[each], attributes={"name": "A"}, dry_run=True) for each in ROOMS[:2]
    ]
    assert [any(each["kind"] == "forwarded" for each in one.get("hints", ())) for one in previews] == [True, False]
