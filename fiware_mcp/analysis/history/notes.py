"""What the reader of some series must be told about them."""

from collections import Counter
from collections.abc import Iterable

from fiware_mcp.analysis.history.question import Question
from fiware_mcp.analysis.history.series import Series
from fiware_mcp.broker.readings import FOREVER
from fiware_mcp.broker.session import Broker
from fiware_mcp.results import Coverage, Retry, shorten

_NAMED = 5


def listed(names: Iterable[str]) -> str:
    distinct = sorted(set(names))
    more = f" and {len(distinct) - _NAMED:,} more" if len(distinct) > _NAMED else ""
    return ", ".join(map(shorten, distinct[:_NAMED])) + more


def gaps(broker: Broker, reasons: set[str], coverage: Coverage) -> None:
    settings = broker.settings
    if "limit" in reasons:
        broker.hint(
            "history_incomplete",
            f"Reading stopped after {coverage.scanned:,} entities, at the limit of {settings.scan_timeout:g} s "
            f"(NGSI_LD_SCAN_TIMEOUT) or {settings.max_scan:,} readings of one attribute (NGSI_LD_MAX_SCAN). Series "
            "may be missing, and one with complete: false lacks its older readings, so no summary or ranking here "
            "is final. Use a later start, fewer attrs or a narrower selection.",
        )
    if "crowded" in reasons:
        broker.hint(
            "crowded_instant",
            "More readings share one time than the broker gives in a reply, and it cannot page within one time. "
            "A series with complete: false may lack some of them.",
        )


def left_out(broker: Broker, names: set[str]) -> None:
    if names:
        message = f"Left out, because they have no observedAt: {listed(names)}. Name them in attrs to read them."
        broker.hint("unobserved_attributes", message)


def silent(broker: Broker, ids: list[str]) -> None:
    if ids:
        broker.hint("some_without_readings", f"No readings in this period, and so no series, for {listed(ids)}.")


def page(broker: Broker, series: list[Series], question: Question, measures: set[tuple[str, str | None]]) -> None:
    """`measures` has the attribute and unit of every series that was ranked, on this page or not."""
    request = question.request
    stored = [each.attribute for each in series if each.time_property == "modifiedAt"]
    if stored and not request.time_property:
        message = f"Readings of {listed(stored)} have no observedAt, so their times are when the broker stored them."
        broker.hint("modified_time", message)
    # The summary of a series of texts speaks for itself, unless numbers were asked of it.
    asks_numbers = request.aggregate not in (None, "count")
    if odd := [each for each in series if each.skipped and (asks_numbers or each.summary["avg"] is not None)]:
        broker.hint(
            "non_numeric",
            f"{sum(each.skipped for each in odd):,} readings of {listed(each.attribute for each in odd)} are not "
            "numbers. They are in count, first and last, but not in min, max, avg or sum.",
        )
    _units(broker, series, question, measures)
    window = question.window
    if question.period and not request.summary_only:
        bounds = {"start": window.start, "end": None if window.end == FOREVER else window.end}
        if inside := [name for name, at in bounds.items() if at and question.period.start_of(at) != at]:
            broker.hint(
                "partial_period",
                f"Periods follow the clock in {request.timezone or 'UTC'}, and each point is at its period's start. "
                f"The period at the {' and at the '.join(inside)} of the range is only partly covered.",
            )


def _units(broker: Broker, series: list[Series], question: Question, measures: set[tuple[str, str | None]]) -> None:
    parts = Counter((each.id, each.attribute, each.dataset_id, each.time_property) for each in series)
    if changed := [attribute for (_, attribute, _, _), count in parts.items() if count > 1]:
        broker.hint("unit_changed", f"The unit of {listed(changed)} changes over time: each unit has its own series.")
    by_value = any(key not in ("id", "attribute", "count") for key, _ in question.order)
    if by_value and len(measures) > 1:
        names = {attribute for attribute, _ in measures}
        named = listed(f"{attribute} in {unit or 'no unit'}" for attribute, unit in measures)
        broker.hint(
            "mixed_ranking",
            f"This order compares bare numbers of different things: {named}. Compare only series that are alike.",
            Retry({"attrs": [series[0].attribute], "offset": None}) if series and len(names) > 1 else None,
        )
