"""One statement's run: the views that it reads, its rows, and the hints that go with them."""

import re
from collections import Counter
from collections.abc import Iterator
from threading import Timer
from typing import Any

import duckdb
from pydantic_core import to_json

from fiware_mcp.analysis.wording import quoted
from fiware_mcp.results import Json
from fiware_mcp.sql.messages import Run, TableName, identifier
from fiware_mcp.sql.worker import tree, values
from fiware_mcp.sql.worker.columns import Field
from fiware_mcp.sql.worker.empty import Inquiry, Rows
from fiware_mcp.sql.worker.lineage import Lineage, Origin, View
from fiware_mcp.sql.worker.sheets import Sheet

_FETCH = 2_048
# Past the rows that were asked for, this many are counted as they come. For more, the statement is run again.
_COUNTED = 20_000
_EXPLAINING_SECONDS = 2


class Execution:
    def __init__(
        self,
        database: duckdb.DuckDBPyConnection,
        request: Run,
        sheets: dict[int, Sheet],
        fields: dict[int, list[Field]],
    ) -> None:
        self._database, self._request, self._sheets = database, request, sheets
        self._created: list[str] = []
        self._is_in_transaction = False
        self._root = tree.parse(database, request.sql)
        self._references = list(tree.tables(self._root))
        self._views = {
            name: View(bound, str(name), {each.name.lower(): each for each in fields[bound.sheet]})
            for name, bound in request.tables.items()
        }

    def tables(self) -> list[Json]:
        """Each table's columns that have values, and whether `SELECT *` leaves each out."""
        return [
            {"name": name, "columns": [(each.name, each.type, each.hidden) for each in _listed(view)]}
            for name, view in self._views.items()
        ]

    def run(self) -> Json:
        if reference := tree.described(self._root):
            return self._describe(self._views[tree.table_name(reference)])
        lineage = Lineage(self._root, {id(each): self._views[tree.table_name(each)] for each in self._references})
        renamed = self._create_views()
        # Unless something had to be mended, what runs is the caller's own text.
        sql = tree.render(self._database, self._root) if lineage.changed or renamed else self._request.sql
        cursor = self._execute(sql)
        names, types = [each[0] for each in cursor.description], [str(each[1]) for each in cursor.description]
        if "INTERVAL" in types:  # Python would turn each of its months into 30 days.
            casts = (f"#{number}{'::VARCHAR' * (type == 'INTERVAL')}" for number, type in enumerate(types, 1))
            cursor = self._execute(f"SELECT {', '.join(casts)} FROM ({tree.render(self._database, self._root)})")
        rows, total = self._fetch(cursor, types)
        hints = [*self._caveats(), *map(_clash, sorted(lineage.clashes))]
        # An aggregate of nothing is one row, of zeros and nulls.
        if (total == 0 or (total == len(rows) == 1 and not any(rows[0]))) and (why := self._why_empty()):
            hints.append(("no_rows", why))
        origins = _origins(names, lineage.columns)
        columns = [_column(*each) for each in zip(_unique(names), types, origins, strict=True)]
        return {
            "columns": columns,
            "rows": rows,
            "total": total,
            "hints": hints,
            "ordered": tree.is_ordered(self._root),
        }

    def close(self) -> None:
        self._end_transaction()
        for view in self._created:
            self._database.execute(f"DROP VIEW {view}")

    def _describe(self, view: View) -> Json:
        fields, request = _listed(view), self._request
        view.used = {each.name.lower(): each for each in fields if not each.hidden and each.attribute}
        kinds = {"column_name": "text", "column_type": "text", "unit": "text", "count": "number"}
        rows = [[each.name, each.type, each.unit, each.count] for each in fields]
        return {
            "columns": [{"name": name, "kind": kind, "unit": None, "source": None} for name, kind in kinds.items()],
            "rows": rows[request.offset :][: request.max_rows],
            "total": len(rows),
            "hints": [(caveat.kind, caveat.message) for each in view.used.values() for caveat in each.caveats],
            "ordered": True,
        }

    def _create_views(self) -> bool:
        """True if a reference had to be renamed, because another table's name differs from it only in case."""
        seen, renamed = Counter[str](), False
        for name, view in self._views.items():
            seen[str(name).lower()] += 1
            if (number := seen[str(name).lower()]) > 1:
                name, renamed = self._rename(name, f"{name.name}#{number}"), True
            path = [identifier(part) for part in name if part]
            if name.connection:
                self._database.execute(f"CREATE SCHEMA IF NOT EXISTS {path[0]}")
            sheet = self._sheets[view.bound.sheet]
            columns = ", ".join(f"{each.expression} AS {identifier(each.name)}" for each in view.shown)
            # Brokers list entities in different orders, and LIMIT or first() would show it.
            order = "1, 2, 3, 7, 4" if sheet.is_history else "1"
            self._database.execute(
                f"CREATE VIEW {'.'.join(path)} AS SELECT {columns} FROM {sheet.table} ORDER BY {order}"
            )
            self._created.append(".".join(path))
        return renamed

    def _rename(self, name: TableName, new: str) -> TableName:
        for reference in self._references:
            if tree.table_name(reference) == name:
                reference["alias"] = tree.alias_of(reference)
                reference["table_name"] = reference["qualified_name"]["path"][-1] = new
        return TableName(name.connection, new)

    def _execute(self, sql: str) -> duckdb.DuckDBPyConnection:
        (statement,) = self._database.extract_statements(sql)
        used = {name.lower() for name in statement.named_parameters}
        given = {name: value for name, value in self._request.parameters.items() if name.lower() in used}
        self._end_transaction()
        self._database.execute("BEGIN TRANSACTION READ ONLY")
        self._is_in_transaction = True
        return self._database.execute(statement, given)

    def _end_transaction(self) -> None:
        if self._is_in_transaction:
            self._database.rollback()
            self._is_in_transaction = False

    def _rows(self, sql: str) -> Rows:
        try:
            return self._execute(sql).fetchall()
        finally:
            self._end_transaction()

    def _fetch(self, cursor: duckdb.DuckDBPyConnection, types: list[str]) -> tuple[list[list[Any]], int]:
        request = self._request
        rows: list[list[Any]] = []
        seen = size = 0
        end = request.offset + request.max_rows
        while chunk := cursor.fetchmany(_FETCH):
            wanted = chunk[max(0, request.offset - seen) : max(0, end - seen)]
            converted = [list(map(values.plain, row, types)) for row in wanted]
            if (size := size + len(to_json(converted))) > request.max_bytes:
                raise tree.Refused(
                    f"The rows take more than {request.max_bytes >> 20} MB. Select fewer or smaller ones."
                )
            rows += converted
            if (seen := seen + len(chunk)) > end + _COUNTED:
                return rows, self._rows(f"SELECT count(*) FROM ({tree.render(self._database, self._root)})")[0][0]
        return rows, seen

    def _caveats(self) -> Iterator[tuple[str, str]]:
        for view in self._views.values():
            where = f"In {quoted(view.label)}, " if len(self._views) > 1 else ""
            for caveat in (caveat for each in view.used.values() for caveat in each.caveats):
                if not any(name.lower() in view.used for name in caveat.unless):
                    yield caveat.kind, where + caveat.message

    def _why_empty(self) -> str | None:
        timer = Timer(_EXPLAINING_SECONDS, self._database.interrupt)
        timer.start()
        try:
            return Inquiry(self._database, self._rows, self._root).explain()
        except duckdb.Error:  # A part may be slow, or fail on rows that the whole never came to.
            return None
        finally:
            timer.cancel()
            timer.join()


def _listed(view: View) -> list[Field]:
    return [each for each in view.fields.values() if each.count or not each.hidden]


def _origins(names: list[str], known: list[tuple[str, Origin]]) -> list[Origin]:
    """By position where both lists agree, and else by name where that leaves no doubt."""
    lower = [name.lower() for name in names]
    if len(known) == len(names) and all(each in ("", name) for (each, _), name in zip(known, lower, strict=True)):
        return [origin for _, origin in known]
    candidates = [{origin for each, origin in known if each == name} for name in lower]
    return [found.pop() if len(found) == 1 else Origin() for found in candidates]


def _unique(names: list[str]) -> list[str]:
    unique: list[str] = []
    for name in names:
        # DuckDB names a column without an alias after its expression, with quotes round every keyword.
        chosen = name = re.sub(r'"(\w+)"', r"\1", name).replace("count_star()", "count(*)") if "(" in name else name
        number = 1
        while chosen in unique:
            chosen = f"{name}_{(number := number + 1)}"
        unique.append(chosen)
    return unique


def _column(name: str, type: str, origin: Origin) -> Json:
    kind, view, attribute = values.kind_of(type), origin.view, origin.field and origin.field.attribute
    source = (view.bound.connection, view.bound.type, attribute) if view and attribute else None
    return {"name": name, "kind": kind, "unit": origin.unit if kind == "number" else None, "source": source}


def _clash(units: tuple[str, str]) -> tuple[str, str]:
    one, other = (quoted(unit, 20) for unit in units)
    return (
        "mixed_units",
        f"The statement adds, compares or combines values in {one} with values in {other}. Convert one.",
    )
