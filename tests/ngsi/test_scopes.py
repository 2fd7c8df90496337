import pytest

from fiware_mcp.ngsi.filters.scopes import compile_scope_query
from fiware_mcp.results import Failure

SCOPES = {"town": "Town", "park": "/Town/Park", "pond": ["/Town/Park/Pond", "/Łąka"], "other": "/Townhall", "no": None}


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("/Town", "town"),
        ("/town", ""),
        ("/Town/#", "town park pond"),
        ("/Town/+", "park"),
        ("/Town/+/#", "park pond"),
        ("/+/+/Pond", "pond"),
        ("/#", "town park pond other"),
        ("(/Town/#;/Łąka)", "pond"),
        ("(/Town;/Łąka)|/Townhall,/Town/Park", "park other"),
    ],
)
def test_a_query_selects_by_whole_levels(query, expected):
    matches = compile_scope_query(query)
    assert [name for name, scope in SCOPES.items() if matches({"scope": scope})] == expected.split()


@pytest.mark.parametrize(
    ("query", "retries"),
    [
        ("Town", ["/Town"]),
        ("/Town/", ["/Town"]),
        ("/Town/*", ["/Town/#"]),
        ("/A, /B", ["/A|/B"]),
        *((query, []) for query in ["", "/", "/A//B", "/A/#/B", "/A+", "(/A", "/A;", "/A B"]),
    ],
)
def test_bad_syntax_is_refused_and_corrected_where_it_is_clear(query, retries):
    with pytest.raises(Failure, match=r"^scopeQ ") as caught:
        compile_scope_query(query)
    assert [hint.retry.arguments["scopeQ"] for hint in caught.value.result.hints] == retries
