"""Maps and charts. One Vega specification is drawn as a PNG, in an MCP App and in a file."""

from importlib.util import find_spec

from fiware_mcp.registry.toolset import Toolset

TOOLSET = Toolset(position=8, lacks=lambda _: None if find_spec("vl_convert") else "the extra fiware-mcp[views]")
APP_URI = "ui://fiware-mcp/view.html"
# The member of a result's `_meta` that holds the view, and the most bytes that it takes as JSON.
META_KEY = "fiware-mcp/view"
MAX_BYTES = 2_000_000
