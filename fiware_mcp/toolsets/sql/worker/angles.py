"""The mean of angles, which is that of their directions: 350° and 10° average to 0°, as in a `_summary` table."""

from copy import deepcopy

from duckdb import DuckDBPyConnection

from fiware_mcp.broker.history.quantities import angles_message
from fiware_mcp.ngsi.wording import quoted
from fiware_mcp.results import Json
from fiware_mcp.toolsets.sql.worker import tree

# As `quantities.direction`. A `turn` of 0 stands for numbers that are no angles.
MACROS = """
    CREATE MACRO within_turn(angle, turn, lowest) AS CASE WHEN lowest < 0 THEN angle ELSE fmod(angle, turn) + 0 END;
    CREATE MACRO mean_direction(plain, turn, east, north, lowest) AS CASE
        WHEN turn = 0 THEN plain
        WHEN east * east + north * north >= 1e-18
        THEN within_turn(round(atan2(east, north) * turn / (2 * pi()), 8), turn, lowest) END;
"""


def average_as_angles(database: DuckDBPyConnection, call: Json, turn: str) -> None:
    """Turn a call of avg into the circular mean. `turn` is the expression for each row's full turn."""
    number = f"({tree.render_expression(database, call['arguments'][0]['expression'])})"
    radians = f"{number} * 2 * pi() / nullif({turn}, 0)"

    def like_it(function: str, argument: str) -> Json:
        """Return another aggregate over the same rows, with the call's FILTER and OVER."""
        (expression,) = tree.parse(database, f"SELECT {argument}")["select_list"]
        own = {"function_name": function, "qualified_name": {"path": [function]}, "alias": ""}
        return deepcopy(call) | own | {"arguments": [{"expression": expression}]}

    least_turn = like_it("min", f"CASE WHEN {number} IS NOT NULL THEN {turn} END")
    east, north = like_it("avg", f"sin({radians})"), like_it("avg", f"cos({radians})")
    tree.wrap(call, "mean_direction", least_turn, east, north, like_it("min", number))


def message(attribute: str, plain: set[str]) -> str:
    """Return the hint on an attribute's angles, which the functions in `plain` have taken as plain numbers."""
    if plain.isdisjoint(("avg", "mean", "PIVOT", "SUMMARIZE")):
        return angles_message(quoted(attribute), plain)
    return (
        f"This mean takes the angles in {quoted(attribute)} as plain numbers, so 350° and 10° make 180°. For degrees "
        "x, write (degrees(atan2(avg(sin(radians(x))), avg(cos(radians(x))))) + 360) % 360."
    )
