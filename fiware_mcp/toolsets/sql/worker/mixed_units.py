"""What the columns of entities and of readings share where their numbers have several units."""

from typing import NamedTuple

from fiware_mcp.ngsi.wording import counted, listed


class Spelling(NamedTuple):
    """What a statement spells out: its columns in lower case, and its texts. `has_star` says if it has any star."""

    columns: frozenset[str] = frozenset()
    texts: frozenset[str] = frozenset()
    has_star: bool = False
    # Set where the result itself is a star's, and so shows each value beside its unit.
    shows_all: bool = False


def literal(text: str) -> str:
    """Return an SQL expression for a stored text, in which it can be nothing else."""
    return f"decode(unhex('{text.encode().hex()}'))"


def left_out(name: str, unit_name: str, count: int, units: list[str], target: str) -> str:
    """Return the message on the values that are NULL for their unit."""
    values = counted(count, f"value of {name} is", f"values of {name} are")
    message = f"{values} left out, since {listed(units, 8, 20)} cannot be converted to {target[:20]}."
    return f"{message} A statement that also has {unit_name} gets them."
