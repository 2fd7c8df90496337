from contextlib import ExitStack, closing

import pytest

from tests.broker.history.sites import STORES, Site, create_databases
from tests.contract.targets import LIVE
from tests.serving.postgres import postgres
from tests.toolsets.sql.conftest import shared_workers  # noqa: F401


@pytest.fixture(scope="session")
def history_server():
    with postgres() as url:
        create_databases(url)
        yield url


@pytest.fixture
def new_site(request):
    """`new_site(store)` is a tenant without data."""

    def new_site(store):
        if store not in STORES:
            pytest.skip(f"this run has no {store} store")
        server = None if LIVE or store == "temporal" else request.getfixturevalue("history_server")
        return stack.enter_context(closing(Site(store, server)))

    with ExitStack() as stack:
        yield new_site


@pytest.fixture(params=STORES)
def site(request, new_site):
    return new_site(request.param)
