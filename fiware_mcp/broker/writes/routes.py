"""The requests that take an entity from one state to another on a given broker, or why there are none."""

import re
from collections.abc import Collection, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Literal

from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.ngsi.attributes import KINDS, NULL, as_list, content, kind_of
from fiware_mcp.ngsi.names import core_context, is_absolute
from fiware_mcp.ngsi.writing.differences import PLAIN_MEMBERS, Difference, all_instances, datasets, merged, names, same
from fiware_mcp.ngsi.writing.inline import without_imports
from fiware_mcp.results import Failure, Json, compact, shorten

Operation = Literal["create", "delete", "patch", "append", "delete_attribute"]
_LARGEST_EXACT_DOUBLE = 2**53


@dataclass(frozen=True)
class Write:
    """One request about one entity. `batch` says whether it may, or must, go in a batch operation instead."""

    operation: Operation
    body: Json | None = None
    attribute: str | None = None
    dataset: str | None = None
    batch: Literal["never", "may", "must"] = "never"


def unsupported(message: str) -> Failure:
    return Failure("validation", message, "unsupported")


def inline_context(rules: WriteRules, context: Any) -> Any:
    """An inline @context in the spelling that this broker understands."""
    context = without_imports(context) if rules.ignores_imports else context
    if rules.core_context and core_context() in as_list(context):
        return [rules.core_context if part == core_context() else part for part in as_list(context)]
    return context


def to_create(rules: WriteRules, entity: Json) -> list[Write]:
    if len(as_list(entity["type"])) > 1 and not rules.several_types:
        raise unsupported("This broker cannot store an entity with several types. Give it one.")
    for name in names(entity) if rules.needs_default_instance else ():
        if len(found := datasets(entity, name)) > 1 and None not in found:
            raise unsupported(
                f"{shorten(name)} has several instances, all with a datasetId. This broker could not read such an "
                "entity again. Add an instance without a datasetId."
            )
    alone = not rules.batch_datasets and any("datasetId" in instance for instance in all_instances(entity))
    return [Write("create", _storable(rules, entity), batch="never" if alone else "may")]


def check_id(rules: WriteRules, entity_id: str, terms: Collection[str]) -> None:
    """`terms` are names that the request's context defines, or is likely to."""
    if refused := [char for char in rules.refused_in_ids if char in entity_id]:
        raise unsupported(f"This broker could not read an entity that has {refused[0]!r} in its id. Use another id.")
    if rules.expands_ids and not is_absolute(entity_id) and (prefix := entity_id.partition(":")[0]) in terms:
        raise unsupported(
            f"This broker would read {shorten(prefix)}: as a prefix of the context, and store the entity under "
            f"another id. Use an id such as urn:ngsi-ld:{shorten(entity_id)}."
        )


def to_delete() -> list[Write]:
    return [Write("delete", batch="may")]


def to_change(rules: WriteRules, before: Json, after: Json, changes: Sequence[Difference]) -> list[Write]:
    """Sets come before removals, so that a failure in between has lost nothing."""
    for change in changes:
        if rules.scope_crashes and change.name == "scope":
            raise unsupported("This broker does not store a scope, and crashes when one is added. Leave it out.")
        _check_instances(rules, before, after, change)
    sets = [change for change in changes if change.new is not None]
    removals = [change for change in changes if change.new is None]
    return [*([_set(rules, before, after, sets)] if sets else []), *_removals(rules, before, after, removals)]


def check_restorable(rules: WriteRules, prior: Json) -> None:
    """Refuse to overwrite or delete what this broker would not take back as it reads now."""
    for name in names(prior):
        if name not in PLAIN_MEMBERS and len(datasets(prior, name)) != len(as_list(prior[name])):
            raise _irreversible(name, "it is not a well-formed attribute")
        for instance in all_instances({name: prior[name]}):
            if kind_of(instance) is None or content(instance) is None:
                raise _irreversible(name, "it has no kind or no content")
            if f'"{NULL}"' in compact(content(instance)):
                raise _irreversible(name, f"it holds {NULL}")
            if rules.unwraps and isinstance(value := instance.get("value"), list) and len(value) == 1:
                raise _irreversible(name, "this broker would take the brackets off its list of one")


def _irreversible(name: str, reason: str) -> Failure:
    return unsupported(f"The stored {shorten(name)} could not be restored by an undo, because {reason}.")


def _check_instances(rules: WriteRules, before: Json, after: Json, change: Difference) -> None:
    several = any(datasets(before, change.name) | datasets(after, change.name))
    if rules.instances == "default_only" and several and (change.dataset or not _in_place(change)):
        raise unsupported(
            f"{shorten(change.name)} has instances with a datasetId. This broker corrupts an entity when one is "
            "added, changed or deleted, so only the value of an existing default instance can be changed. "
            "Delete the entity and create it again instead."
        )


def _in_place(change: Difference) -> bool:
    return change.old is not None and change.new is not None and not _changes_kind(change)


def _changes_kind(change: Difference) -> bool:
    both = isinstance(change.old, dict) and isinstance(change.new, dict)
    return both and change.old.get("type") != change.new.get("type")


def _set(rules: WriteRules, before: Json, after: Json, changes: Sequence[Difference]) -> Write:
    body: Json = {}
    for name in dict.fromkeys(change.name for change in changes):
        own = [change.new for change in changes if change.name == name]
        named = own[0] if len(own) == 1 else own
        body[name] = after[name] if rules.instances == "with_siblings" else named
    several = any(any(datasets(before, name) | datasets(after, name)) for name in body)
    has_json = any(instance.get("type") == "JsonProperty" for instance in all_instances(body))
    patch = all(change.old is not None for change in changes) and not (rules.patch_drops_nulls and has_json)
    batch: Literal["never", "may", "must"] = "may"
    if rules.kind_needs_batch and any(map(_changes_kind, changes)):
        if several:
            raise unsupported("This broker cannot change a kind and an attribute with several instances at once.")
        batch = "must"
    elif several or not _fits_batch(rules, changes):
        batch = "never"
    return Write("patch" if patch else "append", _storable(rules, body), batch=batch)


def _fits_batch(rules: WriteRules, changes: Sequence[Difference]) -> bool:
    if rules.batch_set is None or any(change.name in PLAIN_MEMBERS for change in changes):
        return False
    return not rules.batch_set_merges or all(same(merged(each.old, each.new), each.new) for each in changes)


def _removals(rules: WriteRules, before: Json, after: Json, changes: Sequence[Difference]) -> Iterator[Write]:
    for name in dict.fromkeys(change.name for change in changes):
        stored = datasets(before, name)
        gone = [change.dataset for change in changes if change.name == name]
        if rules.deletable_name and not re.fullmatch(rules.deletable_name, name):
            nulls = [{"type": "Property", "value": NULL} | ({"datasetId": each} if each else {}) for each in gone]
            yield Write("patch", {name: nulls})
        elif not (rules.deletes_by_replacing and any(stored | datasets(after, name))):
            yield from (Write("delete_attribute", attribute=name, dataset=dataset) for dataset in gone)
        elif name in after:
            yield Write("append", {name: after[name]})
        else:
            yield Write("append", {name: stand_in(stored)})
            yield Write("delete_attribute", attribute=name)


def stand_in(stored: dict[str | None, Json]) -> Json:
    """The lone default instance that replaces all of an attribute's, where only such a one can be deleted."""
    kept = stored.get(None) or stored[min(filter(None, stored))]
    return {member: value for member, value in kept.items() if member != "datasetId"}


def _storable(rules: WriteRules, body: Json) -> Json:
    """The body in the spelling that this broker stores faithfully."""
    if not (rules.integer_bits or rules.refused_kinds or rules.vocab_kind != "VocabProperty"):
        return body
    body = deepcopy(body)
    for instance in all_instances(body):
        kind = kind_of(instance) or "Property"
        if kind in rules.refused_kinds:
            raise unsupported(f"This broker cannot store a {kind}. Use an array in a Property or a Relationship.")
        if rules.integer_bits and KINDS[kind] in instance:
            instance[KINDS[kind]] = _widened(instance[KINDS[kind]], 2 ** (rules.integer_bits - 1))
        if kind == "VocabProperty":
            instance["type"] = rules.vocab_kind
    return body


def _widened(value: Any, bound: int) -> Any:
    if isinstance(value, dict):
        return {name: _widened(member, bound) for name, member in value.items()}
    if isinstance(value, list):
        return [_widened(item, bound) for item in value]
    if not isinstance(value, int) or -bound <= value < bound:
        return value
    if abs(value) > _LARGEST_EXACT_DOUBLE:
        raise unsupported(f"This broker cannot store the integer {shorten(str(value))} exactly. Write it as text.")
    return float(value)
