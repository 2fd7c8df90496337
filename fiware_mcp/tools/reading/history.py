"""The tool that reads history."""

from fiware_mcp.analysis.history.request import HistoryRequest
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Result
from fiware_mcp.tools.registry import Call, Effect, tool


@tool(Effect.READ)
async def get_history(call: Call, selection: Selection, request: HistoryRequest) -> Result:
    """Past readings of attrs, as series of [time, value], each with a summary of all its readings (count, first,
    last, change, min, max, avg). Filters choose entities by their current state; start and end choose readings.
    aggregate with period gives hourly or daily figures. For "where was it highest?" use summary_only with
    order_by -max. For current values use query_entities.
    """
    from fiware_mcp.analysis.history.present import history

    return await history(call.broker, selection, request, call.settings.max_result_bytes)
