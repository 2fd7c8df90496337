"""A path that addresses nothing: `temperature.value`, or `address.city` for `address[city]`."""

from collections.abc import Collection
from dataclasses import replace

from fiware_mcp.analysis.diagnosis.names import meant
from fiware_mcp.analysis.diagnosis.sample import Sample
from fiware_mcp.ngsi.attributes import KINDS
from fiware_mcp.ngsi.q.parser import parse
from fiware_mcp.ngsi.q.syntax import Path, Term
from fiware_mcp.results import Failure

_CONTENT = frozenset(KINDS.values())
_METADATA = ("observedAt", "unitCode", "datasetId")
ADVICE = "In q, a name stands for the attribute's value, [member] for a part of that, and .name for a sub-attribute."


def is_writable(path: Path) -> bool:
    """A stored name can hold anything, and must not turn into other conditions in a retry's q."""
    try:
        return parse(str(path)) == Term(path)
    except Failure:
        return False


def mended(term: Term, sample: Sample) -> Term | None:
    """The term with the path that was meant, if its own is wrong."""
    known = sample.profile.paths()
    if not sample.satisfies(Term(term.path)):
        path = right_path(term.path, known)
        return replace(term, path=path) if path and sample.satisfies(Term(path)) else None
    # The value is an object, and one of its members was meant.
    inside = (path for path in known if path.names == term.path.names and path.members and not term.path.members)
    fitting = [each for path in inside if is_writable(path) and sample.satisfies(each := replace(term, path=path))]
    return fitting[0] if len(fitting) == 1 else None


def right_path(path: Path, known: Collection[Path]) -> Path | None:
    first, *rest = _steps(path)
    own = [each for each in known if each.attribute == first]
    if not own:
        found = [each for each in known if _steps(each)[-len(rest) - 1 :] == (first, *rest)]
    else:
        own += [Path((first, name)) for name in _METADATA]
        inner = {".".join(_steps(each)[1:]): each for each in own}
        given = (".".join(rest), ".".join(step for step in rest if step not in _CONTENT))
        name = next((each for each in given if each in inner), None)
        name = meant(given[1], inner) if name is None else name
        found = [] if name is None else [inner[name]]
    return found[0] if len(found) == 1 and found[0] != path and is_writable(found[0]) else None


def _steps(path: Path) -> tuple[str, ...]:
    return path.names + path.members
