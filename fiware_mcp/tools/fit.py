"""Keeping a result within NGSI_LD_MAX_RESULT_BYTES. Whatever is left out is named in a hint.

This is the only place that measures a result. A tool that knows what matters least in its data offers
`Abridgements`, which are tried before the general ones here.
"""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import anyio.to_thread

from fiware_mcp import faithful
from fiware_mcp.results import Abridgements, Failure, Hint, Json, Result, Retry, compact, json_size, shorten

_NAMED = 8

Fits = Callable[[Result], bool]


async def fit(result: Result, most: int, complete: Callable[[Hint], Hint]) -> tuple[Json, str]:
    """The result as an object and as JSON text of at most `most` bytes. `complete` finishes each hint's retry."""

    def render(candidate: Result) -> Json:
        # A retry repeats the caller's arguments, and 1,000 ids must not crowd out the answer.
        hints = [complete(hint) for hint in candidate.hints]
        hints = [replace(h, retry=None) if h.retry and json_size(h.retry.arguments) > most // 4 else h for h in hints]
        return replace(candidate, hints=hints).as_json()

    def fits(candidate: Result) -> bool:
        return json_size(render(candidate)) <= most

    try:
        body = render(result)
        text = faithful.dumps(body)
    except ValueError as error:
        message = f"The answer cannot be passed on: {error}."
        body = Failure("invalid_response", message, status=result.status, change_id=result.change_id).result.as_json()
        return body, compact(body)
    if faithful.may_have_big_integers(text):
        result = _with_exact_digits(result)
    elif len(text) <= most:
        return body, text.decode()
    # A reply of many megabytes is measured again and again.
    body = render(await anyio.to_thread.run_sync(_shortened, result, most, fits))
    return body, compact(body)


def _shortened(result: Result, most: int, fits: Fits) -> Result:
    if not fits(result) and json_size(result.headers) > most // 8:  # Paging links repeat the whole query.
        headers = {name: value for name, value in result.headers.items() if len(value) <= 100}
        result = result.abridged(Hint("result_cut", "Long headers were left out."), headers=headers)
    for shorter in (_as_offered, _fewer_rows, _fewer_attributes):
        if not fits(result) and (forms := shorter(result, most)):
            result = _first_fitting(result, forms, fits)
    return result if fits(result) else _cut(result, most, fits)


def _first_fitting(result: Result, forms: Abridgements, fits: Fits) -> Result:
    """The longest form that fits, or else the shortest."""
    return forms.form(
        result, bisect_left(range(forms.count - 1), True, key=lambda step: fits(forms.form(result, step)))
    )


def _bound(most: int) -> str:
    return f"A result holds {most:,} bytes (NGSI_LD_MAX_RESULT_BYTES)"


def _is_table(data: Any) -> bool:
    return isinstance(data, dict) and data.keys() >= {"columns", "rows"} and "id" not in data


def _with_exact_digits(result: Result) -> Result:
    """A host that is written in JavaScript rounds such numbers before the model sees them. Text it leaves alone."""
    if not (found := list(faithful.big_integers(result.data, "data"))):
        return result
    named = ", ".join(f'{shorten(path)} is "{shorten(str(number))}"' for path, number in found[:20])
    more = f", and there are {len(found) - 20:,} more, which a smaller limit shows" if len(found) > 20 else ""
    return result.abridged(Hint("big_integer", f"Some hosts round whole numbers this large. Exactly: {named}{more}."))


def _as_offered(result: Result, most: int) -> Abridgements | None:
    return result.abridgements


def _fewer_rows(result: Result, most: int) -> Abridgements | None:
    """The first whole rows of a page, and at least one, so that paging moves on."""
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
        message = f"{_bound(most)}, so this page ends after {count} of its {len(rows)} items. Fewer attrs fit more."
        return whole.abridged(
            Hint("page_cut", message, Retry({"offset": pagination.offset + count})),
            data={**whole.data, "rows": kept} if table else kept,
            pagination=replace(pagination, returned=count, has_more=True),
            distances=distances,
        )

    return Abridgements(len(rows) - 1, form)


def _fewer_attributes(result: Result, most: int) -> Abridgements | None:
    """One entity without its largest attributes."""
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
        message = f"{_bound(most)}, so {shorten(str(entity['id']), 200)} is shown without {named}{more}."
        return whole.abridged(Hint("entity_too_large", message, retry), data=[rest] if isinstance(data, list) else rest)

    return Abridgements(len(largest), form)


def _cut(result: Result, most: int, fits: Fits) -> Result:
    """Shorten the largest list, text or object, again and again."""
    cuts: dict[str, str] = {}
    originals: dict[str, int] = {}

    def smaller(value: Any, path: str) -> Any:
        if isinstance(value, dict | list) and value:
            keys = list(value) if isinstance(value, dict) else range(len(value))
            key: Any = max(keys, key=lambda key: json_size(value[key]))
            if json_size(value[key]) > max(40, json_size(value) // (2 if isinstance(value, list) else 8)):
                copy = value.copy()
                copy[key] = smaller(value[key], f"{path}[{key}]" if isinstance(value, list) else f"{path}.{key}")
                return copy
        if not isinstance(value, dict | list | str):
            return None
        keep = len(value) * 3 // 4 if json_size(value) < most * 2 else len(value) // 2
        cuts[path] = f"{shorten(path)} ({keep} of {originals.setdefault(path, len(value))} kept)"
        if isinstance(value, dict):
            return dict(list(value.items())[:keep])
        return value[: keep - 1] + "…" if isinstance(value, str) and keep else value[:keep]

    while True:
        named = ", ".join(list(cuts.values())[:_NAMED]) + (", and more" if len(cuts) > _NAMED else "")
        hint = Hint(
            "result_cut", f"{_bound(most)}, so it was cut: {named or 'hints'}. Narrow the call to see the rest."
        )
        if fits(marked := result.abridged(hint)):
            return marked
        if json_size(result.data) > max(40, most // 4):
            result = replace(result, data=smaller(result.data, "data"))
        elif result.hints:
            result = replace(result, hints=result.hints[1:])  # The last ones say what was cut.
        else:
            error = result.error and {**result.error, "message": shorten(result.error["message"], 200)}
            hint = Hint("result_cut", f"{_bound(most)}, so its data was left out.")
            return result.abridged(hint, data=None, error=error, headers={}, distances=None)
