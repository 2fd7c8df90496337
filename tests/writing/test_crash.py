"""A server that is killed in the middle of a bulk write. With FIWARE_INTEGRATION=1 the broker is a real one."""

from contextlib import suppress

import httpx
import pytest
from mcp import Client

from tests.contract.targets import BROKER, BROKER_URL, LIVE
from tests.serving.support import on_socket
from tests.support import hand_built, http_server
from tests.writing.support import WRITING, Town, room

ROOMS = [room(number) for number in range(1000, 1450)]
IDS = [each["id"] for each in ROOMS]


@pytest.fixture
def broker():
    """A function from a request to its response."""
    if not LIVE:
        yield Town()
        return
    with httpx.Client(
        base_url=BROKER_URL, headers={"NGSILD-Tenant": BROKER.tenant or "contract_crash"}, timeout=120
    ) as http:

        def forward(request):
            headers = {name: request.headers[name] for name in ("content-type", "accept") if name in request.headers}
            reply = http.request(
                request.method, request.url.raw_path.decode(), headers=headers, content=request.content
            )
            kept = {name: value for name, value in reply.headers.items() if name.startswith("ngsild-")}
            return httpx.Response(reply.status_code, headers=kept, content=reply.content)

        try:
            yield forward
        finally:
            http.post("/ngsi-ld/v1/entityOperations/delete", json=IDS)


async def test_the_journal_tells_what_a_killed_server_did_and_can_undo_it(broker):
    batches = []

    def kill_after_second_batch(request):
        response = broker(request)
        batches.extend([request] * (request.method == "POST"))
        if len(batches) == 2:
            process.kill()
            process.wait()
        return response

    with on_socket(kill_after_second_batch) as url:
        settings = {**WRITING, "broker_url": url, "dialect": "auto", "timeout": 120}
        with http_server(**settings) as (address, process), suppress(Exception):
            async with Client(address) as client:
                await client.call_tool("upsert_entities", {"entities": ROOMS})
    assert len(batches) == 2

    async with hand_built(broker, **settings) as tools:

        async def stored():
            return (await tools.call("query_entities", type="Room", limit=1))["pagination"]["total"]

        (change,) = await tools.data("list_changes")
        assert (change["status"], await stored()) == ("unknown", 400)
        assert [change["counts"][name] for name in ("created", "unknown", "not_sent")] == [200, 200, 50]
        assert (await tools.data("undo_change", change_id=change["change_id"]))["deleted"] == 400
        assert await stored() == 0
