"""Columns whose numbers have several units. They are converted to the commonest, unless a statement sees to that."""

from collections import Counter
from typing import NamedTuple

from fiware_mcp.ngsi.conversion import commonest, conversion, converted_message
from fiware_mcp.ngsi.wording import counted, listed, quoted


class Spelling(NamedTuple):
    """What a statement spells out: its columns in lower case, and its texts. `has_star` says if it has any star."""

    columns: frozenset[str] = frozenset()
    texts: frozenset[str] = frozenset()
    has_star: bool = False
    # Set where the result itself is a star's, and so shows each value beside its unit.
    shows_all: bool = False


class OneUnit(NamedTuple):
    """The expressions for a column's numbers and their units, the unit if they all have it, and the hints."""

    value: str
    unit: str
    common: str | None
    hints: list[tuple[str, str]]


def literal(text: str) -> str:
    """Return an SQL expression for a stored text, in which it can be nothing else."""
    return f"decode(unhex('{text.encode().hex()}'))"


def in_one_unit(
    name: str, unit_name: str, value: str, unit: str, units: Counter[str], bare: int, *, shows_unit: bool
) -> OneUnit:
    """Return the column with its numbers in the commonest of `units`. `bare` numbers have no unit.

    What cannot be converted is NULL, unless the statement shows the units too. So is a number without a unit, where
    that is the exception among several.
    """
    target = commonest(units)
    ways = {code: way for code in units if code != target and (way := conversion(code, target))}
    others = [code for code in units if code != target and code not in ways]
    lacks_unit = bool(len(units) > 1 and 0 < bare < units[target])
    cases = [f"WHEN {unit} = {literal(target)} THEN {value}"]
    for code, (zero, factor) in ways.items():
        converted = f"({value} - '{zero!r}'::DOUBLE) * '{factor!r}'::DOUBLE"
        cases.append(f"WHEN {unit} = {literal(code)} THEN printf('%.12g', {converted})::DOUBLE")
    cases += [f"WHEN {unit} IS NULL THEN {value}"] * (not lacks_unit) + [f"ELSE {value}"] * shows_unit
    shown = f"CASE WHEN {unit} IN ({', '.join(map(literal, ways))}) THEN {literal(target)} ELSE {unit} END"
    hints = [("converted_units", f"{converted_message(name, ways, target)} {as_stored(unit_name)}")] if ways else []
    left = sum(units[code] for code in others) + bare * lacks_unit
    if left and not shows_unit:
        hints.append(left_out_hint(name, unit_name, left, [*others, *["no unit"] * lacks_unit], target))
    elif bare and not shows_unit:
        message = f"{name} has no unit in {counted(bare)}, and {quoted(target, 20)} in others."
        hints.append(("mixed_units", f"{message} Those were taken as they are. Group or filter by {unit_name}."))
    is_common = not (shows_unit and left) and (lacks_unit or not bare)
    return OneUnit(f"CASE {' '.join(cases)} END", shown if ways else unit, target if is_common else None, hints)


def as_stored(unit_name: str) -> str:
    """Return the sentence that says how a statement gets the stored values."""
    return f"A statement that compares {unit_name} with a code gets them as they are stored."


def left_out_hint(name: str, unit_name: str, count: int, units: list[str], target: str) -> tuple[str, str]:
    """Return the hint on the values that are NULL for their unit."""
    values = counted(count, f"value of {name} is", f"values of {name} are")
    message = f"{values} left out, since {listed(units, 8, 20)} cannot be converted to {target[:20]}."
    return "unconverted_units", f"{message} A statement that also has {unit_name} gets them."
