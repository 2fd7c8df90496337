"""A statement as DuckDB parses it: whether it only reads, and which tables it names."""

import json
from collections.abc import Iterator
from typing import Any

from duckdb import DuckDBPyConnection, connect

from fiware_mcp.results import Json, shorten
from fiware_mcp.toolsets.sql.messages import TableName

_READING_NODES = ("SELECT_NODE", "SET_OPERATION_NODE", "RECURSIVE_CTE_NODE", "CTE_NODE")
# These make rows from their arguments alone.
_TABLE_FUNCTIONS = ("generate_series", "json_each", "json_tree", "range", "unnest")
_ONLY_READING = "Only one statement that reads is run: SELECT, WITH, DESCRIBE, SUMMARIZE or SHOW TABLES."


class Refused(Exception):
    """The error for a statement that is not run. The argument says why."""


def parse(database: DuckDBPyConnection, sql: str) -> Json:
    """Return the syntax tree of the one statement in the text, or raise `Refused` unless it is valid and only reads."""
    [(text,)] = database.execute("SELECT json_serialize_sql(?)", [sql]).fetchall()
    parsed = json.loads(text)
    if parsed["error"] and parsed["error_type"] == "parser":
        before = sql.encode()[: int(parsed.get("position", 0))].decode(errors="ignore")[-40:]
        raise Refused(
            f"The SQL cannot be read: {parsed['error_message']}" + (f", after `{before}`." if before else ".")
        )
    if parsed["error"] or len(parsed["statements"]) != 1:
        pivot = " A PIVOT has to list its values: ON status IN ('on', 'off')." if "pivot" in sql.lower() else ""
        raise Refused(_ONLY_READING + pivot)
    root: Json = parsed["statements"][0]["node"]
    for node in walk(root):
        kind = node.get("type")
        # That function would bind a second statement, which is given as text and so is not checked here.
        if ("cte_map" in node and kind not in _READING_NODES) or node.get("function_name") == "json_serialize_plan":
            raise Refused(_ONLY_READING)
        if kind == "SHOW_REF" and not node["query"] and not (node is root["from_table"] and lists_tables(root)):
            raise Refused("SHOW TABLES lists the types, and DESCRIBE with a type's name gives its columns.")
        if kind == "TABLE_FUNCTION" and (name := node["function"].get("function_name", "")) not in _TABLE_FUNCTIONS:
            raise Refused(
                f"FROM takes entity types and {', '.join(_TABLE_FUNCTIONS)}, but not {shorten(name)}(). "
                "A statement reads no file and no URL."
            )
    return root


def parse_alone(sql: str) -> Json:
    """Return a statement's syntax tree as `parse` does, with a temporary database of its own."""
    with connect(config={"enable_external_access": False, "threads": 1}) as database:
        return parse(database, sql)


def parameters(root: Json) -> list[str]:
    """Return the sorted names of the `$parameters` that a statement uses."""
    return sorted({node["identifier"] for node in walk(root) if node.get("class") == "PARAMETER"})


def render(database: DuckDBPyConnection, root: Json) -> str:
    """Return the SQL text of a syntax tree."""
    document = json.dumps({"error": False, "statements": [{"node": root, "named_param_map": []}]})
    return str(database.execute("SELECT json_deserialize_sql(?)", [document]).fetchall()[0][0])


def children(node: Any) -> Iterator[Json]:
    """Yield the objects directly inside a node, also those in lists."""
    for member in node.values() if isinstance(node, dict) else node:
        if isinstance(member, dict):
            yield member
        elif isinstance(member, list):
            yield from children(member)


def walk(node: Json) -> Iterator[Json]:
    """Yield a node and every object below it, each before its children."""
    yield node
    for child in children(node):
        yield from walk(child)


def ctes(node: Json) -> list[tuple[str, Json]]:
    """Return the name, in lower case, and the definition of each table in the node's WITH."""
    return [(entry["key"].lower(), entry["value"]) for entry in node.get("cte_map", {}).get("map", ())]


def tables(node: Json, defined: frozenset[str] = frozenset()) -> Iterator[Json]:
    """Yield the references to tables that the statement does not define itself in a WITH."""
    if node.get("type") == "BASE_TABLE":
        name = table_name(node)
        if name.connection or name.name.lower() not in defined:
            yield node
    for name_in_with, definition in ctes(node):
        yield from tables(definition, defined)
        defined |= {name_in_with}
    for child in children(node):
        if child is not node.get("cte_map"):
            recurs = node.get("type") == "RECURSIVE_CTE_NODE" and child is node["right"]
            yield from tables(child, defined | {node["cte_name"].lower()} if recurs else defined)


def table_name(reference: Json) -> TableName:
    """Return the connection, if any, and the name that a table reference spells."""
    *connection, name = reference["qualified_name"]["path"]
    return TableName(".".join(connection) or None, name)


def alias_of(reference: Json) -> str:
    """Return the name by which a statement calls a source in FROM: its alias, else its table's name, else ""."""
    return str(reference.get("alias") or reference.get("table_name") or "")


def lists_tables(root: Json) -> bool:
    """Return whether the statement is SHOW TABLES."""
    shown = root.get("from_table", {})
    return shown.get("type") == "SHOW_REF" and str(shown["table_name"]).strip('"').lower() == "tables"


def described_table(root: Json) -> Json | None:
    """Return the reference to the table that a DESCRIBE names, or None if it describes a query or is no DESCRIBE."""
    shown = root.get("from_table", {})
    if shown.get("type") != "SHOW_REF" or shown["show_type"] != "DESCRIBE" or not _is_select_star(root):
        return None
    source: Json = shown["query"].get("from_table", {})
    return source if source.get("type") == "BASE_TABLE" and _is_select_star(shown["query"]) else None


def _is_select_star(select: Json) -> bool:
    """Return whether a SELECT is no more than `SELECT * FROM …`."""
    first, *others = select["select_list"]
    changed = any(first.get(member) for member in ("columns", "exclude_list", "replace_list", "rename_list"))
    return first["class"] == "STAR" and not (others or changed or select["where_clause"] or select["modifiers"])


def column_names(root: Json) -> set[str] | None:
    """Return every name by which the statement may mean a column, in lower case.

    Return None if it may also read columns without naming them, as a star or a table taken as one value does.
    """
    names, values, aliases = set[str](), set[str](), set[str]()
    for node in walk(root):
        if (
            node.get("class") in ("STAR", "POSITIONAL_REFERENCE")
            or node.get("type") in ("PIVOT", "SHOW_REF")
            or node.get("ref_type") == "NATURAL"
            or (node.get("type") == "BASE_TABLE" and node["column_name_alias"])
        ):
            return None
        if node.get("type") == "BASE_TABLE":
            aliases.add(alias_of(node).lower())
        # In power.round(), what looks like the function's schema is its first argument.
        path = node["qualified_name"]["path"][:-1] if "function_name" in node else node.get("column_names", [])
        names.update(map(str.lower, [*path, *node.get("using_columns", ())]))
        values.update(map(str.lower, path[-1:]))
    return None if values & aliases else names


def spelt_columns(root: Json) -> set[str]:
    """Return, in lower case, each column that the statement may spell out, also with a member such as .unitCode."""
    paths = [[name.lower() for name in node.get("column_names", ())] for node in walk(root)]
    return {name for path in paths for name in (*path, ".".join(path[-2:]))} - {""}


def texts(root: Json) -> set[str]:
    """Return the statement's text constants."""
    return {text for node in walk(root) if (text := text_of(node)) is not None}


def is_ordered(root: Json) -> bool:
    """Return whether the outermost query has an ORDER BY."""
    return any(modifier["type"] == "ORDER_MODIFIER" for modifier in root["modifiers"])


def conjuncts(condition: Json | None) -> list[Json]:
    """Return the conditions that AND joins in a condition, which must all hold, or [] for None."""
    if condition is None:
        return []
    if condition["type"] != "CONJUNCTION_AND":
        return [condition]
    return [each for child in condition["children"] for each in conjuncts(child)]


def sides(source: Json, *, optional: bool = True) -> Iterator[Json]:
    """Yield the sources that a FROM joins. Without `optional`, yield only those that every joined row has a row of."""
    if source["type"] != "JOIN":
        yield source
        return
    kind = source["join_type"]
    if optional or kind not in ("RIGHT", "OUTER", "FULL"):
        yield from sides(source["left"], optional=optional)
    if optional or kind in ("INNER", "RIGHT", "SEMI"):
        yield from sides(source["right"], optional=optional)


def text_of(node: Json) -> str | None:
    """Return the value of a text constant, or None for any other node."""
    is_text = node.get("class") == "CONSTANT" and node["literal"]["kind"] == "STRING"
    return node["literal"].get("text", "") if is_text else None


def compared_with_texts(condition: Json) -> tuple[Json, list[str]] | None:
    """Return the expression and the texts of `x = 'a'` or `x IN ('a', 'b')`, or None for any other condition."""
    if condition["type"] == "COMPARE_EQUAL":
        subject, *values = sorted((condition["left"], condition["right"]), key=lambda side: text_of(side) is not None)
    elif condition["type"] == "COMPARE_IN":
        subject, *values = condition["children"]
    else:
        return None
    texts = [text for value in values if (text := text_of(value)) is not None]
    return (subject, texts) if len(texts) == len(values) else None


def filtered_attributes(root: Json, reference: Json) -> list[str] | None:
    """Return the attributes to which the WHERE beside a history table confines it, or None if all must be read."""
    for select in walk(root):
        source = select.get("from_table")
        if not source or not any(side is reference for side in sides(source)):
            continue
        # These pick their rows before WHERE sees them, so leaving some out would change what they pick.
        picks = any(
            node.get("sample") or node.get("ref_type", "CROSS") not in ("REGULAR", "CROSS") for node in walk(select)
        )
        for subject, texts in filter(None, map(compared_with_texts, conjuncts(select["where_clause"]))):
            path = [name.lower() for name in subject.get("column_names", ())]
            named = path == [alias_of(reference).lower(), "attribute"] or (
                path == ["attribute"] and source is reference
            )
            if named and not picks and not reference["column_name_alias"]:
                return texts
    return None


def wrap(node: Json, function: str, *others: Json) -> None:
    """Turn an expression, in its place and under its alias, into the first argument of a call of this function."""
    call = {
        "class": "FUNCTION",
        "type": "FUNCTION",
        "alias": node.get("alias", ""),
        "function_name": function,
        "qualified_name": {"path": [function]},
        "order_bys": {"type": "ORDER_MODIFIER", "orders": []},
        "distinct": False,
        "is_operator": False,
        "export_state": False,
        "is_legacy_function_call": False,
        "arguments": [{"expression": argument} for argument in (node | {"alias": ""}, *others)],
    }
    node.clear()
    node.update(call)


def render_expression(database: DuckDBPyConnection, expression: Json) -> str:
    """Return the SQL text of an expression."""
    return render(database, parse(database, "SELECT 1") | {"select_list": [expression]}).removeprefix("SELECT ")


def span(node: Json) -> tuple[int, int]:
    """Return where a node starts and ends in the statement's text, in bytes."""
    return node["query_location"], node["query_location"] + node["query_location_length"]
