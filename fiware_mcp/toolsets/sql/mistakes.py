"""The failure for a statement that names something which is not there, with what is there and a call that works."""

import re
from collections.abc import Iterable

from fiware_mcp.ngsi.names import namesakes
from fiware_mcp.ngsi.near_names import meant, nearest
from fiware_mcp.ngsi.wording import listed, quoted
from fiware_mcp.results import Coverage, Failure, Hint, Json, Retry, invalid, shorten
from fiware_mcp.toolsets.sql.messages import TableName, identifier

_MAX_COLUMNS = 60
_MISSING_COLUMN = re.compile(r'(?:Referenced column|does not have a column named|^Column) "(.+?)"(?: |$)', re.MULTILINE)


def unknown_type(sql: str, parsed: Json, table: TableName, type: str, stored: list[str]) -> Failure:
    """Return the failure for a table that no type stands behind, with near names and, if one fits, mended SQL.

    `type` is the table's name without `_history`, and `stored` lists the broker's types.
    """
    message = f"There is no table {quoted(str(table))}: no entity has the type {quoted(type)}."
    if not stored:
        return invalid(
            message, Hint("empty_broker", "The broker holds no entities here. NGSI_LD_TENANT chooses the tenant.")
        )
    near, retry = nearest(type, stored), None
    if right := meant(type, stored):
        spans = [each["span"] for each in parsed["tables"] if TableName(*each["name"]) == table]
        path = [*filter(None, [table.connection]), right + table.name.removeprefix(type)]
        qualified = [(names, span) for names, span in parsed["columns"] if table.name in names[:-1]]
        mended = {tuple(span): path for span in spans} | {
            tuple(span): [path[-1] if name == table.name else name for name in names[:-1]] + names[-1:]
            for names, span in qualified
        }
        retry = Retry({"sql": _replaced(sql, mended)})
    if namesakes(type, stored):
        advice = (
            f"It is stored as {listed(namesakes(type, stored), 3)}. Write that in double quotes, or set context_url."
        )
        return invalid(message, Hint("context_mismatch", advice, retry))
    advice = f"Nearest: {listed(near)}. " if near else ""
    return invalid(message, Hint("unknown_type", f"{advice}The types are {listed(stored, 30)}.", retry))


def failed_statement(sql: str, parsed: Json, reply: Json, unfinished: Coverage | None = None) -> Failure:
    """Return the failure for a statement that DuckDB rejected: its message, and the columns that there are.

    For a misspelt column, the hint offers the mended statement. While a read is `unfinished`, the column may yet come.
    """
    message, tables = reply["failed"].strip(), reply.get("tables", [])
    columns = " ".join(_columns(each) for each in tables)
    if not (missing := _MISSING_COLUMN.search(message)):
        said = shorten(" ".join(message.partition("\n\tCandidate")[0].split()), 600)
        return invalid(said, *([Hint("columns", columns)] if columns else []))
    name, retry = missing[1], None
    if unfinished:
        said = f"The read is unfinished, and no entity so far has {quoted(name)}. The same call reads on."
        return Failure("limit", said, coverage=unfinished)
    names = [
        column
        for each in tables
        for column, _, hidden in each["columns"]
        if "." in name or not (hidden and "." in column)
    ]
    # The name may be right, and belong to another table of the statement.
    others = [each for each in names if each.lower() != name.lower()]
    if len(others) == len(names) and (right := meant(name, names)):
        mended = {tuple(span): [*path[:-1], right] for path, span in parsed["columns"] if path[-1] == name}
        retry = Retry({"sql": _replaced(sql, mended)}) if mended else None
    advice = f"Nearest: {listed(near)}. " if (near := nearest(name, others)) else ""
    if not near and f'"{name}"' in sql:
        advice = "Double quotes name a column; text takes single quotes. "
    return invalid(
        f"{shorten(message.splitlines()[0].rstrip('!'), 300)}.", Hint("unknown_column", advice + columns, retry)
    )


def _columns(table: Json) -> str:
    shown = [f"{_spelt([shorten(name, 200)])} {type}" for name, type, hidden in table["columns"] if not hidden]
    more = f", and {len(shown) - _MAX_COLUMNS} more that DESCRIBE lists" if shown[_MAX_COLUMNS:] else ""
    return f"{shorten(str(TableName(*table['name'])), 200)} has {', '.join(shown[:_MAX_COLUMNS])}{more}."


def _replaced(sql: str, paths: dict[tuple[int, ...], list[str]]) -> str:
    """Return the statement with another name at each span of its bytes."""
    text = sql.encode()
    for (start, end), path in sorted(paths.items(), reverse=True):
        text = text[:start] + _spelt(path).encode() + text[end:]
    return text.decode()


def _spelt(path: Iterable[str]) -> str:
    return ".".join(map(identifier, path))
