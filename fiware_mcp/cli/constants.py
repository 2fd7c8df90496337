"""What both the entry point and the commands name. It imports nothing, so that a server starts quickly."""

# The token has no flag, because other users of the machine can read a command line.
TOKEN_VARIABLE = "FIWARE_MCP_TOKEN"
COMMANDS = {
    "demo": "Take a short tour of the tools on an invented town.",
    "tools": "List the tools, or one tool's arguments.",
    "call": "Call a tool, as an MCP client does.",
    "approve": "Show a change that waits for a person, and approve or decline it.",
    "sql": "Run a SQL statement, and print its rows as a table or CSV.",
    "report": "Make the report that a TOML file describes, as a page or a workbook.",
    "doctor": "Check the settings and the broker, and say how to fix what fails.",
    "definitions": "Draft a file of terms and attributes from the broker's data, for you to edit.",
    "load": "Put the demo's town, or a file of entities, into the broker.",
    "upload": "Hand a file to a shared server, for the tools that import.",
    "watch": "Run the stored watches, and send their notifications, with no client.",
    "models": "Download or list Smart Data Models.",
    "config": "Print the settings that connect an MCP client.",
}
