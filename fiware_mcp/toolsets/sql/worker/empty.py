"""Why a statement found nothing: which of its tables had no row left, and under which condition."""

from collections.abc import Callable, Iterator
from typing import Any

import duckdb

from fiware_mcp.ngsi.wording import counted, quoted
from fiware_mcp.results import Json, shorten
from fiware_mcp.toolsets.sql.worker import tree

_MAX_CONDITIONS, _MAX_VALUES = 12, 8
_ONE = {"class": "CONSTANT", "type": "VALUE_CONSTANT", "literal": {"kind": "INTEGER", "text": "1"}}
Rows = list[tuple[Any, ...]]


class EmptyResultProbe:
    """A search for why one SELECT gave no rows, which runs its parts alone. `execute` gives the rows of a text."""

    def __init__(self, database: duckdb.DuckDBPyConnection, execute: Callable[[str], Rows], select: Json) -> None:
        self._database, self._execute, self._select = database, execute, select
        self._blank = tree.parse(database, "SELECT 1")

    def explain(self) -> str | None:
        """Return a message that says which table or condition left the SELECT without rows.

        Return None if the FROM and WHERE do give rows, or are not of a form that can be taken apart.
        """
        source = self._select.get("from_table", {"type": "EMPTY"})
        conditions = tree.conjuncts(self._select.get("where_clause"))
        if source["type"] == "EMPTY" or self._count(source, conditions) != 0:
            return None
        sides = [side for side in tree.sides(source, optional=False) if self._count(side, []) is not None]
        if reasons := [
            reason for side in sides for reason in self._why_empty(side, conditions + _inner_join_conditions(source))
        ]:
            return " ".join(reasons[:3])
        sizes = ", ".join(f"{_label(side)} has {_rows(self._count(side, []))}" for side in sides)
        if source["type"] != "JOIN":
            return f"{sizes}, but none meets the whole WHERE."
        # A join that looks for what has no match is rightly empty when everything has one.
        if source["ref_type"] != "CROSS" and (joined := self._count(source, [])):
            return f"The join gives {_rows(joined)}, but none meets {self._text(self._select['where_clause'])}."
        if source["join_type"] == "ANTI" and self._count(source["left"], []):
            return f"{sizes}, and each has a match, so the ANTI JOIN leaves none."
        return f"No side of the join is empty ({sizes}), but no pair of rows meets its conditions."

    def _why_empty(self, side: Json, conditions: list[Json]) -> Iterator[str]:
        if not (size := self._count(side, [])):
            yield f"{_label(side)} has no rows. {self._explain_subquery(side) or ''}".strip()
            return
        # A condition that also reads another side does not bind here.
        counts = [
            (each, count) for each in conditions[:_MAX_CONDITIONS] if (count := self._count(side, [each])) is not None
        ]
        own = [each for each, _ in counts]
        unmet = [each for each, count in counts if not count][:1] or (own if self._count(side, own) == 0 else [])
        if unmet:
            text = " AND ".join(self._text(each) for each in unmet)
            yield f"{_label(side)} has {_rows(size)}, but none meets {text}.{self._commonest_values(side, unmet)}"

    def _explain_subquery(self, side: Json) -> str | None:
        """Return the reason within a subquery, or within a table of the WITH."""
        defined = tree.ctes(self._select)
        names = [name for name, _ in defined]
        if side["type"] == "SUBQUERY":
            inner, visible = side["subquery"]["node"], len(defined)
        elif side.get("table_name", "").lower() in names:
            visible = names.index(side["table_name"].lower())
            inner = defined[visible][1]["query_node"]
        else:
            return None
        with_outer = {"map": self._select["cte_map"]["map"][:visible] + inner["cte_map"]["map"]}
        return EmptyResultProbe(self._database, self._execute, {**inner, "cte_map": with_outer}).explain()

    def _commonest_values(self, side: Json, unmet: list[Json]) -> str:
        if len(unmet) > 1 or not (compared := tree.compared_with_texts(unmet[0])):
            return ""
        values = self._query(side, [], compared[0])
        rows = self._execute(
            f"SELECT v::VARCHAR, count(*) FROM ({values}) t(v) GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT {_MAX_VALUES + 1}"
        )
        shown = ", ".join(f"{quoted(value, 60)} ({count:,})" for value, count in rows[:_MAX_VALUES])
        return f" It has the values {shown}{' and others' if rows[_MAX_VALUES:] else ''}."

    def _count(self, source: Json, conditions: list[Json]) -> int | None:
        try:
            return int(self._execute(f"SELECT count(*) FROM ({self._query(source, conditions, _ONE)})")[0][0])
        except duckdb.BinderException:
            return None

    def _query(self, source: Json, conditions: list[Json], expression: Json) -> str:
        every = {"class": "CONJUNCTION", "type": "CONJUNCTION_AND", "children": conditions}
        parts = {"from_table": source, "where_clause": every if conditions else None, "select_list": [expression]}
        return tree.render(self._database, self._blank | parts | {"cte_map": self._select["cte_map"]})

    def _text(self, condition: Json) -> str:
        return shorten(tree.render_expression(self._database, condition), 200)


def _inner_join_conditions(source: Json) -> list[Json]:
    """Return the conditions of the inner joins, which count as much as those of WHERE."""
    if source["type"] != "JOIN" or source["join_type"] != "INNER":
        return []
    return (
        tree.conjuncts(source["condition"])
        + _inner_join_conditions(source["left"])
        + _inner_join_conditions(source["right"])
    )


def _label(side: Json) -> str:
    name = str(tree.table_name(side)) if side["type"] == "BASE_TABLE" else "A subquery"
    return shorten(f"{name} ({side['alias']})" if side["alias"] else name, 200)


def _rows(count: int | None) -> str:
    return counted(count or 0, "row", "rows")
