"""Shortening a result that is too large. Whatever is left out is named in a hint.

Each way of shortening is a series of `Abridgements`, of which the longest that fits is taken. A tool that knows what
matters least in its data offers its own, which are tried before the general ones here.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from fiware_mcp.results import Abridgements, Hint, Json, Result, Retry, json_size, shorten
from fiware_mcp.strict_json import size_up_to

_NAMED = 8
# A value of this many bytes is not worth cutting.
_SMALL = 40

Measure = Callable[[Result], int]


def shortened(result: Result, most: int, measure: Measure) -> Result:
    """Return the result, shortened no more than it takes for `measure` to give at most `most` bytes."""
    for shorter in (_shorter_headers, _as_offered, _fewer_rows, _fewer_attributes):
        if measure(result) <= most:
            return result
        if (forms := shorter(result, most)) and forms.count:
            result = _first_fitting(result, forms, most, measure)
    return result if measure(result) <= most else _cut(result, most, measure)


def _first_fitting(result: Result, forms: Abridgements, most: int, measure: Measure) -> Result:
    """Return the longest form that fits, or else the shortest."""
    step = bisect_left(range(forms.count - 1), True, key=lambda step: measure(forms.form(result, step)) <= most)
    return forms.form(result, step)


def _limit_text(most: int) -> str:
    return f"A result holds {most:,} bytes (NGSI_LD_MAX_RESULT_BYTES)"


def _is_table(data: Any) -> bool:
    return isinstance(data, dict) and data.keys() >= {"columns", "rows"} and "id" not in data


def _shorter_headers(result: Result, most: int) -> Abridgements | None:
    """Return the form without long headers, if those take much room. Paging links repeat the whole query."""
    if size_up_to(result.headers, most) <= most // 8:
        return None
    headers = {name: value for name, value in result.headers.items() if len(value) <= 100}
    hint = Hint("result_cut", "Long headers were left out.")
    return Abridgements(1, lambda whole, _: whole.abridged(hint, headers=headers))


def _as_offered(result: Result, most: int) -> Abridgements | None:
    return result.abridgements


def _fewer_rows(result: Result, most: int) -> Abridgements | None:
    """Return the forms of a page with ever fewer rows. At least one stays, so that paging moves on."""
    pagination, table = result.pagination, _is_table(result.data)
    rows = result.data["rows"] if table else result.data
    if not pagination or not isinstance(rows, list) or len(rows) < 2:
        return None

    def form(whole: Result, step: int) -> Result:
        count = len(rows) - 1 - step
        kept, distances = rows[:count], whole.distances
        if distances:
            ids = {row[0] if table else row.get("id") for row in kept}
            distances = {entity_id: metres for entity_id, metres in distances.items() if entity_id in ids}
        message = (
            f"{_limit_text(most)}, so this page ends after {count} of its {len(rows)} items. Fewer attrs fit more."
        )
        return whole.abridged(
            Hint("page_cut", message, Retry({"offset": pagination.offset + count})),
            data={**whole.data, "rows": kept} if table else kept,
            pagination=replace(pagination, returned=count, has_more=True),
            distances=distances,
        )

    return Abridgements(len(rows) - 1, form)


def _fewer_attributes(result: Result, most: int) -> Abridgements | None:
    """Return the forms of a single entity without ever more of its largest attributes."""
    data = result.data
    if _is_table(data) and len(data["rows"]) == 1:
        entity = dict(zip(data["columns"], data["rows"][0], strict=True))
    else:
        entity = data[0] if isinstance(data, list) and len(data) == 1 else data
    if not isinstance(entity, dict) or not entity.keys() > {"id", "type"}:
        return None
    sizes = {name: json_size(member) for name, member in entity.items() if name not in ("id", "type")}
    largest = sorted(sizes, key=lambda name: -sizes[name])

    def form(whole: Result, step: int) -> Result:
        gone = {name: sizes[name] for name in largest[: step + 1]}
        rest: Any = {name: member for name, member in entity.items() if name not in gone}
        if _is_table(data):
            rest = {**data, "columns": list(rest), "rows": [list(rest.values())]}
        named = ", ".join(f"{shorten(name)} ({sizes[name]:,} bytes)" for name in list(gone)[:_NAMED])
        more = f" and {len(gone) - _NAMED} smaller attributes" if len(gone) > _NAMED else ""
        readable = [name for name, size in gone.items() if size < most * 0.8][:1]
        retry = Retry({"entity_id": entity["id"], "attrs": readable}, "get_entity") if readable else None
        message = f"{_limit_text(most)}, so {shorten(str(entity['id']), 200)} is shown without {named}{more}."
        return whole.abridged(Hint("entity_too_large", message, retry), data=[rest] if isinstance(data, list) else rest)

    return Abridgements(len(largest), form)


def _cut(result: Result, most: int, measure: Measure) -> Result:
    """Return the result with its data cut to the room that is left. Hints give way before its last quarter does."""

    def marked(candidate: Result, cuts: list[str]) -> Result:
        named = ", ".join(cuts[:_NAMED]) + (", and more" if len(cuts) > _NAMED else "")
        message = f"{_limit_text(most)}, so it was cut: {named}. Narrow the call to see the rest."
        return candidate.abridged(Hint("result_cut", message))

    room, least = most, most // 4
    while True:  # The hint takes room too, and its length is known only after the cut.
        cuts: list[str] = []
        short = replace(result, data=_within(result.data, room, "data", cuts))
        if (excess := measure(marked(short, cuts)) - most) <= 0:
            return marked(short, cuts)
        if room == least:
            break
        room = max(least, size_up_to(short.data, room) - excess)

    def with_fewer_hints(whole: Result, step: int) -> Result:
        # The last ones say what was cut.
        return marked(replace(whole, hints=whole.hints[step + 1 :]), ["hints", *cuts])

    short = _first_fitting(short, Abridgements(len(short.hints), with_fewer_hints), most, measure)
    if measure(short) <= most:
        return short
    error = result.error and {**result.error, "message": shorten(result.error["message"], 200)}
    hint = Hint("result_cut", f"{_limit_text(most)}, so its data was left out.")
    return replace(result, hints=[hint], data=None, error=error, headers={}, distances=None)


def _within(value: Any, room: int, path: str, cuts: list[str]) -> Any:
    """Return as much of a value as fits in `room` bytes, and add to `cuts` what was shortened."""
    if size_up_to(value, room) <= room:
        return value
    kept: Any
    if isinstance(value, str):
        ends = range(1, min(len(value), room))
        kept = value[: bisect_left(ends, True, key=lambda end: size_up_to(value[:end] + "…", room) > room)] + "…"
    elif isinstance(value, dict | list | tuple):
        kept = _members_within(value, room, path, cuts)
    else:
        cuts.append(f"{shorten(path)} (left out)")
        return None
    if isinstance(value, str) or len(kept) < len(value):
        cuts.append(f"{shorten(path)} ({len(kept)} of {len(value)} kept)")
    return kept


def _members_within(value: Json | Sequence[Any], room: int, path: str, cuts: list[str]) -> Json | list[Any]:
    """Return the first members that fit. The small ones stay whole, and the large ones share what those leave."""
    is_object = isinstance(value, dict)
    # A list's items are alike, so a few whole ones say more than many parts.
    whole, share = max(_SMALL, room // (8 if is_object else 2)), max(_SMALL, room // 8)
    kept: dict[Any, Any] = {}
    large: dict[Any, int] = {}
    left = room - 1  # Two brackets, and one comma fewer than members.
    for key, member in value.items() if isinstance(value, dict) else enumerate(value):
        size = size_up_to(member, room)
        cost = (share if size > whole else size) + (size_up_to(key, room) + 2 if is_object else 1)
        if cost > left:
            break
        kept[key], left = member, left - cost
        if size > whole:
            large[key] = size
    left += share * len(large)
    for done, key in enumerate(sorted(large, key=large.__getitem__)):
        inner = f"{path}.{shorten(str(key))}" if is_object else f"{path}[{key}]"
        kept[key] = _within(kept[key], left // (len(large) - done), inner, cuts)
        left -= size_up_to(kept[key], room)
    return kept if is_object else list(kept.values())
