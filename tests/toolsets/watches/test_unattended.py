"""Seeded runs of edits, mutes, restarts, two servers and a failing channel, beside a model of what must be told."""

import json
import re
from collections import Counter
from random import Random

import anyio
import pytest

from tests.toolsets.watches.support import bin_id, down

pytestmark = pytest.mark.anyio

BINS = [1, 2, 3, 4]
BLIND = {"readable_types": ["Road"]}
RULES = [{}, {}, {"readable_types": ["Bin"]}, BLIND]


class Model:
    """The manual's rules for one watch, applied to each bin in turn."""

    def __init__(self):
        self.levels = dict.fromkeys(BINS, 0)
        self.limit, self.clear_below, self.hold, self.clear_hold = 0.9, None, 0, 0
        self.open, self.since, self.crossings = set(), {}, []

    def evaluate(self, now):
        for number, level in self.levels.items():
            is_open = number in self.open
            is_clear = level <= self.limit and (self.clear_below is None or level < self.clear_below)
            if not (is_clear if is_open else level > self.limit):
                self.since.pop(number, None)
            elif now - self.since.setdefault(number, now) >= (self.clear_hold if is_open else self.hold):
                self.open ^= {number}
                del self.since[number]
                self.crossings.append(("left" if is_open else "entered", bin_id(number)))


class Run:
    def __init__(self, street, hook, chance, tasks):
        self.street, self.hook, self.chance, self.tasks = street, hook, chance, tasks
        self.model, self.servers, self.mutes = Model(), {}, {}
        self.recorded, self.unmuted, self.heard = [], set(), 0

    @property
    def now(self):
        return self.street.now.timestamp()

    async def start(self, slot, rules):
        async def serve(task_status):
            async with self.street.stepped(config=self.hook.config, **rules) as server:
                server.rules, server.stop = rules, anyio.Event()
                task_status.started(server)
                await server.stop.wait()

        if slot in self.servers:
            self.servers[slot].stop.set()
        self.servers[slot] = await self.tasks.start(serve)

    async def restart(self):
        await self.start(self.chance.choice("ab"), self.chance.choice(RULES))

    async def fill(self):
        number, level = self.chance.choice(BINS), self.chance.choice([0, 0.6, 0.8, 1, 1])
        self.model.levels[number] = level
        self.street.set(number, level)

    async def edit(self):
        if self.street.fault:
            return
        model, choice = self.model, self.chance.choice
        model.limit, model.clear_below = choice([0.7, 0.9]), choice([None, 0.5])
        model.hold, model.clear_hold = choice([0, 0, 60]), choice([0, 0, 60])
        watch = {"name": "full", "type": choice(["Bin", "Bin,Bin"]), "q": f"level>{model.limit}", "notify": "ops"}
        watch |= {name: f"{seconds}s" for name in ("hold", "clear_hold") if (seconds := getattr(model, name))}
        watch |= {"clear_q": "level<0.5"} if model.clear_below else {}
        await self.servers["owner"].data("create_watch", **watch, replace=True)
        model.evaluate(self.now)

    async def mute(self):
        id, seconds = self.chance.choice([None, *map(bin_id, BINS[:2])]), self.chance.choice([0, 45, 200])
        arguments = {"until": f"+{seconds}s"} | ({"id": id} if id else {})
        await self.servers["owner"].data("mute_watch", name="full", **arguments)
        if seconds or id in self.mutes:
            self.mutes[id] = self.now + seconds

    async def trouble(self):
        self.hook.status = self.chance.choice([200, 200, 200, 503, 302])
        most = self.chance.choice([1, 99])
        self.hook.refuses = lambda body: len(json.loads(body)["events"]) > most
        self.street.fault = self.chance.choice([None, None, None, down])

    async def tick(self):
        self.street.wait(30)
        running = [self.servers[slot] for slot in self.chance.sample("ab", 2)]
        for _ in range(2):  # A server may take the watch from a worse one that has just evaluated it.
            for server in running:
                await server.evaluate()
        [watch] = await self.servers["owner"].store.find()
        assert watch.last_run == self.now
        if not watch.error:
            self.model.evaluate(self.now)
        else:
            assert self.street.fault or any(server.rules == BLIND for server in running)
        await self.check()
        self.mutes = {id: end for id, end in self.mutes.items() if end > self.now}
        async with anyio.create_task_group() as tasks:
            for server in running:
                tasks.start_soon(server.send)

    async def check(self):
        new = await self.servers["owner"].data("get_events", after=len(self.recorded))
        self.recorded += new
        self.unmuted |= {each["number"] for each in new if each["id"] and not self.mutes.keys() & {None, each["id"]}}
        found = [(each["kind"], each["id"]) for each in self.recorded if each["id"]]
        assert sorted(found, key=lambda each: each[1]) == sorted(self.model.crossings, key=lambda each: each[1])
        for event in self.hook.events()[self.heard :]:
            assert max(self.mutes.get(None, 0), self.mutes.get(event["id"], 0)) <= self.now
        self.heard = len(self.hook.events())


@pytest.mark.parametrize("seed", range(3))
async def test_each_crossing_is_recorded_once_delivered_and_closed(street, hook, seed):
    street.add(4, 0)
    for number in BINS:
        street.set(number, 0)
    async with anyio.create_task_group() as tasks:
        run = Run(street, hook, Random(seed), tasks)
        for slot in ("owner", "a", "b"):
            await run.start(slot, {})
        await run.edit()
        weights = {run.tick: 10, run.fill: 12, run.edit: 2, run.mute: 2, run.trouble: 3, run.restart: 2}
        for action in run.chance.choices([*weights], [*weights.values()], k=200):
            await action()
            await run.check()

        street.fault, hook.status = None, 200
        await run.start("a", {})
        street.wait(1_000)
        for is_emptied in (False, True):
            for _ in range(5):
                await run.tick()
            told = {event["id"]: event["kind"] for event in hook.events() if event["id"]}
            assert {id for id, kind in told.items() if kind == "entered"} == set(map(bin_id, run.model.open))
            assert not (is_emptied and run.model.open)
            for number in BINS:
                run.model.levels[number] = 0
                street.set(number, 0)
        tasks.cancel_scope.cancel()

    heard = hook.events()
    assert len(run.model.crossings) > 10
    assert run.unmuted <= {event["number"] for event in heard}
    assert max(Counter(event["number"] for event in heard if not event.get("still_open")).values()) == 1
    for id in [None, *map(bin_id, BINS)]:
        kinds = " ".join(event["kind"] for event in heard if event["id"] == id)
        assert re.fullmatch(r"((entered )+left |(failed )+recovered )*", kinds + " " * bool(kinds)), id
