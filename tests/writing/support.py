"""The demo's in-memory broker, with a way to make it misbehave."""

import httpx

from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore, without_system_times
from tests.support import hand_built, prop

WRITING = {"enable_writes": True, "enable_deletes": True, "confirm_writes": "none", "confirm_with": "any"}


def room(number, **members):
    usual = {"temperature": prop(21, unitCode="CEL"), "floor": prop(number)}
    return {"id": f"urn:ngsi-ld:Room:{number}", "type": "Room", **usual, **members}


async def undo(tools, result, **more):
    return await tools.call("undo_change", change_id=result["change_id"], **more)


def kinds(result):
    return [each["kind"] for each in result.get("hints", [])]


class Town:
    """`on_write(request, answer)`, if set, decides what becomes of each request that is not a GET."""

    def __init__(self, *entities):
        self.store, self.writes, self.on_write = DemoStore(entities), [], None
        self.answer = transport(self.store).handler

    def __call__(self, request):
        if request.method == "GET":
            return self.answer(request)
        self.writes.append(request)
        return self.on_write(request, self.answer) if self.on_write else self.answer(request)

    def hold_next_write(self, status):
        """Answer the next write with this status and do nothing. The function that is returned lets it land."""
        held = []

        def hold(request, answer):
            self.on_write = None
            held.append(request)
            return httpx.Response(status)

        self.on_write = hold
        return lambda: self.answer(held.pop())

    @property
    def entities(self):
        return [without_system_times(self.store.entities[each]) for each in sorted(self.store.entities)]

    def tools(self, **settings):
        return hand_built(self, **WRITING | settings)
