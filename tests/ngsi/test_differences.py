import pytest

from fiware_mcp.ngsi.writing.differences import equivalent, merged_instance
from fiware_mcp.ngsi.writing.terms import Terms
from tests.support import point, prop

NS, REMOTE = "https://a.example/ns#", "https://a.example/context.jsonld"


@pytest.mark.parametrize(
    ("sent", "stored", "kept"),
    [
        (prop([1]), prop(1), True),
        (prop(1), prop(1.0), True),
        ({"languageMap": {"en-US": "Cow"}}, {"languageMap": {"en-us": "Cow"}}, True),
        (prop({"@type": "DateTime", "@value": "x"}), prop({"type": "DateTime", "@value": "x"}), True),
        (prop(1, observedAt="2026-01-01T00:00:00Z"), prop(1, observedAt="2026-01-01T00:00:00.000Z"), True),
        (prop({NS + "town": 1}), prop({"town": 1}), True),
        (prop({NS + "town": 1}), prop({"https://b.example/town": 1}), False),
        (prop(1, observedAt="2026-01-01T00:00:00.000500Z"), prop(1, observedAt="2026-01-01T00:00:00Z"), False),
        (prop([[1, 2], [3]]), prop([1, 2, 3]), False),
        (prop({"a": None}), prop({}), False),
        (prop([1, 2]), prop([2, 1]), False),
        (prop(1), prop(True), False),
        (prop(1), prop("1"), False),
        (prop(5_000_000_000), prop(705_032_704), False),
        (prop(1), prop(1, unitCode="CEL"), False),
    ],
)
def test_reshaping_is_told_from_loss(sent, stored, kept):
    assert equivalent(sent, stored, {}) is kept


def test_a_merge_goes_deep_but_replaces_arrays_and_geometries():
    old = prop({"a": {"b": 1, "c": [1, 2]}}, unitCode="CEL", accuracy=prop(1, unitCode="P1"))
    wanted = prop({"a": {"b": 1, "c": [3]}}, unitCode="CEL", accuracy=prop(2, unitCode="P1"))
    assert merged_instance(old, prop({"a": {"c": [3]}}, accuracy=prop(2))) == wanted
    boxed = {"type": "GeoProperty", "value": point(1, 2)["value"] | {"bbox": [1, 2, 1, 2]}}
    assert merged_instance(boxed, point(3, 4)) == point(3, 4)


@pytest.mark.parametrize(
    ("context", "iri"),
    [
        ({"a": NS + "x"}, NS + "x"),
        ([REMOTE, {"ns": NS, "a": {"@id": "ns:x"}}], NS + "x"),
        ({"@import": REMOTE, "@version": 1.1}, "a"),
        ([{"a": NS + "x"}, REMOTE], None),
        ([REMOTE, REMOTE + "2"], None),
        ([REMOTE, {"a": "remotePrefix:x"}], None),
        ({"a": "@type"}, None),
        ({"a": None}, None),
        ({"type": NS + "x"}, None),
        ({"@vocab": NS}, None),
        ({"a": {"@id": NS + "x", "@context": {}}}, None),
    ],
)
def test_an_inline_context_is_known_exactly_or_not_at_all(context, iri):
    terms = Terms.of(context)
    assert (None if terms.opaque else terms.expand("a")) == iri


def test_a_number_that_is_off_by_its_last_bit_counts_as_rounded():
    assert equivalent(38.80009360912341, 38.800093609123415, {}, rounded=True)
    assert not equivalent(38.80009360912341, 38.80009360912349, {}, rounded=True)
