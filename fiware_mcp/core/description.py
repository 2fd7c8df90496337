"""The answer of `get_attributes`: what the broker says of a type, its profile, and a few of its entities."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import asdict, replace

from anyio.to_thread import run_sync

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.subscriptions.sources import commands_of_type
from fiware_mcp.core import diagnosis
from fiware_mcp.core.profile import Profile
from fiware_mcp.core.profiling import Profiler
from fiware_mcp.core.reading import with_context_once
from fiware_mcp.core.warnings.memory import remember
from fiware_mcp.ngsi import units
from fiware_mcp.ngsi.definitions import Definitions, as_json
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.wording import counted
from fiware_mcp.results import Abridgements, Coverage, Failure, Hint, Json, Result, Retry

# What is left of each attribute's profile, step by step.
_BRIEFER = (("partial", "kind", "count", "q", "units", "range", "ranges", "target_types"), ("kind", "count"))


async def describe_type(broker: BrokerSession, name: str, sample_limit: int, model: Json | None) -> Result:
    """Return a type's metadata, its profile and a sample of its entities.

    With a `sample_limit` of 0 there is no sample, and `attributeDetails` has only what the profile lacks. `model` is
    what the type's Smart Data Model says. Its `attributes` join those of the profile.
    """
    profiler = Profiler(broker, name)
    try:
        reply = deepcopy(await profiler.type_info())
    except Failure as failure:
        if failure.cause == "not_found":
            await diagnosis.explain_unknown_type(broker, name, "entity_type")
        raise
    wanted, sample, typical = Filter.of_type(name), None, {}
    result = reply.result({"type_metadata": reply.data, "observed_entities": None, "complete_schema": False})
    try:
        sample = with_context_once(await query.page(broker, wanted, limit=sample_limit)) if sample_limit else None
    except Failure as failure:
        result.data["observed_entities"] = failure.result.as_json()
    try:
        found, result.coverage = await profiler.profile()
    except Failure as failure:
        result.data["profile"] = None
        broker.hint("profile_unavailable", f"The entities could not be profiled. {failure.message}")
    else:
        remember(broker, name, found)
        result.data["profile"], typical = found.as_json(), _typical_entity(found)
        if not result.coverage.complete:
            result.data["profile"] = _marked_partial(broker, name, result.data["profile"], result.coverage)
        result.unit_symbols = units.explained(unit for each in found.paths().values() for unit in each.units)
        if not sample_limit:
            details = reply.data["attributeDetails"]
            details[:] = [each for each in details if each.get("attributeName") not in found.attributes]
    if model:
        result.data |= _with_model(result.data["profile"], model)
    result.data |= await run_sync(_with_definitions, broker.connection.definitions, name, result.data["profile"])
    if commands := await commands_of_type(broker, name, typical):
        result.data["commands"] = commands
    if sample:
        result.data["observed_entities"] = sample.as_json()
    forms = list(_ever_smaller(result.data, sample))
    result.abridgements = Abridgements(len(forms), lambda whole, step: _abridged(whole, *forms[step]))
    return result


def _marked_partial(broker: BrokerSession, name: str, profiled: Json, coverage: Coverage) -> Json:
    """Return the profile with a mark on it and on each attribute, and hint at the call that gives a whole list."""
    described = profiled["attributes"]
    lists = [each for each, shown in described.items() if "values" in shown]
    # Of the lists, one that looks whole misleads most.
    lists.sort(key=lambda each: not described[each].keys().isdisjoint(("distinct", "distinct_at_least")))
    ranges = [each for each, shown in described.items() if "range" in shown or "ranges" in shown]
    whole = {"group_by": lists[:1]} if lists else {"metrics": [f"{f}:{a}" for a in ranges[:1] for f in ("min", "max")]}
    broker.hint(
        "partial_profile",
        f"This profile covers only {coverage}, in the broker's order. Others may have further attributes and values, "
        "and lie outside its ranges. aggregate_entities gives an attribute's whole list with group_by, and its range "
        "with the metrics min and max.",
        Retry({"type": name, **(whole if lists or ranges else {})}, "aggregate_entities"),
    )
    marked = {each: {"partial": True} | shown for each, shown in described.items()}
    return {"partial": True, "coverage": asdict(coverage)} | profiled | {"attributes": marked}


def _with_model(profiled: Json | None, model: Json) -> Json:
    stored, said = profiled["attributes"] if profiled else {}, model["attributes"]
    described = {name: each | said.get(local_name(name), {}) for name, each in stored.items()}
    unknown = [name for name in stored if local_name(name) not in said]
    about = {name: member for name, member in model.items() if name != "attributes"}
    about |= {"not_in_model": unknown, "not_in_profile": sorted(said.keys() - set(map(local_name, stored)))}
    return {"profile": profiled and profiled | {"attributes": described}, "model": about}


def _with_definitions(definitions: Definitions, type: str, profiled: Json | None) -> Json:
    """Return the profile with what is defined of each attribute, and the type's terms with what they stand for."""
    stored, defined = profiled["attributes"] if profiled else {}, definitions.of_type(type)
    said = {name: as_json(found) for name in stored if (found := defined.get(local_name(name)))}
    described = {name: each | said.get(name, {}) for name, each in stored.items()}
    terms = {
        each.name: {"description": each.description, "synonyms": list(each.synonyms), **each.selection.arguments()}
        for each in definitions.terms_for(type, stored)
    }
    return {"profile": profiled and profiled | {"attributes": described}, **({"terms": terms} if terms else {})}


def _typical_entity(found: Profile) -> Json:
    """Return an entity that has every attribute with its commonest value, or 0 where values are not tallied."""
    commonest = {name: each.statistics.values.commonest(1) for name, each in found.attributes.items()}
    return {name: {"type": "Property", "value": top[0][0] if top else 0} for name, top in commonest.items()}


def _abridged(result: Result, data: Json, left_out: list[str]) -> Result:
    message = f"To fit NGSI_LD_MAX_RESULT_BYTES, this leaves out {'; '.join(left_out)}."
    return result.abridged(Hint("result_cut", message), data=data)


def _ever_smaller(data: Json, sample: Result | None) -> Iterator[tuple[Json, list[str]]]:
    """Yield ever smaller forms of the data, each with what it leaves out.

    The profile is what a model needs, so it gives way last.
    """
    left_out: list[str] = []
    if sample and sample.pagination:
        for kept in reversed(range(len(sample.data))):
            pagination = replace(sample.pagination, returned=kept, has_more=True)
            fewer = replace(sample, data=sample.data[:kept], pagination=pagination, headers={})
            fewer.shared = sample.shared if kept else {}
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
        left = ", ".join(each for each in members if each != "partial")
        cut = f"all of each profile but {left} (aggregate_entities with group_by lists values)"
        yield data | {"profile": profiled | {"attributes": brief}}, [*left_out, cut]
