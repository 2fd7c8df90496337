"""The health of some entities: from their history if a range is given, and else from their current values."""

import math
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from datetime import timedelta

import numpy as np
from anyio.to_thread import run_sync

from fiware_mcp.broker.history.entities import CurrentInstance, HistoryEntity
from fiware_mcp.broker.history.neighbours import InstanceKey, neighbours
from fiware_mcp.broker.history.plan import HistoryPlan
from fiware_mcp.broker.history.stores import open_store
from fiware_mcp.broker.history.stores.interface import HistoryQuery, HistoryStore
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.offloading import until_cancelled
from fiware_mcp.broker.temporal.readings import TimeRange
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.conversion import code_of
from fiware_mcp.ngsi.definitions import Attributes
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.numbers import is_number
from fiware_mcp.results import Failure, Json
from fiware_mcp.toolsets.analysis.health import timing
from fiware_mcp.toolsets.analysis.health.signals import DAY, SensorFault, Signal, pairs_of, read_signals, span
from fiware_mcp.toolsets.analysis.health.values import Peers, Suspicion, suspicions

# Habits are learnt from at least this long, so that a check of one day knows nights and weekends.
_HABIT = timedelta(days=7)


@dataclass
class Fleet:
    """Entities, which are added one by one and then judged together. A fault is of one attribute instance."""

    entities: dict[str, HistoryEntity] = field(default_factory=dict)
    is_complete: bool = True
    # What is defined of the attributes of entities with these types.
    _defined: dict[tuple[str, ...], Attributes] = field(default_factory=dict)
    _peers: defaultdict[tuple[tuple[str, ...], str, str | None], Peers] = field(
        default_factory=lambda: defaultdict(Peers)
    )
    _suspicions: list[tuple[Suspicion, Peers]] = field(default_factory=list)
    _faults: list[SensorFault] = field(default_factory=list)
    # The instances whose values were judged from their history, and those whose timing was.
    _valued: set[InstanceKey] = field(default_factory=set)
    _timed: set[InstanceKey] = field(default_factory=set)

    def add(self, entity: Json) -> None:
        """Take in a current entity."""
        self.entities[entity["id"]] = HistoryEntity.of(entity)

    async def faults(
        self, broker: BrokerSession, types: Sequence[tuple[str, ...]], window: TimeRange
    ) -> list[SensorFault]:
        """Return the faults, by id and attribute. Without a start, or without a history, current values are judged."""
        for own in {each.types for each in self.entities.values()}:
            defined = [await run_sync(broker.connection.definitions.of_type, name) for name in own]
            self._defined[own] = {name: each for some in defined for name, each in some.items()}
        if window.start and self.entities:
            try:
                await self._judge_history(await open_store(broker), tuple(types), window)
            except Failure as failure:
                if failure.cause != "unsupported":
                    raise
                self.is_complete = False
                message = "Only current values were checked, which show no gap, stuck value or spike."
                broker.hint("no_history", f"{message} {failure.message}")
        if window.end > times.now():
            await run_sync(self._judge_current)
        return await run_sync(self._confirmed)

    async def _judge_history(self, store: HistoryStore, types: tuple[tuple[str, ...], ...], window: TimeRange) -> None:
        assert window.start
        broker, end = store.broker, min(window.end, times.now())
        read = replace(window, start=(first := min(window.start, end - _HABIT)))
        asked, waiting = HistoryQuery(read, types=types, deadline=broker.deadline), list(self.entities.values())
        plan = await HistoryPlan.make(store, asked, waiting, converts=False)
        bounds = first.timestamp(), window.start.timestamp(), end.timestamp()
        while waiting and (len(waiting) == len(self.entities) or time.monotonic() < broker.deadline):
            size = await store.group_size()
            group, waiting, unfinished = waiting[:size], waiting[size:], dict[InstanceKey, Signal]()
            async with aclosing(read_signals(plan, store, group)) as batches:
                async for signals in batches:
                    unfinished |= await run_sync(self._judge, signals, *bounds)
            unread = (key for each in group for key, now in _instances(each) if plan.reads(now) and now.observed_at)
            short = {*unfinished, *(key for key in unread if key not in self._timed)}
            lacking = [self.entities[each] for each in sorted({key[0] for key in short})]
            earlier = await neighbours(plan, store, lacking, timing.ENOUGH)
            for key in short:
                pairs = pairs_of((each.time, each.value) for each in earlier.get(key, ()))
                own = unfinished.get(key) or Signal(key, None, np.empty(0), np.empty(0))
                whole = Signal(key, own.unit, np.r_[pairs[:, 0], own.seconds], np.r_[pairs[:, 1], own.values])
                self._judge_timing(whole, *bounds[1:])
            done = 2 * len(self.entities) - len(waiting)
            await broker.progress(done, 2 * len(self.entities), "Reading history")
        if waiting or plan.gaps:
            self.is_complete = False
            message = (
                f"The history of {len(self.entities) - len(waiting):,} of {len(self.entities):,} entities was read, "
                "and not all of it in full, so there may be more faults. Select fewer entities, or a later start."
            )
            broker.hint("partial_check", message)
        elif not (self._valued or self._timed):
            await store.check()
            broker.hint("no_readings", "The history has no readings of these, so only current values were checked.")
        # Where readings may be missing, a pause proves nothing.
        self._faults = [each for each in self._faults if each.key[0] not in plan.with_gaps]

    def _judge(self, signals: Iterable[Signal], first: float, start: float, end: float) -> dict[InstanceKey, Signal]:
        """Judge these signals, and return those whose timing needs earlier readings."""
        unfinished = {}
        for signal in until_cancelled(signals):
            self._judge_values(signal, start)
            self._valued.add(signal.key)
            if timing.lacks_its_beginning(signal, first):
                unfinished[signal.key] = signal
            else:
                self._judge_timing(signal, start, end)
        return unfinished

    def _judge_values(self, signal: Signal, start: float) -> None:
        types, name = self.entities[signal.key[0]].types, signal.key[1]
        peers, defined = self._peers[types, name, signal.unit], self._defined[types].get(local_name(name))
        self._suspicions += [(each, peers) for each in suspicions(signal, start, peers, defined)]

    def _judge_timing(self, signal: Signal, start: float, end: float) -> None:
        """Look for pauses, unless the attribute has been deleted. A current value is a reading, recorded or not."""
        now = next((now for key, now in _instances(self.entities[signal.key[0]]) if key == signal.key), None)
        if now is None or len(signal.seconds) < timing.FEWEST:
            return
        ((seconds, value),) = pairs_of([(times.parse_datetime(now.observed_at), now.value)])
        if signal.seconds[-1] + 1 < seconds <= end:
            signal = replace(signal, seconds=np.r_[signal.seconds, seconds], values=np.r_[signal.values, value])
        self._timed.add(signal.key)
        self._faults += timing.pauses(signal, start, end)

    def _judge_current(self) -> None:
        """Judge the current values of which the history has said nothing."""
        lags = defaultdict[tuple[tuple[str, ...], str], dict[InstanceKey, tuple[float, float]]](dict)
        for entity in until_cancelled(self.entities.values()):
            observed = {key: times.parse_datetime(now.observed_at) for key, now in _instances(entity)}
            seconds = {key: moment.timestamp() for key, moment in observed.items() if moment}
            for key, own in seconds.items() if len(seconds) > 1 else ():
                lags[entity.types, key[1]][key] = own, max(seconds.values()) - own
            for key, now in _instances(entity):
                if key not in self._valued and is_number(now.value):
                    ((at, value),) = pairs_of([(observed[key], now.value)])
                    self._judge_values(Signal(key, now.unit and code_of(now.unit), np.r_[at], np.r_[value]), -math.inf)
        for alike in lags.values():
            self._faults += (each for each in _dead_channels(alike) if each.key not in self._timed)

    def _confirmed(self) -> list[SensorFault]:
        """Return the first fault of each kind and series that its peers bear out. A value is blamed only once."""
        found, blamed = {(each.key, each.kind): each for each in self._faults}, set[tuple[InstanceKey, float | None]]()
        for (fault, holds), peers in self._suspicions:
            if (fault.key, fault.value) not in blamed and (fault.key, fault.kind) not in found and holds(peers):
                found[fault.key, fault.kind] = fault
                blamed.add((fault.key, fault.value))
        return sorted(found.values(), key=lambda each: (*each.key[:2], each.key[2] or "", each.kind))


def _instances(entity: HistoryEntity) -> Iterator[tuple[InstanceKey, CurrentInstance]]:
    return (((entity.id, now.attribute, now.dataset), now) for now in entity.now or ())


def _dead_channels(alike: dict[InstanceKey, tuple[float, float]]) -> Iterator[SensorFault]:
    """Yield the instances that lag far behind their entity's newest, where that attribute keeps up in the others.

    `alike` has the time and the lag of one attribute in each entity of a type.
    """
    lags = sorted(lag for _, lag in alike.values())
    usual = lags[min(len(lags) - 2, int(0.75 * len(lags)))] if len(lags) > 1 else math.inf
    for key, (seconds, lag) in alike.items():
        if lag > max(DAY, 10 * usual):
            yield SensorFault(key, "silent", seconds, None, f"No reading for {span(lag)}, while its entity had others")
