"""The q guide and the prompts say only what is true of this server."""

import re

import httpx

from fiware_mcp.ngsi.q.parser import parse
from tests.support import hand_built


def unused(_):
    return httpx.Response(500)


async def test_every_filter_in_the_q_guide_parses():
    async with hand_built(unused) as tools:
        [guide] = (await tools.client.read_resource("ngsi-ld://guides/q")).contents
    rows = [line for line in guide.text.splitlines() if line.startswith("|")]
    filters = [text.replace("\\|", "|") for row in rows for text in re.findall(r"`([^`]+)`", row)]
    assert len([parse(text) for text in filters]) > 15


async def test_prompts_name_only_tools_that_exist():
    async with hand_built(unused) as tools:
        known = {tool.name for tool in (await tools.client.list_tools()).tools}
        prompts = [prompt.name for prompt in (await tools.client.list_prompts()).prompts]
        assert prompts == ["explore_broker", "check_broker_data"]
        for name in prompts:
            text = (await tools.client.get_prompt(name, {"type": "Room"})).messages[0].content.text
            assert '"Room"' in text
            assert set() < set(re.findall(r"\b[a-z]+_[a-z_]+", text)) <= known


async def test_a_disabled_tool_does_not_come_back_as_a_resource():
    async with hand_built(unused, disabled_tools=["get_entity"]) as tools:
        templates = (await tools.client.list_resource_templates()).resource_templates
    assert [template.name for template in templates] == ["type_profile"]
