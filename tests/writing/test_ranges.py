from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from tests.support import hand_built, prop

WORDS = '[attributes.Bin.level]\nrange = [0, 1]\n[attributes.Bin.heat]\nrange = [-20, 60]\nunit = "CEL"\n'


async def test_a_preview_warns_of_a_number_outside_its_range(tmp_path):
    (path := tmp_path / "words.toml").write_text(WORDS)
    store = DemoStore([{"id": f"urn:Bin:{n}", "type": "Bin", "level": prop(0.5)} for n in range(3)])
    warned = []
    async with hand_built(transport(store).handler, config=path, enable_writes=True) as tools:
        for written in ({"level": 0.8}, {"level": 80}, *({"heat": prop(n, unitCode="FAH")} for n in (100, 150))):
            preview = await tools.call("update_entities", type="Bin", attributes=written)
            warned.append([each["message"] for each in preview.get("hints", ()) if each["kind"] == "out_of_range"])
    assert warned == [
        [],
        ["level would be 80, outside its range of 0 to 1. Check its scale and unit."],
        [],
        ["heat would be 150, outside its range of -4 to 140. Check its scale and unit."],
    ]
