"""Maps and charts. One Vega specification is drawn as a PNG, in an MCP App and in a file."""

APP_URI = "ui://fiware-mcp/view.html"
# The member of a result's `_meta` that holds the view, and the most bytes that it takes as JSON.
META_KEY = "fiware-mcp/view"
MAX_BYTES = 2_000_000
