"""The entities whose history is asked for, and the series of each."""

from dataclasses import dataclass, field, replace

from fiware_mcp.analysis.history.question import Question
from fiware_mcp.analysis.history.series import Series, split
from fiware_mcp.broker import query
from fiware_mcp.broker.history.readings import Track
from fiware_mcp.broker.history.temporal import Reader
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.attributes import attributes, instances
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Json, Result


@dataclass(slots=True)
class Source:
    """An entity, and what its current state says about how to read its history."""

    id: str
    current: bool = False
    # The attributes with an instance that has `observedAt`, and those with one that has none.
    observed: tuple[str, ...] = ()
    unobserved: tuple[str, ...] = ()
    datasets: dict[str, set[str | None]] | None = None

    @classmethod
    def of(cls, entity: Json) -> "Source":
        held = [(name, each) for name, attribute in attributes(entity) for each in instances(attribute)]
        several = {name for name, each in held if "datasetId" in each}
        return cls(
            entity["id"],
            True,
            tuple(sorted({name for name, each in held if "observedAt" in each})),
            tuple(sorted({name for name, each in held if "observedAt" not in each})),
            {name: {each.get("datasetId") for each in instances(entity[name])} for name in several} or None,
        )

    def has(self, attribute: str) -> bool:
        return attribute in self.observed + self.unobserved


@dataclass
class Found:
    """One entity's series. `gaps` has the reason for each attribute that could not be read whole."""

    series: list[Series] = field(default_factory=list)
    gaps: set[str] = field(default_factory=set)
    left_out: tuple[str, ...] = ()


async def select(broker: Broker, wanted: Filter, attrs: list[str] | None) -> tuple[list[Source], Result]:
    """The entities that match now, by id. A named id counts without an entity, unless a filter needs its state."""
    if attrs and not (wanted.types or wanted.ids):
        wanted = replace(wanted, having=tuple(attrs))
    async with query.scan(broker, wanted, attrs=attrs) as scan:
        sources = {entity["id"]: Source.of(entity) async for entity in scan.entities()}
    if wanted == Filter(types=wanted.types, ids=wanted.ids, id_pattern=wanted.id_pattern):
        sources = {entity_id: Source(entity_id) for entity_id in wanted.ids or ()} | sources
    return [sources[entity_id] for entity_id in sorted(sources)], scan.result


async def read(broker: Broker, source: Source, wanted: Filter, question: Question, deadline: float) -> Found:
    request, window, found = question.request, question.window, Found()
    reader = Reader(broker, source.id, deadline)
    tracks = {window.by: await reader.read(window, request.attrs, request.last_n, source.datasets)}
    if request.time_property is None:
        seen = tuple(name for name, track in tracks[window.by].items() if track.readings)
        if request.attrs:
            names = [name for name in request.attrs if _may_lack_time(source, name, seen)]
            tracks["modifiedAt"] = await _unobserved(reader, source, names, question) if names else {}
        elif seen or source.observed:
            found.left_out = source.unobserved
        else:
            tracks["modifiedAt"] = await _unobserved(reader, source, None, question)
    if source.current or (reader.head and wanted.compile()(reader.head)):
        for by, named in tracks.items():
            for name, track in named.items():
                found.series += split(source.id, name, track, by, question)
                found.gaps.update([track.gap] if track.gap else [])
    return found


def _may_lack_time(source: Source, name: str, seen: tuple[str, ...]) -> bool:
    return name in source.unobserved or name not in source.observed + seen


async def _unobserved(reader: Reader, source: Source, names: list[str] | None, question: Question) -> dict[str, Track]:
    """The readings that have no `observedAt`, by when the broker stored them."""
    window = replace(question.window, by="modifiedAt")
    tracks = await reader.read(window, names, question.request.last_n, source.datasets)
    for track in tracks.values():
        track.readings = [each for each in track.readings if not each.observed]
    return {name: track for name, track in tracks.items() if track.readings}
