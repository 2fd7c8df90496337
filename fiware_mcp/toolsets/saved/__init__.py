"""The operator's saved queries, each of which becomes a typed tool."""
