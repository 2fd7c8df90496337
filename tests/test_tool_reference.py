from scripts import tool_reference


async def test_the_tool_reference_says_what_the_server_lists():
    current = tool_reference.page(await tool_reference.toolsets())
    assert tool_reference.PAGE.read_text(encoding="utf-8") == current, "Run: python scripts/tool_reference.py"
