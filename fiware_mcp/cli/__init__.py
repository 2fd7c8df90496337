"""The `fiware-mcp` command."""

import argparse
import logging
import sys

from fiware_mcp import __version__


def main() -> None:
    parser = argparse.ArgumentParser(prog="fiware-mcp", description="An MCP server for NGSI-LD context brokers.")
    parser.add_argument("--http", action="store_true", help="serve Streamable HTTP at /mcp, not stdio")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=5001)
    parser.add_argument("--version", action="version", version=__version__)
    options = parser.parse_args()

    from fiware_mcp.config import SettingsError, load_settings
    from fiware_mcp.server import create_server

    logging.basicConfig(stream=sys.stderr, level=logging.INFO, format="%(levelname)s %(name)s: %(message)s")
    logging.getLogger("httpx").setLevel(logging.WARNING)  # It would log every query, values and all.
    try:
        settings = load_settings()
        server = create_server(settings)
    except SettingsError as error:
        parser.exit(2, f"fiware-mcp: {error}\n")
    if options.http:
        from fiware_mcp.serving.http import serve

        serve(server, settings, options.host, options.port)
    else:
        server.run()
