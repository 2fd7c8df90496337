"""The MCP tools: thin functions, and the one decorator that registers them."""
