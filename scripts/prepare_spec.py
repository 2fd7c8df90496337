"""Turn the pinned OpenAPI description into the generator's input. Run by scripts/gen.sh."""

import hashlib
import json
import os
import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import httpx
import yaml
from jsonpath_ng.ext.parser import parse
from oas_patch.overlay import apply_overlay  # type: ignore[import-untyped]

SPEC_FOLDER = Path(__file__).resolve().parent.parent / "spec"
PROSE = {"description", "summary", "example", "examples", "externalDocs"}
DOWNLOAD_TIMEOUT = 30

Json = dict[str, Any]


class SpecError(Exception):
    """The description is missing, is not the pinned one, or does not fit our overlays."""


def verified(content: bytes, sha256: str) -> bytes:
    found = hashlib.sha256(content).hexdigest()
    if found != sha256:
        raise SpecError(f"its SHA-256 is {found}, but spec/pin.toml has {sha256}")
    return content


def read(path: str, sha256: str) -> bytes:
    try:
        return verified(Path(path).read_bytes(), sha256)
    except (OSError, SpecError) as error:
        raise SpecError(f"cannot use NGSI_LD_SPEC={path}: {error}") from error


def download(urls: list[str], sha256: str) -> bytes:
    """Return the first download that has the pinned sum."""
    failures = []
    for url in urls:
        try:
            response = httpx.get(url, follow_redirects=True, timeout=DOWNLOAD_TIMEOUT)
            if not response.is_success:
                raise SpecError(f"HTTP {response.status_code}")
            return verified(response.content, sha256)
        except (httpx.HTTPError, SpecError) as error:
            failures.append(f"\n  {url}: {error}")
    raise SpecError("no address gave the pinned description; set NGSI_LD_SPEC to a copy of it." + "".join(failures))


def alternatives(target: str) -> list[str]:
    """Spell out the ['a','b'] unions of a target, in which one misspelt name would hide behind the others."""
    union = re.search(r"\[('[^']+'(?:, *'[^']+')+)\]", target)
    if not union:
        return [target]
    before, after = target[: union.start()], target[union.end() :]
    return [f"{before}[{name}]{rest}" for name in re.findall("'[^']+'", union[1]) for rest in alternatives(after)]


def apply(document: Json, overlay: Path) -> None:
    """Apply one action at a time, because oas-patch passes over a target that matches nothing."""
    for action in yaml.safe_load(overlay.read_bytes())["actions"]:
        for target in alternatives(action["target"]):
            if not parse(target).find(document):
                raise SpecError(f"{overlay.name}: the target {target} matches nothing")
        apply_overlay(document, {"actions": [action]})
        # oas-patch puts one object at every match; unshared, a later action changes only its own target.
        document.update(json.loads(json.dumps(document, default=str)))


def without_prose(node: Any, parent: str = "") -> Any:
    if isinstance(node, list):
        return [without_prose(item) for item in node]
    if not isinstance(node, dict):
        return node
    if parent == "properties":  # These keys are member names, and a member may be called "description".
        return {name: without_prose(schema) for name, schema in node.items()}
    kept = {key: without_prose(value, key) for key, value in node.items() if key not in PROSE}
    if parent == "responses":  # OpenAPI requires a description of each response.
        return {key: value if "$ref" in value else {**value, "description": ""} for key, value in kept.items()}
    return kept


def references(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        if "$ref" in node:
            yield node["$ref"]
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from references(child)


def without_unused_components(document: Json) -> Json:
    """Keep what the operations refer to: each further schema would be a module that loads with the client."""
    used: dict[str, Json] = {}
    pending = list(references(document["paths"]))
    while pending:
        kind, name = pending.pop().removeprefix("#/components/").split("/")
        if name not in used.setdefault(kind, {}):
            used[kind][name] = document["components"][kind][name]
            pending.extend(references(used[kind][name]))
    return {**document, "components": used}


def prepare() -> Json:
    pin = tomllib.loads((SPEC_FOLDER / "pin.toml").read_text(encoding="utf-8"))
    path = os.environ.get("NGSI_LD_SPEC")
    document = yaml.safe_load(read(path, pin["sha256"]) if path else download(pin["urls"], pin["sha256"]))
    for overlay in sorted((SPEC_FOLDER / "overlays").glob("*.yaml")):
        apply(document, overlay)
    return without_unused_components(without_prose(document))


if __name__ == "__main__":
    try:
        json.dump(prepare(), sys.stdout, indent=1)
    except SpecError as error:
        sys.exit(f"gen.sh: {error}")
