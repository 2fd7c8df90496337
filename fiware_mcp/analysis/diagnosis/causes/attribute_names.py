"""An attribute in q, attrs or geoproperty that no entity has: misspelt, or stored under another IRI."""

from dataclasses import replace

from anyio.to_thread import run_sync

from fiware_mcp.analysis.diagnosis.causes import contexts
from fiware_mcp.analysis.diagnosis.causes.paths import is_writable
from fiware_mcp.analysis.diagnosis.inquiry import Inquiry
from fiware_mcp.analysis.diagnosis.names import meant, nearest
from fiware_mcp.analysis.wording import listed, quoted
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.ngsi.names import expanded, is_iri, local_name, namesakes
from fiware_mcp.ngsi.q.syntax import Path, Term, map_terms, terms
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Json

_MAX_NAMES = 6


async def check(inquiry: Inquiry) -> None:
    missing = [name for name in _used(inquiry.wanted) if not _stored(inquiry, name)]
    for name in missing[:_MAX_NAMES]:
        if not _stored(inquiry, name):  # A change of context mends several names at once.
            await _check_name(inquiry, name)


async def _check_name(inquiry: Inquiry, name: str) -> None:
    sample = inquiry.sample
    if namesakes(name, sample.names) and not is_iri(name):
        await _mend_iri(inquiry, name)
        return
    if any((path.names + path.members)[-1] == name for path in await run_sync(lambda: sample.profile.paths())):
        return  # It lies inside another attribute: a matter of its path.
    if not (near := nearest(name, sample.names)):
        return
    message = f"{sample.none_has(f'the attribute {quoted(name)}')}. Nearest: {listed(near)}."
    short = meant(name, map(local_name, sample.names))
    if short is None or (name in _in_q(inquiry.wanted) and not is_writable(Path((short,)))):
        inquiry.conclude("unknown_attribute", message)
        return
    inquiry.mend("unknown_attribute", message, **_renamed(inquiry.wanted, name, short))
    if short not in sample.names:
        await _mend_iri(inquiry, short)


async def _mend_iri(inquiry: Inquiry, name: str) -> None:
    stored = namesakes(name, inquiry.sample.names)
    iris = [expanded(other) for other in stored]
    message = f"The attribute {quoted(name)} is stored as {listed(iris, 3)}"
    holders = {entity["id"] for entity in inquiry.sample.entities if entity.keys() & stored}
    switched, advice = await contexts.switch(
        inquiry, iris[0], lambda sample: any(name in entity and entity["id"] in holders for entity in sample.entities)
    )
    message += f", which this call's @context does not give that name. {advice}"
    if switched:
        inquiry.mend("context_mismatch", message)
    elif name in _in_q(inquiry.wanted):
        inquiry.stuck = True
        inquiry.conclude("context_mismatch", f"{message} q takes short names only; attrs takes the full IRI.")
    else:
        inquiry.mend("context_mismatch", f"{message} The full IRI works.", **_renamed(inquiry.wanted, name, iris[0]))


def _stored(inquiry: Inquiry, name: str) -> bool:
    names = inquiry.sample.names
    return name in names or name in map(expanded, names)


def _in_q(wanted: Filter) -> list[str]:
    """A test for absence is left out: a wrong name there excludes nothing."""
    return [term.path.attribute for term in terms(wanted.q) if term.op != "!"] if wanted.q else []


def _used(wanted: Filter) -> list[str]:
    geoproperty = [wanted.geo.geoproperty] if wanted.geo else []
    used = dict.fromkeys([*_in_q(wanted), *geoproperty, *wanted.required_attributes])
    return [name for name in used if name not in ENTITY_MEMBERS]


def _renamed(wanted: Filter, old: str, new: str) -> Json:
    def rename(term: Term) -> Term:
        path = term.path
        if path.attribute != old:
            return term
        if path.links:
            return replace(term, path=replace(path, links=(replace(path.links[0], attribute=new), *path.links[1:])))
        return replace(term, path=replace(path, names=(new, *path.names[1:])))

    geo = wanted.geo
    return {
        "q": wanted.q and map_terms(wanted.q, rename),
        "geo": replace(geo, geoproperty=new) if geo and geo.geoproperty == old else geo,
        "required_attributes": tuple(
            dict.fromkeys(new if name == old else name for name in wanted.required_attributes)
        ),
    }
