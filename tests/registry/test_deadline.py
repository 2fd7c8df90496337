"""A reading call has one deadline, however many steps it takes."""

import anyio

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.registry import tool as registry
from tests.broker.support import LAMPS, lamps, on, serving
from tests.support import hand_built, hint


async def test_a_later_scan_of_a_call_gets_only_the_time_that_is_left():
    async with on(serving(lamps(1_500)), exact=True) as (broker, _):
        late = BrokerSession(broker.connection, began=broker.start - broker.settings.scan_timeout)
        assert not (await query.collect(late, LAMPS)).coverage.complete
        assert await query.by_id(late, ["urn:lamp:7"]) == {"urn:lamp:7": lamps(8)[7]}
        assert (await query.collect(broker, LAMPS)).coverage.complete


async def test_a_statement_is_stopped_at_the_calls_deadline(monkeypatch):
    monkeypatch.setattr(registry, "GRACE_SECONDS", -49)
    monkeypatch.setattr(registry, "_LAST_SECONDS", 0)
    async with hand_built(serving([])) as tools:
        with anyio.fail_after(25):  # Less than NGSI_LD_SQL_TIMEOUT.
            result = await tools.call("query_sql", sql="SELECT sum(hash(range)) FROM range(1000000000000)")
    assert (result["error"]["kind"], "after 1 s" in result["error"]["message"]) == ("timeout", True)
    assert hint(result, "incomplete")["retry"]["tool"] == "query_sql"
