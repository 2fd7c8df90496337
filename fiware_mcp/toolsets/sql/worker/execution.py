"""One statement's run: the views that it reads, its rows, and the hints that go with them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from threading import Timer
from typing import Any

import duckdb
from pydantic_core import to_json

from fiware_mcp.ngsi.wording import quoted
from fiware_mcp.results import Json, shorten
from fiware_mcp.toolsets.sql.messages import FINDINGS, HISTORY, SUMMARY, BoundTable, Run, TableName, identifier
from fiware_mcp.toolsets.sql.worker import angles, geometry, numbers, tree, values
from fiware_mcp.toolsets.sql.worker.columns import Caveat, Field
from fiware_mcp.toolsets.sql.worker.empty import EmptyResultProbe, Rows
from fiware_mcp.toolsets.sql.worker.lineage import Keys, Lineage, Origin, StatementTable
from fiware_mcp.toolsets.sql.worker.mixed_units import Spelling
from fiware_mcp.toolsets.sql.worker.staging import StagingTable

_FETCH = 2_048
# Past the rows that were asked for, this many are counted as they come. For more, the statement is run again.
_COUNTED = 20_000
_EXPLAINING_SECONDS = 2


class Execution:
    """One run of a statement, over views of the staging tables that last until `close`."""

    def __init__(
        self,
        database: duckdb.DuckDBPyConnection,
        request: Run,
        staged: dict[int, StagingTable],
        fields: dict[int, list[Field]],
    ) -> None:
        self._database, self._request, self._staged = database, request, staged
        self._created: list[str] = []
        self._variables: list[str] = []
        self._is_in_transaction = False
        self._root = tree.parse(database, request.sql)
        self._references = list(tree.tables(self._root))
        spelling = _spelling(self._root, request.parameters)
        self._views = {
            name: StatementTable(
                bound, str(name), _by_name([*fields[bound.staging_id], *self._truths(bound)], spelling)
            )
            for name, bound in request.tables.items()
        }

    def _truths(self, bound: BoundTable) -> Iterator[Field]:
        """Yield the table's columns of terms. Their ids are in variables, and so never in a statement's text."""
        for number, (name, ids) in enumerate(bound.truths.items()):
            variable = f"term{bound.staging_id}_{number}"
            self._database.execute(f"SET VARIABLE {variable} = from_json(?, '[\"VARCHAR\"]')", [to_json(ids).decode()])
            self._variables.append(variable)
            yield Field(name, "BOOLEAN", f"id IN (SELECT unnest(getvariable('{variable}')))", len(ids), hidden=True)

    def tables(self) -> list[Json]:
        """Return each table's name and its columns that have values, as name, type and whether `*` leaves it out."""
        return [
            {"name": name, "columns": [(each.name, each.type, each.hidden) for each in _listed_fields(view)]}
            for name, view in self._views.items()
        ]

    def run(self, float_functions: frozenset[str]) -> Json:
        """Run the statement, and return the reply: its columns, one page of rows, their total and the hints."""
        if reference := tree.described_table(self._root):
            return self._describe(self._views[tree.table_name(reference)])
        written = deepcopy(self._root)
        lineage = self._mend(float_functions)
        self._create_views()
        sql = tree.render(self._database, self._root)
        described = self._rows(f"DESCRIBE {sql}")
        names, types = [each[0] for each in described], [each[1] for each in described]
        if (fetched := list(map(values.fetched_as, types))) != types:
            casts = (f"#{number}::{type}" for number, type in enumerate(fetched, 1))
            sql = f"SELECT {', '.join(casts)} FROM ({sql})"
        elif self._root == written:  # Unless something had to be mended, what runs is the caller's own text.
            sql = self._request.sql
        rows, total = self._fetch(self._execute(sql), types)
        hints = [(each.kind, each.message) for each in self._caveats(lineage)]
        # An aggregate of nothing is one row, of zeros and nulls.
        if (total == 0 or (total == len(rows) == 1 and not any(rows[0]))) and (why := self._why_empty()):
            hints.append(("no_rows", why))
        origins = _origins(names, lineage.columns)
        columns = [_column(*each) for each in zip(_unique_names(names), types, origins, strict=True)]
        return {
            "columns": columns,
            "rows": rows,
            "total": total,
            "hints": hints,
            "ordered": tree.is_ordered(self._root),
            "converted": [each.name for view in self._views.values() for each in view.used.values() if each.converted],
        }

    def close(self) -> None:
        """End the statement's transaction, and drop the views that were made for it."""
        self._end_transaction()
        for view in self._created:
            self._database.execute(f"DROP VIEW {view}")
        for variable in self._variables:
            self._database.execute(f"RESET VARIABLE {variable}")

    def _describe(self, view: StatementTable) -> Json:
        fields, request = _listed_fields(view), self._request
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

    def _mend(self, float_functions: frozenset[str]) -> Lineage:
        """Mend in the tree what DuckDB would get wrong, and return its lineage. Columns keep their names."""
        selected = (each for node in tree.walk(self._root) for each in node.get("select_list", ()))
        unnamed = [(each, deepcopy(each)) for each in selected if not each["alias"]]
        views = {id(each): self._views[tree.table_name(each)] for each in self._references}
        lineage = Lineage(self._root, views, cache(self._json_types))
        for call, turn in lineage.angle_means:
            angles.average_as_angles(self._database, call, turn)
        geometry.gather_lines(self._root)
        numbers.keep_finite(self._root, float_functions)
        for mended, written in unnamed:
            has_star = any(node.get("class") == "STAR" for node in tree.walk(written))
            if mended != written and mended["class"] != "COLUMN_REF" and not has_star:
                name = written.get("column_names", [""])[-1]
                mended["alias"] = name or tree.render_expression(self._database, written)
        return lineage

    def _json_types(self, view: StatementTable, column: Field, keys: Keys) -> set[str]:
        members = f"SELECT ({column.expression})::VARCHAR AS m FROM {self._staged[view.bound.staging_id].name}"
        for key in keys:
            each = "SELECT e.value AS m FROM ({}) t, json_each(try(t.m::JSON)) e"
            members = (each if key is ... else "SELECT try(json_extract(m, ?)) AS m FROM ({})").format(members)
        query, named = f"SELECT DISTINCT try(json_type(m)) FROM ({members})", [key for key in keys if key is not ...]
        return {type for (type,) in self._database.execute(query, named[::-1]).fetchall()} - {None, "NULL"}

    def _create_views(self) -> None:
        """Create each table's view, under another name if its own differs from an earlier one only in case."""
        seen, named = Counter[str](), tree.column_names(self._root)
        for name, view in self._views.items():
            seen[str(name).lower()] += 1
            if (number := seen[str(name).lower()]) > 1:
                name = self._rename(name, f"{name.name}#{number}")
            path = [identifier(part) for part in name if part]
            if name.connection:
                self._database.execute(f"CREATE SCHEMA IF NOT EXISTS {path[0]}")
            staged = self._staged[view.bound.staging_id]
            # DuckDB binds every column of a view, used or not. A history needs all of its own for its order.
            shown = view.shown(None if staged.suffix else named)
            columns = ", ".join(f"{each.expression} AS {identifier(each.name)}" for each in shown)
            # Brokers list entities in different orders, and LIMIT or first() would show it.
            order = {HISTORY: "1, 2, 3, 7, 4", SUMMARY: "1, 2, 3, 5, 4", FINDINGS: "1, 2, 3, 7"}.get(staged.suffix, "1")
            self._database.execute(
                f"CREATE VIEW {'.'.join(path)} AS SELECT {columns} FROM {staged.name} ORDER BY {order}"
            )
            self._created.append(".".join(path))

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
            converted = [list(map(values.to_json_value, row, types)) for row in wanted]
            if (size := size + len(to_json(converted))) > request.max_bytes:
                raise tree.Refused(
                    f"The rows take more than {request.max_bytes >> 20} MB. Select fewer or smaller ones."
                )
            rows += converted
            if (seen := seen + len(chunk)) > end + _COUNTED:
                return rows, self._rows(f"SELECT count(*) FROM ({tree.render(self._database, self._root)})")[0][0]
        return rows, seen

    def _caveats(self, lineage: Lineage) -> Iterator[Caveat]:
        """Yield what a reader must know of the columns that the statement uses, and of what it does with them."""
        for view in self._views.values():
            where = f"In {quoted(view.label)}, " if len(self._views) > 1 else ""
            for caveat in (caveat for each in view.used.values() for caveat in each.caveats):
                if not any(name.lower() in view.used for name in caveat.unless):
                    yield Caveat(caveat.kind, where + caveat.message)
        for units in sorted(lineage.clashes):
            both = " with values in ".join(quoted(unit, 20) for unit in units)
            yield Caveat("mixed_units", f"The statement adds, compares or combines values in {both}. Convert one.")
        for each in lineage.numbers_as_text.values():
            text = shorten(tree.render_expression(self._database, each | {"alias": ""}), 200)
            message = f"{text} gives numbers as text, in which 9 exceeds 10. Write try_cast({text} AS DOUBLE)."
            yield Caveat("numbers_as_text", message)
        for attribute, plain in sorted(lineage.plain_angles.items()):
            yield Caveat("angles", angles.message(attribute, plain))

    def _why_empty(self) -> str | None:
        timer = Timer(_EXPLAINING_SECONDS, self._database.interrupt)
        timer.start()
        try:
            return EmptyResultProbe(self._database, self._rows, self._root).explain()
        except duckdb.Error:  # A part may be slow, or fail on rows that the whole never came to.
            return None
        finally:
            timer.cancel()
            timer.join()


def _spelling(root: Json, parameters: Json) -> Spelling:
    texts = tree.texts(root) | {each for each in parameters.values() if isinstance(each, str)}
    shows_all = any(each["class"] == "STAR" for each in root.get("select_list", ()))
    return Spelling(frozenset(tree.spelt_columns(root)), frozenset(texts), tree.column_names(root) is None, shows_all)


def _by_name(fields: list[Field], spelling: Spelling) -> dict[str, Field]:
    """Return the columns as this statement gets them, by their names in lower case."""
    changed = [other for each in fields if each.in_one_unit for other in each.in_one_unit(spelling)]
    return {each.name.lower(): each for each in (*fields, *changed)}


def _listed_fields(view: StatementTable) -> list[Field]:
    return [each for each in view.fields.values() if each.count or not each.hidden or each.name in view.bound.truths]


def _origins(names: list[str], known: list[tuple[str, Origin]]) -> list[Origin]:
    """Return each result column's origin: by position if both lists agree, else by name if that leaves no doubt."""
    lower = [name.lower() for name in names]
    if len(known) == len(names) and all(each in ("", name) for (each, _), name in zip(known, lower, strict=True)):
        return [origin for _, origin in known]
    candidates = defaultdict[str, set[Origin]](set)
    for name, origin in known:
        candidates[name].add(origin)
    return [next(iter(candidates[name])) if len(candidates[name]) == 1 else Origin() for name in lower]


def _unique_names(names: list[str]) -> list[str]:
    unique: dict[str, None] = {}
    for name in names:
        # DuckDB names a column without an alias after its expression, with quotes round every keyword.
        chosen = name = re.sub(r'"(\w+)"', r"\1", name).replace("count_star()", "count(*)") if "(" in name else name
        number = 1
        while chosen in unique:
            chosen = f"{name}_{(number := number + 1)}"
        unique[chosen] = None
    return list(unique)


def _column(name: str, type: str, origin: Origin) -> Json:
    kind, view, attribute = values.kind_of(type), origin.view, origin.field and origin.field.attribute
    source = (view.bound.connection, view.bound.type, attribute) if view and attribute else None
    unit, scale = origin.unit if kind == "number" else None, re.fullmatch(r"DECIMAL\(\d+,(\d+)\)", type)
    return {"name": name, "kind": kind, "unit": unit, "source": source, "places": scale and int(scale[1])}
