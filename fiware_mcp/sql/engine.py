"""What lasts from one statement to the next. A server has one."""

from dataclasses import dataclass, field

from fiware_mcp.config import Settings
from fiware_mcp.sql.copies import Shelf
from fiware_mcp.sql.workers import Limits, Pool


@dataclass
class Engine:
    shelf: Shelf = field(default_factory=Shelf)
    pool: Pool = field(default_factory=Pool)

    async def warm_up(self, settings: Settings) -> None:
        """Start a worker without waiting for it, so that it loads its libraries while the server loads its own."""
        async with self.pool.worker(None, Limits.of(settings)):
            pass

    async def aclose(self) -> None:
        await self.pool.aclose()
