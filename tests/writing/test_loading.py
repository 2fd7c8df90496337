"""Inserting only what is absent."""

import httpx
import pytest

from fiware_mcp.access import Caller
from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.config import Settings
from fiware_mcp.results import Failure
from fiware_mcp.state.database import StateDatabase
from fiware_mcp.writing import writes
from fiware_mcp.writing.plan import WriteCall
from tests.support import prop
from tests.writing.support import Town, room


async def load(town, *entities):
    settings = Settings(dialect="standard", enable_writes=True)
    broker = BrokerSession.on(Connection("default", settings, httpx.MockTransport(town)))
    request = WriteCall("load", {}, broker, Caller(), settings, StateDatabase(settings.state_url), confirmed=True)
    return await writes.insert_absent(request, [(f"line {n}", entity) for n, entity in enumerate(entities, 1)])


async def test_an_entity_that_the_broker_has_only_reshaped_counts_as_present():
    town = Town(room(1, tags=prop("a", observedAt="2026-01-01T00:00:00.000Z")))
    result = await load(town, room(1, tags=prop(["a"], observedAt="2026-01-01T00:00:00Z")), room(2))
    assert (result.data["unchanged"], result.data["created"], len(town.writes)) == (1, 1, 1)


@pytest.mark.parametrize("stored", [room(1, floor=prop(True)), room(1, type="Hall"), room(1, name=prop("Lab"))])
async def test_one_differing_entity_stops_the_whole_load(stored):
    town = Town(stored)
    with pytest.raises(Failure, match=r"line 2 \(urn:ngsi-ld:Room:1\): The entity exists already and differs"):
        await load(town, room(2), room(1))
    assert not town.writes
