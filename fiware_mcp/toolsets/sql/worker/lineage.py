"""Which column of which table each name in a statement stands for, and which unit each result column has.

DuckDB binds the statement again, and has the last word. Whatever is not understood here has no unit, and counts
as a use of every column that it could mean.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from types import EllipsisType
from typing import Any

from fiware_mcp.broker.history.quantities import full_turn
from fiware_mcp.results import Json
from fiware_mcp.toolsets.sql.messages import BoundTable, identifier
from fiware_mcp.toolsets.sql.worker import tree
from fiware_mcp.toolsets.sql.worker.columns import Field
from fiware_mcp.toolsets.sql.worker.mixed_units import literal

# These give one of the values of their first argument, and so still show its attribute.
_PICKING = {"any_value", "arg_max", "arg_min", "first", "first_value", "lag", "last", "last_value", "lead", "max"}
_PICKING |= {"max_by", "min", "min_by", "mode", "nullif"}
# These give a value in the unit of their first argument.
_SAME_UNIT = {"abs", "avg", "ceil", "floor", "mad", "mean", "median", "quantile", "quantile_cont", "quantile_disc"}
_SAME_UNIT |= {"round", "stddev", "stddev_pop", "stddev_samp", "sum", "trunc"}
# These give an angle for angles, and those are wrong for angles on both sides of 0°.
_MEANS = {"avg", "mean"}
_STILL_ANGLES = {*_MEANS, "ceil", "floor", "round", "trunc"}
_ON_A_LINE = _SAME_UNIT - _STILL_ANGLES - {"abs", "sum"}
_PERCENTILES = ("quantile_cont", "quantile_disc", "mode")
_MEASURES = {"st_distance": "MTR", "st_length": "MTR", "st_area": "MTK"}
_MEASURES |= dict.fromkeys(("st_distance_sphere", "st_distancesphere"), "MTR")
# These take a member of a JSON value, and give it as JSON or as text.
_JSON_MEMBER = {"ARRAY_EXTRACT", "STRUCT_EXTRACT", "LAMBDA", "json_extract"}
_TEXT_MEMBER = {"->>", "json_extract_string"}
_JSON_INTEGERS = {"BIGINT", "UBIGINT"}
_JSON_NUMBERS = {*_JSON_INTEGERS, "DOUBLE"}

# The way into a structured value. An ellipsis is each member, as json_each gives them.
Keys = tuple[str | int | EllipsisType, ...]


@dataclass(eq=False)
class StatementTable:
    """A table as one statement sees it."""

    bound: BoundTable
    label: str
    fields: dict[str, Field]  # By name in lower case.
    used: dict[str, Field] = field(default_factory=dict)

    def shown(self, named: set[str] | None) -> list[Field]:
        """Return the columns that a statement needs, with `id` first. Without `named`, it needs all of a star's."""
        return [
            each
            for name, each in self.fields.items()
            if name in self.used or (not each.hidden and (named is None or name in named or name == "id"))
        ]


@dataclass(frozen=True, eq=False)
class Angles:
    """The numbers of an expression of which some are angles. `turns` is as in a `Field`."""

    turns: dict[str, float]
    # In a history, the column that has each number's attribute.
    attribute: "Origin | None" = None


@dataclass(frozen=True)
class Origin:
    """What is known of an expression. `view` and `field` are set where it shows one column unchanged."""

    unit: str | None = None
    view: StatementTable | None = None
    field: Field | None = None
    is_json: bool = False
    # For a member of a structured value, the column's origin and the keys that lead to the member.
    member: "tuple[Origin, Keys] | None" = None
    angles: Angles | None = None

    def use(self) -> "Origin":
        """Record that the statement uses the column behind this origin, if there is one, and return the origin."""
        if self.view and self.field:
            self.view.used[self.field.name.lower()] = self.field
        return self


Columns = list[tuple[str, Origin]]
# Gives the JSON types that occur in a table's column under some keys.
JsonTypes = Callable[[StatementTable, Field, Keys], set[str]]


@dataclass
class _Scope:
    """The tables of one FROM by their aliases. Names are in lower case."""

    outer: "_Scope | None"
    ctes: dict[str, Columns]
    tables: list[tuple[str, Columns]] = field(default_factory=list)
    aliases: dict[str, Origin] = field(default_factory=dict)

    def find(self, table: str | None, name: str) -> Origin | None:
        """Return the origin of a column name, here or else in an outer scope, or None. `table` is an alias."""
        found = (
            origin
            for alias, columns in self.tables
            if table in (None, alias)
            for each, origin in columns
            if each == name
        )
        # Beside a column that a star shows, a hidden one is meant only with its table's name.
        alias = self.aliases.get(name) if table is None else None
        own = min(found, key=lambda origin: bool(origin.field and origin.field.hidden), default=alias)
        return own or (self.outer.find(table, name) if self.outer else None)

    def turn_of(self, angles: Angles) -> str | None:
        """Return the expression for the full turn of each row's number, or None if that cannot be told here."""
        if any(map(math.isnan, turns := set(angles.turns.values()))):
            return None
        if len(turns) == 1:
            return f"{turns.pop()}::DOUBLE"
        paths = [(alias, name) for alias, some in self.tables for name, each in some if each is angles.attribute]
        if len(paths) != 1:
            return None
        cases = " ".join(f"WHEN {literal(name)} THEN {turn}::DOUBLE" for name, turn in angles.turns.items() if turn)
        return f"CASE {'.'.join(map(identifier, filter(None, paths[0])))} {cases} ELSE 0 END"


class Lineage:
    """The origins of a statement's columns. It mends in the tree what DuckDB would misread."""

    def __init__(self, root: Json, views: dict[int, StatementTable], json_types: JsonTypes) -> None:
        """Follow the statement's names. `views` goes by the identity of each reference in the tree."""
        self._views, self._json_types = views, json_types
        self._stars: list[tuple[Json, str, StatementTable]] = []
        # The members that hold numbers and are read as text or JSON, by the identity of their expressions.
        self.numbers_as_text: dict[int, Json] = {}
        # The pairs of different units that the statement adds, compares or puts in one column.
        self.clashes: set[tuple[str, str]] = set()
        # The means of angles, each with the expression for its turn, and by attribute the other figures of angles.
        self.angle_means: list[tuple[Json, str]] = []
        self.plain_angles = defaultdict[str, set[str]](set)
        self.columns = [(name, origin.use()) for name, origin in self._query(root, _Scope(None, {}))]
        self._hide_from_stars()

    def _query(self, node: Json, outer: _Scope) -> Columns:
        scope = _Scope(outer, dict(outer.ctes))
        for name, definition in tree.ctes(node):
            scope.ctes[name] = _renamed(self._query(definition["query_node"], scope), definition["aliases"])
        if node["type"] == "SELECT_NODE":
            return self._select(node, scope)
        parts = [self._query(part, scope) for part in node.get("children") or (node["left"], node["right"])]
        for origin in (origin for part in parts for _, origin in part):
            origin.use()
        if node.get("setop_type") == "UNION_BY_NAME":
            parts = [[(name, dict(part).get(name, Origin())) for name, _ in parts[0]] for part in parts]
        return [(same[0][0], self._common([origin for _, origin in same])) for same in zip(*parts, strict=False)]

    def _select(self, node: Json, scope: _Scope) -> Columns:
        self._join(node["from_table"], scope)
        columns: Columns = []
        for expression in node["select_list"]:
            if expression["class"] == "STAR" and not expression["columns"]:
                columns += self._star(expression, node, scope)
                continue
            origin = self._expression(expression, scope)
            name = (expression["alias"] or expression.get("column_names", [""])[-1]).lower()
            columns.append((name, origin))
            scope.aliases[name] = origin
        for member, rest in node.items():
            if member not in ("cte_map", "from_table", "select_list"):
                self._visit([rest], scope)
        return columns

    def _join(self, source: Json, scope: _Scope) -> None:
        kind, columns = source["type"], list[tuple[str, Origin]]()
        if kind == "JOIN":
            self._join(source["left"], scope)
            self._join(source["right"], scope)
            self._visit([source["condition"]], scope)
            for name in source["using_columns"]:
                self._use_everywhere([name])
            return
        if view := self._views.get(id(source)):
            columns = _columns_of(view)
        elif kind == "BASE_TABLE":
            columns = scope.ctes.get(source["table_name"].lower(), [])
        elif kind == "SUBQUERY":
            columns = self._query(source["subquery"]["node"], scope)
        elif kind in ("SHOW_REF", "PIVOT"):
            self._reshaped(source, scope)
        elif kind == "TABLE_FUNCTION" and source["function"]["function_name"] == "json_each":
            whole, *path = self._visit(source["function"]["arguments"], scope) or [Origin()]
            column, keys = whole.member or (whole, ())
            member = None if path else (column, (*keys, ...))
            columns = [("key", Origin()), ("value", Origin(is_json=True, member=member))]
        else:
            self._visit(source, scope)
        scope.tables.append((tree.alias_of(source).lower(), _renamed(columns, source.get("column_name_alias", []))))

    def _reshaped(self, source: Json, scope: _Scope) -> None:
        """Mark every column that SUMMARIZE or PIVOT is given as used, since they may use any."""
        inner = _Scope(scope, scope.ctes)
        if source["type"] == "PIVOT":
            self._join(source["source"], inner)
            before = len(self.angle_means)
            self._visit([source["aggregates"], source["pivots"]], inner)
            del self.angle_means[before:]  # A PIVOT takes one aggregate, and a circular mean needs several.
        else:
            inner.tables.append(("", self._query(source["query"], scope)))
        for _, origin in _star_columns(inner, "") if source.get("show_type") != "DESCRIBE" else ():
            self._note_angles(origin.use(), "PIVOT" if source["type"] == "PIVOT" else "SUMMARIZE")

    def _note_angles(self, origin: Origin, plain: str | None = None) -> None:
        """Note the attributes of any angles in an expression, with the function that takes them as plain numbers."""
        for name, turn in origin.angles.turns.items() if origin.angles else ():
            if turn:
                self.plain_angles[name].update(filter(None, [plain]))

    def _star(self, star: Json, select: Json, scope: _Scope) -> Iterator[tuple[str, Origin]]:
        only = star["relation_name"].lower()
        for side in tree.sides(select["from_table"]):
            if (view := self._views.get(id(side))) and only in ("", tree.alias_of(side).lower()):
                self._stars.append((star, tree.alias_of(side), view))
        replaced = {each["key"].lower(): self._expression(each["value"], scope) for each in star["replace_list"]}
        renamed = {each["key"]["column"].lower(): each["value"].lower() for each in star["rename_list"]}
        excluded = [name.lower() for name in star["exclude_list"]]
        for name, origin in _star_columns(scope, only):
            if name not in excluded:
                yield renamed.get(name, name), replaced.get(name, origin)

    def _hide_from_stars(self) -> None:
        for star, alias, view in self._stars:
            for each in view.used.values():
                if each.hidden:
                    star["qualified_exclude_list"].append({"table": alias, "column": each.name})

    def _visit(self, node: Json | list[object], scope: _Scope) -> list[Origin]:
        """Return the origins of the outermost expressions inside a node."""
        origins = []
        for child in tree.children(node):
            if "class" in child:
                origins.append(self._expression(child, scope))
            elif "cte_map" in child:
                origins += [origin.use() for _, origin in self._query(child, scope)]
            else:
                origins += self._visit(child, scope)
        return origins

    def _expression(self, node: Json, scope: _Scope) -> Origin:
        kind = node["class"]
        if kind == "COLUMN_REF":
            return self._column(node, scope)
        if kind == "STAR":
            for _, origin in _star_columns(scope, ""):
                origin.use()
        if kind == "SUBQUERY" and node["subquery_type"] == "EXISTS":
            self._query(node["subquery"]["node"], scope)
            return Origin()
        if kind == "CASE":
            self._visit([check["when_expr"] for check in node["case_checks"]], scope)
            results = [*(check["then_expr"] for check in node["case_checks"]), node["else_expr"]]
            return self._common(self._visit(_without_nulls(results), scope))
        if kind in ("FUNCTION", "WINDOW"):
            return self._call(node, scope)
        inner = _as_operands(self._visit(node, scope))
        if kind == "CAST":
            self.numbers_as_text.pop(id(node["child"]), None)
        if kind == "COMPARISON" or node["type"] in ("COMPARE_IN", "COMPARE_NOT_IN"):
            self._common(inner)
            self._compare_as_text(list(tree.children(node)), inner)
            # Looking for a text does not depend on the order of numbers.
            if compared := tree.compared_with_texts(node):
                self.numbers_as_text.pop(id(compared[0]), None)
        elif node["type"] == "OPERATOR_COALESCE":
            return self._common(
                [origin for child, origin in zip(node["children"], inner, strict=True) if child["class"] != "CONSTANT"]
            )
        elif node["type"] in _JSON_MEMBER and inner:
            return self._member(node, inner[0], [_key(list(tree.children(node))[-1])])
        elif inner and (kind == "CAST" or node.get("subquery_type") == "SCALAR"):
            return Origin(inner[0].unit, angles=inner[0].angles)
        return Origin()

    def _call(self, node: Json, scope: _Scope) -> Origin:
        name = node["function_name"].lower()
        arguments = self._visit(node["arguments"], scope)
        _as_operands([] if name in _PICKING else arguments)
        others = self._visit([member for key, member in node.items() if key != "arguments"], scope)
        if name in _JSON_MEMBER | _TEXT_MEMBER and len(arguments) == 2:
            return self._member(node, arguments[0], [_key(node["arguments"][1]["expression"])])
        if name in _MEASURES:
            return Origin(_MEASURES[name])
        if name in _PERCENTILES and node.get("order_bys", {}).get("orders"):
            if name in _ON_A_LINE:
                self._note_angles(others[-1], name)
            return Origin(others[-1].unit)
        if name in ("+", "-", "greatest", "least"):
            return Origin(self._common(arguments).unit)
        if arguments and name in _PICKING:
            return arguments[0]
        if not (arguments and name in _SAME_UNIT):
            return Origin()
        first = arguments[0]
        if name in _MEANS and first.angles and not node["distinct"] and (turn := scope.turn_of(first.angles)):
            self.angle_means.append((node, turn))
            self._note_angles(first)
        elif name in _MEANS | _ON_A_LINE:
            self._note_angles(first, name)
        return Origin(first.unit, angles=first.angles if name in _STILL_ANGLES else None)

    def _column(self, node: Json, scope: _Scope) -> Origin:
        names = node["column_names"]
        path = [name.lower() for name in names]
        for start in reversed(range(min(3, len(path)))):  # After a connection and a table, a table, or nothing.
            table, rest = path[start - 1] if start else None, path[start:]
            if (origin := scope.find(table, rest[0])) is None:
                continue
            if len(rest) == 1:
                is_each = origin.member and origin.member[1][-1] is ...
                return self._member(node, origin, []) if is_each else origin.use()
            # Without its quotes, "power.unitCode" would be a member of the value.
            if not origin.is_json and (member := scope.find(table, ".".join(rest))):
                node["column_names"] = [*names[:start], ".".join(names[start:])]
                return member.use()
            return self._member(node, origin.use(), names[start + 1 :])
        self._use_everywhere(path)
        return Origin()

    def _member(self, node: Json, whole: Origin, keys: list[Any]) -> Origin:
        """Return the origin of a member of a value. If it only holds numbers, make it one, as JSON compares as text."""
        is_text = node.get("function_name", "").lower() in _TEXT_MEMBER
        column, path = whole.member or (whole, ())
        origin = Origin(is_json=whole.is_json and not is_text)
        # Brackets after a text take a character of it.
        if not (column.view and column.field) or None in keys or (node["class"] == "OPERATOR" and not whole.is_json):
            return origin
        types = self._json_types(column.view, column.field, (*path, *keys))
        name = str((*path, *keys)[-1])
        angles = Angles({name: turn}) if (turn := full_turn(name, None)) else None
        if types and types <= _JSON_NUMBERS and not is_text:
            tree.wrap(node, "json_integer" if types <= _JSON_INTEGERS else "json_number")
            return Origin(angles=angles)
        if types & _JSON_NUMBERS:
            self.numbers_as_text[id(node)] = node
        return replace(origin, member=(column, (*path, *keys)), angles=angles)

    def _use_everywhere(self, names: list[str]) -> None:
        for view in self._views.values():
            view.used |= {name: view.fields[name] for name in map(str.lower, names) if name in view.fields}

    def _compare_as_text(self, operands: list[Json], origins: list[Origin]) -> None:
        """Make JSON operands text, or DuckDB would read '10115' as a number, unequal to the JSON text "10115"."""
        texts = [text for each in operands if (text := tree.text_of(each)) is not None]
        if not texts or any(text.startswith(("{", "[", '"')) for text in texts):
            return
        for operand, origin in zip(operands, origins, strict=False):
            if origin.is_json:
                whole = {"class": "CONSTANT", "type": "VALUE_CONSTANT", "literal": {"kind": "STRING", "text": "$"}}
                tree.wrap(operand, "json_extract_string", whole)

    def _common(self, origins: list[Origin]) -> Origin:
        """Return what holds of all these origins, and note a clash if their units differ."""
        units = sorted({origin.unit for origin in origins if origin.unit})
        if len(units) > 1:
            self.clashes.add((units[0], units[1]))
        if len(set(origins)) == 1:
            return origins[0]
        unit = units[0] if len(units) == 1 and all(origin.unit for origin in origins) else None
        turns = dict(pair for each in origins for pair in (each.angles.turns.items() if each.angles else [("", 0)]))
        return Origin(unit, angles=Angles(turns) if any(turns.values()) else None)


def _columns_of(view: StatementTable) -> Columns:
    """Return the columns of one reference to a table."""
    columns = {name: Origin(each.unit, view, each, each.type == "JSON") for name, each in view.fields.items()}
    for name, each in view.fields.items():
        if any(each.turns.values()):
            columns[name] = replace(columns[name], angles=Angles(each.turns, columns.get("attribute")))
    return list(columns.items())


def _as_operands(origins: list[Origin]) -> list[Origin]:
    """Return the origins, or refuse the statement if one is of a column that can only be shown."""
    if reason := next(filter(None, (each.field and each.field.only_shown for each in origins)), None):
        raise tree.Refused(reason)
    return origins


def _key(node: Json) -> str | int | None:
    """Return the name, path or index that a constant gives, or None for any other expression."""
    literal = node.get("literal", {})
    return int(literal["text"]) if literal.get("kind") == "INTEGER" else tree.text_of(node)


def _star_columns(scope: _Scope, only: str) -> Columns:
    """Return the columns that a star stands for. Hidden ones are left out, unless a subquery has selected them."""
    return [
        (name, origin)
        for alias, columns in scope.tables
        if only in ("", alias)
        for name, origin in columns
        if not (origin.view and origin.field and origin.field.hidden and len(columns) == len(origin.view.fields))
    ]


def _renamed(columns: Columns, names: list[str]) -> Columns:
    return [(name.lower(), origin) for name, (_, origin) in zip(names, columns, strict=False)] + columns[len(names) :]


def _without_nulls(expressions: list[Json]) -> list[object]:
    return [each for each in expressions if not (each["class"] == "CONSTANT" and "NULL" in each["literal"]["kind"])]
