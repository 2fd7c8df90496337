"""`fiware-mcp approve`, run as the preview words it."""

import io
import shlex

import pytest

from fiware_mcp.config.launching import launcher
from tests.serving.support import api_keys, key_of
from tests.support import http_server
from tests.writing.support import Town, room

DELETING = {"enable_writes": "true", "enable_deletes": "true"}


@pytest.fixture
def local(cli, serve):
    """A town, the call that deletes its room, and the words that its preview says to run."""
    town = Town(room(1))
    settings = DELETING | {"broker_url": serve(town), "dialect": "standard"}

    def delete(*more):
        return cli("call", "delete_entities", f"id={room(1)['id']}", *more, **settings)

    words = shlex.split(delete().json["data"]["approve"])
    assert words[: len(launcher())] == launcher()
    return town, delete, words[len(launcher()) :]


@pytest.mark.parametrize(
    ("typed", "status", "kind"), [("y\n", 0, None), ("\n", 1, "declined"), ("", 1, "confirmation_required")]
)
def test_a_person_sees_the_change_and_answers(cli, local, monkeypatch, typed, status, kind):
    town, delete, words = local
    with monkeypatch.context() as terminal:
        keyboard = io.StringIO(typed)
        keyboard.isatty = lambda: True
        terminal.setattr("sys.stdin", keyboard)
        run = cli(*words, width=100, state_url="sqlite://")  # A terminal does not have the host's variables.
    assert (run.status, "temperature: 21 °C → removed" in run.err) == (status, True)
    assert (delete(f"confirm={words[1]}").json["error"] or {}).get("kind") == kind
    assert len(town.entities) == status


def test_without_a_terminal_only_yes_approves(cli, local):
    town, delete, (_, token, *_) = local
    assert (cli("approve", token).status, delete(f"confirm={token}").status) == (2, 1)
    assert (cli("approve", token, "--yes").status, delete(f"confirm={token}").status, town.entities) == (0, 0, [])
    assert "have been answered" in cli("approve", token, "--yes").err


def test_a_journal_that_is_not_there_is_not_made(cli, tmp_path):
    run = cli("approve", "0" * 32, "--journal", tmp_path / "absent.db")
    assert (run.status, "no file" in run.err, list(tmp_path.iterdir())) == (2, True, [])


def test_a_shared_server_takes_the_callers_approval(cli, monkeypatch):
    keys = api_keys(ada="ngsi:read ngsi:delete", bo="ngsi:read ngsi:delete")
    with http_server("--demo", api_keys=keys, **DELETING) as (url, _):
        call = ["call", "--url", url, "delete_entities", "id=urn:ngsi-ld:WasteContainer:02"]
        monkeypatch.setenv("FIWARE_MCP_TOKEN", key_of("ada"))
        _, *words = shlex.split(cli(*call).json["data"]["approve"])
        for token, status in (("", 2), (key_of("bo"), 1), (key_of("ada"), 0)):
            monkeypatch.setenv("FIWARE_MCP_TOKEN", token)
            run = cli(*words, "--yes")
            assert (run.status, "Asked for by key:ada" in run.err) == (status, not status)
        assert cli(*call, f"confirm={words[1]}").json["approved_by"] == "key:ada"
