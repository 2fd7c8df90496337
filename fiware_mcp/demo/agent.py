"""An IoT Agent for the lights of the Council Chamber, and the broker's forwarding to it."""

import json
from collections.abc import Callable
from typing import Any

import httpx

from fiware_mcp.config import API_ROOT
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.ngsi.names import local_name

DEVICE, TYPE, COMMAND = "urn:ngsi-ld:Room:town-hall-1", "Room", "lights"
_REGISTRATION = {
    "id": "urn:ngsi-ld:ContextSourceRegistration:lights",
    "type": "ContextSourceRegistration",
    "information": [{"entities": [{"id": DEVICE, "type": TYPE}], "propertyNames": [COMMAND]}],
    "mode": "exclusive",
    "operations": ["updateOps"],
    "endpoint": "http://agent.demo.invalid",
}


def with_agent(store: DemoStore, broker: Callable[[httpx.Request], Any]) -> httpx.MockTransport:
    """Return a transport that answers as `broker` does, and as an IoT Agent for the Council Chamber's lights.

    A command stays PENDING for one more request, as if the lights took a moment to answer.
    """
    queued: list[Any] = []

    def report(status: str, info: str | None = None) -> None:
        if DEVICE not in store.entities:
            store.create({"id": DEVICE, "type": TYPE})
        values = {f"{COMMAND}_status": status} | ({f"{COMMAND}_info": info} if info else {})
        store.update(DEVICE, {name: {"type": "Property", "value": value} for name, value in values.items()})

    def answer(request: httpx.Request) -> Any:
        route = request.method, request.url.path.removeprefix(API_ROOT)
        if route == ("GET", "/csourceRegistrations"):
            return httpx.Response(200, json=[_REGISTRATION] if _is_asked_for(request.url.params) else [])
        if route == ("PATCH", f"/entities/{DEVICE}/attrs/{COMMAND}"):
            queued.append(json.loads(request.content).get("value"))
            report("PENDING")
            return httpx.Response(204)
        response = broker(request)
        while queued:
            if (value := queued.pop(0)) in ("on", "off"):
                report("OK", f"The lights are {value}")
            else:
                report("ERROR", "The value must be on or off")
        return response

    return httpx.MockTransport(answer)


def _is_asked_for(params: httpx.QueryParams) -> bool:
    types = map(local_name, params.get("type", TYPE).split(","))
    return TYPE in types and DEVICE in params.get("id", DEVICE).split(",") and params.get("offset", "0") == "0"
