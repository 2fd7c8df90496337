"""Which entities a call is about: the arguments as given, and what they mean once parsed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AfterValidator, Field

from fiware_mcp.results import Json, invalid, shorten

if TYPE_CHECKING:
    from fiware_mcp.ngsi.geo.geometry import GeoFilter
    from fiware_mcp.ngsi.q.paths import Lookup
    from fiware_mcp.ngsi.q.syntax import Node

MAX_IDS = 10_000
MAX_NAME = 2_000


def _entity_id(text: str) -> str:
    from fiware_mcp.ngsi.validate import is_uri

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
    """The tool decorator turns these fields into flat arguments. With none set, it selects every entity."""

    type: Annotated[str | None, Field(description="Type name or IRI; A,B for either")] = None
    id: Annotated[Ids | None, Field(description="Full ids")] = None
    idPattern: Annotated[str | None, Field(description="Regex on ids")] = None
    q: Annotated[str | None, Field(description='speed>50;address[city]=="Bonn";owner{age}<30 (; and, | or)')] = None
    georel: Annotated[str | None, Field(description="near;maxDistance==250 (metres), within, intersects…")] = None
    geometry: Annotated[str | None, Field(description="Point, Polygon…")] = None
    coordinates: Annotated[list[Any] | None, Field(description="GeoJSON: [longitude, latitude]")] = None
    geoproperty: Annotated[str | None, Field(description="Default location")] = None
    scopeQ: Annotated[str | None, Field(description="Scope: /Town/Park, /Town/#")] = None
    search: Annotated[str | None, Field(description="Text in ids and values, any case or accent")] = None
    observed_before: Annotated[str | None, Field(description="Last observed before: ISO time, or -24h")] = None
    observed_after: Annotated[str | None, Field(description="Last observed since")] = None
    exact: Annotated[bool, Field(description="Slower; for when checked says sample")] = False

    def arguments(self) -> Json:
        """Those that say which entities are selected."""
        return {name: value for name, value in vars(self).items() if value is not None and name != "exact"}

    def parse(self) -> "Filter":
        """Raises a `validation` failure for a selection that means nothing. Nothing is repaired."""
        from fiware_mcp.ngsi import times
        from fiware_mcp.ngsi.filters.entity_types import parse_types
        from fiware_mcp.ngsi.geo.geometry import GeoFilter

        geo, q = None, None
        given = (self.georel, self.geometry, self.coordinates)
        if self.georel is not None and self.geometry is not None and self.coordinates is not None:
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


@dataclass(frozen=True)
class Filter:
    """A parsed selection. An entity must meet every condition that is set."""

    # Any of these alternatives, each of which lists types that an entity must all have.
    types: tuple[tuple[str, ...], ...] = ()
    ids: tuple[str, ...] | None = None
    id_pattern: str | None = None
    q: "Node | None" = None
    geo: "GeoFilter | None" = None
    scope_q: str | None = None
    search: str | None = None
    observed_before: datetime | None = None
    observed_after: datetime | None = None
    # 5.7.2.4: a query's `attrs` keeps only the entities that have at least one of them. Where we test that
    # ourselves, an IRI must first be replaced by the name that the broker returns for it.
    required_attributes: tuple[str, ...] = ()
    # Set if a sample is not enough to rely on the broker's own filtering. It is no condition on an entity.
    exact: bool = field(default=False, compare=False)

    @classmethod
    def of_type(cls, name: str) -> "Filter":
        return cls(types=((name,),))

    def compile(self, linked: "Lookup | None" = None) -> Callable[[Json], bool]:
        """The whole condition as one test of a normalized entity."""
        from fiware_mcp.ngsi.filters.matching import compile_conditions

        return compile_conditions(self, linked)
