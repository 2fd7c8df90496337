"""An organisation's own words: terms, which are named selections, and what attributes mean (docs/definitions.md)."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import TYPE_CHECKING, NoReturn

from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.q.syntax import terms as conditions_of
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Hint, Json, Retry, compact, invalid, shorten

if TYPE_CHECKING:
    from fiware_mcp.config import ConnectionSettings
    from fiware_mcp.config.definitions import AttributeDefinition

Attributes = Mapping[str, "AttributeDefinition"]


@dataclass(frozen=True)
class DefinedTerm:
    """A word for a selection, which may use other terms."""

    name: str
    description: str
    synonyms: tuple[str, ...]
    selection: Selection
    connections: tuple[str, ...] | None = None

    def hint(self) -> Hint:
        """Return the hint that states what the term means."""
        parts = (f"{name}={v if isinstance(v, str) else compact(v)}" for name, v in self.selection.arguments().items())
        meaning = shorten(" ".join(parts), 400)
        return Hint("term_meaning", f"{self.name}: {self.description.rstrip('.')}. It stands for {meaning}")


@dataclass(frozen=True)
class Definitions:
    """The terms by name, and the attributes by type and name. All names are those of the default context."""

    terms: Mapping[str, DefinedTerm] = field(default_factory=dict)
    attributes: Mapping[str, Attributes] = field(default_factory=dict)
    # Gives what a type's Smart Data Model says of its attributes. It reads files.
    of_model: Callable[[str], Attributes] | None = None

    def find(self, word: str) -> DefinedTerm | None:
        """Return the term that has this name or synonym, whatever its case and accents."""
        key = plain(word)
        found = (each for each in self.terms.values() if key in map(plain, (each.name, *each.synonyms)))
        return self.terms.get(word) or next(found, None)

    def used_by(self, words: Iterable[str]) -> list[DefinedTerm]:
        """Return these terms and all that they use, or raise a validation failure for an unknown one."""
        found, waiting = dict[str, DefinedTerm](), list(words)
        while waiting:
            term = self.find(word := waiting.pop(0)) or self._unknown(word)
            if term.name not in found:
                found[term.name] = term
                waiting += term.selection.terms or ()
        return list(found.values())

    def _unknown(self, word: str) -> NoReturn:
        from fiware_mcp.ngsi.near_names import meant
        from fiware_mcp.ngsi.wording import listed, quoted

        if not self.terms:
            raise invalid("terms: this connection has none. The operator defines them in NGSI_LD_CONFIG's file.")
        near = meant(word, self.terms)
        message = f"No term is called {quoted(word)}. {f'Nearest: {near}' if near else listed(self.terms, 30)}."
        advice = Hint("unknown_term", "get_types finds terms by word.", Retry({"search": word[:200]}, "get_types"))
        raise invalid(message, advice)

    def applied_to(self, selection: Selection) -> Selection:
        """Return the selection with the meaning of its terms, so that it can be parsed."""
        if not selection.terms:
            return selection
        own = {each.name: getattr(selection, each.name) for each in fields(Selection)}
        return _WithTerms(**own, meanings=tuple(each.selection for each in self.used_by(selection.terms)))

    def written_out(self, selection: Selection, hint: Hint) -> Hint:
        """Return the hint with a retry that gives no terms, if it changes `q`, since they would undo that change.

        Such a `q` has the terms' conditions already. There is no retry if their other arguments disagree.
        """
        retry = hint.retry
        if not retry or retry.tool or "q" not in retry.arguments or "terms" in retry.arguments:
            return hint
        parts = (selection, *(each.selection for each in self.used_by(selection.terms or ())))
        given = [pair for part in parts for pair in replace(part, q=None, terms=None).arguments().items()]
        agree = all(dict(given)[name] == value for name, value in given)
        return replace(hint, retry=Retry(dict(given) | {"terms": None, **retry.arguments}) if agree else None)

    def filter_of(self, term: DefinedTerm) -> Filter:
        """Return the filter that a term stands for now."""
        return self.applied_to(Selection(terms=[term.name])).parse()

    def terms_for(self, type: str, attributes: Collection[str]) -> list[DefinedTerm]:
        """Return the terms of a type, and those without a type whose attributes it has."""
        short, names = local_name(type), set(map(local_name, attributes))
        return [term for term, types, needed in self._named if (short in types if types else needed <= names)]

    @cached_property
    def _named(self) -> list[tuple[DefinedTerm, set[str], set[str]]]:
        """Return each term with the short names of its types and attributes. Unlike a filter's times, they last."""
        filters = ((term, self.filter_of(term)) for term in self.terms.values())
        return [
            (term, {local_name(name) for names in wanted.types for name in names}, _attributes_in(wanted))
            for term, wanted in filters
        ]

    def of_type(self, type: str) -> Attributes:
        """Return a type's attributes by short name, with its model's as the defaults. Call it in a thread."""
        namesakes = (some for name, some in self.attributes.items() if local_name(name) == local_name(type))
        own = self.attributes.get(type) or self.attributes.get(local_name(type)) or next(namesakes, {})
        merged = dict(self.of_model(type)) if self.of_model else {}
        for name, each in ((local_name(name), each) for name, each in own.items()):
            # A model's unit belongs to its own range.
            given = each.model_dump(include=each.model_fields_set | ({"unit"} if each.range else set()))
            merged[name] = merged[name].model_copy(update=given) if name in merged else each
        return merged

    def kinds(self, types: Iterable[str]) -> dict[str, str]:
        """Return the kind of each attribute of these types on which they do not disagree."""
        chosen = {local_name(name) for name in types}
        defined = (
            each for type, some in self.attributes.items() if local_name(type) in chosen for each in some.items()
        )
        pairs = {(local_name(name), each.kind) for name, each in defined if each.kind}
        return {name: kind for name, kind in pairs if sum(other == name for other, _ in pairs) == 1}

    def on(self, connection: str, settings: "ConnectionSettings") -> "Definitions":
        """Return those that hold on a connection, and name no type or attribute that it hides."""
        hidden = set(map(local_name, settings.hidden_attributes))
        readable = None if settings.readable_types is None else set(map(local_name, settings.readable_types))

        def is_shown(term: DefinedTerm) -> bool:
            wanted = replace(term.selection, terms=None).parse()
            paths = [each.path for each in conditions_of(wanted.q)] if wanted.q else []
            types = [*(name for names in wanted.types for name in names)]
            types += [name for path in paths for link in path.links for name in link.types]
            names = [name for path in paths for name in (*path.names, *(link.attribute for link in path.links))]
            is_visible = hidden.isdisjoint({*map(local_name, names), *_attributes_in(wanted)})
            is_readable = readable is None or readable.issuperset(map(local_name, types))
            # Its ids may be those of hidden entities, unless the operator has named this connection.
            if wanted.ids and not term.connections and (settings.readable_rows or (readable is not None and not types)):
                return False
            return is_visible and is_readable and connection in (term.connections or [connection])

        terms = {name: each for name, each in self.terms.items() if all(map(is_shown, self.used_by([name])))}
        attributes = {
            type: {name: each for name, each in some.items() if local_name(name) not in hidden}
            for type, some in self.attributes.items()
            if readable is None or local_name(type) in readable
        }
        return replace(self, terms=terms, attributes=attributes)


@dataclass(frozen=True)
class _WithTerms(Selection):
    """A selection that knows what its terms, and theirs, stand for."""

    meanings: tuple[Selection, ...] = ()

    def parse(self) -> Filter:
        """Return the filter that holds where the selection's own conditions and all its terms do."""
        wanted = Selection.parse(replace(self, terms=None))
        for each in self.meanings:
            wanted = wanted.narrowed_by(replace(each, terms=None).parse())
        return wanted


def _attributes_in(wanted: Filter) -> set[str]:
    names = [each.path.attribute for each in conditions_of(wanted.q)] if wanted.q else []
    names += [wanted.geo.geoproperty] if wanted.geo else []
    return set(map(local_name, names)).union(*map(_attributes_in, wanted.also))


def plain(word: str) -> str:
    """Return a word for comparing: in lower case, without accents, and with a space for any _ or -."""
    from fiware_mcp.ngsi.filters.search import fold

    return " ".join(fold(word).replace("_", " ").replace("-", " ").split())


def range_in(defined: "AttributeDefinition | None", unit: str | None) -> tuple[float, float] | None:
    """Return an attribute's range for numbers in that unit, or None if it has none that applies to them."""
    if not (defined and defined.range and defined.unit and unit):
        return defined.range if defined else None
    from fiware_mcp.ngsi.conversion import conversion

    way = conversion(defined.unit, unit)
    return (way.of(defined.range[0]), way.of(defined.range[1])) if way else None


def as_json(defined: "AttributeDefinition") -> Json:
    """Return what is defined of an attribute, as results show it. An open end of its range is null."""
    ends = defined.range and [
        None if math.isinf(end) else int(end) if end.is_integer() else end for end in defined.range
    ]
    shown = {"description": defined.description, "synonyms": defined.synonyms, "valid_range": ends}
    shown |= {"range_unit": ends and defined.unit, "measures": defined.kind}
    return {name: value for name, value in shown.items() if value}
