"""Giving each row of a statement an alarm of its own, and the same one from run to run. It has no I/O."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import blake2s
from itertools import count
from typing import Any

from fiware_mcp.ngsi.wording import listed, quoted
from fiware_mcp.results import Json, compact, invalid, shorten
from fiware_mcp.toolsets.sql.table import Table
from fiware_mcp.toolsets.watches.watch import Alarms, alarm_name, identity

# The tables of history and of findings have a row for each of these, beside the id.
_BESIDE_ID = ("attribute", "kind", "datasetId")
# In a key, this numbers the rows that nothing else tells apart.
_NUMBER = "#"
_LONGEST_LABEL = 100


@dataclass
class NamedRows:
    """A statement's rows, by the names of their alarms."""

    key: list[str]
    values: dict[str, Json] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
    # How many rows share their key with another.
    sharing: int = 0


def name_rows(table: Table, key: Sequence[str] | None, before: Alarms) -> NamedRows:
    """Return the rows, each under the name of the alarm that it continues or else under a new one.

    A row that is alone with its key continues that key's alarm, whatever else has changed. Rows that share a key are
    told apart by their other text columns, and where those are equal too, by number.
    """
    first, *rest = positions = _key_positions(table, key)
    names = [column.name for column in table.columns]
    texts = [at for at, each in enumerate(table.columns) if at not in positions and each.kind in ("text", "boolean")]
    named, key_names = NamedRows([names[at] for at in positions]), {names[at] for at in rest}
    groups, earlier = defaultdict(list), defaultdict(list)
    for row in table.json_rows():
        groups[alarm_name(_text(row[first]), {names[at]: row[at] for at in rest})].append(row)
    for name in sorted(before.names):
        known = identity(name)
        shared = {column: value for column, value in known.get("key", {}).items() if column in key_names}
        earlier[alarm_name(known["id"], shared)].append(name)

    for group, rows in groups.items():
        named.sharing += len(rows) if len(rows) > 1 else 0
        unclaimed: dict[str | None, list[str]] = defaultdict(list)
        for name in reversed(earlier[group]):
            unclaimed[before.labels.get(name)].append(name)
        taken, new_names = set(earlier[group]), dict[str, Iterator[str]]()
        for row in rows:
            label = blake2s(compact([row[at] for at in texts]).encode(), digest_size=6).hexdigest() if texts else None
            if len(rows) == 1 and taken <= {group}:
                name = group
            elif unclaimed[label]:
                name = unclaimed[label].pop()
            else:
                shown = {names[at]: row[at] and _short(row[at]) for at in texts}
                candidates = new_names.setdefault(compact(shown), _numbered(group, shown))
                taken.add(name := next(each for each in candidates if each not in taken))
            named.values[name] = {column: row[at] for at, column in enumerate(names) if at != first}
            if label:
                named.labels[name] = label
    return named


def _key_positions(table: Table, key: Sequence[str] | None) -> list[int]:
    if key:
        return list(dict.fromkeys(_position(table, each) for each in key))
    first = table.index("id") or 0
    beside = (at for name in _BESIDE_ID if (at := table.index(name)) is not None and at != first)
    # An entity's own attribute of such a name is one more value.
    return [first, *(at for at in beside if table.columns[at].source is None)]


def _position(table: Table, column: str) -> int:
    """Return the position of a column that is given by its name or, as in GROUP BY, by its number."""
    if (at := table.index(column)) is not None:
        return at
    if column.isdecimal() and 1 <= int(column) <= len(table.columns):
        return int(column) - 1
    names = listed(each.name for each in table.columns)
    raise invalid(f"key names {quoted(column)}, and the statement has no such column. It has {names}.")


def _numbered(group: str, shown: Json) -> Iterator[str]:
    known = identity(group)
    for number in count(1):
        yield alarm_name(known["id"], known.get("key", {}) | shown | ({_NUMBER: number} if number > 1 else {}))


def key_columns(name: str) -> set[str]:
    """Return the columns whose values an alarm's name holds, beside its id."""
    return {*identity(name).get("key", ())} - {_NUMBER}


def _text(value: Any) -> str:
    return value if isinstance(value, str) else compact(value)


def _short(value: Any) -> Any:
    return shorten(value, _LONGEST_LABEL) if isinstance(value, str) else value
