"""What the reader of some series must be told about them."""

from collections import Counter
from collections.abc import Iterable

from fiware_mcp.analysis import wording
from fiware_mcp.analysis.history.question import Question
from fiware_mcp.analysis.history.request import HistoryRequest
from fiware_mcp.analysis.history.series import Series
from fiware_mcp.analysis.history.sources import Unrecorded
from fiware_mcp.broker.history.readings import FOREVER
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.q.syntax import Node, Term, all_of, conjuncts, render_as_given, terms
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.results import Coverage, Json, Retry

_NAMED = 5
_EXTREMES = {">": "-max", ">=": "-max", "<": "min", "<=": "min"}


def listed(names: Iterable[str]) -> str:
    return wording.listed(sorted(set(names)), _NAMED, 80)


def current_state(broker: Broker, q: Node | None, request: HistoryRequest) -> None:
    """`pm25>100` on the history of pm25 is most likely meant as "ever above 100", which is not what it selects."""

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
        f"{wording.clause(term)} earlier but not now is left out. The retry reads the history without that condition."
    )
    broker.hint("current_state", message, Retry(changes))


def gaps(broker: Broker, reasons: set[str], coverage: Coverage) -> None:
    settings = broker.settings
    if "limit" in reasons:
        broker.hint(
            "history_incomplete",
            f"Reading stopped after {wording.counted(coverage.scanned)}, at the limit of {settings.scan_timeout:g} s "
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


def unrecorded(broker: Broker, values: list[Unrecorded], question: Question) -> None:
    if not values:
        return
    named = "; ".join(
        f"{wording.quoted(each.attribute)} of {wording.quoted(each.id)} "
        f"{'changed' if each.value is None else f'is {wording.quoted(each.value, 60)}'} at {question.show(each.time)}"
        for each in values[:3]
    )
    count = wording.counted(len(values), "current value is", "current values are")
    broker.hint(
        "newer_current_value",
        f"{count} newer than the last reading, and so in no series or summary: {named}. The broker may record "
        "history late, or may have stopped recording it.",
        Retry({"entity_id": values[0].id, "attrs": [values[0].attribute]}, "get_entity"),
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
        skipped = sum(each.skipped for each in odd)
        names = listed(each.attribute for each in odd)
        broker.hint(
            "non_numeric",
            f"{wording.counted(skipped, f'reading of {names} is not a number', f'readings of {names} are not numbers')}"
            ". Such readings are in count, first and last, but not in min, max, avg or sum.",
        )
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


def _cut_periods(broker: Broker, series: list[Series], question: Question) -> None:
    count, period = question.request.last_n, question.period
    if not (count and period and (cut := [each.cut_period for each in series if each.cut_period])):
        return
    message = (
        f"last_n counts readings, not periods, so the period from {question.show(cut[0])} is aggregated from only "
        "some of its readings. Each series that is cut so names that period in partial_period."
    )
    retry = None
    if start := period.start_of_last(count, max(each.at["last"] for each in series)):
        retry = Retry({"last_n": None, "start": format_time(max(start, question.window.start or start))})
        message += f" The retry reads the last {wording.counted(count, 'period', 'periods')}."
    broker.hint("partial_period", message, retry)


def _units(broker: Broker, series: list[Series], question: Question, measures: set[tuple[str, str | None]]) -> None:
    parts = Counter((each.id, each.attribute, each.dataset_id, each.time_property) for each in series)
    if changed := [attribute for (_, attribute, _, _), count in parts.items() if count > 1]:
        broker.hint("unit_changed", f"The unit of {listed(changed)} changes over time: each unit has its own series.")
    by_value = any(term.name not in ("id", "attribute", "count") for term in question.order)
    if by_value and len(measures) > 1:
        names = {attribute for attribute, _ in measures}
        named = listed(f"{attribute} in {unit or 'no unit'}" for attribute, unit in measures)
        broker.hint(
            "mixed_ranking",
            f"This order compares bare numbers of different things: {named}. Compare only series that are alike.",
            Retry({"attrs": [series[0].attribute], "offset": None}) if series and len(names) > 1 else None,
        )
