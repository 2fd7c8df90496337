"""What the reader of some series must be told about them."""

from collections import Counter

from fiware_mcp.broker.history.plan import Unrecorded
from fiware_mcp.broker.history.summaries import OF_HOLDS
from fiware_mcp.broker.history.wording import a_few, not_a_counter
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.temporal.readings import FOREVER
from fiware_mcp.ngsi.q.syntax import Node, Term, all_of, conjuncts, render_as_given, terms
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.ngsi.wording import clause, counted, quoted
from fiware_mcp.results import Coverage, Json, Retry
from fiware_mcp.toolsets.history.question import Question
from fiware_mcp.toolsets.history.request import HistoryRequest
from fiware_mcp.toolsets.history.series import Series

LAST_SHOWN = 10
_EXTREMES = {">": "-max", ">=": "-max", "<": "min", "<=": "min"}


def current_state(broker: BrokerSession, q: Node | None, request: HistoryRequest) -> None:
    """Add a hint where `q` tests what is read: `pm25>100` is then most likely meant as "ever above 100"."""

    def on_readings(term: Term) -> bool:
        if term.path.links or not term.literals:
            return False
        return term.path.attribute in request.attrs if request.attrs else term.op in _EXTREMES

    if not (q and (term := next(filter(on_readings, terms(q)), None))):
        return
    rest = [node for node in conjuncts(q) if not any(map(on_readings, terms(node)))]
    changes: Json = {
        "q": render_as_given(all_of(rest)) if rest else None,
        "attrs": [term.path.attribute],
        "offset": None,
    }
    if order := _EXTREMES.get(term.op or ""):
        changes |= {"summary_only": True, "order_by": order}
    message = (
        f"q is judged on current values only, as is any range that a hint gives for it. An entity that had "
        f"{clause(term)} earlier but not now is left out. The retry reads the history without that condition."
    )
    broker.hint("current_state", message, Retry(changes))


def gaps(broker: BrokerSession, reasons: set[str], coverage: Coverage) -> None:
    """Add a hint for each reason why readings are missing."""
    settings = broker.settings
    if "limit" in reasons:
        broker.hint(
            "history_incomplete",
            f"Reading stopped after {counted(coverage.scanned)}, at the limit of {settings.scan_timeout:g} s "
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
    if "untimed" in reasons:
        broker.hint(
            "untimed_readings",
            "The history API holds readings for which it does not give modifiedAt, so they are in no series. "
            "It can show only readings that were written with observedAt, and only by that time.",
        )


def unrecorded(broker: BrokerSession, values: list[Unrecorded], question: Question) -> None:
    """Add a hint on the current values that the history lacks."""
    if not values:
        return
    named = "; ".join(
        f"{quoted(each.attribute)} of {quoted(each.id)} "
        f"{'changed' if each.value is None else f'is {quoted(each.value, 60)}'} at {question.show(each.time)}"
        for each in values[:3]
    )
    count = counted(len(values), "current value is", "current values are")
    broker.hint(
        "newer_current_value",
        f"{count} newer than the last reading, and so in no series or summary: {named}. The broker may record "
        "history late, or may have stopped recording it.",
        Retry({"entity_id": values[0].id, "attrs": [values[0].attribute]}, "get_entity"),
    )


def silent(broker: BrokerSession, ids: list[str]) -> None:
    """Add a hint on the entities that have no series."""
    if ids:
        broker.hint("some_without_readings", f"No readings in this period, and so no series, for {a_few(ids)}.")


def page(
    broker: BrokerSession, series: list[Series], question: Question, measures: set[tuple[str, str | None]]
) -> None:
    """Add the hints on a page of series. `measures` has the attribute and unit of all that were ranked."""
    request = question.request
    stored = [each.attribute for each in series if each.time_property == "modifiedAt"]
    if stored and not request.time_property:
        message = f"Readings of {a_few(stored)} have no observedAt, so their times are when the broker stored them."
        broker.hint("modified_time", message)
    # The summary of a series of texts speaks for itself, unless numbers were asked of it.
    asks_numbers = request.aggregate not in (None, "count")
    if odd := [each for each in series if each.skipped and (asks_numbers or each.summary["avg"] is not None)]:
        skipped = sum(each.skipped for each in odd)
        names = a_few(each.attribute for each in odd)
        broker.hint(
            "non_numeric",
            f"{counted(skipped, f'reading of {names} is not a number', f'readings of {names} are not numbers')}"
            ". Such readings are in count, first and last, but not in min, max, avg or sum.",
        )
    _quiet(broker, series, question)
    _figures(broker, series, question)
    _units(broker, series, question, measures)
    _cut_periods(broker, series, question)
    window = question.window
    if question.period and not request.summary_only:
        bounds = {"start": window.start, "end": None if window.end == FOREVER else window.end}
        if inside := [name for name, at in bounds.items() if at and question.period.start_of(at) != at]:
            broker.hint(
                "partial_period",
                f"Periods follow the clock in {request.timezone or 'UTC'}, and each point is at its period's start. "
                f"The period at the {' and at the '.join(inside)} of the range is only partly covered.",
            )


def _quiet(broker: BrokerSession, series: list[Series], question: Question) -> None:
    if not (quiet := [(each.in_force[0], each.id) for each in series if each.in_force]):
        return
    message = (
        f"There are no readings in this period for {a_few(entity_id for _, entity_id in quiet)}, so in_force has the "
        "value that still held, unless the sensor was out of order. "
        f"The last reading of these is at {question.show(max(quiet)[0])}."
    )
    retry = Retry({"start": None, "end": None, "offset": None, "last_n": LAST_SHOWN})
    broker.hint("no_readings", message, retry if len(quiet) == len(series) else None)


def _figures(broker: BrokerSession, series: list[Series], question: Question) -> None:
    """Add hints where a figure that was asked for is probably not the one that was meant, or rests on a guess."""
    request, named = question.request, question.named_figures
    if meant := [(each, each.meant.aggregate) for each in series if each.meant]:
        first, better = meant[0]
        why = (
            "are a counter's, and their sum means nothing. What was used is increase"
            if better == "increase"
            else "are unevenly spaced, and avg weighs them equally. The mean over time is time_avg"
        )
        where = f"summary and {better}_points have" if question.period and not request.summary_only else "summary has"
        message = (
            f"Readings of {a_few(each.attribute for each, _ in meant)} {why}, which {where}: "
            f"{first.summary[better]} for {quoted(first.id)}."
        )
        broker.hint("probably_meant", message, Retry({"aggregate": better}))
    used = [each for each in series if each.summary.get("resets")]
    if others := [each.attribute for each in used if not each.is_counter]:
        retry = Retry({"aggregate": "sum"}) if request.aggregate == "increase" else None
        broker.hint("not_a_counter", not_a_counter(others), retry)
    if counters := [each.id for each in used if each.is_counter]:
        message = f"A counter fell in {a_few(counters)}. increase counts from zero after each such reset."
        broker.hint("counter_reset", message)
    gaps = [(each.summary["longest_gap_hours"], each) for each in series if each.summary["count"]]
    long = [
        each.id for hours, each in gaps if each.held_hours / 2 < hours > 3 * each.held_hours / each.summary["count"]
    ]
    if long and request.max_gap is None and not OF_HOLDS.isdisjoint(named - {"longest_gap_hours"}):
        message = (
            f"One reading holds for most of the time in {a_few(long)}. That is right for a sensor that reports on "
            "change. If it was out of order instead, set max_gap."
        )
        broker.hint("long_gap", message)


def _cut_periods(broker: BrokerSession, series: list[Series], question: Question) -> None:
    count, period = question.request.last_n, question.period
    if not (count and period and (cut := [each.cut_period for each in series if each.cut_period])):
        return
    message = (
        f"last_n counts readings, not periods, so the period from {question.show(cut[0])} is aggregated from only "
        "some of its readings. Each series that is cut so names that period in partial_period."
    )
    retry = None
    if start := period.start_of_last(count, max(each.at["last"] for each in series if each.at)):
        retry = Retry({"last_n": None, "start": format_time(max(start, question.window.start or start))})
        message += f" The retry reads the last {counted(count, 'period', 'periods')}."
    broker.hint("partial_period", message, retry)


def _units(
    broker: BrokerSession, series: list[Series], question: Question, measures: set[tuple[str, str | None]]
) -> None:
    parts = Counter((each.id, each.attribute, each.dataset_id, each.time_property) for each in series)
    if changed := [attribute for (_, attribute, _, _), count in parts.items() if count > 1]:
        message = f"The unit of {a_few(changed)} changes to one that cannot be converted, so each has its own series."
        broker.hint("unit_changed", message)
    by_value = any(term.name not in ("id", "attribute", "count") for term in question.order)
    if by_value and len(measures) > 1:
        names = {attribute for attribute, _ in measures}
        named = a_few(f"{attribute} in {unit or 'no unit'}" for attribute, unit in measures)
        broker.hint(
            "mixed_ranking",
            f"This order compares bare numbers of different things: {named}. Compare only series that are alike.",
            Retry({"attrs": [series[0].attribute], "offset": None}) if series and len(names) > 1 else None,
        )
