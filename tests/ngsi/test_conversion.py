import pytest

from fiware_mcp.ngsi.conversion import conversion
from fiware_mcp.ngsi.units import SYMBOLS


@pytest.mark.parametrize(
    ("source", "target", "value", "expected"),
    [
        ("FAH", "CEL", 32, 0),
        ("CEL", "FAH", 20, 68),
        ("KMH", "MTS", 36, 10),
        ("kWh", "WHR", 1.5, 1_500),
        ("LTR", "MTQ", 250, 0.25),
        *((*pair, 1, None) for pair in [("DD", "P1"), ("RPM", "HTZ"), ("KVA", "KWT"), ("DBM", "WTT"), ("GQ", "61")]),
    ],
)
def test_only_units_of_one_quantity_convert(source, target, value, expected):
    way = conversion(source, target)
    assert (way and way.of(value)) == expected


def test_every_known_unit_can_be_compared_with_another():
    assert [code for code in SYMBOLS if conversion(code, "CEL")] == ["CEL", "FAH", "KEL"]
