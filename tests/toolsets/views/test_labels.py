"""Figures are rounded for reading, and shortened labels stay apart."""

import pytest

from fiware_mcp.toolsets.views.labels import distinct_labels, format_number, format_numbers


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (29.791666666666668, "29.79"),
        (0.1 + 0.2, "0.3"),
        (1 / 3000, "0.0003333"),
        (1013.25, "1013.25"),
        (1868, "1868"),
        (28001, "28001"),
        (100.0, "100"),
        (0, "0"),
        (-1234567.891234, "-1,234,567.89"),
        (2**63, "9223372036854775808"),
        (1.23456e-9, "1.235e-09"),
    ],
)
def test_a_figure_keeps_what_was_measured_and_loses_a_computed_tail(number, text):
    assert format_number(number) == text


@pytest.mark.parametrize(
    ("numbers", "texts"),
    [
        ([10.169, 9.0, 0], ["10.2", "9.0", "0.0"]),
        ([3, 12.0], ["3", "12"]),
        ([12000.4, 5200], ["12,000", "5,200"]),
        ([250, 0.0234], ["250", "0.02"]),
    ],
)
def test_figures_side_by_side_have_the_same_decimals_and_none_becomes_zero(numbers, texts):
    assert [format_numbers(numbers)[number] for number in numbers] == texts


def test_labels_that_differ_only_in_their_middle_are_numbered():
    texts = [f"{'a' * 30}{middle}{'z' * 30}" for middle in "12"]
    assert list(distinct_labels([*texts, "short"], 10).values()) == ["aaaaa… #1", "aaaaa… #2", "short"]
