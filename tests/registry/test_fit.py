"""No result is larger than NGSI_LD_MAX_RESULT_BYTES, and nothing is cut unmarked."""

import anyio
import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fiware_mcp import strict_json as faithful
from fiware_mcp.registry.fit import fit
from fiware_mcp.results import Hint, Pagination, Result, Retry, compact
from tests.support import hand_built, hint, prop

NOTES = [{"id": f"urn:note:{n:02}", "type": "Note", "text": prop("é" * 200)} for n in range(30)]
PHOTO = {"id": "urn:photo:1", "type": "Photo", "name": prop("Hall"), "image": prop("x" * 9_000)}


def paged(entities):
    def handler(request):
        start, limit = int(request.url.params.get("offset", 0)), int(request.url.params["limit"])
        return httpx.Response(200, json=entities[start:][:limit], headers={"NGSILD-Results-Count": str(len(entities))})

    return handler


@pytest.mark.parametrize("representation", ["normalized", "table"])
async def test_a_page_that_is_too_big_resumes_where_it_was_cut(representation):
    seen, offset = [], 0
    async with hand_built(paged(NOTES), max_result_bytes=3_000) as tools:
        while offset is not None:
            result = await tools.call("query_entities", type="Note", offset=offset, representation=representation)
            assert len(compact(result).encode()) <= 3_000
            seen += result["data"]["rows"] if representation == "table" else result["data"]
            offset = result["pagination"]["next_offset"]
            assert offset is None or hint(result, "page_cut")["retry"]["arguments"]["offset"] == offset
    rows = [[note["id"], "Note", note["text"]["value"]] for note in NOTES]
    assert seen == (rows if representation == "table" else NOTES)


async def test_an_oversized_entity_names_its_large_attributes():
    async with hand_built(lambda _: httpx.Response(200, json=PHOTO), max_result_bytes=3_000) as tools:
        result = await tools.call("get_entity", entity_id=PHOTO["id"])
    assert result["data"] == {"id": PHOTO["id"], "type": "Photo", "name": prop("Hall")}
    assert "image (9,030 bytes)" in hint(result, "entity_too_large")["message"]


async def test_paging_moves_past_an_oversized_entity():
    async with hand_built(paged([PHOTO, {**PHOTO, "id": "urn:photo:2"}]), max_result_bytes=3_000) as tools:
        result = await tools.call("query_entities", type="Photo")
    assert result["pagination"]["next_offset"] == 1
    assert "image" in hint(result, "entity_too_large")["message"]


async def test_a_huge_retry_gives_way_to_the_answer():
    result = Result([1], hints=[Hint("why", "Because.", Retry({"id": ["x" * 900] * 9}, "query_entities"))])
    body, _ = await fit(result, 2_000, lambda hint: hint)
    assert (body["data"], body["hints"]) == ([1], [{"kind": "why", "message": "Because."}])


async def test_a_number_that_a_host_may_round_is_also_given_as_text():
    numbers = {"iccid": prop(8934071100276980483), "safe": prop(2**53 - 1), "list": prop([1, -(2**53) - 1])}
    sim = {"id": "urn:sim:89340711002769804830", "type": "Sim", **numbers}
    async with hand_built(paged([sim])) as tools:
        result = await tools.call("query_entities", type="Sim")
        total = await tools.call("aggregate_entities", type="Sim", metrics=["sum:iccid"])
        safe = await tools.call("aggregate_entities", type="Sim", metrics=["sum:safe"])
    assert result["data"] == [sim]
    exactly = 'data[0].iccid.value is "8934071100276980483", data[0].list.value[1] is "-9007199254740993".'
    assert hint(result, "big_integer")["message"].endswith(f"Exactly: {exactly}")
    assert '"8934071100276980483"' in hint(total, "big_integer")["message"]
    assert "hints" not in safe


@pytest.mark.parametrize(
    "huge",
    [
        lambda: list(range(1_000_000)),
        lambda: "é" * 10_000_000,
        lambda: {f"k{n}": n for n in range(200_000)},
        lambda: [["x" * 5_000] * 100] * 100,
        lambda: [2**60] * 1_000_000,
    ],
    ids=["list", "text", "object", "nested", "big integers"],
)
async def test_the_work_of_cutting_goes_by_what_is_kept(huge, monkeypatch):
    written, dumps = [], faithful.dumps

    def counting(value):
        written.append(len(text := dumps(value)))
        return text

    monkeypatch.setattr(faithful, "dumps", counting)
    table = {"columns": ["huge", "small"], "rows": [[huge(), 7]] * 3, "last": True}
    body, text = await fit(Result(table, pagination=Pagination.of(3, 0, 3, 3)), 4_000, lambda hint: hint)
    assert 2_000 < len(text.encode()) <= 4_000
    assert (body["data"]["rows"][0][1], body["data"]["last"], body["pagination"]["next_offset"]) == (7, True, 1)
    assert "data.rows[0][0]" in hint(body, "result_cut")["message"]
    assert max(written) < 100_000
    assert sum(written) < 2_000_000


async def test_thousands_of_hints_give_way_in_a_few_steps():
    completed = []
    hints = [Hint("why", f"Reason {n}.") for n in range(2_000)]
    body, text = await fit(Result([1], hints=hints), 2_000, lambda hint: completed.append(hint) or hint)
    assert (body["data"], body["hints"][-2]["message"], len(text) <= 2_000) == ([1], "Reason 1999.", True)
    assert "cut: hints" in hint(body, "result_cut")["message"]
    assert len(completed) < 20 * len(hints)


async def test_what_is_not_json_is_refused_also_in_a_result_that_is_cut():
    body, _ = await fit(Result([float("nan"), "x" * 9_000]), 2_000, lambda hint: hint)
    assert "NaN" in body["error"]["message"]


TEXT = st.builds(str.__mul__, st.sampled_from(["a", "é", '"']), st.integers(0, 900))
JSON = st.recursive(
    TEXT | st.integers(-(10**15), 10**15), lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner), max_leaves=25
)


@settings(derandomize=True, deadline=None, max_examples=80, database=None)
@given(JSON, st.integers(1, 20))
def test_any_data_fits_and_a_change_is_marked(value, copies):
    data = {"items": [value] * copies}
    body, text = anyio.run(fit, Result(data), 1_000, lambda hint: hint)
    assert len(text.encode()) <= 1_000
    assert (body["data"] == data) == ("hints" not in body)
