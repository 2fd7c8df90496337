"""Which condition excludes everything when no mistake is left, and what is stored instead."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from anyio.to_thread import run_sync

from fiware_mcp.core.diagnosis.causes import places
from fiware_mcp.core.diagnosis.causes.terms import without
from fiware_mcp.core.diagnosis.sample import Sample, follows_links
from fiware_mcp.core.diagnosis.state import Diagnosis
from fiware_mcp.core.profile import Profile
from fiware_mcp.core.statistics import describe_values, statistics_of
from fiware_mcp.ngsi.attributes import as_list, attributes, types_of
from fiware_mcp.ngsi.filters.alternatives import render_alternatives
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import expanded
from fiware_mcp.ngsi.near_names import nearest
from fiware_mcp.ngsi.q.syntax import Node, Path, Term, conjuncts, terms
from fiware_mcp.ngsi.times import format_time, newest_observation
from fiware_mcp.ngsi.wording import clause, counted, listed, quoted
from fiware_mcp.results import Json

_MAX_CONDITIONS = 20
_MAX_BLAMED = 3


@dataclass(frozen=True)
class Suspect:
    """One condition of a filter, which may be the one that excludes everything."""

    label: str  # It completes "none has …".
    alone: Filter
    without: Filter  # The call's filter without this condition.
    stored: Callable[[list[Json]], str]  # What these entities have instead.
    kind: str | None = None


async def blame(diagnosis: Diagnosis) -> None:
    """Add hints that name the conditions that exclude every entity, and say what is stored instead."""
    wanted, sample = diagnosis.wanted, diagnosis.sample
    if found := await run_sync(_matching, sample, wanted):
        message = (
            f"A second reading found {counted(len(found), 'match', 'matches')}, such as {quoted(found[0]['id'])}. "
            "The data changed, the first reading was partial, or the broker misjudges this filter."
        )
        diagnosis.conclude("inconsistent", message)
        return
    if wanted.ids == ():
        diagnosis.conclude("no_match", "The call and its terms list different ids, and all of them must hold.")
        return
    conditions = list(_suspects(wanted, sample))[:_MAX_CONDITIONS]
    if len(conditions) == 1:
        await run_sync(_blame_unmet, diagnosis, conditions[0])
        return
    blamed = 0
    # What nothing meets even alone is the likeliest cause, and comes first.
    unmet = [
        each for each in conditions if not follows_links(each.alone) and not await run_sync(sample.matching, each.alone)
    ]
    for condition in unmet or conditions:
        if blamed < _MAX_BLAMED and await _blame_if_excluding(diagnosis, condition):
            blamed += 1
    if not blamed and unmet:
        for condition in unmet[:_MAX_BLAMED]:
            await run_sync(_blame_unmet, diagnosis, condition)
    elif not blamed:
        each_alone = await run_sync(_describe_each_alone, conditions, sample)
        diagnosis.conclude("no_match", f"{sample.none_has('all of these at once')}: {each_alone}.")


def _blame_unmet(diagnosis: Diagnosis, condition: Suspect) -> None:
    sample = diagnosis.sample
    retry = diagnosis.retry(condition.without) if condition.kind and _matching(sample, condition.without) else None
    message = f"{sample.none_has(condition.label)}; {condition.stored(sample.entities)}."
    diagnosis.conclude(condition.kind or _unmet_kind(condition, sample), message, retry)


def _unmet_kind(condition: Suspect, sample: Sample) -> str:
    term = condition.alone.q
    unknown = isinstance(term, Term) and not statistics_of(sample.entities, Path((term.path.attribute,))).count
    return "unknown_attribute" if unknown else "no_match"


def _matching(sample: Sample, wanted: Filter) -> list[Json]:
    """Return the matches that the sample alone can show."""
    return [] if follows_links(wanted) else sample.matching(wanted)


async def _blame_if_excluding(diagnosis: Diagnosis, condition: Suspect) -> bool:
    """Add a hint against a condition if something matches without it, and return whether it was added."""
    sample, rest = diagnosis.sample, condition.without
    others = await run_sync(_matching, sample, rest)
    exact = len(others) if sample.complete and not follows_links(rest) else await diagnosis.count_at_broker(rest)
    if not (exact or others):
        return False
    among = "" if exact else f" in {sample.subject}"
    matches = counted(exact or len(others), "entity matches", "entities match")
    message = f"Without {condition.label}, {matches}{among}."
    if others:
        whom = f"a sample of {len(others):,} of them" if exact and exact != len(others) else "these"
        message += f" Among {whom}, {await run_sync(condition.stored, others)}."
    diagnosis.conclude(condition.kind or "excluding_clause", message, diagnosis.retry(rest))
    return True


def _describe_each_alone(conditions: list[Suspect], sample: Sample) -> str:
    return "; ".join(
        each.label + ("" if follows_links(each.alone) else f" ({len(sample.matching(each.alone)):,} alone)")
        for each in conditions[:6]
    )


def _suspects(wanted: Filter, sample: Sample) -> Iterator[Suspect]:
    def field(name: str, label: str, stored: Callable[[list[Json]], str], kind: str | None = None) -> Suspect:
        alone = Filter(**{name: getattr(wanted, name)})
        return Suspect(label, alone, replace(wanted, **{name: getattr(Filter(), name)}), stored, kind)

    for node in dict.fromkeys(conjuncts(wanted.q)):
        yield Suspect(
            clause(node), Filter(q=node), replace(wanted, q=without(wanted.q, node)), partial(_describe_values, node)
        )
    if wanted.types and not sample.scope.types:
        yield field("types", f"the type {quoted(render_alternatives(wanted.types))}", _describe_types)
    if geo := wanted.geo:
        label = f"a position that meets {geo.georel} for this {geo.geometry}"
        yield field("geo", label, partial(places.whereabouts, geo))
    if wanted.id_pattern is not None:
        yield field("id_pattern", f"an id that matches {quoted(wanted.id_pattern)}", _describe_ids)
    if wanted.scope_q is not None:
        yield field("scope_q", f"a scope that matches {quoted(wanted.scope_q)}", _describe_scopes)
    if wanted.search is not None:
        yield field("search", f"the text {quoted(wanted.search)}", partial(_describe_near_texts, wanted.search))
    for side, moment in (("before", wanted.observed_before), ("after", wanted.observed_after)):
        if moment:
            yield field(f"observed_{side}", f"a newest observedAt {side} {format_time(moment)}", _describe_observed)
    if wanted.required_attributes:
        label = f"one of attrs {listed(wanted.required_attributes, 5)}"
        yield field("required_attributes", label, _describe_attrs_filter, "attrs_filter")


def _describe_values(node: Node, entities: list[Json]) -> str:
    by_path = {term.path: term for term in terms(node)}
    parts = []
    for path, term in list(by_path.items())[:3]:
        name = "it" if isinstance(node, Term) else clause(Term(path))
        statistics = statistics_of(entities, Path((path.attribute,)) if path.links else path)
        if not statistics.count:
            parts.append(
                f"none has {clause(Term(path))} ({_describe_paths(path, entities) or _describe_attributes(entities)})"
            )
        elif path.links:
            parts.append(f"{path.attribute} {describe_values(statistics)}")
        else:
            texts = statistics.item_types["text"] if any(each.kind == "number" for each in term.literals) else 0
            skipped = f" ({counted(texts, 'value is', 'values are')} text, and not compared)" if texts else ""
            parts.append(f"{name} {describe_values(statistics)}{skipped}")
    return "; ".join(parts)


def _describe_paths(path: Path, entities: list[Json]) -> str | None:
    inner = sorted(str(each) for each in Profile(entities).paths() if each.attribute == path.attribute)
    return f"the paths are {listed(inner)}" if inner else None


def _describe_attributes(entities: list[Json]) -> str:
    names = sorted({expanded(name) for entity in entities for name, _ in attributes(entity)})
    return f"the attributes are {listed(names, 20)}" if names else "there are no attributes"


def _describe_attrs_filter(entities: list[Json]) -> str:
    advice = 'attrs keeps only entities that have one of its names; ["id"] lists bare entities'
    return f"{_describe_attributes(entities)}. {advice}"


def _describe_types(entities: list[Json]) -> str:
    return f"the types are {listed(sorted({name for entity in entities for name in types_of(entity)}))}"


def _describe_ids(entities: list[Json]) -> str:
    examples = listed(sorted(entity["id"] for entity in entities), 3)
    return f"the ids are {examples}. idPattern is a regular expression on the whole id, and minds letter case"


def _describe_scopes(entities: list[Json]) -> str:
    scopes = sorted({str(scope) for entity in entities for scope in as_list(entity.get("scope"))})
    return f"the scopes are {listed(scopes)}" if scopes else "none has a scope"


def _describe_near_texts(search: str, entities: list[Json]) -> str:
    stored = (each.values.commonest() for each in Profile(entities).paths().values())
    texts = {value for tally in stored for value, _ in tally if isinstance(value, str)}
    near = nearest(search, texts | {entity["id"] for entity in entities})
    how = "no text resembles it (search looks for the whole phrase in ids and text values)"
    return f"the nearest texts are {listed(near, longest=60)}" if near else how


def _describe_observed(entities: list[Json]) -> str:
    moments = [moment for entity in entities if (moment := newest_observation(entity))]
    if not moments:
        return "none has an observedAt, so neither observed_before nor observed_after can match"
    never = f", and {counted(len(entities) - len(moments), 'has', 'have')} none" if len(moments) < len(entities) else ""
    return f"it ranges from {format_time(min(moments))} to {format_time(max(moments))}{never}"
