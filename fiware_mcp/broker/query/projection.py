"""Which attributes a filter reads, and cutting an entity down to those that were asked for."""

from collections.abc import Sequence
from typing import Any

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, SYSTEM_TIMES, attributes, instances, sub_attributes
from fiware_mcp.ngsi.q.syntax import And, Node, Term, terms
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Json


def read_by(wanted: Filter) -> list[str] | None:
    """The attributes that evaluating the filter needs; None if it needs them all."""
    if wanted.search is not None or wanted.observed_before or wanted.observed_after:
        return None
    names = [*wanted.required_attributes, *(term.path.attribute for term in (terms(wanted.q) if wanted.q else ()))]
    return [name for name in (*names, *([wanted.geo.geoproperty] if wanted.geo else ())) if name not in ENTITY_MEMBERS]


def needs_an_attribute(wanted: Filter) -> bool:
    """Whether every match has one of the attributes that the filter reads."""
    return bool(
        wanted.required_attributes
        or wanted.geo
        or (wanted.q and needs_one_of(wanted.q, read_by(Filter(q=wanted.q)) or ()))
    )


def needs_one_of(node: Node, names: Sequence[str]) -> bool:
    """Whether every entity that meets the `q` has one of these attributes."""
    if isinstance(node, Term):
        return node.op != "!" and node.path.attribute in names
    return (any if isinstance(node, And) else all)(needs_one_of(child, names) for child in node.children)


def reads_system_times(wanted: Filter) -> bool:
    return wanted.q is not None and any(not SYSTEM_TIMES.isdisjoint(term.path.names) for term in terms(wanted.q))


def project(entity: Json, attrs: Sequence[str] | None, received: Sequence[str] | None = None) -> Json:
    """The entity with only `attrs`. `received` names the attributes that the broker was asked for, if any.

    It may return one of them under another term of the context, so what is not in `received` is kept.
    """
    if attrs is None:
        return entity
    kept = ENTITY_MEMBERS.union(attrs)
    if received is None:
        return {name: member for name, member in entity.items() if name in kept}
    return {name: member for name, member in entity.items() if name in kept or name not in received}


def drop_system_times(entity: Json) -> None:
    pending: list[tuple[Json, Any]] = [(entity, attributes)]
    while pending:
        holder, parts = pending.pop()
        for name in SYSTEM_TIMES:
            holder.pop(name, None)
        pending.extend((instance, sub_attributes) for _, member in parts(holder) for instance in instances(member))
