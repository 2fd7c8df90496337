"""An office whose broker holds a type and attributes that one team must not see, under three sets of names."""

from contextlib import asynccontextmanager

import httpx
from mcp import Client

from fiware_mcp import Settings, create_server
from fiware_mcp.demo import api
from fiware_mcp.demo.names import DemoContext
from fiware_mcp.demo.store import DemoStore
from tests.support import Tools, Watched, point, prop, rel

NS = "https://office.example/ns#"
ENGLISH, GERMAN = "http://contexts.test/english.jsonld", "http://contexts.test/german.jsonld"
# No short name of a hidden attribute is the end of its IRI, and the two contexts disagree on what `phone` is.
_ENGLISH = {"Person": "Human", "Desk": "Desk", "Dossier": "File", "salary": "pay", "home": "abode", "phone": "tel"}
_ENGLISH |= {"name": "name", "age": "age", "desk": "desk", "dossier": "dossier", "floor": "floor"}
_ENGLISH |= {"employer": "firm"}
_GERMAN = {"Mensch": "Human", "Tisch": "Desk", "Akte": "File", "lohn": "pay", "heim": "abode", "ruf": "tel"}
_GERMAN |= {"phone": "age", "Person": "File", "firma": "firm"}
CONTEXTS = {
    url: {"@context": {name: NS + end for name, end in terms.items()}}
    for url, terms in ((ENGLISH, _ENGLISH), (GERMAN, _GERMAN))
}
ANN, BOB, CYD = (f"urn:ngsi-ld:Person:{name}" for name in ("ann", "bob", "cyd"))
DESK, DOSSIER = "urn:ngsi-ld:Desk:1", "urn:ngsi-ld:Record:1"
THEN = "2026-03-01T10:00:00Z"
# Only hidden data holds these.
SECRETS = ("73519", "48213", "SECRET", "13.377")

# The same rules, as three operators would write them.
RULES = {
    "names": {"context_url": ENGLISH, "context_urls": [GERMAN]}
    | {"readable_types": ["Person", "Desk"], "hidden_attributes": ["salary", "home", "phone"]},
    "iris": {"context_urls": [ENGLISH, GERMAN], "readable_types": [NS + "Human", NS + "Desk"]}
    | {"hidden_attributes": [NS + "pay", NS + "abode", NS + "tel"]},
    "german": {"context_url": GERMAN, "context_urls": [ENGLISH]}
    | {"readable_types": ["Mensch", "Tisch"], "hidden_attributes": ["lohn", "heim", "ruf"]},
}


def entities(*, secrets):
    """In English. Without `secrets`, they are just what the team may see."""
    ann = {"id": ANN, "type": "Person", "name": prop("Ann"), "age": prop(41, observedAt=THEN)}
    ann |= {"desk": rel(DESK, floor=prop(2)), "dossier": rel(DOSSIER), "location": point(7.1, 50.7)}
    bob = {"id": BOB, "type": "Person", "name": prop("Bob"), "age": prop(35, observedAt=THEN)}
    cyd = {"id": CYD, "type": "Person", "name": prop("Cyd"), "location": point(7.2, 50.8)}
    desk = {"id": DESK, "type": "Desk", "floor": prop(2), "location": point(7.1, 50.7)}
    if not secrets:
        return [ann, bob, cyd, desk]
    ann |= {"salary": prop(73519, observedAt="2026-03-01T11:00:00Z"), "home": point(13.377, 52.5)}
    ann["desk"] |= {"phone": prop("SECRET-555")}
    bob |= {"salary": prop(48213, observedAt=THEN), "type": ["Person", "Dossier"]}
    dossier = {"id": DOSSIER, "type": "Dossier", "name": prop("SECRET file"), "age": prop(48213, observedAt=THEN)}
    return [ann, bob, cyd, desk, dossier | {"desk": rel(DESK), "location": point(13.377, 52.5)}]


def store_of(stored):
    return DemoStore(map(DemoContext(ENGLISH, CONTEXTS).expand, stored))


def broker_of(store, listed=None):
    """`listed` has the subscriptions and registrations, by their route."""
    demo = api.transport(store, CONTEXTS)

    def answer(request):
        route, _, wanted = request.url.path.removeprefix("/ngsi-ld/v1/").partition("/")
        if request.method != "GET" or route not in (listed or {}):
            return demo.handler(request)
        found = [each for each in listed[route] if wanted in ("", each["id"])]
        if not wanted:
            return httpx.Response(200, json=found, headers={"ngsild-results-count": str(len(found))})
        return httpx.Response(200, json=found[0]) if found else httpx.Response(404)

    return answer


@asynccontextmanager
async def office(handler, **settings):
    transport = Watched(httpx.MockTransport(handler))
    usual = {"dialect": "standard", "enable_writes": True, "enable_deletes": True, "confirm_writes": "none"}
    async with Client(create_server(Settings(**usual | settings), transport=transport)) as client:
        yield Tools(client, transport.sent)
