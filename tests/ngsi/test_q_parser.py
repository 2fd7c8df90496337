import json
import os
import pathlib
import random
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.filters.patterns import escape_pattern
from fiware_mcp.ngsi.q.parser import MAX_LENGTH, MAX_NESTING, bind, parse, parse_path, placeholders_of
from fiware_mcp.ngsi.q.syntax import And, Link, Literal, Or, Path, Term, all_of, any_of, render
from fiware_mcp.results import Failure


def test_and_binds_tighter_than_or():
    a, b, c = (Term(Path((name,))) for name in "abc")
    assert parse("a|b;c") == Or((a, And((b, c))))
    assert parse("((a|b));c") == And((Or((a, b)), c))
    assert parse("a;(b;c)") == And((a, b, c))


@pytest.mark.parametrize(
    ("text", "kind", "value"),
    [
        ("-1.5e2", "number", -150),
        ("9007199254740993", "number", 9007199254740993),
        (r'"a;\"b\"|\u00e9"', "text", 'a;"b"|é'),
        ("false", "bool", False),
        ("trueish", "word", "trueish"),
        ("true:x", "uri", "true:x"),
        ("https://farm.example/a?b=1#c", "uri", "https://farm.example/a?b=1#c"),
        ("2026-05-01", "date", "2026-05-01"),
        ("08:00:00,5Z", "time", "08:00:00.5Z"),
        ("2026-05-01T08:00:00.000Z", "datetime", "2026-05-01T08:00:00.000Z"),
        ("2026-05-01T01:00:00+02:00", "datetime", "2026-04-30T23:00:00Z"),
    ],
)
def test_literals_are_typed(text, kind, value):
    assert parse(f"a=={text}").values == (Literal(kind, value),)


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        (' pm2_5 >= 1 ;\n! feed-rate | größe == "x" , 2 ', '(pm2_5>=1;!feed-rate)|größe=="x",2'),
        ("saref:level==1.5 .. 2", "saref:level==1.5..2"),
        ("born==2026-01-01..2026-02-01", "born==2026-01-01..2026-02-01"),
        ("(name~=^(B|D)[a;z]+$|a);b", '(name~="^(B|D)[a;z]+$"|a);b'),
        (r'name!~="\d\\.\b"', r'name!~="\\d\\.\\b"'),
        ("(owner==urn:a:1,urn:a:2)", "owner==urn:a:1,urn:a:2"),
        ("label[en-GB];born[@value];label[*]", "label[en-GB];born[@value];label[*]"),
        ("a>1e30", "a>1e30"),
    ],
)
def test_rendering_is_canonical(text, canonical):
    assert render(parse(text)) == canonical


def test_a_caller_can_spell_values_its_own_way():
    spelt = render(parse('a==urn:x;b~="^c"'), literal=lambda literal: f'"{literal.value}"')
    assert spelt == 'a=="urn:x";b~="^c"'


def test_a_linked_path_starts_at_its_relationship():
    path = parse_path("pen{Pen,Barn:owner{home.address[city.name]}}")
    assert path == Path(("home", "address"), ("city", "name"), (Link("pen", ("Pen", "Barn")), Link("owner")))
    assert path.attribute == "pen"


def test_a_path_on_its_own_may_be_an_iri():
    assert parse_path("https://farm.example/ns#address[city]") == Path(("https://farm.example/ns#address",), ("city",))


@pytest.mark.parametrize("text", ["", "a>1", "a b", "a[", "a..b"])
def test_anything_else_is_not_a_path(text):
    with pytest.raises(Failure, match="not an attribute path"):
        parse_path(text)


def test_the_limits_are_exact_and_ignore_brackets_in_text():
    assert parse("(" * MAX_NESTING + 'a=="((("' + ")" * MAX_NESTING) == parse('a=="((("')
    assert parse("a" * MAX_LENGTH).op is None
    for text in ["(" * (MAX_NESTING + 1) + "a" + ")" * (MAX_NESTING + 1), "a{" * 21, "a" * (MAX_LENGTH + 1)]:
        with pytest.raises(Failure, match="the limit is"):
            parse(text)


def test_bound_values_cannot_change_the_filter():
    saved = parse("a==$text;b!=$list,0;c==$low..9;d~=$part", placeholders=True)
    assert placeholders_of(saved) == {"text", "list", "low", "part"}
    bound = bind(saved, {"text": 'x"|b', "list": [1, "y", True], "low": 2, "part": ".*"})
    assert render(bound) == r'a=="x\"|b";b!=1,"y",true,0;c==2..9;d~="\\.\\*"'
    assert parse(render(bound)) == bound


@pytest.mark.parametrize(
    ("text", "value"),
    [("a==$x", None), ("a==$x", []), ("a==$x", {}), ("a==$x", float("nan")), ("a>$x", [1]), ("a>$x", True)],
)
def test_a_value_that_does_not_fit_its_place_is_refused(text, value):
    with pytest.raises(Failure, match="x must be"):
        bind(parse(text, placeholders=True), {"x": value})


names = st.sampled_from(["a", "true", "and", "pm2_5", "feed-rate", "größe"])
links = st.builds(Link, names, st.lists(names, max_size=2).map(tuple))
paths = st.builds(
    Path,
    st.lists(names, min_size=1, max_size=2).map(tuple),
    st.lists(names, max_size=2).map(tuple),
    st.lists(links, max_size=2).map(tuple),
)
texts = st.text(max_size=6) | st.text("\"\\;|(),.'\b\n$", max_size=6)
comparables = (texts | st.integers() | st.floats(allow_nan=False, allow_infinity=False)).map(Literal.of) | st.one_of(
    st.dates().map(lambda day: Literal("date", day.isoformat())),
    st.times().map(lambda clock: Literal("time", f"{clock.isoformat()}Z")),
    st.datetimes().map(lambda moment: Literal("datetime", f"{moment.isoformat()}Z")),
)
values = comparables | st.sampled_from([Literal.of(True), Literal("uri", "urn:a:1"), Literal("word", "pig")])
equality = st.sampled_from(["==", "!="])
single_terms = st.one_of(
    st.builds(Term, paths, st.sampled_from([None, "!"])),
    st.builds(Term, paths, equality, st.lists(values, min_size=1, max_size=3).map(tuple)),
    st.builds(Term, paths, equality, range=st.tuples(comparables, comparables)),
    st.builds(Term, paths, st.sampled_from([">", ">=", "<", "<="]), st.tuples(comparables)),
    st.builds(Term, paths, st.sampled_from(["~=", "!~="]), pattern=texts.map(escape_pattern)),
)


def groups(nodes):
    several = st.lists(nodes, min_size=2, max_size=3)
    return several.map(all_of) | several.map(any_of)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.recursive(single_terms, groups, max_leaves=6))
def test_any_filter_survives_rendering_and_parsing(node):
    assert parse(render(node)) == node


def test_any_text_parses_or_is_refused_with_a_retry_that_parses():
    pieces = [*"ab1=<>!~;|()[]{},.\"'“\\$: ", "==", " and ", " OR ", "&&", '"x"', "..", "a==", "b~=", " in "]
    chance, retries = random.Random(4), []
    for _ in range(1500):
        try:
            node = parse("a" + "".join(chance.choices(pieces, k=chance.randint(1, 6))))
        except Failure as failure:
            retries += [hint.retry.arguments["q"] for hint in failure.result.hints if hint.retry]
        else:
            assert parse(render(node)) == node
    assert len([parse(retry) for retry in retries]) > 50


def test_filters_from_public_suites_are_judged_as_labelled():
    folder = os.environ.get("FIWARE_SHARED_DATA")
    if not folder:
        pytest.skip("Set FIWARE_SHARED_DATA to a folder that holds q-expressions.json.")
    rows = json.loads(pathlib.Path(folder, "q-expressions.json").read_text(encoding="utf-8"))
    assert rows
    for row in rows:
        if row["valid"]:
            parse(row["q"])
        else:
            with pytest.raises(Failure):
                parse(row["q"])


@pytest.mark.parametrize(
    ("q", "meant"),
    [
        ("modifiedAt<-1h", "modifiedAt<2026-03-31T11:00:00Z"),
        ("a.observedAt >= -P1M;b<+1.5d", "a.observedAt>=2026-02-28T12:00:00Z;b<2026-04-02T00:00:00Z"),
        ("due==-30m..now", "due==2026-03-31T11:30:00Z..2026-03-31T12:00:00Z"),
        ("state==now", "state==now"),
    ],
)
def test_a_span_is_counted_from_the_time_of_each_parse(q, meant, monkeypatch):
    parse(q)
    monkeypatch.setattr(times, "now", lambda: datetime(2026, 3, 31, 12, 0, 0, 7, tzinfo=UTC))
    assert render(parse(q)) == meant


def test_a_template_keeps_its_spans():
    assert render(bind(parse("modifiedAt<-1h;a==$a", placeholders=True), {"a": 1})) == "modifiedAt<-1h;a==1"


@pytest.mark.parametrize(("q", "retry"), [("modifiedAt<now - 1h", "modifiedAt<-1h"), ("a==-1h", 'a=="-1h"')])
def test_a_misplaced_span_is_corrected(q, retry):
    with pytest.raises(Failure) as caught:
        parse(q)
    assert caught.value.result.hints[0].retry.arguments == {"q": retry}
