import pytest

from scripts import hint_reference


def test_the_table_of_hints_has_every_kind_in_the_code_with_its_meaning():
    current = hint_reference.page(hint_reference.kinds(), hint_reference.meanings())
    assert hint_reference.PAGE.read_text(encoding="utf-8") == current, "Run: python scripts/hint_reference.py"


def test_kinds_are_found_however_the_hint_is_made(tmp_path):
    (tmp_path / "core").mkdir()
    (tmp_path / "core/causes.py").write_text('yield "yielded", why, term\nkind, path = "assigned", right\n')
    (tmp_path / "tool.py").write_text(
        'Hint("plain", "not_a_kind")\nHint(kind="named", message=text)\nbroker.hint(other.kind, text)\n'
        'broker.hint("this" if near else "that", text)\ninquiry.conclude(known or "fallback", text)\n'
        'kind, path = "unrelated", right\n'
    )
    assert hint_reference.kinds(tmp_path) == {"yielded", "assigned", "plain", "named", "this", "that", "fallback"}


@pytest.mark.parametrize(
    ("jobs", "complaint"),
    [
        ({"Reading": {}}, "have no meaning: cut"),
        ({"Reading": {"cut": " "}}, "have no meaning: cut"),
        ({"Reading": {"cut": "It is cut.", "gone": "It was."}}, "are not in the code: gone"),
        ({"Reading": {"cut": "It is cut."}, "Writing": {"cut": "It is cut."}}, "have two meanings: cut"),
    ],
)
def test_no_table_is_written_unless_each_kind_has_one_meaning(jobs, complaint):
    with pytest.raises(ValueError, match=complaint):
        hint_reference.page({"cut"}, jobs)
