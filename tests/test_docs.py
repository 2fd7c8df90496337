"""The README's examples run, and the manual matches the product."""

import json
import re
import shlex
import subprocess

import pytest

from fiware_mcp.config import Settings
from tests.support import ROOT, SERVER, environment

README = (ROOT / "README.md").read_text(encoding="utf-8")
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", README, re.S)


def run(*words, folder=None, **variables):
    env = environment() | {"COLUMNS": "100", "PYTHONUTF8": "1", **variables}
    return subprocess.check_output([*SERVER, *words], cwd=folder, env=env, encoding="utf-8", timeout=120)


def test_the_readme_quotes_the_tour_as_it_is():
    printed = "\n".join(line.rstrip() for line in run("demo").splitlines())
    [quoted] = blocks("text")
    assert [part for part in quoted.strip().split("\n\n") if part not in printed] == []


@pytest.mark.parametrize("example", re.findall(r"^\.venv/bin/fiware-mcp (call .*)", README, re.M))
def test_the_readmes_calls_succeed(example, tmp_path):
    assert json.loads(run(*shlex.split(example), folder=tmp_path))["ok"]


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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_pages_and_headings(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "code", page.read_text(encoding="utf-8"), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings], path
