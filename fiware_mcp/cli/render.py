"""A tool's result as tables and lines. The data's shape decides, so that a new tool needs nothing here."""

import json
import re
import shlex
from collections.abc import Iterator, Sequence
from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from fiware_mcp.cli.terminal import out, text
from fiware_mcp.ngsi import representations
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, KINDS, attributes, instances, kind_of
from fiware_mcp.ngsi.geo.geojson import is_geometry
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY
from fiware_mcp.ngsi.writing import wording
from fiware_mcp.results import Json, compact

# A column that is squeezed below this is unreadable, and each row gets a block of its own instead.
_NARROWEST = 20
_SPARKS = "▁▂▃▄▅▆▇█"
_SPARK_WIDTH = 56
# The members of an instance that the column `other` leaves out.
_OWN_COLUMN = ("type", *KINDS.values(), "unitCode", "observedAt")


def result(body: Json) -> Iterator[RenderableType]:
    """Yield the parts that show a tool's result at a terminal: its error, data, paging summary and hints."""
    if error := body.get("error"):
        why = ", ".join(filter(None, (error.get("kind"), error.get("cause"))))
        yield Text.assemble(text(f"Failed ({why}): ", "bold red"), text(error.get("message")))
    if body.get("data") is not None:
        yield _data(body["data"], body.get("distances"))
    elif not error:
        yield text("Done.", "green")
    if summary := " · ".join(_summary(body)):
        yield text(summary, "dim")
    hints = body.get("hints", [])
    for number, hint in enumerate(hints, 1):
        yield Text.assemble(text("Hint: ", "bold yellow"), text(hint["message"]))
        if (retry := hint.get("retry")) and all(retry != later.get("retry") for later in hints[number:]):
            yield Text.assemble(
                text("Try:  ", "bold yellow"), text(call_line(retry["tool"], retry["arguments"]), "cyan")
            )


def _has_differences(value: Any) -> bool:
    changed = value.get("attributes") if isinstance(value, dict) and {"id", "action"} <= value.keys() else None
    return isinstance(changed, dict)


def _change(change: Json) -> RenderableType:
    """Return a change as a heading, and a line for each attribute with its state before and after."""
    rest = {name: each for name, each in change.items() if name not in ("action", "id")}
    about = {name: each for name, each in rest.items() if name != "attributes"} if _has_differences(change) else {}
    heading = " ".join(filter(None, (change.get("action"), change.get("id"), _inner(about) if about else None)))
    lines = Group(*map(text, wording.change_lines(rest)))
    return Group(text(heading, "bold"), Padding(lines, (0, 0, 0, 2), expand=False))


def call_line(tool: str, arguments: Json) -> str:
    """Return the words after `fiware-mcp call` that make this call, quoted for a POSIX shell."""

    def word(value: Any) -> str:
        names = isinstance(value, list) and all(
            isinstance(item, str) and re.fullmatch(r"\w[\w:./-]*", item) for item in value
        )
        return ",".join(value) if names and value else value if isinstance(value, str) else compact(value)

    return " ".join(
        [shlex.quote(tool), *(f"{shlex.quote(name)}={shlex.quote(word(value))}" for name, value in arguments.items())]
    )


def _data(value: Any, distances: dict[str, float] | None = None) -> RenderableType:
    if _is_entity(value):
        return _entity(value)
    if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        if any(map(_has_differences, value)):
            return Group(*map(_change, value))
        value = representations.table(value) if all(map(_is_entity, value)) else _tabulated(value)
    if isinstance(value, dict) and value.keys() == {"columns", "units", "rows"}:
        return _rows(value, distances)
    if isinstance(value, dict) and value and not is_geometry(value):
        return _members(value)
    return _cell(value)


def table(headers: Sequence[str], rows: Sequence[Sequence[Any]]) -> RenderableType:
    """Return rows as a table for the terminal, or as one block for each row if the columns do not fit its width."""
    cells = [[_cell(value) for value in row] for row in rows]
    widths = [
        max(item.cell_len for item in (text(header), *(row[index] for row in cells)))
        for index, header in enumerate(headers)
    ]
    # The first column names the row, and an id that is folded cannot be copied.
    first = min(widths[0], out.width // 2)
    if first + sum(min(width, _NARROWEST) + 2 for width in widths[1:]) > out.width - 2:
        blocks = (_pairs([(header, item) for header, item in zip(headers, row, strict=True) if item]) for row in cells)
        return Group(*(Padding(block, (bool(index), 0, 0, 0), expand=False) for index, block in enumerate(blocks)))
    drawn = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, header in enumerate(headers):
        numbers = all(type(row[index]) in (int, float) or row[index] is None for row in rows)
        width = None if index else first
        drawn.add_column(text(header), justify="right" if numbers else "left", overflow="fold", width=width)
    for row in cells:
        drawn.add_row(*row)
    return drawn


def _summary(body: Json) -> Iterator[str]:
    if (page := body.get("pagination")) and (page["returned"] or page["total"] != 0):
        yield f"{page['returned']:,} of {'an unknown number' if page['total'] is None else format(page['total'], ',')}"
        if page["next_offset"] is not None:
            yield f"next: offset={page['next_offset']}"
    if (coverage := body.get("coverage")) and coverage["scanned"]:
        yield f"entities read: {coverage['scanned']:,}" + ("" if coverage["complete"] else ", which is not all")
    if tenant := body.get("tenant"):
        yield f"tenant: {tenant}"
    if change := body.get("change_id"):
        yield f"change_id={change}"


def _is_entity(value: Any) -> bool:
    if not isinstance(value, dict) or not {"id", "type"} <= value.keys():
        return False
    return all(instances(member) and all(map(kind_of, instances(member))) for _, member in attributes(value))


def _entity(entity: Json) -> RenderableType:
    """Return an entity as a table with one line for each instance, and all that the instance carries."""
    rows = []
    for name, member in attributes(entity):
        for instance in instances(member):
            short = representations.concise({name: [instance]})[name][0]
            value = representations.key_values({name: instance})[name]
            other = {key: item for key, item in short.items() if key not in _OWN_COLUMN} or None
            unit, observed = instance.get("unitCode"), instance.get("observedAt")
            rows.append({"attribute": name, "value": value, "unit": unit, "observedAt": observed, "other": other})
    head = _members({name: member for name, member in entity.items() if name in ENTITY_MEMBERS})
    return Group(head, Text(), _rows(_tabulated(rows))) if rows else head


def _tabulated(records: list[Json]) -> Json:
    """Return records as columns, units and rows.

    A record's `group` and `summary` are spread into columns, and its `units` go to the headers if all agree.
    """
    flat = []
    for record in records:
        row: Json = {}
        for name, member in _by_name(record).items():
            if name in ("group", "summary") and isinstance(member, dict):
                row |= member
            elif name == "points" and isinstance(member, list):
                row[name] = _sparkline(member)
            elif name != "@context":
                row[name] = member
        flat.append(row)
    units: Json = {}
    if all(isinstance(row.get("units"), dict) and row["units"] == flat[0]["units"] for row in flat):
        for row in flat:
            units = row.pop("units")
    columns = list(dict.fromkeys(name for row in flat for name, value in row.items() if value not in (None, {})))
    return {
        "columns": columns,
        "units": {name: units.get(name.rpartition(":")[2]) for name in columns},
        "rows": [[row.get(name) for name in columns] for row in flat],
    }


def _by_name(record: Json) -> Json:
    """Return the details of a type or an attribute with its name first, and its IRI only if that says more."""
    key = {"EntityType": "typeName", "Attribute": "attributeName"}.get(str(record.get("type")))
    if key is None or key not in record:
        return record
    iri = None if record.get("id") == f"{DEFAULT_VOCABULARY}{record[key]}" else record.get("id")
    return {key: record[key], **record, "id": iri, "type": None}


def _sparkline(points: list[Any]) -> Any:
    values = [point[1] for point in points if isinstance(point, list) and len(point) > 1]
    if len(points) <= 12 or len(values) < len(points) or any(type(value) not in (int, float) for value in values):
        return points
    step = -(-len(values) // _SPARK_WIDTH)
    low, span = min(values), max(values) - min(values) or 1
    peaks = (max(values[start : start + step]) for start in range(0, len(values), step))
    return "".join(_SPARKS[round((peak - low) / span * 7)] for peak in peaks)


def _rows(tabular: Json, distances: dict[str, float] | None = None) -> RenderableType:
    columns, rows = tabular["columns"], tabular["rows"]
    if not rows or not columns:
        return _cell([])
    # A type that every row has, and that the ids spell out, only takes room.
    implied = columns[:2] == ["id", "type"] and all(f":{row[1]}:" in str(row[0]) for row in rows)
    kept = [index for index in range(len(columns)) if not (implied and index == 1)]
    headers = [f"{name} ({unit})" if (unit := tabular["units"].get(name)) else name for name in columns]
    metres = [[distances.get(row[0])] if distances else [] for row in rows]
    return table(
        [headers[index] for index in kept] + (["distance (m)"] if distances else []),
        [[row[index] for index in kept] + extra for row, extra in zip(rows, metres, strict=True)],
    )


def _members(holder: Json) -> RenderableType:
    """Return an object's plain members as aligned pairs, and then each one with a structure under its name."""
    shown = {name: member for name, member in holder.items() if name != "@context" and member not in (None, {})}
    nested = {name: member for name, member in shown.items() if _is_nested(member)}
    parts = [_pairs([(name, _cell(member)) for name, member in shown.items() if name not in nested])]
    for name, member in nested.items():
        if isinstance(member, dict) and len(member) > 1 and all(isinstance(item, dict) for item in member.values()):
            member = [{"name": key, **item} for key, item in member.items()]
        is_result = isinstance(member, dict) and {"ok", "data"} <= member.keys()
        inner = Group(*result(member)) if is_result else _data(member)
        parts += [text(name, "bold"), Padding(inner, (0, 0, 0, 2), expand=False)]
    return Group(*parts)


def _is_nested(value: Any) -> bool:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(isinstance(item, dict) for item in items) or (isinstance(value, dict) and len(value) > 4)


def _pairs(pairs: list[tuple[str, Text]]) -> RenderableType:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", overflow="fold")
    grid.add_column(overflow="fold")
    for name, value in pairs:
        grid.add_row(text(name), value)
    return grid if pairs else Group()


def _cell(value: Any) -> Text:
    return text("none", "dim") if value == [] else text(_words(value))


def _words(value: Any) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, list):
        return ", ".join(map(_inner, value))
    if not isinstance(value, dict):
        return json.dumps(value)
    if is_geometry(value):
        return _words(value["coordinates"]) if value["type"] == "Point" else str(value["type"])
    if value.keys() in ({"value", "unitCode"}, {"vocab"}, {"languageMap"}):
        return " ".join(map(_words, value.values()))
    if value.keys() == {"tool", "arguments"}:
        return call_line(value["tool"], value["arguments"])
    return ", ".join(f"{name}: {_inner(item)}" for name, item in value.items() if item is not None)


def _inner(value: Any) -> str:
    return f"({_words(value)})" if isinstance(value, list | dict) else _words(value)
