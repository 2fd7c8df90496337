"""Numbers that DuckDB would compare wrongly: those inside JSON, and the NaN or infinity that a function gives."""

from duckdb import DuckDBPyConnection

from fiware_mcp.results import Json
from fiware_mcp.toolsets.sql.worker import tree

# The list has `x` computed once. A CASE would double the work for each call that is nested in another.
MACROS = """
    CREATE MACRO finite(x) AS list_filter([x], lambda each: isfinite(each))[1];
    CREATE MACRO json_integer(x) AS x::HUGEINT; CREATE MACRO json_number(x) AS x::DOUBLE;
"""


def keep_finite(root: Json, functions: frozenset[str]) -> None:
    """Make each function of floats give NULL for NaN and infinity, which show as null but exceed every number."""
    for node in list(tree.walk(root)):
        if node.get("function_name", "").lower() in functions:
            tree.wrap(node, "finite")


def float_functions(database: DuckDBPyConnection) -> frozenset[str]:
    """Return the functions that only give floats. The others, such as sum, are finite unless they overflow."""
    rows = database.execute(
        "SELECT function_name FROM duckdb_functions() WHERE internal GROUP BY 1 "
        "HAVING bool_and(return_type IN ('DOUBLE', 'FLOAT'))"
    ).fetchall()
    return frozenset(name for (name,) in rows)
