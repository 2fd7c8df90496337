"""Which attributes a filter reads, and cutting an entity down to those that were asked for."""

from collections.abc import Sequence

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, INSTANCE_MEMBERS, SYSTEM_TIMES, instances
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.q.syntax import And, Node, Path, Term, terms
from fiware_mcp.results import Json


def paths_in(wanted: Filter) -> list[Path]:
    """Return the path of each term in the filter's `q`."""
    return [term.path for term in terms(wanted.q)] if wanted.q else []


def read_by(wanted: Filter) -> list[str] | None:
    """Return the attributes that evaluating the filter needs, or None if it needs them all."""
    reads_all = wanted.search is not None or wanted.observed_before or wanted.observed_after or wanted.also
    return None if reads_all else named_by(wanted)


def named_by(wanted: Filter) -> list[str]:
    """Return the attributes that the filter names."""
    names = [*wanted.required_attributes, *(path.attribute for path in paths_in(wanted))]
    return [name for name in (*names, *([wanted.geo.geoproperty] if wanted.geo else ())) if name not in ENTITY_MEMBERS]


def members_read_by(wanted: Filter) -> set[str] | None:
    """Return the attributes and other members of an entity that evaluating the filter needs; None if it needs all."""
    if (names := read_by(wanted)) is None:
        return None
    in_q = (path.attribute for path in paths_in(wanted))
    return {*names, *in_q, *(["type"] if wanted.types else ()), *(["scope"] if wanted.scope_q else ())}


def needs_an_attribute(wanted: Filter) -> bool:
    """Return whether every match has one of the attributes that the filter reads."""
    if wanted.required_attributes or wanted.geo:
        return True
    return wanted.q is not None and needs_one_of(wanted.q, named_by(Filter(q=wanted.q)))


def needs_one_of(node: Node, names: Sequence[str]) -> bool:
    """Return whether every entity that meets the `q` has one of these attributes."""
    if isinstance(node, Term):
        return node.op != "!" and node.path.attribute in names
    return (any if isinstance(node, And) else all)(needs_one_of(child, names) for child in node.children)


def reads_system_times(wanted: Filter) -> bool:
    """Return whether the filter's `q` names a system time, such as `modifiedAt`."""
    return any(not SYSTEM_TIMES.isdisjoint(path.names) for path in paths_in(wanted))


def project(entity: Json, attrs: Sequence[str] | None, received: Sequence[str] | None = None) -> Json:
    """Return the entity with only `attrs`, or with all for None.

    `received` names the attributes that the broker was asked for, if any. It may return one of them under another term
    of the context, so what is not in `received` is kept.
    """
    if attrs is None:
        return entity
    kept = ENTITY_MEMBERS.union(attrs)
    if received is None:
        return {name: member for name, member in entity.items() if name in kept}
    return {name: member for name, member in entity.items() if name in kept or name not in received}


def drop_system_times(holder: Json, members: frozenset[str] = ENTITY_MEMBERS) -> None:
    """Remove the system times from an entity and all its attributes. `members` are those that are not attributes."""
    for name in SYSTEM_TIMES:
        holder.pop(name, None)
    for name in holder.keys() - members:
        for instance in instances(holder[name]):
            drop_system_times(instance, INSTANCE_MEMBERS)
