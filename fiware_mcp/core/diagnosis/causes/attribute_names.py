"""An attribute in q, attrs or geoproperty that no entity has: misspelt, or stored under another IRI."""

from dataclasses import replace

from anyio.to_thread import run_sync

from fiware_mcp.core.diagnosis.causes import contexts
from fiware_mcp.core.diagnosis.state import Diagnosis
from fiware_mcp.core.q_slips import is_writable
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import expanded, is_iri, local_name, namesakes
from fiware_mcp.ngsi.near_names import meant, nearest
from fiware_mcp.ngsi.q.syntax import Path, Term, map_terms, terms
from fiware_mcp.ngsi.wording import listed, quoted
from fiware_mcp.results import Json

_MAX_NAMES = 6


async def check(diagnosis: Diagnosis) -> None:
    """Add a hint for each attribute of the filter that the sample lacks, and mend it if the meant name is clear."""
    missing = [name for name in _names_used(diagnosis.wanted) if not _is_stored(diagnosis, name)]
    for name in missing[:_MAX_NAMES]:
        if not _is_stored(diagnosis, name):  # A change of context mends several names at once.
            await _check_name(diagnosis, name)


async def _check_name(diagnosis: Diagnosis, name: str) -> None:
    sample = diagnosis.sample
    if namesakes(name, sample.names) and not is_iri(name):
        await _mend_iri(diagnosis, name)
        return
    if any((path.names + path.members)[-1] == name for path in await run_sync(lambda: sample.profile.paths())):
        return  # It lies inside another attribute: a matter of its path.
    if not (near := nearest(name, sample.names)):
        return
    message = f"{sample.none_has(f'the attribute {quoted(name)}')}. Nearest: {listed(near)}."
    short = meant(name, map(local_name, sample.names))
    if short is None or (name in _names_in_q(diagnosis.wanted) and not is_writable(Path((short,)))):
        diagnosis.conclude("unknown_attribute", message)
        return
    diagnosis.mend("unknown_attribute", message, **_renamed(diagnosis.wanted, name, short))
    if short not in sample.names:
        await _mend_iri(diagnosis, short)


async def _mend_iri(diagnosis: Diagnosis, name: str) -> None:
    stored = namesakes(name, diagnosis.sample.names)
    iris = [expanded(other) for other in stored]
    message = f"The attribute {quoted(name)} is stored as {listed(iris, 3)}"
    holders = {entity["id"] for entity in diagnosis.sample.entities if entity.keys() & stored}
    switched, advice = await contexts.switch(
        diagnosis, iris[0], lambda sample: any(name in entity and entity["id"] in holders for entity in sample.entities)
    )
    message += f", which this call's @context does not give that name. {advice}"
    if switched:
        diagnosis.mend("context_mismatch", message)
    elif name in _names_in_q(diagnosis.wanted):
        diagnosis.stuck = True
        diagnosis.conclude("context_mismatch", f"{message} q takes short names only; attrs takes the full IRI.")
    else:
        diagnosis.mend(
            "context_mismatch", f"{message} The full IRI works.", **_renamed(diagnosis.wanted, name, iris[0])
        )


def _is_stored(diagnosis: Diagnosis, name: str) -> bool:
    names = diagnosis.sample.names
    return name in names or name in map(expanded, names)


def _names_in_q(wanted: Filter) -> list[str]:
    """Return the attributes that q names. A test for absence is left out: a wrong name there excludes nothing."""
    return [term.path.attribute for term in terms(wanted.q) if term.op != "!"] if wanted.q else []


def _names_used(wanted: Filter) -> list[str]:
    geoproperty = [wanted.geo.geoproperty] if wanted.geo else []
    used = dict.fromkeys([*_names_in_q(wanted), *geoproperty, *wanted.required_attributes])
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
