import pytest

from fiware_mcp.sql import database
from fiware_mcp.sql.workers import Pool


@pytest.fixture(scope="module")
async def shared_workers():
    """The module's servers use one pool, which saves starting a process for each. Their copies stay apart."""
    pool = Pool()

    class Engine(database.Engine):
        def __init__(self):
            super().__init__(pool=pool)

        async def aclose(self):
            pass

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database, "Engine", Engine)
        yield
    await pool.aclose()
