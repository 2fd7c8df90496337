"""The demo's broker with registrations, subscriptions and an IoT Agent that a test controls."""

import json

import httpx

from tests.support import prop
from tests.writing.support import Town

LAMP, OTHER = "urn:ngsi-ld:Lamp:1", "urn:ngsi-ld:Lamp:2"


def lamp(entity_id=LAMP, **members):
    return {"id": entity_id, "type": "Lamp", "power": prop(40), **members}


def registration(entity_id=LAMP, names=("on", "off"), **members):
    """As iotagent-node-lib writes it."""
    information = [{"entities": [{"type": "Lamp", "id": entity_id}], "propertyNames": list(names)}]
    usual = {"id": f"urn:r:{entity_id}", "type": "ContextSourceRegistration", "information": information}
    return usual | {"mode": "exclusive", "operations": ["updateOps"], "endpoint": "http://agent.invalid"} | members


class Street(Town):
    """`listed` has the documents of each route, or its status. `device(id, value)` may return the broker's reply."""

    def __init__(self, *entities, registrations=None, subscriptions=()):
        super().__init__(*entities or [lamp(), lamp(OTHER)])
        registered = [registration(), registration(OTHER)] if registrations is None else registrations
        self.listed = {"csourceRegistrations": registered, "subscriptions": subscriptions}
        self.received, self.device = [], lambda entity_id, _: self.report(entity_id, "OK", "lit")

    def __call__(self, request):
        match request.method, *request.url.path.split("/")[3:]:
            case "GET", route if route in self.listed:
                return self._list(self.listed[route], request.url.params)
            case "PATCH", "entities", entity_id, "attrs", name:
                self.received.append((entity_id, name, value := json.loads(request.content)["value"]))
                return self.device(entity_id, value) or httpx.Response(204)
        return super().__call__(request)

    def report(self, entity_id, status, info=None):
        if entity_id not in self.store.entities:
            self.store.create(lamp(entity_id))
        self.store.update(entity_id, {"on_status": prop(status)} | ({"on_info": prop(info)} if info else {}))

    @staticmethod
    def _list(documents, params):
        if isinstance(documents, int):
            return httpx.Response(documents)
        if "id" in params:
            ids = params["id"].split(",")
            documents = [each for each in documents if each["information"][0]["entities"][0].get("id") in ids]
        return httpx.Response(200, json=list(documents)[int(params.get("offset", 0)) :][: int(params["limit"])])


def listings(tools):
    """The routes that the last call listed."""
    paths = [request.url.path.rpartition("/")[2] for request in tools.sent]
    return [path for path in paths if path in ("csourceRegistrations", "subscriptions")]
