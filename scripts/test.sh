#!/usr/bin/env bash
# Install the project into .venv and run its tests. Arguments go to pytest. It needs only Python 3.11 or later.
set -euo pipefail
cd "$(dirname "$0")/.."

[[ -x .venv/bin/python ]] || python3 -m venv .venv
if [[ pyproject.toml -nt .venv/installed ]]; then
  .venv/bin/python -m pip install --quiet --disable-pip-version-check --editable '.[test]'
  touch .venv/installed
fi
PATH=$PWD/.venv/bin:$PATH exec python -m pytest --numprocesses=auto --dist=loadfile "$@"
