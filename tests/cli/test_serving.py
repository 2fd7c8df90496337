import signal
import subprocess
import sys

import pytest

from tests.support import SERVER, environment, http_server

PING = b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n'
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")


def test_serving_loads_no_command_line_library():
    command = [sys.executable, "-X", "importtime", "-m", "fiware_mcp"]
    run = subprocess.run(command, env=environment(), input=b"", capture_output=True, timeout=60, check=True)
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.decode().splitlines()}
    assert "fiware_mcp.server" in imported
    assert not imported & {"typer", "fiware_mcp.cli.terminal", "fiware_mcp.demo.town", "httpx"}


@posix_only
def test_ctrl_c_stops_a_stdio_server_without_a_traceback():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*SERVER, "--demo"], env=environment(), bufsize=0, **pipes) as server:
        server.stdin.write(PING)
        assert b'"id":1' in server.stdout.readline()
        server.send_signal(signal.SIGINT)
        assert server.wait(30) in (130, -signal.SIGINT)
        assert b"Traceback" not in server.stderr.read()


@posix_only
def test_ctrl_c_stops_an_http_server_without_a_traceback():
    with http_server("--demo", stderr=subprocess.PIPE) as (_, server):
        server.send_signal(signal.SIGINT)
        assert b"Traceback" not in server.communicate(timeout=30)[1]


def test_migrating_the_state_database_logs_nothing(cli):
    with http_server("--demo", stderr=subprocess.PIPE, toolsets=["+watches"]) as (url, server):
        assert cli("call", "--url", url, "list_watches").json["ok"]
        server.kill()
        assert b"alembic" not in server.communicate(timeout=30)[1]


@pytest.mark.parametrize(
    ("words", "settings", "said"),
    [
        ([], {"timeout": "soon"}, "NGSI_LD_TIMEOUT"),
        (["tools"], {"timeout": "soon"}, "NGSI_LD_TIMEOUT"),
        (["--config", "absent.toml"], {}, "absent.toml: cannot be read"),
        (["--demo", "--config", "town.toml"], {}, "not allowed with"),
        (["--http", "--port", "70000"], {}, "up to 65535"),
        (["--demo", "call", "get_types"], {}, "the command comes first, and its options after it: fiware-mcp call"),
        (["--demo", "--htpp"], {}, "unrecognized arguments: --htpp"),
    ],
)
def test_what_stops_the_start_is_named(cli, words, settings, said):
    run = cli(*words, **settings)
    assert (run.status, run.out) == (2, "")
    assert said in run.err
