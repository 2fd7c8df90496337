"""The requests that take an entity from one state to another on a given broker, or why there are none."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any, Literal

from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.broker.writes.accepted import check_body, leaves, unsupported
from fiware_mcp.ngsi.attributes import KINDS, NULL, as_list, content, kind_of
from fiware_mcp.ngsi.names import is_core_context
from fiware_mcp.ngsi.writing.differences import PLAIN_MEMBERS, Difference, all_instances, datasets, merged, names, same
from fiware_mcp.ngsi.writing.terms import without_imports
from fiware_mcp.results import Json, json_size, shorten

Operation = Literal["create", "delete", "patch", "append", "delete_attribute"]
Batch = Literal["never", "may", "must"]
_LARGEST_EXACT_DOUBLE = 2**53


@dataclass(frozen=True)
class Write:
    """One request about one entity. `batch` says whether it may, or must, go in a batch operation instead."""

    operation: Operation
    body: Json | None = None
    attribute: str | None = None
    dataset: str | None = None
    batch: Batch = "never"


def inline_context(rules: WriteRules, context: Any) -> Any:
    """Return an inline @context in the spelling that this broker understands, or refuse one that it cannot take."""
    context = without_imports(context) if rules.ignores_imports else context
    if rules.remote_contexts_only and not all(isinstance(part, str) for part in as_list(context)):
        raise unsupported("This broker takes only URLs as a @context. Publish the terms, and use context_url.")
    # Every request has the broker's own core context (4.4). It would have to download any other version.
    own = [part for part in as_list(context) if not (isinstance(part, str) and is_core_context(part))]
    return context if own == as_list(context) else own or None


def to_create(rules: WriteRules, entity: Json) -> list[Write]:
    """Return the requests that create the entity on this broker, or refuse an entity that it cannot store."""
    if len(as_list(entity["type"])) > 1 and not rules.several_types:
        raise unsupported("This broker cannot store an entity with several types. Give it one.")
    for name in names(entity) if rules.needs_default_instance else ():
        if len(found := datasets(entity, name)) > 1 and None not in found:
            raise unsupported(
                f"{shorten(name)} has several instances, all with a datasetId. This broker could not read such an "
                "entity again. Add an instance without a datasetId."
            )
    alone = not rules.batch_datasets and any("datasetId" in instance for instance in all_instances(entity))
    return _in_pieces(rules, Write("create", _storable(rules, entity), batch="never" if alone else "may"))


def to_delete() -> list[Write]:
    """Return the one request that deletes an entity, which may go in a batch."""
    return [Write("delete", batch="may")]


def to_change(rules: WriteRules, before: Json, after: Json, changes: Sequence[Difference]) -> list[Write]:
    """Return the requests that make these changes to an entity, or refuse a change that this broker gets wrong.

    Sets come before removals, so that a failure in between has lost nothing.
    """
    for change in changes:
        if rules.scope_crashes and change.name == "scope":
            raise unsupported("This broker does not store a scope, and crashes when one is added. Leave it out.")
        _check_instances(rules, before, after, change)
    sets = [change for change in changes if change.new is not None]
    removals = [change for change in changes if change.new is None]
    pieces = [piece for write in _set_writes(rules, before, after, sets) for piece in _in_pieces(rules, write)]
    return [*pieces, *_removal_writes(rules, before, after, removals)]


def _in_pieces(rules: WriteRules, write: Write) -> list[Write]:
    """Split a write that is too large for one request into several, each with whole attributes."""
    body, most = write.body or {}, rules.largest_body
    if not most or json_size(body) <= most:
        return [write]
    # These can only be part of an entity from its creation, on some brokers.
    first = [name for name in body if name not in names(body) or name in PLAIN_MEMBERS or any(datasets(body, name))]
    pieces = [{name: body[name] for name in first}]
    used = json_size(pieces[0])
    for name in (name for name in body if name not in first):
        if used + (own := json_size({name: body[name]})) > most:
            pieces, used = [*pieces, {}], 0
        pieces[-1][name], used = body[name], used + own
    if large := [piece for piece in pieces if json_size(piece) > most]:
        what = shorten(", ".join(names(large[0])), 200)
        raise unsupported(f"This broker takes no request of more than {most:,} bytes, which {what} would need.")
    rest = Write("append", batch="must" if rules.append_needs_batch else "never")
    write = write if write.batch == "must" else replace(write, batch="never")
    rest = rest if write.operation == "create" else write
    return [replace(rest if at else write, body=piece) for at, piece in enumerate(pieces) if piece]


def _check_instances(rules: WriteRules, before: Json, after: Json, change: Difference) -> None:
    several = any(datasets(before, change.name) | datasets(after, change.name))
    if rules.instances == "never" and several:
        raise unsupported(
            f"{shorten(change.name)} has instances with a datasetId, and some brokers corrupt or lose those when the "
            "attribute is written."
        )
    if rules.instances == "default_only" and several and (change.dataset or not _is_in_place(change)):
        raise unsupported(
            f"{shorten(change.name)} has instances with a datasetId. This broker corrupts an entity when one is "
            "added, changed or deleted, so only the value of an existing default instance can be changed. "
            "Delete the entity and create it again instead."
        )


def _is_in_place(change: Difference) -> bool:
    return change.old is not None and change.new is not None and not _changes_kind(change)


def _changes_kind(change: Difference) -> bool:
    both = isinstance(change.old, dict) and isinstance(change.new, dict)
    return both and change.old.get("type") != change.new.get("type")


def _set_writes(rules: WriteRules, before: Json, after: Json, changes: Sequence[Difference]) -> list[Write]:
    """Return the requests that set these attributes: one, unless some need the batch operation and others cannot."""
    if not changes:
        return []
    fitting = [each for each in changes if _fits_batch(rules, before, after, each)]
    needing = [
        each
        for each in changes
        if (rules.kind_needs_batch and _changes_kind(each)) or (rules.append_needs_batch and each.old is None)
    ]
    if len(fitting) == len(changes):
        return [_set_write(rules, after, changes, "must" if needing else "may")]
    # What the batch operation has merged is written again, which replaces it whole.
    rest = [each for each in changes if not (each in needing and each in fitting)]
    if not needing:
        return [_set_write(rules, after, rest, "never")]
    stored = [replace(each, old=each.new) for each in rest]
    return [_set_write(rules, after, needing, "must"), _set_write(rules, after, stored, "never")]


def _set_write(rules: WriteRules, after: Json, changes: Sequence[Difference], batch: Batch) -> Write:
    written: dict[str, list[Any]] = {}
    for change in changes:
        written.setdefault(change.name, []).append(change.new)
    whole = rules.instances == "with_siblings"
    body = {name: after[name] if whole else own[0] if len(own) == 1 else own for name, own in written.items()}
    has_json = any(instance.get("type") == "JsonProperty" for instance in all_instances(body))
    patch = all(change.old is not None for change in changes) and not (rules.patch_drops_nulls and has_json)
    return Write("patch" if patch else "append", _storable(rules, body), batch=batch)


def _fits_batch(rules: WriteRules, before: Json, after: Json, change: Difference) -> bool:
    several = any(datasets(before, change.name) | datasets(after, change.name))
    if not rules.batch_set or several or change.name in PLAIN_MEMBERS:
        return False
    if rules.batch_set_merges and rules.kind_needs_batch and _changes_kind(change):  # Only the metadata would stay.
        return all(name in change.new or name in KINDS.values() for name in change.old)
    return not rules.batch_set_merges or same(merged(change.old, change.new), change.new)


def _removal_writes(rules: WriteRules, before: Json, after: Json, changes: Sequence[Difference]) -> Iterator[Write]:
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
    """Return the lone default instance that replaces all of an attribute's, where only such a one can be deleted."""
    kept = stored.get(None) or stored[min(filter(None, stored))]
    return {member: value for member, value in kept.items() if member != "datasetId"}


def _storable(rules: WriteRules, body: Json) -> Json:
    """Check the body, and return it in the spelling that this broker stores faithfully."""
    check_body(rules, body)
    if not any(_needs_respelling(rules, instance) for instance in all_instances(body)):
        return body
    body = deepcopy(body)
    for instance in all_instances(body):
        kind = kind_of(instance) or "Property"
        if rules.integer_bits and KINDS[kind] in instance:
            instance[KINDS[kind]] = _large_integers_as_floats(instance[KINDS[kind]], 2 ** (rules.integer_bits - 1))
        if kind == "VocabProperty":
            instance["type"] = rules.vocab_kind
    return body


def _needs_respelling(rules: WriteRules, instance: Json) -> bool:
    if kind_of(instance) == "VocabProperty":
        return rules.vocab_kind != "VocabProperty"
    bound = rules.integer_bits and 2 ** (rules.integer_bits - 1)
    return bool(bound and any(isinstance(each, int) and abs(each) >= bound for each in leaves(content(instance))))


def _large_integers_as_floats(value: Any, bound: int) -> Any:
    if isinstance(value, dict):
        return {name: _large_integers_as_floats(member, bound) for name, member in value.items()}
    if isinstance(value, list):
        return [_large_integers_as_floats(item, bound) for item in value]
    if not isinstance(value, int) or -bound <= value < bound:
        return value
    if abs(value) > _LARGEST_EXACT_DOUBLE:
        raise unsupported(f"This broker cannot store the integer {shorten(str(value))} exactly. Write it as text.")
    return float(value)
