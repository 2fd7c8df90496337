"""A snapshot follows what others write, on every broker, and is not read again where the broker can show that."""

from datetime import datetime

import httpx
import pytest

from fiware_mcp.broker.snapshots import refresh
from fiware_mcp.ngsi import times
from tests.support import prop


def valve(number, **attributes):
    return {"id": f"urn:valve:{number:03}", "type": "Valve", "flow": prop(1), **attributes}


ENTITIES = [valve(0, note=prop("new")), *map(valve, range(1, 110))]
STATEMENT = "SELECT count(*), sum(flow), count(note) FROM Valve"


@pytest.mark.in_process
async def test_writes_and_deletions_by_others_are_found(tools, store, target, network, monkeypatch):
    # The valves were stored a moment ago. With this clock and no margins, they count as long settled.
    newest = await tools.data("get_entity", entity_id=ENTITIES[-1]["id"], sys_attrs=True)
    monkeypatch.setattr(times, "now", lambda: datetime.fromisoformat(newest["modifiedAt"]))
    monkeypatch.setattr(refresh, "LATE_COMMIT", 0)
    monkeypatch.setattr(refresh, "_ENTITIES_PER_COUNT", 20)
    store.own(valve(110)["id"])
    assert (await tools.data("query_sql", sql=STATEMENT))["rows"] == [[110, 110, 1]]
    whole_reads = 0
    async with httpx.AsyncClient(transport=network(), headers=store.headers, timeout=60) as other:
        for method, path, body, expected in (
            ("PATCH", "/urn:valve:001/attrs", {"flow": prop(11)}, [110, 120, 1]),
            ("DELETE", "/urn:valve:000/attrs/note", None, [110, 120, 0]),
            ("POST", "", valve(110), [111, 121, 0]),
            ("DELETE", "/urn:valve:030", None, [110, 120, 0]),
            ("DELETE", "/urn:valve:001", None, [109, 109, 0]),
        ):
            (await other.request(method, f"{target.url}/ngsi-ld/v1/entities{path}", json=body)).raise_for_status()
            result = await tools.call("query_sql", sql=STATEMENT)
            assert (result["data"]["rows"], result["coverage"]["complete"]) == ([expected], True), (method, path)
            lists = [request.url.params for request in tools.sent if request.url.path.endswith("/entities")]
            whole_reads += any(not {"q", "id"} & each.keys() and each["limit"] != "1" for each in lists)
    if target.name in ("orion-ld", "scorpio", "stellio"):
        assert whole_reads == 0
