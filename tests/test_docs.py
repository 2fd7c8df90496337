"""The README's examples run, and the manual matches the product."""

import json
import re
import shlex
import shutil
import subprocess

import pytest

from fiware_mcp.config import Settings
from tests.support import ROOT, SERVER, environment

README = (ROOT / "README.md").read_text(encoding="utf-8")
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", README, re.S)


def run(*words, folder=None, **variables):
    env = environment() | {"COLUMNS": "100", "PYTHONUTF8": "1", **variables}
    return subprocess.check_output([*SERVER, *words], cwd=folder, env=env, encoding="utf-8", timeout=120)


def test_the_readme_quotes_the_tour_as_it_is():
    printed = "\n".join(line.rstrip() for line in run("demo").splitlines())
    [quoted] = blocks("text")
    assert [part for part in quoted.strip().split("\n\n") if part not in printed] == []


def test_the_readmes_report_is_made(tmp_path):
    [example] = re.findall(r"^\.venv/bin/fiware-mcp (report .*)", README, re.M)
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    run(*shlex.split(example), folder=tmp_path)
    assert "Brisavento" in (tmp_path / "week.html").read_text(encoding="utf-8")


def test_the_readme_names_the_core_tools():
    [named] = re.findall(r"Seven tools are the core:(.*?)\.", README, re.S)
    listed = json.loads(run("tools", "--demo", NGSI_LD_TOOLSETS="core"))
    assert sorted(re.findall(r"`(\w+)`", named)) == sorted(tool["name"] for tool in listed)


def test_the_readme_has_the_name_that_the_registry_looks_for():
    assert f"mcp-name: {json.loads((ROOT / 'server.json').read_bytes())['name']} " in README


@pytest.mark.parametrize(("client", "shown"), list(zip(["claude-desktop", "vscode"], blocks("json"), strict=True)))
def test_the_readmes_client_settings_are_what_config_prints(client, shown):
    printed = json.loads(run("config", client, NGSI_LD_BROKER_URL="http://localhost:1026"))
    for settings in (printed, shown := json.loads(shown)):
        [servers] = settings.values()
        servers["fiware"] |= {"command": None, "args": None}
    assert printed == shown


def test_every_setting_is_in_the_manual():
    listed = set(re.findall(r"`([A-Z_]+)`", (ROOT / "docs/settings.md").read_text(encoding="utf-8")))
    assert {name.upper() for name in Settings.model_fields} - listed == set()


def test_the_index_leads_to_every_page():
    index = ROOT / "docs/README.md"
    linked = {index.parent / path for path in re.findall(r"\]\(([^)#]+)", index.read_text(encoding="utf-8"))}
    assert {page for page in PAGES if page.name != "README.md"} - linked == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_pages_and_headings(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "code", page.read_text(encoding="utf-8"), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings], path
