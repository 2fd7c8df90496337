"""A slow filter or measurement is never evaluated on the event loop, whichever step asks for it."""

import threading
import time

import pytest

from fiware_mcp.core.diagnosis import state
from fiware_mcp.ngsi.filters.patterns import Pattern
from fiware_mcp.ngsi.geo.geometry import GeoFilter
from tests.broker import support
from tests.core.herds import animals
from tests.support import hand_built, hint, point, prop

HERD = animals(*({"name": prop(f"n{n}"), "age": prop(n), "location": point(7, 50 + n / 100)} for n in range(30)))
NEAR = {"geometry": "LineString", "coordinates": [[8, 50], [8, 51]], "georel": "near;maxDistance==5"}


@pytest.mark.parametrize(
    "arguments",
    [
        {"q": 'name~="#"'},
        {"q": 'name~="#";age>3'},
        {"q": 'name~="n1$";age>3'},
        NEAR,
        NEAR | {"q": 'name~="n"'},
        NEAR | {"georel": "near;minDistance==5", "order_by": "@distance"},
    ],
)
async def test_diagnosis_and_ranking_leave_the_event_loop_free(arguments, monkeypatch):
    threads = []

    def noting(method):
        def noted(self, subject, *more):
            if subject in ("LineString", "Point") or subject[1:].isdigit():  # A stored value, and no filter's text.
                threads.append(threading.current_thread())
            return method(self, subject, *more)

        return noted

    monkeypatch.setattr(Pattern, "search", noting(Pattern.search))
    monkeypatch.setattr(GeoFilter, "_metres", noting(GeoFilter._metres))
    async with hand_built(support.serving(HERD)) as tools:
        result = await tools.call("query_entities", type="Animal", **arguments)
    assert result["data"] or "not_diagnosed" not in [each["kind"] for each in result["hints"]]
    assert threads
    assert threading.main_thread() not in threads


async def test_a_diagnosis_stops_measuring_at_its_deadline(monkeypatch):
    measured = []

    def slowly(self, entity):
        measured.append(entity)
        time.sleep(0.1)

    monkeypatch.setattr(state, "DEADLINE_SECONDS", 0.5)
    monkeypatch.setattr(GeoFilter, "distance", slowly)
    async with hand_built(support.serving(HERD)) as tools:
        assert hint(await tools.call("query_entities", type="Animal", **NEAR), "not_diagnosed")
    assert len(measured) < len(HERD)
