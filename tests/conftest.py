import os

import pytest

from fiware_mcp.writing.entities import reading


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    """A write is read again as often as ever, but only a real broker is waited for."""
    if not {"FIWARE_INTEGRATION", "FIWARE_RECORD"} & os.environ.keys():
        monkeypatch.setattr(reading, "PAUSES", (0,) * len(reading.PAUSES))


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch, tmp_path_factory):
    """No test sees the developer's settings, or writes to their journal."""
    for name in [name for name in os.environ if name.startswith("NGSI_LD_") and name != "NGSI_LD_SPEC"]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("NGSI_LD_STATE_URL", f"sqlite:///{tmp_path_factory.mktemp('state') / 'journal.db'}")
