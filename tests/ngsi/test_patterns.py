import pytest

from fiware_mcp.ngsi.filters.patterns import MAX_PATTERN_LENGTH, compile_pattern, escape_pattern
from fiware_mcp.results import Failure


@pytest.mark.parametrize(
    ("pattern", "text", "found"),
    [
        ("arn", "Barn 7", True),
        ("^arn", "Barn 7", False),
        ("(?i)^ÉTABLE$", "étable", True),
        ("^.$", "é", True),
        ("[[:digit:]]$", "Barn 7", True),
        ("b", "a\ud800b", True),
        ("(a+)+$", "a" * 5000 + "!", False),
    ],
    ids=range(7),
)
def test_a_pattern_is_searched_for_anywhere(pattern, text, found):
    assert compile_pattern(pattern).search(text) is found


@pytest.mark.parametrize("pattern", ["*barn", "(a", "a(?=b)", r"(a)\1", "(a{1000}){1000}"])
def test_a_bad_pattern_is_refused_without_logging(pattern, capfd):
    with pytest.raises(Failure, match="not a valid regular expression"):
        compile_pattern(pattern)
    assert capfd.readouterr().err == ""


def test_the_length_limit_is_exact():
    assert not compile_pattern("a" * MAX_PATTERN_LENGTH).search("a")
    with pytest.raises(Failure, match="limit is 1,000"):
        compile_pattern("a" * (MAX_PATTERN_LENGTH + 1))


def test_escaped_text_matches_only_itself():
    text = r"^a.b*(c|d)[e]{2}+?\$"
    assert compile_pattern(escape_pattern(text)).search(text)
    assert not compile_pattern(escape_pattern("a.c")).search("abc")


def test_only_a_complex_pattern_on_a_very_long_text_is_refused():
    assert compile_pattern("a.{999}#").search("b" * 20_000 + "a" * 1_000 + "#")
    assert compile_pattern(".{999}.{999}.{490}").search("é" * 2_488)
    assert compile_pattern("(?i)barn.*7").search("b" * 5_000_000 + "arn 7")
    with pytest.raises(Failure, match="too complex for a stored text of 100,000 bytes"):
        compile_pattern("a.{999}#").search("a" * 100_000)
