"""scripts/gen.sh and its helper, on a small description of our own."""

import hashlib
import json
import os
import runpy
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest

for module in ("oas_patch", "openapi_python_client"):
    pytest.importorskip(module, reason="regenerating the client needs the dev extra")

ROOT = Path(__file__).parent.parent
helper = SimpleNamespace(**runpy.run_path(str(ROOT / "scripts/prepare_spec.py")))

PUMP = {"type": "object", "description": "PROSE", "properties": {"description": {"type": "string", "example": "PROSE"}}}
REPLY = {"description": "PROSE", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Pump"}}}}
DESCRIPTION = json.dumps(
    {
        "openapi": "3.0.3",
        "info": {"title": "Pumps", "version": "1", "description": "PROSE"},
        "paths": {"/pump": {"get": {"operationId": "getPump", "summary": "PROSE", "responses": {"200": REPLY}}}},
        "components": {"schemas": {"Pump": PUMP, "Unused": {"type": "object"}}},
    }
).encode()
SHA256 = hashlib.sha256(DESCRIPTION).hexdigest()


@pytest.fixture
def project(tmp_path):
    root = tmp_path / "a project"
    shutil.copytree(ROOT / "spec", root / "spec", ignore=shutil.ignore_patterns("[0-9]-*.yaml"))
    (root / "scripts").mkdir()
    for name in ("gen.sh", "prepare_spec.py"):
        shutil.copy(ROOT / "scripts" / name, root / "scripts")
    (root / "spec/pin.toml").write_text(f'sha256 = "{SHA256}"\noperations = 1\nurls = []\n')
    (root / "pumps.json").write_bytes(DESCRIPTION)
    return root


def gen(project, *arguments):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    env = {**os.environ, "PATH": path, "NGSI_LD_SPEC": str(project / "pumps.json")}
    return subprocess.run([project / "scripts/gen.sh", *arguments], env=env, capture_output=True, text=True)


@pytest.fixture
def server(monkeypatch):
    """A loopback server on which /good* is the pinned file, /other is another, and the rest is missing."""
    monkeypatch.setenv("no_proxy", "*")
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(200 if self.path.startswith(("/good", "/other")) else 404)
            self.end_headers()
            self.wfile.write(DESCRIPTION if self.path.startswith("/good") else b"something else")

    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{http.server_port}", asked
        http.shutdown()


@pytest.mark.parametrize(("first", "requests"), [("/good1", 1), ("/missing", 2), ("/other", 2)])
def test_second_address_is_asked_only_when_the_first_fails(server, first, requests):
    url, asked = server
    assert helper.download([url + first, url + "/good2"], SHA256) == DESCRIPTION
    assert asked == [first, "/good2"][:requests]


def test_failed_download_names_each_address_and_cause(server):
    url, _ = server
    with pytest.raises(helper.SpecError, match=r"(?s)NGSI_LD_SPEC.*/other: its SHA-256 is.*/missing: HTTP 404"):
        helper.download([url + "/other", url + "/missing"], SHA256)


def test_output_has_no_prose_and_check_reports_every_kind_of_difference(project):
    assert gen(project).returncode == 0
    package = project / "generated/ngsi_ld_client"
    assert not [file for file in package.rglob("*.py") if "PROSE" in file.read_text()]
    assert "description: str" in (package / "models/pump.py").read_text()
    assert not (package / "models/unused.py").exists()
    (package / "__pycache__").mkdir()
    assert gen(project, "--check").returncode == 0

    (package / "added.py").touch()
    (package / "py.typed").unlink()
    (package / "errors.py").write_text("edited")
    result = gen(project, "--check")
    assert result.returncode == 1
    assert all(name in result.stdout for name in ("added.py", "py.typed", "errors.py"))
    assert (package / "errors.py").read_text() == "edited"


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("pumps.json", "{}", "its SHA-256 is"),
        ("spec/pin.toml", f'sha256 = "{SHA256}"\noperations = 2\n', "1 operations were generated"),
        ("spec/overlays/a.yaml", "actions: [{target: $.nope, remove: true}]", "$.nope matches nothing"),
        (
            "spec/overlays/a.yaml",
            """actions: [{target: "$.paths['/pump','/pmup'].get", update: {}}]""",
            "$.paths['/pmup'].get matches nothing",
        ),
        (
            "spec/overlays/a.yaml",
            "actions: [{target: $.components.schemas.Pump, update: {properties: {list: {type: array}}}}]",
            "the generator warned",
        ),
    ],
    ids=["wrong sum", "operation count", "unmatched target", "unmatched name in a union", "generator warning"],
)
def test_a_fault_stops_the_script_and_keeps_the_client(project, file, content, message):
    (project / file).write_text(content)
    (project / "generated").mkdir()
    (project / "generated/kept").touch()
    result = gen(project)
    assert result.returncode == 1
    assert message in result.stderr
    assert [path.name for path in (project / "generated").iterdir()] == ["kept"]
