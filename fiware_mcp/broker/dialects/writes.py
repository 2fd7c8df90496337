"""Which routes write faithfully on each broker, and what it cannot store."""

from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class WriteRules:
    """How a broker has to be written to, and what it cannot store."""

    # Batch update replaces the named attributes and keeps the others. Without it, an update is one request an entity.
    batch_set: bool = False
    # That operation reads each entity and stores all of it again, and so loses what others write to it in between.
    # It is used only where nothing else will do, and then for one entity at a time, which keeps that moment short.
    batch_set_rewrites: bool = False
    # That operation merges into the stored instance, so it only serves where merging gives the same.
    batch_set_merges: bool = False
    # Batch operations keep instances that have a datasetId.
    batch_datasets: bool = True
    # An attribute with several instances and no default one is stored so that reading it fails or crashes the broker.
    needs_default_instance: bool = False
    # A list of entities lacks the instances that have a datasetId, which reading one entity shows.
    lists_omit_instances: bool = False
    # It may be Orion-LD without -mongocOnly, where lists omit instances and batch update merges. See writes/rules.py.
    has_default_mode: bool = False
    refused_in_default_mode: tuple[str, ...] = ()
    # How to write one instance: alone, with all its siblings, only if it is the default one, or not at all.
    instances: Literal["alone", "with_siblings", "default_only", "never"] = "with_siblings"
    # DELETE leaves an attribute that has a datasetId and adds a junk one, and NGSI-LD Null fails for some kinds.
    # But writing the attribute removes every instance that is not sent, and a lone default one can be deleted.
    deletes_by_replacing: bool = False
    # PATCH drops the nulls inside a JsonProperty, where POST keeps them.
    patch_drops_nulls: bool = False
    # Only the batch operation lets an attribute change its kind.
    kind_needs_batch: bool = False
    # Appending to an entity that has just been deleted crashes the broker, which the batch operation does not.
    append_needs_batch: bool = False
    # Integers are cut to this many bits. Written with a decimal point they are kept as doubles.
    integer_bits: int | None = None
    # A value that is a list of one loses its brackets each time that it is written.
    unwraps: bool = False
    # An id such as Room:1 is stored under another one, if the context defines Room.
    expands_ids: bool = False
    # Patterns for what an id, or a name in a request's body, cannot have.
    refused_in_ids: str | None = None
    refused_in_names: str | None = None
    # A body cannot have a full IRI as a name, so an undo writes under a remote context that has a term for it.
    iris_need_terms: bool = False
    # An inline @context can only list remote ones.
    remote_contexts_only: bool = False
    refuses_nul: bool = False
    # It reads a value that has a "type" as a typed literal, and refuses one that is not.
    reads_typed_values: bool = False
    # In bytes, with room to spare for an id, a type and a context.
    largest_body: int | None = None
    # What storing one entity may take on a small machine. It sets the size of a batch.
    seconds_an_entity: float = 0.0
    # Some of its releases print numbers with six decimals.
    may_round: bool = False
    # Writing `scope` to an entity that exists crashes the broker.
    scope_crashes: bool = False
    # An @import in a context is ignored, so names land in the default vocabulary.
    ignores_imports: bool = False
    # DELETE refuses the name of an attribute that this does not match. NGSI-LD Null removes it.
    deletable_name: str | None = None
    vocab_kind: str = "VocabProperty"
    # Its database cannot index a polygon that crosses itself, or a line of no length.
    needs_valid_geometries: bool = False
    # A geometry can have only its type and coordinates.
    bare_geometries: bool = False
    refuses_altitudes: bool = False
    # It reads a Property's value as JSON-LD: it expands the members' names by the context, flattens arrays and drops
    # nulls. None stands for not known.
    expands_members: bool | None = None
    # Members of a value, and members of an entity or an instance, that it refuses or does not show again.
    refused_in_values: tuple[str, ...] = ()
    refused_members: tuple[str, ...] = ()
    # A sub-attribute cannot have sub-attributes.
    one_level_below: bool = False
    refused_kinds: tuple[str, ...] = ()
    several_types: bool = True
    # These are not one broker's rules, but the guards of all that it might be.
    guessed: bool = False


STANDARD = WriteRules()
# These hold for every release of Orion-LD.
ORION_LD = WriteRules(
    batch_set=True,
    batch_set_rewrites=True,
    batch_datasets=False,
    needs_default_instance=True,
    has_default_mode=True,
    instances="default_only",
    kind_needs_batch=True,
    append_needs_batch=True,
    integer_bits=32,
    unwraps=True,
    refused_in_ids=r"[^\x21-\x7e]|;",
    refuses_nul=True,
    needs_valid_geometries=True,
    bare_geometries=True,
    expands_members=False,
    refused_in_values=("",),
    largest_body=1_040_000,
    may_round=True,
    scope_crashes=True,
    ignores_imports=True,
    # The releases that renamed it still accept the older name, so that is the safe one in doubt.
    vocab_kind="VocabularyProperty",
)
_LIST_KINDS = ("ListProperty", "ListRelationship")
ORION_LD_UNTIL_1_7 = replace(
    ORION_LD,
    refused_kinds=_LIST_KINDS,
    several_types=False,
    refused_members=("scope", "expiresAt", "objectType", "valueType"),
    one_level_below=True,
    refused_in_default_mode=("VocabProperty", "JsonProperty", "LanguageProperty"),
)
ORION_LD_FROM_1_12 = replace(ORION_LD, vocab_kind="VocabProperty")
# Scorpio's batch updates are not used: they lose what others write meanwhile, and deadlock with their batches.
SCORPIO = WriteRules(
    deletes_by_replacing=True,
    patch_drops_nulls=True,
    unwraps=True,
    expands_ids=True,
    refused_in_ids=",",
    refuses_nul=True,
    refuses_altitudes=True,
    expands_members=True,
    refused_in_values=("", "createdAt", "modifiedAt", "languageMap"),
    refused_members=("expiresAt", "valueType"),
    largest_body=10_000_000,
    ignores_imports=True,
)
ANTARES = WriteRules(
    batch_set=True,
    batch_set_merges=True,
    instances="alone",
    refused_in_names=r"^[^:]*-[^:]*$",
    expands_members=False,
    refused_members=("expiresAt",),
    largest_body=4_180_000,
    ignores_imports=True,
    deletable_name=r"[A-Za-z0-9_:.#/%+-]+",
)
STELLIO = WriteRules(
    batch_set=True,
    instances="alone",
    unwraps=True,
    # It expands the core context's prefix, and so stores such an entity under another id.
    refused_in_ids="'|^ngsi-ld:",
    refused_in_names=r"[^\w:@]",
    iris_need_terms=True,
    remote_contexts_only=True,
    refuses_nul=True,
    bare_geometries=True,
    expands_members=True,
    refused_in_values=("", "languageMap"),
    refused_members=("expiresAt", "objectType", "valueType"),
    reads_typed_values=True,
    largest_body=2_080_000,
    seconds_an_entity=0.2,
    ignores_imports=True,
    refused_kinds=_LIST_KINDS,
)
# Every guard against damage or an undo that fails. What a broker simply refuses needs none. An instance has no safe
# route: Orion-LD must be sent it alone, and Scorpio then deletes its siblings.
UNRECOGNISED = WriteRules(
    batch_datasets=False,
    needs_default_instance=True,
    has_default_mode=True,
    instances="never",
    patch_drops_nulls=True,
    integer_bits=ORION_LD.integer_bits,
    unwraps=True,
    expands_ids=True,
    refused_in_ids=",|^ngsi-ld:",
    iris_need_terms=True,
    largest_body=ORION_LD.largest_body,
    seconds_an_entity=STELLIO.seconds_an_entity,
    may_round=True,
    scope_crashes=True,
    ignores_imports=True,
    guessed=True,
)
_BY_DIALECT = {"orion-ld": ORION_LD, "scorpio": SCORPIO, "antares": ANTARES, "stellio": STELLIO}


def rules_for(dialect: str, release: tuple[int, int] | None) -> WriteRules:
    """Return the rules for writing to the broker with that dialect's name, at a (major, minor) release if known."""
    if dialect == "orion-ld" and release and release <= (1, 7):
        return ORION_LD_UNTIL_1_7
    if dialect == "orion-ld" and release and release >= (1, 12):
        return ORION_LD_FROM_1_12
    return _BY_DIALECT.get(dialect, UNRECOGNISED)
