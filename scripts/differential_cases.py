"""Seeded entities and selections for scripts/differential.py: awkward text and every kind of attribute."""

import json

NS = "https://differential.example/ns#"
CONTEXT = {
    "@context": {
        "d": NS,
        **{name: f"d:{name}" for name in ("Pig", "Barn", "weight", "species", "owner", "lab", "office")},
        "shed": "d:Outbuilding",  # A term that is not the last segment of its IRI.
    }
}
TYPES = ["Pig", "Barn", "Probe"]
WORDS = ["pig", "cow", "Pig", "Big Barn", "lab", "Müller", "x/pig", "north-east", "Alpha", "beta"]
AWKWARD = [
    *("a+b", "R&D", "100%", "a%20b", "a;b", "a|b", "(a)", "a..b", "a,b", "O'Brien", 'say "hi"', "back\\slash"),
    *("7", "7.0", "1e3", "7d", "true", "NaN", " padded ", "a==b", "q=1", "#1", "{a}", "日本語", "2021-08", "d:lab"),
    *("", "!a", "a b", "2026-06-15", "urn:diff:001", "-", "a?b", "a:b"),
]
NUMBERS = [0, 1, 7, 20, -3, 20.5, -0.25, 100, 1000, 2_000_000_000]
MOMENTS = ["2026-06-14T23:30:00Z", "2026-06-15T11:00:00Z", "2026-06-15T11:00:00.000Z", "2026-06-16T00:00:00.500Z"]
OFFSET_MOMENTS = ["2026-06-15T01:30:00+02:00", "2026-06-15T22:00:00-05:00"]
TERMS = ["lab", "office", "shed", "pig", "https://other.example/terms/annex", "d:yard"]
SCOPES = ["/Farm", "/Farm/North", "/Farm/North/Pen", "/Farm/South", "/Town/North"]
PATTERNS = ["^A", "a$", "ig", "^pig$", "2021-08", "(?i)PIG", "pig|cow", "^[a-c]", r"\d+", "a.b", r"a\+b", "^l", "ü"]
ID_PATTERNS = ["1$", "^urn:diff:0[0-2]", ".*", "diff:0(1|2)", r"\d\d5", "(?i)URN:DIFF:01", "rooms/7#", "3|4", r"a\+b"]
ODD_IDS = ["https://differential.example/rooms/7#east", "urn:diff:a+b&q=c%20d"]
COUNT = 80
IDS = [*(f"urn:diff:{number:03}" for number in range(COUNT - len(ODD_IDS))), *ODD_IDS]


def _property(value, **members):
    return {"type": "Property", "value": value, **members}


def _scalar(random):
    return random.choice(random.choice([WORDS, AWKWARD, NUMBERS, [True, False]]))


def _position(random):
    return [round(7 + random.uniform(-0.05, 0.05), 5), round(50 + random.uniform(-0.05, 0.05), 5)]


def _square(random):
    (x, y), side = _position(random), random.choice([0.004, 0.02, 0.06])
    corners = [(0, 0), (side, 0), (side, side), (0, side), (0, 0)]
    return [[[round(x + east, 5), round(y + north, 5)] for east, north in corners]]


def _geo(random):
    kind = random.choice(["Point"] * 4 + ["Polygon", "LineString"])
    shapes = {"Point": _position(random), "Polygon": _square(random), "LineString": _square(random)[0][:3]}
    return {"type": "GeoProperty", "value": {"type": kind, "coordinates": shapes[kind]}}


def _instances(random, values):
    """Always with a default instance: an Orion-LD build crashes when it lists an attribute that has none."""
    found = [_property(random.choice(values), datasetId=f"urn:set:{n}") for n in range(random.randint(1, 2))]
    return [_property(random.choice(values)), *found]


def _attributes(random):
    pick, some = random.choice, random.sample
    measured = {"unitCode": pick(["KGM", "GRM"]), "observedAt": pick(MOMENTS), "accuracy": _property(pick(NUMBERS))}
    return {
        "weight": _property(pick(NUMBERS), **measured),
        "species": _property(pick(WORDS)),
        "label": _property(pick(AWKWARD)),
        "mixed": _property(_scalar(random)),
        "active": _property(pick([True, False])),
        "tags": _property(some(WORDS + AWKWARD[:6], 2)),
        "sizes": _property(some(NUMBERS, 3)),
        "address": _property({"city": pick(WORDS), "floor": pick(NUMBERS), "geo": {"zone": _scalar(random)}}),
        "seen": _property(pick(MOMENTS + OFFSET_MOMENTS)),
        "born": _property({"@type": "DateTime", "@value": pick(MOMENTS)}),
        "level": _instances(random, NUMBERS),
        "alias": _instances(random, WORDS),
        "owner": {"type": "Relationship", "object": pick([*IDS[:6], *ODD_IDS, "urn:diff:absent"])},
        "category": {"type": "VocabProperty", "vocab": pick([*TERMS, "https://other.example/terms/lab"])},
        "caption": {"type": "LanguageProperty", "languageMap": {"en": pick(WORDS), "de": pick(WORDS)}},
        "raw": {"type": "JsonProperty", "json": {"city": pick(WORDS), "floor": pick(NUMBERS)}},
        "steps": {"type": "ListProperty", "valueList": [pick(NUMBERS), pick(WORDS)]},
        "route": {"type": "ListRelationship", "objectList": [{"object": each} for each in some(IDS[:6], 2)]},
        "location": _geo(random),
        "area": _geo(random),
    }


def entities(random):
    """Each lacks some attributes, and `anything` is of another kind from one entity to the next."""
    for entity_id in IDS:
        every = _attributes(random)
        every["anything"] = every[random.choice([name for name in every if name not in ("location", "area")])]
        held = {name: attribute for name, attribute in every.items() if random.random() < 0.7}
        entity = {"id": entity_id, "type": random.choice(TYPES), **held}
        if random.random() < 0.1:
            entity["type"] = random.sample(TYPES, 2)
        if random.random() < 0.6:
            entity["scope"] = random.choice([random.choice(SCOPES), random.sample(SCOPES, 2)])
        yield {"id": entity_id, "type": "Bare"} if entity_id == IDS[5] else entity


def plain_entities(random, count):
    """Entities as most users have them, among which a sample may miss the awkward ones."""
    for number in range(count):
        every = _attributes(random)
        held = {
            name: every[name] for name in ("weight", "species", "label", "active", "owner") if random.random() < 0.9
        }
        held["level"] = _property(random.choice(NUMBERS))
        held["location"] = {"type": "GeoProperty", "value": {"type": "Point", "coordinates": _position(random)}}
        # Its id sorts among the others, for the brokers that list by id.
        yield {"id": f"urn:diff:{number % COUNT:03}-{number}", "type": random.choice(TYPES), **held}


def known_selection(random, generated):
    """Arguments of query_entities, and the ids that they select, worked out from the generated entities alone."""
    (q, matching), (other_q, other) = _known_term(random, generated), _known_term(random, generated)
    q, matching = random.choice(
        [(q, matching), (q, matching), (f"{q};{other_q}", matching & other), (f"{q}|{other_q}", matching | other)]
    )
    return {"q": q} | random.choice([{}, {"type": ",".join(TYPES)}]), sorted(matching)


def _known_term(random, generated):
    number, word, text, target = (random.choice(values) for values in (NUMBERS, WORDS, AWKWARD, IDS[:6]))
    name, q, holds = random.choice(
        [
            ("weight", f"weight>{number}", lambda it: it["value"] > number),
            ("weight", f"weight!={number}", lambda it: it["value"] != number),
            ("weight", 'weight.unitCode=="KGM"', lambda it: it["unitCode"] == "KGM"),
            ("level", f"level=={number}", lambda it: it["value"] == number),
            ("level", f"level<={number}", lambda it: it["value"] <= number),
            ("species", f'species=="{word}"', lambda it: it["value"] == word),
            ("alias", f'alias=="{word}"', lambda it: it["value"] == word),
            ("label", f"label=={json.dumps(text, ensure_ascii=False)}", lambda it: it["value"] == text),
            ("active", "active==false", lambda it: it["value"] is False),
            ("tags", f'tags=="{word}"', lambda it: word in it["value"]),
            ("address", f'address[city]=="{word}"', lambda it: it["value"]["city"] == word),
            ("owner", f'owner=="{target}"', lambda it: it["object"] == target),
            ("category", 'category=="office"', lambda it: it["vocab"] == "office"),
            ("caption", f'caption[de]=="{word}"', lambda it: it["languageMap"]["de"] == word),
            ("sizes", "sizes", lambda it: True),
        ]
    )
    held = {entity["id"]: entity[name] for entity in generated if name in entity}
    return q, {each for each, it in held.items() if any(map(holds, it if isinstance(it, list) else [it]))}


_TEXTS, _TIMES, _TARGETS = WORDS + AWKWARD, MOMENTS + OFFSET_MOMENTS, [*IDS[:6], *ODD_IDS]
_ANY = [*_TEXTS, *NUMBERS, *NUMBERS, *TERMS, *_TARGETS, *MOMENTS, True, False]
# Each path, and the values that it is mostly compared with.
_PATHS = {
    **dict.fromkeys(["weight", "sizes", "level", "address[floor]", "raw[floor]", "weight.accuracy"], NUMBERS),
    **dict.fromkeys(["species", "alias", "caption", "caption[en]", "caption[*]", "address[city]", "raw[city]"], WORDS),
    **dict.fromkeys(["address.city", "owner{species}", "owner{Pig:species}", "owner{owner{species}}"], WORDS),
    **dict.fromkeys(["mixed", "anything", "address[geo.zone]", "anything[city]", "missing"], _ANY),
    **dict.fromkeys(["seen", "born", "weight.observedAt", "modifiedAt"], _TIMES),
    **dict.fromkeys(["owner", "route", "id"], _TARGETS),
    **dict.fromkeys(["route{weight}", "weight.value", "sizes[0]"], NUMBERS),
    **dict.fromkeys(["label", "tags"], _TEXTS),
    "steps": NUMBERS + WORDS,
    "active": [True, False],
    "category": [*TERMS, NS + "lab", NS + "yard", "yard", "annex"],
    "weight.unitCode": ["KGM", "GRM"],
    "level.datasetId": ["urn:set:0", "urn:set:1"],
}
_COMMON = ["weight", "species", "label", "mixed", "anything", "category", "owner", "level"]


def _literal(random, value):
    if value in _TIMES and random.random() < 0.7:
        return random.choice([value, value, value[:10]])
    bare = value in ("pig", "lab", "shed", *IDS[:6]) and random.random() < 0.3
    return value if bare else json.dumps(value, ensure_ascii=False)


def _term(random):
    path = random.choice([*_PATHS, *_COMMON * 3])
    values = _PATHS[path] if random.random() < 0.9 else _ANY
    form = random.choice(["=="] * 5 + ["!="] * 2 + ["order"] * 3 + ["list", "range", "pattern", "has", "lacks"])
    if form in ("has", "lacks"):
        return path if form == "has" else f"!{path}"
    if form == "pattern":
        return f"{path}{random.choice(['~=', '~=', '!~='])}{json.dumps(random.choice(PATTERNS), ensure_ascii=False)}"
    equality = random.choice(["==", "==", "!="])
    if form == "list":
        return path + equality + ",".join(_literal(random, random.choice(values)) for _ in range(2))
    if form in ("==", "!="):
        return path + form + _literal(random, random.choice(values))
    comparable = [value for value in values if not isinstance(value, bool)] or NUMBERS
    first = random.choice(comparable)
    if form == "order":
        text = _literal(random, first) if first in _TIMES else json.dumps(first, ensure_ascii=False)
        return path + random.choice([">", ">=", "<", "<="]) + text
    second = random.choice([value for value in comparable if isinstance(value, str) == isinstance(first, str)])
    return path + equality + "..".join(json.dumps(value, ensure_ascii=False) for value in sorted([first, second]))


def _q(random, depth=2):
    if not depth or random.random() < 0.6:
        return _term(random)
    parts = [_q(random, depth - 1) for _ in range(random.randint(2, 3))]
    return ("{}" if depth == 2 else "({})").format(random.choice(";|").join(parts))


def _geo_filter(random):
    if random.random() < 0.45:
        bound = random.choice(["max", "max", "min"])
        georel = f"near;{bound}Distance=={random.choice([500, 2000, 3500.5, 6000])}"
        found = {"georel": georel, "geometry": "Point", "coordinates": _position(random)}
    else:
        georel = random.choice(["within", "within", "intersects", "disjoint", "overlaps", "contains", "equals"])
        found = {"georel": georel, "geometry": "Polygon", "coordinates": _square(random)}
        if georel == "contains":
            found |= {"geometry": "Point", "coordinates": _position(random)}
    return found | ({"geoproperty": "area"} if random.random() < 0.2 else {})


def selection(random):
    """Arguments of query_entities."""
    types = [*TYPES, "Pig,Barn", "Pig|Probe", "(Pig;Barn)", "(Pig;Barn),Probe", NS + "Pig", "Bare", "Pig,Barn,Probe"]
    scopes = [*SCOPES, "/Farm/#", "/+/North", "/#", "/Farm/North,/Town/North", "(/Farm/#;/Town/#)", "/Farm/+"]
    parts = [
        (0.6, {"type": random.choice(types)}),
        (0.85, {"q": _q(random)}),
        (0.12, _geo_filter(random)),
        (0.05, {"id": [*random.sample(IDS, 30), "urn:diff:absent"]}),
        (0.08, {"idPattern": random.choice(ID_PATTERNS)}),
        (0.08, {"scopeQ": random.choice(scopes)}),
        (0.15, {"attrs": random.sample(["weight", "level", "category", NS + "species", "location"], 2)}),
    ]
    return {name: value for chance, part in parts if random.random() < chance for name, value in part.items()}
