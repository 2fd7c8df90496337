"""Comparing what matches now with what matched before. It has no I/O."""

from fiware_mcp.toolsets.watches.reading import WatchResult
from fiware_mcp.toolsets.watches.watch import Alarms, Event, Outcome, Watch, next_due

# Evaluations begin a little after they are due. Without this, a hold of 60 s at every 30 s would often take 90 s.
_HOLD_TOLERANCE = 0.5
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 60, 3_600


def first_alarms(reading: WatchResult, hold: float, now: float) -> Alarms:
    """Return the alarms that a new watch starts with.

    create_watch reports these, and they are reported again only if they go on to last for `hold`.
    """
    if hold:
        return Alarms(holding=dict.fromkeys(reading.names, now), labels=reading.labels)
    return Alarms(frozenset(reading.names), labels=reading.labels)


def succeeded(watch: Watch, stored: Alarms, reading: WatchResult, now: float) -> Outcome:
    """Return the outcome of a successful evaluation: the new alarms, and an event for each that entered or left."""
    before = stored.without(reading.hidden) if reading.hidden else stored
    holding = {each: before.holding.get(each, now) for each in reading.names - before.open}
    clearing = {each: before.clearing.get(each, now) for each in before.open - reading.names - reading.uncleared}
    entered, left = _lasted(holding, watch.hold, now), _lasted(clearing, watch.condition.clear_hold, now)
    labels = {each: label for each, label in before.labels.items() if each in before.open and each not in left}
    after = Alarms(
        (before.open - left) | entered,
        {each: since for each, since in holding.items() if each not in entered},
        {each: since for each, since in clearing.items() if each not in left},
        labels | reading.labels,
    )
    events = [Event("recovered")] if watch.error else []
    events += [Event("left", each, view=watch.view) for each in sorted(stored.open & reading.hidden)]
    events += [Event("left", each, reading.values(each)) for each in sorted(left)]
    events += [Event("entered", each, reading.values(each)) for each in sorted(entered)]
    return Outcome(watch, None if after == stored else after, events, untold=reading.untold)


def failed(watch: Watch, reason: str, now: float) -> Outcome:
    """Return the outcome of a failed evaluation. The alarms stay, and only the first failure in a row is an event."""
    events = [] if watch.error else [Event("failed", values={"reason": reason})]
    return Outcome(watch, None, events, reason, due=min(next_due(now, watch.every), next_try(watch, now)))


def next_try(watch: Watch, now: float) -> float:
    """Return when to repeat an evaluation that has failed: after a minute, and then ever later, up to an hour."""
    return now + min(max(now - (watch.failing_since or now), _FIRST_RETRY_SECONDS), _LONGEST_RETRY_SECONDS)


def _lasted(began: dict[str, float], seconds: float, now: float) -> set[str]:
    return {each for each, since in began.items() if now - since >= seconds - _HOLD_TOLERANCE}
