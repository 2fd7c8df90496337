"""The contract suite's clock. Run as a module, this is the server on that clock."""

from datetime import UTC, datetime

NOW = datetime(2026, 6, 15, 12, tzinfo=UTC)

if __name__ == "__main__":
    from fiware_mcp.cli import main
    from fiware_mcp.ngsi import times

    times.now = lambda: NOW
    main()
