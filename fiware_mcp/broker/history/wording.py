"""What the hints of every feature that reads history say alike."""

from collections.abc import Iterable

from fiware_mcp.ngsi.wording import listed


def a_few(names: Iterable[str]) -> str:
    """Return the first few of the names, sorted, for a hint."""
    return listed(sorted(set(names)), 5, 80)


def not_a_counter(attributes: Iterable[str]) -> str:
    """Return the message for attributes whose increase was asked for, though they do not look like counters."""
    return (
        f"{a_few(attributes)} falls too often or too little for a counter, and increase takes each fall for a reset "
        "to zero. If each reading is an amount, use sum; for a level, the change from first to last."
    )
