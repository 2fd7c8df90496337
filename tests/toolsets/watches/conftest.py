import pytest

from fiware_mcp.ngsi import times
from tests.serving.postgres import postgres
from tests.toolsets.watches.support import Street, hurry, webhook


@pytest.fixture
def street(monkeypatch):
    """Three bins, one of them full, on a clock that only the test moves."""
    made = Street(monkeypatch)
    monkeypatch.setattr(times, "now", lambda: made.now)
    hurry(monkeypatch.setattr)
    for number, level in enumerate((0.2, 0.5, 0.95), 1):
        made.add(number, level)
    return made


@pytest.fixture(params=["sqlite", "postgresql"])
def any_database(request, monkeypatch):
    if request.param == "sqlite":
        yield
        return
    with postgres() as url:
        monkeypatch.setenv("NGSI_LD_STATE_URL", url)
        yield


@pytest.fixture
def hook(street, tmp_path):
    """A webhook behind the channel `ops` of `hook.config`."""
    with webhook() as made:
        made.config = street.channel(tmp_path, made.url, 'format = "json"\nthrottle = 1')
        yield made
