"""Hints as caveats: what the reader of a map, a chart or a report must know about its data, in the reader's words.

A hint speaks to the caller, who can change the call. A page is sent on without it, to someone who cannot. Every hint
becomes a caveat unless its kind is listed here as telling a reader nothing, so a new kind is never lost.
"""

import re
from collections.abc import Callable, Iterable
from contextvars import ContextVar

from fiware_mcp.config import Settings
from fiware_mcp.ngsi import units
from fiware_mcp.results import Coverage, Hint, is_complete
from fiware_mcp.toolsets.views.labels import ID_PREFIX, label

MAX_CAVEATS, LONGEST = 12, 300
# Set for a call whose hints may not all be shown. It gives those that may.
SCREEN = ContextVar[Callable[[Iterable[Hint]], list[Hint]]]("screen", default=list)
_ADVICE = {"big_integer", "defined_term", "full_iris", "no_count", "unobserved_attributes", "unrecognised_broker"}
# A picture says these among its own notes.
_NOTED = {"not_located", "thinned", "type_not_drawn"}
_INCOMPLETE = "Incomplete: not all the data could be read, so something may be missing and totals may be wrong."
_ELSEWHERE = "Incomplete: data that other systems hold may be missing."
_NAMESAKES = {
    r'is the attribute "(.+?)", and leaves out ([\d,]+ \w+)': (
        r"The figures leave out \2 whose \1 is stored under another name, and so may be wrong."
    ),
    r'Some entities have "(.+?)" under': r"Some values of \1 are stored under another name, and are left out.",
    r'(?:^|name of )"(.+?)" (?:leaves out the|were not)': r"Some \1 entities have another type, and are left out.",
}
# By kind, patterns that take the facts from a hint's message, each with the caveat that states them. The first that
# is found counts, and the empty pattern is always found.
_WORDS: dict[str, dict[str, str]] = {
    "broker_warning": {"": "Incomplete: the source warned that it may not have given all of its data."},
    "converted_units": {r"^(Values of .+? were converted to )(.+?), the": r'\1"\2".'},
    "counter_reset": {r"fell in (.+?)\. increase": r"The counter of \1 fell, which is taken as a new start from zero."},
    "crowded_instant": {"": "Incomplete: some readings that share one time may be missing."},
    "current_state": {
        "": "Entities were chosen by their present values, so others may have met the condition earlier."
    },
    "deleted_entities": {
        r"includes ([\d,]+ \w+)": r"The history includes \1 deleted since, which figures by name or place may lack.",
        r"leaves out the readings of ([\d,]+ \w+)": r"The readings of \1 deleted since are left out.",
        "are missing": "The readings of any entities that were deleted since are left out.",
    },
    "earlier_read": {r"began at (\S+)T(\d\d:\d\d)": r"The data is of \1 \2 UTC, and may have changed since."},
    "federated_left_out": {"": _ELSEWHERE},
    "history_incomplete": {"": "Incomplete: not every reading could be read, so older ones may be missing."},
    "incomplete": {
        r"([\d,]+ of [\d,]+) entities": r"Incomplete: only \1 entities could be read, so totals may be wrong.",
        "": _INCOMPLETE,
    },
    "instances_missing": {"": "Where an entity has a value from each of several sources, those values are left out."},
    "local_only": {"": _ELSEWHERE},
    "long_gap": {
        r"time in (.+?)\. That": r"\1 was silent for most of the time, and is taken to have kept its last value."
    },
    "lower_bound": {"": "Incomplete: there was too much data to check it all, so some entities may be missing."},
    "mixed_attributes": {r" of (.+) together": r"The figures mix readings of different things: \1."},
    "mixed_ranking": {"": "The series were ranked by their bare numbers, although they measure different things."},
    "mixed_types": {
        r"^(.+?) holds an interval in ([\d,]+ \w+)": r"\1 is a span of time in \2, and its start is used.",
        r"^(.+?) holds (.+?)\. The column is \w+, and is NULL": r"\1 holds \2. Only the commonest kind is used.",
        r"^(.+?) holds (.+?)\. The column": r"\1 holds \2. All are treated alike.",
        r'([\d,]+ readings? of ".+") that hold no number': r"The figures leave out \1, for lack of a number.",
    },
    "mixed_units": {
        r"^(.+?) (?:mixes units:|has the units) (.+?)(?:\. | in )": r"\1 mixes units, which were not converted: \2.",
        r"^(.+? has no unit in .+ in others)\.": r"\1. Those values were taken as they are.",
        r"values in (.+) with values in (.+?)\. ": r"Values in \1 and in \2 were combined without being converted.",
    },
    "modified_time": {
        r"of (.+) have no observedAt": r"The times of \1 are when it was stored, not when it was measured."
    },
    "names_unchecked": {"": "It could not be checked whether some of the data is stored under other names."},
    "newer_current_value": {"": "The newest values of some entities are not in the history, and so are not shown."},
    "no_readings": {r"period for (.+?), so in_force": r"There are no readings in this period for \1."},
    "no_rows": {"": "No data meets the conditions."},
    "non_numeric": {r"^(.+ (?:not a number|not numbers))\. ": r"\1, and so left out of the figures."},
    "not_a_counter": {
        r"^(.+?) falls too": r"\1 is taken for a counter but does not look like one, so its use may be wrong."
    },
    "numbers_as_text": {"": "Some numbers were treated as text, so their order and their extremes may be wrong."},
    "other_scale": {
        r"of (.+) are marked": r"Values of \1 are marked as percent but lie between 0 and 1, so 0.5 % may mean 50 %."
    },
    "partial_period": {"": "A period at the start or the end has only some of its readings."},
    "probably_meant": {
        r"of (.+?) are a counter's": r"The readings of \1 are a counter's, so their sum is not what was used.",
        r"of (.+?) are unevenly": r"Readings of \1 are unevenly spaced, so their average is not the mean over time.",
    },
    "same_name_but_case": _NAMESAKES,
    "same_short_name": _NAMESAKES,
    "several_instances": {
        r"^(.+?) has instances with a datasetId in ([\d,]+ \w+)": (
            r"\1 is stored by source in \2. Only the main or the single value is used, if there is one."
        ),
        "^Some readings": "Readings from several sources of one entity are taken together.",
        r"several (\w+) \(([\d,]+)\)": r"Entities with several \1 (\2) show only one of them.",
    },
    "unconverted_units": {r"^(.+ cannot be converted to )(.+?)\. ": r'\1"\2".'},
    "untimed_readings": {"": "Incomplete: readings without a time are left out."},
    "withheld": {"": "An attribute is left out, because it may be one that is hidden."},
}
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_OF_TABLE = re.compile(r'(?:In "(.+?)", )?(.*)', re.DOTALL)
_FIRST_SENTENCE = re.compile(rf"(?:{_QUOTED}|[^.]|\.(?!\s|$))*")
_SETTINGS = re.compile(r" \([^()]*NGSI_LD_[^()]*\)")


def for_reader(hints: Iterable[Hint], coverage: Coverage | None = None) -> list[str]:
    """Return the caveats that the hints and the coverage call for, those on missing data first.

    A hint that has no words here gives its first sentence, since a hint states its fact before its advice.
    """
    hints = SCREEN.get()(hints)
    caveats = list(dict.fromkeys(_caveat(hint) for hint in hints if hint.kind not in _ADVICE | _NOTED))
    caveats.sort(key=lambda caveat: not caveat.startswith("Incomplete"))
    if not is_complete(coverage) and not (caveats and caveats[0].startswith("Incomplete")):
        caveats.insert(0, _INCOMPLETE)
    if len(caveats) > MAX_CAVEATS:
        caveats[MAX_CAVEATS - 1 :] = [f"There are {len(caveats) - MAX_CAVEATS + 1:,} more caveats on this data."]
    return caveats


def _caveat(hint: Hint) -> str:
    table, message = _OF_TABLE.findall(hint.message)[0]
    found = ((re.search(pattern, message), words) for pattern, words in _WORDS.get(hint.kind, {}).items())
    text = next((match.expand(words) for match, words in found if match), None)
    text = text or _SETTINGS.sub("", _FIRST_SENTENCE.findall(message)[0]) + "."
    if "units" in hint.kind:
        text = re.sub(r'"(\w+)"', lambda code: units.symbol(code[1]), text)
    return label(f"{table}: " * bool(table) + text.replace(f'"{ID_PREFIX}', '"'), LONGEST)


def on_restriction(settings: Settings, connections: Iterable[str]) -> list[str]:
    """Return a caveat if one of these connections hides some of its broker's data, and else none."""
    caveat = "This source shows only some types, entities or attributes, so the broker may hold more."
    return [caveat] * any(settings.connections[name].restricted for name in connections)
