"""The tool that reads history."""

from fiware_mcp.analysis.history.request import HistoryRequest
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Result, compact
from fiware_mcp.tools.registry import Call, Effect, tool


@tool(Effect.READ)
async def get_history(call: Call, selection: Selection, request: HistoryRequest) -> Result:
    """Past readings of attrs, as series of [time, value], each with a summary of all its readings (count, first,
    last, change, min, max, avg). Filters choose entities by their current state; start and end choose readings.
    aggregate with period gives hourly or daily figures. For "where was it highest?" use summary_only with
    order_by -max.
    """
    from fiware_mcp.analysis.history.collect import collect
    from fiware_mcp.analysis.history.present import present
    from fiware_mcp.analysis.history.question import Question

    question = Question.parse(request)
    result = await collect(call.broker, selection, question)
    # Hints share the result's room, and each retry repeats the arguments; one more may say that points were thinned.
    most = call.settings.max_result_bytes
    retry = min(len(compact(call.arguments).encode()), most // 4) + 100
    hints = sum(len(compact(hint.message).encode()) + 50 + (retry if hint.retry else 0) for hint in call.broker.hints)
    return present(result, question, most - hints - retry)
