"""What a folder under toolsets/ says about itself, as `TOOLSET` in its `__init__.py`.

Its `tools.py` declares the tools. That may also have `install(server, runtime)`, which adds resources, prompts and
background services, and `extensions()`, which returns extensions of the protocol.
"""

from collections.abc import Callable
from dataclasses import dataclass

from fiware_mcp.config import Settings


@dataclass(frozen=True)
class Toolset:
    """A toolset's place in the list of tools, and the conditions under which it is on."""

    # Where its tools stand in the list, after the core's.
    position: int = 100
    # Whether it is on when NGSI_LD_TOOLSETS does not name it.
    is_default: Callable[[Settings], bool] = lambda _: True
    # What it needs and does not have, such as a setting or an extra.
    lacks: Callable[[Settings], str | None] = lambda _: None
