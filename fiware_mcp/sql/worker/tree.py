"""A statement as DuckDB parses it: whether it only reads, and which tables it names."""

import json
from collections.abc import Iterator
from typing import Any

from duckdb import DuckDBPyConnection, connect

from fiware_mcp.results import Json, shorten
from fiware_mcp.sql.messages import TableName

_READING_NODES = ("SELECT_NODE", "SET_OPERATION_NODE", "RECURSIVE_CTE_NODE", "CTE_NODE")
# These make rows from their arguments alone.
_TABLE_FUNCTIONS = ("generate_series", "json_each", "json_tree", "range", "unnest")
_ONLY_READING = "Only one statement that reads is run: SELECT, WITH, DESCRIBE, SUMMARIZE or SHOW TABLES."


class Refused(Exception):
    """The statement is not run. The argument says why."""


def parse(database: DuckDBPyConnection, sql: str) -> Json:
    """The tree of the one statement in the text."""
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
    with connect(config={"enable_external_access": False, "threads": 1}) as database:
        return parse(database, sql)


def parameters(root: Json) -> list[str]:
    return sorted({node["identifier"] for node in walk(root) if node.get("class") == "PARAMETER"})


def render(database: DuckDBPyConnection, root: Json) -> str:
    document = json.dumps({"error": False, "statements": [{"node": root, "named_param_map": []}]})
    return str(database.execute("SELECT json_deserialize_sql(?)", [document]).fetchall()[0][0])


def children(node: Any) -> Iterator[Json]:
    """The objects directly inside a node, also those in lists."""
    for member in node.values() if isinstance(node, dict) else node:
        if isinstance(member, dict):
            yield member
        elif isinstance(member, list):
            yield from children(member)


def walk(node: Json) -> Iterator[Json]:
    yield node
    for child in children(node):
        yield from walk(child)


def ctes(node: Json) -> list[tuple[str, Json]]:
    """The name, in lower case, and the definition of each table in the node's WITH."""
    return [(entry["key"].lower(), entry["value"]) for entry in node.get("cte_map", {}).get("map", ())]


def tables(node: Json, defined: frozenset[str] = frozenset()) -> Iterator[Json]:
    """The references to tables that the statement does not define itself."""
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
    *connection, name = reference["qualified_name"]["path"]
    return TableName(".".join(connection) or None, name)


def alias_of(reference: Json) -> str:
    return str(reference.get("alias") or reference.get("table_name") or "")


def lists_tables(root: Json) -> bool:
    shown = root.get("from_table", {})
    return shown.get("type") == "SHOW_REF" and str(shown["table_name"]).strip('"').lower() == "tables"


def described(root: Json) -> Json | None:
    """The table that a DESCRIBE names, unless it describes a query."""
    shown = root.get("from_table", {})
    if shown.get("type") != "SHOW_REF" or shown["show_type"] != "DESCRIBE" or not is_plain(root):
        return None
    source: Json = shown["query"].get("from_table", {})
    return source if source.get("type") == "BASE_TABLE" and is_plain(shown["query"]) else None


def is_plain(select: Json) -> bool:
    """Whether it is no more than `SELECT * FROM …`."""
    first, *others = select["select_list"]
    changed = any(first.get(member) for member in ("columns", "exclude_list", "replace_list", "rename_list"))
    return first["class"] == "STAR" and not (others or changed or select["where_clause"] or select["modifiers"])


def is_ordered(root: Json) -> bool:
    return any(modifier["type"] == "ORDER_MODIFIER" for modifier in root["modifiers"])


def conjuncts(condition: Json | None) -> list[Json]:
    """The conditions that must all hold."""
    if condition is None:
        return []
    if condition["type"] != "CONJUNCTION_AND":
        return [condition]
    return [each for child in condition["children"] for each in conjuncts(child)]


def sides(source: Json, *, optional: bool = True) -> Iterator[Json]:
    """What a FROM joins. Without `optional`, only the sides that every row of the join has a row of."""
    if source["type"] != "JOIN":
        yield source
        return
    kind = source["join_type"]
    if optional or kind not in ("RIGHT", "OUTER", "FULL"):
        yield from sides(source["left"], optional=optional)
    if optional or kind in ("INNER", "RIGHT", "SEMI"):
        yield from sides(source["right"], optional=optional)


def text_of(node: Json) -> str | None:
    """The value of a text constant."""
    is_text = node.get("class") == "CONSTANT" and node["literal"]["kind"] == "STRING"
    return node["literal"].get("text", "") if is_text else None


def compared_with_texts(condition: Json) -> tuple[Json, list[str]] | None:
    """The expression and the texts of `x = 'a'` or `x IN ('a', 'b')`."""
    if condition["type"] == "COMPARE_EQUAL":
        subject, *values = sorted((condition["left"], condition["right"]), key=lambda side: text_of(side) is not None)
    elif condition["type"] == "COMPARE_IN":
        subject, *values = condition["children"]
    else:
        return None
    texts = [text for value in values if (text := text_of(value)) is not None]
    return (subject, texts) if len(texts) == len(values) else None


def only_attributes(root: Json, reference: Json) -> list[str] | None:
    """The attributes to which the WHERE beside a history table confines it. The others need not be read."""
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


def call(function: str, *arguments: Json) -> Json:
    return {
        "class": "FUNCTION",
        "type": "FUNCTION",
        "function_name": function,
        "qualified_name": {"path": [function]},
        "order_bys": {"type": "ORDER_MODIFIER", "orders": []},
        "distinct": False,
        "is_operator": False,
        "export_state": False,
        "is_legacy_function_call": False,
        "arguments": [{"expression": argument} for argument in arguments],
    }


def span(node: Json) -> tuple[int, int]:
    """Where a name stands in the statement, in bytes."""
    return node["query_location"], node["query_location"] + node["query_location_length"]
