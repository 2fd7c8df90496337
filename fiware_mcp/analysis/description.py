"""The answer of `get_attributes`: what the broker says of a type, its profile, and a few of its entities."""

from collections.abc import Iterator
from dataclasses import replace

from fiware_mcp.analysis import diagnosis
from fiware_mcp.analysis.profile import Profile, profile
from fiware_mcp.analysis.wording import counted
from fiware_mcp.broker import discovery, query
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.subscriptions.sources import commands_of_type
from fiware_mcp.ngsi import units
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Abridgements, Failure, Hint, Json, Result

# What is left of each attribute's profile, step by step.
_BRIEFER = (("kind", "count", "q", "units", "range", "ranges", "target_types"), ("kind", "count"))


async def describe_type(broker: Broker, name: str, sample_limit: int, model: Json | None = None) -> Result:
    """With a `sample_limit` of 0 there is no sample, and `attributeDetails` has only what the profile lacks.

    `model` is what the type's Smart Data Model says. Its `attributes` join those of the profile.
    """
    try:
        reply = await discovery.type_info(broker, name)
    except Failure as failure:
        if failure.cause == "not_found":
            await diagnosis.explain_unknown_type(broker, name, "entity_type")
        raise
    wanted, sample, typical = Filter.of_type(name), None, {}
    result = reply.result({"type_metadata": reply.data, "observed_entities": None, "complete_schema": False})
    try:
        sample = await query.page(broker, wanted, limit=sample_limit) if sample_limit else None
    except Failure as failure:
        result.data["observed_entities"] = failure.result.as_json()
    try:
        found = await profile(broker, wanted)
    except Failure as failure:
        result.data["profile"] = None
        broker.hint("profile_unavailable", f"The entities could not be profiled. {failure.message}")
    else:
        diagnosis.remember(broker, name, found)
        result.data["profile"], typical = found.as_json(), _typical(found)
        result.unit_symbols = units.explained(unit for each in found.paths().values() for unit in each.units)
        if not sample_limit:
            details = reply.data["attributeDetails"]
            details[:] = [each for each in details if each.get("attributeName") not in found.attributes]
    if model:
        result.data |= _described(result.data["profile"], model)
    if commands := await commands_of_type(broker, name, typical):
        result.data["commands"] = commands
    if sample:
        result.data["observed_entities"] = sample.as_json()
    forms = list(_ever_smaller(result.data, sample))
    result.abridgements = (
        Abridgements(len(forms), lambda whole, step: _abridged(whole, *forms[step])) if forms else None
    )
    return result


def _described(profiled: Json | None, model: Json) -> Json:
    stored, said = profiled["attributes"] if profiled else {}, model["attributes"]
    described = {name: each | said.get(local_name(name), {}) for name, each in stored.items()}
    unknown = [name for name in stored if local_name(name) not in said]
    about = {name: member for name, member in model.items() if name != "attributes"}
    about |= {"not_in_model": unknown, "not_in_profile": sorted(said.keys() - set(map(local_name, stored)))}
    return {"profile": profiled and profiled | {"attributes": described}, "model": about}


def _typical(found: Profile) -> Json:
    """An entity that has every attribute with its commonest value, or with 0 where values are not tallied."""
    commonest = {name: each.statistics.values.commonest(1) for name, each in found.attributes.items()}
    return {name: {"type": "Property", "value": top[0][0] if top else 0} for name, top in commonest.items()}


def _abridged(result: Result, data: Json, left_out: list[str]) -> Result:
    message = f"To fit NGSI_LD_MAX_RESULT_BYTES, this leaves out {'; '.join(left_out)}."
    return result.abridged(Hint("result_cut", message), data=data)


def _ever_smaller(data: Json, sample: Result | None) -> Iterator[tuple[Json, list[str]]]:
    """Each form of the data, and what it leaves out. The profile is what a model needs, so it gives way last."""
    left_out: list[str] = []
    if sample and sample.pagination:
        for kept in reversed(range(len(sample.data))):
            pagination = replace(sample.pagination, returned=kept, has_more=True)
            fewer = replace(sample, data=sample.data[:kept], pagination=pagination, headers={})
            data = data | {"observed_entities": fewer.as_json()}
            left_out = [counted(len(sample.data) - kept, "sample entity", "sample entities")]
            yield data, left_out
    if not (profiled := data["profile"]):
        return
    metadata = {name: member for name, member in data["type_metadata"].items() if name != "attributeDetails"}
    data, left_out = data | {"type_metadata": metadata}, [*left_out, "attributeDetails"]
    yield data, left_out
    for members in _BRIEFER:
        brief = {
            name: {key: each[key] for key in members if key in each} for name, each in profiled["attributes"].items()
        }
        cut = f"all of each profile but {', '.join(members)} (aggregate_entities with group_by lists values)"
        yield data | {"profile": profiled | {"attributes": brief}}, [*left_out, cut]
