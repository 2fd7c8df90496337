"""The hint for a path to group, total or rank by that no entity has."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from fiware_mcp.analysis.columns import Column, targets_of
from fiware_mcp.analysis.diagnosis import nearest
from fiware_mcp.analysis.profile import Profile
from fiware_mcp.broker import query
from fiware_mcp.broker.scan import scan
from fiware_mcp.broker.session import Broker
from fiware_mcp.ngsi.attributes import KINDS, RELATIONSHIP_KINDS, local_name
from fiware_mcp.ngsi.q.syntax import Path
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Failure, Json, Retry, shorten

_SAMPLE, _LINKED_SAMPLE, _LISTED = 1_000, 50, 20


async def explain_unknown(
    broker: Broker, wanted: Filter, columns: Iterable[Column], rename: Callable[[dict[str, str]], Json]
) -> None:
    """`rename` gives the call's arguments with some paths replaced. One retry corrects all of them."""
    unknown = {column.text: column.path for column in columns if not column.having}
    if not unknown:
        return
    aside, sample, advice = broker.aside(), list[Json](), {}
    try:
        await scan(aside, wanted, sample.extend, most=_SAMPLE)
        for text, path in unknown.items():
            advice[text] = await _meant(aside, sample, path)
    except Failure:
        pass  # The hint is still true without its advice.
    better = {text: str(meant) for text, (meant, _) in advice.items() if meant}
    for text in unknown:
        message = f"None of the entities that were read has {shorten(text)}, so it is missing throughout."
        if text in better:
            broker.hint("unknown_attribute", f"{message} The nearest path is {better[text]}.", Retry(rename(better)))
        else:
            broker.hint("unknown_attribute", message + (advice[text][1] if text in advice else ""))


async def _meant(broker: Broker, sample: list[Json], path: Path) -> tuple[Path | None, str]:
    """The nearest stored path, or else a sentence about what is stored."""
    for index, link in enumerate(path.links):
        if not (ids := sorted(targets_of(sample, link.attribute))[:_LINKED_SAMPLE]):
            names = [name for name, held in Profile(sample).attributes.items() if held.kind in RELATIONSHIP_KINDS]
            if not (near := nearest(link.attribute, names)):
                return None, f" {link.attribute} is not a relationship there.{_listing('Relationships', names)}"
            links = (*path.links[:index], replace(link, attribute=near[0]), *path.links[index + 1 :])
            return replace(path, links=links), ""
        sample = [entity for entity in (await query.by_id(broker, ids)).values() if entity]
        if not sample:
            return None, f" The targets of {link.attribute} that were looked up do not exist."
    profile = Profile(sample)
    stored = {str(each): each for each in (*profile.paths(), Path(("id",)), Path(("type",)))}
    found = _nearest_path(path, stored)
    if found and (meant := replace(found, links=path.links)) != path:
        return meant, ""
    first = profile.attributes.get(path.names[0])
    if first and first.kind in RELATIONSHIP_KINDS and len(inner := (*path.names[1:], *path.members)) == 1:
        return None, f" For an attribute of its target, write {first.name}{{{inner[0]}}}."
    return None, _listing("Stored paths", stored)


def _nearest_path(path: Path, stored: dict[str, Path]) -> Path | None:
    def steps(each: Path) -> list[str]:
        return [local_name(step).casefold() for step in (*each.names, *each.members)]

    # `weight.value` for weight, `address.city` or `city` for address[city], and a name stored under another IRI.
    first, *rest = steps(path)
    asked = [first, *(step for step in rest if step not in KINDS.values())]
    if ending := [text for text, each in stored.items() if steps(each)[-len(asked) :] == asked]:
        return stored[min(ending, key=lambda text: (len(steps(stored[text])), text))]
    deep = [text for text, each in stored.items() if len(steps(each)) >= len(asked)]
    near = nearest(str(replace(path, links=())), deep)
    return stored[near[0]] if near else None


def _listing(title: str, names: Iterable[str]) -> str:
    names = sorted(names)
    more = f" and {len(names) - _LISTED} more" if len(names) > _LISTED else ""
    return f" {title}: {', '.join(map(shorten, names[:_LISTED]))}{more}." if names else ""
