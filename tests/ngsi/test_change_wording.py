"""A change in words hides no difference, and stored text cannot pose as one."""

import pytest

from fiware_mcp.ngsi.writing.wording import change_lines
from tests.support import prop, rel


@pytest.mark.parametrize(
    ("before", "after", "shown"),
    [
        (None, prop(5), ["x: none → 5"]),
        (prop(5), None, ["x: 5 → removed"]),
        (prop(5), prop("5\n\x1b"), [r'x: 5 → "5\n\u001b"']),
        (prop(5, unitCode="CEL"), prop(5, unitCode="a\nb"), [r'x: 5 °C → 5 (unit "a\nb")']),
        (prop(5, by=prop("a")), prop(5, by=prop("b")), ['x: 5 (by: "a") → 5 (by: "b")']),
        (prop(5, by=prop("a")), prop(6, by=prop("a")), ["x: 5 → 6"]),
        (prop("a:b"), rel("a:b"), ['x: "a:b" → "a:b" (type: "Relationship")']),
        (prop({"a": 1, "b": {"c": 1}}), prop({"b": {"c": True}}), ["x[a]: 1 → removed", "x[b][c]: 1 → true"]),
        (prop({"a": 1}), prop({"a": 2}, unitCode="MTR"), ['x: {"a": 1} → {"a": 2} m']),
    ],
)
def test_both_sides_are_shown(before, after, shown):
    assert list(change_lines({"attributes": {"x": {"before": before, "after": after}}})) == shown


def test_a_name_cannot_begin_a_line_of_its_own():
    assert list(change_lines({"notification": {"a\nb": 1}})) == [r'notification."a\nb": 1']
