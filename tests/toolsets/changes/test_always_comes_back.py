"""Writes, faults, late landings, another writer and undos in any order.

The one rule: after everything is undone, the store equals its start, or the results name each entity that differs.
"""

from contextlib import ExitStack
from itertools import product

import httpx
from anyio.from_thread import start_blocking_portal
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

from fiware_mcp.ngsi.writing.differences import differences
from tests.support import prop, rel
from tests.writing.support import Town, room

PROBES = [prop(1), prop(2, datasetId="urn:probe:a")]
START = [room(1), room(2, probe=PROBES), room(3)]
IDS = [room(number)["id"] for number in range(1, 5)]

ids = st.lists(st.sampled_from(IDS), min_size=1, max_size=3, unique=True)
names = st.sampled_from(["temperature", "probe", "name"])
instances = st.sampled_from([prop(5), prop({"a": 1}), prop(7, datasetId="urn:probe:a"), rel("urn:a:1")])
attributes = st.dictionaries(names, instances, min_size=1, max_size=2)
# What becomes of one of a call's requests: when it lands, and what is answered. No status is a lost connection.
STATUSES = [503, 204, 400, 504, 500, None]
FAULTS = [*product([0], ["later", "now"], STATUSES), *product([0, 1], ["never"], [204, 503]), (1, "later", 504)]
faults = st.sampled_from([*FAULTS, *[None] * 6])


class Changes(RuleBasedStateMachine):
    def __init__(self, town, call):
        super().__init__()
        town.store.entities.clear()
        for entity in START:
            town.store.create(entity)
        self.town, self.call, self.made, self.held = town, call, [], []
        self.in_order, self.overwritten = True, set()

    def write(self, tool, fault, **arguments):
        def answer_badly(request, answer):
            if next(requests) != fault[0]:
                return answer(request)
            if fault[1] == "now":
                answer(request)
            elif fault[1] == "later":
                self.held.append(request)
            if fault[2] is None:
                raise httpx.ReadError("cut")
            return httpx.Response(fault[2])

        self.in_order = self.in_order and not self.held
        requests, self.town.on_write = iter(range(1_000)), fault and answer_badly
        result = self.call(tool, **arguments)
        self.town.on_write = None
        if "change_id" in result:
            self.made.append(result["change_id"])

    @rule(ids=ids, attributes=attributes, fault=faults)
    def upsert(self, ids, attributes, fault):
        self.write("upsert_entities", fault, entities=[{"id": each, "type": "Room", **attributes} for each in ids])

    @rule(ids=ids, attributes=attributes, merge=st.sampled_from([{}, {"merge": True}, {"merge": False}]), fault=faults)
    def update(self, ids, attributes, merge, fault):
        self.write("update_entities", fault, id=ids, attributes=attributes, **merge)

    @rule(ids=ids, name=names, fault=faults)
    def strip(self, ids, name, fault):
        self.write("delete_attributes", fault, id=ids, attrs=[name])

    @rule(ids=ids, old=names, new=st.sampled_from(["name", "heat", "https://other.example/ns#heat"]), fault=faults)
    def rename(self, ids, old, new, fault):
        self.write("rename_attribute", fault, id=ids, old=old, new=new)

    @rule(ids=ids, fault=faults)
    def delete(self, ids, fault):
        self.write("delete_entities", fault, id=ids)

    @precondition(lambda self: self.made)
    @rule(back=st.integers(1, 3), skip_changed=st.booleans(), fault=faults)
    def undo(self, back, skip_changed, fault):
        self.write("undo_change", fault, change_id=self.made[-min(back, len(self.made))], skip_changed=skip_changed)

    @precondition(lambda self: self.held)
    @rule()
    def land(self):
        self.town.answer(self.held.pop(0))

    @precondition(lambda self: self.differing() - self.overwritten)
    @rule(deletes=st.booleans())
    def overwrite(self, deletes):
        """Someone else writes over what a change has done, so that an undo cannot take it back."""
        entity_id, now, start = min(self.differing() - self.overwritten), by_id(self.town.entities), by_id(START)
        self.overwritten.add(entity_id)
        if entity_id not in now:
            self.town.store.create({"id": entity_id, "type": "Room", "name": prop("theirs")})
        elif deletes:
            del self.town.store.entities[entity_id]
        else:
            for change in differences(start.get(entity_id), now[entity_id]):
                dataset = {"datasetId": change.dataset} if change.dataset else {}
                if change.name != "type":
                    self.town.store.update(entity_id, {change.name: prop("theirs", **dataset)})

    def differing(self):
        now, start = by_id(self.town.entities), by_id(START)
        return {each for each in IDS if now.get(each) != start.get(each)}

    def teardown(self):
        while self.held:
            self.land()
        results = [self.call("undo_change", change_id=each, skip_changed=True) for each in reversed(self.made)]
        named = [failure["id"] for result in results for failure in result["data"]["failures"]]
        told = [hint["message"] for result in results for hint in result.get("hints", [])]
        named += [each for each in IDS if any(each in message and "someone else" in message for message in told)]
        assert self.differing() <= set(named)
        # Unless a request was overtaken by a later one, only the other writer's entities may be left at all.
        assert not self.in_order or self.differing() <= self.overwritten


def by_id(entities):
    """Instances have no order."""
    return {
        entity["id"]: {name: sorted(each, key=str) if isinstance(each, list) else each for name, each in entity.items()}
        for entity in entities
    }


def test_after_undoing_everything_the_store_is_as_it_began_or_each_difference_is_named():
    town = Town()
    with start_blocking_portal() as portal, ExitStack() as stack:
        tools = stack.enter_context(portal.wrap_async_context_manager(town.tools(state_url="sqlite://")))

        @seed(13)
        def machine():
            return Changes(town, lambda tool, **arguments: portal.call(lambda: tools.call(tool, **arguments)))

        quick = {"max_examples": 60, "stateful_step_count": 6, "deadline": None, "database": None}
        run_state_machine_as_test(machine, settings=settings(**quick, suppress_health_check=list(HealthCheck)))
