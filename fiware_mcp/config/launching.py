"""How this program is started from outside its own environment."""

import os
import sys
from pathlib import Path


def launcher() -> list[str]:
    """Return the absolute command that starts fiware-mcp, for a host or a terminal that does not have our PATH."""
    script = Path(sys.executable).with_name("fiware-mcp.exe" if os.name == "nt" else "fiware-mcp")
    return [str(script)] if script.is_file() else [sys.executable, "-m", "fiware_mcp"]
