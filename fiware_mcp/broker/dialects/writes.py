"""Which routes write faithfully on each broker, and what it cannot store."""

from dataclasses import dataclass, replace
from typing import Literal

from fiware_mcp.ngsi.names import core_context


@dataclass(frozen=True)
class WriteRules:
    # The batch operation that replaces the named attributes and keeps the others. None: one request an entity.
    batch_set: Literal["update", "upsert"] | None = None
    # The most entities in that operation. Orion-LD looks up only a default page, and reports the rest as not found.
    batch_set_limit: int | None = 20
    # That operation merges into the stored instance, so it only serves where merging gives the same.
    batch_set_merges: bool = False
    # Batch operations keep instances that have a datasetId.
    batch_datasets: bool = True
    # An attribute with several instances and no default one is stored so that reading it fails or crashes the broker.
    needs_default_instance: bool = False
    # How to write one instance: alone, with all its siblings, or only if it is the default one.
    instances: Literal["alone", "with_siblings", "default_only"] = "with_siblings"
    # DELETE leaves an attribute that has a datasetId and adds a junk one, and NGSI-LD Null fails for some kinds.
    # But writing the attribute removes every instance that is not sent, and a lone default one can be deleted.
    deletes_by_replacing: bool = False
    # PATCH drops the nulls inside a JsonProperty, where POST keeps them.
    patch_drops_nulls: bool = False
    # Only the batch operation lets an attribute change its kind.
    kind_needs_batch: bool = False
    # Integers are cut to this many bits. Written with a decimal point they are kept as doubles.
    integer_bits: int | None = None
    # A value that is a list of one loses its brackets each time that it is written.
    unwraps: bool = False
    # An id such as Room:1 is stored under another one, if the context defines Room.
    expands_ids: bool = False
    # An entity with one of these in its id can be created in a batch, and never read.
    refused_in_ids: str = ""
    # Writing `scope` to an entity that exists crashes the broker.
    scope_crashes: bool = False
    # An @import in a context is ignored, so names land in the default vocabulary.
    ignores_imports: bool = False
    # The core context that it has built in, where it would try to download the one without a version.
    core_context: str | None = None
    # DELETE refuses the name of an attribute that this does not match. NGSI-LD Null removes it.
    deletable_name: str | None = None
    vocab_kind: str = "VocabProperty"
    refused_kinds: tuple[str, ...] = ()
    several_types: bool = True


STANDARD = WriteRules()
# For a broker that was not recognised.
UNRECOGNISED = WriteRules()
# Whatever its release.
ORION_LD = WriteRules(
    batch_set="update",
    batch_datasets=False,
    needs_default_instance=True,
    instances="default_only",
    kind_needs_batch=True,
    integer_bits=32,
    unwraps=True,
    scope_crashes=True,
    ignores_imports=True,
    # The releases that renamed it still accept the older name, so that is the safe one in doubt.
    vocab_kind="VocabularyProperty",
)
ORION_LD_UNTIL_1_7 = replace(ORION_LD, refused_kinds=("ListProperty", "ListRelationship"), several_types=False)
ORION_LD_FROM_1_12 = replace(ORION_LD, vocab_kind="VocabProperty")
SCORPIO = WriteRules(
    batch_set_limit=None,
    batch_set="upsert",
    deletes_by_replacing=True,
    patch_drops_nulls=True,
    unwraps=True,
    expands_ids=True,
    refused_in_ids=",",
    ignores_imports=True,
)
ANTARES = WriteRules(
    batch_set_limit=None,
    batch_set="update",
    batch_set_merges=True,
    instances="alone",
    ignores_imports=True,
    core_context=core_context("1.8"),
    deletable_name=r"[A-Za-z0-9_:.#/%+-]+",
)
STELLIO = WriteRules()
