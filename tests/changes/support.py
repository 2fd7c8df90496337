"""The demo's in-memory broker, with a way to make it misbehave."""

from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import Store, without_system_times
from tests.support import hand_built, prop

WRITING = {"enable_writes": True, "enable_deletes": True, "confirm_writes": "none"}


def room(number, **members):
    usual = {"temperature": prop(21, unitCode="CEL"), "floor": prop(number)}
    return {"id": f"urn:ngsi-ld:Room:{number}", "type": "Room", **usual, **members}


class Town:
    """`on_write(request, answer)`, if set, decides what becomes of each request that is not a GET."""

    def __init__(self, *entities):
        self.store, self.writes, self.on_write = Store(entities), [], None
        self.answer = transport(self.store).handler

    def __call__(self, request):
        if request.method == "GET":
            return self.answer(request)
        self.writes.append(request)
        return self.on_write(request, self.answer) if self.on_write else self.answer(request)

    @property
    def entities(self):
        return [without_system_times(self.store.entities[each]) for each in sorted(self.store.entities)]

    def tools(self, **settings):
        return hand_built(self, **WRITING | settings)
