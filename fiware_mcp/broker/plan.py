"""Splitting a filter into the requests that a broker gets right and the rest, which we evaluate."""

from collections.abc import Sequence
from dataclasses import dataclass

from fiware_mcp.broker import discovery
from fiware_mcp.broker.session import Broker
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Json, compact


@dataclass(frozen=True)
class Plan:
    """Together the requests return every true match. `rest` is None if they return nothing else."""

    requests: list[Json]
    rest: Filter | None


async def plan(broker: Broker, wanted: Filter, attrs: Sequence[str] | None, *, sys_attrs: bool = False) -> Plan:
    request: Json = {"id_pattern": wanted.id_pattern, "options": ["sysAttrs"] if sys_attrs else None}
    names = [name for names in wanted.types for name in names]
    if not names and (await broker.dialect()).name == "scorpio":
        names = await discovery.type_names(broker)
        if not names:
            return Plan([], None)
    request |= {"type_": ",".join(names)} if names else {"local": True}
    if geo := wanted.geo:
        request |= {"georel": geo.georel, "geometry": geo.geometry, "coordinates": compact(geo.coordinates)}
        request["geoproperty"] = geo.geoproperty
    rest = Filter(
        q=wanted.q,
        scope_q=wanted.scope_q,
        search=wanted.search,
        observed_before=wanted.observed_before,
        observed_after=wanted.observed_after,
        having=wanted.having,
    )
    ids = wanted.ids
    requests = [request] if ids is None else [request | {"id": list(ids[i : i + 50])} for i in range(0, len(ids), 50)]
    return Plan(requests, None if rest == Filter() else rest)
