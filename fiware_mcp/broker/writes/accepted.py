"""What a broker would refuse, or could not take back. Knowing it beforehand lets a preview say so."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.broker.writes import values
from fiware_mcp.ngsi.attributes import NULL, as_list, content, instances, kind_of, sub_attributes, types_of
from fiware_mcp.ngsi.geo.geojson import polygon_flaw
from fiware_mcp.ngsi.names import is_absolute, is_iri
from fiware_mcp.ngsi.writing.differences import PLAIN_MEMBERS, all_instances, datasets, names
from fiware_mcp.results import Failure, Json, compact, shorten

_NAMES_SHOWN = 200
_ZONED = re.compile(r"T.*[Z+-]")
INVALID_POLYGON = "This broker cannot store a polygon that is not valid"
_USE_A_CONTEXT = "Use an allowed context that gives it a short name."


def unsupported(message: str, **members: Any) -> Failure:
    """Return the failure for a write that this broker cannot carry out faithfully."""
    return Failure("validation", message, "unsupported", **members)


def names_in(body: Json) -> Iterator[str]:
    """Yield the names of the types, attributes and sub-attributes in an entity or a fragment."""
    yield from types_of(body)
    yield from names(body)
    for instance in all_instances(body):
        yield from (name for name, _ in sub_attributes(instance))


def unwritable_names(rules: WriteRules, body: Json) -> list[str]:
    """Return the names in a request's body that this broker does not, or may not, take."""
    if not (rules.refused_in_names or rules.iris_need_terms):
        return []
    return [name for name in names_in(body) if refuses_name(rules, name) or (rules.iris_need_terms and "/" in name)]


def check_names(rules: WriteRules, written: Iterable[str]) -> None:
    """Refuse the short names that this broker does not take, and say what each could be instead."""
    if refused := sorted(name for name in written if not is_iri(name) and refuses_name(rules, name))[:_NAMES_SHOWN]:
        better = {name: re.sub(r"\W", "_", name) for name in refused}
        message = (
            f"This broker refuses names with anything but letters, digits and _: {shorten(', '.join(refused), 300)}. "
            f"Nothing was written. Use a name such as {shorten(better[refused[0]])}."
        )
        raise unsupported(message, data={"refused_names": better})


def check_id(rules: WriteRules, entity_id: str, terms: Collection[str]) -> None:
    """Refuse an entity id that this broker could not keep, or would store as another.

    `terms` are names that the request's context defines, or is likely to.
    """
    if rules.refused_in_ids and (refused := re.search(rules.refused_in_ids, entity_id)):
        raise unsupported(f"This broker cannot keep an entity that has {refused[0]!r} in its id. Use another id.")
    if rules.expands_ids and not is_absolute(entity_id) and (prefix := entity_id.partition(":")[0]) in terms:
        raise unsupported(
            f"This broker would read {shorten(prefix)}: as a prefix of the context, and store the entity under "
            f"another id. Use an id such as urn:ngsi-ld:{shorten(entity_id)}."
        )


def check_body(rules: WriteRules, body: Json) -> None:
    """Refuse a request's body that has a name, a kind of attribute or a value that this broker cannot store."""
    if rules.refused_in_names and (name := next((each for each in names_in(body) if refuses_name(rules, each)), None)):
        raise unsupported(f"This broker refuses the name {shorten(name, 200)} in a write. {_USE_A_CONTEXT}")
    for name in names(body):
        if name in PLAIN_MEMBERS and name in rules.refused_members:
            raise unsupported(f"This broker does not keep an entity's {name}. Leave it out.")
        for instance in all_instances({name: body[name]}):
            _check_instance(rules, name, instance)
        if rules.one_level_below and any(_below(each) for own in instances(body[name]) for each in _below(own)):
            raise unsupported(f"This broker drops the sub-attributes of a sub-attribute, which {shorten(name)} has.")


def _below(instance: Json) -> list[Json]:
    return [each for _, member in sub_attributes(instance) for each in instances(member)]


def _check_instance(rules: WriteRules, name: str, instance: Json) -> None:
    kind, held = kind_of(instance), content(instance)
    if kind in rules.refused_kinds:
        raise unsupported(f"This broker cannot store a {kind}. Use a Property or a Relationship.")
    if rules.refuses_nul and any("\0" in leaf for leaf in leaves(held) if isinstance(leaf, str)):
        raise unsupported("This broker cannot store the character U+0000. Remove it from the text.")
    if rules.unwraps and held == [None]:
        raise unsupported("This broker cannot store this array, because of its null. Leave that out.")
    if rules.reads_typed_values and kind == "Property" and len(as_list(held)) == 1:
        _check_typed_value(as_list(held)[0])
    if rules.needs_valid_geometries and kind == "GeoProperty" and (flaw := polygon_flaw(held)):
        raise unsupported(f"{INVALID_POLYGON}: {flaw}. Repair it.")
    if flaw := next(values.flaws(rules, instance), None):
        raise unsupported(f"{shorten(name, 120)}: this broker cannot store {flaw}")


def _check_typed_value(value: Any) -> None:
    if not isinstance(value, dict) or (kind := value.get("type", value.get("@type"))) is None:
        return
    if "@value" not in value:
        raise unsupported(
            f'This broker refuses a Property whose value is an object with a "type" ({shorten(str(kind))}) and no '
            '"@value". Leave that member out, or use a GeoProperty or a JsonProperty.'
        )
    if kind == "DateTime" and not _ZONED.search(str(value["@value"])):
        raise unsupported("This broker refuses a DateTime value without a time zone. End it in Z, or in an offset.")


def check_restorable(rules: WriteRules, prior: Json) -> None:
    """Refuse to overwrite or delete what this broker would not take back as it reads now."""
    for name in names(prior):
        if name not in PLAIN_MEMBERS and len(datasets(prior, name)) != len(as_list(prior[name])):
            raise irreversible(name, "it is not a well-formed attribute")
        text = compact(prior[name])
        if rules.largest_body and len(text.encode()) > rules.largest_body:
            raise irreversible(name, f"this broker takes no request of more than {rules.largest_body:,} bytes")
        for instance in all_instances({name: prior[name]}):
            if kind_of(instance) is None or content(instance) is None:
                raise irreversible(name, "it has no kind or no content")
            if NULL in text and NULL in leaves(content(instance)):
                raise irreversible(name, f"it holds {NULL}")
            if rules.unwraps and isinstance(value := instance.get("value"), list) and len(value) == 1:
                raise irreversible(name, "this broker would take the brackets off its list of one")
            if rules.guessed and kind_of(instance) == "VocabProperty":
                raise irreversible(name, "brokers differ in what they call a VocabProperty")


def irreversible(name: str, reason: str) -> Failure:
    """Return the failure for a write that is refused because an undo could not restore this attribute."""
    return unsupported(f"The stored {shorten(name, 200)} could not be restored by an undo, because {reason}.")


def no_term_for(name: str) -> Failure:
    """Return the failure for a stored name that an undo could not write, as no usable context has a term for it."""
    reason = "this broker takes names only as the terms of a remote context, and none that could be used here has it"
    return irreversible(name, f"{reason} (see context_url and NGSI_LD_CONTEXT_URLS)")


def leaves(value: Any) -> Iterator[Any]:
    """Yield every scalar in a JSON value, at any depth."""
    if isinstance(value, dict | list):
        for member in value.values() if isinstance(value, dict) else value:
            yield from leaves(member)
    else:
        yield value


def refuses_name(rules: WriteRules, name: str) -> bool:
    """Return whether the name has a character that this broker does not take in names."""
    return bool(rules.refused_in_names and re.search(rules.refused_in_names, name))
