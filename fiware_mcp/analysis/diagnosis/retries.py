"""From a changed filter back to the arguments that ask for it."""

from fiware_mcp.ngsi.filters.alternatives import render_alternatives
from fiware_mcp.ngsi.q.syntax import render_as_given
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.results import Json


def changed_arguments(before: Filter, after: Filter, type_argument: str = "type") -> Json:
    """Only what differs, so that the rest stays as the caller wrote it. None removes an argument."""
    old, new = _arguments(before, type_argument), _arguments(after, type_argument)
    return {name: value for name, value in new.items() if value != old[name]}


def _arguments(wanted: Filter, type_argument: str) -> Json:
    geo = wanted.geo
    return {
        type_argument: render_alternatives(wanted.types) or None,
        "id": list(wanted.ids) if wanted.ids else None,
        "idPattern": wanted.id_pattern,
        "q": wanted.q and render_as_given(wanted.q),
        "georel": geo and geo.georel,
        "geometry": geo and geo.geometry,
        "coordinates": geo and geo.coordinates,
        "geoproperty": geo and geo.geoproperty,
        "scopeQ": wanted.scope_q,
        "search": wanted.search,
        "observed_before": wanted.observed_before and format_time(wanted.observed_before),
        "observed_after": wanted.observed_after and format_time(wanted.observed_after),
        "attrs": list(wanted.required_attributes) or None,
    }
