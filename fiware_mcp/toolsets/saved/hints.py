"""The hints of a saved query on a server that has no general reading tool, where its filter is all that callers see."""

from collections.abc import Iterable

from fiware_mcp.results import Hint

# These speak of the call, of how much was read, or of the result as it is shown.
_OF_THE_CALL = frozenset(
    {"incomplete", "lower_bound", "broker_warning", "earlier_read", "federated_left_out", "instances_missing"}
    | {"local_only", "no_count", "withheld", "offset_past_end", "page_cut", "result_cut", "entity_too_large"}
    | {"unknown_tenant", "context_unavailable", "use_summary", "term_meaning", "thinned", "not_located", "not_drawn"}
    | {"repeated_rows", "view_cut", "view_fanned", "view_labels", "view_merged", "view_simplified", "view_unlisted"}
)
# These speak of a selection's matches. For a statement, some of them speak of whole tables.
_OF_THE_MATCHES = frozenset(
    {"absent_attribute", "full_iris", "changed_meanwhile", "converted_units", "unconverted_units", "mixed_types"}
    | {"missing_values", "several_values", "skipped_values", "overlapping_groups", "partial_totals", "partial_ranking"}
    | {"partial_check", "partial_graph", "unchecked_targets", "unobserved_entities", "several_instances"}
    | {"counter_reset", "crowded_instant", "current_state", "history_incomplete", "long_gap", "mixed_ranking"}
    | {"modified_time", "newer_current_value", "no_readings", "non_numeric", "not_a_counter", "partial_period"}
    | {"probably_meant", "some_without_readings", "unit_changed", "unobserved_attributes", "untimed_readings"}
)
# These say why nothing matched, going by other entities. Even the kind would show that an id or a value exists.
_DIAGNOSES = frozenset(
    {"attrs_filter", "context_mismatch", "empty_broker", "excluding_clause", "id_or_type_in_q", "inconsistent"}
    | {"no_entities", "no_match", "none_then", "not_diagnosed", "reversed_range", "swapped_coordinates"}
    | {"unknown_attribute", "unknown_id", "unknown_type", "value_case", "value_form", "value_list", "value_type"}
    | {"wrong_geoproperty", "wrong_path", "no_rows", "defined_term"}
)
_NO_MATCH = Hint("no_match", "Nothing that this query may show meets these arguments, or a part of its filter.")
_WITHHELD = "This caveat may apply to the result. Its details are left out, as they go beyond this query's filter."


def inside_filter(hints: Iterable[Hint], *, is_statement: bool) -> list[Hint]:
    """Return the hints without a word on entities that the query does not select.

    A caveat keeps its kind, so that the result does not pass for better than it is.
    """
    kept: list[Hint] = []
    for hint in hints:
        if hint.kind in _DIAGNOSES:
            hint = _NO_MATCH
        elif hint.kind not in _OF_THE_CALL and (is_statement or hint.kind not in _OF_THE_MATCHES):
            hint = Hint(hint.kind, _WITHHELD)
        kept += [] if hint in kept else [hint]
    return kept
