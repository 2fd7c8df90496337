import os

import pytest


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch, tmp_path_factory):
    """No test sees the developer's settings, or writes to their journal."""
    for name in [name for name in os.environ if name.startswith("NGSI_LD_") and name != "NGSI_LD_SPEC"]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("NGSI_LD_STATE_URL", f"sqlite:///{tmp_path_factory.mktemp('state') / 'journal.db'}")
