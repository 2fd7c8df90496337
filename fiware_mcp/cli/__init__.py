"""The `fiware-mcp` command. Serving is parsed here, so that a server starts without Typer and Rich."""

import argparse
import logging
import sys
from pathlib import Path

from fiware_mcp import __version__

INTERRUPTED = 130


def main() -> None:
    try:
        _serve(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _serve(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="fiware-mcp", description="An MCP server for NGSI-LD context brokers.")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--demo", action="store_true", help="serve an invented town from memory, with no broker")
    source.add_argument("--config", type=Path, metavar="FILE", help="a TOML file of connections and saved queries")
    parser.add_argument("--http", action="store_true", help="serve Streamable HTTP at /mcp, not stdio")
    parser.add_argument("--host", default="127.0.0.1", help="the address for --http (default: %(default)s)")
    parser.add_argument("--port", type=int, default=5001, help="the port for --http (default: %(default)s)")
    parser.add_argument("--version", action="version", version=__version__)
    options = parser.parse_args(arguments)

    from fiware_mcp.config import SettingsError, load_settings
    from fiware_mcp.demo import demo_settings, demo_transport
    from fiware_mcp.server import create_server

    logging.basicConfig(stream=sys.stderr, level=logging.INFO, format="%(levelname)s %(name)s: %(message)s")
    logging.getLogger("httpx").setLevel(logging.WARNING)  # It would log every query, values and all.
    try:
        if options.demo:
            settings = demo_settings()
        else:
            settings = load_settings(config=options.config) if options.config else load_settings()
        server = create_server(settings, transport=demo_transport() if options.demo else None)
        if options.http:
            from fiware_mcp.serving.http import serve

            serve(server, settings, options.host, options.port)
        else:
            server.run()
    except SettingsError as error:
        parser.exit(2, f"fiware-mcp: {error}\n")
