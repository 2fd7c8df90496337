import pytest

from fiware_mcp.ngsi.filters.entity_types import parse_types
from fiware_mcp.results import Failure


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("*", ()),
        ("A, B|A", (("A",), ("B",))),
        ("A;B", (("A", "B"),)),
        ("(A;B)|C", (("A", "B"), ("C",))),
        ("C,A;B", (("C",), ("A", "B"))),
        ("https://example.org/ns#Café,Air-Quality", (("https://example.org/ns#Café",), ("Air-Quality",))),
    ],
)
def test_a_selection_is_an_or_of_ands(text, groups):
    assert parse_types(text) == groups


@pytest.mark.parametrize(
    "text", ["", " ", "A,", "A||B", "()", "(A", "A)", "((A))", "(A|B);C", "A,*", "An*", "A or B", '["A"]', ".."]
)
def test_bad_syntax_is_refused(text):
    with pytest.raises(Failure, match=r"^type "):
        parse_types(text)
