import pytest

from fiware_mcp.sql import engine
from fiware_mcp.sql.workers import Pool


@pytest.fixture(scope="module")
async def shared_workers():
    """The module's servers use one pool, which saves starting a process for each. Their copies stay apart."""
    pool = Pool()

    class Engine(engine.Engine):
        def __init__(self):
            super().__init__(pool=pool)

        async def aclose(self):
            pass

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(engine, "Engine", Engine)
        yield
    await pool.aclose()
