"""The entities whose history is asked for, and the series of each."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from anyio.to_thread import run_sync

from fiware_mcp.analysis.history.question import Question
from fiware_mcp.analysis.history.series import Series, split
from fiware_mcp.broker import query
from fiware_mcp.broker.history.readings import TICK, TimeProperty, Track
from fiware_mcp.broker.history.temporal import Reader
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.attributes import attributes, content, instances
from fiware_mcp.ngsi.q.paths import untyped
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.ngsi.times import parse_datetime
from fiware_mcp.results import Json, Result

# A broker and its history may round one time differently, and some keep `modifiedAt` only in whole seconds.
_PRECISION = {"observedAt": TICK, "modifiedAt": timedelta(seconds=1)}


class Current(NamedTuple):
    """An instance of an attribute as the entity has it now. Of a list or an object, the value is not kept."""

    attribute: str
    dataset: str | None
    value: Any
    observed_at: Any
    modified_at: Any

    @classmethod
    def of(cls, attribute: str, instance: Json) -> "Current":
        value = untyped(content(instance))
        observed, modified = instance.get("observedAt"), instance.get("modifiedAt")
        return cls(
            attribute, instance.get("datasetId"), None if isinstance(value, dict | list) else value, observed, modified
        )


class Unrecorded(NamedTuple):
    """A current value that lies in the period and is newer than every reading of it."""

    id: str
    attribute: str
    time: datetime
    value: Any


@dataclass(slots=True)
class Source:
    """An entity, and what its current state says about how to read its history. Without an entity, `now` is None."""

    id: str
    now: tuple[Current, ...] | None = None

    @classmethod
    def of(cls, entity: Json) -> "Source":
        held = (Current.of(name, each) for name, attribute in attributes(entity) for each in instances(attribute))
        return cls(entity["id"], tuple(held))

    @property
    def current(self) -> bool:
        return self.now is not None

    @property
    def observed(self) -> set[str]:
        return {each.attribute for each in self.now or () if each.observed_at}

    @property
    def unobserved(self) -> set[str]:
        return {each.attribute for each in self.now or () if not each.observed_at}

    @property
    def datasets(self) -> dict[str, set[str | None]]:
        found: dict[str, set[str | None]] = {}
        for each in self.now or ():
            found.setdefault(each.attribute, set()).add(each.dataset)
        return {name: datasets for name, datasets in found.items() if datasets != {None}}

    def has(self, attribute: str) -> bool:
        return any(each.attribute == attribute for each in self.now or ())


@dataclass
class Found:
    """One entity's series. `gaps` has the reason for each attribute that could not be read whole."""

    series: list[Series] = field(default_factory=list)
    gaps: set[str] = field(default_factory=set)
    left_out: set[str] = field(default_factory=set)
    unrecorded: list[Unrecorded] = field(default_factory=list)


async def select(broker: Broker, wanted: Filter, attrs: list[str] | None) -> tuple[list[Source], Result]:
    """The entities that match now, by id. A named id counts without an entity, unless a filter needs its state."""
    if attrs and not (wanted.types or wanted.ids):
        wanted = replace(wanted, required_attributes=tuple(attrs))
    sources: dict[str, Source] = {}
    async with query.scan(broker, wanted, attrs=attrs, sys_attrs=True) as scan:
        async for batch in scan:
            sources |= await run_sync(_sources_of, batch)
    if wanted == Filter(types=wanted.types, ids=wanted.ids, id_pattern=wanted.id_pattern):
        sources = {entity_id: Source(entity_id) for entity_id in wanted.ids or ()} | sources
    return [sources[entity_id] for entity_id in sorted(sources)], scan.result


def _sources_of(entities: list[Json]) -> dict[str, Source]:
    return {entity["id"]: Source.of(entity) for entity in entities}


async def read(broker: Broker, source: Source, wanted: Filter, question: Question, deadline: float) -> Found:
    request, window, left_out = question.request, question.window, set[str]()
    reader = Reader(broker, source.id, deadline)
    tracks = {window.by: await reader.read(window, request.attrs, question.readings_needed, source.datasets)}
    if request.time_property is None:
        seen = {name for name, track in tracks[window.by].items() if track.readings}
        if request.attrs:
            names = [name for name in request.attrs if _may_lack_time(source, name, seen)]
            tracks["modifiedAt"] = await _unobserved(reader, source, names, question) if names else {}
        elif seen or source.observed:
            left_out = source.unobserved
        else:
            tracks["modifiedAt"] = await _unobserved(reader, source, None, question)
    if not (source.current or (reader.head and wanted.compile()(reader.head))):
        return Found()
    return replace(await run_sync(_found, source, tracks, question), left_out=left_out)


def _found(source: Source, tracks: dict[TimeProperty, dict[str, Track]], question: Question) -> Found:
    found = Found()
    for by, named in tracks.items():
        for name, track in named.items():
            found.series += split(source.id, name, track, by, question)
            found.gaps.update([track.gap] if track.gap else [], ["untimed"] if track.untimed else [])
    for now in source.now or ():
        by = question.request.time_property or ("observedAt" if now.observed_at else "modifiedAt")
        moment = parse_datetime(now.observed_at if by == "observedAt" else now.modified_at)
        was_read = by in tracks and now.attribute in (question.request.attrs or [now.attribute])
        if not (moment and was_read and question.window.holds(moment)):
            continue
        track = tracks[by].get(now.attribute, Track())
        last = max((each.time for each in track.readings if each.dataset == now.dataset), default=None)
        if not track.untimed and (last is None or moment - last >= _PRECISION[by]):
            found.unrecorded.append(Unrecorded(source.id, now.attribute, moment, now.value))
    return found


def _may_lack_time(source: Source, name: str, seen: set[str]) -> bool:
    return name in source.unobserved or name not in source.observed | seen


async def _unobserved(reader: Reader, source: Source, names: list[str] | None, question: Question) -> dict[str, Track]:
    """The readings that have no `observedAt`, by when the broker stored them."""
    window = replace(question.window, by="modifiedAt")
    tracks = await reader.read(window, names, question.readings_needed, source.datasets)
    for track in tracks.values():
        track.readings = [each for each in track.readings if not each.observed]
        track.untimed = [each for each in track.untimed if "observedAt" not in each]
    return {name: track for name, track in tracks.items() if track.readings or track.untimed}
