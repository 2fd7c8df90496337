"""Which entities a call is about, as its arguments say it."""

from dataclasses import dataclass, fields
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import is_uri
from fiware_mcp.ngsi.filters.entity_types import parse_types
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.results import Json, invalid, shorten

MAX_IDS = 10_000
MAX_NAME = 2_000


def _entity_id(text: str) -> str:
    if not is_uri(text):
        raise ValueError(f"{shorten(text)!r} is not a URI such as urn:ngsi-ld:Room:1; `search` finds an id by its part")
    return text


def _listed(items: list[str]) -> list[str]:
    for item in items:
        if not item.strip() or "," in item or len(item) > MAX_NAME:
            raise ValueError(f"each item must be one name of 1 to {MAX_NAME} characters, without a comma")
    return list(dict.fromkeys(items))


EntityId = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_entity_id)]
Names = Annotated[list[str], Field(min_length=1, max_length=100), AfterValidator(_listed)]
Ids = Annotated[
    list[Annotated[str, AfterValidator(_entity_id)]], Field(min_length=1, max_length=MAX_IDS), AfterValidator(_listed)
]


@dataclass(frozen=True)
class Selection:
    """The arguments that select entities, or with none set all. The tool decorator makes them flat arguments."""

    type: Annotated[str | None, Field(description="Name or IRI; A,B for either")] = None
    id: Annotated[Ids | None, Field(description="Full ids")] = None
    idPattern: Annotated[str | None, Field(description="Regex on ids")] = None
    q: Annotated[str | None, Field(description='speed>50;address[city]=="Bonn";owner{age}<30 (; and, | or)')] = None
    georel: Annotated[str | None, Field(description="near;maxDistance==250 (metres), within, intersects")] = None
    geometry: Annotated[str | None, Field(description="Point, Polygon…")] = None
    coordinates: Annotated[list[Any] | None, Field(description="GeoJSON: [lon,lat]")] = None
    geoproperty: Annotated[str | None, Field(description="Default location")] = None
    scopeQ: Annotated[str | None, Field(description="/Town/Park, /Town/#")] = None
    search: Annotated[str | None, Field(description="Text in ids and values")] = None
    observed_before: Annotated[str | None, Field(description="Last observed: ISO time, or -24h")] = None
    observed_after: Annotated[str | None, Field(description="Last observed since")] = None
    terms: Annotated[Names | None, Field(description='Words that get_types lists; in SQL, "is.WORD"')] = None
    exact: Annotated[bool, Field(description="Read afresh, check all")] = False

    def arguments(self) -> Json:
        """Return the arguments that are set and say which entities are selected, by name."""
        given = {each.name: getattr(self, each.name) for each in fields(Selection) if each.name != "exact"}
        return {name: value for name, value in given.items() if value is not None}

    def parse(self) -> Filter:
        """Return the selection as a filter, or raise a validation Failure if it means nothing. Nothing is repaired."""
        if self.terms:  # `Definitions.applied_to` returns a selection that knows them.
            raise invalid("terms cannot be used here. Give what they stand for instead.")
        geo, q = None, None
        given = (self.georel, self.geometry, self.coordinates)
        if self.georel is not None and self.geometry is not None and self.coordinates is not None:
            from fiware_mcp.ngsi.geo.geometry import GeoFilter

            geo = GeoFilter.parse(self.georel, self.geometry, self.coordinates, self.geoproperty)
        elif self.geoproperty is not None or given != (None, None, None):
            raise invalid("A geo filter needs all three of georel, geometry and coordinates.")
        if self.q is not None:
            from fiware_mcp.ngsi.q.parser import parse

            q = parse(self.q)
        before, after = self.observed_before, self.observed_after
        parsed = Filter(
            types=() if self.type is None else parse_types(self.type),
            ids=None if self.id is None else tuple(self.id),
            id_pattern=self.idPattern,
            q=q,
            geo=geo,
            scope_q=self.scopeQ,
            search=self.search,
            observed_before=None if before is None else times.parse_moment(before, "observed_before"),
            observed_after=None if after is None else times.parse_moment(after, "observed_after"),
            exact=self.exact,
        )
        parsed.compile()  # Refuses a bad pattern or scope query.
        return parsed
