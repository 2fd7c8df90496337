"""The `fiware-mcp` command. Serving is parsed here, so that a server starts without Typer and Rich."""

import argparse
import gc
import logging
import signal
import sys
from pathlib import Path

from fiware_mcp import __version__
from fiware_mcp.cli.constants import COMMANDS

INTERRUPTED = 130


def main() -> None:
    """Run the command that the process's arguments name, or serve MCP if they name none."""
    arguments = sys.argv[1:]
    try:
        if arguments and not arguments[0].startswith("-"):
            from fiware_mcp.cli.app import run

            run(arguments)
        else:
            _serve(arguments)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _serve(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="fiware-mcp",
        description="An MCP server for NGSI-LD context brokers. Without a command, it serves over stdio.",
        epilog="commands (each has its own --help):\n" + "\n".join(f"  {n:13}{text}" for n, text in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--demo", action="store_true", help="serve an invented town from memory, with no broker")
    source.add_argument("--config", type=Path, metavar="FILE", help="a TOML file of connections and saved queries")
    parser.add_argument("--live", action="store_true", help="with --demo: let the town change, and turn watches on")
    parser.add_argument("--http", action="store_true", help="serve Streamable HTTP at /mcp, not stdio")
    parser.add_argument("--host", default="127.0.0.1", help="the address for --http (default: %(default)s)")
    parser.add_argument("--port", type=_port, default=5001, help="the port for --http (default: %(default)s)")
    parser.add_argument("--version", action="version", version=__version__)
    options, rest = parser.parse_known_args(arguments)
    if rest and rest[0] in COMMANDS:
        parser.error(f"the command comes first, and its options after it: fiware-mcp {rest[0]} ...")
    if rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if options.live and not options.demo:
        parser.error("--live belongs to --demo")

    # Importing makes many lasting objects and no garbage, so collecting meanwhile only delays the start.
    gc.disable()
    from fiware_mcp.config import SettingsError, load_settings
    from fiware_mcp.demo import demo_settings, demo_transport
    from fiware_mcp.server import create_server

    gc.freeze()
    # A page of entities is thousands of objects without a cycle. Collecting after every 700 would double its cost.
    gc.set_threshold(50_000)
    gc.enable()
    logging.basicConfig(stream=sys.stderr, level=logging.INFO, format="%(levelname)s %(name)s: %(message)s")
    # The HTTP clients would log every request, values and all, and Alembic each of its own plugins.
    for name in ("httpx", "httpx2", "alembic"):
        logging.getLogger(name).setLevel(logging.WARNING)
    try:
        if options.demo:
            settings = demo_settings(live=options.live)
            if not options.http and (settings.enable_writes or settings.enable_commands):
                settings.state_url = _passing_journal()
        else:
            settings = load_settings(config=options.config) if options.config else load_settings()
        server = create_server(settings, transport=demo_transport(live=options.live) if options.demo else None)
        if options.http:
            server.run("streamable-http", host=options.host, port=options.port)
        else:
            # The SDK reads stdin in a thread, which a KeyboardInterrupt would wait for until the next line.
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            server.run()
    except SettingsError as error:
        parser.exit(2, f"fiware-mcp: {error}\n")


def _passing_journal() -> str:
    """Return the URL of a journal that goes with this process. Unlike one in memory, `approve` can reach it."""
    import atexit
    import shutil
    import tempfile

    folder = tempfile.mkdtemp(prefix="fiware-mcp-demo-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return f"sqlite:///{Path(folder, 'journal.db')}"


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65_535:
        raise argparse.ArgumentTypeError("must be a number up to 65535")
    return int(text)
