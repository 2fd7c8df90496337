"""The hint for a path to group, total or rank by that no entity has."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace

from anyio.to_thread import run_sync

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.core.columns import PathColumn
from fiware_mcp.core.profile import Profile
from fiware_mcp.core.q_slips import right_path
from fiware_mcp.ngsi.attributes import RELATIONSHIP_KINDS, edges_of
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.near_names import nearest
from fiware_mcp.ngsi.q.paths import targets_of
from fiware_mcp.ngsi.q.syntax import Path
from fiware_mcp.ngsi.wording import listed
from fiware_mcp.results import Failure, Json, Retry, shorten

_SAMPLE, _LINKED_SAMPLE, _LISTED = 1_000, 50, 20


async def explain_unknown_paths(
    broker: BrokerSession,
    wanted: Filter,
    columns: Iterable[PathColumn],
    rename: Callable[[dict[str, str]], Json],
    instead: Mapping[str, str] | None = None,
) -> None:
    """Add a hint for each column that no entity had, with the nearest stored path if there is one.

    `rename` gives the call's arguments with some paths replaced. One retry corrects all of them. `instead` has what the
    caller knows some paths to mean, should no entity have them.
    """
    unknown = {column.text: column.path for column in columns if not column.holders}
    if not unknown:
        return
    aside, advice = broker.without_hints(), {}
    try:
        sample = (await query.collect(aside, wanted, most=_SAMPLE)).data
        for text, path in unknown.items():
            advice[text] = await _meant(aside, sample, path)
    except Failure:
        pass  # The hint is still true without its advice.
    better = {text: str(meant) for text, (meant, _) in advice.items() if meant} | dict(instead or {})
    for text in unknown:
        message = f"None of the entities that were read has {shorten(text)}, so it is missing throughout."
        if text in better:
            broker.hint("unknown_attribute", f"{message} The nearest path is {better[text]}.", Retry(rename(better)))
        else:
            broker.hint("unknown_attribute", message + (advice[text][1] if text in advice else ""))


async def _meant(broker: BrokerSession, sample: list[Json], path: Path) -> tuple[Path | None, str]:
    """Return the nearest stored path, or else a sentence about what is stored."""
    for index, link in enumerate(path.links):
        if not (ids := sorted(targets_of(sample, link.attribute))[:_LINKED_SAMPLE]):
            names = {edge.attribute for entity in sample for edge in edges_of(entity)}
            if not (near := nearest(link.attribute, names)):
                return None, f" {link.attribute} is not a relationship there.{_listing('Relationships', names)}"
            links = (*path.links[:index], replace(link, attribute=near[0]), *path.links[index + 1 :])
            return replace(path, links=links), ""
        sample = [entity for entity in (await query.by_id(broker, ids)).values() if entity]
        if not sample:
            return None, f" The targets of {link.attribute} that were looked up do not exist."
    profile = await run_sync(Profile, sample)
    stored = {*profile.paths(), Path(("id",)), Path(("type",))}
    found = _nearest_path(replace(path, links=()), stored)
    if found and (meant := replace(found, links=path.links)) != path:
        return meant, ""
    first = profile.attributes.get(path.names[0])
    if first and first.kind in RELATIONSHIP_KINDS and len(inner := (*path.names[1:], *path.members)) == 1:
        return None, f" For an attribute of its target, write {first.name}{{{inner[0]}}}."
    return None, _listing("Stored paths", map(str, stored))


def _nearest_path(path: Path, stored: Collection[Path]) -> Path | None:
    """Return the stored path that was meant. Its attribute may be misnamed, and the way into it wrong too."""
    if found := right_path(path, stored):
        return found
    near = nearest(path.attribute, {each.attribute for each in stored})
    if not near or near[0] == path.attribute:
        return None
    renamed = replace(path, names=(near[0], *path.names[1:]))
    return renamed if renamed in stored else right_path(renamed, stored)


def _listing(title: str, names: Iterable[str]) -> str:
    names = sorted(names)
    return f" {title}: {listed(names, _LISTED)}." if names else ""
