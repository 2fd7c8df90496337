"""A geo filter that finds nothing: the wrong geoproperty, swapped axes, or nothing that near."""

import math
from dataclasses import replace

from anyio.to_thread import run_sync

from fiware_mcp.analysis.diagnosis.inquiry import Inquiry
from fiware_mcp.analysis.diagnosis.sample import Sample
from fiware_mcp.analysis.offloading import until_cancelled
from fiware_mcp.analysis.wording import listed, quoted
from fiware_mcp.ngsi.geo.geometry import GeoFilter
from fiware_mcp.ngsi.names import expanded
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Json


async def check(inquiry: Inquiry) -> None:
    geo = inquiry.wanted.geo and await run_sync(_still_unmet, inquiry, inquiry.wanted.geo)
    if geo is None:
        return
    # Nearly any far place is disjoint or beyond a distance, so a match there would show nothing.
    swapped = None if geo.relation == "disjoint" or geo.min_distance else geo.swapped()
    if swapped and await inquiry.finds(replace(inquiry.wanted, geo=swapped)):
        message = "coordinates are [longitude, latitude]. With the two swapped, this finds entities."
        inquiry.mend("swapped_coordinates", message, geo=swapped)


def _still_unmet(inquiry: Inquiry, geo: GeoFilter) -> GeoFilter | None:
    """Mend the geoproperty. Gives the filter if it then reads the right one and still finds nothing."""
    sample = inquiry.sample
    if sample.matching(Filter(geo=geo)):
        return None
    located = _geoproperties(sample)
    if not located or geo.geoproperty in located:
        return geo
    message = f"{sample.none_has(f'a GeoProperty {quoted(geo.geoproperty)}')}. GeoProperties: {listed(located)}."
    others = [replace(geo, geoproperty=name) for name in located]
    fitting = others if len(others) == 1 else [other for other in others if sample.matching(Filter(geo=other))]
    if len(fitting) != 1:
        inquiry.conclude("wrong_geoproperty", message)
        return None
    geo = fitting[0]
    inquiry.mend("wrong_geoproperty", message, geo=replace(geo, geoproperty=expanded(geo.geoproperty)))
    return None if sample.matching(Filter(geo=geo)) else geo


def whereabouts(geo: GeoFilter, entities: list[Json]) -> str:
    measured = ((geo.distance(entity), entity["id"]) for entity in until_cancelled(entities))
    distances = [(metres, entity_id) for metres, entity_id in measured if metres is not None]
    if not distances:
        return f"none has a GeoProperty {quoted(geo.geoproperty)}"
    which, (metres, entity_id) = ("farthest", max(distances)) if geo.min_distance else ("nearest", min(distances))
    return f"the {which}, {quoted(entity_id)}, is {math.ceil(metres):,} m away"


def _geoproperties(sample: Sample) -> list[str]:
    return sorted(name for name, attribute in sample.profile.attributes.items() if attribute.geometries)
