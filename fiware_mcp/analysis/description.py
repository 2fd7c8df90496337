"""Fitting the answer of `get_attributes` into a result. The profile is what a model needs, so it gives way last."""

from collections.abc import Iterator
from dataclasses import replace

from fiware_mcp.analysis.wording import counted
from fiware_mcp.results import Hint, Json, Result, compact

# What is left of each attribute's profile, step by step.
_BRIEFER = (("kind", "count", "q", "units", "range", "ranges", "target_types"), ("kind", "count"))


def fitted(result: Result, sample: Result, room: int) -> Result:
    """`result.data` has `type_metadata` and `profile`, and is given as much of the sample as `room` bytes allow."""
    for data, left_out in _ever_smaller(result.data, sample):
        message = f"To fit NGSI_LD_MAX_RESULT_BYTES, this leaves out {'; '.join(left_out)}."
        smaller = replace(result, data=data, hints=[Hint("result_cut", message)] if left_out else [])
        if len(compact(smaller.as_json()).encode()) <= room:
            break
    return smaller


def _ever_smaller(data: Json, sample: Result) -> Iterator[tuple[Json, list[str]]]:
    data, left_out = data | {"observed_entities": sample.as_json()}, list[str]()
    yield data, left_out
    if sample.ok and sample.pagination:
        for kept in reversed(range(len(sample.data))):
            pagination = replace(sample.pagination, returned=kept, has_more=True)
            fewer = replace(sample, data=sample.data[:kept], pagination=pagination, headers={})
            data = data | {"observed_entities": fewer.as_json()}
            left_out = [counted(len(sample.data) - kept, "sample entity", "sample entities")]
            yield data, left_out
    if not (profile := data["profile"]):
        return
    metadata = {name: member for name, member in data["type_metadata"].items() if name != "attributeDetails"}
    data, left_out = data | {"type_metadata": metadata}, [*left_out, "attributeDetails"]
    yield data, left_out
    for members in _BRIEFER:
        brief = {
            name: {key: each[key] for key in members if key in each} for name, each in profile["attributes"].items()
        }
        cut = f"all of each profile but {', '.join(members)} (aggregate_entities with group_by lists values)"
        yield data | {"profile": profile | {"attributes": brief}}, [*left_out, cut]
