"""The dialect of a connection whose lists the policy may answer in the broker's place."""

from dataclasses import replace

from fiware_mcp.broker.dialects import Dialect
from fiware_mcp.broker.dialects.queries import QueryRules


def behind_rows(dialect: Dialect) -> Dialect:
    """Return the dialect with only those ways to ask that mean the same to the broker and to the standard."""

    def standard(rules: QueryRules) -> QueryRules:
        measured = rules.measured and replace(rules.measured, q=None)
        beyond_limits = replace(rules.beyond_limits, q=QueryRules().beyond_limits.q)
        return replace(rules, measured=measured, beyond_limits=beyond_limits, picks=False, lists_by_post=False)

    default_mode = dialect.default_mode and standard(dialect.default_mode)
    return replace(dialect, queries=standard(dialect.queries), default_mode=default_mode, types_window=None)
