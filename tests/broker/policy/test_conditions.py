"""A filter on its way to the broker, or listed by it, is judged by its parsed paths, or else refused."""

import httpx
import pytest

from fiware_mcp import Settings
from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.policy.conditions import conditions_in
from fiware_mcp.broker.policy.upstream import ABSENT
from fiware_mcp.broker.q_translation import antares, plain, scorpio
from fiware_mcp.broker.q_translation.terms import push
from fiware_mcp.ngsi.q.parser import parse
from fiware_mcp.results import Failure

pytestmark = pytest.mark.anyio


def client_of(sent, listed=(), **rules):
    def answer(request):
        sent.append(request.url.params.get("q"))
        return httpx.Response(200, json=list(listed))

    settings = Settings(dialect="standard", **rules or {"hidden_attributes": ["salary"]})
    return BrokerSession.on(Connection("team", settings, httpx.MockTransport(answer))).client


@pytest.mark.parametrize("forms", [scorpio.in_query, antares.in_query, plain.attributes_and_members])
@pytest.mark.parametrize("path", ["größe", "a.b", "a[b.c]"])
@pytest.mark.parametrize("test", ["", ">-1.5e20", "!=1,2", "==true", '!="x y"', '=="50%"', "==urn:a:b", '~="(x|y)+$"'])
def test_every_translation_is_understood(forms, path, test):
    node = parse(f"age>1;{path}{test}")
    assert conditions_in(push(node, forms(node)).q)


@pytest.mark.parametrize(
    ("q", "expected"),
    [
        ("(salary!=-:b..-:a|age~=.:)", f"({ABSENT}!=-:b..-:a|age~=.:)"),
        ("(desk;!desk.salary)", f"(desk;!{ABSENT})"),
        ('salary[@value]>1;name=="salary"', f'{ABSENT}[@value]>1;name=="salary"'),
    ],
)
async def test_only_the_hidden_paths_are_replaced(q, expected):
    sent = []
    await client_of(sent).request("GET", "/entities", {}, {"q": q})
    assert sent == [expected]


@pytest.mark.parametrize(
    "q", ["age>1&&salary>1", "age>1 salary>1", 'name=="x;age>1', "(age>1", "sal%61ry", "a{salary}"]
)
async def test_a_filter_that_is_not_understood_is_not_sent(q):
    sent = []
    with pytest.raises(Failure, match="only a part of the data"):
        await client_of(sent).request("GET", "/entities", {}, {"q": q})
    assert sent == []


@pytest.mark.parametrize(
    ("q", "shown"),
    [
        ("name==%22Ann%22;age!41", True),
        ("https://office.example/ns#age>1", True),
        ("https://office.example/ns#salary>1", False),
        ("salary%3E1", False),
        ("boss{salary}>1", False),
        ("age>1&&salary>1", False),
    ],
)
async def test_a_subscription_is_listed_only_if_its_filter_names_nothing_hidden(q, shown):
    listed = [{"id": "urn:s:1", "type": "Subscription", "entities": [{"type": "Desk"}], "q": q}]
    assert bool((await client_of([], listed).request("GET", "/subscriptions", {})).json()) == shown
    assert (await client_of([], listed, readable_types=["Desk"]).request("GET", "/subscriptions", {})).json()
