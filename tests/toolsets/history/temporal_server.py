"""A hand-built temporal API whose limits, bounds and order can be set to those of each known server."""

import json
import random
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from urllib.parse import unquote

import httpx

BASE = datetime(2026, 6, 1, tzinfo=UTC)
NOT_FOUND = {"type": "https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound", "title": "Resource not found."}


def at(minutes):
    return (BASE + timedelta(minutes=minutes)).strftime("%Y-%m-%dT%H:%M:%SZ")


def reading(minutes, value, **members):
    return {"type": "Property", "value": value, "observedAt": at(minutes), **members}


@dataclass
class TemporalServer:
    """`history` is {id: {attribute: instances}}. An entity's current state is each attribute's last instances."""

    history: dict
    limit: int = 10**9
    sign: str = "206"  # How a cut shows: 206, link or silent.
    per_dataset: bool = False
    includes: tuple = (True, False)  # The start, and the end.
    empty_is_404: bool = False
    one_range: bool = False  # A cut reply keeps only the times for which every attribute is whole.
    stable_ties: bool = False
    root: str = "/ngsi-ld/v1"  # Of the temporal API.
    hides: tuple = ()  # Members that a temporal instance comes without.
    unrecorded: dict = field(default_factory=dict)  # {id: {attribute: instance}} that only the current state has.
    deleted: set = field(default_factory=set)
    shuffle: random.Random = field(default_factory=lambda: random.Random(0))

    def __call__(self, request):
        path, params = request.url.path.removeprefix("/ngsi-ld/v1"), request.url.params
        if path.startswith("/temporal/entities/"):
            if request.url.path != self.root + path:
                return httpx.Response(404, json={"message": "Page Not Found"})
            return self.temporal(unquote(path.removeprefix("/temporal/entities/")), params)
        current = [self.current(each) for each in self.history if each not in self.deleted]
        if path.startswith("/entities/"):
            found = [each for each in current if each["id"] == path.removeprefix("/entities/")]
            return httpx.Response(200, json=found[0]) if found else httpx.Response(404, json=NOT_FOUND)
        if path == "/types":
            details = [{"id": "urn:Sensor", "type": "EntityType", "typeName": "Sensor", "attributeNames": []}]
            return httpx.Response(200, json=details if "details" in params else {"typeList": ["Sensor"]})
        if path != "/entities":
            return httpx.Response(404, json=NOT_FOUND)
        current = [each for each in current if each["id"] in params.get("id", each["id"]).split(",")]
        current = current if params.get("type", "Sensor") == "Sensor" else []
        page = current[int(params.get("offset", 0)) :][: int(params.get("limit", 20))]
        return httpx.Response(200, json=page, headers={"NGSILD-Results-Count": str(len(current))})

    def current(self, entity_id):
        held = self.history[entity_id].items()
        latest = {name: list({each.get("datasetId"): each for each in all_of}.values()) for name, all_of in held}
        return {
            "id": entity_id,
            "type": "Sensor",
            **{name: each for name, each in latest.items() if each},
        } | self.unrecorded.get(entity_id, {})

    def temporal(self, entity_id, params):
        if entity_id not in self.history:
            return httpx.Response(404, json=NOT_FOUND)
        by, last_n = params["timeproperty"], int(params.get("lastN", 0))
        most, kept, frontiers = min(last_n or self.limit, self.limit), {}, []
        for name, instances in self.history[entity_id].items():
            if name not in params.get("attrs", name).split(","):
                continue
            found = [{**each, "instanceId": f"urn:i:{n}"} for n, each in enumerate(instances) if by in each]
            found = [each for each in found if self.inside(datetime.fromisoformat(each[by]), params)]
            if not self.stable_ties:
                self.shuffle.shuffle(found)
            found.sort(key=lambda each: datetime.fromisoformat(each[by]))
            groups = {}
            for each in reversed(found) if last_n else found:
                groups.setdefault(each.get("datasetId") if self.per_dataset else None, []).append(each)
            if groups:
                kept[name] = [each for group in groups.values() for each in group[:most]]
            if most != last_n or self.sign == "link":
                frontiers += [group[most - 1][by] for group in groups.values() if len(group) > most]
        if self.one_range and frontiers:
            kept = {name: [each for each in found if each[by] >= max(frontiers)] for name, found in kept.items()}
        if not kept and self.empty_is_404:
            return httpx.Response(404, json=NOT_FOUND)
        for found in kept.values():
            self.shuffle.shuffle(found)
            found[:] = [{key: each[key] for key in each if key not in self.hides} for each in found]
        body = {name: found[0] if len(found) == 1 else found for name, found in kept.items()}
        signs = {
            "206": (206, {"Content-Range": f"date-time {at(10**6)}-{at(-(10**6))}/*"}),
            "link": (200, {"Link": '</next>; rel="intervalbefore"'}),
        }
        status, headers = signs.get(self.sign if frontiers else None, (200, {}))
        return httpx.Response(status, headers=headers, content=json.dumps({"id": entity_id, "type": "Sensor", **body}))

    def inside(self, moment, params):
        first = datetime.fromisoformat(params["timeAt"])
        if params["timerel"] == "before":
            return moment < first
        last = datetime.fromisoformat(params["endTimeAt"])
        return first < moment < last or (moment == first and self.includes[0]) or (moment == last and self.includes[1])


# Each server's settings and habits. Limits are lower than the real ones, so that small data reaches them.
SERVERS = {
    "scorpio": ({"dialect": "scorpio"}, {"includes": (True, True), "empty_is_404": True}),
    "antares": ({"dialect": "antares"}, {"limit": 9, "stable_ties": True}),
    "stellio": ({"dialect": "stellio"}, {"limit": 12, "per_dataset": True, "one_range": True}),
    "mintaka": (
        {"dialect": "orion-ld", "temporal_url": "http://mintaka.test"},
        {"limit": 15, "includes": (False, False), "root": ""},
    ),
    "orion-ld": ({"dialect": "orion-ld"}, {"per_dataset": True, "includes": (True, True), "hides": ("modifiedAt",)}),
    "coraine": ({}, {"limit": 11, "per_dataset": True, "sign": "link"}),
    "silent": ({}, {"limit": 10, "sign": "silent", "includes": (False, True), "empty_is_404": True}),
}
