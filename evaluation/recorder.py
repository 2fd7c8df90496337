"""The demo over stdio on a stopped clock, with each tool call appended to a file: `recorder FILE TIME [CONFIG]`.

The runner has the client start this, so the record of calls does not depend on what a client says it did.
"""

import json
import sys
from datetime import datetime
from pathlib import Path
from typing import Any

from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from pydantic import BaseModel

from fiware_mcp.config import Settings
from fiware_mcp.demo import REAL_BROKER_SETTINGS, demo_transport
from fiware_mcp.ngsi import times
from fiware_mcp.server import create_server


class Recorder:
    def __init__(self, log: Path) -> None:
        self._log = log

    async def __call__(self, ctx: ServerRequestContext[Any, Any], call_next: CallNext) -> HandlerResult:
        if ctx.method != "tools/call":
            return await call_next(ctx)
        text = ""
        try:
            result = await call_next(ctx)
            body = result.model_dump(by_alias=True) if isinstance(result, BaseModel) else result or {}
            text = "".join(block.get("text", "") for block in body.get("content", []))
            return result
        finally:
            self._write(ctx, text)

    def _write(self, ctx: ServerRequestContext[Any, Any], text: str) -> None:
        params, hello = ctx.params or {}, ctx.session.client_params
        client = {"name": hello.client_info.name, "version": hello.client_info.version} if hello else {}
        line = {
            "call": {"tool": params.get("name"), "arguments": params.get("arguments") or {}, "text": text},
            "client": client | {"protocol": ctx.protocol_version},
        }
        with self._log.open("a", encoding="utf-8") as log:
            log.write(json.dumps(line) + "\n")


def main(log: str, time: str, config: str | None = None) -> None:
    # The answers are computed for this instant, however long the model takes.
    now = datetime.fromisoformat(time)
    times.now = lambda: now
    own = REAL_BROKER_SETTINGS | {"config": config}
    settings = Settings(**own, toolsets=["core", "analysis", "history"], enable_writes=False)
    server = create_server(settings, transport=demo_transport())
    server.middleware.insert(0, Recorder(Path(log)))
    server.run()


if __name__ == "__main__":
    main(*sys.argv[1:])
