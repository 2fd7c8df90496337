import pytest

from fiware_mcp.toolsets.sql import workers


@pytest.fixture(scope="module")
async def shared_workers():
    """The module's servers use one pool, which saves starting a process for each. Their snapshots stay apart."""
    pool = workers.Pool()

    class Engine(workers.Engine):
        def __init__(self):
            super().__init__(pool=pool)

        async def aclose(self):
            pass

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(workers, "Engine", Engine)
        yield
    await pool.aclose()
