"""A geo filter that finds nothing: the wrong geoproperty, swapped axes, or nothing that near."""

import math
from dataclasses import replace

from anyio.to_thread import run_sync

from fiware_mcp.broker.offloading import until_cancelled
from fiware_mcp.core.diagnosis.sample import Sample
from fiware_mcp.core.diagnosis.state import Diagnosis
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.geo.geometry import GeoFilter
from fiware_mcp.ngsi.names import expanded
from fiware_mcp.ngsi.wording import listed, quoted
from fiware_mcp.results import Json


async def check(diagnosis: Diagnosis) -> None:
    """Mend a geo filter that reads the wrong geoproperty, or has longitude and latitude swapped."""
    geo = diagnosis.wanted.geo and await run_sync(_still_unmet, diagnosis, diagnosis.wanted.geo)
    if geo is None:
        return
    # Nearly any far place is disjoint or beyond a distance, so a match there would show nothing.
    swapped = None if geo.relation == "disjoint" or geo.min_distance else geo.swapped()
    if swapped and await diagnosis.finds(replace(diagnosis.wanted, geo=swapped)):
        message = "coordinates are [longitude, latitude]. With the two swapped, this finds entities."
        diagnosis.mend("swapped_coordinates", message, geo=swapped)


def _still_unmet(diagnosis: Diagnosis, geo: GeoFilter) -> GeoFilter | None:
    """Mend the geoproperty, and return the filter if it then reads the right one and still finds nothing."""
    sample = diagnosis.sample
    if sample.matching(Filter(geo=geo)):
        return None
    located = _geoproperties(sample)
    if not located or geo.geoproperty in located:
        return geo
    message = f"{sample.none_has(f'a GeoProperty {quoted(geo.geoproperty)}')}. GeoProperties: {listed(located)}."
    others = [replace(geo, geoproperty=name) for name in located]
    fitting = others if len(others) == 1 else [other for other in others if sample.matching(Filter(geo=other))]
    if len(fitting) != 1:
        diagnosis.conclude("wrong_geoproperty", message)
        return None
    geo = fitting[0]
    diagnosis.mend("wrong_geoproperty", message, geo=replace(geo, geoproperty=expanded(geo.geoproperty)))
    return None if sample.matching(Filter(geo=geo)) else geo


def whereabouts(geo: GeoFilter, entities: list[Json]) -> str:
    """Return words that say how far the nearest entity is, or the farthest for a minDistance."""
    measured = ((geo.distance(entity), entity["id"]) for entity in until_cancelled(entities))
    distances = [(metres, entity_id) for metres, entity_id in measured if metres is not None]
    if not distances:
        return f"none has a GeoProperty {quoted(geo.geoproperty)}"
    which, (metres, entity_id) = ("farthest", max(distances)) if geo.min_distance else ("nearest", min(distances))
    return f"the {which}, {quoted(entity_id)}, is {math.ceil(metres):,} m away"


def _geoproperties(sample: Sample) -> list[str]:
    return sorted(name for name, attribute in sample.profile.attributes.items() if attribute.geometries)
