from contextlib import AsyncExitStack

import pytest

from tests.toolsets.exporting.support import LAMPS
from tests.toolsets.sql.conftest import shared_workers
from tests.toolsets.sql.support import City, on

__all__ = ["shared_workers"]


@pytest.fixture
async def connect(tmp_path, shared_workers):
    """`await connect(broker, **settings)` gives the tools of a server whose work directory is `tmp_path`."""

    async def connect(broker=None, **settings):
        return await stack.enter_async_context(on(broker or City(*LAMPS), workdir=tmp_path, **settings))

    async with AsyncExitStack() as stack:
        yield connect


@pytest.fixture
async def tools(connect):
    return await connect()
