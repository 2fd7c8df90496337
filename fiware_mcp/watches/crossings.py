"""Comparing what matches now with what matched before. It has no I/O."""

from collections.abc import Iterable

from fiware_mcp.watches.reading import Reading
from fiware_mcp.watches.watch import Event, Matches, Outcome, Watch

# Evaluations begin a little after they are due. Without this, a hold of 60 s at every 30 s would often take 90 s.
_HOLD_TOLERANCE = 0.5
_NEW_RULES = "The access rules changed, so the matches were read anew. Crossings since the last run are not reported."


def first_matches(ids: Iterable[str], hold: float, now: float) -> Matches:
    """What matches from the start is reported by create_watch, and again only if it goes on to last for `hold`."""
    return dict.fromkeys(ids, now if hold else None)


def succeeded(watch: Watch, before: Matches, reading: Reading, view: str, now: float) -> Outcome:
    if view != watch.view:
        # An entity that is hidden now must not be named as one that left.
        gap = [] if watch.error else [Event("failed", values={"reason": _NEW_RULES})]
        kept = {each: before.get(each, since) for each, since in first_matches(reading.ids, watch.hold, now).items()}
        return Outcome(watch, view, kept, [*gap, Event("recovered")])
    events = [Event("recovered")] if watch.error else []
    if not watch.holding and before.keys() == reading.ids:
        return Outcome(watch, view, None, events)
    after: Matches = {each: before.get(each, now) for each in reading.ids}
    left = [each for each, since in before.items() if since is None and each not in after]
    entered = [
        each for each, since in after.items() if since is not None and now - since >= watch.hold - _HOLD_TOLERANCE
    ]
    after |= dict.fromkeys(entered)
    events += [Event("left", each, reading.values(each)) for each in sorted(left)]
    events += [Event("entered", each, reading.values(each)) for each in sorted(entered)]
    return Outcome(watch, view, None if after == before else after, events)


def failed(watch: Watch, reason: str, view: str) -> Outcome:
    """The matches stay as they were last seen, and only the first failure in a row is an event."""
    return Outcome(watch, view, None, [] if watch.error else [Event("failed", values={"reason": reason})], reason)
