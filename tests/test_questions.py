"""The questions by their reference calls: on the demo, or with FIWARE_INTEGRATION=1 on a live broker.

With `-s`, the run ends with its totals.
"""

import json
import os
import re
import subprocess
import time
from collections import Counter
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache

import duckdb
import httpx
import pytest
from mcp import Client

from evaluation.conversation import Call, Conversation, Unanswered
from evaluation.facts import Facts
from evaluation.questions import QUESTIONS, analyses, definitions, patterns
from fiware_mcp.config import Settings
from fiware_mcp.demo import DEFINITIONS, REAL_BROKER_SETTINGS, demo_transport
from fiware_mcp.demo.town import TOWN_ID, Town
from fiware_mcp.ngsi import times
from fiware_mcp.server import create_server
from tests.contract.store import Store
from tests.contract.targets import BROKER_URL, HISTORY_URL, LIVE, Target, serve_contexts
from tests.support import SERVER, environment

TENANT = os.environ.get("FIWARE_TENANT") or "questions"
# The readings follow the hour of the day, and the second time is on the edge of every period.
DEMO_TIMES = ["2026-06-15T12:20:00Z", "2027-01-01T00:00:00Z"]
# Scorpio writes history from a buffer, every five seconds.
HISTORY_DELAY = 8
VENDOR_IRI = "https://bins.example/ns/fillLevel"
# The questions that share a server. Those in SQL do, because each new server would start a worker process.
SHARING = {module.CATEGORY.name: module.CATEGORY for module in (analyses, patterns, definitions)}
GROUPS = {name: [question] for name, question in QUESTIONS.items() if question.category not in SHARING} | SHARING
# check_data does what it can without a history, and says so.
HEALTH = ("dead-channel", "stuck-probe", "impossible-values", "shared-gateway")
REFUSED = [name for name, questions in GROUPS.items() if questions[0].reads_history and name not in HEALTH]


@dataclass
class Site:
    """Where the town is, and what has been asked there."""

    facts: Facts
    settings: dict
    transport: httpx.MockTransport | None = None
    has_history: bool = True
    totals: Counter = field(default_factory=Counter)

    @asynccontextmanager
    async def connect(self, transport=None, **settings):
        """A new server for each group of questions, so that none gains by what another has read."""
        settings = Settings(**self.settings | settings, toolsets=["core", "analysis", "history"])
        async with Client(create_server(settings, transport=transport or self.transport)) as client:
            yield client


def seed_under_a_term(request, store, town):
    """Stellio takes an IRI as an attribute's name only through a context, and `load` has none to give it."""
    served = ExitStack()
    request.addfinalizer(served.close)
    store.target = replace(store.target, context_base=served.enter_context(serve_contexts()))
    renamed = [
        json.loads(json.dumps(each).replace(VENDOR_IRI, "vendorFillLevel"))
        for each in town.entities
        if VENDOR_IRI in each
    ]
    store.seed(renamed, "bins")
    store.seed(town.entities[:1])  # Its time is the one that `load` builds the others for.
    return len(renamed) + 1


def live_site(request, clock):
    store, town = Store(Target("live", "live", BROKER_URL), TENANT), Town(datetime.now(UTC))
    ids = [entity["id"] for entity in town.entities]

    def remove():
        store.own(*ids)
        time.sleep(HISTORY_DELAY)
        # History can outlive its entity.
        store.own(*ids, under="temporal/entities")

    remove()
    request.addfinalizer(remove)
    seeded = seed_under_a_term(request, store, town)
    settings = {"broker_url": BROKER_URL, "history_url": HISTORY_URL, "tenant": TENANT, "timeout": 60}
    env = environment(**settings, enable_writes=True, state_url="sqlite://")
    loaded = json.loads(subprocess.run([*SERVER, "load", "--json"], env=env, stdout=subprocess.PIPE).stdout)
    assert loaded["ok"], loaded
    assert loaded["data"]["created"] == len(ids) - seeded
    time.sleep(HISTORY_DELAY)
    built = datetime.fromisoformat(store.http.get(f"/entities/{TOWN_ID}").json()["dataTime"]["value"])
    now = built.replace(minute=20)
    clock.setattr(times, "now", lambda: now)
    has_history = bool(HISTORY_URL) or store.http.get(f"/temporal/entities/{TOWN_ID}").is_success
    return Site(Facts(now), settings, has_history=has_history)


@pytest.fixture(scope="module", params=["live"] if LIVE else DEMO_TIMES)
def site(request):
    with pytest.MonkeyPatch.context() as clock:
        if LIVE:
            found = live_site(request, clock)
        else:
            now = datetime.fromisoformat(request.param)
            clock.setattr(times, "now", lambda: now)
            found = Site(Facts(now), REAL_BROKER_SETTINGS, demo_transport())
        yield found
    print(f"\n{request.param}: {dict(found.totals)}")


@cache
def sql_words():
    """What a model that knows SQL need not be shown."""
    names = "SELECT keyword_name FROM duckdb_keywords() UNION SELECT function_name FROM duckdb_functions()"
    return {name for (name,) in duckdb.sql(names).fetchall()}


def unseen_words(question, calls, tools):
    """Words in the arguments that neither the question, the tool list nor an earlier result had shown."""

    def words(text):
        return set(re.findall(r"[^\W\d_]\w+", text.casefold()))

    seen, unseen = words(question.text) | words(tools), set()
    seen |= {word.removesuffix("s") for word in seen}
    for call in calls:
        used = words(json.dumps(call.arguments, ensure_ascii=False))
        if call.tool == "query_sql":
            used = {re.sub("_(history|summary)$", "", word) for word in used - sql_words()}
        unseen |= used - seen
        seen |= words(call.text)
    return unseen


def test_a_reference_may_not_use_a_name_before_it_has_seen_it():
    listing, guess = Call("get_types", {}, "inBuilding"), Call("query_entities", {"q": "inBuilding"}, "")
    unseen = [unseen_words(QUESTIONS["room-count"], calls, "") for calls in ([listing, guess], [guess, listing])]
    assert unseen == [set(), {"inbuilding"}]


def test_there_are_eighty_five_questions():
    assert len({question.text for question in QUESTIONS.values()}) == 85


@pytest.mark.parametrize("hour", range(24))
def test_at_any_hour_each_question_has_one_answer_and_only_the_unanswerable_none(hour):
    facts = Facts(datetime(2026, 6, 15, hour, 30, tzinfo=UTC))
    for question in QUESTIONS.values():
        assert bool(question.answer(facts)) == (question.category != "unanswerable"), question.id


@pytest.mark.parametrize("group", GROUPS)
async def test_the_reference_calls_give_the_answer_within_budget(site, group, subtests):
    if GROUPS[group][0].reads_history and not site.has_history:
        pytest.skip("the broker has no history API; its refusal is tested instead")
    async with site.connect(config=DEFINITIONS if GROUPS[group][0].category == "definitions" else None) as client:
        tools = (await client.list_tools()).model_dump_json()
        for question in GROUPS[group]:
            with subtests.test(question.id):
                await (ask := Conversation(client)).begin()
                given = await question.reference(ask)
                sizes = [call.size for call in ask.calls]
                assert question.accepts(given, site.facts), (given, question.answer(site.facts))
                assert question.budget.allows(ask.calls), (sizes, question.budget)
                assert unseen_words(question, ask.calls, tools) == set()
                site.totals.update(answered=1, calls=len(sizes), bytes=sum(sizes))


@pytest.mark.parametrize("group", REFUSED)
async def test_a_broker_without_history_refuses_plainly(site, group):
    def without_history(request):
        return httpx.Response(501) if "/temporal/" in request.url.path else site.transport.handler(request)

    if LIVE and site.has_history:
        pytest.skip("the broker has a history API")
    async with site.connect(None if LIVE else httpx.MockTransport(without_history)) as client:
        for question in GROUPS[group]:
            await (ask := Conversation(client)).begin()
            with pytest.raises(Unanswered, match=r"\w+ failed") as refusal:
                await question.reference(ask)
            error = refusal.value.result["error"]
            assert (error["cause"], "history" in error["message"]) == ("unsupported", True), error
            assert question.budget.allows(ask.calls)
            site.totals.update(refused=1)
