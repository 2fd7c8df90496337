"""The office's people as the staff of two employers, of which a connection may see one. A seed varies them."""

import random

from fiware_mcp.demo.names import DemoContext
from tests.broker.policy.office import (
    CONTEXTS,
    DESK,
    DOSSIER,
    ENGLISH,
    GERMAN,
    NS,
    THEN,
    broker_of,
    entities,
    store_of,
)
from tests.support import point, prop, rel

US, THEM = "urn:ngsi-ld:Firm:us", "urn:ngsi-ld:Firm:them"
EVE = "urn:ngsi-ld:Person:eve"
OURS = f'employer=="{US}"'
# The same rows, as three operators would write them.
ROW_RULES = {
    "names": {"context_url": ENGLISH, "context_urls": [GERMAN], "readable_rows": {"Person": OURS, "Dossier": OURS}},
    "iris": {"context_url": ENGLISH, "readable_types": [NS + "Human", NS + "Desk"]}
    | {"readable_rows": {NS + "Human": f'employer;employer!="{THEM}"'}},
    "german": {"context_url": GERMAN, "context_urls": [ENGLISH]}
    | {"readable_rows": dict.fromkeys(("Mensch", "Akte"), f'firma=="{US}"')},
}
in_english = DemoContext(ENGLISH, CONTEXTS).expand


def person(name, employer=US, /, **members):
    return {"id": f"urn:ngsi-ld:Person:{name}", "type": "Person", **members} | (
        {"employer": rel(employer)} if employer else {}
    )


class Staff:
    """Ours and the others lie among each other. Only the others have a salary, a home, or one of SECRETS."""

    def __init__(self, seed):
        chance = random.Random(seed)
        self.ours = [each | ({} if each["id"] == DESK else {"employer": rel(US)}) for each in entities(secrets=False)]
        self.others = []
        for number in range(12):
            name = f"{chance.choice('aemz')}{number}"
            if chance.random() < 0.4:
                age = prop(chance.randrange(20, 60), observedAt=THEN)
                self.ours.append(person(name, age=age, boss=rel(chance.choice([EVE, self.ours[0]["id"]]))))
            else:
                self.others.append(self._other(f"{name}SECRET", chance.choice([THEM, THEM, None])))
        self.others += [self._other("eve"), self._other("SECRETdesk") | {"type": ["Desk", "Person"]}]
        self.others += [self._other("x") | {"id": DOSSIER, "type": "Dossier"}]
        self.left, self.gone = self._other("SECRETleft", US), self._other("SECRETgone")

    @staticmethod
    def _other(name, employer=THEM):
        secrets = {"name": prop("SECRET"), "age": prop(48213, observedAt=THEN), "salary": prop(73519, observedAt=THEN)}
        places = dict.fromkeys(("home", "location"), point(13.377, 52.5))
        return person(name, employer, **secrets, **places, desk=rel(DESK, phone=prop("SECRET")))

    def store(self, *, others):
        store = store_of([*self.ours, *([*self.others, self.left, self.gone] if others else ())])
        if others:
            store.update(self.left["id"], in_english({"employer": rel(THEM)}))
            store.delete(self.gone["id"])
        return store

    def broker(self, *, others, store=None):
        def device(entity_id, type_):
            information = [{"entities": [{"id": entity_id, "type": NS + type_}], "propertyNames": ["lift"]}]
            head = {"id": f"urn:r:{entity_id}", "type": "ContextSourceRegistration", "mode": "exclusive"}
            return head | {"operations": ["updateOps"], "information": information}

        def subscription(name, type_):
            head = {"id": f"urn:s:{name}", "type": "Subscription", "entities": [{"type": NS + type_}]}
            return head | {"notification": {"endpoint": {"uri": "http://hooks.test/in"}}}

        devices = [device(DESK, "Desk"), device(self.ours[1]["id"], "Human")]
        devices += [device(each, "Human") for each in (EVE, EVE + "SECRET")] if others else []
        subscriptions = [subscription("SECRET", "Human")] if others else []
        return broker_of(
            store or self.store(others=others), {"csourceRegistrations": devices, "subscriptions": subscriptions}
        )
