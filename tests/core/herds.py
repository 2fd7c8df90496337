"""Seeded entities with awkward values, and the tools on a broker that holds them."""

import random

from fiware_mcp.demo import api
from fiware_mcp.demo.store import DemoStore
from tests.support import hand_built, prop, rel


def animal(number):
    return f"urn:ngsi-ld:Animal:{number:04}"


def animals(*attributes):
    return [{"id": animal(number), "type": "Animal", **each} for number, each in enumerate(attributes)]


def herd(seed, size=60):
    """Some of the targets of `knows` do not exist."""
    chance = random.Random(seed)
    makers = {
        "species": lambda: prop(chance.choice(["pig", "cow", "Pig", ["cow", "goat"]])),
        "weight": lambda: prop(
            chance.choice([chance.randint(-5, 5), chance.randint(0, 999) / 10, "heavy"]),
            **chance.choice([{"unitCode": "KGM"}, {"unitCode": "KGM"}, {"unitCode": "LBR"}, {}]),
        ),
        "knows": lambda: rel([animal(chance.randrange(size + 10)) for _ in range(2)]),
    }
    return [
        {"id": animal(n), "type": "Animal", **{name: make() for name, make in makers.items() if chance.random() < 0.8}}
        for n in chance.sample(range(size), size)
    ]


def serving(entities, **settings):
    return hand_built(api.transport(DemoStore(entities)).handler, **settings)
