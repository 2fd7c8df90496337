"""`upload` and `call --out`, against a shared server and one in the same process."""

import pytest

from tests.serving.support import api_keys, key_of
from tests.support import http_server


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    settings = {"api_keys": api_keys(ann="ngsi:read ngsi:write"), "enable_writes": True, "max_upload_bytes": 1_000_000}
    with http_server("--demo", workdir=tmp_path_factory.mktemp("work"), audit_log="off", **settings) as (url, _):
        yield url


@pytest.fixture(autouse=True)
def signed_in(monkeypatch, tmp_path):
    monkeypatch.setenv("FIWARE_MCP_TOKEN", key_of("ann"))
    monkeypatch.chdir(tmp_path)


def test_an_export_is_fetched_and_handed_back(cli, url, tmp_path):
    exported = cli("call", "--url", url, "export_entities", "type=CarPark", "--out", "car parks.csv")
    assert (tmp_path / "car parks.csv").stat().st_size == exported.json["data"]["bytes"]
    assert "path=again.csv" in cli("upload", "car parks.csv", "--url", url, "--as", "again.csv", width=200).out
    imported = cli("call", "--url", url, "import_entities", "path=again.csv", "dry_run=true")
    assert imported.json["data"]["counts"]["unchanged"] == 6
    again = cli("upload", "car parks.csv", "--url", url, "--as", "again.csv", width=200)
    assert (again.status, "--overwrite" in again.out) == (1, True)
    assert cli("upload", "again.csv", "--url", url, "--delete").status == 0


def test_an_upload_that_cannot_work_says_why(cli, url, tmp_path, monkeypatch):
    (tmp_path / "large.csv").write_bytes(b"x" * 30_000_000)
    assert "NGSI_LD_MAX_UPLOAD_BYTES" in cli("upload", "large.csv", "--url", url).json["error"]["message"]
    assert "cannot be read" in cli("upload", "absent.csv", "--url", url).err
    monkeypatch.delenv("FIWARE_MCP_TOKEN")
    assert "needs a token" in cli("upload", "large.csv", "--url", url).err


def test_out_copies_the_file_of_a_local_server(cli, tmp_path):
    (work := tmp_path / "work").mkdir()
    words = ["call", "--demo", "export_entities", "type=Town", "path=out/town.json", "--out", "town.json"]
    assert cli(*words, workdir=str(work)).status == 0
    assert (tmp_path / "town.json").read_bytes() == (work / "out/town.json").read_bytes()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["export_entities", "path=a.csv", "--out", "a.json"], "has to end in .csv"),
        (["export_entities", "--out", "absent/a.csv"], "a folder that exists"),
        (["get_types", "--out", "a.html"], "no view or file"),
        (["show_map", "--out", "a.pdf"], "has to end in .html or .png"),
    ],
)
def test_out_is_refused_before_the_tool_runs(cli, tmp_path, words, said):
    if words[0] == "show_map":
        pytest.importorskip("vl_convert")
    run = cli("call", "--demo", *words, workdir=str(tmp_path))
    assert (run.status, run.out, said in run.err, list(tmp_path.iterdir())) == (2, "", True, [])
