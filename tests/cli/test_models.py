"""`fiware-mcp models`, against a source on loopback."""

import httpx
import pytest

from fiware_mcp.toolsets.models import catalogue as folder
from fiware_mcp.toolsets.models import download
from tests.toolsets.models.support import MODELS

INDEX = {"officialList": [{"repoName": "dataModel.Garden", "dataModels": ["Pond", "Pump", "../../Out"]}]}


@pytest.fixture
def add(cli, serve, tmp_path):
    def add(subject, changed=None):
        def answer(request):
            place = request.url.path.removeprefix("/mirror/").replace("/master/", "/", 1)
            if changed and changed[0] in place:
                return changed[1]
            if place == download.INDEX:
                return httpx.Response(200, json=INDEX)
            return httpx.Response(200, content=(MODELS / place).read_bytes())

        return cli("models", "add", subject, "--from", serve(answer) + "/mirror", models=str(tmp_path / "new"))

    return add


def files(root):
    return {path.relative_to(root): path.read_bytes() for path in root.rglob("*") if path.is_file()}


def test_a_subject_comes_with_the_schemas_that_it_refers_to(add, cli, tmp_path):
    run = add("garden")
    assert (run.status, run.json["models"], files(tmp_path / "new")) == (0, ["Pond", "Pump"], files(MODELS))
    assert folder.load(tmp_path / "new", "Pond").documents.unresolved == []
    assert cli("models", "list", "--folder", tmp_path / "new").json == ["Garden/Pond", "Garden/Pump"]


def test_a_file_that_the_source_lacks_is_named(add):
    run = add("Garden", ("Pump", httpx.Response(404)))
    assert (run.status, run.json["models"], run.json["absent"]) == (1, ["Pond"], ["dataModel.Garden/Pump/schema.json"])


@pytest.mark.parametrize(
    ("subject", "changed", "said"),
    [
        ("Gardn", None, 'The nearest: "Garden"'),
        ("Pond", None, 'a model, not a subject. It is in "Garden"'),
        ("Garden", ("common", httpx.Response(503)), "answered 503"),
        ("Garden", ("common", httpx.Response(200, text=" " * 20_000)), "more than 10,000 bytes"),
        ("Garden", ("official", httpx.Response(200, text="<html>")), "has no list of subjects"),
    ],
)
def test_a_failed_download_says_why_and_writes_nothing(add, tmp_path, monkeypatch, subject, changed, said):
    monkeypatch.setattr(download, "MAX_FILE_BYTES", 10_000)
    run = add(subject, changed)
    assert (run.status, said in run.err, files(tmp_path)) == (2, True, {})


def test_the_folder_has_to_be_named(cli):
    assert "NGSI_LD_MODELS" in cli("models", "list").err
