"""The route by which `fiware-mcp approve --url` shows a pending change, and approves or declines it."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from fiware_mcp import access
from fiware_mcp.registry.tool import Runtime
from fiware_mcp.results import Json, Result
from fiware_mcp.serving.routes import RouteChecks

_METHODS = {"POST": "changes/approve", "DELETE": "changes/decline"}


async def answer(runtime: Runtime, checks: RouteChecks, request: Request) -> Response:
    """Show (GET), approve (POST) or decline (DELETE) the change that waits under a token."""
    from fiware_mcp.writing import approval

    async def work(audited: Json) -> Response:
        asked = runtime.database, request.path_params["token"], access.current_caller()
        if request.method in _METHODS:
            change = await approval.answer(*asked, agrees=request.method == "POST")
        else:
            change = await approval.pending(*asked)
        audited |= {"connection": change["connection"], "change_id": change["confirm"]}
        return JSONResponse(Result(change, 200).as_json(), headers={"cache-control": "no-store"})

    return await checks.answer(request, _METHODS.get(request.method, "changes/show"), work)
