import pytest

from fiware_mcp.ngsi.q.parser import parse
from fiware_mcp.results import Failure


def refusal(text):
    with pytest.raises(Failure) as caught:
        parse(text)
    assert caught.value.kind == "validation"
    return caught.value


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("a=1 AND b='x y' or c<>2", 'a==1;b=="x y"|c!=2'),
        ("a===1 && b!==2 || c=>3", "a==1;b!=2|c>=3"),
        ("(a>1)AND(b<2)", "(a>1);(b<2)"),
        ("a and b", "a;b"),
        ("a>1 and not b", "a>1;!b"),
        ("a==urn:x&&b==1", "a==urn:x;b==1"),
        ("a~=(x|y) AND b>1", "a~=(x|y);b>1"),
        ("a>1,b<2", "a>1;b<2"),
        ("a>1&b<2;", "a>1;b<2"),
        ("q=a>1", "a>1"),
        ("a=\"x AND y='z' && 1\" and b=2", "a==\"x AND y='z' && 1\";b==2"),
        ('a="1" AND b="0"', 'a=="1";b=="0"'),
        ("a==“x or y”", 'a=="x or y"'),
        ("a=='O'Brien'", 'a=="O\'Brien"'),
        ("a==O'Brien", 'a=="O\'Brien"'),
        ("a=='say \"hi\" now'", r'a=="say \"hi\" now"'),
        ("a==Bread and Butter", 'a=="Bread and Butter"'),
        ("a==Big Barn;b~=Old Mill", 'a=="Big Barn";b~="Old Mill"'),
        ("a~='^B'", 'a~="^B"'),
        ('a=="open', 'a=="open"'),
        (r'a=="C:\data"', r'a=="C:\\data"'),
        ("zip==01234", 'zip=="01234"'),
        ("a in ('x', 'y') and b not in [1,2]", 'a=="x", "y";b!=1,2'),
        ('a=="x" or "y"', 'a=="x","y"'),
        ("a between 1 and 5", "a==1..5"),
        ("10<a<=20", "a>10;a<=20"),
        ("a==True;b==null;c is not null", "a==true;!b;c"),
        ("a<.5", "a<0.5"),
        ("a>2026-05-01 08:00", "a>2026-05-01T08:00:00Z"),
        ('a["b"]["c"]==1', "a[b.c]==1"),
    ],
)
def test_a_usual_mistake_is_refused_with_the_filter_that_was_meant(wrong, right):
    (hint,) = refusal(wrong).result.hints
    assert hint.retry.arguments == {"q": right}


@pytest.mark.parametrize(
    ("wrong", "advice"),
    [
        (" ", "is empty"),
        ("https://farm.example/weight>3", "full IRI"),
        ("a;urn:farm:weight>3", "full IRI"),
        ("weight>limit", "Two attributes"),
        ("weight>20kg", "without its unit"),
        ("a>4..5", "range or a list"),
        ("a==1,000", "without separators"),
        ("(a>1", "needs its )"),
        ("!(a==1)", "cannot be negated"),
        ("a like '%x%'", "with a pattern"),
        ("a==2026-02-30", "not a real date"),
        ("a>25:00:00Z", "not a real time"),
        ("a>1e999", "too large"),
        ("a==$x", "not a value"),
        ("a>", "ends too early"),
        ("a==1 b==2", "A filter looks like"),
    ],
)
def test_a_mistake_with_no_sure_correction_is_only_explained(wrong, advice):
    failure = refusal(wrong)
    assert advice in failure.message
    assert [hint.retry for hint in failure.result.hints] == [None]


def test_the_position_counts_characters_from_one():
    assert "position 9: `AND b`" in refusal("größe>1 AND b").message


def test_a_bad_pattern_is_refused_when_it_is_parsed():
    assert "regular expression" in refusal('a~="*x"').message
