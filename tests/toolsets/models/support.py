"""An invented subject, Garden, in the layout and the idioms of Smart Data Models."""

import json
from pathlib import Path

MODELS = Path(__file__).parent / "site"


def save(folder, place, schema):
    (folder / place).parent.mkdir(parents=True, exist_ok=True)
    (folder / place).write_text(schema if isinstance(schema, str) else json.dumps(schema))


def by_kind(findings):
    return {finding["kind"]: finding for finding in findings}
