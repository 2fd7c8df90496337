"""The wheel holds everything that the server needs, away from the checkout."""

import json
import os
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from tests.support import ROOT


def test_the_wheel_has_every_file_of_both_packages_and_answers_a_query(tmp_path):
    [built] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(built) as wheel:
        wheel.extractall(tmp_path / "site")
        packed = set(wheel.namelist())
    for package in (ROOT / "fiware_mcp", ROOT / "generated/ngsi_ld_client"):
        files = (path for path in package.rglob("*.*") if "__pycache__" not in path.parts)
        assert {path.relative_to(package.parent).as_posix() for path in files} <= packed
    call = [sys.executable, "-m", "fiware_mcp", "call", "--demo", "query_entities", "type=Vehicle", "q=speed>=0"]
    printed = subprocess.check_output(call, cwd=tmp_path, env={**os.environ, "PYTHONPATH": str(tmp_path / "site")})
    assert json.loads(printed)["pagination"]["total"] == 24
