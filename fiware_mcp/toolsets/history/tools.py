"""The tool that reads history."""

from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.registry.tool import Call, Effect, tool
from fiware_mcp.results import Result
from fiware_mcp.toolsets.history.request import HistoryRequest


@tool(Effect.READ)
async def get_history(call: Call, selection: Selection, request: HistoryRequest) -> Result:
    """Past readings of attrs, as series of [time, value], each with a summary. Filters choose entities by their
    current state; start and end choose readings. aggregate with period gives hourly or daily figures: increase is
    what a meter used, time_avg the mean over time (avg weighs readings equally). For "where was it highest?" use
    summary_only with order_by -max. For the state at one time use query_entities.
    """
    from fiware_mcp.toolsets.history.present import history

    return await history(call.broker, selection, request, call.settings.max_result_bytes)
